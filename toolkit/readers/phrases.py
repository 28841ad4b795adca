"""Stretches of marks along a line: where there is something to read, whatever OCR makes of it."""

from typing import NamedTuple

import numpy as np

from toolkit.readers.ink import Ints, bounds, centred_in, find_marks, sizes


class Phrase(NamedTuple):
    box: Ints
    marks: Ints

    @property
    def length(self) -> int:
        """Return about how many letters it holds, or 0 if it is not shaped like a line of text."""
        left, top, right, bottom = bounds(self.marks).tolist()
        height = float(np.median(sizes(self.marks)[1]))
        is_line = len(self.marks) >= 3 and bottom - top < 3 * height < right - left
        return round((right - left) / height) if is_line else 0


def find_phrases(marks: Ints, letter: float) -> list[Phrase]:
    """`letter` is the height of a small letter, in pixels."""
    widths, heights = sizes(marks)
    marks = marks[(heights > 0.45 * letter) & (heights < 6 * letter) & (heights < 15 * widths)]
    if not len(marks):
        return []
    # The middle third of each mark is smeared sideways, on a grid of half the resolution.
    smear = np.zeros(bounds(marks)[:1:-1] // 2 + 1, bool)
    for left, top, right, bottom in (marks // 2).tolist():
        third, reach = (bottom - top) // 3, round(max(0.4 * letter, 0.6 * (bottom - top)))
        smear[top + third : bottom - third, max(left - reach, 0) : right + reach] = True
    room = np.array([-2, -1, 3, 1]) * round(letter / 5)  # For accents and a full stop.
    groups = (marks[centred_in(marks, area)] for area in find_marks(smear).boxes * 2)
    return [Phrase((bounds(own) + room).clip(0), own) for own in groups if len(own)]
