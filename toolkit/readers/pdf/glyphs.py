"""The characters of a PDF page's text layer, each with its place and shape."""

import ctypes
import math
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from numpy.typing import NDArray

from toolkit.readers.frame import Frame
from toolkit.readers.lettering import UNKNOWN
from toolkit.readers.pdf.actual_text import respell, take_long_actual_text
from toolkit.readers.pdf.drawing import Drawing, Handle, address

SMALLEST_INK = 1  # Points.
_NO_INK = 0.1
_LINE_END_HYPHEN = 2  # PDFium's code for a hyphen at the end of a line.


class Run(NamedTuple):
    """One text object: glyphs of one font and size on one baseline."""

    key: int
    font: int
    size: float
    em_width: float  # Differs from the size in condensed text.
    angle: float
    baseline: float  # In the frame of its angle.


@dataclass
class Glyphs:
    """Every character but the spaces, in the order drawn. Arrays have a row for each."""

    chars: list[str]
    after_space: list[bool]
    runs: list[Run]
    run: NDArray[np.intp]
    boxes: NDArray[np.float64]  # Displayed: the advance, and the font's height.
    ink: NDArray[np.float64]  # Displayed: tight around the shape.
    origins: NDArray[np.float64]  # Displayed.

    def upright(self, boxes: NDArray[np.float64], drawing: Drawing) -> NDArray[np.float64]:
        """Return `boxes` or `ink` with each row in the frame of its glyph's angle."""
        angles = np.array([run.angle for run in self.runs])[self.run]
        turned = boxes.copy()
        for angle in {run.angle for run in self.runs} - {0}:
            chosen = angles == angle
            left, top, right, bottom = boxes[chosen].T
            corners = np.array([left, right, left, right]), np.array([top, top, bottom, bottom])
            x, y = map(np.asarray, Frame(drawing.size, angle).upright(corners))  # type: ignore[arg-type]
            turned[chosen] = np.column_stack([x.min(0), y.min(0), x.max(0), y.max(0)])
        return turned


def read_glyphs(drawing: Drawing) -> Glyphs:
    """Return the glyphs of the drawing's text objects, seen or not."""
    actual_text = take_long_actual_text(drawing)
    text_page = drawing.page.get_textpage()
    text = text_page.raw
    chars: list[str] = []
    after_space: list[bool] = []
    runs: list[Run] = []
    rows: list[tuple[float, ...]] = []
    decoded: dict[tuple[int, int], str] = {}
    loose = raw.FS_RECTF()
    left, right, bottom, top, x, y = (ctypes.c_double() for _ in range(6))
    spaced = False
    for index in range(text_page.count_chars()):
        code = raw.FPDFText_GetUnicode(text, index)
        if code in (10, 13, 32) and raw.FPDFText_IsGenerated(text, index):
            continue  # PDFium's guess; the gaps are measured later.
        raw.FPDFText_GetCharBox(text, index, left, right, bottom, top)
        if code in (9, 10, 13, 32):
            if min(top.value - bottom.value, right.value - left.value) < SMALLEST_INK:
                spaced = True
                continue
            code = ord(UNKNOWN)  # A letter that the font's map turns into a space.
        handle = raw.FPDFText_GetTextObject(text, index)
        key = address(handle)
        if key not in drawing.text_objects:
            continue
        if not runs or runs[-1].key != key:
            runs.append(_run(text, index, handle, drawing))
        glyph = runs[-1].font, code
        if glyph not in decoded:
            decoded[glyph] = _decode(text, index, code)
        char = decoded[glyph]
        if char == UNKNOWN and min(top.value - bottom.value, right.value - left.value) < _NO_INK:
            char = " "
        if not char or char.isspace():
            spaced = spaced or bool(char)
            continue
        raw.FPDFText_GetLooseCharBox(text, index, loose)
        box = loose.left, loose.bottom, loose.right, loose.top
        raw.FPDFText_GetCharOrigin(text, index, x, y)
        shape = left.value, bottom.value, right.value, top.value
        rows.append((len(runs) - 1, *box, *shape, x.value, y.value))
        chars.append(char)
        after_space.append(spaced)
        spaced = False
    text_page.close()
    table = np.array(rows).reshape(-1, 11)
    boxes, ink = drawing.displayed(table[:, 1:5]), drawing.displayed(table[:, 5:9])
    is_absurd = (boxes[:, 2:] - boxes[:, :2]).max(axis=1) > 2 * max(drawing.size)
    boxes[is_absurd] = ink[is_absurd]  # A damaged font may state any width.
    origins = drawing.displayed(np.tile(table[:, 9:], 2))[:, :2]
    run = table[:, 0].astype(np.intp)
    if actual_text:
        respell(chars, [runs[own].key for own in run.tolist()], actual_text)
    return Glyphs(chars, after_space, _true_sizes(runs, run, ink), run, boxes, ink, origins)


def _true_sizes(runs: list[Run], run: NDArray[np.intp], ink: NDArray[np.float64]) -> list[Run]:
    """A Type 3 font may state any size at all; then its glyphs tell."""
    fonts = np.array([own.font for own in runs])[run]
    ems = (ink[:, 2:] - ink[:, :2]).max(axis=1) / np.array([own.size for own in runs])[run]
    scales = {font: float(np.median(ems[fonts == font])) / 0.55 for font in set(fonts.tolist())}
    return [
        own._replace(size=own.size * scales[own.font]) if scales.get(own.font, 1) > 3 else own
        for own in runs
    ]


def _run(text: Handle, index: int, handle: Handle, drawing: Drawing) -> Run:
    own, x, y = raw.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
    raw.FPDFText_GetMatrix(text, index, own)
    raw.FPDFText_GetCharOrigin(text, index, x, y)
    a, b, c, d, _, _ = pdfium.PdfMatrix.from_raw(own).multiply(drawing.matrix).get()
    font_size = raw.FPDFText_GetFontSize(text, index)
    angle = round(math.degrees(math.atan2(-b * font_size, a * font_size)), 1) % 360
    size = abs(font_size * (a * d - b * c)) / (math.hypot(a, b) or 1)
    _, baseline = Frame(drawing.size, angle).upright(drawing.matrix.on_point(x.value, y.value))
    font = address(raw.FPDFTextObj_GetFont(handle))
    return Run(
        address(handle),
        font,
        max(size, 0.01),
        max(abs(font_size) * math.hypot(a, b), 0.01),
        angle,
        baseline,
    )


def _decode(text: Handle, index: int, code: int) -> str:
    if code == _LINE_END_HYPHEN and raw.FPDFText_IsHyphen(text, index):
        return "-"
    if code > 0x10FFFF or raw.FPDFText_HasUnicodeMapError(text, index):
        return UNKNOWN
    char = chr(code)
    if char != "\xad" and unicodedata.category(char) == "Cf":  # It has no width.
        return ""
    return (
        char
        if char.isprintable() or char == "\xad" or (char.isspace() and code > 0x9F)
        else UNKNOWN
    )
