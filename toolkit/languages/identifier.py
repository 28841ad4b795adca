"""What a language says of each number that has a shape of its own."""

from collections.abc import Callable
from dataclasses import dataclass

from toolkit.dice import Dice
from toolkit.regex import Pattern


@dataclass(frozen=True)
class Identifier:
    """A number with a shape of its own, written once for both finding and replacing it."""

    kind: str
    label: str
    # Runs on `spelling.figures`. Shape alone decides: a misread number still points to someone.
    pattern: Pattern
    # The functions take and give compact numbers: capitals and digits only.
    invent: Callable[[str, Dice], str]
    is_valid: Callable[[str], bool] | None = None
    # What two spellings of one number share: a DNI's digits, a telephone without +34.
    identity: Callable[[str], str] = str
    confidence: float = 0.9
