"""Cuts a surrogate into tokens the way that the input cut the original."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

from toolkit.placeholders import LABEL
from toolkit.text.regex import regex
from toolkit.text.spacing import ends_of
from toolkit.text.spelling import COMBINING

_ATOM = regex(rf"(?s)(?:[^\W\d_]++|[{COMBINING}]++)++|\d++|\s++|.")
# Marks that no corpus leaves on a word. A full stop may belong to it, and [PER-1] is one word.
_MARKS = regex(r"""[;"„“”«»()]|[,:](?!\S)""")
_WORD = regex(rf"""{LABEL}|[^\s;"„“”«»()]+?(?=[,:]?(?:[\s;"„“”«»()]|\Z))|\S""")
_LABEL = regex(LABEL)


def cut(text: str, old_text: str, old_forms: Sequence[str]) -> list[str]:
    """`old_forms` are the tokens of `old_text`, which `text` replaces."""
    if old_text.split() == old_forms and not _MARKS.search(text):
        return text.split()
    text = text.strip()
    (kinds, atom_ends), (old_kinds, old_atom_ends) = _atoms(text), _atoms(old_text)
    ends = ends_of(old_forms, old_text)
    if kinds == old_kinds:
        moved = dict(zip(old_atom_ends, atom_ends, strict=True))
        if len(edges := [moved[end] for end in ends if end in moved]) == len(ends):
            return [text[a:b].strip() for a, b in pairwise([0, *edges])]
    # What the input parts from the word that it touches: 's, a hyphen, the last full stop.
    parted = [
        form
        for form, end, previous in zip(old_forms[1:], ends[1:], ends, strict=False)
        if end - len(form) == previous and not form[0].isalnum()
    ]
    closing = parted[-1:] == ["."] and old_forms[-1] == "." and text.endswith(".")
    pieces: list[str] = []
    for word in _WORD.findall(text.removesuffix(".") if closing else text):
        whole = word in old_forms or _LABEL.fullmatch(word)
        pieces += [word] if whole else _parted(word, parted[:-1] if closing else parted)
    return pieces + ["."] * closing


def _parted(word: str, marks: Sequence[str]) -> list[str]:
    if not marks or word.isalnum():
        return [word]
    choice = "|".join(map(re.escape, sorted(set(marks), key=len, reverse=True)))
    # A full stop or a comma between figures is the number's own.
    return [piece for piece in re.split(rf"(?!(?<=\d)[.,]\d)({choice})", word) if piece]


@lru_cache(maxsize=128)  # A surrogate's lemma is cut after it, and a mention recurs.
def _atoms(text: str) -> tuple[list[str], list[int]]:
    """The kinds of its runs of letters, of figures and of spaces, and its marks; and their ends."""
    atoms = _ATOM.findall(text)
    return list(map(_kind, atoms)), list(accumulate(map(len, atoms)))


@lru_cache(maxsize=4096)
def _kind(atom: str) -> str:
    return "a" if atom[0].isalpha() else "0" if atom[0].isdigit() else atom.strip()
