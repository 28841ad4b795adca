"""A page's ruled lines, as the layout asks about them."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import inf
from typing import NamedTuple

from toolkit.readers.frame import Frame
from toolkit.readers.page import Rule

SLACK = 3  # Points by which rules may miss each other and still be one, or meet.


class _Stroke(NamedTuple):
    position: float
    start: float
    end: float


class Floor(NamedTuple):
    """A rule between two rows of a table."""

    y: float
    boxes: set[int]  # Those that it runs through, counted from the left of the first wall.


class Grid:
    def __init__(self, rules: Iterable[Rule], frame: Frame) -> None:
        self._level: list[_Stroke] = []
        self._plumb: list[_Stroke] = []
        for first, second in rules:
            (x0, y0), (x1, y1) = frame.upright(first), frame.upright(second)
            if abs(x1 - x0) > abs(y1 - y0):
                self._level.append(_Stroke((y0 + y1) / 2, min(x0, x1), max(x0, x1)))
            else:
                self._plumb.append(_Stroke((x0 + x1) / 2, min(y0, y1), max(y0, y1)))

    def walls(self, y: float) -> list[float]:
        """Return the x of each vertical rule that passes this height, from left to right."""
        xs = sorted(rule.position for rule in self._plumb if rule.start <= y <= rule.end)
        return [x for before, x in pairwise([-inf, *xs]) if x - before > SLACK]

    def floors(self, top: float, bottom: float, walls: Sequence[float]) -> list[Floor]:
        """Return the rules between two heights that meet a wall, as underlining does not."""
        floors: list[Floor] = []
        for y, start, end in sorted(self._level):
            if top < y < bottom and any(start - SLACK < x < end + SLACK for x in walls):
                if not floors or y - floors[-1].y > SLACK:
                    floors.append(Floor(y, set()))
                floors[-1].boxes.update(
                    box
                    for box, (left, right) in enumerate(pairwise([-inf, *walls, inf]))
                    if min(right, end) - max(left, start) > 2 * SLACK
                )
        return floors

    def has_floor(self, top: float, bottom: float, left: float, right: float) -> bool:
        """Say whether a horizontal rule between two heights reaches into `left` to `right`."""
        return any(
            top < rule.position < bottom and rule.start < right and rule.end > left
            for rule in self._level
        )
