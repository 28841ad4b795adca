"""Sets surrogates in their lines, and spaces each line afresh so that no old width shows."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from pikepdf import Matrix

from toolkit.readers.page import Point
from toolkit.readers.pdf.spelling import NARROWEST_SPACE
from toolkit.writers.pdf.content.fitting import Fit, Widths, fitted
from toolkit.writers.pdf.content.items import Glyph, Setting
from toolkit.writers.pdf.content.lookalike import Look, Lookalikes
from toolkit.writers.pdf.content.rows import Extent, Row, level
from toolkit.writers.pdf.content.spacing import tracking_of
from toolkit.writers.pdf.content.stretches import Stretch
from toolkit.writers.pdf.content.units import Unit

# Word and others nudge each glyph by an amount that depends on the letters before it.
_KERNING_STEP = 0.03  # Ems.
_NARROWEST = 0.7  # A surrogate that is squeezed more than this is lowered too.


class Respacing:
    def __init__(self, stretch: Stretch, row: Row, lookalikes: Lookalikes) -> None:
        self._stretch, self._row = stretch, row
        units = stretch.units
        self._looks = [lookalikes.of(unit.edit) if unit.edit else None for unit in units]
        self._trackings = {id(unit): self._tracking(unit) for unit in units if unit.edit}
        self._first_edit = next(at for at, unit in enumerate(units) if unit.edit)
        self._gaps = [self._gap(at, *pair) for at, pair in enumerate(pairwise(units))] + [(0, 0)]
        for at, unit in enumerate(units):
            if unit.edit and not unit.edit.text:
                self._close_up(at)

    def apply(self) -> Extent:
        """Return where the stretch now stands."""
        stretch, natural = self._stretch, self._stretch.spacing.natural
        units, looks = stretch.units, self._looks
        texts = [unit.edit.text for unit in units if unit.edit]
        widths = Widths(
            sum(unit.end - unit.start for unit in units if not unit.edit)
            + sum(fixed for fixed, _ in self._gaps),
            sum(self._letters(unit, look) for unit, look in zip(units, looks, strict=True) if look),
            natural
            * (sum(count for _, count in self._gaps) + sum(text.count(" ") for text in texts)),
        )
        share = stretch.alignment.value
        anchor = units[0].start + share * (max(unit.end for unit in units) - units[0].start)
        room, utmost = (_width(span, anchor, share) for span in (stretch.room, stretch.utmost))
        fit = fitted(widths, room, max(room, utmost), stretch.spacing.is_justified)
        start = place = anchor - share * widths.total(fit)
        edges = []
        for unit, look, (fixed, count) in zip(units, looks, self._gaps, strict=True):
            end = place + (
                self._set(unit, look, place, fit) if look else self._move(unit, place, fit)
            )
            edges += [(unit.start, place), (unit.end, end)]
            place = end + fit.line * (fixed + count * natural * fit.space)
            step = end
            for space in unit.spaces:
                self._put(space, step, fit)
                step += (
                    min(space.width * fit.line, (place - end) / len(unit.spaces)) if count else 0
                )
        for follower in stretch.followers:
            assert follower.warp
            follower.warp(partial(self._followed, sorted(edges)))
        return Extent(start, place)

    def _gap(self, at: int, first: Unit, second: Unit) -> tuple[float, float]:
        """Its fixed width, and how many spaces it has."""
        spacing, size, gap = self._stretch.spacing, self._row.size, second.start - first.end
        is_before = at < self._first_edit  # So it owes nothing to the mention.
        least = spacing.tracking + (0.05 if first.spaces else NARROWEST_SPACE) * size
        if gap > least and (first.spaces or gap > 0.7 * spacing.usual):
            count = 2 if len(first.spaces) > 1 and gap > 1.5 * spacing.usual else 1
            nudge = gap - count * spacing.natural
            return nudge * (
                is_before and abs(nudge) < 0.02 * size and not spacing.is_justified
            ), count
        if (first.edit or second.edit) and gap <= least:  # Kerning would tell the mention's letter.
            return spacing.tracking, 0
        step = _KERNING_STEP * size
        return gap if is_before else spacing.tracking + round(
            (gap - spacing.tracking) / step
        ) * step, 0

    def _close_up(self, at: int) -> None:
        """Where nothing takes a mention's place, one of the gaps beside it goes too."""
        units = self._stretch.units
        is_first = all(unit.edit and not unit.edit.text for unit in units[:at])
        gone = at if is_first else at - 1
        self._gaps[gone] = 0, 0
        for space in units[gone].spaces:
            space.kept = False

    def _tracking(self, unit: Unit) -> float:
        usual, own = self._stretch.spacing.tracking, tracking_of(unit, self._row)
        return usual if own is None or abs(own - usual) < 0.05 * self._row.size else own

    def _letters(self, unit: Unit, look: Look) -> float:
        """The surrogate's width, less a natural space between each two words."""
        assert unit.edit
        words, tracking = look.typeface.printable(unit.edit.text).split(), self._trackings[id(unit)]
        spaces = len(words[1:]) * 2 * (tracking - self._stretch.spacing.tracking)
        tracked = sum(len(word) - 1 for word in words) * tracking
        return look.typeface.width("".join(words)) * abs(look.across) + tracked + spaces

    def _set(self, unit: Unit, look: Look, start: float, fit: Fit) -> float:
        assert unit.edit
        spacing, direction, text = self._stretch.spacing, self._row.direction, unit.edit.text
        squeeze, space = fit.line * fit.surrogate, fit.line * fit.space * spacing.natural
        across, up = look.across * squeeze, look.up * min(squeeze / _NARROWEST, 1) ** 0.5
        origin = complex(start, level(look.host.origin, direction).imag) * direction
        em = Matrix(across.real, across.imag, up.real, up.imag, origin.real, origin.imag)
        tracking = self._trackings[id(unit)] / abs(look.across)
        advance = (space - 2 * spacing.tracking * squeeze) / abs(across)
        if look.typeface.printable(text):
            look.host.setting = Setting(text, look.typeface, em, tracking, advance)
        return squeeze * self._letters(unit, look) + text.count(" ") * space

    def _move(self, unit: Unit, start: float, fit: Fit) -> float:
        for glyph in unit.glyphs:
            within = level(glyph.origin, self._row.direction).real - unit.start
            self._put(glyph, start + within * fit.line, fit)
        return (unit.end - unit.start) * fit.line

    def _put(self, glyph: Glyph, start: float, fit: Fit) -> None:
        direction = self._row.direction
        along = level(glyph.show.across, direction).real
        if along and not glyph.show.font.is_vertical:
            glyph.offset += (start - level(glyph.origin, direction).real) / along
            glyph.moved, glyph.squeeze = True, fit.line

    def _followed(self, edges: Sequence[tuple[float, float]], point: Point) -> Point:
        """A point of an underline goes with the nearest edge of a glyph or a surrogate."""
        place = level(point, self._row.direction)
        at = bisect_left(edges, (place.real,))
        old, new = min(edges[max(at - 1, 0) : at + 1], key=lambda edge: abs(edge[0] - place.real))
        overhang = round(2 * (place.real - old)) / 2
        moved = complex(new + overhang * (abs(overhang) < 0.35 * self._row.size), place.imag)
        moved *= self._row.direction
        return moved.real, moved.imag


def _width(span: Extent, anchor: float, share: float) -> float:
    """Of the longest line within `span` that has `share` of its length before `anchor`."""
    sides = (anchor - span.start, share), (span.end - anchor, 1 - share)
    return min(length / part for length, part in sides if part)
