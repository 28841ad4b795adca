"""What stands beside a line of print, and what is drawn along with its words."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pikepdf import Matrix, Object

from toolkit.readers.page import Point
from toolkit.readers.pdf.objects import numbers, text_of
from toolkit.source import Box
from toolkit.writers.pdf.content.appearances import areas_of
from toolkit.writers.pdf.content.paths import Figure
from toolkit.writers.pdf.content.rows import Row
from toolkit.writers.pdf.content.syntax import bounds

_ON_WORDS = frozenset({"Link", "Highlight", "Underline", "StrikeOut", "Squiggly"})
Move = Callable[[Point], Point]


class Beside(NamedTuple):
    """Something at the height of a line. Lengths are along the line."""

    start: float
    end: float
    word: Box | None = None
    is_rule: bool = False  # Its ends part the words that they lie between.
    blocks: bool = True
    warp: Callable[[Move], None] | None = None  # If it may be an underline or a highlight.


class Surroundings:
    def __init__(
        self,
        words: Sequence[Box],
        pictures: Sequence[Box],
        figures: Sequence[Figure],
        annotations: Sequence[Object],
        matrix: Matrix,
    ) -> None:
        self._words, self._figures, self._matrix = (
            [*words, *(None for _ in pictures)],
            figures,
            matrix,
        )
        self._annotations = [
            it
            for it in annotations
            if text_of(it.get("/Subtype")) in _ON_WORDS and len(numbers(it.get("/Rect"))) == 4
        ]
        self._boxes = _array([*words, *pictures])
        self._figure_boxes = _array([figure.box for figure in figures])

    def beside(self, row: Row) -> Iterator[Beside]:
        for at, start, end, top, bottom in _near(self._boxes, row):
            if top < -0.25 and bottom > -0.5:
                yield Beside(start, end, self._words[at], is_rule=not self._words[at])
        for at, start, end, top, bottom in _near(self._figure_boxes, row):
            figure = self._figures[at]
            if not figure.outline.kept or figure.shape.painting == "n":
                continue
            if bottom - top < 0.2:
                if top > -0.55 and bottom < 0.45 and end - start > 0.2 * row.size:
                    yield Beside(start, end, blocks=False, warp=figure.warp)
            elif top < -0.25 and bottom > -0.5:
                is_tint = figure.is_plain and figure.shape.is_filled and _is_on_line(top, bottom)
                yield Beside(
                    start, end, None, figure.is_plain, True, figure.warp if is_tint else None
                )
        for annotation in self._annotations:
            yield from self._marked(annotation, row)

    def _marked(self, annotation: Object, row: Row) -> Iterator[Beside]:
        for at, start, end, top, bottom in _near(_array(areas_of(annotation, self._matrix)), row):
            if top < -0.25 and bottom > -0.5 and _is_on_line(top, bottom):
                yield Beside(
                    start,
                    end,
                    blocks=False,
                    warp=partial(_warp_annotation, annotation, at, self._matrix),
                )


def _warp_annotation(annotation: Object, at: int, matrix: Matrix, move: Move) -> None:
    """`at` is the quadrilateral that moves. The rectangle follows."""
    back = matrix.inverse()

    def moved(values: list[float]) -> list[float]:
        points = zip(values[::2], values[1::2], strict=True)
        return [
            round(it, 2) for point in points for it in back.transform(move(matrix.transform(point)))
        ]

    quads = numbers(annotation.get("/QuadPoints"))
    if len(quads) >= 8:
        quads[8 * at : 8 * at + 8] = moved(quads[8 * at : 8 * at + 8])
        annotation.QuadPoints = quads
    if len(quads) < 16:
        annotation.Rect = moved(numbers(annotation.get("/Rect")))
    else:
        annotation.Rect = list(bounds(zip(quads[::2], quads[1::2], strict=False)))
    if "/AP" in annotation and len(quads) >= 16:
        del annotation.AP  # It shows the old places. Viewers draw these kinds themselves.


def _is_on_line(top: float, bottom: float) -> bool:
    return top > -1.5 and bottom < 0.8


def _array(boxes: Sequence[Box]) -> NDArray[np.complex128]:
    """Return a row for each of their four corners."""
    edges = np.array(boxes, float).reshape(-1, 4).T
    return np.asarray(edges[[0, 2, 2, 0]] + 1j * edges[[1, 1, 3, 3]])


def _near(
    boxes: NDArray[np.complex128], row: Row
) -> Iterator[tuple[int, float, float, float, float]]:
    """Each box near the row's height: its ends, and its top and bottom in ems from the baseline."""
    turned = boxes / row.direction
    heights = (turned.imag - row.baseline) / row.size
    tops, bottoms = heights.min(axis=0), heights.max(axis=0)
    near = np.flatnonzero((tops < 0.5) & (bottoms > -0.6))
    along = turned.real[:, near]
    columns = near, along.min(axis=0), along.max(axis=0), tops[near], bottoms[near]
    return zip(*(column.tolist() for column in columns), strict=True)
