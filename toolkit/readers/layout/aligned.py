"""Tables whose columns only white space parts."""

from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from math import inf

from toolkit.readers.layout.columns import WIDEST_SPACE
from toolkit.readers.layout.grid import Grid
from toolkit.readers.layout.table_row import TableRow
from toolkit.readers.layout.wrapped_cells import STAGGER, Span, gather_rows
from toolkit.readers.page import Cell, Line

WIDEST_ROW_GAP = 3.2  # Ems between baselines.
NARROWEST_GUTTER = 0.55  # Ems.


def aligned_rows(lines: Sequence[Line], grid: Grid) -> Iterator[Line]:
    """Yield the lines, with those of each table made into its rows."""
    done = 0
    for index, line in enumerate(lines):
        if index >= done and len(line.cells) > 1:
            start, end = _extent(lines, index, done)
            yield from lines[done:start]
            yield from _table(lines[start:end], grid)
            done = end
    yield from lines[done:]


def _extent(lines: Sequence[Line], seed: int, earliest: int) -> tuple[int, int]:
    """Grow a table from one row for as long as no line runs across a gap between its cells."""
    spans = _merged(_spans(lines[seed]))
    gaps = _gaps(lines[seed])

    def take(line: Line) -> bool:
        nonlocal spans, gaps
        wider, more = _merged([*spans, *_spans(line)]), gaps + _gaps(line)
        gutters = [Span(first.right, second.left) for first, second in pairwise(wider)]
        if not all(any(gap.holds(gutter) for gutter in gutters) for gap in more):
            return False
        spans, gaps = wider, more
        return True

    end = seed + 1
    while end < len(lines) and _step(lines[end - 1], lines[end]) < WIDEST_ROW_GAP:
        line = lines[end]
        if (len(line.cells) == 1 and not _has_a_place(lines, seed, end)) or not take(line):
            break
        end += 1
    if _is_gap_in_prose(lines[seed:end]):
        end = seed + 1
    start = seed
    while start > earliest and _step(lines[start - 1], lines[start]) < STAGGER:
        if not take(lines[start - 1]):
            break
        start -= 1
    return start, end


def _is_gap_in_prose(lines: Sequence[Line]) -> bool:
    """One narrow gap above a paragraph's short last line makes no table."""
    first, *rest = lines
    narrow = all(gap.right - gap.left < WIDEST_SPACE * first.size for gap in _gaps(first))
    return narrow and all(line.right < first.cells[-1][0].left for line in rest)


def _step(above: Line, below: Line) -> float:
    return (below.baseline - above.baseline) / max(above.size, below.size)


def _has_a_place(lines: Sequence[Line], seed: int, index: int) -> bool:
    """Say whether a lone cell is in line with one above, or half a line from a neighbour."""
    line = lines[index]
    if any(_step(*pair) < STAGGER for pair in pairwise(lines[index - 1 : index + 2])):
        return True
    offsets = (
        (cell[0].left - line.left, cell[-1].right - line.right)
        for other in lines[seed:index]
        for cell in other.cells
    )
    return any(
        min(abs(left), abs(right), abs(left + right)) < line.size / 2 for left, right in offsets
    )


def _phrases(cell: Cell) -> list[Cell]:
    """Part a cell at each gap that might be a narrow gutter."""
    cuts = [
        index
        for index, (before, after) in enumerate(pairwise(cell), 1)
        if after.left - before.right > max(NARROWEST_GUTTER * after.size, 1.4 * _pitch(cell))
    ]
    return [cell[start:end] for start, end in pairwise([0, *cuts, len(cell)])]


def _pitch(cell: Cell) -> float:
    """Return the width of a letter, which in a typewriter's font is also that of a space."""
    return sum(word.right - word.left for word in cell) / sum(len(word.text) for word in cell)


def _spans(line: Line) -> list[Span]:
    phrases = (phrase for cell in line.cells for phrase in _phrases(cell))
    return [Span(phrase[0].left, phrase[-1].right) for phrase in phrases]


def _gaps(line: Line) -> list[Span]:
    return [Span(first[-1].right, second[0].left) for first, second in pairwise(line.cells)]


def _merged(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for span in sorted(spans):
        if merged and span.left <= merged[-1].right:
            merged[-1] = Span(merged[-1].left, max(merged[-1].right, span.right))
        else:
            merged.append(span)
    return merged


def _columns(lines: Sequence[Line]) -> list[Span]:
    """Return the columns. A heading set left over numbers set right makes one with them."""
    phrases = [(phrase, cell) for line in lines for cell in line.cells for phrase in _phrases(cell)]

    def within(span: Span) -> list[tuple[Cell, Cell]]:
        return [pair for pair in phrases if span.left <= pair[0][0].left <= span.right]

    columns: list[Span] = []
    for span in _merged(span for line in lines for span in _spans(line)):
        own = within(span)
        # One wide space within a cell proves nothing, but two in line do.
        side_by_side = sum(
            1 if cell is other_cell else 2
            for other, other_cell in (within(columns[-1]) if columns else ())
            for phrase, cell in own
            if abs(phrase[0].baseline - other[0].baseline) < STAGGER * phrase[0].size
        )
        if columns and side_by_side < 2:
            columns[-1] = Span(columns[-1].left, span.right)
        else:
            columns.append(span)
    return columns


def _table(lines: Sequence[Line], grid: Grid) -> Iterator[Line]:
    columns = _columns(lines)
    starts = [-inf, *(column.left for column in columns[1:])]
    placed = [
        {
            column: list(words)
            for column, words in groupby(line.words, key=lambda word: bisect(starts, word.left) - 1)
        }
        for line in lines
    ]
    rows = gather_rows(lines, placed, columns, grid)
    lefts = [cell[0].left for line in lines if len(line.cells) > 1 for cell in line.cells]
    end = len(rows)
    while end and _is_afterword(rows[end - 1], lefts):
        end -= 1
    for at_margin, group in groupby(rows[:end], key=lambda row: set(row.columns) == {0}):
        own = list(group)
        if at_margin and sum(len(row.lines) for row in own) > 1:
            yield from _as_printed(own)  # Ordinary text that happens to be narrow.
        else:
            yield from (row.as_line(range(len(columns))) for row in own)
    yield from _as_printed(rows[end:])


def _is_afterword(row: TableRow, lefts: Sequence[float]) -> bool:
    """Say whether a last row is only a heading or a date that stands under the table."""
    first = row.lines[0]
    in_line = any(abs(first.left - left) < first.size / 2 for left in lefts)
    return len(row.columns) == 1 and (0 in row.columns or not in_line)


def _as_printed(rows: Sequence[TableRow]) -> list[Line]:
    return [line for row in rows for line in row.lines]
