"""What a language says of each number that has a shape of its own."""

import string
from collections.abc import Callable, Sequence
from datetime import date
from operator import mul
from typing import NamedTuple, Protocol

from toolkit.dice import Dice
from toolkit.text.regex import Pattern, regex


class Check(NamedTuple):
    """Check characters: where they stand in a compact number, and what they should be."""

    at: slice
    right: Callable[[str], str]  # Of the whole number. Empty for one that is never issued.
    letters: str = string.ascii_uppercase  # Those that it can be, where it is a letter.

    def written(self, number: str, valid: bool) -> str:
        """The number with right or wrong check characters; empty if it can have no right ones."""
        start, end, _ = self.at.indices(len(number))
        if start == end:
            return number
        if not (characters := self.right(number)):
            return ""
        if not valid:
            last = characters[-1]
            others = string.digits if last.isdigit() else self.letters
            characters = characters[:-1] + others[others.find(last) - 1]
        return number[:start] + characters + number[end:]


LAST, LAST_TWO = slice(-1, None), slice(-2, None)


class Surroundings(Protocol):
    """What else changes in the document, which a new number has to agree with."""

    def birthday(self, day: date) -> date: ...
    def year_for(self, year: str) -> str: ...
    def prefix_for(self, national: str) -> str | None: ...
    def plate_for(self, town_code: str) -> str | None: ...
    def surrogate_of(self, identifier: "Identifier", number: str) -> str: ...


class Draw(NamedTuple):
    dice: Dice
    attempt: int  # How many inventions were taken already.
    valid: bool  # Whether the number should pass for an issued one.
    around: Surroundings


class Identifier(NamedTuple):
    """A number with a shape of its own, written once for both finding and replacing it.

    The functions take and give compact numbers: capitals and digits only.
    """

    kind: str
    label: str
    # Runs on `spelling.figures`. Shape alone decides: a misread number still points to someone.
    pattern: Pattern
    # From an identity to a new one. Check characters may be anything: `checks` writes them.
    invent: Callable[[str, Draw], str]
    checks: Sequence[Check] = ()  # The inner before the outer.
    # What all spellings of one number share: a DNI's digits, a telephone without +34.
    identity: Callable[[str], str] = str
    # (a number, a new identity): spelt alike. Needed if a number does not hold its identity whole.
    spell: Callable[[str, str], str] | None = None
    # (the text, a new identity): the text, with its digits grouped as the new ones need.
    regroup: Callable[[str, str], str] | None = None
    birthday: Callable[[str], date | None] | None = None  # Of an identity.
    confidence: float = 0.9

    def is_valid(self, number: str) -> bool:
        """Whether it has check characters, and the right ones."""
        return bool(self.checks) and all(
            number[check.at] and number[check.at] == check.right(number) for check in self.checks
        )

    def spelt_like(self, number: str, identity: str) -> str:
        if self.spell:
            return self.spell(number, identity)
        before, _, after = number.rpartition(self.identity(number))
        return before + identity + after


def shape(pattern: str) -> Pattern:
    """A number that is no part of a longer one. It may be written against a word: DNI12345678Z."""
    start = r"(?:(?<![0-9A-Z])(?<!\d\.)|(?<=\b[A-Z]{3})(?=\d))"
    return regex(rf"{start}(?:{pattern})(?![0-9A-Z])")


def announced(pattern: str) -> Pattern:
    """A shape too plain to search for. It tells what a mention is, once a cue has found it."""
    return regex(rf"\A(?:{pattern})\Z")


def scrambled(code: str, dice: Dice, letters: str = string.ascii_uppercase) -> str:
    """A digit for each digit and a letter for each letter."""
    if code.isdigit():
        return dice.digits(len(code))
    return "".join(dice.choice(string.digits if c.isdigit() else letters) for c in code)


def as_long_as(digits: str, dice: Dice) -> str:
    """Other digits, after as many zeros."""
    zeros = min(len(digits) - len(digits.lstrip("0")), len(digits) - 1)
    return "0" * zeros + dice.choice("123456789") + dice.digits(len(digits) - zeros - 1)


def weighted_sum(digits: str, weights: Sequence[int]) -> int:
    return sum(map(mul, map(int, digits), weights))
