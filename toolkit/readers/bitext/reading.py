"""Text as it reads, with the way back to the runs that it was put together from."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import accumulate
from typing import NamedTuple

from toolkit.readers.bitext.sharing import shared, words_part
from toolkit.readers.bitext.syntax import VERBATIM, Syntax
from toolkit.segment import Splice


class Run(NamedTuple):
    """A stretch with no tag in it."""

    at: int  # Which of a piece's parts it is; or its offset, if it lies in another reading.
    raw: str
    text: str
    syntax: Syntax


class Gap(Enum):
    """A tag between two runs. One that only formats leaves none."""

    BREAK = "a line break, a tab or the like"
    UNKNOWN = "a placeholder that may stand for anything"


Flow = list[Run | Gap]
_SPACE = Run(-1, "", " ", VERBATIM)  # For a gap: it is read, but is nowhere in the file.


class Reading(NamedTuple):
    text: str
    runs: Sequence[Run]
    outer: "Reading | None" = None  # HTML in XML, say, is a reading of a reading.

    def run(self, start: int, end: int, syntax: Syntax) -> Run:
        raw = self.text[start:end]
        return Run(start, raw, syntax.read(raw), syntax)

    def inner(self, start: int, end: int, syntax: Syntax) -> "Reading":
        run = self.run(start, end, syntax)
        return Reading(run.text, (run,), self)

    def in_file(self, splices: Sequence[Splice]) -> Iterator[tuple[Run, list[Splice]]]:
        """The same changes, as splices of the text of the file's own runs."""
        for index, own in self._by_run(splices).items():
            run = self.runs[index]
            if self.outer is None:
                yield run, own
            else:
                placed = run.syntax.placed(run.raw, own)
                moved = [Splice(start + run.at, end + run.at, new) for start, end, new in placed]
                yield from self.outer.in_file(moved)

    def _by_run(self, splices: Sequence[Splice]) -> dict[int, list[Splice]]:
        if len(self.runs) == 1:
            return {0: list(splices)}
        starts = [0, *accumulate(len(run.text) for run in self.runs)]
        by_run = defaultdict(list)
        for start, end, new in splices:
            first = min(bisect_right(starts, start), len(self.runs)) - 1
            touched = range(first, max(bisect_left(starts, end), first + 1))
            spans = [(max(start, starts[i]), min(end, starts[i + 1])) for i in touched]
            shares = shared([self.text[a:b] for a, b in spans], new)
            for index, (a, b), share in zip(touched, spans, shares, strict=True):
                if self.runs[index] is not _SPACE:
                    by_run[index].append(Splice(a - starts[index], b - starts[index], share))
                elif share.strip():
                    length = len(self.runs[index - 1].text)
                    by_run[index - 1].append(Splice(length, length, share))
        return by_run


def alone(at: int, raw: str, syntax: Syntax) -> Reading:
    """Of one of a piece's parts."""
    text = syntax.read(raw)
    return Reading(text, (Run(at, raw, text, syntax),))


def joined(flow: Flow, outer: Reading | None = None) -> Reading:
    """With a space wherever a gap would otherwise glue two words together."""
    if len(flow) == 1 and isinstance(flow[0], Run):
        return Reading(flow[0].text, (flow[0],), outer)
    runs: list[Run] = []
    gap = None
    for item in flow:
        if isinstance(item, Gap):
            gap = item if gap is not Gap.BREAK else gap
        elif item.text:
            if gap and runs and _needs_space(runs[-1].text, gap, item.text):
                runs.append(_SPACE)
            runs.append(item)
            gap = None
    return Reading("".join(run.text for run in runs), runs, outer)


def _needs_space(before: str, gap: Gap, after: str) -> bool:
    if gap is Gap.UNKNOWN:
        return words_part(before, after)
    return not before[-1].isspace() and not after[0].isspace() and after[0] not in ".,;:!?)"
