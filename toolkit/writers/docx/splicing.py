"""Puts the surrogates where the pieces of their originals were."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from toolkit.readers.bitext.sharing import shared
from toolkit.readers.docx.markup import Spot, remove_from_run, tags
from toolkit.readers.docx.passages import Form, Passage, Piece
from toolkit.segment import Splice
from toolkit.writers.docx.values import rewritten
from toolkit.writers.revision import Revision

_IN_RUNS = tags("w:t w:delText")
_GAPS = re.compile(r"(\s+)")


class _Edits:
    """By character, since readings of a paragraph share some. The first to change one decides."""

    def __init__(self) -> None:
        self._changes: dict[Spot, dict[int, str]] = {}

    def put(self, piece: Piece, start: int, end: int, new: str) -> None:
        """The offsets are the piece's own."""
        if piece.spot is None:
            return
        if not piece.end and not piece.spot.attribute and piece.spot.element.text is None:
            if not piece.text.isspace():  # A hyphen or a symbol.
                self._changes.setdefault(piece.spot, {})
            return
        changes = self._changes.setdefault(piece.spot, {})
        for at in range(piece.start + start, piece.start + end):
            changes.setdefault(at, new * (at == piece.start + start))

    def apply(self) -> None:
        for spot, changes in self._changes.items():
            text = "".join(changes.get(at, old) for at, old in enumerate(spot.read()))
            if text or spot.attribute or (changes and spot.element.tag not in _IN_RUNS):
                spot.write(text)
            else:
                remove_from_run(spot.element)


def splice(revision: Revision, paragraphs: Sequence[Sequence[Passage]]) -> None:
    text, edits = revision.source.text, _Edits()
    by_word = replace(
        revision, splices=[it for one in revision.splices for it in _words(text, one)]
    )
    for slot, passages in zip(revision.source.slots, paragraphs, strict=True):
        if splices := revision.splices_in(slot.start, slot.end):
            words = by_word.splices_in(slot.start, slot.end)
            for passage in passages:
                piece = passage.pieces[0]
                if passage.form is Form.TEXT:
                    _put(passage.pieces, words, edits)
                else:
                    edits.put(piece, 0, piece.end - piece.start, rewritten(passage, splices))
    edits.apply()


def _words(text: str, splice: Splice) -> Iterator[Splice]:
    """Word for word. A tab, a line end or a no-break space stays as it is."""
    olds = _GAPS.split(text[splice.start : splice.end])
    at = splice.start
    for old, new in zip(olds, shared(olds, re.sub(r"[^\S\xa0]+", " ", splice.new)), strict=True):
        is_kept = old == new or (old.isspace() and (new.isspace() or bool(old.strip(" "))))
        if not is_kept:
            yield Splice(at, at + len(old), new)
        at += len(old)


def _put(pieces: Sequence[Piece], words: Sequence[Splice], edits: _Edits) -> None:
    ends = list(accumulate(len(piece.text) for piece in pieces))
    for start, end, new in words:
        shares = [
            (piece, max(start - offset, 0), min(end - offset, len(piece.text)))
            for at in range(bisect_right(ends, start), bisect_left(ends, end) + 1)
            for piece, offset in [(pieces[at], ends[at] - len(pieces[at].text))]
        ]
        sizes = [(stop - begin) * bool(piece.end) for piece, begin, stop in shares]
        news = [""] * len(shares)
        # The word goes where most of it was, but an initial that stood alone may be set larger.
        initial = int(sizes[0] == 1)
        news[0] = new[:initial]
        news[sizes.index(max(sizes))] += new[initial:]
        for (piece, begin, stop), share in zip(shares, news, strict=True):
            edits.put(piece, begin, stop, share)
