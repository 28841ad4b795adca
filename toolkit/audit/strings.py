"""Finds many strings at once among a text's words, however those are cut or run together."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from toolkit.audit.originals import Kind
from toolkit.audit.words import words_of
from toolkit.languages.rules import Language

_LOOKALIKES = bytes.maketrans(b"olisb", b"01158")
_OPENING, _LONG = 4, 8  # The characters that file a short string, and a long one.
_DIALLED = 4  # Digits that may stand before a telephone number: 0034.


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
        self._openings: set[bytes] = set()
        self._short: set[str] = set()

    def add(self, kind: Kind, label: str, language: Language, text: str) -> Sought | None:
        """One that is there already stands for a minor one too."""
        if not (key := "".join(words_of(text).keys)):
            return None
        same = self._sought.setdefault(alike := _alike(key), [])
        for sought in same:
            if sought.key == key and kind in (sought.kind, Kind.MINOR):
                return sought
        same.append(sought := Sought(kind, label, language, text, key))
        if len(key) < _OPENING:
            self._short.add(key)
        else:
            self._openings.add(alike[:_OPENING])
            opening = alike[: _OPENING if len(key) < _LONG else _LONG]
            self._lengths.setdefault(opening, set()).add(len(key))
        return sought

    def find(self, keys: Sequence[str]) -> Iterator[Match]:
        """From the start of a word to the end of one. A long number may have digits before it."""
        plain, openings = "".join(keys), self._openings
        alike, starts = _alike(plain), [0, *accumulate(map(len, keys))]
        inner = {
            start + skipped
            for key, start in zip(keys, starts, strict=False)
            if key < ":" and (key < "1" or len(key) > _LONG)
            for skipped in range(1, min(len(key), _DIALLED + 1))
        }
        likely = [at for at in (*starts, *inner) if alike[at : at + _OPENING] in openings]
        for start, end in self._spans(alike, likely):
            first, after = bisect_right(starts, start) - 1, bisect_left(starts, end)
            is_padded = not plain[starts[first] : start].strip("0")
            if starts[after] == end and (start not in inner or end - start >= _LONG):
                for sought in self._sought[alike[start:end]]:
                    if is_padded or sought.label == "CONTACT":
                        yield Match(first, after - 1, sought, plain[start:end])
        if not self._short.isdisjoint(keys):
            for word, key in enumerate(keys):
                if key in self._short:
                    yield from (Match(word, word, it, key) for it in self._sought[_alike(key)])

    def _spans(self, alike: bytes, starts: list[int]) -> list[tuple[int, int]]:
        lengths, sought = self._lengths.get, self._sought
        return [
            (at, at + length)
            for size in (_OPENING, _LONG)
            for at in starts
            for length in lengths(alike[at : at + size], ())
            if alike[at : at + length] in sought and at + length <= len(alike)
        ]
