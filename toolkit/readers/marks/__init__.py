"""Finds what leads back to the original and is not text: codes, signatures, portraits."""

from collections.abc import Sequence

from PIL import Image

from toolkit.readers.marks.codes import find_codes
from toolkit.readers.page import Mark, Size, Word
from toolkit.source import Box

__all__ = ["find_codes", "find_marks", "without_blanked"]


def find_marks(image: Image.Image, size: Size, words: Sequence[Word] = ()) -> list[Mark]:
    """Return the marks in a page or a picture of `size` points, where OCR read `words`."""
    return find_codes(image, size)


def without_blanked(words: Sequence[Word], marks: Sequence[Mark]) -> list[Word]:
    """Drop what OCR read into the ink that is to be blanked."""
    blanked = [mark for mark in marks if mark.blank]
    return [word for word in words if not any(_takes(mark, word.box) for mark in blanked)]


def _takes(mark: Mark, box: Box) -> bool:
    x, y = (box.left + box.right) / 2, (box.top + box.bottom) / 2
    inside = mark.box.left <= x <= mark.box.right and mark.box.top <= y <= mark.box.bottom
    return inside and box not in mark.keep
