"""What a language says of sums of money."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal


@dataclass(frozen=True)
class AmountRules:
    # Rewrites each amount in the text, in figures or in words, as the function says.
    rewrite: Callable[[str, Callable[[Decimal], Decimal]], str]
