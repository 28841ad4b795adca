"""Join pages into one text, so that no line, column or page end breaks a name."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from io import StringIO
from typing import NamedTuple

from toolkit.readers.layout import breaks
from toolkit.readers.layout.furniture import settle_roles
from toolkit.readers.notices import by_page
from toolkit.readers.page import Block, Line, Page
from toolkit.source import Anchor, Anchors, Aside, Box, Role, Source

# Some programs give every hyphen a soft one's code. They show it where no word can be broken.
_NO_SOFT_HYPHEN = re.compile(
    r"(?<![^\W\d])\xad|\xad[\W\d]|\xad[^\W\d]\b|[a-zß-ÿčćđšžа-џ]\xad[A-ZÀ-ÞČĆĐŠŽЀ-Я]|\xad.*@"
)
_INNER_SOFT_HYPHEN = re.compile(r"\xad(?=\w)")
_SPELLING = {
    **{code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)},
    **dict.fromkeys(map(ord, "\u2010\u2011"), "-"),
}


class _Piece(NamedTuple):
    """A word, or the part of one that is on one line."""

    gap: str  # What stands before it.
    text: str
    page: int
    box: Box
    starts_line: bool


@dataclass
class _Paragraph:
    role: Role
    pieces: list[_Piece] = field(default_factory=list)
    tail: str = ""  # A tab for each empty cell at the end of its last row.

    def add(self, line: Line, gap: str, page: int) -> None:
        gap = self.tail + gap if self.pieces else ""
        previous = None
        cells = iter(line.cells)
        for column in range(len(line.cells) + len(line.empty)):
            gap += "\t" if column else ""
            for word in [] if column in line.empty else next(cells):
                below = previous is None or word.baseline > previous.baseline + word.size / 2
                spaced = gap or (" " if previous else "")
                self.pieces.append(
                    _Piece(spaced, word.text.translate(_SPELLING), page, word.box, below)
                )
                gap, previous = "", word
        self.tail = gap


def assemble(pages: Sequence[Page]) -> Source:
    """Return the text of these pages, with an anchor for every word."""
    anchors, notices, words = Anchors(), list[tuple[int, str]](), set[str]()
    source = Source("", anchors)
    for page in pages:
        source.page_sizes.append(page.size)
        source.ocr_pages += page.by_ocr
        notices += [(page.number, notice) for notice in page.notices]
        words.update(it.text for block in page.blocks for line in block.lines for it in line.words)
    hyphens = breaks.Hyphens(word.translate(_SPELLING) for word in words)
    soft_hyphen = "-" if any(map(_NO_SOFT_HYPHEN.search, words)) else ""
    written, end = StringIO(), 0
    for paragraph in _paragraphs(pages):
        first = None
        for gap, text, number, box, starts_line in _mended(paragraph.pieces, hyphens):
            if text := _printable(text, soft_hyphen):
                gap = breaks.NEW_PARAGRAPH + gap if first is None and end else gap
                start = end + len(gap)
                first, end = start if first is None else first, start + len(text)
                written.write(gap + text)
                anchors.append(Anchor(start, end, number, box, starts_line))
        if paragraph.role is not Role.BODY and first is not None:
            source.asides.append(Aside(first, end, paragraph.role))
        end += written.write(paragraph.tail)
    source.text, source.notices = written.getvalue(), by_page(notices)
    return source


def _paragraphs(pages: Sequence[Page]) -> Iterator[_Paragraph]:
    paragraph = _Paragraph(Role.BODY)
    waiting: list[_Paragraph] = []  # Asides met since the paragraph began.
    above: Line | None = None
    for page, blocks in zip(pages, settle_roles(pages), strict=True):
        for block in blocks:
            if block.role is not Role.BODY:
                waiting.append(_aside(block, page.number))
                continue
            leading = breaks.leading(block.lines)
            for line in block.lines:
                gap = breaks.NEW_PARAGRAPH
                if above:
                    gap = breaks.line_break(above, line, leading, new_page=line is block.lines[0])
                if gap == breaks.NEW_PARAGRAPH:
                    yield from (paragraph, *waiting)
                    paragraph, waiting = _Paragraph(Role.BODY), []
                paragraph.add(line, gap, page.number)
                above = line
    yield from (paragraph, *waiting)


def _aside(block: Block, page: int) -> _Paragraph:
    paragraph = _Paragraph(block.role)
    leading = breaks.leading(block.lines)
    for above, line in zip([None, *block.lines], block.lines, strict=False):
        wraps = above and breaks.line_break(above, line, leading) == breaks.WRAP
        paragraph.add(line, breaks.WRAP if wraps else breaks.NEW_LINE, page)
    return paragraph


def _mended(pieces: Sequence[_Piece], hyphens: breaks.Hyphens) -> list[_Piece]:
    """Close up the words and addresses that the end of a line breaks."""
    mended: list[_Piece] = []
    word = ""
    for piece in pieces:
        at_wrap = mended and piece.starts_line and piece.gap == breaks.WRAP
        if at_wrap and (stem := hyphens.join(mended[-1].text, piece.text)):
            mended[-1] = mended[-1]._replace(text=stem)
            piece = piece._replace(gap="")
        elif piece.starts_line and piece.gap in (breaks.WRAP, breaks.NEW_LINE):
            piece = piece._replace(gap="") if breaks.continues_address(word, piece.text) else piece
        word = piece.text if piece.gap else word + piece.text
        mended.append(piece)
    return mended


def _printable(text: str, soft_hyphen: str) -> str:
    """`soft_hyphen` stands for one that was drawn inside a word."""
    if breaks.SOFT_HYPHEN in text:
        text = _INNER_SOFT_HYPHEN.sub(soft_hyphen, text).replace(breaks.SOFT_HYPHEN, "-")
    if not text.isprintable():
        text = "".join(filter(str.isprintable, text))
    return unicodedata.normalize("NFC", text)
