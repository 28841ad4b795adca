"""How the first letter of a Welsh word changes after another word."""

from collections.abc import Iterable, Iterator

from toolkit.languages.number_words import any_of
from toolkit.text.spelling import fold

RADICAL, SOFT, NASAL, ASPIRATE, PROTHESIS = "", "soft", "nasal", "aspirate", "h"
VOWELS = "aeiouwy"
_CHANGES = {
    SOFT: {"p": "b", "t": "d", "c": "g", "b": "f", "d": "dd", "g": "", "m": "f", "ll": "l",
           "rh": "r"},
    NASAL: {"p": "mh", "t": "nh", "c": "ngh", "b": "m", "d": "n", "g": "ng"},
    ASPIRATE: {"p": "ph", "t": "th", "c": "ch"},
    PROTHESIS: {vowel: f"h{vowel}" for vowel in VOWELS},
}  # fmt: skip
MUTATIONS = tuple(_CHANGES)
_DIGRAPHS = ("ch", "dd", "ff", "ll", "ph", "rh", "th")  # Each is one letter.


def _first_letter(word: str) -> str:
    start = fold(word[:2])
    return start if start in _DIGRAPHS else start[:1]


def _with_start(word: str, length: int, start: str) -> str:
    """With other letters for its first ones, and with its capitals."""
    rest = word[length:]
    if len(word) > 1 and word.isupper():
        return start.upper() + rest
    if not word[0].isupper():
        return start + rest
    changed = start + rest[:1].lower() * (not length) + rest[not length :]
    return changed[:1].upper() + changed[1:]


def mutate(word: str, mutation: str) -> str:
    """The word itself where its first letter has no such mutation."""
    letter = _first_letter(word)
    start = _CHANGES.get(mutation, {}).get(letter)
    if start is None or len(word) <= len(letter):
        return word
    if mutation == PROTHESIS:  # The vowel keeps its accent.
        return _with_start(word, 0, "h")
    return _with_start(word, len(letter), start)


def radicals(word: str) -> Iterator[tuple[str, str]]:
    """Each other word that this may be a mutation of, and which mutation."""
    folded = fold(word)
    for mutation, changes in _CHANGES.items():
        for letter, start in changes.items():
            rest = folded[len(start) :]
            if not folded.startswith(start) or len(rest) < 2:
                continue
            if mutation == PROTHESIS:
                yield _with_start(word, 1, ""), mutation
            elif _can_open(letter, rest) and (not start or _first_letter(folded) in start):
                yield _with_start(word, len(start), letter), mutation


def _can_open(letter: str, rest: str) -> bool:
    """Whether a Welsh word can start so."""
    if rest[0] in VOWELS:
        return True
    return letter not in ("ll", "rh", "m") and rest[0] in "lrn" and rest[1] in VOWELS


def mutated(words: str | Iterable[str]) -> frozenset[str]:
    """Words, parted by white space, with their mutations."""
    listed = words.split() if isinstance(words, str) else words
    return frozenset(
        mutate(word, how) for word in listed for how in (RADICAL, SOFT, NASAL, ASPIRATE)
    )


def any_form(words: str) -> str:
    """A pattern for any of the words in any mutation."""
    return any_of(mutated(words))
