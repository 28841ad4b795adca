"""The pieces of a table, and of plain text with a sentence a line."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from toolkit import limits
from toolkit.errors import LineError, ToolkitError
from toolkit.readers.bitext.cells import BareCell, Cell
from toolkit.readers.bitext.header import SAMPLE_LINES, Column, find_header
from toolkit.readers.bitext.kinds import NO_HEADER
from toolkit.readers.bitext.piece import Piece, found_in
from toolkit.readers.bitext.reading import alone
from toolkit.readers.bitext.roles import HASHED, may_name_someone, role_of_text
from toolkit.readers.bitext.rows import MARK, Cutter, Lines
from toolkit.readers.bitext.syntax import LINE, Syntax
from toolkit.readers.bitext.tally import HASH, Tally
from toolkit.segment import FIELD, KEY, NOTE, SIDE, SOURCE, TARGET
from toolkit.text.regex import regex

_UNREAD, _FOREIGN = "unread", "foreign"  # Roles of cells that are kept as they are, or emptied.
_EXCEL_SEPARATOR = regex(r'(?i)"?sep=.?"?[,;|\t]*\s*')
_COMMON_HEADING = regex(
    r'(?i)[\s"]*(?:id|no|key|notes?|comments?|date|author|translator|lang|row|tag|corpus|campo|maes)'
    r'[\s"]*'
)


class _Rows:
    """Makes a piece of each row, by its columns."""

    def __init__(
        self, separator: str, syntax: Syntax, columns: Sequence[Column], tally: Tally
    ) -> None:
        self._separator, self._syntax, self._tally = separator, syntax, tally
        self._columns = columns
        self._headed = max(count for count, it in enumerate(columns, 1) if it.is_headed)

    def piece(
        self, cells: list[str], end: str, line: int, columns: Sequence[Column], is_unit: bool = True
    ) -> Piece:
        if len(cells) > (most := limits.TABLE_COLUMNS):
            raise LineError(line, f"a row of over {most:,} cells; check its separators")
        parts = [self._separator] * (2 * len(cells))
        parts[::2], parts[-1] = cells, end
        piece = Piece(parts, line, is_unit)
        for index, (cell, (role, lang, _)) in enumerate(zip(cells, columns, strict=False)):
            if not cell or role == _UNREAD:
                continue
            reading = alone(2 * index, cell, self._syntax)
            if role != _FOREIGN and role != HASHED:
                piece.found += found_in(reading, role_of_text(role, cell), lang, self._tally)
            elif reading.text.strip():
                if role == HASHED:
                    self._tally.removed[HASH] += 1
                else:
                    self._tally.variants[lang] += 1
                piece.found.append((reading, None))
        return piece

    def checked(self, cells: list[str], end: str, line: int) -> Piece:
        """Spreadsheets add and leave out empty cells past the last heading, which is no fault."""
        columns, width = self._columns, len(self._columns)
        if len(cells) != width:
            missing = len(cells) < self._headed
            texts = [self._syntax.read(cell).strip() for cell in cells]
            if (missing and any(texts)) or any(texts[width:]):
                self._tally.bad_row(line, len(cells), width)
                columns = [Column(NOTE)] * len(cells)
        return self.piece(cells, end, line, columns)


def table_pieces(lines: Lines, languages: Collection[str], tally: Tally) -> Iterator[Piece]:
    header = find_header(sample := lines.peek(SAMPLE_LINES), surely_a_table=True)
    if header is None:
        raise ToolkitError(NO_HEADER)
    ours = {*languages, SOURCE, TARGET, ""}
    columns = [one if one.lang in ours else one._replace(role=_FOREIGN) for one in header.columns]
    cutter = Cutter(header.separator, len(columns), quotes_all='"' in sample[header.row])
    rows = _Rows(header.separator, Cell(header.separator), columns, tally)
    headings = None
    for line in lines:
        number = lines.number
        if line[0] == MARK:  # Files that were joined have one each, and a header each.
            yield Piece([MARK], number)
            line = line[1:]
        if number == header.row + 1:
            line += "".join(islice(lines, header.height - 1))
        elif headings and '"' in line:
            line = cutter.whole_row(line, lines)
        row = line.rstrip("\r\n")
        cells, end = cutter.cells(row), line[len(row) :]
        if number == header.row + 1 or cells == headings:
            headings = cells
            yield rows.piece(cells, end, number, _of_headings(cells, columns), is_unit=False)
        elif headings:
            yield rows.checked(cells, end, number)
        else:
            title = Column(_UNREAD if _EXCEL_SEPARATOR.fullmatch(row) else FIELD)
            yield rows.piece(cells, end, number, [title] * len(cells))


def _of_headings(cells: list[str], columns: Sequence[Column]) -> list[Column]:
    """A heading may name someone too."""
    return [Column(_heading_role(*it)) for it in zip(cells, columns, strict=False)]


def _heading_role(cell: str, column: Column) -> str:
    if column.lang:  # "English (Huw Evans)".
        return KEY if may_name_someone(cell.partition("(")[2]) else _UNREAD
    if _COMMON_HEADING.fullmatch(cell):
        return _UNREAD
    # Alone, "lang" and "BLEU" would be taken for surnames.
    is_term = len(cell.split()) == 1 and (not cell.istitle() or column.role != FIELD)
    return KEY if is_term else FIELD


def line_pieces(lines: Lines, tally: Tally) -> Iterator[Piece]:
    sample = [line for line in lines.peek(SAMPLE_LINES) if line.strip().strip(MARK)]
    paired = all(line.count("\t") == 1 for line in sample) and any(
        all(map(str.strip, line.split("\t"))) for line in sample
    )
    columns = [Column(SIDE, SOURCE), Column(SIDE, TARGET)] if paired else [Column(SIDE)]
    rows = _Rows("\t", BareCell() if paired else LINE, columns, tally)
    for line in lines:
        if line[0] == MARK:
            yield Piece([MARK], lines.number)
            line = line[1:]
        row = line.rstrip("\r\n")
        cells = row.split("\t") if paired else [row]
        yield rows.checked(cells, line[len(row) :], lines.number)
