"""What a language says of its dates."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date

from toolkit.regex import Pattern


@dataclass(frozen=True)
class DateRules:
    birth_cue: Pattern
    read: Callable[[str], date | None]  # Only a date with day, month and year.
    # (text, how to move a day, a day in the document near which an incomplete date lies)
    move: Callable[[str, Callable[[date], date], Sequence[date]], str]
