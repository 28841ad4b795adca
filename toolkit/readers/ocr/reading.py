"""Read a page image: find how its text lies, choose the model, and place the words."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

import numpy as np

from toolkit.errors import PageError
from toolkit.readers.ocr.attempts import GOOD, READABLE, best_attempt
from toolkit.readers.ocr.codes import read_codes
from toolkit.readers.ocr.leftovers import leftover_lines, only
from toolkit.readers.ocr.margins import read_margins
from toolkit.readers.ocr.pale import pale_lines, read_pale
from toolkit.readers.ocr.paper import whiten
from toolkit.readers.ocr.phrases import Phrase
from toolkit.readers.ocr.placing import place_words
from toolkit.readers.ocr.scan import Scan, find_pose
from toolkit.readers.ocr.second_look import is_in_a_row, read_missed
from toolkit.readers.ocr.tesseract import (
    SURE,
    Found,
    Tesseract,
    boxes_of,
    length,
)
from toolkit.readers.page import INKED_OUT, PICTURE, Mark, OcrSettings, Reading, Size, Word
from toolkit.readers.pixels.ink import Grey, Ints, centred_in, covered, sizes
from toolkit.source import Box

FEWEST_LETTERS = 40  # In lines, for ink that cannot be read to count as text.
FEWEST_PALE = 6  # Marks in a line; fewer can be stains.
MOST_STRAYS = 40  # Unread marks out of line; more than this make a picture.


def read_image(
    pixels: Grey, size: Size, number: int, settings: OcrSettings, known_letters: float = 0
) -> Reading:
    """Read a page of `size` points. `known_letters` counts those that its text layer gave."""
    white = whiten(pixels)
    pose = find_pose(white)
    if not pose:
        return Reading(notices=(PICTURE,) if _dark_share(pixels) > 0.005 else ())
    scan = Scan(white, size, pose)
    if known_letters and not scan.margins and all(len(it.marks) < 3 for it in scan.phrases):
        return Reading(notices=(PICTURE,))
    scan, tesseract, words, missed = _read_lines(scan, number, settings)
    unread = sum(phrase.length for phrase in _unread_lines(scan, missed))
    mostly_unread = unread > max(FEWEST_LETTERS, known_letters, length(words))
    if mostly_unread and _dark_share(pixels) > 0.00005:  # Else the other side shows through.
        advice = "its text cannot be read; scan it again more clearly, or name its language"
        raise PageError(number, advice)
    apart = Reading()
    for lines in [] if scan.is_cluttered else leftover_lines(scan, words):
        more = _read_apart(only(lines, scan, white), size, number, settings)
        if more.words:
            words = list(compress(words, ~covered(boxes_of(words), lines, scan.pixels.shape)))
            missed = [it for it in missed if not covered(it.marks, lines, scan.pixels.shape).any()]
        apart.words.extend(more.words)
        apart.unread.extend(more.unread)
    reading = _placed(scan, tesseract, words, missed)
    reading.words.extend(apart.words)
    reading.unread.extend(apart.unread)
    strays = sum(not phrase.length for phrase in missed)
    pictured = scan.has_picture or strays > MOST_STRAYS or _has_large_mark(scan, words)
    pictured |= not (reading.words or reading.unread)
    return replace(reading, notices=(PICTURE,) * pictured)


def _read_lines(
    scan: Scan, number: int, settings: OcrSettings
) -> tuple[Scan, Tesseract, list[Found], list[Phrase]]:
    """Return the best pose and model, the words, and the phrases that could not be read."""
    attempt = best_attempt(scan, number, settings)
    scan, tesseract, words = attempt.scan, attempt.tesseract, attempt.words
    if attempt.score < READABLE:
        return scan, tesseract, [], scan.phrases
    words, missed = read_missed(scan, words, tesseract)
    return scan, tesseract, read_codes(scan, words, tesseract), missed


def _read_apart(white: Grey, size: Size, number: int, settings: OcrSettings) -> Reading:
    pose = find_pose(white)
    return _placed(*_read_lines(Scan(white, size, pose), number, settings)) if pose else Reading()


def _placed(scan: Scan, tesseract: Tesseract, words: list[Found], missed: list[Phrase]) -> Reading:
    """Put the words on the page, with those of the margins and of pale lines."""
    placed: list[Word] = []
    unread: list[Ints] = []
    pale = pale_lines(scan) if words and not scan.is_cluttered else []
    for line, own in zip(pale, read_pale(scan, pale, tesseract), strict=True):
        inside = centred_in(boxes_of(words), line.box)
        if own or not any(word.confidence > SURE for word in compress(words, inside)):
            words = list(compress(words, ~inside))
            missed = [it for it in missed if not centred_in(it.marks, line.box).all()]
            placed += place_words(own, line.marks, [line], scan.displayed, scan.angle)
            unread += [line.box] if not own and len(line.marks) >= FEWEST_PALE else []
    placed += place_words(words, scan.marks, scan.phrases, scan.displayed, scan.angle)
    unread += [phrase.box for phrase in _unread_lines(scan, missed)]
    unread += [phrase.box for phrase in missed if words and _is_lost_cell(scan, phrase)]
    for (box, _), upright in zip(scan.margins, read_margins(scan, tesseract), strict=True):
        placed += upright
        unread += [] if upright or scan.is_cluttered else [box]
    rules = [(scan.displayed(*rule[:2]), scan.displayed(*rule[2:])) for rule in scan.rules.tolist()]
    bars = tuple(Mark(INKED_OUT, scan.displayed_box(bar), blank=True) for bar in scan.bars)
    stretches = [_stretches(box, scan) for box in unread]
    return Reading(placed, rules, (), bars, stretches, tesseract.model)


def _unread_lines(scan: Scan, missed: Sequence[Phrase]) -> list[Phrase]:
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


def _has_large_mark(scan: Scan, words: Sequence[Found]) -> bool:
    """Say whether something like a signature, a seal or a logo was not read."""
    large = scan.marks[np.minimum(*sizes(scan.marks)) > 3 * scan.letter]
    sure = (word.box for word in words if word.confidence > GOOD and len(word.text) > 2)
    return not covered(large, sure, scan.pixels.shape).all()


def _dark_share(pixels: Grey) -> float:
    sample = pixels[::3, ::3]
    return float((sample < 0.75 * max(np.percentile(sample, 90), 80)).mean())
