"""Measures how a line is spaced, and tells whether it is justified."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from toolkit.readers.pdf.spelling import NARROWEST_SPACE
from toolkit.writers.pdf.content.alignment import Layout
from toolkit.writers.pdf.content.edits import stacked
from toolkit.writers.pdf.content.rows import Row
from toolkit.writers.pdf.content.units import Unit


class Spacing(NamedTuple):
    """In points."""

    tracking: float  # Between letters.
    natural: float  # Between words, in a line that is not justified.
    usual: float  # Between words, in this one.
    is_justified: bool


def spacing_of(row: Row, units: Sequence[Unit], layout: Layout, usual_space: float) -> Spacing:
    """`usual_space` is the page's, in ems."""
    size, gaps = row.size, _gaps(units, row.direction)
    tracking = _tracking(gaps, size) or 0
    drawn = [unit.space_width for unit in units if unit.space_width > 0.1 * size]
    if units[0].glyphs[0].show.font.typeface.family == "Mono":
        drawn = drawn or [units[0].glyphs[0].width]
    natural = median(drawn or [usual_space * size]) + 2 * tracking
    gaps = [gap for gap in gaps if gap > tracking + NARROWEST_SPACE * size]
    usual = median(gaps or [natural])
    is_even = sum(abs(gap - usual) < 0.15 * usual for gap in gaps) > 0.6 * len(gaps)
    is_stretched = is_even and abs(usual - natural) > 0.06 * natural
    flush = layout.flush_lines()
    if flush >= 2:
        is_justified = len(gaps) >= 4 or (is_stretched and len(gaps) >= 2)
    elif flush:
        is_justified = is_stretched and len(gaps) >= 2
    else:
        is_wide = bool(drawn) and natural < usual < 3.5 * natural and layout.fills_column()
        is_justified = is_stretched and len(gaps) >= 3 and is_wide
    if is_stretched and not (is_justified or flush) and usual < 1.3 * natural:
        natural = round(usual / size, 2) * size  # Then these gaps are simply its style.
    return Spacing(tracking, natural, usual if is_justified else natural, is_justified)


def tracking_of(unit: Unit, row: Row) -> float | None:
    """A number in boxes is spaced unlike the rest of its line."""
    return _tracking(_gaps([unit], row.direction), row.size)


def _tracking(gaps: Sequence[float], size: float) -> float | None:
    if len(gaps) < 3:
        return None
    ems = round(median(sorted(gaps)[: (2 * len(gaps) + 2) // 3]) / size, 2)
    return ems * size if ems > -0.1 else 0


def _gaps(units: Sequence[Unit], direction: complex) -> list[float]:
    """Between each glyph and the next, inside edits too."""
    stacks = stacked((glyph for unit in units for glyph in unit.glyphs), direction)
    starts = [(stack[0].origin / direction).real for stack in stacks]
    return [b - a - stack[0].width for a, b, stack in zip(starts, starts[1:], stacks, strict=False)]
