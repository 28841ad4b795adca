"""Find fonts whose glyphs are not the letters that the text layer says they are."""

import unicodedata
from collections import defaultdict
from statistics import median

import numpy as np
from numpy.typing import NDArray

from toolkit.readers.glyphs import Glyphs

# In any typeface, the letters of one family are as tall and as deep as each other.
_FAMILIES = ("acemnorsuvwxzавгежикмнопстхчш", "ABCDEFGHIKLMNOPRSTUVWXYZ")
_VOWELS = frozenset("aeiouwyаеиоуыэюяіαεηιουω")
LEAST_VOWELS = 0.24  # Our languages have 0.38 or more.


def garbled_fonts(glyphs: Glyphs, ink: NDArray[np.float64]) -> set[int]:
    """`ink` holds the glyphs' tight boxes, upright."""
    indices: defaultdict[int, list[int]] = defaultdict(list)
    for index, run in enumerate(glyphs.run.tolist()):
        indices[glyphs.runs[run].font].append(index)
    return {
        font
        for font, own in indices.items()
        if _has_wrong_shapes(glyphs, own, ink) or _lacks_vowels([glyphs.chars[i] for i in own])
    }


def _has_wrong_shapes(glyphs: Glyphs, indices: list[int], ink: NDArray[np.float64]) -> bool:
    examples = {glyphs.chars[index]: index for index in indices}
    for family in _FAMILIES:
        tops, bottoms = [], []
        for index in (examples[char] for char in family if char in examples):
            run = glyphs.runs[glyphs.run[index]]
            if run.angle % 90 == 0:
                tops.append((run.baseline - ink[index, 1]) / run.size)
                bottoms.append((run.baseline - ink[index, 3]) / run.size)
        if len(tops) >= 5:
            top, bottom = median(tops), median(bottoms)
            odd = sum(
                max(abs(own_top - top), abs(own_bottom - bottom)) > 0.25 * abs(top - bottom)
                for own_top, own_bottom in zip(tops, bottoms, strict=True)
            )
            if odd >= max(2, 0.25 * len(tops)):
                return True
    return False


def _lacks_vowels(chars: list[str]) -> bool:
    letters = [char for char in unicodedata.normalize("NFD", "".join(chars)) if char.isalpha()]
    digits = sum(map(str.isdigit, chars))
    if len(letters) < 80 or digits > 0.12 * len(chars):  # Too few to judge, or codes.
        return False
    return sum(letter.lower() in _VOWELS for letter in letters) < LEAST_VOWELS * len(letters)
