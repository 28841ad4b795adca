"""Space a line anew round its surrogates, so that no gap is left of an original's width."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

NARROWEST_SPACE, MOST_WIDENING = 0.27, 0.4  # Ems.
SLIGHT_SQUEEZE = 0.93


class Piece(NamedTuple):
    gap: float  # Before it.
    width: float
    is_new: bool  # And so can be condensed.


class Span(NamedTuple):
    start: float
    end: float


def spaced(
    pieces: Sequence[Piece], old: Span, column: Span, room: Span, em: float
) -> tuple[list[float], float]:
    """Return where each piece starts, and by what factor the new ones are condensed.

    The line stood in `old`. It should stay in `column`, and it must stay in `room`.
    """
    gaps, widths, newness = np.array(pieces, float).T
    is_new = newness > 0
    gaps[0] = 0
    column = Span(max(column.start, room.start), min(column.end, room.end))
    before, after = max(old.start - column.start, 0), max(column.end - old.end, 0)
    justified = after < 0.4 * em and before < 5 * em and len(pieces) > 4
    anchor = 0.0  # The share of a change of length that goes to the line's start.
    if not justified and before > 1.5 * em and abs(before - after) < 0.7 * em:
        anchor = 0.5
    elif not justified and after < 0.8 * em and before > 3 * em:
        anchor = 1
    space = old.end - old.start + (after if anchor < 1 else 0) + (before if anchor else 0)
    excess = widths.sum() + gaps.sum() - space
    if justified and 0 < -excess < MOST_WIDENING * em * (len(pieces) - 1):
        gaps[1:] -= excess / (len(pieces) - 1)
    spare = (gaps - np.maximum(NARROWEST_SPACE * em, 0.7 * gaps)).clip(0)
    if excess > 0 and spare.any():
        taken = min(excess, spare.sum())
        gaps, excess = gaps - spare * taken / spare.sum(), excess - taken
    new = max(widths[is_new].sum(), 1)
    squeeze = min(max(1 - excess / new, SLIGHT_SQUEEZE), 1)
    fixed = gaps.sum() + widths[~is_new].sum()
    # A line keeps its start, unless that would make the surrogate hard to read.
    whole = max(room.end - room.start, old.end - old.start)
    onward = whole if anchor else max(room.end, old.end) - old.start
    fitting = max((onward - fixed) / new, min((whole - fixed) / new, 0.7), 0.01)
    squeeze = min(squeeze, fitting)
    widths = np.where(is_new, widths * squeeze, widths)
    length = widths.sum() + gaps.sum()
    start = old.start + anchor * (old.end - old.start - length)
    start = max(min(start, max(room.end, old.end) - length), min(room.start, old.start))
    return (start + np.cumsum(gaps + widths) - widths).tolist(), float(squeeze)
