"""Restores the accents that INE's names and the postcode list leave out."""

import re
from collections.abc import Mapping

_PLAIN = str.maketrans("áéíóúüàèòï", "aeiouuaeoi")
_FOREIGN_ACCENT = re.compile("[àèìòùâêôãõäëöï]")
# Writers drop accents far more often than they add wrong ones.
_ACCENT_WEIGHT = 3


def unaccented(word: str) -> str:
    """Return the word as INE lists it: lower case, without accents, but with ñ and ç."""
    return word.lower().translate(_PLAIN)


def usual_spellings(frequencies: Mapping[str, float]) -> dict[str, str]:
    """Map each unaccented word to its likeliest capitalised spelling in running text."""
    best: dict[str, tuple[float, str]] = {}
    for word, frequency in frequencies.items():
        if not word.istitle() or _FOREIGN_ACCENT.search(word.lower()):
            continue
        key = unaccented(word)
        score = frequency * (1 if key == word.lower() else _ACCENT_WEIGHT)
        if key not in best or score > best[key][0]:
            best[key] = score, word
    return {key: word for key, (_, word) in best.items()}
