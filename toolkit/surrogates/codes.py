"""Surrogates for codes of unknown format: case numbers, parcels, and whatever else is tagged."""

import re
import string
from collections.abc import Iterable

from toolkit.dice import Dice
from toolkit.languages.identifier import as_long_as, scrambled
from toolkit.regex import regex
from toolkit.surrogates.context import Context
from toolkit.surrogates.dates import Dates
from toolkit.surrogates.keys import NoSurrogateError
from toolkit.surrogates.number_reading import DETAIL, ROMAN, SERIAL, YEAR, Part, Reading

_DIGITS = regex(r"\d+")
_GROUP = regex(r"[^\W_ºª]+")
_HEXADECIMAL = regex(r"[0-9A-F]{12,}")
_ONE_DIGIT_YEAR = regex(r"/ ?\d\Z")
_ROMAN_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_CROWDED = 25  # After so many clashes, a number gets one more digit.


def _other_number(digits: str, dice: Dice, attempt: int) -> str:
    low = 10 ** (len(digits) - 1 + attempt // _CROWDED)
    new = dice.randrange(low, 10 * low)
    # One that looks like a year would be read as one.
    return "" if 1920 <= new < 2040 or str(new) == digits else str(new)


def _other_roman(dice: Dice, attempt: int) -> str:
    tens, units = divmod(dice.randint(1, 9 + attempt // 3), 10)
    return "X" * tens + _ROMAN_UNITS[units]


class Codes:
    def __init__(self, context: Context, dates: Dates, readings: Iterable[Reading]) -> None:
        self._dates, self._ledger = dates, context.ledger
        # Shared with the numbers of known kinds, so that a label makes no difference.
        self._numbers = context.ledger.assignments("number")
        self._identities = set()
        for reading in readings:
            self._identities.add(reading.identity)
            self._numbers.avoid(part.digits for part in reading.parts if part.role == SERIAL)
        self._numbers.avoid(self._identities)

    def whole(self, reading: Reading) -> str:
        """New letters and digits, compact."""
        identity = reading.identity
        if ROMAN.fullmatch(identity):
            return self._numbers.draw(identity, _other_roman)
        groups = _GROUP.findall(reading.frame.upper())
        if not groups or (len(groups) > 1 and re.fullmatch(r"[^\d]* [^\d]*", reading.frame)):
            raise NoSurrogateError  # Spelt out in words.
        letters = "ABCDEF" if _HEXADECIMAL.fullmatch(identity) else string.ascii_uppercase

        def invent(dice: Dice, attempt: int) -> str:
            new = [scrambled(group, dice, letters) for group in groups]
            if groups[0].isdigit():
                new[0] = as_long_as(groups[0], dice)
            if any(len(old) > 1 and old in new for old in groups) and attempt < _CROWDED:
                return ""
            return scrambled(identity[:1] * (attempt // _CROWDED // 2), dice) + "".join(new)

        return self._numbers.draw(identity, invent)

    def in_parts(self, reading: Reading) -> tuple[str, str]:
        """The new frame, and the code's identity."""
        parts = self._with_year(reading)
        years = [part.digits for part in parts if part.role == YEAR]
        new = (self._part(part, years).zfill(part.width) for part in parts)
        frame = _DIGITS.sub(lambda _: next(new), reading.frame)
        return frame, "/".join(part.digits for part in parts)

    def _with_year(self, reading: Reading) -> tuple[Part, ...]:
        """3408/2 is 3408/02, where that is known too."""
        *rest, last = reading.parts
        if _ONE_DIGIT_YEAR.search(reading.frame):
            year = Part(YEAR, f"200{last.digits}", 2)
            if f"{reading.identity[:-1]}{year.digits}" in self._identities:
                return (*rest, year)
        return reading.parts

    def _part(self, part: Part, years: list[str]) -> str:
        role, digits, width = part
        if role == YEAR:
            return self._dates.year_for(digits)[-width:]
        if role == DETAIL:
            # These need only differ from each other: the serial number tells the code from others.
            details = self._ledger.assignments("number detail")
            if digits == "0":
                return digits
            return details.draw(digits, lambda dice, n: _other_number(digits, dice, n // 2))

        def invent(dice: Dice, attempt: int) -> str:
            code_for = getattr(self._dates, "code_for", lambda _: None)
            dated = not attempt and width >= 6 and code_for(digits.zfill(width))
            return dated.lstrip("0") if dated else _other_number(digits, dice, attempt)

        return self._numbers.draw(self._told_apart(digits, years), invent)

    def _told_apart(self, serial: str, years: list[str]) -> str:
        """Two years may move to one. Then 12/2019 and 12/2020 need two serial numbers."""
        if not years:
            return serial
        moved = f"{serial}/{self._dates.year_for(years[0])}"
        first = self._ledger.table("year of number").setdefault(moved, years[0])
        return serial if first == years[0] else f"{serial}/{years[0]}"
