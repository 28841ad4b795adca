"""Finds many strings at once among a text's words, however those are cut or run together."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from toolkit.audit.originals import Kind
from toolkit.audit.words import Words
from toolkit.languages.rules import Language

_LOOKALIKES = bytes.maketrans(b"olisb", b"01158")
_OPENING = 4  # Characters that file a string.
_DIALLED = 4  # Digits that may stand before a telephone number: 0034.
_LONG = 8


@dataclass(eq=False, slots=True)
class Sought:
    kind: Kind
    label: str
    language: Language
    text: str
    key: str  # Its letters and digits.
    lines: dict[str, int] = field(default_factory=dict)  # Its first in the report, by document.
    is_guess: bool = True  # Until a row vouches for it.
    invented_in: frozenset[str] = frozenset()  # The documents in which it is a surrogate too.


class Match(NamedTuple):
    first: int
    last: int
    sought: Sought
    read: str  # The letters and digits that stand there.


def _alike(key: str) -> bytes:
    """Of the same length. What OCR mistakes for each other is the same."""
    return key.encode("ascii", "replace").translate(_LOOKALIKES)


class Strings:
    def __init__(self) -> None:
        self._sought: dict[bytes, list[Sought]] = {}
        self._lengths: dict[bytes, set[int]] = {}  # By opening.
        self._short: set[str] = set()

    def add(self, kind: Kind, label: str, language: Language, text: str) -> Sought | None:
        """One that is there already stands for a minor one too."""
        if not (key := "".join(Words(text).keys)):
            return None
        same = self._sought.setdefault(alike := _alike(key), [])
        for sought in same:
            if sought.key == key and kind in (sought.kind, Kind.MINOR):
                return sought
        same.append(sought := Sought(kind, label, language, text, key))
        if len(key) < _OPENING:
            self._short.add(key)
        else:
            self._lengths.setdefault(alike[:_OPENING], set()).add(len(key))
        return sought

    def find(self, keys: Sequence[str]) -> Iterator[Match]:
        """From the start of a word to the end of one."""
        plain, lengths = "".join(keys), self._lengths
        alike, starts = _alike(plain), [0, *accumulate(map(len, keys))]
        openings = [at for at in starts if alike[at : at + _OPENING] in lengths]
        for start in openings:
            yield from self._from(start, plain, alike, starts, 0)
        for word, key in enumerate(keys):
            if key < ":" and (key < "1" or len(key) > _LONG):
                for start in range(starts[word] + 1, starts[word] + min(len(key), _DIALLED + 1)):
                    is_padded = not plain[starts[word] : start].strip("0")
                    inner = self._from(start, plain, alike, starts, _LONG)
                    yield from (it for it in inner if is_padded or it.sought.label == "CONTACT")
        if not self._short.isdisjoint(keys):
            for word, key in enumerate(keys):
                if key in self._short:
                    yield from (Match(word, word, it, key) for it in self._sought[_alike(key)])

    def _from(
        self, start: int, plain: str, alike: bytes, starts: list[int], shortest: int
    ) -> Iterator[Match]:
        for length in self._lengths.get(alike[start : start + _OPENING], ()):
            end = start + length
            if shortest <= length and end <= len(alike) and alike[start:end] in self._sought:
                after = bisect_left(starts, end)
                if starts[after] == end:
                    first = bisect_left(starts, start + 1) - 1
                    for sought in self._sought[alike[start:end]]:
                        yield Match(first, after - 1, sought, plain[start:end])
