"""What annotations put on a PDF page: form values, typed notes, stamps and redaction marks."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pikepdf
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from toolkit.readers.pdf.drawing import Drawing, Handle
from toolkit.readers.pdf.layers import Layers
from toolkit.readers.pdf.objects import open_pdf
from toolkit.readers.pdf.text_layer import TextLayer, read_text_layer
from toolkit.source import Box

_WITH_TEXT = (
    raw.FPDF_ANNOT_WIDGET,
    raw.FPDF_ANNOT_FREETEXT,
    raw.FPDF_ANNOT_STAMP,
    raw.FPDF_ANNOT_WATERMARK,
    raw.FPDF_ANNOT_LINE,  # This and the shapes may have a caption.
    raw.FPDF_ANNOT_SQUARE,
    raw.FPDF_ANNOT_CIRCLE,
    raw.FPDF_ANNOT_POLYGON,
    raw.FPDF_ANNOT_POLYLINE,
)
_ICONS = (
    raw.FPDF_ANNOT_TEXT,
    raw.FPDF_ANNOT_CARET,
    raw.FPDF_ANNOT_FILEATTACHMENT,
    raw.FPDF_ANNOT_SOUND,
)
_LARGEST_ICON = 40  # Points.
_NOT_SHOWN = raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW


def hide_icons(drawing: Drawing) -> None:
    """A note's icon lies on words by chance, and a reader moves it. The file is not touched."""
    for own in _annotations(drawing.page):
        left, bottom, right, top = _rectangle(own)
        is_small = max(abs(right - left), abs(top - bottom)) <= _LARGEST_ICON
        if is_small and raw.FPDFAnnot_GetSubtype(own) in _ICONS:
            raw.FPDFAnnot_SetFlags(own, raw.FPDF_ANNOT_FLAG_HIDDEN)


def hide_switched_off(drawing: Drawing, path: Path, index: int) -> None:
    """PDFium draws an annotation even if its layer is off. The file is not touched."""
    if not any(raw.FPDFAnnot_HasKey(own, b"OC") for own in _annotations(drawing.page)):
        return
    with open_pdf(path) as pdf:
        layers, listed = Layers(pdf), pdf.pages[index].obj.Annots.as_list()
        for own, entries in zip(_annotations(drawing.page), listed, strict=False):
            if isinstance(entries, pikepdf.Dictionary) and layers.hides(entries.get("/OC")):
                raw.FPDFAnnot_SetFlags(own, raw.FPDF_ANNOT_FLAG_HIDDEN)


def redaction_marks(drawing: Drawing) -> list[Box]:
    """Return the areas that someone marked for redaction without applying it."""
    areas = []
    for annotation in _annotations(drawing.page):
        if raw.FPDFAnnot_GetSubtype(annotation) == raw.FPDF_ANNOT_REDACT:
            areas += _areas(annotation)
    return [Box(*box) for box in drawing.displayed(np.array(areas)).tolist()]


def read_annotations(drawing: Drawing, index: int, redactions: list[Box]) -> TextLayer:
    """Read the text that annotations show, from a scratch copy of the page with them drawn in."""
    if not any(_shows_text(annotation) for annotation in _annotations(drawing.page)):
        return TextLayer()
    drawing.render(0.05)  # Makes PDFium build the appearances that the file lacks.
    with pdfium.PdfDocument.new() as scratch:
        scratch.import_pages(drawing.page.pdf, [index])
        page = scratch[0]
        unseen = [place for place, own in enumerate(_annotations(page)) if not _is_shown(own)]
        for place in reversed(unseen):
            raw.FPDFPage_RemoveAnnot(page, place)
        for own in _annotations(page):  # Flattening heeds Invisible, which viewers do not.
            raw.FPDFAnnot_SetFlags(own, raw.FPDF_ANNOT_FLAG_NONE)
        own_text = len(Drawing(page).text_objects)
        raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
        page.close()
        flat = Drawing(scratch[0])
        flat.discard_text(own_text)
        return read_text_layer(flat, redactions)


def _annotations(page: pdfium.PdfPage) -> Iterator[Handle]:
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        try:
            yield annotation
        finally:
            raw.FPDFPage_CloseAnnot(annotation)


def _is_shown(annotation: Handle) -> bool:
    return not raw.FPDFAnnot_GetFlags(annotation) & _NOT_SHOWN


def _shows_text(annotation: Handle) -> bool:
    left, bottom, right, top = _rectangle(annotation)
    has_area = left != right and bottom != top
    return has_area and raw.FPDFAnnot_GetSubtype(annotation) in _WITH_TEXT and _is_shown(annotation)


def _rectangle(annotation: Handle) -> tuple[float, float, float, float]:
    rectangle = raw.FS_RECTF()
    raw.FPDFAnnot_GetRect(annotation, rectangle)
    return rectangle.left, rectangle.bottom, rectangle.right, rectangle.top


def _areas(annotation: Handle) -> list[tuple[float, float, float, float]]:
    areas = []
    quad = raw.FS_QUADPOINTSF()
    for index in range(raw.FPDFAnnot_CountAttachmentPoints(annotation)):
        raw.FPDFAnnot_GetAttachmentPoints(annotation, index, quad)
        xs, ys = (quad.x1, quad.x2, quad.x3, quad.x4), (quad.y1, quad.y2, quad.y3, quad.y4)
        areas.append((min(xs), min(ys), max(xs), max(ys)))
    return areas or [_rectangle(annotation)]
