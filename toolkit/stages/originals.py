"""What has been replaced in a document, to know it again in comments, ids and MISC."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate, islice, takewhile

from toolkit import labels
from toolkit.change import Change
from toolkit.text.regex import regex
from toolkit.text.script import in_latin
from toolkit.text.spelling import compact, fold, key

_PIECE = regex(r"[^\W\d_]{3,}+|\d{5,}+")
_STEM = 5  # Letters: enough to know a name whatever its ending.
_GONE = "…"


class Originals:
    """Most documents have nothing to ask, so nothing is worked out until they do."""

    def __init__(self, elsewhere: Mapping[str, str]) -> None:
        """`elsewhere` maps the originals of a long document's parts to their labels."""
        self._replaced = dict(elsewhere)
        self._people: set[str] = set()
        self._pieces: set[str] = set()
        self._read = 0
        self._by_letters: dict[str, str] = {}
        self._longest = 0

    def add(self, changes: Iterable[Change], spellings: Iterable[str]) -> None:
        """`spellings` are other forms of the words replaced, such as their lemmas."""
        for change in changes:
            if change.entity_group != labels.AGREEMENT:
                self._replaced[change.original_text] = change.anonymized_text
                if change.entity_group == "PER":
                    self._people.add(change.original_text)
        for spelling in spellings:
            self._replaced.setdefault(spelling, _GONE)
        self._by_letters = {}

    def tell(self, text: str) -> bool:
        """Whether `text` has a word or a long number that was replaced."""
        if not _PIECE.search(text):
            return False
        if self._read < len(self._replaced):
            for old, new in islice(self._replaced.items(), self._read, None):
                self._pieces |= _pieces(f"{old} {compact(old)}") - _pieces(new)
            self._read = len(self._replaced)
        return not self._pieces.isdisjoint(_pieces(text))

    def replaced_in(self, text: str) -> str:
        """In any case, and with any accents and punctuation; the longest original first."""
        if not self._by_letters:
            self._by_letters = {compact(fold(old)): new for old, new in self._pairs()}
            self._longest = max(map(len, self._by_letters), default=0)
        present = sorted(self._by_letters.keys() & _runs(text, self._longest), key=len)
        choice = "|".join(r"[\W_]{0,2}".join(map(re.escape, old.lower())) for old in present[::-1])
        matches = re.finditer(rf"(?<![^\W_])(?:{choice})(?![^\W_])", fold(text)) if present else ()
        written, at = "", 0
        for match in matches:
            written += self._without_rest(text[at : match.start()])
            written += self._by_letters.get(compact(match[0]), _GONE)
            at = match.end()
        return written + self._without_rest(text[at:])

    def _without_rest(self, text: str) -> str:
        """A name in a form that the text does not have has no surrogate."""
        return _PIECE.sub(lambda word: _GONE if self.tell(word[0]) else word[0], text)

    def _pairs(self) -> Iterator[tuple[str, str]]:
        """Later ones win, so those with no surrogate come first."""
        for original, surrogate in sorted(self._replaced.items(), key=lambda p: p[1] != _GONE):
            old, new = original.split(), surrogate.split()
            yield original, " ".join(new)
            if original in self._people:
                new = new if len(new) == len(old) else [" ".join(new)] * len(old)
                words = zip(old, new, strict=True)
                yield from ((a, b.strip(",")) for a, b in words if len(a) > 2 and a != b)


def _runs(text: str, longest: int) -> Iterator[str]:
    """The letters of each run of its words."""
    words = [word for word in map(compact, key(text).split()) if word]
    for at in range(len(words)):
        yield from takewhile(lambda run: len(run) <= longest, accumulate(words[at : at + longest]))


def _pieces(text: str) -> set[str]:
    found = _PIECE.findall(fold(in_latin(text)))
    return {piece if piece.isdigit() else piece[:_STEM] for piece in found}
