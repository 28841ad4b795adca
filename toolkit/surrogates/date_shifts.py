"""Chooses how far dates move.

Every shift is backwards, so nothing moves into the future, and of whole weeks, so a weekday stays
true wherever it stands. It changes the day of the month, the month and the year of every date.
"""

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
_MOST_WEEKS_OLDER = 156
_TRIES = 12


def _changes_everything(days: int) -> bool:
    # No run of whole months is more than three days longer or shorter than the average.
    return days > 366 and 3.5 < days % MONTH < MONTH - 3.5 and 32 < days % YEAR < YEAR - 32


@cache
def shifts() -> Sequence[int]:
    """In days."""
    longest = int(_MOST_YEARS * YEAR) + _MOST_DAYS_OFF
    near = (d for d in range(0, longest, 7) if min(d % YEAR, -d % YEAR) <= _MOST_DAYS_OFF)
    return list(filter(_changes_everything, near))


@cache
def birth_shifts(shift: int) -> Sequence[int]:
    """Longer than `shift`, so that nobody comes to be born after what they did."""
    longer = range(shift + 35, shift + 7 * _MOST_WEEKS_OLDER + 1, 7)
    return list(filter(_changes_everything, longer))


def choose(
    choices: Sequence[int],
    dice: Dice,
    days: Collection[date],
    originals: Collection[date],
    years: Collection[int] = (),
) -> int:
    """The first one drawn that suits the document, or else the best of a few.

    It suits if it moves all `days` by as many years, none of them onto one of the `originals`,
    and none of the `years` onto another.
    """
    best = (0, 0)
    for attempt in range(_TRIES):
        shift = dice.choice(choices)
        back, step = timedelta(shift), round(shift / YEAR)
        strays, faults = set(), 0
        for day in days:
            moved = day - back
            faults += 4 * (moved in originals)
            if moved.year != day.year - step:
                strays.add(day.year)
        faults += len(strays) + 2 * sum(year - step in years for year in years)
        if not faults:
            return shift
        if not attempt or faults < best[0]:
            best = faults, shift
    return best[1]
