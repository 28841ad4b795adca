"""Reads paragraphs, tables and the shapes that are anchored in them."""

import re
from collections.abc import Iterator

from toolkit.readers.docx.markup import Element, Spot, is_on, tag, tags, value_of
from toolkit.readers.docx.passages import Passage, Piece, piece_at
from toolkit.readers.docx.readings import (
    CHOICE,
    DELETED,
    FALLBACK,
    HIDDEN,
    INSERTED,
    PARTING,
    Marked,
    readings,
)
from toolkit.readers.layout.breaks import NEW_LINE, NEW_PARAGRAPH
from toolkit.source import Role

_TEXTS = frozenset(tags("w:t w:delText m:t a:t"))
_MARKS = {
    **dict.fromkeys(tags("w:ins w:moveTo w:cellIns"), INSERTED),
    **dict.fromkeys(tags("w:del w:moveFrom w:cellDel"), DELETED),
    tag("mc:Choice"): CHOICE,
    tag("mc:Fallback"): FALLBACK,
}
_SIGNS = {
    **dict.fromkeys(tags("w:tab w:ptab"), "\t"),
    **dict.fromkeys(tags("w:br w:cr a:br"), NEW_LINE),
    tag("w:noBreakHyphen"): "-",
    tag("w:softHyphen"): "",
}
_PARAGRAPHS = frozenset(tags("w:p a:p"))
_APART = frozenset(
    tags("w:drawing w:pict w:rt w:footnote w:endnote w:comment")
    + tags("a:txBody dsp:txBody cdr:txBody c:rich dgm:t")
)
_SKIPPED = frozenset(tags("w:pPr w:rPr a:pPr w:tblPr w:trPr w:tcPr w:sdtPr w:sectPr w:fldChar"))
_NOTE_MARKS = frozenset(tags("w:footnoteReference w:endnoteReference w:sym"))
_OF_FORMULAS = frozenset(tags("m:oMath m:e m:num m:den m:sub m:sup m:lim"))
_RUN, _ROW, _CELL, _TABLE, _RUN_PROPERTIES = tags("w:r w:tr w:tc w:tbl w:rPr")
_SENTENCE_END = re.compile(r"\w{4}[.!?][\"”»)]*\s*\Z")
_LONGEST_LINE, _MOST_CELL_LINES = 130, 3


