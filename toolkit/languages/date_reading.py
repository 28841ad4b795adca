"""Takes a date's text apart into days, months and years. Knows no document and draws nothing."""

from calendar import monthrange
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from toolkit.languages.date_parts import parts_of
from toolkit.languages.date_roles import Part
from toolkit.languages.date_rules import DateRules
from toolkit.languages.number_words import with_digits
from toolkit.text.regex import regex
from toolkit.text.spelling import fold

# Two-digit years below this are of this century.
_PIVOT = 40
LONGEST_LIST = 32  # Of days that share one month.
_OTHERS = ("decade", "number")
_YEAR = regex(r"(?<!\d)(?:1[89]|20)\d\d(?!\d)")
_ANY_YEAR = 2020


class Point(NamedTuple):
    """A day, a month or a year. What it does not write it may share with a neighbour in a list."""

    parts: tuple[Part, ...]
    year: int  # Each is 0 where it is not known.
    month: int
    day: int


class Reading(NamedTuple):
    text: str
    points: tuple[Point, ...]
    others: tuple[Part, ...]  # Decades, and numbers that are no part of a date.
    days: tuple[date, ...]  # Those of the points that have day, month and year.
    month_first: int  # 1 if it shows that the month is written before the day, -1 if after.
    padded: int  # 1 if it shows that small numbers get a zero, -1 if they do not.
    has_names: bool  # Whether a month or a season is written by name.


def day_of(year: int, month: int, day: int) -> date:
    """31 February is the last of that month, which keeps its place among other dates."""
    return date(year, month, day if day < 29 else min(day, monthrange(year, month)[1]))


@lru_cache(maxsize=8192)
def read(text: str, rules: DateRules, month_first: bool = False) -> Reading:
    text = _without_feasts(with_digits(text), rules)
    folded = fold(text)
    parts = parts_of(folded, rules, month_first)
    others = tuple(part for part in parts if part.role in _OTHERS)
    points = _completed(_grouped([p for p in parts if p.role not in _OTHERS], folded, rules))
    days = tuple(day_of(*point[1:]) for point in points if all(point))
    padded = order = 0
    for point in points:
        roles = {part.role: part for part in point.parts}
        both = "day" in roles and "month" in roles and point.parts[0].role != "year"
        if both and (roles["month"].names or point.day > 12):
            order = 1 if roles["month"].start < roles["day"].start else -1
        for part in point.parts:
            if part.role != "year" and part.value < 10 and folded[part.start].isdigit():
                padded = 1 if folded[part.start] == "0" else -1
    return Reading(text, points, others, days, order, padded, any(part.names for part in parts))


def _without_feasts(text: str, rules: DateRules) -> str:
    """With the day of each in plain words."""
    folded = fold(text)
    for feast in reversed(list(rules.feast.finditer(folded))):
        year = _YEAR.search(folded, feast.end()) or _YEAR.search(folded)
        day = rules.feast_days[(feast.lastindex or 0) - 1](int(year[0]) if year else _ANY_YEAR)
        text = text[: feast.start()] + rules.plain_day(day, feast[0]) + text[feast.end() :]
    return text


def _grouped(parts: list[Part], folded: str, rules: DateRules) -> list[list[Part]]:
    groups: list[list[Part]] = []
    for part in parts:
        if groups and _continues(groups[-1], part, folded, rules):
            groups[-1].append(part)
        else:
            groups.append([part])
    return groups


def _continues(group: list[Part], part: Part, folded: str, rules: DateRules) -> bool:
    if part.bound:
        return True
    roles = ["month" if other.role == "season" else other.role for other in (*group, part)]
    if "year" in roles[:-1] or roles[-1] in roles[:-1]:
        return False
    # In "May and 5 June", the day is not May's.
    gap = folded[group[-1].end : part.start].strip(" ./-")
    return part.role != "day" or not gap or gap in rules.links


def _completed(groups: list[list[Part]]) -> tuple[Point, ...]:
    written = [{part.role: part for part in group} for group in groups]
    points: list[Point] = []
    for index in reversed(range(len(groups))):
        own, later = written[index], points[-1] if points else None
        day = own["day"].value if "day" in own else 0
        month = _month(own)
        if day and not month:
            before = reversed(written[max(index - LONGEST_LIST, 0) : index])
            earlier = next((other for other in before if "month" in other), {})
            leads = "day" in earlier and earlier["month"].start < earlier["day"].start
            month = later.month if later and later.month and not leads else _month(earlier)
            if later and not leads and month == later.month and day > later.day > 0:
                month = (month - 2) % 12 + 1  # "From the 28th to 3 May".
        if "year" in own:
            year = own["year"].value
            year += 0 if year > 99 else 2000 if year < _PIVOT else 1900
        else:
            year = later.year - (month > later.month > 0) if later and later.year else 0
        points.append(Point(tuple(groups[index]), year, month, day))
    return tuple(reversed(points))


def _month(own: dict[str, Part]) -> int:
    if "season" in own:
        return 3 * own["season"].value + 1
    return own["month"].value if "month" in own else 0
