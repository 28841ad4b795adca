"""Surrogates for codes of unknown format: case numbers, parcels, and whatever else is tagged."""

import string
from collections.abc import Iterable

from toolkit.dice import Dice
from toolkit.languages.identifier import as_long_as, scrambled
from toolkit.surrogates.context import Context
from toolkit.surrogates.dates import Dates
from toolkit.surrogates.keys import NoSurrogateError
from toolkit.surrogates.ledger import Assignments
from toolkit.surrogates.number_reading import (
    DETAIL,
    DIGITS,
    ROMAN,
    SERIAL,
    WORD,
    YEAR,
    Part,
    Reading,
)
from toolkit.text.regex import regex
from toolkit.text.spelling import compact, punctuated_like

_GROUP = regex(r"[^\W_ºª]+")
_PLACE = regex(r"(?=[^\W_ºª])")
_HEXADECIMAL = regex(r"[0-9A-F]{12,}")
_ONE_DIGIT_YEAR = regex(r"/ ?\d\Z")
_ROMAN_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_CROWDED = 25  # After so many clashes, a number gets one more digit.


def unpadded(number: str) -> str:
    return number.lstrip("0") or "0"


def drawn_numbers(context: Context) -> Assignments:
    """One table for numbers of all kinds, so that a label makes no difference."""
    return context.ledger.assignments("number", unpadded)


def poured(frame: str, number: str) -> str:
    """The number in the places of the frame's characters. The first group takes any surplus."""
    if frame.isdigit():
        return number.zfill(len(frame))
    places = len(compact(frame))
    return punctuated_like(_PLACE.sub("0" * (len(number) - places), frame, 1), number.zfill(places))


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
        self._numbers = drawn_numbers(context)
        # These need only differ from each other: the serial number tells a code from others.
        self._details = context.ledger.assignments("number detail")
        self._identities = set()
        for reading in readings:
            self._identities.add(reading.identity)
            numbers = [part.digits for part in reading.parts if part.role != YEAR]
            self._numbers.avoid(numbers or [unpadded(reading.identity)])
            # Or 2/4 might become 4/2.
            if len(numbers) > 1:
                self._details.avoid(part.digits for part in reading.parts if part.role == SERIAL)

    def whole(self, reading: Reading) -> str:
        """The new frame."""
        identity, groups = reading.identity, _GROUP.findall(reading.frame.upper())
        if len(groups) == 1 and ROMAN.fullmatch(identity):
            return _GROUP.sub(self._numbers.draw(identity, _other_roman), reading.frame)
        if not groups or (" " in reading.frame.strip(f" {WORD}") and identity.isalpha()):
            raise NoSurrogateError  # Spelt out in words.
        letters = "ABCDEF" if _HEXADECIMAL.fullmatch(identity) else string.ascii_uppercase

        def invent(dice: Dice, attempt: int) -> str:
            new = [scrambled(group, dice, letters) for group in groups]
            if groups[0].isdigit():
                new[0] = as_long_as(groups[0], dice)
            if any(len(old) > 1 and old in new for old in groups) and attempt < _CROWDED:
                return ""
            return scrambled(identity[:1] * (attempt // _CROWDED // 2), dice) + "".join(new)

        return poured(reading.frame, self._numbers.draw(unpadded(identity), invent))

    def in_parts(self, reading: Reading) -> tuple[str, str]:
        """The new frame, and the code's identity."""
        parts = self._with_year(reading)
        if len(parts) == 1 and parts[0].role == YEAR:
            return DIGITS.sub(self._lone_year(parts[0].digits), reading.frame), reading.identity
        years = [part.digits for part in parts if part.role == YEAR]
        new = (self._part(part, years).zfill(part.width) for part in parts)
        frame = DIGITS.sub(lambda _: next(new), reading.frame)
        return frame, "/".join(part.digits for part in parts)

    def _lone_year(self, year: str) -> str:
        """It may be a serial number as well, so it changes even where the dates stay."""
        if (moved := self._dates.year_for(year)) != year:
            return moved
        return self._numbers.draw(year, lambda dice, n: str(int(year) - dice.randint(1, 3 + n)))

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
            if digits == "0":
                return digits
            return self._details.draw(digits, lambda dice, n: _other_number(digits, dice, n // 2))

        def invent(dice: Dice, attempt: int) -> str:
            dated = not attempt and width >= 6 and self._dates.code_for(digits.zfill(width))
            return dated or _other_number(digits, dice, attempt)

        return unpadded(self._numbers.draw(self._told_apart(digits, years), invent))

    def _told_apart(self, serial: str, years: list[str]) -> str:
        """Two years may move to one. Then 12/2019 and 12/2020 need two serial numbers."""
        if not years:
            return serial
        moved = f"{serial}/{self._dates.year_for(years[0])}"
        first = self._ledger.table("year of number").setdefault(moved, years[0])
        return serial if first == years[0] else f"{serial}/{years[0]}"
