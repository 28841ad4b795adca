"""Find signatures, handwriting, stamps and fingerprints."""

from collections.abc import Iterator, Sequence

import numpy as np

from toolkit.readers.marks.geometry import MM, grown, share_in, sides
from toolkit.readers.marks.inks import Ink
from toolkit.readers.marks.survey import Survey
from toolkit.readers.page import FINGERPRINT, HANDWRITING, STAMP, Mark, Word

# With the square millimetres that must surely be of the kind.
_KINDS = {Ink.PEN: (HANDWRITING, 10), Ink.STAMP: (STAMP, 60), Ink.FINGER: (FINGERPRINT, 50)}
_FAINT, _SURE = 0.25, 0.75  # Chances: of a mark's outskirts, and of its heart.
LEGIBLE = 90  # OCR's confidence.
_TALLEST_TEXT = 7 * MM  # Legible handwriting that is taller than this is a signature.


def writing_in(survey: Survey, words: Sequence[Word]) -> Iterator[Mark]:
    legible = [word.box for word in words if is_legible(word)]
    either = survey.chance(*_KINDS)
    for ink, (kind, smallest) in _KINDS.items():
        for region in survey.regions((either > _FAINT) & (survey.chance(ink) > 0.3 * either), 2):
            sure = np.count_nonzero(region.chance(*_KINDS) > _SURE)
            read = sum(
                np.count_nonzero(survey.within(grown(word, MM, survey.size), ink) > _SURE)
                for word in (legible if ink == Ink.PEN and sure >= smallest else ())
                if share_in(word, region.box) > 0.5
            )
            # A curve in a logo or a chart can look like a pen's, but never wholly.
            drawn = region.chance(Ink.ARTWORK, Ink.PHOTO).sum()
            if sure - read >= smallest and sure > drawn:
                yield Mark(kind, grown(region.box, MM, survey.size), blank=True)


def is_legible(word: Word) -> bool:
    """Such a word is text, even if it was written by hand."""
    return word.confidence >= LEGIBLE and min(sides(word.box)) < _TALLEST_TEXT
