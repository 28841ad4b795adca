"""Read the lines that are too pale to count as ink beside a scan's black print."""

from collections.abc import Sequence

import numpy as np

from toolkit.readers.ocr.phrases import Phrase, find_phrases
from toolkit.readers.ocr.scan import Scan
from toolkit.readers.ocr.tesseract import SURE, Found, Tesseract, confidence
from toolkit.readers.pixels.ink import Grey, covered, crop, find_marks

FAINTEST, DARK = 238, 130  # Grey levels, once the paper is white.


def pale_lines(scan: Scan) -> list[Phrase]:
    mask = scan.with_specks < FAINTEST
    # Where pale print is darkest it counts as ink, in bits that cannot be read.
    dark = [it for it in scan.phrases if crop(scan.pixels, it.box).min(initial=255) < DARK]
    for phrase in dark:
        if phrase.length:
            crop(mask.view(np.uint8), phrase.box)[:] = 0
    marks = find_marks(mask).boxes
    marks = marks[~covered(marks, (phrase.box for phrase in dark), mask.shape)]
    phrases = find_phrases(marks, scan.letter, 0.55 * scan.letter)
    return [phrase for phrase in phrases if min(phrase.length, len(phrase.marks)) >= 4]


def read_pale(scan: Scan, lines: Sequence[Phrase], tesseract: Tesseract) -> list[list[Found]]:
    """Return each line's words, or none if it makes no sense, as print from overleaf does not."""
    readings = tesseract.read([_darkened(crop(scan.with_specks, line.box)) for line in lines])
    return [
        [word._replace(box=word.box + np.tile(line.box[:2], 2)) for word in words]
        if confidence(words) > SURE
        else []
        for line, words in zip(lines, readings, strict=True)
    ]


def _darkened(strip: Grey) -> Grey:
    black = min(np.percentile(strip, 2), FAINTEST)
    return np.asarray(np.interp(strip, (black, 255), (0, 255)), np.uint8)
