"""Moves all dates by one shift, so that order and intervals hold, and birthdays by another."""

from collections.abc import Iterable
from datetime import date, timedelta
from functools import cached_property

from toolkit.document import Mention
from toolkit.regex import Pattern
from toolkit.spelling import fold, key
from toolkit.surrogates import date_shifts
from toolkit.surrogates.context import Context, Surrogate
from toolkit.surrogates.date_reading import Point, Reading, day_of, read
from toolkit.surrogates.date_writing import DateWriter

_CODES = ("%Y%m%d", "%d%m%Y", "%d%m%y", "%y%m%d", "%m%d%Y", "%m%d%y")
_LEAP_YEAR = 2020


class Dates:
    def __init__(self, context: Context, birthdays: Iterable[date] = ()) -> None:
        """`birthdays` are those written inside identifiers."""
        self._context, self._rules = context, context.language.dates
        self._mentions = mentions = context.labelled(("DATE",))
        self._month_first = False
        readings = [self._read(mention) for mention in mentions]
        if self._rules.month_may_lead and _month_leads(readings):
            self._month_first = True
            readings = [self._read(mention) for mention in mentions]
        self._readings = dict(zip(mentions, readings, strict=True))
        self._writer = DateWriter(self._rules, context.text, readings)
        self._drawn = context.ledger.table("date")
        self._births = context.ledger.table("birthday")  # Only its keys matter.
        self._born = self._cued(self._rules.birth_cue, self._rules.birth_after)
        self._born.update(mention for mention in mentions if mention.kind == "birth")
        given = set(birthdays)
        for day in given:
            self._note_birth(day.year, day.month, day.day)
        for mention in self._born:
            for point in self._readings[mention].points:
                self._note_birth(*point[1:])
        self._days = sorted(given.union(*(reading.days for reading in readings)))
        self._birthdays = [d for d in self._days if self._is_birthday(d)] if self._births else []
        self._events = [day for day in self._days if day not in self._birthdays]

    def says_nothing(self, mention: Mention) -> bool:
        """Whether it has nothing to move, as "two years later" and "Monday" have not."""
        reading = self._reading(mention)
        return not reading.points and not reading.others

    def is_personal(self, mention: Mention) -> bool:
        """Whether it is a date of private life, which a published decision does not keep."""
        reading = self._reading(mention)
        mentions, days = self._private
        if mention in mentions or not days.isdisjoint(reading.days):
            return True
        return any(self._is_birth(point, mention) for point in reading.points)

    def replace(self, mention: Mention) -> Surrogate:
        reading = self._reading(mention)
        points = reading.points
        births = [self._is_birth(point, mention) for point in points]
        # Each kind of point in a list takes one step, or 2019/2020 could become 2016/2016.
        steps: dict[tuple[bool, bool], int] = {}
        moved = []
        for point, birth in zip(points, births, strict=True):
            if point.day:
                moved.append(self._moved_day(point, birth))
                continue
            kind = bool(point.month), birth
            if kind not in steps:
                steps[kind] = self._step(point.year, point.month, birth)
                if point.parts[0].role == "season":
                    seasons = round(steps[kind] / 3)
                    steps[kind] = 3 * (seasons + (seasons % 4 == 0 and not point.year))
            year, month = divmod(_months(point.year, point.month) - steps[kind], 12)
            moved.append(date(year, month + 1, 1))
        identity = " ".join(f"{p.year}-{p.month}-{p.day}" for p in points)
        text = self._writer.write(reading, moved, self._scrambled)
        return Surrogate(text, identity if points and not reading.others else key(reading.text))

    def birthday(self, day: date) -> date:
        self._note_birth(day.year, day.month, day.day)
        return day - self._birth_shift

    def year_for(self, year: str) -> str:
        """For a year of four digits or two inside a number."""
        if self._context.options.preset == "court":
            return year
        full = int(year) if len(year) > 2 else read(f"'{year}", self._rules).points[0].year
        return f"{(full - self._step(full, 0, False) // 12) % 10000:04d}"[-len(year) :]

    def code_for(self, digits: str) -> str | None:
        """The moved form of six or eight digits that spell one of the document's dates."""
        if digits not in self._codes:
            return None
        day, layout = self._codes[digits]
        if self._is_birthday(day):
            return (day - self._birth_shift).strftime(layout)
        stays = self._context.options.preset == "court" and day not in self._private[1]
        return None if stays else (day - self._shift).strftime(layout)

    def _read(self, mention: Mention) -> Reading:
        return read(self._context.text_of(mention), self._rules, self._month_first)

    def _reading(self, mention: Mention) -> Reading:
        return self._readings.get(mention) or self._read(mention)

    def _cued(self, cue: Pattern, after: Pattern | None = None) -> set[Mention]:
        text, cued, last = self._context.text, set(), None
        for mention in self._mentions:
            start, end = mention[:2]
            if (
                self._context.follows(cue, mention)
                or (after and after.match(fold(text[end : end + 28])))
                or (last and self._rules.list_gap.fullmatch(fold(text[last.end : start][:16])))
            ):
                cued.add(mention)
            last = mention if mention in cued else None
        return cued

    @cached_property
    def _private(self) -> tuple[set[Mention], set[date]]:
        mentions = self._cued(self._rules.private_cue)
        table = self._context.ledger.table("private date")
        table.update((str(day), "") for m in mentions for day in self._readings[m].days)
        return mentions, {day for day in self._days if str(day) in table}

    @cached_property
    def _codes(self) -> dict[str, tuple[date, str]]:
        layouts = _CODES if self._month_first else _CODES[:4]
        return {d.strftime(layout): (d, layout) for layout in layouts[::-1] for d in self._days}

    def _note_birth(self, year: int, month: int, day: int) -> None:
        if year:
            self._births[_birth_key(year, month, day)] = ""
            self._births[_birth_key(year, month, 0)] = self._births[_birth_key(year, 0, 0)] = ""

    def _is_birthday(self, day: date) -> bool:
        return _birth_key(day.year, day.month, day.day) in self._births

    def _is_birth(self, point: Point, mention: Mention) -> bool:
        if not self._births and not self._born:
            return False
        if mention in self._born:
            return True
        if not point.year:
            return any((d.month, d.day) == point[2:] for d in self._birthdays)
        if _birth_key(*point[1:]) not in self._births:
            return False
        # The year of a birth may be that of something else too.
        return bool(point.day) or not _within(self._events, point.year, point.month)

    @cached_property
    def _shift(self) -> timedelta:
        if "shift" not in self._drawn:
            points = (point for reading in self._readings.values() for point in reading.points)
            years = {point.year for point in points if not point.month}
            dice = self._context.keys.dice("shift")
            shift = date_shifts.choose(
                date_shifts.shifts(), dice, self._events, set(self._days), years
            )
            self._drawn["shift"] = str(shift)
        return timedelta(int(self._drawn["shift"]))

    @cached_property
    def _birth_shift(self) -> timedelta:
        """Their own, or a known hearing date would give every birthday away."""
        if "birth shift" not in self._drawn:
            choices = date_shifts.birth_shifts(self._shift.days)
            dice = self._context.keys.dice("birth shift")
            shift = date_shifts.choose(choices, dice, self._birthdays, set(self._days))
            self._drawn["birth shift"] = str(shift)
        return timedelta(int(self._drawn["birth shift"]))

    def _moved_day(self, point: Point, birth: bool) -> date:
        _, year, month, day = point
        if not (year and month):
            # What is not written is taken from the most similar of the document's dates.
            known = (self._birthdays if birth else self._events) or [date(_LEAP_YEAR, 1, 1)]
            model = max(known, key=lambda d: (d.year == year, d.month == month, d.day == day))
            name = f"{year}-{month}-{day}"
            model = date.fromisoformat(self._drawn.setdefault(name, str(model)))
            year, month = year or model.year, month or model.month
        moved = day_of(year, month, day) - (self._birth_shift if birth else self._shift)
        return moved - timedelta(1) if moved.day == day else moved  # Only an impossible day.

    def _step(self, year: int, month: int, birth: bool) -> int:
        """How many months back a month or a year goes: with its full dates, where it has any."""
        name = f"{year}-{month}{' birth' * birth}"
        if name not in self._drawn:
            shift = self._birth_shift if birth else self._shift
            size = 1 if month else 12
            usual = size * round(shift.days / date_shifts.MONTH / size)
            steps = []
            for day in _within(self._birthdays if birth else self._events, year, month):
                moved = day - shift
                steps.append(12 * (day.year - moved.year) + (day.month - moved.month) * bool(month))
            self._drawn[name] = str(usual if usual in steps or not steps else steps[0])
        return int(self._drawn[name])

    def _scrambled(self, digits: str) -> str:
        dice = self._context.keys.dice("date digits", digits)
        return "".join(str((int(d) + dice.randint(1, 9)) % 10) if d != "." else d for d in digits)


def _month_leads(readings: list[Reading]) -> bool:
    """Dates in figures decide; those with a month's name count only where they are silent."""
    named = [any(p.names for point in r.points for p in point.parts) for r in readings]
    in_figures = sum(r.month_first for r, name in zip(readings, named, strict=True) if not name)
    return in_figures > 0 if in_figures else {r.month_first for r in readings} - {0} == {1}


def _birth_key(year: int, month: int, day: int) -> str:
    """Without the century, which 05/03/38 does not give."""
    return f"{year % 100}-{month}-{day}"


def _months(year: int, month: int) -> int:
    return 12 * (year or _LEAP_YEAR) + (month or 1) - 1


def _within(days: list[date], year: int, month: int) -> list[date]:
    return [day for day in days if year in (0, day.year) and month in (0, day.month)]
