"""Cuts a table into rows and cells, keeping every character. A stray quotation mark is a letter."""

from collections import deque
from collections.abc import Iterator
from io import StringIO
from itertools import islice
from pathlib import Path

from toolkit.errors import LineError
from toolkit.readers.bitext.cells import QUOTED
from toolkit.readers.text import stream_verbatim
from toolkit.text.regex import regex

MAX_SEGMENT = 2_000_000  # Characters, with all markup.
TOO_LONG = f"a segment of over {MAX_SEGMENT:,} characters; split or remove it"
MARK = "\ufeff"
_MAX_CELL_LINES = 1_000


class Lines:
    """A file's lines with their ends, and a look at those to come."""

    def __init__(self, path: Path, codec: str) -> None:
        self.number = 0  # Of the last one taken.
        self._chunks = stream_verbatim(path, codec)
        self._ahead: deque[str] = deque()
        self._unfinished = ""

    def __iter__(self) -> Iterator[str]:
        while self._ahead or self._read_on():
            self.number += 1
            yield self._ahead.popleft()

    def peek(self, count: int) -> list[str]:
        while len(self._ahead) < count and self._read_on():
            pass
        return list(islice(self._ahead, count))

    def ahead(self, index: int) -> str | None:
        while len(self._ahead) <= index:
            if not self._read_on():
                return None
        return self._ahead[index]

    def _read_on(self) -> bool:
        for chunk in self._chunks:
            lines = StringIO(self._unfinished + chunk, newline="").readlines()
            if lines and len(lines[0]) > MAX_SEGMENT:
                raise LineError(self.number + len(self._ahead) + 1, TOO_LONG)
            self._unfinished = lines.pop() if lines and lines[-1][-1] not in "\r\n" else ""
            if lines:
                self._ahead += lines
                return True
        if not self._unfinished:
            return False
        self._ahead.append(self._unfinished)
        self._unfinished = ""
        return True


class Cutter:
    """Quotation marks count where they are well formed and give the row its cells."""

    def __init__(self, separator: str, width: int = 0, quotes_all: bool = False) -> None:
        self.separator, self._width, self._quotes_all = separator, width, quotes_all
        quoted, bare = QUOTED, rf"[^{separator}\r\n]*+"
        self._cell = regex(rf"{separator}({quoted}(?={separator}|\Z)|{bare})")
        whole = rf'(?:{quoted}|(?! *"){bare})'
        self._well_formed = regex(rf"(?:{whole}{separator})*+{whole}")
        self._left_open = regex(rf'(?:{whole}{separator})*+ *"(?:[^"]++|"")*+')
        # A comma in prose has a space after it, or stands in a number.
        parting = "\t" if separator == "\t" else rf"{separator}(?!\s|\"?\Z)(?!(?<=\d,)\d{{3}}\b)"
        self._parting = regex(parting)

    def cells(self, row: str) -> list[str]:
        """As they are written, of a row without its line end."""
        if '"' not in row:
            return row.split(self.separator)
        cells: list[str] = self._cell.findall(self.separator + row)
        if len(cells) < self._width and self._parts_like_a_row(row):
            return row.split(self.separator)
        return cells

    def _parts_like_a_row(self, line: str) -> bool:
        """With its quotation marks taken as letters."""
        return line.count(self.separator) == len(self._parting.findall(line)) == self._width - 1

    def whole_row(self, line: str, lines: Lines) -> str:
        """`line`, and the next ones if a quoted cell truly runs on into them."""
        if not self._left_open.fullmatch(line):
            return line
        taken, size = [line], len(line)
        while len(taken) < _MAX_CELL_LINES and (more := lines.ahead(len(taken) - 1)):
            taken.append(more)
            size += len(more)
            if size > MAX_SEGMENT:
                break
            if '"' in more and not self._left_open.fullmatch(row := "".join(taken)):
                if not self._is_one_row(row.rstrip("\r\n"), taken):
                    break
                return line + "".join(islice(lines, len(taken) - 1))
        return line

    def _is_one_row(self, row: str, lines: list[str]) -> bool:
        if not self._well_formed.fullmatch(row) or len(cells := self.cells(row)) != self._width:
            return False
        first, *others = (line.rstrip("\r\n") for line in lines)
        like_rows = sum(map(self._parts_like_a_row, others))
        # Two stray marks look like one quoted cell, but its lines are rows by themselves.
        if not like_rows or len(self.cells(first)) != self._width:
            return True
        doubled = any('""' in cell.strip()[1:-1] for cell in cells)
        return like_rows == 1 and (self._quotes_all or doubled)
