"""Read a PDF page from its text layer, and by OCR whatever shows and is not in the layer."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from toolkit import limits
from toolkit.errors import PageError, ToolkitError
from toolkit.readers.layout.order import lay_out
from toolkit.readers.lettering import Lettering
from toolkit.readers.page import OcrSettings, Page
from toolkit.readers.pdf.annotations import (
    hide_icons,
    hide_switched_off,
    read_annotations,
    redaction_marks,
)
from toolkit.readers.pdf.by_ocr import artwork_of, read_artwork, read_whole
from toolkit.readers.pdf.drawing import Drawing
from toolkit.readers.pdf.screening import (
    DAMAGED,
    ENCRYPTED,
    LOCKED,
    check_pictures,
    damage_of,
    on_page,
    screen,
)
from toolkit.readers.pdf.text_layer import read_text_layer
from toolkit.readers.refusals import check_limit

HIDDEN_TEXT = "hidden text was left out"
_REFUSALS = {raw.FPDF_ERR_PASSWORD: LOCKED, raw.FPDF_ERR_SECURITY: ENCRYPTED}


def count_pages(path: Path) -> int:
    """Call it first: it refuses what PDFium must not be given."""
    count = screen(path)
    with opened(path) as document:
        if len(document) != count:
            raise ToolkitError(damage_of(path))
    return count


def read_page(path: Path, number: int, settings: OcrSettings) -> Page:
    """Read one page, counted from 1. PDFium is not thread-safe: use processes."""
    with opened(path) as document:
        try:
            return _read(Drawing(page_with_fields(document, number)), path, number, settings)
        except pdfium.PdfiumError as error:
            raise PageError(number, DAMAGED) from error


@contextmanager
def opened(path: Path) -> Iterator[pdfium.PdfDocument]:
    try:
        with path.open("rb"):  # PDFium would call an unreadable file damaged.
            document = pdfium.PdfDocument(path)
    except OSError as error:
        raise ToolkitError(f"cannot be opened ({error.strerror}); check the path") from error
    except pdfium.PdfiumError as error:
        raise ToolkitError(_REFUSALS.get(error.err_code) or damage_of(path)) from error
    with document:
        yield document


def page_with_fields(document: pdfium.PdfDocument, number: int) -> pdfium.PdfPage:
    if document.get_formtype() == raw.FORMTYPE_ACRO_FORM:
        document.init_forms()
    return document[number - 1]


def _read(drawing: Drawing, path: Path, number: int, settings: OcrSettings) -> Page:
    if min(drawing.size) < 1:
        raise PageError(number, DAMAGED)
    with on_page(number):
        check_limit(max(drawing.size), limits.PAGE_POINTS, "points to a side", "print it smaller")
    hide_icons(drawing)
    hide_switched_off(drawing, path, number - 1)
    redactions = redaction_marks(drawing)
    layer = read_text_layer(drawing, redactions)
    notes = read_annotations(drawing, number - 1, redactions)
    words = layer.words + notes.words
    # Poppler reports damaged pictures itself, but it only draws pages without digital text.
    if words and drawing.pictures:
        with on_page(number):
            check_pictures(path, number)
    if words and not (layer.undecoded or notes.undecoded):
        artwork = artwork_of(drawing, notes.words)
        seen = read_artwork(drawing, artwork, number, settings, words, redactions)
    else:
        seen = read_whole(drawing, path, number, settings, words, redactions)
    hidden = layer.hidden + notes.hidden
    # A scan's invisible OCR layer only repeats what has just been read from the pixels.
    repeated = seen.words and hidden > sum(len(word.text) for word in words)
    notices = (HIDDEN_TEXT,) if hidden and not repeated else ()
    rules = seen.rules if len(seen.words) > len(words) else layer.rules
    size, blocks = lay_out(words + seen.words, rules, drawing.size)
    lettering = Lettering(drawing.matrix.get(), drawing.size, layer.letters, notes.letters)
    return Page(
        number,
        size,
        blocks,
        bool(seen.words),
        notices + seen.notices,
        seen.marks,
        displayed=drawing.size,
        model=seen.model,
        lettering=lettering,
    )
