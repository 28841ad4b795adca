"""A page's ruled lines, as the layout asks about them."""

from collections.abc import Iterable
from typing import NamedTuple

from toolkit.readers.frame import Frame
from toolkit.readers.page import Rule


class _Stroke(NamedTuple):
    position: float
    start: float
    end: float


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
        return sorted(rule.position for rule in self._plumb if rule.start <= y <= rule.end)

    def has_floor(self, top: float, bottom: float, left: float, right: float) -> bool:
        """Say whether a horizontal rule between two heights reaches into `left` to `right`."""
        return any(
            top < rule.position < bottom and rule.start < right and rule.end > left
            for rule in self._level
        )
