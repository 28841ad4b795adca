"""All that a page image or a picture shows: its words, and the marks that are not text."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from PIL import Image

from toolkit.readers.boxes import holds, meets, middle, shared
from toolkit.readers.marks import Survey, find_marks, without_blanked
from toolkit.readers.ocr.paper import is_on_even_ground
from toolkit.readers.ocr.reading import read_image
from toolkit.readers.page import CODES, PICTURE, UNREAD_PRINT, Mark, OcrSettings, Reading, Size
from toolkit.readers.pixels.ink import Grey, crop
from toolkit.source import Box

UNREAD = "some print or handwriting could not be read and was left out"
LOGO_HEIGHT, LOGO_AREA = 110, 30_000  # Points, and square points: 6% of A4.
IN_A_LOGO, IN_A_PICTURE = 9, 2  # Stretches, of about five letters, that a line may have there.
FEWEST_ROWS = 7  # Of pixels, in a line of print that anybody could read.
COLOURED = 40  # Levels between a pixel's channels.


def see(
    image: Image.Image, size: Size, number: int, settings: OcrSettings, known_letters: float = 0
) -> Reading:
    """`image` is grey or RGB. A page of print is refused if most of it cannot be read."""
    pixels, survey = np.array(image.convert("L")), Survey(image, size)
    excused = known_letters if survey.is_mostly_print else math.inf
    reading = read_image(pixels, size, number, settings, excused)
    marks = find_marks(survey, reading.words)
    words = without_blanked(reading.words, marks)
    pictures = [mark.box for mark in marks if not mark.blank]
    logos = [Box(0, 0, *size)] if _is_logo(image, size) else list(_with_lettering(pictures))
    blanked = [mark.box for mark in marks if mark.blank and not mark.keep]
    codes = [mark.box for mark in marks if mark.kind in CODES]
    unread = []
    # What could not be read could be anybody's name, unless it is the lettering of a logo.
    for line in reading.unread:
        is_print = _is_print(line, pixels, size)
        spared = codes + logos * (len(line) <= IN_A_LOGO)
        if len(line) <= IN_A_PICTURE or not is_print:
            spared += pictures if words or is_print else [Box(0, 0, *size)]
        unread += [
            box
            for box in line
            if not any(holds(it, middle(box)) for it in spared)
            and not any(shared(box, it) == box for it in blanked)
        ]
    pictured = bool(marks or PICTURE in reading.notices or (reading.unread and not unread))
    marks += [bar for bar in reading.marks if not any(meets(it.box, bar.box) for it in marks)]
    for box in unread:
        keep = tuple(word.box for word in words if meets(word.box, box))
        marks.append(Mark(UNREAD_PRINT, box, blank=True, keep=keep))
    notices = (UNREAD,) * bool(unread) + (PICTURE,) * pictured
    return replace(reading, words=words, marks=tuple(marks), notices=notices)


def _is_print(line: Sequence[Box], pixels: Grey, size: Size) -> bool:
    scale = np.tile(np.divide(pixels.shape[::-1], size), 2)
    parts = [crop(pixels, np.multiply(box, scale).astype(int).clip(0)) for box in line]
    is_legible = min(parts[0].shape) > FEWEST_ROWS
    return is_legible and sum(map(is_on_even_ground, parts)) > len(parts) / 2


def _is_logo(image: Image.Image, size: Size) -> bool:
    """Say whether the whole is small and in colour."""
    if image.mode != "RGB" or size[0] * size[1] > LOGO_AREA or min(size) > LOGO_HEIGHT:
        return False
    return bool((np.ptp(np.asarray(image)[::2, ::2], axis=2) > COLOURED).mean() > 0.02)


def _with_lettering(pictures: Sequence[Box]) -> Iterator[Box]:
    """A logo's lettering stands beside its emblem, or under it."""
    for left, top, right, bottom in pictures:
        if (height := bottom - top) <= LOGO_HEIGHT and right - left <= 2 * LOGO_HEIGHT:
            yield Box(left - 2 * height, top, right + 2 * height, bottom + height / 3)
