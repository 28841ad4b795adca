"""The days on which feasts fall. A feast left in a moved date would give the shift away."""

from collections.abc import Callable
from datetime import date, timedelta

Feast = Callable[[int], date]  # Its day in a year.


def fixed(month: int, day: int) -> Feast:
    return lambda year: date(year, month, day)


def easter(days_later: int = 0, orthodox: bool = False) -> Feast:
    return lambda year: _easter(year, orthodox) + timedelta(days_later)


def _easter(year: int, orthodox: bool) -> date:
    """The Sunday after the tabular full moon of spring."""
    century, cycle = year // 100, year % 19
    dropped = century - century // 4 - 2  # Days by which the Julian calendar is behind.
    if orthodox:
        moon = (19 * cycle + 15) % 30 + dropped
    else:
        moon = (19 * cycle + 17 + dropped - (8 * century + 13) // 25) % 30
        moon -= moon == 29 or (moon == 28 and cycle > 10)
    full_moon = date(year, 3, 21) + timedelta(moon)
    return full_moon + timedelta(7 - full_moon.isoweekday() % 7)