class _Story:
    def __init__(self, role: Role) -> None:
        self.passages: list[Passage] = []
        self._role, self._block = role, list[Marked]()
        self._anchored: list[tuple[Element, int]] = []
        self._in_cell = False

    def read(self, element: Element, marks: int) -> "_Story":
        self._walk(element, marks)
        self._end_block()
        return self

    def _add(self, piece: Piece, marks: int) -> None:
        self._block.append(Marked(piece, marks))

    def _walk(self, parent: Element, marks: int) -> None:
        for element in parent:
            name = element.tag
            if name in _TEXTS:
                self._add(piece_at(Spot(element)), marks)
            elif name in _SKIPPED:
                continue
            elif name == _RUN:
                self._run(element, marks)
            elif name in _PARAGRAPHS:
                self._paragraph(element, marks)
            elif name in _SIGNS:
                sign = " " if self._in_cell and _SIGNS[name] == "\t" else _SIGNS[name]
                self._add(Piece(sign, Spot(element)), marks)
            elif name in _NOTE_MARKS:
                self._add(_symbol(element), marks)
            elif name in _APART:
                self._add(PARTING, marks)
                self._anchored.append((element, marks))
            elif name == _TABLE:
                self._table(element, marks)
            elif name in _OF_FORMULAS:
                self._add(PARTING, marks)
                self._walk(element, marks)
            elif len(element):
                self._walk(element, marks | _MARKS.get(name, 0))

    def _run(self, run: Element, marks: int) -> None:
        properties = run.find(_RUN_PROPERTIES)
        if properties is None:
            self._walk(run, marks)
            return
        marks |= _marks_in(properties)
        is_raised = value_of(properties, "w:vertAlign") == "superscript"
        is_note = is_raised and run.findtext(tag("w:t"), "")[:1].isdigit()  # One that was typed.
        self._block += [Marked(PARTING, marks)] * is_note
        self._walk(run, marks)
        self._block += [Marked(PARTING, marks)] * is_note

    def _paragraph(self, paragraph: Element, marks: int) -> None:
        first = len(self._block)
        self._walk(paragraph, marks)
        text = "".join([it.piece.text for it in self._block[first:]]).strip()
        properties = paragraph.find(tag("w:pPr"))
        if properties is not None and (own := properties.find(_RUN_PROPERTIES)) is not None:
            marks |= _marks_in(own) & ~HIDDEN
        if value_of(properties, "w:framePr", "w:dropCap") in ("drop", "margin"):
            return
        is_line = 0 < len(text) <= _LONGEST_LINE and not _SENTENCE_END.search(text[-12:])
        if self._in_cell:
            self._add(Piece(NEW_LINE * bool(text)), marks)
        elif is_line or marks & (INSERTED | DELETED):
            self._add(Piece(NEW_LINE if is_line else NEW_PARAGRAPH), marks)
        else:
            self._end_block()
        if marks:  # Paragraphs that a tracked change joins may not have a space between them.
            self._add(PARTING, 0)

    def _table(self, table: Element, marks: int) -> None:
        was_in_cell = self._in_cell
        if not was_in_cell:
            self._end_block()
        rows = list(_inside(table, _ROW, marks))
        for row, row_marks in rows:
            cells = list(_inside(row, _CELL, row_marks))
            self._in_cell = was_in_cell or len(cells) > 1
            for cell, cell_marks in cells:
                self._cell(cell, cell_marks, is_data=len(rows) > 2 and len(cells) > 1)
                span = value_of(cell.find(tag("w:tcPr")), "w:gridSpan") or ""
                tabs = int(span) if re.fullmatch(r"[1-9]\d?", span) else 1
                is_last = cell is cells[-1][0]
                self._add(Piece("\t" * (tabs - is_last) + NEW_LINE * is_last), row_marks)
        self._in_cell = was_in_cell
        if not was_in_cell:
            self._end_block()

    def _cell(self, cell: Element, marks: int, is_data: bool) -> None:
        """A row of data stays on one line, under its headings. A letterhead keeps its lines."""
        first = len(self._block)
        self._walk(cell, marks)
        block = self._block
        while len(block) > first and block[-1].piece in (PARTING, Piece(NEW_LINE)):
            block.pop()
        ends = [at for at in range(first, len(block)) if block[at].piece.text == NEW_LINE]
        for at in ends if is_data and len(ends) < _MOST_CELL_LINES else ():
            block[at] = block[at]._replace(piece=Piece(" "))

    def _end_block(self) -> None:
        block, anchored, self._block, self._anchored = self._block, self._anchored, [], []
        self.passages += readings(block, self._role)
        for element, marks in anchored:
            self.passages += _Story(self._role).read(element, marks).passages


def read_story(root: Element, role: Role) -> list[Passage]:
    """As it shows now, and off the page as it reads with what is deleted or hidden."""
    return _Story(role).read(root, 0).passages


def _marks_in(properties: Element) -> int:
    marks = 0
    for child in properties:
        marks |= _MARKS.get(child.tag, 0)
    return marks | HIDDEN * is_on(properties, "w:vanish")


def _inside(parent: Element, wanted: str, marks: int) -> Iterator[tuple[Element, int]]:
    """A table's rows or a row's cells, which content controls may wrap."""
    for child in parent:
        if child.tag == wanted:
            own = (_marks_in(it) for it in child if it.tag in (tag("w:trPr"), tag("w:tcPr")))
            yield child, marks | next(own, 0)
        elif child.tag not in _SKIPPED:
            yield from _inside(child, wanted, marks | _MARKS.get(child.tag, 0))


def _symbol(element: Element) -> Piece:
    """A letter may be written by its code. Symbol fonts use the codes from F000."""
    code = element.get(tag("w:char"), "")
    if re.fullmatch(r"(?i)[0-2][\da-f]{3}", code) and chr(int(code, 16)).isalpha():
        return Piece(chr(int(code, 16)), Spot(element))
    return PARTING
