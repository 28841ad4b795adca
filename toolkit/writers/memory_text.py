"""A memory's texts as one, as its CoNLL-U has them, and the way to write changes to that."""

from bisect import bisect_right
from collections.abc import Container, Iterable, Iterator
from heapq import merge
from itertools import accumulate, groupby
from operator import attrgetter
from pathlib import Path

from toolkit.options import Options
from toolkit.profiles import LANGUAGES
from toolkit.readers.bitext import read_segments
from toolkit.segment import Outcome, Splice
from toolkit.writers.bitext import write_memory


class MemoryText:
    def __init__(
        self, path: Path, kind: str, options: Options, kept: Container[int] | None = None
    ) -> None:
        """The segments that are not `kept` are left out."""
        self._how, self._fields = (path, kind, options.encoding, LANGUAGES), options.fields
        self._owners: list[tuple[int, int, int]] = []  # A text's segment, place, and of how many.
        self._dropped: list[Outcome] = []
        texts: list[str] = []
        for number, _, own in read_segments(*self._how, [], self._fields):
            if kept is None or number in kept:
                texts += [f"{text.text}\n" for text in own]
                self._owners += [(number, at, len(own)) for at in range(len(own))]
            else:
                self._dropped.append(Outcome(number, None))
        self._starts = [0, *accumulate(map(len, texts))]
        self.text = "".join(texts)

    def write(self, splices: Iterable[Splice], draft: Path) -> None:
        outcomes = merge(self._outcomes(splices), self._dropped, key=attrgetter("number"))
        write_memory(*self._how, outcomes, draft, self._fields)

    def _outcomes(self, splices: Iterable[Splice]) -> Iterator[Outcome]:
        placed = ((bisect_right(self._starts, it.start) - 1, it) for it in splices)
        for (number, count), own in groupby(placed, lambda it: self._owners[it[0]][::2]):
            by_text: list[list[Splice]] = [[] for _ in range(count)]
            for index, (start, end, new) in own:
                base, limit = self._starts[index : index + 2]
                splice = Splice(start - base, min(end, limit - 1) - base, new)
                by_text[self._owners[index][1]].append(splice)
            yield Outcome(number, by_text)
