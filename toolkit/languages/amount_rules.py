"""What a language says of sums of money, and the figures that all languages share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from toolkit.languages.number_words import Numerals
from toolkit.text.regex import Pattern
from toolkit.text.spelling import fold

FIGURE = (
    r"(?P<whole>[1-9]\d{0,2}(?P<group>[., ])\d{3}(?:(?P=group)\d{3}){0,3}(?!\d)|\d{1,12})"
    r"(?:(?P<mark>[,.'´])(?P<cents>\d{1,4})(?!\d))?"
)
# Where a figure other than zero starts.
START = r"(?=\d)(?<![\w/])(?<!\d[.,])(?!0(?:[.,]0+)?(?![\d.,]))"
SIGNS = "[€$£]"


class Noun(NamedTuple):
    """A word that follows a number: a currency, its adjective, or "million"."""

    forms: tuple[str, ...]  # In the order of `AmountRules.form_for`; one, if it never changes.
    feminine: bool = False
    power: int = 0  # Of ten, by which it multiplies the number: 6 for "million", -2 for "pence".


def nouns(entries: str, feminine: bool = False, power: int = 0) -> dict[str, Noun]:
    """By folded form, from entries such as "pound/pounds"."""
    all_forms = [tuple(entry.split("/")) for entry in entries.split()]
    return {fold(form): Noun(forms, feminine, power) for forms in all_forms for form in forms}


@dataclass(frozen=True, eq=False)
class AmountRules:
    numerals: Numerals
    nouns: Mapping[str, Noun]
    form_for: Callable[[int], int]  # Which form of a noun follows a number.
    decimal_mark: str
    cents_joiners: frozenset[str]  # Stand between the whole units and the hundredths.
    echo_cue: Pattern  # Says that the same sum follows in words.
    range_gap: Pattern  # All that stands between the two ends of a range.
    total_cue: Pattern  # Found near a total, a remainder or a difference.
    percent: str  # A pattern for the words that mean %.
    factors: Mapping[str, int]  # Words that say one sum is so many times another: "half" is 2.
    partitive: str = ""  # Stands between whole millions and the currency: "de".
    units: frozenset[str] = frozenset()  # After a figure, they show that it is no money.
