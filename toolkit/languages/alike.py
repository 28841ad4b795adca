"""Whether two words or names, each in its own language, are the same name."""

from collections.abc import Sequence
from functools import lru_cache

from rapidfuzz import fuzz

from toolkit.languages.forms import forms_of
from toolkit.languages.rules import Language
from toolkit.text.regex import regex
from toolkit.text.spelling import key

SAME, RESPELT = 2, 1
_SIMILAR = 75
# What our languages write differently for one sound.
_SOUNDS = [
    (regex(spellings), sound)
    for spellings, sound in [
        ("ph|ff|v|f", "f"), ("dz|j", "j"), ("ck|c|q", "k"), ("x", "ks"), ("ou|oo|w", "u"),
        ("ee|y", "i"), ("z", "s"), ("h", ""), (r"(.)\1", r"\1"),
    ]
]  # fmt: skip


@lru_cache(maxsize=8192)
def _sounds(word: str) -> str:
    for spellings, sound in _SOUNDS:
        word = spellings.sub(sound, word)
    return word


def likeness(word: str, language: Language, other: str, other_language: Language) -> int:
    """SAME if mutated or inflected, RESPELT if nearly so, or else 0. The words are folded."""
    if word == other:
        return SAME
    if min(len(word), len(other)) < 3 or not (word.isalpha() and other.isalpha()):
        return 0
    ones, others = forms_of(language).bases(word), forms_of(other_language).bases(other)
    if not ones.isdisjoint(others):
        return SAME
    sounds = ((_sounds(one), _sounds(two)) for one in ones for two in others)
    return RESPELT * any(min(map(len, it)) > 2 and fuzz.ratio(*it) >= _SIMILAR for it in sounds)


def places_opening(words: Sequence[str], languages: Sequence[Language]) -> tuple[int, set[str]]:
    """How many folded words name a place, and its usual names. Either language may know it."""
    found = [
        (count, key(place.name))
        for language in languages
        for count, name in forms_of(language).places.opening(words)
        for place in language.gazetteer.by_name[name]
    ]
    most = max(found, default=(0,))[0]
    return most, {name for count, name in found if count == most}
