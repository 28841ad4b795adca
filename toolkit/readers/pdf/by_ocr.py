"""Read by OCR the part of a PDF page that its text layer does not give."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from toolkit.readers.ocr.reading import read_image
from toolkit.readers.page import OcrSettings, Reading, Word
from toolkit.readers.pdf import poppler
from toolkit.readers.pdf.drawing import Drawing
from toolkit.source import Box

VECTOR_DPI = 250
LOWEST_DPI = 70
LONGEST_SIDE = 3510  # Pixels: A4 at 300 dpi. A larger sheet still gets 300 dpi.
MOST_PIXELS = 40_000_000


def read_pixels(
    drawing: Drawing,
    path: Path,
    number: int,
    settings: OcrSettings,
    known: list[Word],
    undecoded: bool,
    redactions: list[Box],
) -> Reading:
    """Return the words that are not `known`. `undecoded` says that some are drawn as text."""
    dpi = _resolution(drawing, undecoded)
    if known and not undecoded:
        # Only PDFium can leave the text out, and so show what lies under a stamp.
        with drawing.hiding(drawing.text_objects):
            pixels = drawing.render(dpi / 72)
    else:
        pixels = poppler.render(path, number, dpi, settings.timeout)
    for box in redactions:
        left, top, right, bottom = (max(round(edge * dpi / 72), 0) for edge in box)
        pixels[top:bottom, left:right] = 255
    letters = 0 if undecoded else sum(len(word.text) for word in known)
    reading = read_image(pixels, drawing.size, number, settings, known_letters=letters)
    if not undecoded and not drawing.has_annotations:
        return reading
    boxes = np.array([word.box for word in known]).reshape(-1, 4) + np.array([-1, -1, 1, 1])
    return replace(reading, words=[word for word in reading.words if not _covered(word, boxes)])


def _resolution(drawing: Drawing, undecoded: bool) -> int:
    """A scan is drawn pixel for pixel; it is scaled later, once its print has been measured."""
    dpi = VECTOR_DPI if undecoded or not drawing.is_scan else drawing.picture_dpi
    highest = max(72 * LONGEST_SIDE / max(drawing.size), 300)
    affordable = 72 * (MOST_PIXELS / drawing.size[0] / drawing.size[1]) ** 0.5
    return round(min(max(dpi, LOWEST_DPI), highest, affordable))


def _covered(word: Word, boxes: NDArray[np.float64]) -> bool:
    low, high = np.array(word.box[:2]), np.array(word.box[2:])
    shared = (np.minimum(boxes[:, 2:], high) - np.maximum(boxes[:, :2], low)).clip(0)
    return bool(shared.prod(axis=1).sum() > 0.6 * (high - low).prod())
