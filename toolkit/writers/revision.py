"""What a writer is given to put the surrogates into the original file."""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from toolkit.overlaps import overlapping
from toolkit.readers.page import OcrSettings, Page
from toolkit.segment import Splice, spliced
from toolkit.source import Anchor, Box, Slot, Source
from toolkit.system.executor import Executor, InProcess

T = TypeVar("T")


class Patch(NamedTuple):
    """Whole words that follow each other on a line of a page, and what they become."""

    words: list[str]
    boxes: list[Box]
    before: str  # The start of the first word that is no part of a mention: a bracket.
    new: str  # Empty where a surrogate's words are all on other lines, or there is none.
    after: str  # The same of the last word's end.


@dataclass(frozen=True)
class Revision:
    path: Path
    source: Source
    pages: Sequence[Page]
    splices: Sequence[Splice]  # In the source's text, in order.
    statement: str  # Says that names and numbers are invented. It always goes in the metadata.
    notice: bool  # Whether it goes in each page's margin too.
    ocr: OcrSettings
    is_everyday: Callable[[str], bool] = frozenset[str]().__contains__  # Of a folded word.
    pool: Executor = field(default_factory=InProcess)

    def splices_in(self, start: int, end: int) -> list[Splice]:
        """With offsets from `start`. One that began earlier only takes its share away."""
        return [
            Splice(max(it.start - start, 0), min(it.end, end) - start, it.new * (it.start >= start))
            for it in overlapping(self.splices, start, end)
        ]

    def text_of(self, slot: Slot) -> str:
        """With its replacements."""
        start, end, _ = slot
        return spliced(self.source.text[start:end], self.splices_in(start, end))

    def patches_on(self, page: int) -> list[Patch]:
        text, patches, cleared = self.source.text, [], self.pages[page - 1].cleared
        shares = (it for it in self._shares(self._by_page.get(page, ())) if it[0][0].page == page)
        for anchors, (start, end, new) in _joined(shares, text):
            words, boxes = [text[it.start : it.end] for it in anchors], [it.box for it in anchors]
            before, after = text[anchors[0].start : start], text[end : anchors[-1].end]
            if not cleared.issuperset(boxes):
                patches.append(Patch(words, boxes, before, new, after))
        return patches

    def on_pages(
        self, numbers: Sequence[int], work: Callable[[Page, Sequence[Patch]], T]
    ) -> Iterator[T]:
        """Yield the results in order. Each page is a task that is given only its own share."""
        pool = self.pool if len(numbers) > 1 else InProcess()
        return pool.run(partial(work, self.pages[at - 1], self.patches_on(at)) for at in numbers)

    @cached_property
    def _by_page(self) -> dict[int, list[Splice]]:
        by_page: dict[int, list[Splice]] = {}
        for splice in self.splices:
            for page in {anchor.page for anchor in self._anchors_of(splice)}:
                by_page.setdefault(page, []).append(splice)
        return by_page

    def _anchors_of(self, splice: Splice) -> Sequence[Anchor]:
        starts, ends = self._edges
        return self.source.anchors[
            bisect_right(ends, splice.start) : bisect_left(starts, splice.end)
        ]

    @cached_property
    def _edges(self) -> tuple[Sequence[int], Sequence[int]]:
        """The anchors' starts and ends. To search the anchors is to unpack one at each step."""
        starts, ends = array("i"), array("i")
        for anchor in self.source.anchors:
            starts.append(anchor.start)
            ends.append(anchor.end)
        return starts, ends

    def _shares(self, splices: Sequence[Splice]) -> Iterator[tuple[list[Anchor], Splice]]:
        """Each splice, line by line."""
        for splice in splices:
            start, end, new = splice
            lines: list[list[Anchor]] = []
            for anchor in self._anchors_of(splice):
                if not lines or not _follows(anchor, lines[-1][-1], self.source.text):
                    lines.append([])
                lines[-1].append(anchor)
            spans = [(max(line[0].start, start), min(line[-1].end, end)) for line in lines]
            shares = shared_out(new, [stop - begin for begin, stop in spans])
            for line, span, share in zip(lines, spans, shares, strict=True):
                yield line, Splice(*span, share)


def _follows(anchor: Anchor, last: Anchor, text: str) -> bool:
    return not anchor.starts_line and text[last.end : anchor.start] == " "


def shared_out(new: str, rooms: Sequence[int]) -> list[str]:
    """Each word goes to the line that its middle falls in."""
    if len(rooms) < 2:
        return [new] * len(rooms)
    shares, done = [""] * len(rooms), 0
    ends = [sum(rooms[: at + 1]) * len(new) / sum(rooms) for at in range(len(rooms))]
    for word in new.split():
        at = min(bisect_left(ends, done + len(word) / 2), len(rooms) - 1)
        shares[at], done = f"{shares[at]} {word}".lstrip(), done + len(word) + 1
    return shares


def _joined(
    shares: Iterator[tuple[list[Anchor], Splice]], text: str
) -> list[tuple[list[Anchor], Splice]]:
    """Two mentions in one word make one patch: "Pérez/Gil"."""
    joined: list[tuple[list[Anchor], Splice]] = []
    for anchors, splice in shares:
        if joined and joined[-1][0][-1] == anchors[0]:
            earlier, (start, end, new) = joined.pop()
            anchors = earlier + anchors[1:]
            splice = Splice(start, splice.end, new + text[end : splice.start] + splice.new)
        joined.append((anchors, splice))
    return joined
