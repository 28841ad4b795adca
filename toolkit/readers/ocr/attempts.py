"""Find the pose and the model in which a scan reads best."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import compress
from typing import NamedTuple

from toolkit.readers.ocr.codes import is_code
from toolkit.readers.ocr.scan import Scan
from toolkit.readers.ocr.strips import level_rows, read_rows
from toolkit.readers.ocr.tesseract import (
    Found,
    MissingModelError,
    Tesseract,
    boxes_of,
    confidence,
    length,
)
from toolkit.readers.page import OcrSettings
from toolkit.readers.pixels.ink import covered, crop

GOOD, READABLE = 78, 60  # Mean confidence.
PROBE_LINES = 4


class Attempt(NamedTuple):
    scan: Scan
    tesseract: Tesseract
    words: list[Found]

    @property
    def score(self) -> float:
        """Confidence in the lines of text; what is read into a photograph has no say."""
        lines = (line.box for line in self.scan.lines)
        in_lines = covered(boxes_of(self.words), lines, self.scan.pixels.shape)
        words = list(compress(self.words, in_lines)) or self.words
        return confidence([_given_credit(word) for word in words])


def _given_credit(word: Found) -> Found:
    """Tesseract can have no confidence in a long number that it reads right."""
    least = READABLE + 1 if is_code(word.text) else 0
    return word._replace(confidence=max(word.confidence, least))


def best_attempt(scan: Scan, number: int, settings: OcrSettings) -> Attempt:
    """Read in the likeliest pose. Only if that goes badly are the others tried, on a few lines."""
    tesseract = Tesseract(settings.models[0], number, settings.timeout)
    first = _attempt(scan, tesseract)
    if first.score >= GOOD:
        return first
    scans = [scan, *(scan.turned(turn) for turn in (180, 90, 270))]
    best, best_score = (scan, tesseract), 0.0
    for model in settings.models:
        reader = replace(tesseract, model=model)
        try:
            probes = _probe(scans, reader)
        except MissingModelError:
            continue
        most = max(map(length, probes))
        for turned, words in zip(scans, probes, strict=True):
            if length(words) > most / 4 and confidence(words) > best_score + 3:
                best, best_score = (turned, reader), confidence(words)
        if best_score >= GOOD:
            break
    if best == (scan, tesseract) or best_score < READABLE:
        return first
    return max(first, _attempt(*best), key=lambda attempt: attempt.score)


def _attempt(scan: Scan, tesseract: Tesseract) -> Attempt:
    rows = read_rows(scan, level_rows(scan), tesseract)
    return Attempt(scan, tesseract, [word for row in rows for word in row])


def _probe(scans: Sequence[Scan], tesseract: Tesseract) -> list[list[Found]]:
    """Read the longest few phrases of each scan."""
    samples = [
        [
            crop(scan.pixels, phrase.box)
            for phrase in sorted(scan.phrases, key=lambda phrase: -phrase.length)[:PROBE_LINES]
        ]
        for scan in scans
    ]
    readings = iter(tesseract.read([strip for sample in samples for strip in sample]))
    return [[word for _ in sample for word in next(readings)] for sample in samples]
