"""What the boxes of the marks on a scan tell about its print, before any of it is read."""

from typing import NamedTuple

import numpy as np

from toolkit.readers.pixels.ink import Ints, Marks, Mask, bounds, centred_in, sizes

MOST_SKEW = 12  # Degrees.
MARGIN = 0.16  # Of the page's width.


class Letters(NamedTuple):
    """Marks that stand next to one like them, as letters in words do."""

    boxes: Ints
    neighbours: Ints  # The box of the nearest one.

    @property
    def stacked(self) -> Mask:
        """Say of each whether its neighbour is above or below it: the text runs vertically."""
        shift = abs((self.boxes - self.neighbours).reshape(-1, 2, 2).sum(axis=1))
        return np.asarray(shift[:, 1] > shift[:, 0])

    def only(self, chosen: Mask) -> "Letters":
        return Letters(self.boxes[chosen], self.neighbours[chosen])


def find_letters(marks: Marks, page_side: int) -> Letters:
    widths, heights = sizes(marks.boxes)
    long, short = np.maximum(widths, heights), np.minimum(widths, heights)
    boxes = marks.boxes[
        (long >= 5)
        & (marks.areas >= 8)
        & (short < page_side / 18)
        & (long < 12 * short + 12)
        & (long < page_side / 8)
    ]
    boxes = boxes[np.argsort(boxes[:, 1], kind="stable")]
    nearest, gaps = np.zeros(len(boxes), np.intp), np.zeros(len(boxes))
    reach = page_side // 60
    for start in range(0, len(boxes), 128):  # Only marks at about the same height are compared.
        own = boxes[start : start + 128, None].astype(np.int32)
        first, last = np.searchsorted(boxes[:, 1], (own[0, 0, 1] - reach, own[-1, 0, 1] + reach))
        near = boxes[first:last].astype(np.int32)
        across = np.maximum(own[..., 0] - near[:, 2], near[:, 0] - own[..., 2])
        down = np.maximum(own[..., 1] - near[:, 3], near[:, 1] - own[..., 3])
        apart = np.maximum(across, down)
        overlap = 0.4 * (own[..., 2:] - own[..., :2]).min(axis=2)  # As italics have.
        apart[(np.minimum(across, down) > -2) | (apart < -overlap)] = (
            page_side  # Itself, or not in line.
        )
        nearest[start : start + 128] = first + apart.argmin(axis=1)
        gaps[start : start + 128] = apart.min(axis=1)
    extent = np.maximum(*sizes(boxes))
    alike = (extent < 3 * extent[nearest]) & (extent[nearest] < 3 * extent)
    return Letters(boxes, boxes[nearest]).only(alike & (gaps <= 0.7 * extent))


def is_sideways(letters: Letters, width: int) -> bool:
    """Say whether the body runs vertically. Text in the side margins has no say."""
    inner = ~_in_margin(letters.boxes, 0, width)
    stacked = letters.stacked[inner] if inner.sum() >= 5 else letters.stacked
    return bool(stacked.mean() > 0.5)


def skew(boxes: Ints) -> float:
    """Return the angle, anticlockwise, at which letters in horizontal lines line up best."""
    x = (boxes[:, 0] + boxes[:, 2]) / 2
    step = max(np.median(sizes(boxes)[1]) / 8, 1)

    def sharpness(angle: float) -> float:
        total = 0.0
        for edge in (boxes[:, 1], boxes[:, 3]):
            y = (edge + x * np.tan(np.radians(angle))) / step
            counts = np.bincount((y - y.min()).astype(int))
            total += float((np.convolve(counts, (1, 2, 1)) ** 2).sum())
        return total * (1 - abs(angle) / 2000)  # A draw goes to the smaller angle.

    rough = max(np.arange(-MOST_SKEW, MOST_SKEW + 0.1, 0.25).tolist(), key=sharpness)
    return float(max((rough + np.arange(-0.25, 0.26, 0.025)).round(3).tolist(), key=sharpness))


def looks_upside_down(letters: Letters) -> bool:
    """Latin letters share their baseline more often than their top."""
    tolerance = 0.15 * np.median(sizes(letters.boxes)[1])
    tops, bottoms = (abs(letters.boxes - letters.neighbours)[:, 1::2] > tolerance).sum(axis=0)
    return bool(bottoms > 1.3 * tops + 3)


def margin_lines(letters: Letters, left: float, width: float) -> list[Ints]:
    """Return the boxes of the lines of vertical text in the left and right margins."""
    outer = letters.only(_in_margin(letters.boxes, left, width))
    stacked = outer.boxes[outer.stacked]
    stacked = stacked[np.argsort(stacked[:, 0] + stacked[:, 2])]
    if not len(stacked):
        return []
    centres = (stacked[:, 0] + stacked[:, 2]) / 2
    cuts = np.flatnonzero(np.diff(centres) > 0.4 * np.median(sizes(stacked)[0])) + 1
    lines = []
    for line in (line for column in np.split(stacked, cuts) for line in _stretches(column)):
        box, height = bounds(line), np.median(sizes(line)[0])
        around = centred_in(letters.boxes, box + np.array([-1, 0, 1, 0]) * round(2 * height))
        # Accents stack too, but among level letters; so do a list's numbers, but a line apart.
        close = np.median(np.diff(line[:, 1])) < 1.6 * height
        if close and letters.stacked[around].mean() > 0.7:
            lines.append((box + np.array([-1, -8, 1, 8]) * round(height / 4)).clip(0))
    return lines


def _stretches(column: Ints) -> list[Ints]:
    column = column[np.argsort(column[:, 1])]
    gaps = column[1:, 1] - column[:-1, 3]
    parts = np.split(column, np.flatnonzero(gaps > 15 * np.median(sizes(column)[0])) + 1)
    return [part for part in parts if len(part) >= 5]


def _in_margin(boxes: Ints, left: float, width: float) -> Mask:
    across = ((boxes[:, 0] + boxes[:, 2]) / 2 - left) / width
    return np.asarray(abs(across - 0.5) > 0.5 - MARGIN)
