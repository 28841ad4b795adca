"""The text of a PDF that is not on its pages."""

from collections.abc import Sequence
from pathlib import Path

import pikepdf

from toolkit.errors import ToolkitError
from toolkit.readers.page import Page
from toolkit.readers.pdf.objects import dictionary, integer, members, open_pdf
from toolkit.readers.pdf.off_page.shown import Shown
from toolkit.readers.pdf.off_page.survey import Survey
from toolkit.readers.pdf.off_page.texts import Text, Use
from toolkit.source import Anchor, Source

_DAMAGED = "the PDF's notes, form or tags are damaged; get a fresh copy, or repair it with qpdf"
_XFA = (
    "the PDF is a dynamic XFA form, whose pages are only a placeholder; "
    "print it to a new PDF from Adobe Reader"
)
_PORTFOLIO = "the PDF is a portfolio; save the files in it one by one, and give those instead"


def read_off_page(path: Path, source: Source, pages: Sequence[Page]) -> None:
    """Add each distinct text to `source` once, unless the pages, which it holds so far, show it."""
    shown = Shown(source, pages)
    try:
        with open_pdf(path) as pdf:
            _refuse_wrappers(pdf)
            survey = Survey(pdf, shown)
            texts = [text for text in survey.texts() if _is_news(text, shown)]
            attached = list(survey.attached())
    except pikepdf.PdfError as error:
        raise ToolkitError(_DAMAGED) from error
    keys = dict.fromkeys((text.paragraph, text.role) for text in texts)
    source.add_paragraphs((key, *key) for key in keys)
    slots = {slot.key: slot for slot in source.slots}
    source.attached = [
        Anchor(slot.start + len(text.lead), slot.end, place.page, place.box)
        for place, text in attached
        if place.box and (slot := slots.get((text.paragraph, text.role)))
    ]


def _refuse_wrappers(pdf: pikepdf.Pdf) -> None:
    """Their pages are not the document."""
    form = dictionary(pdf.Root.get("/AcroForm"))
    is_bare = not members(form.get("/Fields")) and len(pdf.pages) == 1
    if "/XFA" in form and (integer(pdf.Root.get("/NeedsRendering")) or is_bare):
        raise ToolkitError(_XFA)
    if "/Collection" in pdf.Root:
        raise ToolkitError(_PORTFOLIO)


def _is_news(text: Text, shown: Shown) -> bool:
    """Whether detection may learn something from it."""
    if text.is_trivial or text.use is Use.COPY:
        return False
    repeats = shown.repeats(text)
    if text.use is Use.VALUE and text.label:
        # A part of a longer number would be found on the page, and missed in its copy.
        return not any(shown.precedes(text.label, it[0]) or shown.is_fragment(it) for it in repeats)
    return not repeats
