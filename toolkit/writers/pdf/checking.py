"""Reads the written file with PDFium, to see that each page has the letters that it should."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import pypdfium2 as pdfium

_BATCH = 50  # Pages. PDFium keeps what it has read until the file is closed.


class Expected(NamedTuple):
    """How often each letter occurs."""

    kept: Counter[str]
    added: Counter[str]  # PDFium may give fewer: it drops one that nearly overprints its like.
    unknown: int  # Glyphs that may extract as anything, or not at all.


def expecting(kept: Iterable[str], added: Iterable[str], unknown: int) -> Expected:
    return Expected(_counted("".join(kept)), _counted("".join(added)), unknown)


def wrong_pages(path: Path, pages: Sequence[Expected]) -> Iterator[int]:
    """Those that have lost a letter, or kept one that had to go. They count from 1."""
    for start in range(0, len(pages), _BATCH):
        with pdfium.PdfDocument(path) as document:
            for index, own in enumerate(pages[start : start + _BATCH], start):
                page = document[index]
                found = _counted(page.get_textpage().get_text_range())
                page.close()
                if own.kept - found or (found - own.kept - own.added).total() > own.unknown:
                    yield index + 1


def _counted(text: str) -> Counter[str]:
    counts = Counter(text.casefold())
    return Counter({char: n for char, n in counts.items() if char.isalnum() and char <= "\uffff"})
