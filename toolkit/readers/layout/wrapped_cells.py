"""Give the cells of an unruled table their later lines back, so that a name in one stays whole."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from toolkit.readers.layout.grid import Grid
from toolkit.readers.layout.table_row import TableRow, width
from toolkit.readers.page import Cell, Line

STAGGER = 0.85  # Ems. Lines that are closer stand side by side, as vertically centred cells do.
WIDEST_LEADING = 1.55  # Ems.
_UNFINISHED = re.compile(r"(\w[-\xad]|,| [^\W\dA-Z]{1,3})$")


class Span(NamedTuple):
    left: float
    right: float

    def holds(self, other: "Span") -> bool:
        return self.left <= other.left and other.right <= self.right


def gather_rows(
    lines: Sequence[Line], placed: Sequence[dict[int, Cell]], columns: Sequence[Span], grid: Grid
) -> list[TableRow]:
    """`placed` has each line's cells by their column."""
    steps = [
        below[0].baseline - above[0].baseline
        for column in range(len(columns))
        for above, below in pairwise(cells[column] for cells in placed if column in cells)
    ]
    # Where rows are padded, the lines within a cell are the closest of all.
    leading = 1.15 * min(steps, default=0)
    rows: list[TableRow] = []
    for index, (line, cells) in enumerate(zip(lines, placed, strict=True)):
        if not (
            rows
            and not _ruled_off(lines[index - 1], line, grid)
            and _continues(rows[-1], line, cells, columns, leading)
        ):
            rows.append(TableRow())
        rows[-1].add(line, cells.items())
    return rows


def _ruled_off(above: Line, below: Line, grid: Grid) -> bool:
    left, right = min(above.left, below.left), max(above.right, below.right)
    return grid.has_floor(above.middle, below.middle, left, right)


def _continues(
    row: TableRow, line: Line, cells: dict[int, Cell], columns: Sequence[Span], leading: float
) -> bool:
    pairs = {at: (row.columns[at][-1], cell) for at, cell in cells.items() if at in row.columns}
    reach = min(leading, WIDEST_LEADING * line.size)
    if any(
        below[0].baseline - above[0].baseline > reach or _are_two_values(above, below)
        for above, below in pairs.values()
    ):
        return False
    if line.baseline - row.lines[-1].baseline < STAGGER * line.size:
        return True
    # A row gains columns only after the first line of its deepest cells, if it is centred.
    begun = 0 in row.columns or len(row.columns) > len(cells) / 2
    if not pairs or (begun and len(pairs) < len(cells)):
        return False
    if all(_is_centred_tail(*pair) for pair in pairs.values()):
        return True
    limits = [*(column.left for column in columns[1:]), line.column[1]]
    unfinished = {at for at, pair in pairs.items() if _is_unfinished(*pair)}
    for at, (above, below) in pairs.items():
        left, right = columns[at]
        if at in unfinished:
            continue
        if width(above) + width(below[:1]) + 0.8 * line.size < right - left:
            return False  # The next word would have fitted.
        full = width(above) + width(below) + 1.8 * line.size > limits[at] - left
        left_over = len(above) > len(below) == 1 and (unfinished or (len(cells) == 1 and at > 0))
        if not (full or left_over):
            return False
    return set(cells) != set(row.columns) or bool(unfinished)


def _text(cell: Cell) -> str:
    return " ".join(word.text for word in cell)


def _are_two_values(above: Cell, below: Cell) -> bool:
    """A label, a lone number, or two numbers of one shape: these do not run on."""
    first, second = _text(above), _text(below)
    if first.endswith(":") or second.endswith(":"):
        return True
    if not re.search(r"\d", first) or _UNFINISHED.search(first):
        return False
    shapes = {re.sub(r"[^\W\d]+", "a", re.sub(r"\d", "0", text)) for text in (first, second)}
    return len(above) == 1 or len(shapes) == 1


def _is_unfinished(above: Cell, below: Cell) -> bool:
    starts_small = below[0].text.isalpha() and below[0].text.islower()
    mid_phrase = len(above) > 1 and above[0].text[0].isupper() and starts_small
    return mid_phrase or bool(_UNFINISHED.search(_text(above)))


def _is_centred_tail(above: Cell, below: Cell) -> bool:
    """Say whether `below` is the last surname of a name under a signature."""
    offset = above[0].left + above[-1].right - below[0].left - below[-1].right
    words = above[-1].text, below[0].text
    indented = below[0].left - above[0].left > below[0].size / 2
    names = all(word.isalpha() and word[0].isupper() for word in words)
    return len(above) > len(below) == 1 and names and indented and abs(offset) < below[0].size / 2
