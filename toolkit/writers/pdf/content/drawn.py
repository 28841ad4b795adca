"""Removes what is drawn rather than typed: outlined letters, codes and signatures."""

from collections.abc import Iterable, Sequence

import numpy as np

from toolkit.readers.boxes import area, holds, meets, middle, shared, widened
from toolkit.readers.page import CHOSEN, CODES, UNREAD_PRINT, Mark, Word
from toolkit.source import Box
from toolkit.writers.pdf.content import syntax
from toolkit.writers.pdf.content.items import Glyph, Show
from toolkit.writers.pdf.content.overlay import setting_of
from toolkit.writers.pdf.content.paths import Figure
from toolkit.writers.pdf.content.rows import direction_of, level
from toolkit.writers.revision import Patch
from toolkit.writers.typefaces import Typeface

_SLACK = 2  # Points.
_SMALLEST_COVER = 40  # Square points: a letter.


def blank(
    mark: Mark, figures: Iterable[Figure], shows: Iterable[Show], symbols: Iterable[Glyph]
) -> None:
    """`symbols` are the glyphs that are in no word."""
    box, keep = widened(mark.box, _SLACK), [widened(own, _SLACK) for own in mark.keep]
    for figure in figures:
        own = widened(figure.box, 0.1)
        inside = area(shared(own, box)) / area(own)
        is_kept = any(area(shared(own, kept)) > 0.99 * area(own) for kept in keep)
        if inside > (0.99 if figure.is_plain else 0.5) and not is_kept:
            _remove(figure)
    glyphs = (glyph for show in shows for glyph in show.glyphs) if mark.kind in CODES else ()
    for glyph in symbols if mark.kind in (UNREAD_PRINT, CHOSEN) else glyphs:
        glyph.kept &= not holds(mark.box, glyph.middle)


def reaches_into(mark: Mark, figures: Iterable[Figure]) -> bool:
    """Whether a curve that stays may pass through it. A ruled line or a plain box tells nothing."""
    curves = (
        it for it in figures if it.outline.kept and it.shape.painting != "n" and not it.is_plain
    )
    return any(meets(widened(it.box, 0.1), mark.box) for it in curves)


def remove_unseen(figures: Sequence[Figure], redactions: Sequence[Box]) -> None:
    """Outlined letters may be clipped away, or lie under a box or a redaction mark."""
    boxes = np.array([figure.box for figure in figures]).reshape(-1, 4)
    covers = [(len(figures), widened(box, _SLACK)) for box in redactions]
    for at, (shape, _, box, is_plain) in enumerate(figures):
        if shape.is_filled and not meets(widened(box, 1), shape.clip):
            _remove(figures[at])
        elif (
            is_plain
            and shape.is_opaque
            and shape.painting[0] in "fFBb"
            and len(shape.outlines) == 1
        ):
            covers.append((at, widened(shared(box, shape.clip), -0.3)))
    for at, cover in covers:
        if area(cover) > _SMALLEST_COVER:
            is_under = ((boxes[:at, :2] > cover[:2]) & (boxes[:at, 2:] < cover[2:])).all(axis=1)
            for figure in (figures[under] for under in np.flatnonzero(is_under).tolist()):
                if not figure.shape.clipping and (figure.shape.is_filled or not figure.is_plain):
                    _remove(figure)


def replace_outlines(patch: Patch, words: Sequence[Word], figures: Sequence[Figure]) -> bool:
    """Say whether the words were drawn as paths. If so, the surrogate is set as text."""
    found = [
        [figure for figure in figures if figure.outline.kept and _is_letter(figure, word)]
        for word in words
    ]
    if not all(map(_spell, found, words)):
        return False
    for figure in (figure for own in found for figure in own):
        _remove(figure)
    if text := " ".join((patch.before + patch.new + patch.after).split()):
        direction = direction_of(words[0])
        room = (
            level(complex(*words[-1].origin) - complex(*words[0].origin), direction).real
            + words[-1].width
        )
        width = min(room, Typeface().width(text) * words[0].size)
        found[0][0].shape.settings.append(setting_of(words[0]._replace(text=text, width=width)))
    return True


def _remove(figure: Figure) -> None:
    shape = figure.shape
    if shape.clipping and figure.is_plain and len(shape.outlines) == 1:
        shape.painting = "n"  # Text that stays may be drawn through it.
    else:
        figure.outline.kept = False


def _is_letter(figure: Figure, word: Word) -> bool:
    box = figure.box
    if not holds(widened(word.box, 0.08 * word.size), middle(box)):
        return False
    return all(holds(widened(word.box, 0.3 * word.size), corner) for corner in syntax.corners(box))


def _spell(figures: Sequence[Figure], word: Word) -> bool:
    """Say whether they could be letters, and reach along most of the word."""
    direction = direction_of(word)
    along = [level(corner, direction).real for it in figures for corner in syntax.corners(it.box)]
    are_letters = len(figures) >= len(word.text) or not all(it.is_plain for it in figures)
    return are_letters and max(along) - min(along) > 0.7 * word.width
