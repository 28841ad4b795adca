"""Read a page image: find how its text lies, choose the model, and place the words."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import compress

import numpy as np

from toolkit.errors import PageError
from toolkit.readers.boxes import holds, meets, middle
from toolkit.readers.ocr.attempts import GOOD, READABLE, best_attempt
from toolkit.readers.ocr.codes import read_codes
from toolkit.readers.ocr.gathering import placed_reading, unread_lines
from toolkit.readers.ocr.latin import read_latin_addresses
from toolkit.readers.ocr.leftovers import leftover_lines, only
from toolkit.readers.ocr.light import light_print
from toolkit.readers.ocr.paper import whiten
from toolkit.readers.ocr.phrases import Phrase
from toolkit.readers.ocr.scan import Scan, find_pose
from toolkit.readers.ocr.scripts import read_other_script
from toolkit.readers.ocr.second_look import read_in_other_script, read_missed
from toolkit.readers.ocr.tesseract import (
    SURE,
    Found,
    MissingModelError,
    Tesseract,
    boxes_of,
    length,
)
from toolkit.readers.page import PICTURE, OcrSettings, Reading, Size
from toolkit.readers.pixels.ink import Grey, covered, sizes

FEWEST_LETTERS = 40  # In lines, for ink that cannot be read to count as text.
MOST_STRAYS = 40  # Unread marks out of line; more than this make a picture.


def read_image(
    pixels: Grey, size: Size, number: int, settings: OcrSettings, known_letters: float = 0
) -> Reading:
    """Read a page of `size` points. `known_letters` counts those that its text layer gave."""
    reading = _read_dark(pixels, size, number, settings, known_letters)
    scale = np.tile(np.divide(pixels.shape[::-1], size), 2)
    sure = [word.box for word in reading.words if word.confidence > SURE]
    read = (np.reshape(sure, (-1, 4)) * scale).astype(int).clip(0)
    if (light := light_print(pixels, read)) is None:
        return reading
    more = _read_apart(light, size, number, settings)
    # The dark between light letters can have been read as letters itself.
    boxes = [word.box for word in more.words]
    words = [it for it in reading.words if not any(holds(box, middle(it.box)) for box in boxes)]
    unread = [it for it in reading.unread if not any(meets(a, b) for a in it for b in boxes)]
    model = reading.model or more.model
    return replace(reading, words=words + more.words, unread=unread + more.unread, model=model)


def _read_dark(
    pixels: Grey, size: Size, number: int, settings: OcrSettings, known_letters: float
) -> Reading:
    white = whiten(pixels)
    pose = find_pose(white)
    if not pose:
        return Reading(notices=(PICTURE,) if _dark_share(pixels) > 0.005 else ())
    scan = Scan(white, size, pose)
    if known_letters and not scan.margins and all(len(it.marks) < 3 for it in scan.phrases):
        return Reading(notices=(PICTURE,))
    scan, tesseract, words, missed = _read_lines(scan, number, settings)
    unread = sum(phrase.length for phrase in unread_lines(scan, missed))
    mostly_unread = unread > max(FEWEST_LETTERS, known_letters, length(words))
    if mostly_unread and _dark_share(pixels) > 0.00005:  # Else the other side shows through.
        advice = "its text cannot be read; scan it again more clearly, or name its language"
        raise PageError(number, advice)
    apart, read = Reading(), []
    for lines in [] if scan.is_cluttered else leftover_lines(scan, words):
        more = _read_apart(only(lines, scan, white), size, number, settings)
        if more.words:
            read += lines
            words = list(compress(words, ~covered(boxes_of(words), lines, scan.pixels.shape)))
            missed = [it for it in missed if not covered(it.marks, lines, scan.pixels.shape).any()]
        apart.words.extend(more.words)
        apart.unread.extend(more.unread)
    reading = placed_reading(scan, tesseract, words, missed, read)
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
    others = [replace(tesseract, model=it) for it in settings.models if it != tesseract.model]
    for other in others:
        with suppress(MissingModelError):
            words, missed = read_in_other_script(scan, words, missed, other)
    words = read_latin_addresses(scan, read_codes(scan, words, tesseract), tesseract)
    return scan, tesseract, read_other_script(scan, words, tesseract, settings.look_up), missed


def _read_apart(white: Grey, size: Size, number: int, settings: OcrSettings) -> Reading:
    pose = find_pose(white)
    return (
        placed_reading(*_read_lines(Scan(white, size, pose), number, settings))
        if pose
        else Reading()
    )


def _has_large_mark(scan: Scan, words: Sequence[Found]) -> bool:
    """Say whether something like a signature, a seal or a logo was not read."""
    large = scan.marks[np.minimum(*sizes(scan.marks)) > 3 * scan.letter]
    sure = (word.box for word in words if word.confidence > GOOD and len(word.text) > 2)
    return not covered(large, sure, scan.pixels.shape).all()


def _dark_share(pixels: Grey) -> float:
    sample = pixels[::3, ::3]
    return float((sample < 0.75 * max(np.percentile(sample, 90), 80)).mean())
