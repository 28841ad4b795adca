"""Reads numbers that are written out in words, by a language's table of them."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from toolkit.text.regex import regex
from toolkit.text.spelling import figures, fold, slips

_WORD = regex(r"[a-z]+")
_GAPS = frozenset({" ", "-", " - ", "- "})
_MOST_WORDS = 24


Names = tuple[str, ...]


class Manner(NamedTuple):
    """How a number is to be spelt."""

    like: str = ""  # The words that it replaces, folded.
    feminine: bool | None = None  # Of the noun that it counts; None where it counts none.
    document: str = ""  # Shows the dialect.


class Numeral(NamedTuple):
    start: int
    end: int
    value: int


def names(words: str) -> Names:
    return tuple(words.split())


def any_of(words: Iterable[str]) -> str:
    """A pattern for the longest of the words that fits, which tries each first letter once."""
    by_initial: dict[str, list[str]] = {}
    for word in sorted(set(words), key=lambda word: (-len(word), word)):
        by_initial.setdefault(word[0], []).append(word[1:])
    return "(?:" + "|".join(f"{c}(?:{'|'.join(rest)})" for c, rest in by_initial.items()) + ")"


def cased_as(original: str, words: str) -> str:
    if original.isupper():
        return words.upper()
    return words[:1].upper() + words[1:] if original[:1].isupper() else words


def with_digits(text: str) -> str:
    """With the digits that OCR took for letters put right."""
    if not slips(text):
        return text
    return "".join(f if f.isdigit() else c for c, f in zip(text, figures(text), strict=True))


def decimal_total(values: Sequence[int]) -> int | None:
    """What words of these values come to, or None if they are not one number."""
    total = group = scale = 0
    room = 1000
    for value in values:
        if value >= 1000:
            if value == scale:
                return None
            total = (total + group) * value if 0 < scale < value else total + (group or 1) * value
            group, scale, room = 0, value, 1000
        elif value == 100 and 0 < group < 100:
            group, room = group * 100, 100
        elif value < room:
            group += value
            room = 100 if value >= 100 else 0 if value % 10 else 10
        else:
            return None
    return total + group


@dataclass(frozen=True, eq=False)
class Numerals:
    words: Mapping[str, int]  # Folded.
    joiners: frozenset[str]
    spell: Callable[[int, Manner], str]
    # Count only before a hundred or more, which they divide: "a million", "half a million".
    openers: Mapping[str, int] = field(default_factory=dict)
    run_together: bool = False  # Whether a number may be written as one word.
    total: Callable[[Sequence[int]], int | None] = decimal_total

    @cached_property
    def pattern(self) -> str:
        """For finding. It starts at a word's start."""
        word = any_of(self.words) + ("{1,16}+" if self.run_together else "")
        return rf"{word}\b(?:[\s-](?:{any_of(self.joiners)}\s)?{word}\b){{0,14}}"

    def find(self, folded: str, nouns: Container[str] = ()) -> Iterator[Numeral]:
        """One of the `nouns` may be run together with the number before it."""
        words = list(_WORD.finditer(folded))
        index = 0
        while index < len(words):
            start, divisor = words[index].start(), 0
            values: list[int] = []
            found = before_joiner = None
            for at in range(index, min(index + _MOST_WORDS, len(words))):
                word = words[at]
                gap = folded[words[at - 1].end() : word.start()] if at > index else " "
                if gap not in _GAPS and not (gap == ", " and values and values[-1] >= 1000):
                    break
                if not values and word[0] in self.openers:
                    divisor = max(divisor, self.openers[word[0]])
                elif values and word[0] in self.joiners:
                    before_joiner = found
                else:
                    more, length = self._values(word[0], nouns)
                    if not more or (divisor and not values and more[0] < 100):
                        break
                    values += more
                    if (total := self.total(values)) is None:
                        # "Two hundred and three hundred" is not 203 and a hundred.
                        found = before_joiner if before_joiner and more[0] >= 100 else found
                        break
                    found = at, Numeral(start, word.start() + length, total // (divisor or 1))
            if found:
                index = found[0]
                yield found[1]
            index += 1

    def rewrite(self, text: str, change: Callable[[int], int]) -> str:
        """Put other numbers, in words, for those that the text has in words."""
        folded = fold(text)
        for start, end, value in reversed(list(self.find(folded))):
            words = self.spell(change(value), Manner(folded[start:end]))
            text = text[:start] + cased_as(text[start:end], words) + text[end:]
        return text

    @cached_property
    def _by_opening(self) -> dict[str, list[str]]:
        openings: dict[str, list[str]] = {}
        for word in sorted(self.words, key=len, reverse=True):
            openings.setdefault(word[:3], []).append(word)
        return openings

    def _values(self, word: str, nouns: Container[str]) -> tuple[list[int], int]:
        """Those of the number words that make up `word`, and how much of it they take."""
        if word in self.words:
            return [self.words[word]], len(word)
        values: list[int] = []
        at = 0
        while self.run_together and len(values) < _MOST_WORDS:
            if at == len(word):
                return values, at
            for part in self._by_opening.get(word[at : at + 3], ()):
                if word.startswith(part, at):
                    values.append(self.words[part])
                    at += len(part)
                    break
            else:
                if word[at:] in nouns:
                    return values, at
                if not values or word[at] not in self.joiners:
                    break
                at += 1
        return [], 0
