"""Moves all dates by one shift, so that order and intervals hold, and birthdays by another."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from functools import cached_property

from toolkit.document import Mention
from toolkit.languages.date_reading import Point, Reading, day_of, read
from toolkit.surrogates import date_births, date_shifts
from toolkit.surrogates.context import Context
from toolkit.surrogates.date_kinds import DateKinds, within
from toolkit.surrogates.date_neighbours import DateReadings
from toolkit.surrogates.date_writing import DateWriter, lemma_of
from toolkit.surrogates.drawn import Surrogate
from toolkit.text.regex import regex
from toolkit.text.spelling import fold, key

_CODES = ("%Y%m%d", "%d%m%Y", "%d%m%y", "%y%m%d", "%m%d%Y", "%m%d%y")
_LEAP_YEAR = 2020
_WORD_APART = regex(r"(?<=[ '])[a-z]{3,}")


class Dates:
    def __init__(self, context: Context, birthdays: Iterable[date] = ()) -> None:
        """`birthdays` are those written inside identifiers."""
        self._context, self._rules = context, context.language.dates
        self._for_court = context.options.preset == "court"
        readings = DateReadings(context)
        self._readings, self._stretches = readings.of, readings.stretches
        self._month_first = readings.month_first
        self._of_laws = readings.of_laws
        self._writer = DateWriter(self._rules, context.text, list(self._readings.values()))
        self._drawn = context.ledger.table("date")
        self._kinds = DateKinds(context, self._readings, birthdays)
        self._written: dict[object, Surrogate] = {}

    def stays(self, mention: Mention) -> bool:
        """Whether it is of a law, or has nothing to move, as "14 days" and "Monday" have not."""
        if mention in self._of_laws:
            return True
        reading, is_ordinary = self._readings[mention], self._context.lexicon.is_ordinary
        everyday = (word[0].isdigit() or is_ordinary(word) for word in key(reading.text).split())
        return not reading.points and not reading.others and all(everyday)

    def is_personal(self, mention: Mention) -> bool:
        """Whether it is a date of private life, which a published decision does not keep."""
        if mention in self._of_laws:
            return False
        return self._kinds.is_private(mention, self._readings[mention].points)

    def replace(self, mention: Mention) -> Surrogate:
        if self._of_laws and mention in self._of_laws:
            text = self._context.text_of(mention)
            return Surrogate(text, key(text))
        reading = self._readings[mention]
        births = self._kinds.births_among(reading.points, mention)
        stretch = self._stretches.get(mention) if self._stretches else None
        # A day without a month may have been lent one.
        same = reading.text, reading.points and reading.points[-1][1:], stretch, births
        if not (known := self._written.get(same)):
            known = self._written[same] = self._surrogate(reading, births, stretch)
        return known

    def _surrogate(
        self, reading: Reading, births: Sequence[bool], stretch: tuple[int, int] | None
    ) -> Surrogate:
        old, points = reading.text, reading.points
        text = self._writer.write(reading, self._moved(points, births), self._scrambled, stretch)
        if stretch:
            old = old[slice(*stretch)]
            points = tuple(p for p in points if p.parts[0].start in range(*stretch))
        identity = " ".join([f"{year}-{month}-{day}" for _, year, month, day in points])
        identity = identity if points and not reading.others else key(old)
        if self._has_unread_month(reading):
            return Surrogate("", identity)
        if self._rules.lemmas and reading.has_names:
            return Surrogate(
                text, identity, lemma_of(text, self._rules), lemma_of(old, self._rules)
            )
        return Surrogate(text, identity)

    def _has_unread_month(self, reading: Reading) -> bool:
        """A misspelt or foreign one would stay beside the moved day, and give the shift away."""
        parts = reading.points[-1].parts if reading.points else ()
        roles = [part.role for part in parts]
        if roles not in (["day"], ["day", "year"]):
            return False
        end = parts[1].start if parts[1:] else None
        words = _WORD_APART.findall(fold(reading.text[parts[0].end : end]))
        return not all(map(self._context.lexicon.is_ordinary, {*words} - self._rules.links))

    def _moved(self, points: Sequence[Point], births: Sequence[bool]) -> list[date]:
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
                    seasons = round(steps[kind] / 3) or 1
                    steps[kind] = 3 * (seasons + (seasons % 4 == 0 and not point.year))
            year, month = divmod(_months(point.year, point.month) - steps[kind], 12)
            moved.append(date(year, month + 1, 1))
        if twins := self._context.twins:  # Only one side may show that it is a birthday.
            return [*map(twins.dates.setdefault, (point[1:] for point in points), moved)]
        return moved

    def birthday(self, day: date) -> date:
        self._kinds.note_birth(day.year, day.month, day.day)
        return day - self._birth_shift

    def year_for(self, year: str) -> str:
        """For a year of four digits or two inside a number."""
        if self._for_court:
            return year
        full = int(year) if len(year) > 2 else read(f"'{year}", self._rules).points[0].year
        return f"{(full - self._step(full, 0, False) // 12) % 10000:04d}"[-len(year) :]

    def code_for(self, digits: str) -> str | None:
        """The moved form of six or eight digits that spell one of the document's dates."""
        if digits not in self._codes:
            return None
        day, layout = self._codes[digits]
        if self._kinds.is_birthday(day):
            return (day - self._birth_shift).strftime(layout)
        if self._for_court and not self._kinds.is_private_day(day.year, day.month, day.day):
            return None
        return (day - self._shift).strftime(layout)

    @cached_property
    def _codes(self) -> dict[str, tuple[date, str]]:
        layouts = _CODES if self._month_first else _CODES[:4]
        return {
            d.strftime(layout): (d, layout) for layout in layouts[::-1] for d in self._kinds.days
        }

    @cached_property
    def _periods(self) -> set[tuple[int, int]]:
        """The years, and the months with or without a year, that are mentioned with no day."""
        points = (point for reading in self._readings.values() for point in reading.points)
        return {(point.year, point.month) for point in points if not point.day}

    @cached_property
    def _shift(self) -> timedelta:
        if "shift" not in self._drawn:
            years = {year for year, month in self._periods if not month}
            dice = self._context.keys.dice("shift")
            choices, kinds = date_shifts.shifts(self._for_court), self._kinds
            shift = date_shifts.choose(choices, dice, kinds.events, set(kinds.days), years)
            self._drawn["shift"] = str(shift)
        return timedelta(int(self._drawn["shift"]))

    @cached_property
    def _birth_shift(self) -> timedelta:
        """Their own, or a known hearing date would give every birthday away."""
        if "birth shift" not in self._drawn:
            kinds, shift = self._kinds, self._shift.days
            events = {shift: kinds.events}
            if self._for_court:
                private = [d for d in kinds.events if kinds.is_private_day(d.year, d.month, d.day)]
                events = {shift: private, 0: sorted(set(kinds.events).difference(private))}
            choices = date_shifts.birth_shifts(shift, kinds.has_weekday_of_birth())
            choices = date_births.narrowed(choices, kinds.birthdays, events, self._context.text)
            dice = self._context.keys.dice("birth shift")
            shift = date_shifts.choose(choices, dice, kinds.birthdays, set(kinds.days))
            self._drawn["birth shift"] = str(shift)
        return timedelta(int(self._drawn["birth shift"]))

    def _known(self, birth: bool) -> list[date]:
        return self._kinds.birthdays if birth else self._kinds.events

    def _moved_day(self, point: Point, birth: bool) -> date:
        _, year, month, day = point
        if not (year and month):
            # What is not written is taken from the most similar of the document's dates.
            periods = (date(y, m, 1) for y, m in sorted(self._periods) if y and m)
            known = [*self._known(birth), *periods] or [date(_LEAP_YEAR, 1, 1)]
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
            usual = size * (round(shift.days / date_shifts.MONTH / size) or 1)
            steps = []
            for day in within(self._known(birth), year, month) or self._yearless(year, month):
                moved = day - shift
                steps.append(12 * (day.year - moved.year) + (day.month - moved.month) * bool(month))
            steps = list(filter(None, steps))
            # Its neighbour could land on the same month or year.
            strays = steps and usual not in steps and not self._has_neighbour(year, month)
            self._drawn[name] = str(max(steps, key=steps.count) if strays else usual)
        return int(self._drawn[name])

    def _yearless(self, year: int, month: int) -> list[date]:
        """The days of that month that are mentioned with no year."""
        points = (p for reading in self._readings.values() for p in reading.points if p.day)
        days = (p.day for p in points if p.month == month and not p.year) if month else ()
        return [day_of(year or _LEAP_YEAR, month, day) for day in days]

    def _has_neighbour(self, year: int, month: int) -> bool:
        near = [(year - 1, 0), (year + 1, 0)]
        if month:
            months = (divmod(_months(year, month) + step, 12) for step in (-1, 1))
            near = [(y if year else 0, m + 1) for y, m in months]
        return any((y, m) in self._periods or f"{y}-{m}" in self._drawn for y, m in near)

    def _scrambled(self, digits: str) -> str:
        dice = self._context.keys.dice("date digits", digits)
        return "".join(str((int(d) + dice.randint(1, 9)) % 10) if d != "." else d for d in digits)


def _months(year: int, month: int) -> int:
    return 12 * (year or _LEAP_YEAR) + (month or 1) - 1
