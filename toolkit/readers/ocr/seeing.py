"""All that a page image or a picture shows: its words, and the marks that are not text."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from PIL import Image

from toolkit.readers.boxes import holds, meets, middle
from toolkit.readers.marks import find_marks, without_blanked
from toolkit.readers.ocr.reading import read_image
from toolkit.readers.page import PICTURE, UNREAD_PRINT, Mark, OcrSettings, Reading, Size, Word
from toolkit.source import Box

LONGEST_IN_A_LOGO = 3  # Stretches of about four letters.


def see(
    image: Image.Image, size: Size, number: int, settings: OcrSettings, known_letters: float = 0
) -> Reading:
    """`image` is grey or RGB. A page is refused if it has more unread letters than known ones."""
    reading = read_image(np.array(image.convert("L")), size, number, settings, known_letters)
    marks = [*find_marks(image, size, reading.words), *reading.marks]
    words = without_blanked(reading.words, [it for it in marks if it not in reading.marks])
    marks += _unread(reading.unread, marks, words)
    pictured = any(mark.kind != UNREAD_PRINT for mark in marks)
    notices = tuple(dict.fromkeys([*reading.notices, *[PICTURE] * pictured]))
    return replace(reading, words=words, marks=tuple(marks), notices=notices)


def _unread(lines: Sequence[list[Box]], marks: Sequence[Mark], words: Sequence[Word]) -> list[Mark]:
    """What could not be read could be anybody's name, unless it is a logo's short lettering."""
    logos = [mark.box for mark in marks if not mark.blank]
    blanked = [mark.box for mark in marks if mark.blank and not mark.keep]

    def stretches() -> Iterator[Box]:
        for line in lines:
            spared = blanked + logos * (len(line) <= LONGEST_IN_A_LOGO)
            yield from (box for box in line if not any(holds(it, middle(box)) for it in spared))

    return [
        Mark(UNREAD_PRINT, box, True, tuple(word.box for word in words if meets(word.box, box)))
        for box in stretches()
    ]
