"""Where the surrogates stand on a PDF page whose lines have been set again."""

import re
from collections.abc import Sequence
from itertools import pairwise
from math import dist

import numpy as np
import pypdfium2 as pdfium

from toolkit.readers.boxes import area, middle, shared
from toolkit.readers.layout.rows import enclosing
from toolkit.readers.pdf.drawing import Drawing
from toolkit.source import Box
from toolkit.text.spacing import visible
from toolkit.writers.revision import shared_out

_NEAR = 120  # Points that a word may have moved along its line.


class Letters:
    def __init__(self, page: pdfium.PdfPage) -> None:
        self._drawing, self._page = Drawing(page), page.get_textpage()
        codes = (
            pdfium.raw.FPDFText_GetUnicode(self._page, at) for at in range(self._page.count_chars())
        )
        letters = [(at, chr(code)) for at, code in enumerate(codes) if 32 < code < 0x110000]
        self._places, self._text = [it[0] for it in letters], "".join(it[1] for it in letters)

    def words(self) -> list[tuple[str, Box]]:
        """White space has been left out between them."""
        edges = [at for at, place in enumerate(self._places) if place - 1 != self._places[at - 1]]
        spans = pairwise([*edges, len(self._places)])
        return [(self._text[start:end], self._box(start, end)) for start, end in spans]

    def boxes_of(self, text: str, lines: Sequence[Box]) -> list[Box]:
        """`lines` are the original's boxes, which serve where the text is not found."""
        shares = shared_out(text, [round(max(box.right - box.left, 1)) for box in lines])
        own = ((visible(share), box) for share, box in zip(shares, lines, strict=True))
        return [self._nearest(share, box) for share, box in own if share] or list(lines)

    def _nearest(self, letters: str, old: Box) -> Box:
        def is_in_line(box: Box) -> bool:
            is_level = len(letters) < 3 or box.right - box.left > box.bottom - box.top
            across, down = (_NEAR, 0) if is_level else (0, _NEAR)
            line = Box(old.left - across, old.top - down, old.right + across, old.bottom + down)
            return area(shared(box, line)) > 0.5 * area(box)

        found = (self._box(*it.span()) for it in re.finditer(re.escape(letters), self._text))
        return min(
            filter(is_in_line, found), key=lambda it: dist(middle(it), middle(old)), default=old
        )

    def _box(self, start: int, end: int) -> Box:
        ends = [self._page.get_charbox(self._places[at], loose=True) for at in (start, end - 1)]
        return enclosing(Box(*it) for it in self._drawing.displayed(np.array(ends)).tolist())
