"""Cuts a table into rows and cells, keeping every character. A stray quotation mark is a letter."""

import re
from collections import deque
from collections.abc import Iterator
from io import StringIO
from itertools import islice
from pathlib import Path

from toolkit import limits
from toolkit.errors import LineError
from toolkit.readers.bitext.cells import QUOTED
from toolkit.readers.text import stream_verbatim
from toolkit.text.regex import regex

TOO_LONG = f"a segment of over {limits.SEGMENT_CHARACTERS:,} characters; split or remove it"
MARK = "\ufeff"
_MOST_EMPTY_ROWS = 10_000  # That are looked past for a header.


def is_empty(row: str) -> bool:
    return not row.strip(f'{MARK}\r\n\t,;|" ')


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
        """So many that hold something, and the empty rows among them."""
        lines: list[str] = []
        while count and len(lines) < _MOST_EMPTY_ROWS and (line := self.ahead(len(lines))):
            lines.append(line)
            count -= not is_empty(line)
        return lines

    def ahead(self, index: int) -> str | None:
        while len(self._ahead) <= index:
            if not self._read_on():
                return None
        return self._ahead[index]

    def _read_on(self) -> bool:
        for chunk in self._chunks:
            lines = StringIO(self._unfinished + chunk, newline="").readlines()
            if lines and len(lines[0]) > limits.SEGMENT_CHARACTERS:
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
        separator = re.escape(separator)
        quoted, bare = QUOTED, rf"[^{separator}\r\n]*+"
        self._cell = regex(rf"{separator}({quoted}(?={separator}|\Z)|{bare})")
        whole = rf'(?:{quoted}|(?! *"){bare})'
        self._well_formed = regex(rf"(?:{whole}{separator})*+{whole}")
        self._left_open = regex(rf'(?:{whole}{separator})*+ *"(?:[^"]++|"")*+')
        # A comma in prose has a space after it, or stands in a number.
        not_in_prose = r'(?!\s|"?\Z)(?!(?<=\d,)\d{3}\b)' if self.separator in ",;" else ""
        self._parting = regex(separator + not_in_prose)

    def cells(self, row: str) -> list[str]:
        """As they are written, of a row without its line end."""
        if '"' not in row:
            return row.split(self.separator)
        cells: list[str] = self._cell.findall(self.separator + row)
        is_one_line = "\n" not in row and "\r" not in row
        if len(cells) < self._width and is_one_line and self._parts_like_a_row(row):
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
        while len(taken) < limits.CELL_LINES and (more := lines.ahead(len(taken) - 1)):
            taken.append(more)
            size += len(more)
            if size > limits.SEGMENT_CHARACTERS:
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
