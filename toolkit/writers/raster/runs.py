"""A page's lines, cut into the stretches of words that move together."""

from collections.abc import Iterator, Sequence, Set
from itertools import groupby
from math import inf
from statistics import median
from typing import NamedTuple

import numpy as np

from toolkit.readers.boxes import meets, widened
from toolkit.readers.frame import angle_between
from toolkit.readers.layout.rows import enclosing
from toolkit.readers.page import Line, Page, UprightWord, Word
from toolkit.source import Box
from toolkit.writers.revision import Patch

WIDEST_SPACE = 1.6  # Ems. What stands further off has a place of its own.


class Item(NamedTuple):
    """A word that stays, or the words of a patch."""

    words: list[Word]
    patch: Patch | None = None

    @property
    def text(self) -> str:
        if self.patch:
            return " ".join((self.patch.before + self.patch.new + self.patch.after).split())
        return self.words[0].text

    @property
    def erased(self) -> "Item":
        """With nothing in the place of its patch."""
        return Item(self.words, self.patch and emptied(self.patch))


def emptied(patch: Patch) -> Patch:
    return patch._replace(before="", new="", after="")


class Run(NamedTuple):
    items: list[Item]
    slack: tuple[float, float]  # Points by which each end is short of where lines end.
    room: tuple[float, float]  # And to the words before and after it.
    smaller: list[Word]  # The much smaller words near it, which could be taken for its accents.

    @property
    def words(self) -> list[Word]:
        return [word for item in self.items for word in item.words]

    @property
    def patches(self) -> list[Patch]:
        return [item.patch for item in self.items if item.patch]


def runs_of(page: Page, patches: Sequence[Patch], with_text_layer: bool = False) -> Iterator[Run]:
    """In reading order. Only what OCR read is pixels, unless the text layer has been drawn in."""
    patch_at = {box: patch for patch in patches for box in patch.boxes}
    stretches = [
        (line, words)
        for block in page.blocks
        for line in block.lines
        for words in _stretches(line, patch_at, page.cleared)
    ]
    every = [word for _, words in stretches for word in words if word.by_ocr or with_text_layer]
    starts = np.array([(words[0].left, words[0].baseline) for _, words in stretches])
    for (line, words), start in zip(stretches, starts, strict=True):
        if words[0].by_ocr or with_text_layer:
            across, down = abs(starts - start).T / words[0].size
            is_flush = ((across < 0.3) & (down > 0.5) & (down < 3)).any()  # With the next line.
            before = 0 if is_flush else words[0].left - line.column[0]
            slack = before, line.column[1] - words[-1].right
            items = list(_items(words, patch_at))
            smaller = _smaller(words, every) if any(item.patch for item in items) else []
            yield Run(items, slack, _room(words, line), smaller)


def _stretches(
    line: Line, patch_at: dict[Box, Patch], cleared: Set[Box]
) -> Iterator[list[UprightWord]]:
    groups = (it for cell in line.cells for it in groupby(cell, lambda word: word.box in cleared))
    for cell in (list(words) for is_cleared, words in groups if not is_cleared):
        stretch = cell[:1]
        for word in cell[1:]:
            last = stretch[-1]
            size = max(word.size, last.size)
            joined = word.box in patch_at and patch_at[word.box] is patch_at.get(last.box)
            if (
                word.by_ocr != last.by_ocr
                or angle_between(word.angle, last.angle) > 0.5
                or abs(word.baseline - last.baseline) > 0.5 * size
                or (word.left - last.right > WIDEST_SPACE * size and not joined)
            ):
                yield stretch
                stretch = []
            stretch.append(word)
        yield stretch


def _items(words: Sequence[UprightWord], patch_at: dict[Box, Patch]) -> Iterator[Item]:
    for patch, group in groupby(words, lambda word: patch_at.get(word.box)):
        if not patch:
            yield from (Item([word.displayed]) for word in group)
            continue
        item = Item([word.displayed for word in group], patch)
        # Where a patch is in two runs, the first has the surrogate.
        yield item if item.words[0].box == patch.boxes[0] else item.erased


def _smaller(words: Sequence[UprightWord], every: Sequence[UprightWord]) -> list[Word]:
    size = median(word.size for word in words)
    near = widened(enclosing(word.box for word in words), 2 * size)
    small = (
        it for it in every if it.size < 0.6 * size and len(it.text) > 2 and meets(it.box, near)
    )
    return [it.displayed for it in small if it not in words]


def _room(words: Sequence[UprightWord], line: Line) -> tuple[float, float]:
    first, last = words[0], words[-1]
    level = [it for it in line.words if abs(it.baseline - first.baseline) < 0.7 * first.size]
    before = max((it.right for it in level if it.left < first.left), default=-inf)
    after = min((it.left for it in level if it.left > last.left), default=inf)
    return max(first.left - before, 0), max(after - last.right, 0)
