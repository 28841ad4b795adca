"""Dates, amounts and numbers in derived text, in whatever format it writes them."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from itertools import groupby

from toolkit import labels, languages
from toolkit.document import Mention
from toolkit.languages import amount_reading, date_reading
from toolkit.languages.date_rules import DateRules
from toolkit.readers.report import Row
from toolkit.restoring.sheet import Sheet
from toolkit.surrogates.date_neighbours import month_leads
from toolkit.surrogates.date_writing import DateWriter
from toolkit.text.spelling import compact, punctuated_like

NUMBERS = labels.NUMBERS | {"REF", "CONTACT"}
_NOT_THERE = "this {} is not in the report, and may have been worked out from surrogates"
_LEAP_YEAR, _SHORTEST = 2020, 5
_Day = tuple[int, ...]  # Year, month and day; 0 for what is not said.


def _month_first(texts: Sequence[str], rules: DateRules) -> bool:
    return rules.month_may_lead and month_leads([date_reading.read(text, rules) for text in texts])


class Dates:
    def __init__(self, rows: Sequence[Row]) -> None:
        self._said: dict[_Day, set[_Day]] = defaultdict(set)
        self._implied: dict[_Day, set[_Day]] = defaultdict(set)  # The month or the year of a day.
        self._month_first = False
        for (_, lang), group in groupby(rows, lambda row: (row.doc_id, row.lang)):
            own, rules = list(group), languages.load(lang).dates
            self._month_first = first = _month_first([row.original for row in own], rules)
            for row in own:
                new, old = (
                    date_reading.read(t, rules, first) for t in (row.surrogate, row.original)
                )
                for point, original in zip(new.points, old.points, strict=False):
                    self._note(point[1:], original[1:])

    def _note(self, new: _Day, old: _Day) -> None:
        self._said[new].add(old)
        for kept in ((0, 1, 1), (1, 1, 0), (1, 0, 0), (0, 1, 0)):
            part, old_part = (tuple(map(int.__mul__, day, kept)) for day in (new, old))
            self._implied[part].add(old_part)

    def restore(self, sheet: Sheet, find: Mention) -> None:
        rules, text = sheet.passage.language.dates, sheet.text[find.start : find.end]
        reading = date_reading.read(text, rules, self._month_first and rules.month_may_lead)
        if not self._said or not reading.points:
            return
        known = [self._said.get(p[1:]) or self._implied.get(p[1:], set()) for p in reading.points]
        if not all(known) or reading.others:
            sheet.leave(find.start, find.end, _NOT_THERE.format("date"))
            return
        writer = DateWriter(rules, sheet.text, [reading])
        ways = zip(*([min(days), max(days)] for days in known), strict=True)
        written = {writer.write(reading, list(map(_date, days)), str) for days in ways}
        sheet.put(find.start, find.end, "DATE", written)


def _date(day: _Day) -> date:
    return date_reading.day_of(day[0] or _LEAP_YEAR, day[1] or 1, day[2] or 1)


class Amounts:
    def __init__(self, rows: Sequence[Row]) -> None:
        self._known: dict[int, set[int]] = defaultdict(set)
        for row in rows:
            rules = languages.load(row.lang).amounts
            new, old = (
                amount_reading.read(t, rules).amounts for t in (row.surrogate, row.original)
            )
            for amount, original in zip(new, old, strict=False):
                self._known[amount.value].add(original.value)

    def restore(self, sheet: Sheet, find: Mention) -> None:
        rules = sheet.passage.language.amounts
        reading = amount_reading.read(sheet.text[find.start : find.end], rules)
        if not self._known or not any(amount.value for amount in reading.amounts):
            return
        known = [self._known.get(a.value, set()) if a.value else {0} for a in reading.amounts]
        if not all(known):
            sheet.leave(find.start, find.end, _NOT_THERE.format("amount"))
            return
        ways = zip(*([min(values), max(values)] for values in known), strict=True)
        written = {amount_reading.write(reading, list(way), rules, sheet.text) for way in ways}
        sheet.put(find.start, find.end, "MONEY", written)


class Numbers:
    def __init__(self, rows: Sequence[Row]) -> None:
        self._known = {(compact(row.surrogate), compact(row.original)): row for row in rows}
        self._having: dict[str, list[tuple[str, str]]] = defaultdict(list)  # By any short stretch.
        for new, old in self._known:
            for stretch in {new[end - _SHORTEST : end] for end in range(_SHORTEST, len(new) + 1)}:
                self._having[stretch].append((new, old))

    def restore(self, sheet: Sheet, find: Mention) -> None:
        text = sheet.text[find.start : find.end]
        number = compact(text)
        if len(number) < _SHORTEST or not sheet.is_free(find.start, find.end):
            return
        alike = self._having.get(number[-_SHORTEST:], ())
        whole = [pair for pair in alike if pair[0] == number]
        near = [pair for pair in alike if number in pair[0] or _dials(number, pair[0])]
        originals = set()
        for new, old in whole or near:
            if len(new) != len(old):
                originals.update([self._known[new, old].original] * bool(whole))
            elif number in new:  # Such as a telephone without its country.
                originals.add(punctuated_like(text, old[new.index(number) :][: len(number)]))
            else:
                shared = min(len(number.lstrip("0")), len(new.lstrip("0")))
                originals.add(punctuated_like(text, number[:-shared] + old[-shared:]))
        if near:
            sheet.is_proven |= len(number) > 7
            sheet.put(find.start, find.end, find.label, originals)


def _dials(number: str, known: str) -> bool:
    """Whether two are one telephone, from home and from abroad."""
    shorter, longer = sorted((number.lstrip("0"), known.lstrip("0")), key=len)
    return (
        len(shorter) > 7
        and longer.isdecimal()
        and len(longer) - len(shorter) < 5
        and longer.endswith(shorter)
    )
