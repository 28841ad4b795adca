"""Read from its pixels what a PDF page's text layer does not give: words, and marks."""

import hashlib
import math
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from toolkit.readers.boxes import area, holds, meets, middle, moved, shared, widened
from toolkit.readers.marks import find_codes
from toolkit.readers.page import (
    A4_HEIGHT,
    ARTWORK,
    PICTURE,
    UNREAD_PRINT,
    Mark,
    OcrSettings,
    Point,
    Reading,
    Word,
)
from toolkit.readers.pdf.artwork import find_artwork
from toolkit.readers.pdf.drawing import Drawing
from toolkit.source import Box

VECTOR_DPI, CODE_DPI = 250, 144
LOWEST_DPI, SCREEN_DPI = 70, 125  # No scanner is set below the second.
A3_HEIGHT = 1200  # Points.
LONGEST_SIDE = 3510  # Pixels: A4 at 300 dpi. A larger sheet still gets 300 dpi.
MOST_PIXELS = 40_000_000
SMALLEST_PICTURE = 4  # Points; a thinner one is a rule.
_REMEMBERED = 32
_readings: dict[Hashable, Reading] = {}  # A logo is on every page.


def read_whole(
    drawing: Drawing,
    path: Path,
    number: int,
    settings: OcrSettings,
    known: Sequence[Word],
    redactions: Sequence[Box],
) -> Reading:
    """Read a page that has no text layer, or one that gives only the `known` words."""
    from toolkit.readers.pdf import poppler

    dpi = resolution(drawing, as_scan=not known)
    image = poppler.render(path, number, dpi, settings.timeout, drawing.is_grey_scan)
    _paint_out(image, drawing.box, redactions)
    return _without(known, _see(image, drawing.box, _enlargement(drawing), number, settings, 0))


def artwork_of(drawing: Drawing, annotated: Sequence[Word]) -> list[Box]:
    """`annotated` are the words that annotations show, which cannot be left out of a drawing."""
    if not (drawing.shapes or drawing.has_annotations):
        return []
    bare = Image.fromarray(drawing.bare)
    _paint_out(bare, drawing.box, (widened(word.box, 1.5) for word in annotated))
    return find_artwork(np.asarray(bare), drawing.bare_scale, drawing.pictures)


def read_artwork(
    drawing: Drawing,
    areas: Sequence[Box],
    number: int,
    settings: OcrSettings,
    known: Sequence[Word],
    redactions: Sequence[Box],
) -> Reading:
    """Read these areas of a page whose text layer gives the `known` words."""
    # A page is refused for what it cannot read only if it is a scan. A picture is blanked.
    letters = sum(len(word.text) for word in known) if drawing.is_scan else math.inf
    scale = resolution(drawing, as_scan=True) / 72
    parts = []
    for box in areas:
        left, top, right, bottom = (round(edge * drawing.bare_scale) for edge in box)
        look = hashlib.sha256(drawing.bare[top:bottom, left:right].tobytes()).digest()
        key = look, box, settings, drawing.is_scan, tuple(redactions)
        if key not in _readings:
            if len(_readings) >= _REMEMBERED:
                del _readings[next(iter(_readings))]
            # Only PDFium can leave the text out, and so show what lies under a stamp.
            with drawing.hiding(drawing.text_objects):
                image = drawing.in_colour(scale, box)
            _paint_out(image, box, redactions)
            _readings[key] = _see(image, box, _enlargement(drawing), number, settings, letters)
        parts.append(_readings.setdefault(key, _readings.pop(key)))  # The last to be forgotten.
    seen = Reading(
        [word for part in parts for word in part.words],
        [rule for part in parts for rule in part.rules],
        tuple(dict.fromkeys(it for part in parts for it in part.notices if it != PICTURE)),
        tuple(mark for part in parts for mark in part.marks),
        model=next((part.model for part in parts if part.words), ""),
    )
    return _with_other_marks(_without(known, seen) if drawing.has_annotations else seen, drawing)


