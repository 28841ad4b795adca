"""Where a line's words begin and end in its ink, and how far the line could reach."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from toolkit.readers.pixels.ink import Mask, runs
from toolkit.source import Box
from toolkit.writers.raster.runs import Run
from toolkit.writers.raster.spacing import Span
from toolkit.writers.raster.strip import Strip
from toolkit.writers.raster.survey import Survey

NARROWEST_SPACE = 0.16  # Ems; letters are closer together.
OVERRUN = 2.5  # Ems by which a line may run into a free margin.


def word_columns(boxes: Sequence[Box], survey: Survey, em: float) -> list[slice]:
    """Share the line out among its words. OCR's boxes can miss a word's first or last letter."""
    inked = survey.own.sum(axis=0)
    _, starts, ends = runs(inked[None] == 0)
    middles, widths = (starts + ends) // 2, ends - starts

    def cut(left: float, right: float) -> int:
        reach = em if right - left < NARROWEST_SPACE * em else 0
        low, high = min(left, right) - reach, max(left, right) + reach
        shared = np.minimum(ends, high) - np.maximum(starts, low)
        if (shared > 0).any():
            between = (left + right) / 2
            worth = np.where(shared > 0, shared - 0.08 * abs(middles - between), -np.inf)
            best = int(worth.argmax())
            return int(np.clip(between, starts[best], ends[best] - 1))
        return round((left + right) / 2)

    spaces = widths > 0.28 * em
    first, last = boxes[0].left, boxes[-1].right
    before = ends[spaces & (starts <= first) & (ends > first - 2 * em)]
    after = starts[spaces & (ends >= last) & (starts < last + 2 * em)]
    start = min(before.max(), first) if len(before) else first
    end = max(after.min(), last) if len(after) else last
    inner = (cut(one.right, other.left) for one, other in pairwise(boxes))
    cuts = [max(int(start - 0.14 * em), 0), *inner, int(end + 0.14 * em) + 1]
    return [slice(*pair) for pair in pairwise(np.maximum.accumulate(cuts).tolist())]


def inked_span(columns: slice, survey: Survey) -> Span:
    inked = np.flatnonzero(survey.own[:, columns].any(axis=0)).tolist()
    if not inked:
        return Span(columns.start, columns.stop)
    return Span(columns.start + inked[0], columns.start + inked[-1] + 1)


def headroom(span: Span, survey: Survey, ink: Mask, share: float) -> tuple[int, int]:
    """Return the nearest rows above and below a stretch of the line with this share of `ink`."""
    columns = slice(int(span.start), int(span.end) + 1)
    taken = np.flatnonzero(ink[:, columns].mean(axis=1) > share)
    core = survey.rows(-0.55, 0)
    top = taken[taken < core.start].max(initial=-1) + 1
    return int(top), int(taken[taken >= core.stop].min(initial=len(survey.own)))


def column_and_room(run: Run, old: Span, strip: Strip, survey: Survey) -> tuple[Span, Span]:
    """Return where the line's column is, and what is free of other ink on both sides."""
    rows, em = survey.rows(-0.6, -0.15), strip.em
    ink = (survey.own | survey.foreign)[rows].sum(axis=0) > 0.1 * em
    blocked = np.flatnonzero(ink | survey.walls | ~strip.on_canvas[rows].all(axis=0))
    start = int(blocked[blocked < old.start].max(initial=0)) + 0.25 * em
    end = int(blocked[blocked >= old.end].min(initial=strip.shape[1])) - 0.25 * em
    before, after = (max(slack, 0) * strip.scale for slack in run.slack)
    column = Span(old.start - before, old.end + after)
    room = Span(
        max(start, old.start - run.room[0] * strip.scale + 0.6 * em, column.start - OVERRUN * em),
        min(end, old.end + run.room[1] * strip.scale - 0.6 * em, column.end + OVERRUN * em),
    )
    return column, room
