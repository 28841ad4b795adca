"""Repaints the scans among a PDF's pages as tasks, ahead of the pass that edits the file."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from toolkit.readers.page import Page
from toolkit.readers.pdf.layers import Layers
from toolkit.readers.pdf.objects import open_pdf
from toolkit.writers.pdf.content.fonts import Fonts
from toolkit.writers.pdf.content.interpreter import FAULTS
from toolkit.writers.pdf.content.streams import Streams
from toolkit.writers.pdf.pictures import Foreseen, foreseen
from toolkit.writers.pdf.sheet import Sheet, Workshop
from toolkit.writers.revision import Patch, Revision


def scans_repainted(revision: Revision, numbers: Sequence[int]) -> Iterator[Foreseen | None]:
    """Yield one for each page, which is None unless it is a scan."""
    by_ocr = numbers if revision.source.ocr_pages else ()
    scans = dict.fromkeys(number for number in by_ocr if _is_scan(revision.pages[number - 1]))
    results = revision.on_pages([*scans], partial(_repainted, revision.path))
    return (next(results) if number in scans else None for number in numbers)


def _is_scan(page: Page) -> bool:
    """A logo beside digital text is not worth a task."""
    if not page.by_ocr:
        return False
    words = page.words
    return 2 * sum(word.by_ocr for word in words) > len(words)


def _repainted(path: Path, page: Page, patches: Sequence[Patch]) -> Foreseen | None:
    with open_pdf(path) as pdf:
        shop = Workshop(Streams(pdf), Fonts(pdf), Layers(pdf), "")
        try:
            sheet = Sheet(shop, pdf.pages[page.number - 1].obj, page, as_picture=False)
            return foreseen(pdf, sheet.take_out(patches))
        except FAULTS:
            return None  # The pass meets the same fault, and makes the page a picture.
