"""The geometry of paths."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pikepdf import ContentStreamInstruction, Matrix

from toolkit.readers.page import Point
from toolkit.source import Box
from toolkit.writers.pdf.content.items import Outline, Shape
from toolkit.writers.pdf.content.syntax import bounds, corners, floats


class Figure(NamedTuple):
    """A subpath on the displayed page."""

    shape: Shape
    outline: Outline
    box: Box
    is_plain: bool

    def warp(self, move: Callable[[Point], Point]) -> None:
        """Move each of its points."""
        ctm, warped = self.shape.ctm, []
        for instruction in self.outline.instructions:
            points = map(ctm.inverse().transform, map(move, points_of(Outline([instruction]), ctm)))
            values = [round(value, 3) for point in points for value in point]
            if str(instruction.operator) == "re":
                x, y, _, _, far_x, far_y, _, _ = values
                values = [x, y, round(far_x - x, 3), round(far_y - y, 3)]
            warped.append(ContentStreamInstruction(values, instruction.operator))
        self.outline.instructions = warped


def figures_of(shapes: Iterable[Shape]) -> Iterator[Figure]:
    for shape in shapes:
        for outline in shape.outlines:
            if points := points_of(outline, shape.ctm):
                yield Figure(shape, outline, bounds(points), is_plain(points))


def is_plain(points: Sequence[Point]) -> bool:
    """Say whether they make a level or plumb line, or a box."""
    steps = pairwise([*points, points[0]])
    return len(points) <= 5 and all(min(abs(x - u), abs(y - v)) < 0.5 for (x, y), (u, v) in steps)


def points_of(outline: Outline, ctm: Matrix) -> list[Point]:
    """Control points count too."""
    points: list[Point] = []
    for instruction in outline.instructions:
        values = floats(instruction.operands)
        if str(instruction.operator) == "re":
            x, y, width, height = values
            points += corners((x, y, x + width, y + height))
        else:
            points += zip(values[::2], values[1::2], strict=True)
    return [ctm.transform(point) for point in points]