def resolution(drawing: Drawing, as_scan: bool) -> int:
    """A scan is drawn pixel for pixel; it is scaled later, once its print has been measured."""
    dpi = drawing.picture_dpi if as_scan and drawing.is_one_picture else VECTOR_DPI
    highest = max(72 * LONGEST_SIDE / max(drawing.size), 300)
    affordable = 72 * (MOST_PIXELS / drawing.size[0] / drawing.size[1]) ** 0.5
    return round(min(max(dpi, LOWEST_DPI), highest, affordable))


def _enlargement(drawing: Drawing) -> float:
    """Programs make a photograph's page a point to the pixel, but marks are known by their size."""
    side = max(drawing.size)
    is_blown_up = drawing.is_one_picture and side > A3_HEIGHT and drawing.picture_dpi < SCREEN_DPI
    return side / A4_HEIGHT if is_blown_up else 1


def _see(
    image: Image.Image,
    box: Box,
    zoom: float,
    number: int,
    settings: OcrSettings,
    known_letters: float,
) -> Reading:
    """Read the image of a box that is `zoom` times life size, and place it on the page."""
    from toolkit.readers.ocr.seeing import see  # Plain digital pages never load OCR.

    def point(x: float, y: float) -> Point:
        return x * zoom + box.left, y * zoom + box.top

    def placed(it: Box) -> Box:
        return Box(*point(*it[:2]), *point(*it[2:]))

    size = (box.right - box.left) / zoom, (box.bottom - box.top) / zoom
    seen = see(image, size, number, settings, known_letters)
    words = [
        it._replace(
            box=placed(it.box), origin=point(*it.origin), width=it.width * zoom, size=it.size * zoom
        )
        for it in seen.words
    ]
    marks = (it._replace(box=placed(it.box), keep=tuple(map(placed, it.keep))) for it in seen.marks)
    rules = [(point(*start), point(*end)) for start, end in seen.rules]
    return replace(seen, words=words, rules=rules, marks=tuple(marks))


def _paint_out(image: Image.Image, box: Box, areas: Iterable[Box]) -> None:
    scale = image.width / (box.right - box.left)
    for it in areas:
        edges = [round(edge * scale) for edge in moved(it, -box.left, -box.top)]
        ImageDraw.Draw(image).rectangle(edges, "white")


def _without(known: Sequence[Word], seen: Reading) -> Reading:
    if not known:
        return seen
    boxes = np.array([widened(word.box, 1) for word in known])

    def is_known(box: Box) -> bool:
        common = (np.minimum(boxes[:, 2:], box[2:]) - np.maximum(boxes[:, :2], box[:2])).clip(0)
        return bool(common.prod(axis=1).sum() > 0.6 * area(box))

    words = [word for word in seen.words if not is_known(word.box)]
    marks = tuple(it for it in seen.marks if it.kind != UNREAD_PRINT or not is_known(it.box))
    return replace(seen, words=words, marks=marks)


def _with_other_marks(seen: Reading, drawing: Drawing) -> Reading:
    """Add the codes that are drawn with a font or with plain bars, and the other pictures."""
    marks = list(seen.marks)
    scale = min(CODE_DPI / 72, LONGEST_SIDE / max(drawing.size))
    for code in find_codes(Image.fromarray(drawing.render(scale)), drawing.size):
        if not any(it.kind == code.kind and meets(it.box, code.box) for it in seen.marks):
            marks.append(code)
    for box in (shared(it, drawing.box) for it in ([] if drawing.is_scan else drawing.pictures)):
        is_thin = min(box.right - box.left, box.bottom - box.top) <= SMALLEST_PICTURE
        if not is_thin and not any(holds(mark.box, middle(box)) for mark in marks):
            marks.append(Mark(ARTWORK, box, blank=False))
    wordless = any(not any(meets(it.box, word.box) for word in seen.words) for it in marks)
    return replace(seen, marks=tuple(marks), notices=seen.notices + (PICTURE,) * wordless)
