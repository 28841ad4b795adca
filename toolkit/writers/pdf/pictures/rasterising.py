"""A whole page as one repainted image."""

from collections.abc import Sequence

import pypdfium2.raw as raw
from PIL import Image, ImageChops

from toolkit.readers.page import Mark, Page, Word
from toolkit.readers.pdf.annotations import redaction_marks
from toolkit.readers.pdf.by_ocr import resolution
from toolkit.readers.pdf.drawing import Drawing
from toolkit.writers.pdf.pictures import codecs
from toolkit.writers.pdf.pictures.covers import opaque
from toolkit.writers.pdf.pictures.placement import Placement, placed
from toolkit.writers.pdf.pictures.storing import Recoded, Store
from toolkit.writers.raster import repaint
from toolkit.writers.raster.blanking import blank
from toolkit.writers.raster.canvas import filling
from toolkit.writers.raster.modes import canvas_of
from toolkit.writers.revision import Patch

QUALITY = 70


def rasterised(
    store: Store, drawing: Drawing, page: Page, patches: Sequence[Patch]
) -> tuple[Placement, list[Word]]:
    """Annotations are left out, and so is what they hide."""
    image = drawing.in_colour(
        resolution(drawing, as_scan=True) / 72, drawing.box, annotations=False
    )
    if drawing.has_annotations:
        for shape in drawing.shapes:
            raw.FPDFPageObj_SetIsActive(shape.handle, False)
        with drawing.hiding(drawing.text_objects):
            image.paste("white", Image.fromarray(opaque(drawing, drawing.box)).resize(image.size))
    canvas = canvas_of(_plainest(image, drawing), drawing.size)
    for box in redaction_marks(drawing):
        blank(canvas, Mark("", box, blank=True))
    words = repaint(canvas, page, patches)
    image = canvas.image()
    if canvas.is_bilevel:
        encoded = codecs.fax(image)
    else:
        choices = codecs.flate(image), codecs.jpeg(image, quality=QUALITY)
        encoded = min(choices, key=lambda it: len(it.data))
    return placed(store.new(Recoded(encoded)), filling(drawing.box)), words


def _plainest(image: Image.Image, drawing: Drawing) -> Image.Image:
    grey = image.convert("L")
    if ImageChops.difference(image, grey.convert("RGB")).getbbox():
        return image
    about = raw.FPDF_IMAGEOBJ_METADATA()
    for shape in drawing.shapes if drawing.is_one_picture else ():
        raw.FPDFImageObj_GetImageMetadata(shape.handle, drawing.page, about)
    return grey.convert("1", dither=Image.Dither.NONE) if about.bits_per_pixel == 1 else grey
