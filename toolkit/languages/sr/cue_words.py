"""The case forms of the everyday words that the rules are written in, folded.

In a list, a noun stands in the nominative, with its other stem after a slash where it has one
(ministar/ministr). An adjective is its stem and a hyphen (tužen-). ě is the old vowel that is e
in ekavian and je or ije in ijekavian. A few forms that nobody says come out too, and do no harm.
"""

from collections import defaultdict
from collections.abc import Iterator

_PLAIN = str.maketrans("čćšž", "ccsz")
_ADJECTIVE = "i a o e u og oga om ome oj im ih ima eg em"
_FEMININE, _NEUTER, _MASCULINE = "a e i u o om ama", "o e a u om em ima", "a u om em e i ima"
_SOFTENED = {"k": "c", "g": "z"}


def _stems(words: str) -> Iterator[tuple[str, str]]:
    """Each stem with its endings; `-` is the ending of a bare stem."""
    for word in words.translate(_PLAIN).split():
        word, _, stem = word.partition("/")
        if word[-1] == "-":
            yield word[:-1], _ADJECTIVE
        elif word[-1] in "aoe":
            yield stem or word[:-1], _FEMININE if word[-1] == "a" else _NEUTER
            if word[-1] == "a" and word[-2] in _SOFTENED:
                yield word[:-2] + _SOFTENED[word[-2]], "i"
        elif stem or word.endswith("ac"):
            yield word, "- a"
            yield stem or word[:-2].removesuffix("l") + "oc"[word[-3] != "l" :], _MASCULINE
        else:
            yield word, f"- {_MASCULINE}"
            if word[-1] == "k":
                yield word[:-1] + "c", "i ima"


def spellings(words: str) -> frozenset[str]:
    """Words that do not decline, in both dialects and with đ also typed as dj."""
    plain = words.translate(_PLAIN)
    return frozenset(
        word
        for vowel in ("e", "je", "ije")
        for d in ("d", "dj")
        for word in plain.replace("ě", vowel).replace("đ", d).split()
    )


def forms(words: str) -> frozenset[str]:
    return spellings(
        " ".join(
            stem + ending.strip("-")
            for stem, endings in _stems(words)
            for ending in endings.split()
        )
    )


def spelt(pattern: str) -> str:
    """A pattern written with diacritics, as it must be for folded text."""
    return pattern.translate(_PLAIN).replace("ě", "(?:i?j)?e").replace("đ", "(?:dj?)")


def any_form(words: str) -> str:
    """A pattern for the same forms, short so that it compiles quickly."""
    groups = defaultdict(list)
    for stem, endings in _stems(words):
        groups[endings].append(stem)
    choices = (
        f"(?:{'|'.join(stems)})(?:{'|'.join(endings.split()).replace('-', '')})"
        for endings, stems in groups.items()
    )
    return spelt(rf"(?:{'|'.join(choices)})\b")
