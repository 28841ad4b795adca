"""Gather what a scan has besides its lines, and the print on it that could not be read."""

from collections.abc import Sequence
from itertools import compress

import numpy as np

from toolkit.readers.ocr.margins import read_margins
from toolkit.readers.ocr.pale import pale_lines, read_pale
from toolkit.readers.ocr.phrases import Phrase
from toolkit.readers.ocr.placing import place_words
from toolkit.readers.ocr.scan import Scan
from toolkit.readers.ocr.second_look import is_in_a_row
from toolkit.readers.ocr.smears import without_smears
from toolkit.readers.ocr.tesseract import (
    SURE,
    Found,
    Tesseract,
    boxes_of,
)
from toolkit.readers.page import INKED_OUT, Mark, Reading, Word
from toolkit.readers.pixels.ink import Ints, centred_in
from toolkit.source import Box

FEWEST_PALE = 6  # Letters in a line; fewer can be stains.


def placed_reading(
    scan: Scan,
    tesseract: Tesseract,
    words: list[Found],
    missed: list[Phrase],
    read: Sequence[Ints] = (),
) -> Reading:
    """Put the words on the page, with those of the margins and of pale lines.

    `read` are the boxes of the lines that have been read apart.
    """
    placed: list[Word] = []
    unread: list[Ints] = []
    known = list(read)
    pale = pale_lines(scan) if words and not scan.is_cluttered else []
    for line, own in zip(pale, read_pale(scan, pale, tesseract), strict=True):
        inside = centred_in(boxes_of(words), line.box)
        if own or not any(word.confidence > SURE for word in compress(words, inside)):
            words = list(compress(words, ~inside))
            if own or line.length >= FEWEST_PALE:
                missed = [it for it in missed if not centred_in(it.marks, line.box).all()]
            known += [line.box] * bool(own)
            placed += place_words(own, line.marks, [line], scan.displayed, scan.angle)
            unread += [line.box] if not own and line.length >= FEWEST_PALE else []
    unread += [phrase.box for phrase in unread_lines(scan, missed)]
    unread += [phrase.box for phrase in missed if words and _is_lost_cell(scan, phrase)]
    if words and not scan.is_cluttered:
        words, smears = without_smears(scan, words, [*unread, *known])
        unread += smears
    placed += place_words(words, scan.marks, scan.phrases, scan.displayed, scan.angle)
    for (box, _), upright in zip(scan.margins, read_margins(scan, tesseract), strict=True):
        placed += upright
        unread += [] if upright or scan.is_cluttered else [box]
    rules = [(scan.displayed(*rule[:2]), scan.displayed(*rule[2:])) for rule in scan.rules.tolist()]
    bars = tuple(Mark(INKED_OUT, scan.displayed_box(bar), blank=True) for bar in scan.bars)
    stretches = [_stretches(box, scan) for box in unread]
    return Reading(placed, rules, (), bars, stretches, tesseract.model)


def unread_lines(scan: Scan, missed: Sequence[Phrase]) -> list[Phrase]:
    shortest = 15 if scan.is_cluttered else 0  # A photograph has short rows of marks by chance.
    return [phrase for phrase in missed if phrase.length > shortest]


def _stretches(line: Ints, scan: Scan) -> list[Box]:
    """One upright box round a line that slants would take in its neighbours."""
    extent = line[2:] - line[:2]
    count = max(round(extent.max() / extent.min() / 2), 1)
    step = np.where(extent == extent.max(), extent / count, 0)
    first = np.concatenate([line[:2], line[2:] - step * (count - 1)])
    return [scan.displayed_box(first + np.tile(step * at, 2)) for at in range(count)]


def _is_lost_cell(scan: Scan, phrase: Phrase) -> bool:
    return not phrase.length and len(phrase.marks) > 1 and is_in_a_row(phrase, scan)
