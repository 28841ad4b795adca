"""Stretches of marks along a line: where there is something to read, whatever OCR makes of it."""

import numpy as np

from toolkit.readers.pixels.ink import Ints, bounds, centred_in, find_marks, sizes


class Phrase:
    def __init__(self, marks: Ints, letter: float) -> None:
        self.marks = marks
        # Of two marks, one may be raised, as in "N.º".
        lower = 1 if len(marks) == 2 else (len(marks) - 1) // 3
        self.baseline = int(np.sort(marks[:, 3])[lower])
        self.height = int(np.sort(sizes(marks)[1])[len(marks) // 2])
        left, top, right, bottom = bounds(marks).tolist()
        # With room for the marks that are too small to count: accents, stops, "-" and "_".
        room = round(min(self.height, 2 * letter) / 5)
        lowest = max(bottom + 2, self.baseline + round(2.5 * room))
        self.box: Ints = np.array([left - 5 * room, top - 2 * room, right + 6 * room, lowest]).clip(
            0
        )
        is_one_line = bottom - top < 3 * self.height
        is_long = len(marks) >= 3 and right - left > 3 * self.height
        # About how many letters it holds, or 0 if it is not shaped like a line of text.
        self.length: int = round((right - left) / self.height) if is_one_line and is_long else 0


def find_phrases(marks: Ints, letter: float, least: float) -> list[Phrase]:
    """`letter` is the height of a small letter, in pixels, and `least` of the smallest."""
    widths, heights = sizes(marks)
    marks = marks[(heights > least) & (heights < 8 * letter) & (heights < 15 * widths)]
    if not len(marks):
        return []
    # The middle third of each mark is smeared sideways, on a grid of half the resolution.
    smear = np.zeros(bounds(marks)[:1:-1] // 2 + 1, bool)
    for left, top, right, bottom in (marks // 2).tolist():
        third, reach = (bottom - top) // 3, round(max(0.4 * letter, 0.6 * (bottom - top)))
        smear[top + third : bottom - third, max(left - reach, 0) : right + reach] = True
    groups = (marks[centred_in(marks, area)] for area in find_marks(smear).boxes * 2)
    parts = (part for own in groups if len(own) for part in _without_emblem(own))
    return _with_fragments([Phrase(own, letter) for own in parts if len(own)], letter)


def _without_emblem(marks: Ints) -> tuple[Ints, Ints]:
    """Part a line from a seal or a flourish at its end, which would make it two lines tall."""
    heights = sizes(marks)[1]
    tall = heights > 3 * np.median(heights)
    left, _, right, _ = bounds(marks[~tall])
    beside = tall & ((marks[:, 2] <= left) | (marks[:, 0] >= right))
    return marks[~beside], marks[beside]


def _with_fragments(phrases: list[Phrase], letter: float) -> list[Phrase]:
    """Give commas, accents and the broken-off tails of letters back to their phrases."""
    boxes = np.array([phrase.box for phrase in phrases])
    heights, counts = np.array([(phrase.height, len(phrase.marks)) for phrase in phrases]).T
    parts = {index: [phrase.marks] for index, phrase in enumerate(phrases)}
    for index in np.argsort(counts, kind="stable").tolist():
        if counts[index] > 3:
            break
        left, top, right, bottom = bounds(phrases[index].marks)
        centre = np.array([left + right, top + bottom]) / 2
        around = ((boxes[:, :2] <= centre) & (centre <= boxes[:, 2:])).all(axis=1)
        hosts = np.flatnonzero(around & (counts > counts[index]) & (1.2 * heights > bottom - top))
        if len(hosts):
            parts[int(hosts[counts[hosts].argmax()])] += parts.pop(index)
    return [Phrase(np.vstack(marks), letter) for marks in parts.values()]
