"""What the network sees of a text: its words, and the gaps between them."""

import re
from array import array
from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from toolkit.languages.forms import Forms, forms_of
from toolkit.languages.rules import Language
from toolkit.text.spelling import fold

Numbers = NDArray[np.int32]

# Punctuation is part of a gap, which makes the sequence a fifth shorter.
_WORD = re.compile(r"([^\W_]+(?:\.[ºª])?|[€£$%])")
_SPACES = re.compile("  +")
LETTERS, PIECES, FACTS, MARKS = 16, 4, 6, 6  # The columns of a word's row, and of a gap's.
CODES, BANDS = 400, 16  # How many values a letter or a mark has, and a fact.
INPUTS = ("spellings", "vectors", "facts", "gaps", "word_at", "gap_at")
INNER = "##"  # Stands before a piece that does not start a word.
_LONGEST_PIECE = 14
_REMEMBERED = 40_000
_EDGE = "\x01"  # Of a word, or of the text.
_CODES = {mark: CODES - 1 - at for at, mark in enumerate("€“”„‘’—…•№")}


class Words(NamedTuple):
    """A text's distinct words and gaps, and which of them stands where."""

    words: Numbers
    gaps: Numbers
    word_at: Numbers
    gap_at: Numbers  # One more than there are words.
    spans: NDArray[np.int64]


class Reader:
    def __init__(self, pieces: Sequence[str]) -> None:
        """`pieces` are the parts of words that have a vector. The first is for padding."""
        numbered = dict(zip(pieces, range(len(pieces)), strict=True))
        self._word_row = lru_cache(_REMEMBERED)(partial(_word_row, numbered))

    def read(self, texts: Sequence[str], language: Language) -> Words:
        """Spans count one character between texts."""
        parts = _WORD.split(_EDGE.join(["", *texts, ""]))
        ends = np.fromiter(map(len, parts), np.int64, len(parts)).cumsum() - len(_EDGE)
        words, word_at = _rows(parts[1::2], partial(self._word_row, forms_of(language)))
        gaps, gap_at = _rows(parts[::2], _gap_row)
        return Words(
            words.reshape(-1, 2 * LETTERS + 2 * PIECES + FACTS),
            gaps.reshape(-1, MARKS),
            word_at,
            gap_at,
            ends[:-1].reshape(-1, 2),
        )


def joined(texts: Sequence[Words]) -> Words:
    words, gaps, word_at, gap_at, spans = map(list, zip(*texts, strict=True))
    for at in range(1, len(texts)):
        word_at[at] = word_at[at] + sum(map(len, words[:at]))
        gap_at[at] = gap_at[at][1:] + sum(map(len, gaps[:at]))
    return Words(*map(np.concatenate, (words, gaps, word_at, gap_at, spans)))


def windows(
    text: Words, vectors: NDArray[np.int8], starts: NDArray[np.int64], length: int
) -> tuple[NDArray[np.generic], ...]:
    """The network's `INPUTS` for some stretches of a text, a column each."""
    at = np.arange(length + 1)[:, None] + starts
    used_words, word_at = np.unique(text.word_at[at[:-1]], return_inverse=True)
    used_gaps, gap_at = np.unique(text.gap_at[at], return_inverse=True)
    spellings, pieces, facts = np.split(text.words[used_words], [2 * LETTERS, -FACTS], axis=1)
    pieces = pieces.reshape(-1, 2, PIECES).transpose(2, 0, 1)  # Whole planes add up fastest.
    return (
        spellings.reshape(-1, 2, LETTERS),
        vectors.take(pieces, axis=0).sum(axis=0, dtype=np.int16),
        np.concatenate([facts, np.count_nonzero(pieces, axis=0)], axis=1),
        text.gaps[used_gaps],
        word_at.reshape(length, -1),
        gap_at.reshape(length + 1, -1),
    )


def _rows(items: list[str], row_of: Callable[[str], bytes]) -> tuple[Numbers, Numbers]:
    distinct = {item: at for at, item in enumerate(dict.fromkeys(items))}
    rows = np.frombuffer(b"".join(map(row_of, distinct)), np.int32)
    return rows, np.fromiter(map(distinct.__getitem__, items), np.int32, len(items))


def _word_row(pieces: Mapping[str, int], forms: Forms, word: str) -> bytes:
    short = word[: LETTERS // 2] + word[2 - LETTERS // 2 :] if len(word) > LETTERS - 2 else word
    padding = [0] * (LETTERS - 2 - len(short))
    row = [1, *map(_code, fold(short)), 1, *padding, 1, *map(_shape, short), 1, *padding]
    if not word.isalpha() or len(word) > 40:
        return array("i", [*row, *[0] * (2 * PIECES + FACTS - 1), _band(len(word))]).tobytes()
    # As a name and as a word, however it is written: capitals say little in a heading.
    row += _pieces(pieces, word.capitalize()) + _pieces(pieces, word.lower())
    return array("i", row + _facts(forms, fold(word))).tobytes()


@lru_cache(1024)
def _code(character: str) -> int:
    return ord(character) if character < "ƀ" else _CODES.get(character, 2)


@lru_cache(1024)
def _shape(character: str) -> int:
    return 2 if character.isdigit() else 3 + character.isupper() + 2 * character.isascii()


def _band(count: int) -> int:
    return min(count, BANDS - 1)


def _pieces(pieces: Mapping[str, int], word: str) -> list[int]:
    """Longest first, as WordPiece cuts a word."""
    found: list[int] = []
    prefix = ""
    while word and len(found) < PIECES:
        for length in range(min(len(word), _LONGEST_PIECE), 0, -1):
            if piece := pieces.get(prefix + word[:length]):
                found.append(piece)
                break
        word, prefix = word[length:], INNER
    return found + [0] * (PIECES - len(found))


def _facts(forms: Forms, word: str) -> list[int]:
    share = forms.share(word)
    place = forms.places.whole([word])
    return [
        1 + bisect_right((1, 10, 30, 60, 90, 97, 100), share),
        1 + (forms.given_count(word).bit_length() + 2) // 3,
        1 + (forms.surname_count(word).bit_length() + 2) // 3,
        3 + forms.is_town([word]) if place else 1 + bool(forms.places.choices(word)),
        1 + bool(forms.countries.whole([word])),
        _band(len(word)),
    ]


@lru_cache(4096)
def _gap_row(gap: str) -> bytes:
    """Its first marks and its last."""
    gap = _EDGE.join(map(str.strip, gap.split(_EDGE))) if _EDGE in gap else gap
    marks, half = list(map(_code, _SPACES.sub("\t", gap))), MARKS // 2
    padding = [0] * (half - len(marks))
    return array("i", [*marks[:half], *padding, *padding, *marks[-half:]]).tobytes()
