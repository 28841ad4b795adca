"""How one amount can depend on others."""

from functools import lru_cache
from typing import NamedTuple

NEAR = 400  # Characters between two amounts of one passage.


class Placed(NamedTuple):
    start: int
    end: int
    value: int
    currency: str  # Empty where it is not said.


class Relation(NamedTuple):
    """`total` is the sum of several `parts`; or `ratio` times one; or, with no ratio, above it."""

    total: int
    parts: tuple[int, ...]
    ratio: tuple[int, int] | None = None  # Numerator and denominator.
    converts: bool = False  # Whether they are one sum in two currencies, and so may be rounded.


@lru_cache(maxsize=4096)
def grain(value: int) -> int:
    """The largest power of ten that divides it."""
    digits = str(value)
    return int(10 ** (len(digits) - len(digits.rstrip("0"))))
