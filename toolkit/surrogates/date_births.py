"""Narrows the shifts that birthdays can take to those that leave the story true."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from toolkit.languages.date_reading import day_of

_ADULT = 18
_LEAP_DAYS = 2  # An anniversary does not move by exactly as many days as the birthday.
_SOON = 31  # An interval may change by so many days, however short it is.
# So many choices are always left, or the birthday would not be hidden.
_FEWEST, _FEWEST_FOR_UNSTATED_AGE = 20, 100
_MOST_AGES = 200  # Pairs of a birthday and an event that are looked at.
_ANY = 10**6


class _Wish(NamedTuple):
    """The least and the greatest shift with which something stays true."""

    rank: int  # The lowest is granted first.
    least: int
    most: int
    fewest: int = _FEWEST


def narrowed(
    shifts: Sequence[int],
    birthdays: Sequence[date],
    events: Mapping[int, Sequence[date]],
    text: str,
) -> Sequence[int]:
    """`events` are by their shift. They and `shifts` are in order."""
    wishes = [
        wish for shift, days in events.items() for wish in _wishes(birthdays, days, shift, text)
    ]
    # Whole weeks are fewer to begin with.
    sparse = 4 if len(shifts) < _FEWEST_FOR_UNSTATED_AGE else 1
    for _, least, most, fewest in sorted(wishes):
        left = shifts[bisect_left(shifts, least) : bisect_right(shifts, most)]
        if len(left) * sparse >= fewest:
            shifts = left
    return shifts


def _wishes(
    birthdays: Sequence[date], events: Sequence[date], shift: int, text: str
) -> Iterator[_Wish]:
    stated: dict[int, bool] = {}
    for born in birthdays if events else ():
        since, until = _room(born, events)
        yield _Wish(0, shift - until + 1, shift + since - 1)
        since, until = _room(_anniversary(born, _ADULT), events)
        yield _Wish(1, shift - until + _LEAP_DAYS, shift + since - _LEAP_DAYS)
        # A child that lived for days lives for weeks, and not for half a year.
        change = max(min(_room(born, events)) // 2, _SOON)
        yield from (
            _Wish(3, shift - days, shift + days) for days in (change, 2 * change, 3 * change)
        )
        for event in events[-(_MOST_AGES // len(birthdays) + 1) :]:
            age = event.year - born.year - ((event.month, event.day) < (born.month, born.day))
            if age >= 0:
                if age not in stated:
                    stated[age] = _is_stated(age, text)
                least = shift - (event - _anniversary(born, age)).days + _LEAP_DAYS
                most = shift + (_anniversary(born, age + 1) - event).days - _LEAP_DAYS
                rank, fewest = (2, _FEWEST) if stated[age] else (4, _FEWEST_FOR_UNSTATED_AGE)
                yield _Wish(rank, least, most, fewest)


def _is_stated(age: int, text: str) -> bool:
    """To take some other number for an age does no harm."""
    return any(not rest[:1].isdigit() for rest in text.split(f" {age}")[1:])


def _anniversary(born: date, age: int) -> date:
    return day_of(born.year + age, born.month, born.day)


def _room(day: date, events: Sequence[date]) -> tuple[int, int]:
    """The days since the event before it, and until the next."""
    at = bisect_left(events, day)
    since = (day - events[at - 1]).days if at else _ANY
    return since, (events[at] - day).days if at < len(events) else _ANY
