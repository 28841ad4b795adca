"""Chooses how far dates move.

Every shift is backwards, so nothing moves into the future. The main one is of whole weeks, so a
weekday stays true wherever it stands. Each changes the day of the month, the month and the year of
every date; but beside dates that stay, a short one is needed, which may leave the year.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Sequence
from datetime import date, timedelta
from functools import cache

from toolkit.dice import Dice

YEAR = 365.2425
MONTH = YEAR / 12
_MOST_YEARS = 8
# Near a whole number of years, most of a year's dates stay together, and so a year on its own, or
# in a case number, can agree with them.
_MOST_DAYS_OFF = 125
_HALF_YEAR = 182
_TRIES = 12


def _changes_day_and_month(days: int) -> bool:
    # No run of whole months is more than three days longer or shorter than the average.
    return 3.5 < days % MONTH < MONTH - 3.5 and 32 < days % YEAR < YEAR - 32


@cache
def _lengths(short: bool, unit: int) -> Sequence[int]:
    first, last = (0, 2 * _HALF_YEAR) if short else (371, int((_MOST_YEARS + 1) * YEAR))
    return list(filter(_changes_day_and_month, range(first, last, unit)))


@cache
def shifts(short: bool = False) -> Sequence[int]:
    """In days."""
    if short:
        return [days for days in _lengths(short, 7) if days <= _HALF_YEAR]
    longest = _MOST_YEARS * YEAR + _MOST_DAYS_OFF
    near = (d for d in _lengths(short, 7) if min(d % YEAR, -d % YEAR) <= _MOST_DAYS_OFF)
    return [days for days in near if days < longest]


def birth_shifts(shift: int, whole_weeks: bool = False) -> Sequence[int]:
    """Within half a year of `shift`, so that no age is wrong by more."""
    lengths = _lengths(shift < YEAR, 7 if whole_weeks else 1)
    first, last = (
        bisect_left(lengths, shift - _HALF_YEAR),
        bisect_right(lengths, shift + _HALF_YEAR),
    )
    return [
        *lengths[first : bisect_left(lengths, shift)],
        *lengths[bisect_right(lengths, shift) : last],
    ]


def choose(
    choices: Sequence[int],
    dice: Dice,
    days: Collection[date],
    originals: Collection[date],
    years: Collection[int] | None = None,
) -> int:
    """The first one drawn that suits the document, or else the best of a few.

    It suits if it moves none of the `days` onto one of the `originals`; and, given `years`, all
    `days` by as many years and none of the `years` onto another.
    """
    best = (0, 0)
    for attempt in range(_TRIES):
        shift = dice.choice(choices)
        back, step = timedelta(shift), round(shift / YEAR)
        strays, faults = set(), 0
        for day in days:
            moved = day - back
            if moved in originals:
                faults += 4
            if moved.year != day.year - step:
                strays.add(day.year)
        if years is not None:
            faults += len(strays) + 2 * sum(year - step in years for year in years)
        if not faults:
            return shift
        if not attempt or faults < best[0]:
            best = faults, shift
    return best[1]
