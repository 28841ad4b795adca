"""Say what is to stay inside a mark's box: the print that was read, and ruled lines."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

import numpy as np
from PIL import Image

from toolkit.readers.boxes import area, shared
from toolkit.readers.frame import Frame
from toolkit.readers.layout.rows import enclosing
from toolkit.readers.marks.geometry import MM, cut_out, grown, share_in, sides
from toolkit.readers.marks.inks import Ink
from toolkit.readers.marks.survey import Survey
from toolkit.readers.marks.writing import is_legible
from toolkit.readers.page import FINGERPRINT, HANDWRITING, STAMP, Mark, Word
from toolkit.readers.pixels.ink import PALE, Grey
from toolkit.readers.pixels.rules import find_rules
from toolkit.source import Box

_OVER_PRINT = HANDWRITING, STAMP, FINGERPRINT
_READ_THROUGH = 75  # OCR's confidence. Below it, a crossed name is too garbled to be found.
_SCALE = 2.0  # Pixels to the point.
_LETTER = 12  # Pixels. Rules are found at over seven times this.
_BEYOND = 15 * MM  # A rule is followed this far outside the box.


def spared(mark: Mark, survey: Survey, words: Sequence[Word]) -> Mark:
    crossed = mark.kind in _OVER_PRINT
    inside = (word for word in words if share_in(word.box, mark.box) > 0)
    keep = [word.box for word in inside if _stays(word, survey, crossed)]
    if crossed:
        keep += _rules(mark.box, survey, _skew(words))
    return mark._replace(keep=tuple(keep))


def _stays(word: Word, survey: Survey, crossed: bool) -> bool:
    printed = survey.within(word.box, Ink.PRINT).mean()
    if printed > 0.3 and survey.within(word.box, Ink.PRINT, Ink.PAPER).mean() > 0.8:
        return True
    if not crossed:
        return False
    if len(word.text) > 2 and is_legible(word):
        return True
    return bool(word.confidence >= _READ_THROUGH and printed > 0.15)


def _skew(words: Sequence[Word]) -> float:
    return median([(word.angle + 45) % 90 - 45 for word in words] or [0])


def _rules(box: Box, survey: Survey, skew: float) -> Iterator[Box]:
    """A rule that is not level comes in short pieces, whose boxes hold little else."""
    near = grown(box, _BEYOND, survey.size)
    grey = cut_out(survey.image, survey.size, near, _SCALE)
    paper = max(int(np.median(np.asarray(grey))), 1)
    white = grey.point([min(level * 255 // paper, 255) for level in range(256)])
    level = white.rotate(-skew, Image.Resampling.BILINEAR, fillcolor=255)
    if min(level.size) < _LETTER:
        return
    frame = Frame(level.size, skew)
    pixels = np.asarray(level)
    for rule in sorted({_prolonged(pixels, *it) for it in find_rules(pixels, _LETTER).tolist()}):
        for piece in _pieces(rule, 1 + int(max(sides(rule)) * abs(skew) / 57)):
            corners = (frame.displayed((x, y)) for x in piece[::2] for y in piece[1::2])
            points = ((near.left + x / _SCALE, near.top + y / _SCALE) for x, y in corners)
            found = grown(enclosing([Box(*point, *point) for point in points]), 0.3, survey.size)
            if area(inside := shared(found, box)):
                yield inside


def _prolonged(pixels: Grey, left: int, top: int, right: int, bottom: int) -> Box:
    """Follow a rule on through the strokes that cross it."""
    if right - left < bottom - top:
        turned = _prolonged(pixels.T, top, left, bottom, right)
        return Box(left, turned.left, right, turned.right)
    gaps = np.flatnonzero(pixels[top:bottom].min(axis=0) > PALE)
    start, end = (
        gaps[gaps < left].max(initial=-1) + 1,
        gaps[gaps >= right].min(initial=len(pixels.T)),
    )
    return Box(int(start), top, int(end), bottom)


def _pieces(rule: Box, count: int) -> Iterator[Box]:
    width, height = sides(rule)
    if width > height:
        cuts = pairwise(np.linspace(rule.left, rule.right, count + 1).tolist())
        return (rule._replace(left=start, right=end) for start, end in cuts)
    cuts = pairwise(np.linspace(rule.top, rule.bottom, count + 1).tolist())
    return (rule._replace(top=start, bottom=end) for start, end in cuts)
