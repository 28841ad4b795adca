"""Tells from the lines around it how a line is aligned, and how far it may run."""

import math
from collections.abc import Sequence
from enum import Enum

from toolkit.writers.pdf.content.rows import Extent, Row

_NEIGHBOURS = 4
_NEAR = 5  # Ems above or below.
_INDENT = 5  # Ems.
_PADDING = 9  # Points between a cell's rule and text that is set against it.


class Alignment(Enum):
    """The value is how far along the line the point that stays is."""

    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class Layout:
    """The other lines that run the way that `row` does."""

    def __init__(self, row: Row, rows: Sequence[Row], page: Extent) -> None:
        parallel = [other for other in rows if abs(other.direction - row.direction) < 0.02]
        self._row, self._page = row, page
        self._others = [it for it in parallel if abs(it.baseline - row.baseline) > 0.5 * row.size]
        self._slack = 0.08 * row.size + 0.2
        # With one column, the margin on the right is taken to be like that on the left.
        start, end = row.column
        if all(other.left < end for other in parallel):
            margin = min(other.left for other in parallel) - page.start
            end = max(end, page.end - margin, *(other.right for other in self._others))
        self.column = Extent(start, end)

    def flush_lines(self) -> int:
        """How many other lines of its paragraph or column end where it does."""
        row = self._row
        reach = math.inf if self._same(row.right, row.column[1]) else _NEAR * row.size
        return sum(
            self._same(other.right, row.right)
            and abs(other.left - row.left) < _INDENT * row.size
            and abs(other.baseline - row.baseline) < reach
            for other in self._others
        )

    def fills_column(self) -> bool:
        return self._row.right > self._row.column[1] - self._row.size

    def alignment(self, own: Extent, walls: Extent) -> Alignment:
        row, same = self._row, self._same
        over = [it for it in self._others if it.left < own.end and own.start < it.right]
        over.sort(key=lambda other: abs(other.baseline - row.baseline))
        left = min(sum(same(other.left, own.start) for other in self._others), 2) / 2
        right = min(sum(same(other.right, own.end) for other in self._others), 3) / 4
        centre = 0.0
        for other in over[:_NEIGHBOURS]:
            weight = 1 if abs(other.baseline - row.baseline) < _NEAR * row.size else 0.5
            starts, ends = same(other.left, own.start), same(other.right, own.end)
            left += weight * (starts and not ends)
            right += weight * (ends and not starts)
            centre += (
                1.5 * weight * (same((other.left + other.right) / 2, own.middle) and not starts)
            )
        if not same(own.start, self.column.start):
            frames = walls, self._page, self.column, Extent(*row.column)
            centre += 2 * any(abs(frame.middle - own.middle) < 2 * self._slack for frame in frames)
            right += 0.75 * (same(own.end, self.column.end) or same(own.end, row.column[1]))
        elif abs(self._page.middle - own.middle) < self._slack:
            centre += 0.75
        is_outermost = all(other.right < own.end + self._slack for other in self._others)
        right += 0.7 * (is_outermost and own.start > self._page.middle)
        before, after = own.start - walls.start, walls.end - own.end
        left += before < _PADDING and after > before + self._slack
        right += 1.25 * (after < _PADDING and before > after + self._slack)
        votes = {Alignment.LEFT: max(left, 0.6), Alignment.CENTRE: centre, Alignment.RIGHT: right}
        return max(votes, key=votes.__getitem__)

    def _same(self, first: float, second: float) -> bool:
        return abs(first - second) < self._slack
