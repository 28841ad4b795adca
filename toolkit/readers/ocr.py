"""Read a page image: find how its text lies, choose the model, and place the words."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from toolkit.errors import PageError
from toolkit.readers.ink import INK, Grey, bounds
from toolkit.readers.margins import read_margins
from toolkit.readers.page import OcrSettings, Reading, Size
from toolkit.readers.paper import whiten
from toolkit.readers.phrases import find_phrases
from toolkit.readers.placing import place_words
from toolkit.readers.scan import Pose, Scan, find_pose
from toolkit.readers.second_look import read_addresses, read_missed
from toolkit.readers.tesseract import Found, MissingModelError, Tesseract, confidence

GOOD, READABLE = 78, 60  # Mean confidence.
PROBE_LETTERS = 250
FEWEST_LETTERS = 40  # In lines, for ink that cannot be read to count as text.
PICTURE = "a picture or drawing was left out"
UNREAD = "some print or handwriting could not be read and was left out"


class _Attempt(NamedTuple):
    scan: Scan
    tesseract: Tesseract
    words: list[Found]


def read_image(
    pixels: Grey, size: Size, number: int, settings: OcrSettings, known_letters: int = 0
) -> Reading:
    """Read a page of `size` points. `known_letters` counts those that its text layer gave."""
    white = whiten(pixels)
    picture = (PICTURE,) if (pixels[::4, ::4] < INK).mean() > 0.01 and not known_letters else ()
    pose = find_pose(white)
    if not pose:
        return Reading(notices=picture)
    scan, tesseract, words = _best_attempt(white, size, pose, number, settings)
    phrases = find_phrases(scan.marks, scan.letter)
    if confidence(words) >= READABLE:
        words, unread = read_missed(scan, phrases, words, tesseract)
        words = read_addresses(scan, words, tesseract)
    else:
        words, unread = [], sum(phrase.length for phrase in phrases)
    if unread > max(FEWEST_LETTERS, known_letters, _length(words)):
        advice = "its text cannot be read; scan it again more clearly, or name its language"
        raise PageError(number, advice)
    placed = [
        *place_words(words, scan.marks, scan.displayed, scan.angle),
        *read_margins(scan, tesseract),
    ]
    notices = (UNREAD,) if unread > FEWEST_LETTERS / 4 else ()
    if scan.has_picture or not (placed or known_letters or notices):
        notices += (PICTURE,)
    rules = [(scan.displayed(*rule[:2]), scan.displayed(*rule[2:])) for rule in scan.rules.tolist()]
    return Reading(placed, rules, notices)


def _best_attempt(
    white: Grey, size: Size, pose: Pose, number: int, settings: OcrSettings
) -> _Attempt:
    """Read in the likeliest pose. Only if that goes badly are the others tried, on a few lines."""
    scan = Scan(white, size, pose)
    tesseract = Tesseract(settings.models[0], number, settings.timeout)
    first = _Attempt(scan, tesseract, tesseract.read(scan.pixels))
    if confidence(first.words) >= GOOD:
        return first
    scans = [scan, *(Scan(white, size, pose.turned(turn)) for turn in (180, 90, 270))]
    best, best_score = (scan, tesseract), 0.0
    for model in settings.models:
        reader = replace(tesseract, model=model)
        try:
            probes = reader.read_strips([_densest_lines(scan) for scan in scans])
        except MissingModelError:
            continue
        most = max(_length(words) for words in probes)
        for turned, words in zip(scans, probes, strict=True):
            if _length(words) > most / 4 and confidence(words) > best_score + 3:
                best, best_score = (turned, reader), confidence(words)
        if best_score >= GOOD:
            break
    if best == (scan, tesseract):
        return first
    second = _Attempt(*best, best[1].read(best[0].pixels))
    return max(first, second, key=lambda attempt: confidence(attempt.words))


def _length(words: Sequence[Found]) -> int:
    return sum(len(word.text) for word in words)


def _densest_lines(scan: Scan) -> Grey:
    boxes = scan.letters[np.argsort(scan.letters[:, 1])]
    if not len(boxes):
        return scan.pixels[:1]
    count = min(PROBE_LETTERS, len(boxes))
    start = int(np.argmin(boxes[count - 1 :, 1] - boxes[: len(boxes) - count + 1, 1]))
    _, top, _, bottom = bounds(boxes[start : start + count])
    return scan.pixels[max(top - 4, 0) : bottom + 4]
