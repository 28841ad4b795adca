"""The ways in which a paragraph reads, with and without what is inserted, deleted or hidden."""

from collections.abc import Iterator
from itertools import groupby, product
from typing import NamedTuple

from toolkit.readers.bitext.sharing import words_part
from toolkit.readers.docx.passages import Passage, Piece
from toolkit.readers.layout.breaks import NEW_LINE, NEW_PARAGRAPH
from toolkit.source import Role

# Why a piece is not in every reading. Word keeps a shape as a choice and again as a fallback.
INSERTED, DELETED, HIDDEN, CHOICE, FALLBACK = 1, 2, 4, 8, 16
PARTING = Piece("")  # A space, if it seems to stand between words.


class Marked(NamedTuple):
    piece: Piece
    marks: int


def readings(block: list[Marked], role: Role) -> Iterator[Passage]:
    """The first is the one that shows. The others are off the page."""
    if not any(marks for _, marks in block):
        yield from _passages(block, role)
        return
    seen: list[list[Marked]] = []
    # As it is, as it was, and as it was before an insertion was taken back.
    stages = ((DELETED, INSERTED | DELETED), (INSERTED, INSERTED | DELETED), (DELETED,))
    for copy, hidden, gone in product((FALLBACK, CHOICE), (HIDDEN, 0), stages):
        reading = [
            it
            for it in block
            if not it.marks & (copy | hidden) and it.marks & (INSERTED | DELETED) not in gone
        ]
        if reading not in seen:
            yield from _passages(reading, Role.OFF_PAGE if seen else role)
            seen.append(reading)


def _passages(reading: list[Marked], role: Role) -> Iterator[Passage]:
    pieces: list[Piece] = []
    before, marks_before, may_part = "", 0, False
    for piece, marks in reading:
        may_part = may_part or piece is PARTING or bool((marks ^ marks_before) & HIDDEN)
        if piece.text == "\t" and piece.spot and before[-1:] in ("", "\t", NEW_LINE):
            continue  # It only aligns.
        if piece.text:
            if may_part and words_part(before, piece.text):
                pieces.append(Piece(" "))
            before, marks_before, may_part = before[-2:] + piece.text, marks, False
        if piece.text or piece.spot:
            pieces.append(piece)
    for is_gap, own in groupby(pieces, lambda it: it.text == NEW_PARAGRAPH):
        if not is_gap:
            yield Passage(list(own), role)
