"""One PDF page as PDFium draws it: its objects, its coordinates and its pixels."""

import ctypes
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any, NamedTuple, cast

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from numpy.typing import NDArray
from PIL import Image

from toolkit.readers.boxes import area, shared
from toolkit.readers.page import Size
from toolkit.readers.pixels.ink import Grey
from toolkit.source import Box

Handle = Any  # A ctypes pointer to one of PDFium's objects.
BARE_SCALE = 1.5  # Pixels a point at which a page is drawn to see what shows.
LONGEST_SIDE = 4000  # Pixels.


class Shape(NamedTuple):
    """Anything drawn that is not text."""

    handle: Handle
    matrix: pdfium.PdfMatrix  # From the page or form that it is in to the displayed page.
    is_picture: bool

    @property
    def box(self) -> Box:
        edges = [ctypes.c_float() for _ in range(4)]
        raw.FPDFPageObj_GetBounds(self.handle, *edges)
        return Box(*self.matrix.on_rect(*(edge.value for edge in edges)))


def address(handle: Handle) -> int:
    return ctypes.addressof(handle.contents) if handle else 0


class Drawing:
    def __init__(self, page: pdfium.PdfPage) -> None:
        self.page = page
        self.size: Size = page.get_size()
        self.text_objects: dict[int, Handle] = {}
        self.box = Box(0, 0, *self.size)
        self.shapes: list[Shape] = []  # In the order in which they are painted.
        self.has_annotations = raw.FPDFPage_GetAnnotCount(page) > 0
        self.bare_scale = min(BARE_SCALE, LONGEST_SIDE / max(*self.size, 1))
        left, bottom, right, top = page.get_bbox()
        self.matrix = pdfium.PdfMatrix(
            *{
                0: (1, 0, 0, -1, -left, top),
                90: (0, 1, 1, 0, -bottom, -left),
                180: (-1, 0, 0, 1, right, -bottom),
                270: (0, -1, -1, 0, top, right),
            }[page.get_rotation()]
        )
        count = raw.FPDFPage_CountObjects(page)
        self._survey((raw.FPDFPage_GetObject(page, index) for index in range(count)), self.matrix)

    @property
    def has_paths(self) -> bool:
        return not all(shape.is_picture for shape in self.shapes)

    @cached_property
    def pictures(self) -> list[Box]:
        return [shape.box for shape in self.shapes if shape.is_picture]

    @property
    def is_scan(self) -> bool:
        """Say whether pictures fill most of the page."""
        return sum(area(shared(box, self.box)) for box in self.pictures) > 0.5 * area(self.box)

    @property
    def is_one_picture(self) -> bool:
        return self.is_scan and len(self.pictures) == 1

    @property
    def is_grey_scan(self) -> bool:
        """Say whether all that is drawn, but for text, is one picture with no colours."""
        if len(self.shapes) != 1 or not self.is_scan or self.has_annotations:
            return False
        picture = pdfium.PdfImage(self.shapes[0].handle, self.page)
        if "JPXDecode" in picture.get_filters():  # PDFium would decode it all to tell.
            return False
        return bool(picture.get_metadata().colorspace == raw.FPDF_COLORSPACE_DEVICEGRAY)

    @property
    def picture_dpi(self) -> float:
        """Of the first picture."""
        width, height = ctypes.c_uint(), ctypes.c_uint()
        first = next(shape for shape in self.shapes if shape.is_picture)
        raw.FPDFImageObj_GetImagePixelSize(first.handle, width, height)
        return float(72 * (width.value * height.value / area(first.box)) ** 0.5)

    @cached_property
    def bare(self) -> Grey:
        """The page without its text, at `bare_scale`."""
        with self.hiding(self.text_objects):
            return self.render(self.bare_scale)

    def displayed(self, boxes: NDArray[np.float64]) -> NDArray[np.float64]:
        """Turn rows of left, bottom, right, top in PDF space into displayed boxes."""
        a, b, c, d, e, f = self.matrix.get()
        corners = boxes.reshape(-1, 2, 2) @ np.array([[a, b], [c, d]]) + (e, f)
        first, second = corners[:, 0], corners[:, 1]
        return np.hstack([np.minimum(first, second), np.maximum(first, second)])

    def render(self, scale: float) -> Grey:
        """Return what a viewer shows, annotations included, at `scale` pixels a point."""
        return np.array(self.page.render(scale=scale, grayscale=True).to_numpy())

    def in_colour(
        self, scale: float, box: Box, paper: int = 255, annotations: bool = True
    ) -> Image.Image:
        """Return a box of the page, drawn on paper of this grey level."""
        left, top, right, bottom = shared(box, self.box)
        margins = left, self.size[1] - bottom, self.size[0] - right, top
        bitmap = self.page.render(
            scale=scale,
            crop=[(round(margin * scale) - 0.5) / scale for margin in margins],  # It rounds up.
            fill_color=(paper, paper, paper, 255),
            draw_annots=annotations,
            may_draw_forms=annotations,
        )
        return cast(Image.Image, bitmap.to_pil().convert("RGB"))

    @contextmanager
    def hiding(self, text_objects: Iterable[int]) -> Iterator[None]:
        """Switch these text objects off for a while. The file is not touched."""
        handles = [self.text_objects[key] for key in text_objects]
        modes = [raw.FPDFTextObj_GetTextRenderMode(handle) for handle in handles]
        for handle in handles:
            raw.FPDFTextObj_SetTextRenderMode(handle, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
        try:
            yield
        finally:
            for handle, mode in zip(handles, modes, strict=True):
                raw.FPDFTextObj_SetTextRenderMode(handle, mode)

    def discard_text(self, count: int) -> None:
        """Take the first `count` text objects out of sight and out of mind."""
        for key in list(self.text_objects)[:count]:
            handle = self.text_objects.pop(key)
            raw.FPDFTextObj_SetTextRenderMode(handle, raw.FPDF_TEXTRENDERMODE_INVISIBLE)

    def _survey(self, objects: Iterable[Handle], matrix: pdfium.PdfMatrix) -> None:
        for handle in objects:
            match raw.FPDFPageObj_GetType(handle):
                case raw.FPDF_PAGEOBJ_TEXT:
                    self.text_objects[address(handle)] = handle
                case raw.FPDF_PAGEOBJ_FORM:
                    own = raw.FS_MATRIX()
                    raw.FPDFPageObj_GetMatrix(handle, own)
                    count = raw.FPDFFormObj_CountObjects(handle)
                    inner = (raw.FPDFFormObj_GetObject(handle, index) for index in range(count))
                    self._survey(inner, pdfium.PdfMatrix.from_raw(own).multiply(matrix))
                case kind:
                    self.shapes.append(Shape(handle, matrix, kind == raw.FPDF_PAGEOBJ_IMAGE))
