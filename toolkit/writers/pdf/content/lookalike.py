"""Chooses the typeface, and its proportions, that looks most like the print around a mention."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from statistics import mean, median
from typing import NamedTuple

from toolkit.writers.pdf.content.edits import Edit, stacked
from toolkit.writers.pdf.content.font_names import named_family
from toolkit.writers.pdf.content.items import Glyph, Show
from toolkit.writers.pdf.content.rows import direction_of
from toolkit.writers.typefaces import FAMILIES, Typeface

_SHORT, _TALL = frozenset("nuvwxzrmвгжикмнптх"), frozenset("BDEFHIKLMNPRTUVXYZВГЕИКЛМНПРТ")
_STROKED = 2  # The text mode, which emboldens a surrogate as it did the original.
_SAME = 0.01
_STEP = 0.02  # Finer proportions would tell which letters they were measured on.


class Look(NamedTuple):
    typeface: Typeface
    host: Glyph  # The surrogate is drawn in its turn, with its colour.
    across: complex  # One em of the typeface along the baseline.
    up: complex


class Lookalikes:
    def __init__(self, shows: Iterable[Show]) -> None:
        self._shows: defaultdict[int, list[Show]] = defaultdict(list)
        for show in shows:
            self._shows[id(show.font)].append(show)
        self._chosen: dict[int, tuple[Typeface, float, float]] = {}

    def of(self, edit: Edit) -> Look:
        glyphs = [glyph for glyph in edit.glyphs if glyph.show.clip == edit.glyphs[0].show.clip]
        styles = [(id(glyph.show.font), round(abs(glyph.show.up), 1)) for glyph in glyphs]
        host = glyphs[styles.index(Counter(styles).most_common(1)[0][0])]
        show, direction = host.show, direction_of(edit.word)
        across, up = show.across, show.up
        if show.font.is_type3:  # Its em can be any size, and upside down.
            across, up = direction * edit.word.size, -1j * direction * edit.word.size
        if id(show.font) not in self._chosen:
            self._chosen[id(show.font)] = self._choose(
                show, abs(show.across / across), edit.word.by_ocr
            )
        typeface, wide, tall = self._chosen[id(show.font)]
        doubled = [
            len({it.character.code for it in own}) < len(own)
            for own in stacked(edit.glyphs, direction)
        ]
        if all(doubled) and show.style.mode != _STROKED:
            typeface = typeface._replace(bold=True)
        return Look(typeface, host, across * wide, up * tall)

    def _choose(self, example: Show, em: float, is_garbled: bool) -> tuple[Typeface, float, float]:
        """With how much wider and taller than it the font is."""
        font, typeface = example.font, example.font.typeface
        glyphs = {glyph.text: glyph for show in self._shows[id(font)] for glyph in show.glyphs}
        known = typeface.metrics.widths
        widths = {
            text: glyph.character.width * em
            for text, glyph in glyphs.items()
            if text.isalnum() and text in known and glyph.character.width > 0
        }
        if len(widths) < 3 or (is_garbled and _misfit(typeface, widths) > 0.15):
            return typeface, 1, 1
        if len(widths) >= 8:
            typeface = _by_widths(typeface, widths, is_named=bool(named_family(font.name)))
        metrics = typeface.metrics
        heights = [
            median(own) / usual
            for letters, usual in ((_SHORT, metrics.x_height), (_TALL, metrics.cap_height))
            if (own := [glyphs[text].height for text in letters & glyphs.keys()])
        ]
        wide = _ratio(typeface, widths)
        is_same = abs(wide - 1) < _SAME and _misfit(typeface, widths) < _SAME
        is_same &= typeface.family != "Mono"  # Courier has its widths, and smaller letters.
        return typeface, _stepped(wide), 1 if is_same else _stepped(mean(heights or [1]))


def _by_widths(described: Typeface, widths: dict[str, float], is_named: bool) -> Typeface:
    """The very same widths outweigh what a font says of itself. Close ones outweigh its flags."""
    families = [described._replace(family=family) for family in FAMILIES]
    rivals = [*families, *(rival._replace(bold=True) for rival in families)]
    if _misfit(best := min(rivals, key=lambda it: _misfit(it, widths)), widths) < _SAME:
        return described if _misfit(described, widths) < _SAME else best
    best = min(families, key=lambda it: _misfit(it, widths))
    is_closer = _misfit(best, widths) < 0.8 * _misfit(described, widths)
    return best if is_closer and not is_named else described


def _ratio(typeface: Typeface, widths: dict[str, float]) -> float:
    return sum(widths.values()) / sum(map(typeface.metrics.widths.__getitem__, widths))


def _misfit(typeface: Typeface, widths: dict[str, float]) -> float:
    """How far the letters' widths are from the typeface's, whatever the scale."""
    ratio, own = _ratio(typeface, widths), typeface.metrics.widths
    return mean(abs(width / (own[text] * ratio) - 1) for text, width in widths.items())


def _stepped(ratio: float) -> float:
    return min(max(round(ratio / _STEP) * _STEP, 0.6), 1.3)
