"""Part rows into cells."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median

from toolkit.readers.layout.aligned import aligned_rows
from toolkit.readers.layout.columns import WIDEST_SPACE
from toolkit.readers.layout.grid import Grid
from toolkit.readers.layout.prose import in_paragraphs, reads_as_prose
from toolkit.readers.layout.rows import LIST_MARKER, Row, shows_wrapping
from toolkit.readers.layout.ruled import ruled_rows, stretches
from toolkit.readers.page import Line, UprightWord

NARROWEST_CELL_GAP = 0.7  # Ems.


def make_lines(rows: Sequence[Row], edges: tuple[float, float], grid: Grid) -> list[Line]:
    spaces = [gap / row.size for row in rows for gap in row.gaps if gap < row.size]
    # A typewriter's ordinary space is as wide as the gap between other tables' cells.
    narrowest = max(NARROWEST_CELL_GAP, 1.7 * median(spaces or [0]))
    lines = []
    in_paragraph = list(in_paragraphs(rows, edges))
    for index, (row, right) in enumerate(zip(rows, _right_edges(rows, edges[1]), strict=True)):
        column = edges[0], right
        neighbours = [*rows[max(index - 2, 0) : index], *rows[index + 1 : index + 3]]
        justified = _is_justified(row, neighbours, column)
        gaps = _cell_gaps(row, neighbours, narrowest * row.size, column, justified)
        if in_paragraph[index]:
            widest = 2 * max(WIDEST_SPACE * row.size, median(row.gaps or [0]))
            gaps = (at for at in gaps if row.gaps[at - 1] > widest)
        walls = grid.walls(row.middle)
        boxes = [_box_of(word, walls) for word in row.words] if walls else []
        cuts = sorted({*gaps, *(at for at in range(1, len(boxes)) if boxes[at] != boxes[at - 1])})
        cells = [row.words[start:end] for start, end in pairwise([0, *cuts, len(row.words)])]
        lines.append(Line(cells, row.left, row.right, row.baseline, row.size, column))
    return list(_table_rows(lines, grid))


def _table_rows(lines: Sequence[Line], grid: Grid) -> Iterator[Line]:
    for is_ruled, group in groupby(stretches(lines, grid), lambda one: len(one.columns) > 1):
        if is_ruled:
            yield from (row for table in group for row in ruled_rows(table, grid))
        else:
            yield from aligned_rows([line for one in group for line in one.lines], grid)


def _right_edges(rows: Sequence[Row], right: float) -> Iterator[float]:
    """Yield where each row had to wrap: a quotation or a box of text is narrower than the page."""
    starts = [
        index
        for index, (above, row) in enumerate(pairwise(rows), 1)
        if abs(row.left - above.left) > row.size / 3
        or row.baseline - above.baseline > 1.7 * row.size
    ]
    for start, end in pairwise([0, *starts, len(rows)] if rows else []):
        block = rows[start:end]
        longest = max(row.right for row in block)
        narrow = len(block) >= 3 and shows_wrapping(block, block[0].left, longest)
        yield from [min(longest, right) if narrow else right] * len(block)


def _cell_gaps(
    row: Row,
    neighbours: Sequence[Row],
    narrowest: float,
    column: tuple[float, float],
    justified: bool,
) -> Iterator[int]:
    """Yield the index of each word that white space alone sets in a new cell."""
    prose = reads_as_prose([row])
    for index, gap in enumerate(row.gaps, 1):
        before, after = row.words[index - 1 : index + 1]
        if gap < narrowest or (index == 1 and _marks_item(before, gap)):
            continue
        shared = sum(_shares_gap(other, before, after, narrowest) for other in neighbours)
        if prose and gap < 1.9 * median(row.gaps):
            in_line = sum(_has_cell_at(other, after, narrowest) for other in neighbours)
            parts = in_line >= 2 and gap > 1.2 * row.size
        elif justified:
            parts = shared >= 2 and gap > 1.5 * row.size
        else:
            wide = gap > WIDEST_SPACE * row.size or _stands_out(row, gap, before, column)
            parts = wide or (shared > 0 and (gap > 1.5 * min(row.gaps) or not _fills(row, column)))
        if parts:
            yield index


def _has_cell_at(other: Row, word: UprightWord, narrowest: float) -> bool:
    """Say whether a nearby row has a word in line with this one, after a wide gap."""
    return any(
        gap >= narrowest
        and min(abs(own.left - word.left), abs(own.right - word.right)) < 0.2 * word.size
        for gap, own in zip(other.gaps, other.words[1:], strict=True)
    )


def _box_of(word: UprightWord, walls: Sequence[float]) -> int:
    return bisect(walls, (word.left + word.right) / 2)


def _marks_item(word: UprightWord, gap: float) -> bool:
    return gap < 4 * word.size and LIST_MARKER.fullmatch(word.text) is not None


def _fills(row: Row, column: tuple[float, float]) -> bool:
    return row.left - column[0] < 4 * row.size and column[1] - row.right < 0.5 * row.size


def _is_justified(row: Row, neighbours: Sequence[Row], column: tuple[float, float]) -> bool:
    if not row.gaps or not _fills(row, column):
        return False
    if len(row.gaps) > 1:
        return max(row.gaps) - min(row.gaps) < 0.3 * row.size
    # Two words at the two edges could as well be two cells.
    close = (other for other in neighbours if abs(other.baseline - row.baseline) < 1.6 * row.size)
    return any(len(other.gaps) > 1 and _is_justified(other, (), column) for other in close)


def _stands_out(row: Row, gap: float, before: UprightWord, column: tuple[float, float]) -> bool:
    ends_sentence = before.text[-1] in ".:;?!" and _fills(row, column)  # TeX stretches these.
    return gap > max(1.2 * row.size, 3 * min(row.gaps)) and not ends_sentence


def _shares_gap(other: Row, before: UprightWord, after: UprightWord, narrowest: float) -> bool:
    """Say whether a nearby row has a wide gap in the same place, as rows of a table have."""
    return any(
        min(after.left, second.left) - max(before.right, first.right) >= narrowest
        for first, second in pairwise(other.words)
    )
