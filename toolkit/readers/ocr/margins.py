"""Read the vertical text that a scan has in its side margins."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from toolkit.readers.ocr.paper import stretched
from toolkit.readers.ocr.placing import place_words
from toolkit.readers.ocr.scan import Scan
from toolkit.readers.ocr.tesseract import Tesseract, confidence
from toolkit.readers.page import Point, Word
from toolkit.readers.pixels.ink import INK, Ints, find_marks

RUBBISH = 20  # Confidence. A verification code alone gets little more.


def read_margins(scan: Scan, tesseract: Tesseract) -> Iterator[list[Word]]:
    """Read each line upwards and downwards, and keep the reading that makes sense, if any."""
    strips = [np.rot90(stretched(strip), turn) for _, strip in scan.margins for turn in (-1, 1)]
    readings = tesseract.read(strips)
    for index, (line, _) in enumerate(scan.margins):
        best = max(2 * index, 2 * index + 1, key=lambda strip: confidence(readings[strip]))
        if confidence(readings[best]) > RUBBISH:
            upwards = best % 2 == 0
            marks = find_marks(strips[best] < INK).boxes
            displayed = partial(_displayed, scan, line, upwards)
            angle = scan.angle + (90 if upwards else 270)
            yield list(place_words(readings[best], marks, (), displayed, angle))
        else:
            yield []


def _displayed(scan: Scan, line: Ints, upwards: bool, x: float, y: float) -> Point:
    left, top, right, bottom = line.tolist()
    return scan.displayed(left + y, bottom - x) if upwards else scan.displayed(right - y, top + x)
