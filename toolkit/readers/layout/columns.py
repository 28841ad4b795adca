"""Find columns of running text, which are read downwards; a table's are read across."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from toolkit.readers.layout.grid import Grid
from toolkit.readers.layout.rows import Row, group_rows

NARROWEST_GUTTER = 0.7  # Ems.
NARROWEST_COLUMN = 9  # Ems.
WIDEST_SPACE = 2.5  # Ems, in a justified line.


class Region(NamedTuple):
    """Rows that are read from top to bottom."""

    rows: list[Row]
    is_column: bool


class _Gutter(NamedTuple):
    x: float
    start: int  # The rows that it parts.
    end: int


def split_columns(rows: list[Row], grid: Grid, is_column: bool = False) -> list[Region]:
    """Return the regions in reading order."""
    for gutter in sorted(_gutters(rows, grid), key=lambda gutter: gutter.start - gutter.end):
        gutter = _without_strays(rows, gutter)
        words = [word for row in rows[gutter.start : gutter.end] for word in row.words]
        left = group_rows(word for word in words if word.left < gutter.x)
        right = group_rows(word for word in words if word.left >= gutter.x)
        if _are_columns(left, right):
            return [
                *split_columns(rows[: gutter.start], grid, is_column),
                *split_columns(left, grid, is_column=True),
                *split_columns(right, grid, is_column=True),
                *split_columns(rows[gutter.end :], grid, is_column),
            ]
    return [Region(rows, is_column)] if rows else []


def _gutters(rows: Sequence[Row], grid: Grid) -> Iterator[_Gutter]:
    """Yield each white channel that runs down three rows or more, with room for text each side."""
    found: list[_Gutter] = []
    left = min((row.left for row in rows), default=0)
    right = max((row.right for row in rows), default=0)
    for index, row in enumerate(rows):
        room, half = NARROWEST_COLUMN * row.size, NARROWEST_GUTTER * row.size / 2
        for before, word in zip([None, *row.words], row.words, strict=False):
            x = word.left - 1.3 * half
            if (before and before.right > x - half) or not left + room < x < right - room / 2:
                continue
            if any(abs(x - old.x) < half and old.start <= index < old.end for old in found):
                continue
            start = _reach(rows, range(index, -1, -1), x, half, grid)
            end = _reach(rows, range(index, len(rows)), x, half, grid) + 1
            found.append(_Gutter(x, start, end))
            if end - start >= 3:
                yield found[-1]


def _reach(rows: Sequence[Row], indices: range, x: float, half: float, grid: Grid) -> int:
    for index, beyond in pairwise(indices):
        top, bottom = sorted((rows[index].middle, rows[beyond].middle))
        if grid.has_floor(top, bottom, x, x) or any(
            word.left < x + half and word.right > x - half for word in rows[beyond].words
        ):
            return index
    return indices[-1]


def _without_strays(rows: Sequence[Row], gutter: _Gutter) -> _Gutter:
    """Leave out a paragraph's last line above the columns, and a heading below them."""
    start = gutter.start
    for index in range(gutter.start + 1, gutter.end):
        if rows[index - 1].right > gutter.x:
            break
        if rows[index].baseline - rows[index - 1].baseline > 1.8 * rows[index].size:
            start = index
    end = _balanced_end(rows, gutter._replace(start=start))
    if end < len(rows) and rows[end - 1].right < gutter.x:
        above, last, below = (row.baseline for row in rows[end - 2 : end + 1])
        end -= last - above > 1.3 * (below - last)
    return gutter._replace(start=start, end=end)


def _balanced_end(rows: Sequence[Row], gutter: _Gutter) -> int:
    """Leave out what stands below both columns and is too narrow to reach the second."""
    second = [at for at in range(gutter.start, gutter.end) if rows[at].right > gutter.x]
    if len(second) < 3:
        return gutter.end
    pitch = median(rows[b].baseline - rows[a].baseline for a, b in pairwise(second))
    opening = next(word for word in rows[second[0]].words if word.right > gutter.x)
    for index in range(second[-1] + 1, min(second[-1] + 4, gutter.end)):
        last = next((row for row in reversed(rows[:index]) if row.left < gutter.x), rows[index])
        ending = [word for word in last.words if word.left < gutter.x][-1]
        runs_on = ending.text[-1] not in ".:" and opening.text[0].islower()
        step = rows[index].baseline - rows[index - 1].baseline
        if step > (1.4 if runs_on else 3) * pitch:
            return index
    return gutter.end


def _are_columns(left: Sequence[Row], right: Sequence[Row]) -> bool:
    if len(left) < 3 or not right:
        return False
    before = [_stretches(row)[-1] for row in left]
    after = [_stretches(row)[0] for row in right]
    if not _is_running_text(before):
        return False
    if len(after) < 3:  # The text ends just after the top of the second column.
        level = abs(after[0].baseline - before[0].baseline) < before[0].size
        return len(before) >= 8 and level and len(after[0].words) >= 3
    return _is_running_text(after) and 0.4 < _width(before) / _width(after) < 2.5


def _stretches(row: Row) -> list[Row]:
    cuts = [index for index, gap in enumerate(row.gaps, 1) if gap > WIDEST_SPACE * row.size]
    return [Row(row.words[start:end]) for start, end in pairwise([0, *cuts, len(row.words)])]


def _width(rows: Sequence[Row]) -> float:
    widths = sorted(row.right - row.left for row in rows)
    return max(widths[len(widths) * 4 // 5], 1)


def _is_running_text(rows: Sequence[Row]) -> bool:
    width, words_a_line = _width(rows), median(len(row.words) for row in rows)
    if width < NARROWEST_COLUMN * median(row.size for row in rows) or words_a_line < 3:
        return False
    if sum(row.words[-1].text.endswith(":") for row in rows) > len(rows) / 2:
        return False
    run_on = sum(
        row.right - row.left > 0.7 * width and below.words[0].text[0].islower()
        for row, below in pairwise(rows)
    )
    if run_on >= max(2, 0.3 * len(rows)):
        return True
    # Capitals or short paragraphs hide the wrapping, but cells are shorter and hold names.
    words = [word.text for row in rows for word in row.words]
    plain = sum(word.islower() or (word.isupper() and word.isalpha()) for word in words)
    return len(rows) >= 6 and words_a_line >= 5 and plain > 0.6 * len(words)
