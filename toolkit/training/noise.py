"""The same text as other people, programs and scanners would have written it."""

import re
from collections.abc import Callable, Iterable
from random import Random

from toolkit.labelled import Labelled
from toolkit.profiles import PROFILES
from toolkit.text.script import in_script_of, without_accents
from toolkit.training.editing import Edit, edited

Noise = Callable[[Labelled, Random], Iterable[Edit]]
_WORD, _LINE = re.compile(r"[^\W\d_]+"), re.compile(r"[^\n]+")
_NAMED = {"PER", "ADR", "TOP", "COM", "ORGOTH"}
_MISREAD = {
    "l": "1 I i", "i": "l 1 í", "I": "l 1 |", "1": "l I", "0": "O o", "O": "0", "o": "0 c a",
    "5": "S", "S": "5", "8": "B", "B": "8", "m": "rn", "rn": "m", "e": "c é", "c": "e", "n": "u ri",
    "a": "o á", "u": "n", "h": "b", ".": ", ", ",": ". ", " ": "", "@": "© Q (a) O", "º": "° o * ”",
    "ñ": "n fi", "ć": "č é c", "č": "ć c", "đ": "d", "ŵ": "w", "ŷ": "y", "£": "E f", "€": "E e",
    "п": "н л", "и": "н", "н": "и", "ђ": "ћ", "ћ": "ђ", "љ": "л", "з": "3", "б": "6", "г": "т",
}  # fmt: skip
_MISREADABLE = re.compile("|".join(map(re.escape, _MISREAD)))


def _words(text: str, change: Callable[[str], str], start: int, end: int) -> Iterable[Edit]:
    return ((*word.span(), change(word[0])) for word in _WORD.finditer(text, start, end))


def _every_word(change: Callable[[str], str]) -> Noise:
    return lambda document, _: _words(document.text, change, 0, len(document.text))


def _some_lines(change: Callable[[str], str]) -> Noise:
    def noise(document: Labelled, chance: Random) -> Iterable[Edit]:
        for line in _LINE.finditer(document.text):
            if chance.random() < (0.5 if len(line[0]) < 70 else 0.1):
                yield from _words(document.text, change, *line.span())

    return noise


def _as_in_title(word: str) -> str:
    return word.capitalize() if len(word) > 3 else word


def _names_in_capitals(document: Labelled, chance: Random) -> Iterable[Edit]:
    chosen = {label for label in sorted(_NAMED) if chance.random() < 0.6}
    for start, end, label, *_ in document.mentions:
        if label in chosen:
            yield from _words(document.text, str.upper, start, end)


def _wrapped(document: Labelled, chance: Random) -> Iterable[Edit]:
    for line in re.finditer(rf"[^\n]{{{chance.randrange(30, 100)}}}[^\n ]* ", document.text):
        yield line.end() - 1, line.end(), "\n"


def _replacing(pattern: str, *choices: str) -> Noise:
    def noise(document: Labelled, chance: Random) -> Iterable[Edit]:
        new = chance.choice(choices)
        return ((*it.span(), it.expand(new)) for it in re.finditer(pattern, document.text))

    return noise


def _in_cyrillic(document: Labelled, _: Random) -> Iterable[Edit]:
    """It is read in Latin letters again, but with foreign names respelt, and other slips."""
    length = len(document.text) if PROFILES[document.lang].has_cyrillic else 0
    return _words(document.text, lambda word: in_script_of("ж", word), 0, length)


def _misread(document: Labelled, chance: Random) -> Iterable[Edit]:
    rate = chance.uniform(0.003, 0.03)
    for it in _MISREADABLE.finditer(document.text):
        if chance.random() < rate:
            yield *it.span(), chance.choice(_MISREAD[it[0]].split(" "))


_NOISES: list[tuple[float, Noise]] = [
    (0.05, _every_word(str.upper)),
    (0.04, _every_word(str.lower)),
    (0.08, _some_lines(str.upper)),
    (0.08, _some_lines(_as_in_title)),
    (0.12, _names_in_capitals),
    (0.1, _every_word(without_accents)),
    (0.08, _replacing(r"\s*\n\s*", " ", "\n", "\n\n")),
    (0.3, _replacing(r" *[\t|] *", "\t", " | ", "  ", " ", ";", "\n")),
    (0.03, _replacing(r"[.,:;)”](?=\s)", r" \g<0>")),  # As in a treebank that has no spacing.
    (0.2, _wrapped),
    (0.08, _in_cyrillic),
    (0.1, _misread),
]


def with_noise(document: Labelled, chance: Random) -> Labelled:
    for share, noise in _NOISES:
        if chance.random() < share:
            document = edited(document, noise(document, chance))
    return document
