"""Find signatures, handwriting, stamps and fingerprints."""

from collections.abc import Iterator, Sequence

import numpy as np

from toolkit.readers.boxes import meets
from toolkit.readers.marks.geometry import MM, grown, sides
from toolkit.readers.marks.inks import Ink
from toolkit.readers.marks.survey import Region, Survey
from toolkit.readers.page import FINGERPRINT, HANDWRITING, STAMP, Mark, Word

# With the square millimetres that must surely be of the kind.
_KINDS = {Ink.PEN: (HANDWRITING, 10), Ink.STAMP: (STAMP, 60), Ink.FINGER: (FINGERPRINT, 50)}
_FAINT, _SURE = 0.25, 0.75  # Chances: of a mark's outskirts, and of its heart.
_CLEAR = 0.68  # And on average, of one that is clearly no print.
LEGIBLE, _PLAUSIBLE = 90, 65  # OCR's confidence.
_TALLEST_TEXT = 7 * MM  # Legible handwriting that is taller than this is a signature.


def writing_in(survey: Survey, words: Sequence[Word]) -> Iterator[Mark]:
    either = survey.chance(*_KINDS)
    for ink, (kind, smallest) in _KINDS.items():
        for region in survey.regions((either > _FAINT) & (survey.chance(ink) > 0.3 * either), 2):
            sure = np.count_nonzero(region.chance(*_KINDS) > _SURE)
            if sure < smallest or survey.is_in_a_picture(region):
                continue
            if ink != Ink.PEN or sure - _read_cells(survey, region, words) >= smallest:
                yield Mark(kind, grown(region.box, MM, survey.size), blank=True)


def _read_cells(survey: Survey, region: Region, words: Sequence[Word]) -> int:
    """Where the network is in doubt, it takes less of OCR to show that ink is text."""
    bar = LEGIBLE if region.chance(*_KINDS).mean() > _CLEAR else _PLAUSIBLE
    read = (word.box for word in words if is_legible(word, bar) and meets(word.box, region.box))
    cells = (survey.within(grown(box, MM, survey.size), Ink.PEN) for box in read)
    return sum(int(np.count_nonzero(own > _SURE)) for own in cells)


def is_legible(word: Word, bar: float = LEGIBLE) -> bool:
    """Such a word is text, even if it was written by hand."""
    return word.confidence >= bar and min(sides(word.box)) < _TALLEST_TEXT
