"""A text as words and numbers, whatever its case, accents, script and punctuation."""

import unicodedata
from functools import lru_cache
from itertools import accumulate

from toolkit.audit.pieces import APART
from toolkit.knowledge.listed import plain
from toolkit.system.lazy import lazy
from toolkit.text.regex import regex
from toolkit.text.script import in_latin
from toolkit.text.spelling import COMBINING, INVISIBLE, UPPER, fold

_CAPITAL = f"{UPPER}Ѐ-Я"
# A capital after a small letter opens a word, and so does a digit: AnaGil2024.
_WORD = regex(rf"[^{_CAPITAL}\W\d_]+|[{_CAPITAL}]+[^{_CAPITAL}\W\d_]*|\d+")
_UNSEEN = regex(f"[{INVISIBLE}{COMBINING}]+")
_PILED_ACCENTS = regex(f"([{COMBINING}]{{8}})[{COMBINING}]+")  # Sorting them is quadratic.
_TYPED = {"ß": "ss", "ı": "i", "ł": "l", "ø": "o", "æ": "ae"}  # Folding leaves them.
_PARTING = regex(rf"[\n\v\t{APART}]|[.!?]\s")


def as_read(text: str) -> str:
    """With accents composed, ligatures parted and nothing invisible."""
    if text.isascii():
        return text
    text = unicodedata.normalize("NFKC", _PILED_ACCENTS.sub(r"\1", text))
    return _UNSEEN.sub("", text.replace("\u00ad\n", "-\n"))


class Words:
    def __init__(self, text: str) -> None:
        self.text = text = as_read(text)
        self.written: list[str] = _WORD.findall(text)
        keys = plain(fold(in_latin(" ".join(self.written))))
        for letter, typed in () if keys.isascii() else _TYPED.items():
            keys = keys.replace(letter, typed)
        self.keys = keys.split()

    @lazy
    def spans(self) -> list[tuple[int, int]]:
        return [word.span() for word in _WORD.finditer(self.text)]

    def gap(self, at: int) -> str:
        """What stands before a word."""
        if not 0 < at < len(self.keys):
            return APART
        return self.text[self.spans[at - 1][1] : self.spans[at][0]]

    def cuts(self, first: int, last: int) -> dict[int, str]:
        """The gaps between some words, by how many of their letters come before each."""
        offsets = enumerate(accumulate(map(len, self.keys[first:last])), first + 1)
        return {offset: gap for at, offset in offsets if (gap := self.gap(at))}

    def neighbours(self, first: int, last: int) -> tuple[str, str]:
        """The words on either side; none if these stand alone in their line, cell or sentence."""
        before, after = self.gap(first), self.gap(last + 1)
        if _PARTING.search(before) and _PARTING.search(after):
            return "", ""
        return (
            "" if APART in before else self.keys[first - 1],
            "" if APART in after else self.keys[last + 1],
        )


@lru_cache(maxsize=512)
def words_of(original: str) -> Words:
    """An original is read for several purposes in a row, and again wherever it matches."""
    return Words(original)
