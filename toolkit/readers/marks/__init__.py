"""Finds what leads back to the original and is not text: codes, signatures, portraits."""

from collections.abc import Sequence

from toolkit.readers.boxes import holds, middle
from toolkit.readers.marks.codes import codes_in, find_codes
from toolkit.readers.marks.geometry import share_in
from toolkit.readers.marks.pictures import pictures_in, portraits_in
from toolkit.readers.marks.sparing import spared
from toolkit.readers.marks.survey import Survey
from toolkit.readers.marks.writing import writing_in
from toolkit.readers.page import Mark, Word
from toolkit.source import Box

__all__ = ["Survey", "find_codes", "find_marks", "without_blanked"]


def find_marks(survey: Survey, words: Sequence[Word] = ()) -> list[Mark]:
    """Return the marks in a page or a picture, where OCR read `words`."""
    pictures = list(pictures_in(survey))
    marks = [
        *codes_in(survey, [picture.box for picture in pictures]),
        *portraits_in(survey),
        *writing_in(survey, words),
    ]
    kept = [
        picture
        for picture in pictures
        if not any(share_in(picture.box, mark.box) > 0.6 for mark in marks)
    ]
    return [*(spared(mark, survey, words) for mark in marks), *kept]


def without_blanked(words: Sequence[Word], marks: Sequence[Mark]) -> list[Word]:
    """Drop what OCR read into the ink that is to be blanked."""
    blanked = [mark for mark in marks if mark.blank]
    return [word for word in words if not any(_takes(mark, word.box) for mark in blanked)]


def _takes(mark: Mark, box: Box) -> bool:
    return holds(mark.box, middle(box)) and box not in mark.keep
