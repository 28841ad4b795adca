"""Put a page's words in reading order, whether they come from a text layer or from OCR."""

from collections.abc import Sequence
from itertools import pairwise
from math import inf
from statistics import median

from toolkit.readers.frame import Frame, angle_between
from toolkit.readers.layout.cells import make_lines
from toolkit.readers.layout.columns import split_columns
from toolkit.readers.layout.grid import Grid
from toolkit.readers.layout.rows import Row, close_letter_spacing, group_rows, shows_wrapping
from toolkit.readers.page import Block, Line, Rule, Size, UprightWord, Word
from toolkit.source import Role

HEAD, FOOT = 0.15, 0.81  # Of the page's height: where headers end and footers start.
EDGE_GAP = 1.7  # Ems between the baselines of a header or footer and of the next line.
MOST_SKEW = 13  # Degrees; text that slants more than this from the body is an aside.


def lay_out(words: Sequence[Word], rules: Sequence[Rule], size: Size) -> tuple[Size, list[Block]]:
    """Return the page's size with its text upright, and its blocks in reading order."""
    if not words:
        return size, []
    body, *others = _by_direction(words, size)
    frame = Frame(size, body[0].angle)
    placed = [frame.place(word) for word in body]
    margins = []
    for group in others:
        own = Frame(size, group[0].angle)
        rows = group_rows(own.place(word) for word in group)
        if angle_between(group[0].angle, body[0].angle) <= MOST_SKEW:
            placed += [word for row in rows for word in _levelled(row, own, frame)]
        else:
            margins.append(Block(Role.MARGIN, _lines(_mended(rows), own, Grid((), own))))
    return frame.size, _blocks(_mended(group_rows(placed)), frame, Grid(rules, frame)) + margins


def _by_direction(words: Sequence[Word], size: Size) -> list[list[Word]]:
    """Group the words by their angle, the body's first."""
    groups: dict[float, list[Word]] = {}
    for word in words:
        groups.setdefault(round(word.angle * 10) % 3600, []).append(word)
    return sorted(groups.values(), key=lambda group: -_claim_to_body(group, size))


def _claim_to_body(words: Sequence[Word], size: Size) -> float:
    # On a last page, the verification text in the margin is longer than the body.
    sideways = 45 < words[0].angle % 180 < 135
    in_margin = all(abs(word.origin[0] / size[0] - 0.5) > 0.35 for word in words)
    return 0 if sideways and in_margin else sum(len(word.text) for word in words)


def _levelled(row: Row, own: Frame, frame: Frame) -> list[UprightWord]:
    """Move a digital line on a skewed scan into the scan's frame, keeping it in one row."""
    middle = (row.left + row.right) / 2
    x, y = frame.upright(own.displayed((middle, row.baseline)))
    return [
        word._replace(left=word.left + x - middle, right=word.right + x - middle, baseline=y)
        for word in row.words
    ]


def _mended(rows: Sequence[Row]) -> list[Row]:
    return [Row(close_letter_spacing(row)) for row in rows]


def _blocks(rows: list[Row], frame: Frame, grid: Grid) -> list[Block]:
    height = frame.size[1]
    gaps = [
        index
        for index in range(1, len(rows))
        if rows[index].baseline - rows[index - 1].baseline
        > EDGE_GAP * min(rows[index].size, rows[index - 1].size)
    ]
    top = [0, *(gap for gap in [*gaps, len(rows)] if rows[gap - 1].baseline < HEAD * height)]
    bottom = [*(gap for gap in [0, *gaps] if rows[gap].baseline > FOOT * height), len(rows)]
    if not any(region.is_column for region in split_columns(rows, grid)):
        # Lines are made before the cuts, for a table may reach into the head or the foot.
        lines = make_lines(rows, _edges(rows[top[-1] : bottom[0]] or rows, frame), grid)
        return _cut(lines, rows, top, bottom)
    # Double spacing or a paragraph gap must not cut the ends off the columns.
    top, bottom = _outside_columns(rows, top, bottom)
    edges = _edges(rows, frame)

    def blocks(role: Role, cuts: Sequence[int]) -> list[Block]:
        return [Block(role, make_lines(rows[a:b], edges, grid)) for a, b in pairwise(cuts)]

    body = Block(Role.BODY, _lines(rows[top[-1] : bottom[0]], frame, grid))
    return [*blocks(Role.HEADER, top), body, *blocks(Role.FOOTER, bottom)]


def _cut(lines: list[Line], rows: Sequence[Row], top: list[int], bottom: list[int]) -> list[Block]:
    """Part the lines at those cuts between `rows` that no row of a table reaches across."""
    baselines = [rows[0].baseline - 1, *(row.baseline for row in rows), inf]

    def among_lines(cuts: Sequence[int], fallback: int) -> list[int]:
        places = {fallback}
        for cut in cuts:
            y = (baselines[cut] + baselines[cut + 1]) / 2
            place = sum(line.baseline < y for line in lines)
            if all(line.depth < y for line in lines[:place]):
                places.add(place)
        return sorted(places)

    top, bottom = among_lines(top, 0), among_lines(bottom, len(lines))
    return [
        *(Block(Role.HEADER, lines[start:end]) for start, end in pairwise(top)),
        Block(Role.BODY, lines[top[-1] : bottom[0]]),
        *(Block(Role.FOOTER, lines[start:end]) for start, end in pairwise(bottom)),
    ]


def _outside_columns(
    rows: Sequence[Row], top: list[int], bottom: list[int]
) -> tuple[list[int], list[int]]:
    def is_wide(cut: int) -> bool:
        if cut in (0, len(rows)):
            return True
        return rows[cut].baseline - rows[cut - 1].baseline > max(3 * pitch, 2 * rows[cut].size)

    def is_sparse(part: Sequence[Row]) -> bool:
        return len(part) <= 2 and all(len(row.words) <= 8 for row in part)

    pitch = median(rows[index].baseline - rows[index - 1].baseline for index in range(1, len(rows)))
    while not (is_wide(top[-1]) or is_sparse(rows[top[-2] : top[-1]])):
        top = top[:-1]
    while not (is_wide(bottom[0]) or is_sparse(rows[bottom[0] : bottom[1]])):
        bottom = bottom[1:]
    return top, bottom


def _lines(rows: list[Row], frame: Frame, grid: Grid) -> list[Line]:
    regions = split_columns(rows, grid)
    every_row = [row for region in regions for row in region.rows]
    if not every_row:
        return []
    full_width = _edges(every_row, frame)
    return [
        line
        for rows, is_column in regions
        for line in make_lines(rows, _extent(rows) if is_column else full_width, grid)
    ]


def _extent(rows: Sequence[Row]) -> tuple[float, float]:
    """Return the edges of the text, overlooking a line or two that stick out."""
    strays = min(len(rows) // 8, 2)
    return sorted(row.left for row in rows)[strays], sorted(row.right for row in rows)[~strays]


def _edges(rows: Sequence[Row], frame: Frame) -> tuple[float, float]:
    """Return the text's edges. Where no line wraps, the right margin is taken to be as the left."""
    left, right = _extent(rows)
    if shows_wrapping(rows, left, right):
        return left, right
    return left, max(right, frame.size[0] - max(left, 0.1 * frame.size[0]))
