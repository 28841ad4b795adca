"""Repaints pixels: mentions give way to surrogates, and marks to paper."""

from collections.abc import Iterable, Sequence
from itertools import chain

from toolkit.errors import PageError
from toolkit.readers.notices import by_page
from toolkit.readers.page import Page, Word
from toolkit.writers.raster.blanking import blank
from toolkit.writers.raster.canvas import Canvas
from toolkit.writers.raster.retyping import retype
from toolkit.writers.raster.runs import runs_of
from toolkit.writers.raster.style import Matcher
from toolkit.writers.revision import Patch


def repaint(canvas: Canvas, page: Page, patches: Sequence[Patch]) -> list[Word]:
    """Repaint a canvas that shows the whole page. Return the revised words in reading order."""
    if not {box for patch in patches for box in patch.boxes} <= {it.box for it in page.words}:
        raise PageError(page.number, "a mention was not found on it again; use --layout plain")
    for mark in page.marks:
        if mark.blank:
            blank(canvas, mark)
    words: list[Word] = []
    matcher = Matcher()
    for run in runs_of(page, patches, with_text_layer=True):
        words += chain(*retype(canvas, run, matcher)) if run.patches else run.words
    return words


def mark_notices(pages: Iterable[Page]) -> list[str]:
    """Say by page what was blanked and which pictures were kept."""
    return by_page(
        (page.number, f"{mark.kind} was blanked" if mark.blank else f"{mark.kind} was kept")
        for page in pages
        for mark in page.marks
    )
