"""Cuts a line at its tab stops and rules, and finds how each part is spaced and aligned."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from toolkit.readers.pdf.spelling import NARROWEST_SPACE
from toolkit.writers.pdf.content.alignment import Alignment, Extent, Layout
from toolkit.writers.pdf.content.rows import Row, level
from toolkit.writers.pdf.content.surroundings import Beside
from toolkit.writers.pdf.content.syntax import corners
from toolkit.writers.pdf.content.units import Unit, old_gaps

_CLEAR_OF_WORDS, _CLEAR_OF_RULES, _CLEAR_OF_EDGE, _HAIR = 0.7, 0.25, 1.5, 0.04  # Ems.
_STOPS = frozenset(".:;!?")  # TeX leaves more room after them.


class Spacing(NamedTuple):
    """In points."""

    tracking: float  # Between letters.
    natural: float  # Between words, in a line that is not justified.
    usual: float  # Between words, in this one.
    is_justified: bool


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
    spacing = _spacing(row, units, layout, usual_space)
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
        walls, utmost = _limits(span, own, fixed, row, page)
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


def _spacing(row: Row, units: Sequence[Unit], layout: Layout, usual_space: float) -> Spacing:
    tracking, gaps = old_gaps(units, row.direction)
    tracking = round(tracking / row.size, 2) * row.size if -0.1 < tracking / row.size < 0.8 else 0
    drawn = [space.width for unit in units for space in unit.spaces if space.width > 0.1 * row.size]
    natural = median(drawn or [usual_space * row.size]) + 2 * tracking
    gaps = [gap for gap in gaps if gap > tracking + NARROWEST_SPACE * row.size]
    usual = median(gaps or [natural])
    is_even = sum(abs(gap - usual) < 0.15 * usual for gap in gaps) > 0.6 * len(gaps)
    is_stretched = is_even and abs(usual - natural) > 0.06 * natural
    flush = layout.flush_lines(Extent(row.left, row.right))
    if flush >= 2:
        is_justified = len(gaps) >= 4 or (is_stretched and len(gaps) >= 2)
    else:
        is_justified = (
            is_stretched and len(gaps) >= 3 and bool(flush or (drawn and usual < 3.5 * natural))
        )
    if is_even and not (is_justified or flush) and usual < 1.3 * natural:
        # Nothing shows that it was justified, so these gaps are its own style.
        natural = round(usual / row.size, 2) * row.size if is_stretched else natural
    return Spacing(tracking, natural, usual if is_justified else natural, is_justified)


def _is_cut(first: Unit, second: Unit, row: Row, spacing: Spacing, rules: Sequence[float]) -> bool:
    gap, ends = second.start - first.end, first.glyphs[-1]
    spaces = 2 if len(first.spaces) == 2 or (spacing.is_justified and ends.text in _STOPS) else 1
    return (
        gap > 1.4 * spaces * spacing.usual + 0.1 * row.size
        or (gap > 0 and any(first.end <= rule <= second.start for rule in rules))
        or ends.show.font.is_vertical
        or second.glyphs[0].show.font.is_vertical
        or (
            first.clip != second.clip
            and not (_allows(first, second, row) and _allows(second, first, row))
        )
    )


def _clip_of(unit: Unit, row: Row) -> Extent:
    along = [level(corner, row.direction).real for corner in corners(unit.clip)]
    return Extent(min(along), max(along))


def _allows(clipped: Unit, other: Unit, row: Row) -> bool:
    clip = _clip_of(clipped, row)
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


def _limits(
    span: Extent, units: Sequence[Unit], fixed: Sequence[Beside], row: Row, page: Extent
) -> tuple[Extent, Extent]:
    """The nearest things on each side, and how close to them the text may come."""
    edges = [(edge, _CLEAR_OF_EDGE) for edge in page]
    for unit in {unit.clip: unit for unit in units}.values():
        start, end = _clip_of(unit, row)
        edges += (min(start, span.start), _HAIR), (max(end, span.end), _HAIR)
    overlap = 0.2 * row.size
    for it in fixed:
        if not it.word:
            edges += (it.start, _CLEAR_OF_RULES), (it.end, _CLEAR_OF_RULES)
        elif it.end < span.start + overlap or it.start > span.end - overlap:
            edges.append((it.end if it.start < span.start else it.start, _CLEAR_OF_WORDS))
    before = [
        (span.start - edge, clear * row.size)
        for edge, clear in edges
        if edge < span.start + overlap
    ]
    after = [
        (edge - span.end, clear * row.size) for edge, clear in edges if edge > span.end - overlap
    ]
    (left, to_left), (right, to_right) = _reach(before, row.size), _reach(after, row.size)
    return Extent(span.start - left, span.end + right), Extent(
        span.start - to_left, span.end + to_right
    )


def _reach(things: Sequence[tuple[float, float]], size: float) -> tuple[float, float]:
    """From the distance to each thing and the room to leave before it."""
    free = (far - (clear if far >= clear else min(clear, 0.3 * size) / 2) for far, clear in things)
    return min((far for far, _ in things), default=0), min(free, default=0)
