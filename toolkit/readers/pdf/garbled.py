"""Find fonts whose glyphs are not the letters that the text layer says they are."""

import unicodedata
from collections import Counter, defaultdict
from statistics import median_low
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from toolkit.readers.pdf.drawing import Drawing
from toolkit.readers.pdf.glyphs import Glyphs
from toolkit.readers.pixels.ink import Mask

# In any typeface, the letters of one family are as tall and as deep as each other.
_FAMILIES = ("acemnorsuvwxzавгежикмнопстхчш", "ABCDEFGHIKLMNOPRSTUVWXYZ")
_VOWELS = "aeiouwyаеиоуыэюяіαεηιουω"
# Advances in tenths of an em, about the same in any proportional typeface.
_WIDTHS = (
    dict(zip("abcdefghijklmnopqrstuvwxyz", map(int, "55555355335385555443557555"), strict=True)),
    dict(zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ", map(int, "77776677347697767766779776"), strict=True)),
)


class _Shape(NamedTuple):
    """In ems."""

    top: float
    bottom: float
    advance: float


def garbled_fonts(glyphs: Glyphs, drawing: Drawing) -> set[int]:
    ink, boxes = glyphs.upright(glyphs.ink, drawing), glyphs.upright(glyphs.boxes, drawing)
    indices: defaultdict[int, list[int]] = defaultdict(list)
    for index, run in enumerate(glyphs.run.tolist()):
        indices[glyphs.runs[run].font].append(index)
    has_own_box = _has_own_box(ink).tolist()
    garbled = set()
    for font, own in indices.items():
        chars = [glyphs.chars[index] for index in own]
        shapes = {}
        examples = {glyphs.chars[index]: index for index in own if has_own_box[index]}
        for char, index in examples.items():
            run = glyphs.runs[glyphs.run[index]]
            if run.angle % 90 == 0:
                top, bottom = (run.baseline - ink[index, 1::2]) / run.size
                advance = (boxes[index, 2] - boxes[index, 0]) / run.em_width
                shapes[char] = _Shape(top, bottom, advance)
        is_prose = len(own) > 3 * np.count_nonzero(np.diff(own) > 1)  # Not a formula's letters.
        is_nonsense = is_prose and _lacks_vowels(chars)
        if _has_wrong_heights(shapes) or _has_wrong_widths(shapes) or is_nonsense:
            garbled.add(font)
    return garbled


def _has_own_box(ink: NDArray[np.float64]) -> Mask:
    """The letters of a ligature or of an ActualText get boxes that are all alike."""
    alike = (abs(np.diff(ink[:, 2:] - ink[:, :2], axis=0)) < 0.002).all(axis=1)
    return np.asarray(~(np.r_[alike, False] | np.r_[False, alike]))


def _has_wrong_heights(shapes: dict[str, _Shape]) -> bool:
    for family in _FAMILIES:
        own = [shapes[char] for char in family if char in shapes]
        if len(own) >= 5:
            top = median_low(shape.top for shape in own)
            bottom = median_low(shape.bottom for shape in own)
            leeway = 0.22 * abs(top - bottom)
            odd = sum(max(abs(one.top - top), abs(one.bottom - bottom)) > leeway for one in own)
            if odd >= max(2, 0.25 * len(own)):
                return True
    return False


def _has_wrong_widths(shapes: dict[str, _Shape]) -> bool:
    for widths in _WIDTHS:
        pairs = [(width, shapes[char].advance) for char, width in widths.items() if char in shapes]
        if len(pairs) >= 12:
            usual, found = np.array(pairs).T
            proportional = found.std() > 0.1 * found.mean() and usual.std() > 0.8
            if proportional and np.corrcoef(usual, found)[0, 1] < 0.4:
                return True
    return False


def _lacks_vowels(chars: list[str]) -> bool:
    counts = Counter(unicodedata.normalize("NFD", "".join(chars).lower()))
    letters = sum(count for char, count in counts.items() if char.isalpha())
    digits = sum(count for char, count in counts.items() if char.isdigit())
    if letters < 40 or digits > 0.12 * len(chars):  # Too few to judge, or codes.
        return False
    # Two letters in five are vowels, give or take more in a short text.
    return sum(counts[vowel] for vowel in _VOWELS) / letters < min(0.38 - 1.1 / letters**0.5, 0.28)
