"""Which dates are birthdays, and which belong to private life in some other way."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from functools import cached_property

from toolkit.document import Mention
from toolkit.languages.date_reading import Point, Reading
from toolkit.surrogates.context import Context
from toolkit.text.regex import Pattern, regex
from toolkit.text.spelling import fold

_BEFORE, _AFTER = 64, 32
_LONGEST_GAP = 12
_OPENS_BRACKET = regex(r"\s?[(\[]\s?(?:\*\s?)?\Z")


class DateKinds:
    """Once a day is a birthday, it is one in every mention and in every later text."""

    def __init__(
        self, context: Context, readings: Mapping[Mention, Reading], birthdays: Iterable[date]
    ) -> None:
        self._context, self._readings = context, readings
        rules = context.language.dates
        self._births = context.ledger.table("birthday")  # Only its keys matter.
        self._born = self._cued(rules.birth_cue, rules.birth_after)
        self._born.update(mention for mention in readings if mention.kind == "birth")
        self._born.update(self._after_names())
        days = set(birthdays)
        for day in sorted(days):
            self.note_birth(day.year, day.month, day.day)
        for mention in sorted(self._born):
            for point in readings[mention].points:
                self.note_birth(point.year, point.month, point.day)
        self.days = sorted(days.union(*[reading.days for reading in readings.values()]))
        self.birthdays = list(filter(self.is_birthday, self.days)) if self._births else []
        self.events = (
            sorted(set(self.days).difference(self.birthdays)) if self.birthdays else self.days
        )

    def note_birth(self, year: int, month: int, day: int) -> None:
        if year:
            for name in _name(year, month, day), _name(year, month, 0), _name(year, 0, 0):
                self._births[name] = ""

    def is_birthday(self, day: date) -> bool:
        return _name(day.year, day.month, day.day) in self._births

    def births_among(self, points: Sequence[Point], mention: Mention) -> tuple[bool, ...]:
        """For each of the mention's points, whether it is a birth."""
        if self._born and mention in self._born:
            return (True,) * len(points)
        return tuple(map(self._is_birth, points)) if self._births else (False,) * len(points)

    def _is_birth(self, point: Point) -> bool:
        _, year, month, day = point
        if not year:
            return any((known.month, known.day) == (month, day) for known in self.birthdays)
        if _name(year, month, day) not in self._births:
            return False
        # The year of a birth may be that of something else too.
        return bool(day) or not within(self.events, year, month)

    def has_weekday_of_birth(self) -> bool:
        text, weekday = self._context.text, self._context.language.dates.weekday
        return any(
            weekday.search(fold(text[max(mention.start - _AFTER, 0) : mention.end + _AFTER]))
            for mention, reading in self._readings.items()
            if mention in self._born or any(map(self.is_birthday, reading.days))
        )

    def is_private(self, mention: Mention, points: Iterable[Point]) -> bool:
        if mention in self._born or mention in self._private:
            return True
        return any(self.is_private_day(*p[1:]) or self._is_birth(p) for p in points)

    def is_private_day(self, year: int, month: int, day: int) -> bool:
        return bool(day) and _name(year, month, day) in self._private_days

    @cached_property
    def _private(self) -> set[Mention]:
        return self._cued(self._context.language.dates.private_cue)

    @cached_property
    def _private_days(self) -> dict[str, str]:
        table = self._context.ledger.table("private day")
        for mention in sorted(self._private):
            table.update((_name(d.year, d.month, d.day), "") for d in self._readings[mention].days)
        return table

    def _after_names(self) -> list[Mention]:
        """As in "Ana Gil (4/4/1990)"."""
        text, mentions, found = self._context.text, self._context.mentions, []
        for mention in self._readings:
            if opens := _OPENS_BRACKET.search(text, mention.start - 5, mention.start):
                name = mentions[bisect_left(mentions, mention) - 1]
                if name.label == "PER" and name.end == opens.start():
                    found.append(mention)
        return found

    def _cued(self, cue: Pattern, after: Pattern | None = None) -> set[Mention]:
        text, cued = self._context.text, set()
        listed: list[Mention] = []  # "Born in 1950, 1955 and 1960": the "and" settles it.
        for mention, reading in self._readings.items():
            # A mention may open with words of its own.
            start = mention.start + (reading.points[0].parts[0].start if reading.points else 0)
            at = max(start - _BEFORE, 0)
            around = fold(text[at : mention.end + _AFTER])
            if cue.search(around, 0, start - at) or (
                after and after.match(around, mention.end - at)
            ):
                cued.add(mention)
                listed = [mention]
            elif listed and (gap := self._list_gap(listed[-1], mention)):
                listed.append(mention)
                if any(map(str.isalpha, gap)):
                    cued.update(listed)
                    listed = []
            else:
                listed = []
        return cued

    def _list_gap(self, first: Mention, second: Mention) -> str:
        """What parts two dates of one list, which are equally exact; empty if they are not."""
        gap = self._context.text[first.end : min(second.start, first.end + _LONGEST_GAP + 1)]
        alike = bool(self._readings[first].days) == bool(self._readings[second].days)
        return gap if alike and self._context.language.dates.list_gap.fullmatch(fold(gap)) else ""


def within(days: list[date], year: int, month: int) -> list[date]:
    """A year or a month of 0 is any."""
    return [day for day in days if year in (0, day.year) and month in (0, day.month)]


def _name(year: int, month: int, day: int) -> str:
    # A day is known without its century, which 05/03/38 does not give.
    return f"{year % 100 if day else year}-{month}-{day}"
