"""The lines of print on a page, each within its cell or column, as the reader found them."""

import cmath
import math
from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from toolkit.readers.page import Page, Point, Word


def direction_of(word: Word) -> complex:
    return cmath.rect(1, -math.radians(word.angle))


def level(point: Point | complex, direction: complex) -> complex:
    """The real part is along text that runs in `direction`, and the other is down from it."""
    return (point if isinstance(point, complex) else complex(*point)) / direction


class Row(NamedTuple):
    """Its lengths are on the page turned so that it is level."""

    words: list[Word]
    direction: complex
    left: float
    right: float
    baseline: float
    size: float
    column: tuple[float, float]


def rows_of(page: Page) -> Iterator[Row]:
    for line in (line for block in page.blocks for line in block.lines):
        for cell in filter(None, line.cells):
            breaks = [
                at
                for at, (a, b) in enumerate(pairwise(cell), 1)
                if b.baseline > a.baseline + 0.6 * max(a.size, b.size)
            ]
            for start, end in pairwise([0, *breaks, len(cell)]):
                words = [word.displayed for word in cell[start:end]]
                direction = direction_of(words[0])
                origins = [level(word.origin, direction) for word in words]
                shift = origins[0].real - cell[start].left
                yield Row(
                    words,
                    direction,
                    min(origin.real for origin in origins),
                    max(
                        origin.real + word.width
                        for origin, word in zip(origins, words, strict=True)
                    ),
                    median(origin.imag for origin in origins),
                    median(word.size for word in words),
                    (line.column[0] + shift, line.column[1] + shift),
                )


def usual_space(rows: list[Row]) -> float:
    """In ems. Some producers draw no spaces, so their width is told by the gaps."""
    gaps = [
        (level(b.origin, row.direction).real - level(a.origin, row.direction).real - a.width)
        / row.size
        for row in rows
        for a, b in pairwise(row.words)
    ]
    return round(median([gap for gap in gaps if 0.2 < gap < 0.65] or [0.28]), 2)
