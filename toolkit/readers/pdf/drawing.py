"""One PDF page as PDFium draws it: its objects, its coordinates and its pixels."""

import ctypes
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from numpy.typing import NDArray

from toolkit.readers.page import Size
from toolkit.readers.pixels.ink import Grey
from toolkit.source import Box

Handle = Any  # A ctypes pointer to one of PDFium's objects.
LETTERHEAD = 0.15  # Of the page's height, at the top and the bottom: where logos stand.
LARGE_PICTURE = 0.02  # Of the page's area.
OUTLINE_SEGMENTS = 150  # About ten letters drawn as curves.
LETTER_SEGMENTS = 20  # More than a bullet or a rounded box has.
SMALLEST_PICTURE = 4  # Points; a thinner one is a rule.


def address(handle: Handle) -> int:
    return ctypes.addressof(handle.contents) if handle else 0


class Drawing:
    def __init__(self, page: pdfium.PdfPage) -> None:
        self.page = page
        self.size: Size = page.get_size()
        self.text_objects: dict[int, Handle] = {}
        self.has_paths = False
        self.has_annotations = raw.FPDFPage_GetAnnotCount(page) > 0
        self.picture_dpi = 0.0  # Of the largest picture.
        self._picture_area = 0.0
        self._largest_picture = 0.0
        self._picture_count = 0
        self._curves = 0
        self.has_artwork = False  # A picture or curves, however small, that could be writing.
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
    def may_hold_drawn_text(self) -> bool:
        """Say whether the body of the page has a large picture or many filled curves."""
        large = self._picture_area > LARGE_PICTURE * self.size[0] * self.size[1]
        return large or self._curves > OUTLINE_SEGMENTS

    @property
    def is_scan(self) -> bool:
        """Say whether one picture is all that there is to draw, give or take a border."""
        return (
            self._largest_picture > 0.5 * self.size[0] * self.size[1] and self._picture_count == 1
        )

    def displayed(self, boxes: NDArray[np.float64]) -> NDArray[np.float64]:
        """Turn rows of left, bottom, right, top in PDF space into displayed boxes."""
        a, b, c, d, e, f = self.matrix.get()
        corners = boxes.reshape(-1, 2, 2) @ np.array([[a, b], [c, d]]) + (e, f)
        first, second = corners[:, 0], corners[:, 1]
        return np.hstack([np.minimum(first, second), np.maximum(first, second)])

    def render(self, scale: float) -> Grey:
        """Return what a viewer shows, annotations included, at `scale` pixels a point."""
        return np.array(self.page.render(scale=scale, grayscale=True).to_numpy())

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
                case raw.FPDF_PAGEOBJ_PATH:
                    self._note_path(handle, matrix)
                case raw.FPDF_PAGEOBJ_IMAGE:
                    self._note_picture(handle, matrix)
                case raw.FPDF_PAGEOBJ_FORM:
                    own = raw.FS_MATRIX()
                    raw.FPDFPageObj_GetMatrix(handle, own)
                    count = raw.FPDFFormObj_CountObjects(handle)
                    inner = (raw.FPDFFormObj_GetObject(handle, index) for index in range(count))
                    self._survey(inner, pdfium.PdfMatrix.from_raw(own).multiply(matrix))

    def _note_path(self, handle: Handle, matrix: pdfium.PdfMatrix) -> None:
        self.has_paths = True
        segments = raw.FPDFPath_CountSegments(handle)
        if segments > 8:  # More than a box has.
            filled, stroked = ctypes.c_int(), ctypes.c_int()
            raw.FPDFPath_GetDrawMode(handle, filled, stroked)
            left, top, right, bottom = box = _bounds(handle, matrix)
            intricate = right - left + bottom - top < 2.5 * segments  # Unlike a grid or a frame.
            self.has_artwork |= bool(filled.value) and intricate and segments > LETTER_SEGMENTS
            if filled.value and intricate and self._area_in_body(box):
                self._curves += segments

    def _note_picture(self, handle: Handle, matrix: pdfium.PdfMatrix) -> None:
        left, top, right, bottom = box = _bounds(handle, matrix)
        area = (right - left) * (bottom - top)
        self._picture_area += self._area_in_body(box)
        self._picture_count += 1
        self.has_artwork |= min(right - left, bottom - top) > SMALLEST_PICTURE
        if area > self._largest_picture:
            width, height = ctypes.c_uint(), ctypes.c_uint()
            raw.FPDFImageObj_GetImagePixelSize(handle, width, height)
            self._largest_picture = area
            self.picture_dpi = 72 * (width.value * height.value / area) ** 0.5

    def _area_in_body(self, box: Box) -> float:
        start, end = LETTERHEAD * self.size[1], (1 - LETTERHEAD) * self.size[1]
        return (box.right - box.left) * max(min(box.bottom, end) - max(box.top, start), 0)


def _bounds(handle: Handle, matrix: pdfium.PdfMatrix) -> Box:
    edges = [ctypes.c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(handle, *edges)
    return Box(*matrix.on_rect(*(edge.value for edge in edges)))
