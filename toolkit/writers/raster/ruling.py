"""The ruled lines in a strip."""

from typing import NamedTuple

import numpy as np

from toolkit.readers.pixels.ink import Mask, find_marks, runs

SHORTEST = 2.2  # Ems.


class Underline(NamedTuple):
    rows: slice
    start: int
    end: int


def level_rules(lined: Mask, text: slice, widest_word: float, em: float) -> Mask:
    """In the rows of the `text`, only what is longer than any word is a rule: serifs join up."""
    thick = lined.copy()  # A rule that slants a little steps from row to row.
    thick[1:] |= lined[:-1]
    thick[:-1] |= lined[1:]
    rows, starts, ends = runs(thick)
    among = (rows >= text.start - 1) & (rows <= text.stop)
    long = ends - starts > np.where(among, widest_word + em, 0).clip(SHORTEST * em)
    rules = np.zeros_like(lined)
    for row, start, end in zip(rows[long], starts[long], ends[long], strict=True):
        rules[row, start:end] = True
    rules &= lined
    # Where a letter crosses a rule it makes it thicker, but only for a moment.
    ruled, reach = np.flatnonzero(rules.any(axis=1)), round(1.2 * em)
    totals = np.pad(rules[ruled], ((0, 0), (reach + 1, reach))).cumsum(axis=1)
    rules[ruled] &= totals[:, 2 * reach + 1 :] - totals[:, : -2 * reach - 1] > 0.7 * reach
    return rules


def walls(ink: Mask) -> Mask:
    """Say which columns have an upright rule that runs through all these rows."""
    wide = ink.copy()
    wide[:, 1:] |= ink[:, :-1]
    wide[:, :-1] |= ink[:, 1:]
    return np.asarray((wide.mean(axis=0) > 0.97) & ink.any(axis=0))


def underlines(rules: Mask, below: slice, start: float, end: float) -> list[Underline]:
    """Return the rules in the rows `below` the text that do not reach beyond its ends."""
    boxes = find_marks(rules).boxes.tolist() if rules[below].any() else []
    return [
        Underline(slice(max(top - 1, 0), bottom + 1), left, right)
        for left, top, right, bottom in boxes
        if start <= left and right <= end and below.start <= top and bottom <= below.stop
    ]
