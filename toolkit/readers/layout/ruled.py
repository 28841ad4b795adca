"""Tables with rules between their columns."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from toolkit.readers.layout.columns import WIDEST_SPACE
from toolkit.readers.layout.grid import SLACK, Grid
from toolkit.readers.layout.rows import Row, shows_wrapping
from toolkit.readers.layout.table_row import TableRow, width
from toolkit.readers.page import Cell, Line

DEEPEST_CELL = 12  # Lines. More running text than this beside a rule is the page's own.


class Stretch(NamedTuple):
    """Lines that stand between the same vertical rules, or between none."""

    lines: list[Line]
    walls: list[float]

    @property
    def columns(self) -> range:
        """The boxes from the first that holds text to the last. Beyond them is the page."""
        used = {_box_of(cell, self.walls) for line in self.lines for cell in line.cells}
        return range(min(used), max(used) + 1)


def stretches(lines: Sequence[Line], grid: Grid) -> list[Stretch]:
    alike: list[Stretch] = []
    for line in lines:
        walls = grid.walls(line.middle)
        if alike and _includes(walls, alike[-1].walls) and _includes(alike[-1].walls, walls):
            alike[-1].lines.append(line)
        else:
            alike.append(Stretch([line], walls))
    joined: list[Stretch] = []
    for stretch in alike:
        while joined and (walls := _common_walls(joined[-1], stretch)):
            stretch = Stretch(joined.pop().lines + stretch.lines, walls)
        joined.append(stretch)
    return joined


def _includes(walls: Sequence[float], others: Sequence[float]) -> bool:
    return all(any(abs(wall - other) < SLACK for wall in walls) for other in others)


def _common_walls(above: Stretch, below: Stretch) -> list[float]:
    """Rows with merged cells take the columns of the table around them."""
    fewer, more = sorted((above, below), key=lambda stretch: len(stretch.walls))
    same = len(fewer.walls) == len(more.walls)
    belongs = len(fewer.walls) > 2 and (same or len(fewer.lines) <= len(more.lines))
    return more.walls if belongs and _includes(more.walls, fewer.walls) else []


def ruled_rows(table: Stretch, grid: Grid) -> Iterator[Line]:
    """Yield the rows. A cell that is merged down several rows goes in the first."""
    walls, columns = table.walls, table.columns
    floors = grid.floors(table.lines[0].middle, table.lines[-1].middle, walls)
    rows: defaultdict[int, TableRow] = defaultdict(TableRow)
    for line in table.lines:
        placed: defaultdict[int, list[tuple[int, Cell]]] = defaultdict(list)
        for box, cell in _boxed(line, walls):
            y = cell[0].baseline - 0.3 * cell[0].size
            above = (at for at, floor in enumerate(floors, 1) if floor.y < y and box in floor.boxes)
            placed[max(above, default=0)].append((box, cell))
        for index, cells in placed.items():
            rows[index].add(line, cells)
    for _, row in sorted(rows.items()):
        if any(map(_is_prose, row.columns.values())):
            yield from _box_by_box(row, walls)
        elif _is_one_row(row, walls):
            yield row.as_line(columns)
        else:
            yield from (_with_empty_cells(line, walls, columns) for line in row.lines)


def _box_of(cell: Cell, walls: Sequence[float]) -> int:
    return bisect(walls, (cell[0].left + cell[0].right) / 2)


def _boxed(line: Line, walls: Sequence[float]) -> list[tuple[int, Cell]]:
    """Return each cell with its box. Justified text in a box is one cell, whatever its gaps."""
    cells: list[tuple[int, Cell]] = []
    for cell in line.cells:
        box = _box_of(cell, walls)
        beside = cells[-1][1] if cells and cells[-1][0] == box else None
        if (
            beside
            and cell[0].left - beside[-1].right < WIDEST_SPACE * line.size
            and (beside[-1].text.islower() or cell[0].text.islower())
        ):
            cells[-1] = box, beside + cell
        else:
            cells.append((box, cell))
    return cells


def _is_prose(parts: Sequence[Cell]) -> bool:
    if len(parts) <= DEEPEST_CELL:
        return False
    rows = [Row(part) for part in parts]
    return shows_wrapping(rows, min(row.left for row in rows), max(row.right for row in rows))


def _box_by_box(row: TableRow, walls: Sequence[float]) -> Iterator[Line]:
    for box, parts in sorted(row.columns.items()):
        edges = row.lines[0].column
        if _is_prose(parts):
            edges = min(part[0].left for part in parts), max(part[-1].right for part in parts)
        for line in row.lines:
            if cells := [cell for cell in line.cells if _box_of(cell, walls) == box]:
                own = Row(word for cell in cells for word in cell)
                yield Line(cells, own.left, own.right, own.baseline, own.size, edges)


def _is_one_row(row: TableRow, walls: Sequence[float]) -> bool:
    depths = [len(parts) for parts in row.columns.values()]
    if len(row.lines) == 1 or max(depths) > len(row.lines) + 1:
        return False
    # Where every column is deep and few wrap, the table has no rules between its rows.
    wrapped = sum(_wraps(parts, walls, box) for box, parts in row.columns.items())
    if len(depths) == 1 or min(depths) == 1:
        return sum(depth > 3 for depth in depths) <= max(1, 2 * wrapped)
    return wrapped >= len(depths) / (1 if min(depths) > 3 else 2)


def _wraps(parts: Sequence[Cell], walls: Sequence[float], box: int) -> bool:
    if len(parts) < 2 or not 0 < box < len(walls):
        return False
    first, following = parts[0], parts[1][:1]
    if len(first) < 2:
        return first[0].text.endswith("-")
    return width(first) + width(following) + 1.5 * first[0].size > walls[box] - walls[box - 1]


def _with_empty_cells(line: Line, walls: Sequence[float], columns: range) -> Line:
    boxes = groupby(line.cells, key=lambda cell: _box_of(cell, walls))
    counts = {box: len(list(cells)) for box, cells in boxes}
    slots = [box in counts for box in columns for _ in range(counts.get(box, 1))]
    return line._replace(empty=tuple(at for at, filled in enumerate(slots) if not filled))
