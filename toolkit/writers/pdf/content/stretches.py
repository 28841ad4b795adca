"""Cuts a line at its tab stops and rules, and finds how each part is spaced and aligned."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from toolkit.writers.pdf.content.alignment import Alignment, Layout
from toolkit.writers.pdf.content.limits import limits
from toolkit.writers.pdf.content.rows import Extent, Row, extent_of
from toolkit.writers.pdf.content.spacing import Spacing, spacing_of
from toolkit.writers.pdf.content.surroundings import Beside
from toolkit.writers.pdf.content.units import Unit

_LABEL = re.compile(r"\(?(\d[\d.]*|[^\W\d]|[ivx]+|[IVX]+)[.)][-ºª]?|\W")  # Of an item in a list.
_STOPS = frozenset(".:;!?")  # TeX leaves more room after them.


class Stretch(NamedTuple):
    """Units that move together."""

    units: list[Unit]
    spacing: Spacing
    alignment: Alignment
    room: Extent  # Where it belongs.
    utmost: Extent  # Where it runs into nothing.
    followers: list[Beside]


def stretches_of(
    row: Row,
    units: list[Unit],
    beside: list[Beside],
    layout: Layout,
    page: Extent,
    usual_space: float,
) -> Iterator[Stretch]:
    """Those that have an edit. `beside` may grow between one and the next."""
    spacing = spacing_of(row, units, layout, usual_space)
    followers = [it for it in beside if it.warp and _lies_on_words(it, units, row.size)]
    fixed = [it for it in beside if it.blocks and it not in followers]
    rules = [edge for it in fixed if it.is_rule for edge in (it.start, it.end)]
    cuts = [at for at, pair in enumerate(pairwise(units), 1) if _is_cut(*pair, row, spacing, rules)]
    for start, end in pairwise([0, *cuts, len(units)]):
        own = units[start:end]
        if not any(unit.edit for unit in own):
            continue
        span = Extent(own[0].start, max(unit.end for unit in own))
        fixed = [it for it in beside if it.blocks and it not in followers]
        fixed += [
            Beside(unit.start, unit.end, row.words[0].box)
            for unit in units[:start][-1:] + units[end:][:1]
        ]
        walls, utmost = limits(span, {unit.clip for unit in own}, fixed, row, page)
        is_justified = spacing.is_justified and end == len(units) and len(own) > 1
        alignment = Alignment.LEFT if is_justified else layout.alignment(span, walls)
        # A margin that the line itself sets is no margin, and would give its length away.
        column, slack = layout.column, 0.1 * row.size
        room = Extent(
            max(utmost.start, column.start) if column.start < span.start - slack else utmost.start,
            min(utmost.end, column.end) if column.end > span.end + slack else utmost.end,
        )
        yield Stretch(
            own,
            spacing._replace(is_justified=is_justified),
            alignment,
            span if is_justified else room,
            utmost,
            [
                it
                for it in followers
                if span.start - row.size < it.start and it.end < span.end + row.size
            ],
        )


def _is_cut(first: Unit, second: Unit, row: Row, spacing: Spacing, rules: Sequence[float]) -> bool:
    gap, ends = second.start - first.end, first.glyphs[-1]
    spaces = 2 if len(first.spaces) == 2 or (spacing.is_justified and ends.text in _STOPS) else 1
    ends_label = abs(first.end - row.left - row.words[0].width) < 0.1 * row.size
    is_uneven = gap > 0.2 * row.size and abs(gap - spacing.usual) > 0.04 * row.size
    return (
        (ends_label and is_uneven and not first.edit and bool(_LABEL.fullmatch(row.words[0].text)))
        or gap > 1.4 * spaces * spacing.usual + 0.1 * row.size
        or (gap > 0 and any(first.end <= rule <= second.start for rule in rules))
        or ends.show.font.is_vertical
        or second.glyphs[0].show.font.is_vertical
        or (
            first.clip != second.clip
            and not (_allows(first, second, row) and _allows(second, first, row))
        )
    )


def _allows(clipped: Unit, other: Unit, row: Row) -> bool:
    clip = extent_of(clipped.clip, row)
    return clip.start <= other.start + 0.5 and other.end - 0.5 <= clip.end


def _lies_on_words(beside: Beside, units: Sequence[Unit], size: float) -> bool:
    edges = [
        edge
        for unit in units
        for edge in (unit.start, unit.end, unit.end + sum(it.width for it in unit.spaces))
    ]
    if not any(
        beside.start < (unit.start + unit.end) / 2 < beside.end
        or (unit.edit and unit.start < beside.end and beside.start < unit.end)
        for unit in units
    ):
        return False
    return all(
        min(abs(end - edge) for edge in edges) < 0.1 * size + 0.6
        or any(unit.edit and unit.start < end < unit.end for unit in units)
        for end in (beside.start, beside.end)
    )
