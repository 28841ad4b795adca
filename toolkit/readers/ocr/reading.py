"""Read a page image: find how its text lies, choose the model, and place the words."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import compress
from typing import NamedTuple

import numpy as np

from toolkit.errors import PageError
from toolkit.readers.ocr.codes import is_code, read_codes
from toolkit.readers.ocr.margins import read_margins
from toolkit.readers.ocr.pale import pale_lines, read_pale
from toolkit.readers.ocr.paper import whiten
from toolkit.readers.ocr.phrases import Phrase
from toolkit.readers.ocr.placing import place_words
from toolkit.readers.ocr.scan import Scan, find_pose
from toolkit.readers.ocr.second_look import is_in_a_row, read_missed
from toolkit.readers.ocr.strips import level_rows, read_rows
from toolkit.readers.ocr.tesseract import (
    Found,
    MissingModelError,
    Tesseract,
    boxes_of,
    confidence,
    length,
)
from toolkit.readers.page import PICTURE, OcrSettings, Reading, Size
from toolkit.readers.pixels.ink import Grey, covered, crop, sizes

GOOD, READABLE = 78, 60  # Mean confidence.
PROBE_LINES = 4
FEWEST_LETTERS = 40  # In lines, for ink that cannot be read to count as text.
MOST_STRAYS = 40  # Unread marks out of line; more than this make a picture.
UNREAD = "some print or handwriting could not be read and was left out"


class _Attempt(NamedTuple):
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


def read_image(
    pixels: Grey, size: Size, number: int, settings: OcrSettings, known_letters: int = 0
) -> Reading:
    """Read a page of `size` points. `known_letters` counts those that its text layer gave."""
    white = whiten(pixels)
    pose = find_pose(white)
    if not pose:
        return Reading(notices=(PICTURE,) if _dark_share(pixels) > 0.005 else ())
    scan = Scan(white, size, pose)
    if known_letters and not scan.margins and all(phrase.length < 4 for phrase in scan.phrases):
        return Reading(notices=(PICTURE,))
    attempt = _best_attempt(scan, number, settings)
    scan, tesseract, words = attempt
    if attempt.score >= READABLE:
        words, missed = read_missed(scan, words, tesseract)
        words = read_codes(scan, words, tesseract)
    else:
        words, missed = [], scan.phrases
    shortest = 15 if scan.is_cluttered else 0  # A photograph has short rows of marks by chance.
    unread = sum(phrase.length for phrase in missed if phrase.length > shortest)
    mostly_unread = unread > max(FEWEST_LETTERS, known_letters, length(words))
    if mostly_unread and _dark_share(pixels) > 0.00005:  # Else the other side shows through.
        advice = "its text cannot be read; scan it again more clearly, or name its language"
        raise PageError(number, advice)
    placed = [
        *place_words(words, scan.marks, scan.phrases, scan.displayed, scan.angle),
        *read_margins(scan, tesseract),
    ]
    pale = pale_lines(scan) if words and not scan.is_cluttered else []
    for line, own in zip(pale, read_pale(scan, pale, tesseract), strict=True):
        placed += place_words(own, line.marks, [line], scan.displayed, scan.angle)
        unread += 0 if own else line.length
    notices = [UNREAD] if unread or (words and _has_lost_cell(scan, missed)) else []
    strays = sum(not phrase.length for phrase in missed)
    pictured = scan.has_picture or strays > MOST_STRAYS or _has_large_mark(scan, words)
    if pictured or not (placed or notices):
        notices.append(PICTURE)
    rules = [(scan.displayed(*rule[:2]), scan.displayed(*rule[2:])) for rule in scan.rules.tolist()]
    return Reading(placed, rules, tuple(notices))


def _has_lost_cell(scan: Scan, missed: Sequence[Phrase]) -> bool:
    return any(len(phrase.marks) > 1 and is_in_a_row(phrase, scan) for phrase in missed)


def _has_large_mark(scan: Scan, words: Sequence[Found]) -> bool:
    """Say whether something like a signature, a seal or a logo was not read."""
    large = scan.marks[np.minimum(*sizes(scan.marks)) > 3 * scan.letter]
    sure = (word.box for word in words if word.confidence > GOOD and len(word.text) > 2)
    return not covered(large, sure, scan.pixels.shape).all()


def _dark_share(pixels: Grey) -> float:
    sample = pixels[::3, ::3]
    return float((sample < 0.75 * max(np.percentile(sample, 90), 80)).mean())


def _best_attempt(scan: Scan, number: int, settings: OcrSettings) -> _Attempt:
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


def _attempt(scan: Scan, tesseract: Tesseract) -> _Attempt:
    rows = read_rows(scan, level_rows(scan), tesseract)
    return _Attempt(scan, tesseract, [word for row in rows for word in row])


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
