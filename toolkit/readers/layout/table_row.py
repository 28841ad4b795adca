"""One row of a table, gathered from the lines of print that it takes up."""

from collections.abc import Iterable

from toolkit.readers.page import Cell, Line


def width(cell: Cell) -> float:
    return cell[-1].right - cell[0].left


class TableRow:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.columns: dict[int, list[Cell]] = {}  # What each holds, from top to bottom.

    def add(self, line: Line, cells: Iterable[tuple[int, Cell]]) -> None:
        """Take these cells of `line`, each with its column."""
        own = []
        for column, cell in cells:
            self.columns.setdefault(column, []).append(cell)
            own.append(cell)
        self.lines.append(line._replace(cells=own, left=own[0][0].left, right=own[-1][-1].right))

    def as_line(self, columns: range) -> Line:
        """Return the row with each cell read to its end."""
        return self.lines[0]._replace(
            cells=[
                [word for part in self.columns[column] for word in part]
                for column in sorted(self.columns)
            ],
            left=min(line.left for line in self.lines),
            right=max(line.right for line in self.lines),
            empty=tuple(at for at, column in enumerate(columns) if column not in self.columns),
        )
