"""The lines of print on a page, each within its cell or column, as the reader found them."""

import cmath
import math
from collections.abc import Iterator
from itertools import pairwise
from operator import attrgetter
from statistics import median
from typing import NamedTuple

from toolkit.readers.page import Cell, Page, Point, Word
from toolkit.source import Box
from toolkit.writers.pdf.content.syntax import corners


def direction_of(word: Word) -> complex:
    return cmath.rect(1, -math.radians(word.angle))


def level(point: Point | complex, direction: complex) -> complex:
    """The real part is along text that runs in `direction`, and the other is down from it."""
    return (point if isinstance(point, complex) else complex(*point)) / direction


class Extent(NamedTuple):
    start: float
    end: float

    @property
    def middle(self) -> float:
        return (self.start + self.end) / 2


class Row(NamedTuple):
    """Its lengths are on the page turned so that it is level."""

    words: list[Word]
    direction: complex
    left: float
    right: float
    baseline: float
    size: float
    column: tuple[float, float]


def extent_of(box: Box, row: Row) -> Extent:
    along = [level(corner, row.direction).real for corner in corners(box)]
    return Extent(min(along), max(along))


def rows_of(page: Page) -> Iterator[Row]:
    for line in (line for block in page.blocks for line in block.lines):
        for own in (own for cell in line.cells for own in _by_baseline(cell)):
            words = [word.displayed for word in own]
            direction = direction_of(words[0])
            origins = [level(word.origin, direction) for word in words]
            shift = origins[0].real - own[0].left
            yield Row(
                words,
                direction,
                origins[0].real,
                max(word.right for word in own) + shift,
                median(origin.imag for origin in origins),
                median(word.size for word in words),
                (line.column[0] + shift, line.column[1] + shift),
            )


def _by_baseline(cell: Cell) -> list[Cell]:
    rows: list[Cell] = []
    for word in sorted(cell, key=attrgetter("baseline")):
        if rows and word.baseline - rows[-1][-1].baseline < 0.55 * max(
            word.size, rows[-1][-1].size
        ):
            rows[-1].append(word)
        else:
            rows.append([word])
    return [sorted(row, key=attrgetter("left")) for row in rows]


def usual_space(rows: list[Row]) -> float:
    """In ems. Some producers draw no spaces, so their width is told by the gaps."""
    gaps = [
        (level(b.origin, row.direction).real - level(a.origin, row.direction).real - a.width)
        / row.size
        for row in rows
        for a, b in pairwise(row.words)
    ]
    return round(median([gap for gap in gaps if 0.2 < gap < 0.65] or [0.28]), 2)
