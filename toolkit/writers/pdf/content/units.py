"""A line as a series of things that move whole: a glyph with its accents, or a surrogate."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from toolkit.source import Box
from toolkit.writers.pdf.content.edits import Edit, stacked
from toolkit.writers.pdf.content.items import Glyph, Show

_ADJACENT = 1.5  # Ems from the end of a glyph to a space that goes with it.


@dataclass(slots=True)
class Unit:
    glyphs: list[Glyph]
    start: float
    end: float
    spaces: list[Glyph]  # Those that follow it.
    edit: Edit | None = None
    space_width: float = 0  # Of any space that is drawn in it or after it.

    @property
    def clip(self) -> Box:
        return self.glyphs[0].show.clip


class Spaces:
    """The spaces that are drawn just after, and just before, each other glyph."""

    def __init__(self, shows: Iterable[Show]) -> None:
        self.after: defaultdict[Glyph, list[Glyph]] = defaultdict(list)
        self.before: dict[Glyph, list[Glyph]] = {}
        owner: Glyph | None = None
        loose: list[Glyph] = []
        for glyph in (glyph for show in shows for glyph in show.glyphs):
            if glyph.text or not glyph.character.is_space:
                if loose:
                    self.before[glyph], loose = loose, []
                owner = glyph
            elif owner and not loose and _follows(glyph, (self.after[owner] or [owner])[-1]):
                self.after[owner].append(glyph)
            else:
                loose.append(glyph)


def units_of(
    glyphs: Iterable[Glyph], edits: Sequence[Edit], direction: complex, spaces: Spaces
) -> list[Unit]:
    """Of the glyphs that stay, and the edits. The spaces inside an edit are removed."""
    groups: list[tuple[list[Glyph], Edit | None]] = [
        (own, None) for own in stacked(glyphs, direction)
    ]
    units = []
    for own, edit in [*groups, *((edit.glyphs, edit) for edit in edits)]:
        starts = [(glyph.origin / direction).real for glyph in own]
        ends = [start + glyph.width for start, glyph in zip(starts, own, strict=True)]
        unit = Unit(own, min(starts), max(ends), [], edit)
        for glyph, end in zip(own, ends, strict=True):
            is_last = not edit or end > unit.end - glyph.width / 2
            for space in spaces.after.get(glyph, ()):
                space.kept &= is_last
                unit.space_width = space.width
                unit.spaces += [space] * is_last
            for space in spaces.before.get(glyph, ()) if edit else ():
                space.kept = False
        units.append(unit)
    return sorted(units, key=lambda unit: unit.start)


def _follows(space: Glyph, last: Glyph) -> bool:
    step = (space.origin - last.origin) / (last.show.across or 1)
    reach = last.character.width + _ADJACENT * max(1, last.character.width)
    return abs(step.imag) < 0.6 and 0 <= step.real < reach
