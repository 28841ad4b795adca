"""Find the pose and the model in which a scan reads best."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import compress
from typing import NamedTuple

from toolkit.readers.ocr.codes import is_code
from toolkit.readers.ocr.scan import Scan
from toolkit.readers.ocr.strips import level_rows, read_rows_quickly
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
PROBE_LINES, SAMPLE_LINES = 4, 5


class Attempt(NamedTuple):
    scan: Scan
    tesseract: Tesseract
    rows: list[list[Found] | None]  # None for a row that is still to be read.

    @property
    def words(self) -> list[Found]:
        return [word for row in self.rows for word in row or ()]

    @property
    def score(self) -> float:
        """Confidence in the lines of text; what is read into a photograph has no say."""
        words, lines = self.words, (line.box for line in self.scan.lines)
        in_lines = covered(boxes_of(words), lines, self.scan.pixels.shape)
        return confidence([_given_credit(it) for it in list(compress(words, in_lines)) or words])


def _given_credit(word: Found) -> Found:
    """Tesseract can have no confidence in a long number that it reads right."""
    least = READABLE + 1 if is_code(word.text) else 0
    return word._replace(confidence=max(word.confidence, least))


def best_attempt(scan: Scan, number: int, settings: OcrSettings) -> Attempt:
    """Read in the likeliest pose. Only if that goes badly are the others tried, on a few lines.

    While the model is in doubt, a long page is begun with a sample of its lines.
    """
    tesseract = Tesseract(settings.models[0], number, settings.timeout)
    sampled = not settings.is_settled and (bool(settings.models_for) or len(settings.models) > 1)
    best = _begun(scan, tesseract, sampled)
    if best.score < GOOD and (other := _probed(scan, tesseract, settings)):
        best = max(best, _begun(*other, sampled), key=lambda attempt: attempt.score)
    is_long = len(best.rows) >= 2 * SAMPLE_LINES
    if settings.models_for and is_long and best.tesseract == tesseract:
        model = settings.models_for(" ".join(word.text for word in best.words))[0]
        if model != tesseract.model:
            with suppress(MissingModelError):
                return _begun(best.scan, replace(tesseract, model=model), sampled=False)
    return _read(best, [at for at, row in enumerate(best.rows) if row is None])


def _probed(
    scan: Scan, tesseract: Tesseract, settings: OcrSettings
) -> tuple[Scan, Tesseract] | None:
    """Return a pose and a model that do better, if any."""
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
    return None if best == (scan, tesseract) or best_score < READABLE else best


def _begun(scan: Scan, tesseract: Tesseract, sampled: bool) -> Attempt:
    lengths = [sum(phrase.length for phrase in row) for row in level_rows(scan)]
    chosen = sorted(range(len(lengths)), key=lambda at: -lengths[at])
    if sampled and len(chosen) >= 2 * SAMPLE_LINES:
        chosen = chosen[:SAMPLE_LINES]
    return _read(Attempt(scan, tesseract, [None] * len(lengths)), sorted(chosen))


def _read(attempt: Attempt, chosen: Sequence[int]) -> Attempt:
    rows = level_rows(attempt.scan)
    readings = read_rows_quickly(attempt.scan, [rows[at] for at in chosen], attempt.tesseract)
    read = dict(zip(chosen, readings, strict=True))
    return attempt._replace(rows=[read.get(at, row) for at, row in enumerate(attempt.rows)])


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
