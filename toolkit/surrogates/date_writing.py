"""Writes moved dates in the format of their originals."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import lru_cache
from itertools import pairwise
from operator import itemgetter

from toolkit.languages.date_reading import LONGEST_LIST, Point, Reading
from toolkit.languages.date_roles import Part
from toolkit.languages.date_rules import DateRules
from toolkit.languages.number_words import Manner, Names, cased_as
from toolkit.text.regex import regex
from toolkit.text.spelling import fold

Edit = tuple[int, int, str]  # A start, an end and what goes there.
_SPAN = itemgetter(0, 1)
_APART = regex(r" [^\W\d]*")
_TIGHT = regex(r"(?<=[\d/-])|\w+(?:-\d| +\d\d? \d\d:)")  # Where a month has its short name.
_WORD = regex(r"[^\W\d]{4,}")


class DateWriter:
    """Follows one document's habits where a date does not show its own."""

    def __init__(self, rules: DateRules, document: str, readings: Sequence[Reading]) -> None:
        self._rules, self._document, self._readings = rules, document, readings
        self._pads: dict[bool, bool] = {}
        self._names: set[str] | None = None

    def write(
        self,
        reading: Reading,
        moved: Sequence[date],
        scramble: Callable[[str], str],
        stretch: tuple[int, int] | None = None,
    ) -> str:
        """`moved` has a day for each point; `scramble` gives digits for those of no known role.

        Given a `stretch` of the text, it writes only that.
        """
        text, points = reading.text, reading.points
        edits = [
            self._edit(reading, point, part, day)
            for point, day in zip(points, moved, strict=True)
            for part in point.parts
        ]
        for part in reading.others:
            old = text[part.start : part.end]
            new = scramble(old) if part.role == "number" else self._earlier_decade(part, old)
            edits.append((part.start, part.end, new))
        for index in range(len(points) - 1):
            edits += self._no_longer_shared(reading, moved, index)
        at, stop = stretch or (0, len(text))
        written = ""
        edits.sort(key=_SPAN)
        for start, end, new in edits:
            if at <= start <= stop:
                written += text[at:start] + new
                at = end
        return written + text[at:stop]

    def _edit(self, reading: Reading, point: Point, part: Part, day: date) -> Edit:
        start, end, role, _, names, _ = part
        text = reading.text
        old = text[start:end]
        value = day.month % 12 // 3 if role == "season" else getattr(day, role)
        if names:
            new = self._name(reading, part, value - 1) if role == "month" else names[value]
            # "Sept. 5" does not become "May. 5".
            if text.startswith(". ", end) and names != self._rules.months[0]:
                end += fold(new) == fold(self._rules.months[0][value - 1]) != fold(old)
            return start, end, new.lower() if old.islower() else cased_as(old, new)
        if not old[0].isdigit():
            value = value % 100 if part.value < 100 else value
            words = self._rules.spell(role, value, Manner(fold(old), None, self._document))
            return start, end, cased_as(old, words)
        if role == "year":
            new = str(value).zfill(4)
            return start, end, f"{new[0]}.{new[1:]}" if "." in old else new[-len(old) :]
        if role == "day" and (ending := self._ending(text, end)):
            new = cased_as(ending.lstrip(), self._rules.by_ending[ending.lstrip().lower()][value])
            return start, end + len(ending), f"{value}{' ' * ending.startswith(' ')}{new}".rstrip()
        padded = value < 10 and len(old) == 2 and (old[0] == "0" or self._padded(reading, point))
        return start, end, f"0{value}" if padded else str(value)

    def _ending(self, text: str, at: int) -> str:
        """What makes a day an ordinal. A raised one may have come apart from it: "3 rd"."""
        apart = _APART.match(text, at)
        endings = [apart[0]] if apart else (text[at : at + size] for size in (4, 3, 2, 1))
        return next((it for it in endings if it.lstrip().lower() in self._rules.by_ending), "")

    def _name(self, reading: Reading, part: Part, index: int) -> str:
        """Where the old name is in several series, as May is, the document's others choose."""
        series = _series(self._rules, part.names[part.value - 1], part.value - 1, index)
        if not series:
            return part.names[index]
        if self._names is None:
            parts = (p for r in self._readings for point in r.points for p in point.parts)
            self._names = {p.names[p.value - 1] for p in parts if p.role == "month" and p.names}
        used, tight = self._names, bool(_TIGHT.match(reading.text, part.start))
        best = max(series, key=lambda s: (tight and len(s[0]) == 3, len(used.intersection(s))))
        return best[index]

    def _padded(self, reading: Reading, point: Point) -> bool:
        first, *rest = point.parts
        if first.role == "year" or (rest and rest[0].start == first.end):
            return True
        if reading.padded:
            return reading.padded > 0
        named = reading.has_names or len(point.parts) == 1
        if named not in self._pads:
            habit = sum([other.padded for other in self._readings if other.has_names == named])
            self._pads[named] = habit > 0 if habit else not named
        return self._pads[named]

    def _earlier_decade(self, part: Part, old: str) -> str:
        if part.names:
            return cased_as(old, part.names[part.value - 1])
        value = part.value - 10 if part.value > 99 else (part.value - 10) % 100
        if old[0].isdigit():
            return f"{value:02d}"
        return cased_as(old, self._rules.numerals.spell(value, Manner(fold(old))))

    def _no_longer_shared(self, reading: Reading, moved: Sequence[date], index: int) -> list[Edit]:
        """What "3-7 May" needs when it becomes "29 April-3 May"."""
        points, day, next_day = reading.points, moved[index], moved[index + 1]
        point, following = points[index], points[index + 1].parts
        other_year = bool(point.year) and day.year != next_day.year
        other_month = bool(point.day and point.month) and (
            other_year or day.month != next_day.month
        )
        own = {part.role for part in point.parts}
        roles = ["month"] * other_month + ["year"] * other_year
        edits = []
        if added := "".join(self._borrowed(reading, index, r, day) for r in roles if r not in own):
            at = end = self._edit(reading, point, point.parts[-1], day)[1]
            if self._rules.ordinal_dot:  # The dot moves to after the last number.
                end += next((len(d) for d in (".", " .") if reading.text.startswith(d, at)), 0)
                added += "." * added[-1].isdigit()
            edits.append((at, end, added))
        if other_month and following[0].role == "day" and all(p.role != "month" for p in following):
            # In "May 3-7" it is the later day that lacks its month.
            for lender in reversed(points[max(index - LONGEST_LIST, 0) : index + 1]):
                if lender.parts[0].role == "month":
                    name = self._edit(reading, lender, lender.parts[0], next_day)[2]
                    return [*edits, (following[0].start, following[0].start, f"{name} ")]
        return edits

    def _borrowed(self, reading: Reading, index: int, role: str, day: date) -> str:
        """The month or year of `day`, with what leads up to it, as a later point writes its own."""
        for lender in reading.points[index + 1 : index + LONGEST_LIST]:
            for before, part in pairwise(lender.parts):
                if part.role == role:
                    lead = reading.text[self._edit(reading, lender, before, day)[1] : part.start]
                    return lead + self._edit(reading, lender, part, day)[2]
        return ""


@lru_cache(maxsize=2048)
def _series(rules: DateRules, name: str, old: int, new: int) -> list[Names]:
    """Those that have `name` for the old month, if they differ on the new one."""
    series = [names for names in rules.months if names[old] == name]
    return series if len({names[new] for names in series}) > 1 else []


@lru_cache(maxsize=8192)
def lemma_of(text: str, rules: DateRules) -> str:
    """With its months in their dictionary form."""
    return _WORD.sub(lambda word: rules.lemmas.get(word[0].lower(), word[0]), text)
