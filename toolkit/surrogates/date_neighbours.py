"""Reads a text's dates together: a day without a month takes that of a date near it."""

from collections.abc import Sequence
from itertools import pairwise

from toolkit.document import Mention
from toolkit.languages.date_reading import LONGEST_LIST, Point, Reading, read
from toolkit.surrogates.context import Context
from toolkit.text.regex import regex
from toolkit.text.spelling import fold

_LONGEST_GAP = 16
_LAW_REACH = 80
_ORDINAL = regex(r"\d[^\W\d_]{1,3}\b")


class DateReadings:
    def __init__(self, context: Context) -> None:
        self._context, self._rules = context, context.language.dates
        mentions = context.labelled(("DATE",))
        self.of_laws = set(filter(self._is_of_law, mentions))
        if self.of_laws:
            mentions = [mention for mention in mentions if mention not in self.of_laws]
        texts = list(map(context.text_of, mentions))
        readings = [read(text, self._rules, False) for text in texts]
        self.month_first = self._rules.month_may_lead and month_leads(readings)
        if self.month_first:
            readings = [read(text, self._rules, True) for text in texts]
        self.of = dict(zip(mentions, readings, strict=True))  # Dates of laws are not here.
        # Mentions of one range share a reading, and each has its stretch of that text.
        self.stretches: dict[Mention, tuple[int, int]] = {}
        if any(map(_lacks_month, readings)):
            self._join_ranges(mentions)
            self._lend_months()

    def _is_of_law(self, mention: Mention) -> bool:
        text, rules = self._context.text, self._rules
        start = mention.start
        if text.endswith(rules.law_links, 0, start - 1) and rules.law_cue.search(
            text, start - _LAW_REACH, start
        ):
            return not rules.period_after.match(text, mention.end)
        return bool(rules.law_after.match(text, mention.end))

    def _join_ranges(self, mentions: Sequence[Mention]) -> None:
        """As in "[3] to [28 March]", whose first day may come to need a month of its own."""
        run, gaps = [mentions[0]], [""]
        for first, second in pairwise(mentions):
            gap = self._context.text[first.end : min(second.start, first.end + _LONGEST_GAP)]
            open_ended = _lacks_month(self.of[first]) or (
                _lacks_month(self.of[second]) and self.of[first].month_first > 0
            )
            if (
                open_ended
                and len(run) < LONGEST_LIST
                and self._rules.range_gap.fullmatch(fold(gap))
            ):
                run.append(second)
                gaps.append(gap)
            else:
                self._join(run, gaps)
                run, gaps = [second], [""]
        self._join(run, gaps)

    def _join(self, run: Sequence[Mention], gaps: Sequence[str]) -> None:
        if len(run) < 2:
            return
        text, stretches = "", {}
        for mention, gap in zip(run, gaps, strict=True):
            start, text = len(text + gap), text + gap + self.of[mention].text
            stretches[mention] = start, len(text)
        whole = read(text, self._rules, self.month_first)
        days = [point.day for mention in run for point in self.of[mention].points]
        if days == [point.day for point in whole.points] and not whole.others:
            self.of.update(dict.fromkeys(run, whole))
            self.stretches.update(stretches)

    def _lend_months(self) -> None:
        """The month that was spoken of last, as in "12 March. On the 15th"."""
        last: Point | None = None
        for mention, reading in self.of.items():
            if last and _lacks_month(reading):
                lent = (
                    p._replace(year=p.year or last.year, month=last.month) if p.day else p
                    for p in reading.points
                )
                self.of[mention] = reading._replace(points=tuple(lent))
            else:
                last = next((point for point in reversed(reading.points) if point.month), last)


def _lacks_month(reading: Reading) -> bool:
    return bool(reading.points and reading.points[-1].day and not reading.points[-1].month)


def month_leads(readings: list[Reading]) -> bool:
    """Dates in figures decide; those with a month's name count only where they are silent.

    The British write "December 2nd" too.
    """
    readings = [
        reading
        for reading in readings
        if reading.month_first < 0 or not _ORDINAL.search(reading.text)
    ]
    in_figures = sum(reading.month_first for reading in readings if not reading.has_names)
    return in_figures > 0 if in_figures else {r.month_first for r in readings} - {0} == {1}
