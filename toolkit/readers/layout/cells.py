"""Part rows into cells, and gather the rows of print that make one row of a table."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

from toolkit.readers.layout.columns import WIDEST_SPACE
from toolkit.readers.layout.grid import Grid
from toolkit.readers.layout.rows import LIST_MARKER, Row, shows_wrapping
from toolkit.readers.page import Cell, Line, UprightWord

NARROWEST_CELL_GAP = 0.7  # Ems.


def make_lines(rows: Sequence[Row], edges: tuple[float, float], grid: Grid) -> list[Line]:
    spaces = [gap / row.size for row in rows for gap in row.gaps if gap < row.size]
    # A typewriter's ordinary space is as wide as the gap between other tables' cells.
    narrowest = max(NARROWEST_CELL_GAP, 1.7 * median(spaces or [0]))
    lines = []
    for index, (row, right) in enumerate(zip(rows, _right_edges(rows, edges[1]), strict=True)):
        column = edges[0], right
        neighbours = [*rows[max(index - 2, 0) : index], *rows[index + 1 : index + 3]]
        justified = _is_justified(row, neighbours, column)
        gaps = _cell_gaps(row, neighbours, narrowest * row.size, column, justified)
        walls = grid.walls(row.middle)
        boxes = [_box_of(word, walls) for word in row.words] if walls else []
        cuts = sorted({*gaps, *(at for at in range(1, len(boxes)) if boxes[at] != boxes[at - 1])})
        cells = [row.words[start:end] for start, end in pairwise([0, *cuts, len(row.words)])]
        lines.append(Line(cells, row.left, row.right, row.baseline, row.size, column))
    return _join_unruled_rows(list(_join_ruled_rows(lines, grid)), grid)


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
    for index, gap in enumerate(row.gaps, 1):
        before, after = row.words[index - 1 : index + 1]
        if gap < narrowest or (index == 1 and _marks_item(before, gap)):
            continue
        shared = sum(_shares_gap(other, before, after, narrowest) for other in neighbours)
        if justified:
            parts = shared >= 2 and gap > 1.5 * row.size
        else:
            wide = gap > WIDEST_SPACE * row.size or _stands_out(row, gap, before, column)
            parts = wide or (shared > 0 and (gap > 1.5 * min(row.gaps) or not _fills(row, column)))
        if parts:
            yield index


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


def _join_ruled_rows(lines: Sequence[Line], grid: Grid) -> Iterator[Line]:
    band: list[Line] = []
    for line in lines:
        if band and (_ruled_off(band[-1], line, grid) or not _same_walls(band[-1], line, grid)):
            yield from _ruled_row(band, grid)
            band = []
        band.append(line)
    if band:
        yield from _ruled_row(band, grid)


def _middle(line: Line) -> float:
    return line.baseline - 0.3 * line.size


def _ruled_off(above: Line, below: Line, grid: Grid) -> bool:
    left, right = min(above.left, below.left), max(above.right, below.right)
    return grid.has_floor(_middle(above), _middle(below), left, right)


def _same_walls(above: Line, below: Line, grid: Grid) -> bool:
    return len(grid.walls(_middle(above))) == len(grid.walls(_middle(below)))


def _ruled_row(band: list[Line], grid: Grid) -> list[Line]:
    """Make one row of the lines between two rules, each cell read to its end."""
    if len(band) == 1:
        return band
    walls = grid.walls(_middle(band[0]))
    boxes: dict[int, list[Cell]] = {}
    for line in band:
        for cell in line.cells:
            boxes.setdefault(_box_of(cell[0], walls), []).append(cell)
    depths = [len(cells) for cells in boxes.values()]
    if len(boxes) < 2 or max(depths) > len(band) + 1:
        return band
    # Where every column is deep and few wrap, the table has no rules between its rows.
    wrapped = sum(_wraps(cells, walls, box) for box, cells in boxes.items())
    if min(depths) > 3 or (min(depths) > 1 and wrapped < len(boxes) / 2):
        return band
    cells = [[word for cell in boxes[box] for word in cell] for box in sorted(boxes)]
    return [_spanning(band, cells)]


def _wraps(cells: Sequence[Cell], walls: Sequence[float], box: int) -> bool:
    if len(cells) < 2 or len(cells[0]) < 2 or not 0 < box < len(walls):
        return False
    first, following = cells[0], cells[1][0]
    needed = first[-1].right - first[0].left + following.right - following.left
    return needed + 1.5 * following.size > walls[box] - walls[box - 1]


def _spanning(lines: Sequence[Line], cells: list[Cell]) -> Line:
    left, right = min(line.left for line in lines), max(line.right for line in lines)
    return lines[0]._replace(cells=cells, left=left, right=right)


def _join_unruled_rows(lines: Sequence[Line], grid: Grid) -> list[Line]:
    """Give a wrapped cell its later lines back, so that a name in it stays whole."""
    joined: list[Line] = []
    for index, line in enumerate(lines):
        owners = _wrapped_cells(joined[-1], line) if joined else []
        if owners and not _ruled_off(lines[index - 1], line, grid):
            rest = dict(zip(owners, line.cells, strict=True))
            cells = [cell + rest.get(place, []) for place, cell in enumerate(joined[-1].cells)]
            joined[-1] = _spanning((joined[-1], line), cells)
        else:
            joined.append(line)
    return joined


def _wrapped_cells(row: Line, line: Line) -> list[int]:
    """Return the cell of `row` that each cell of `line` continues, or nothing if one does not."""
    if len(line.cells) >= len(row.cells):
        return []
    starts = [cell[0].left for cell in row.cells]
    limits = [*starts[1:], row.column[1]]
    owners = []
    for cell in line.cells:
        owner = bisect(starts, cell[0].left + row.size / 2) - 1
        last = row.cells[owner][-1]
        if (
            abs(starts[owner] - cell[0].left) > row.size / 2
            or line.baseline - last.baseline > 1.5 * row.size
            or cell[-1].right > limits[owner] + 1
            or last.right + (cell[0].right - cell[0].left) + 1.8 * row.size < limits[owner]
            or last.text.endswith(":")
            or cell[-1].text.endswith(":")
            or owner in owners
        ):
            return []
        owners.append(owner)
    return owners
