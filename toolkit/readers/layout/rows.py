"""Group level words into rows, and mend the words of a row."""

import re
from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise
from statistics import median

from toolkit.readers.page import UprightWord, middle_of
from toolkit.source import Box

LIST_MARKER = re.compile(r"[^\w\s\"“«(¿¡]|\(?(\d{1,2}(\.\d{1,2})*|[^\W\d_]|[ivxIVX]{2,4})[.)ºª°-]+")
SAME_ROW = 0.45  # Ems between baselines; a superscript is raised by less.
WIDEST_LETTER_SPACING = 1.3  # Ems; the boxes of a form are about this far apart.


class Row:
    """Words on one baseline, from left to right."""

    def __init__(self, words: Iterable[UprightWord]) -> None:
        self.words = sorted(words, key=lambda word: word.left)
        self.left = self.words[0].left
        self.right = max(word.right for word in self.words)
        self.baseline = median(word.baseline for word in self.words)
        self.size = median(word.size for word in self.words)
        self.gaps = [after.left - before.right for before, after in pairwise(self.words)]

    @property
    def middle(self) -> float:
        return middle_of(self.baseline, self.size)


def group_rows(words: Iterable[UprightWord]) -> list[Row]:
    """Return the rows from top to bottom."""
    rows: list[list[UprightWord]] = []
    for word in sorted(words, key=lambda word: word.baseline):
        level = rows[-1][len(rows[-1]) // 2] if rows else None
        if level and word.baseline - level.baseline <= SAME_ROW * _row_size(word, level):
            rows[-1].append(word)
        else:
            rows.append([word])
    return [Row(row) for row in rows]


def _row_size(first: UprightWord, second: UprightWord) -> float:
    # Capped, or a huge initial or watermark would gather the lines beside it.
    smaller, larger = sorted((first.size, second.size))
    return min(larger, 1.7 * smaller)


def shows_wrapping(rows: Sequence[Row], left: float, right: float) -> bool:
    """Say whether some line stops near `right` in the middle of a sentence."""
    return any(
        right - row.right < 0.15 * (right - left)
        and len(row.words) >= 5
        and below.words[0].text.rstrip(",.;:").isalpha()
        and below.words[0].text.islower()
        for row, below in pairwise(rows)
    )


def enclosing(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


def close_letter_spacing(row: Row) -> list[UprightWord]:
    """Return the row's words with "D E C R E T O", or a number written in boxes, made one."""
    words: list[UprightWord] = []
    for single, group in groupby(row.words, key=lambda word: len(word.text.rstrip(":.,")) == 1):
        run = list(group)
        words += _spelled_words(run) if single and len(run) >= 4 else run
    return words


def _spelled_words(letters: Sequence[UprightWord]) -> list[UprightWord]:
    size = letters[0].size
    gaps = [after.left - before.right for before, after in pairwise(letters)]
    if median(gaps) > WIDEST_LETTER_SPACING * size or not letters[1].text.isalnum():
        return list(letters)
    words = [letters[0]]
    for gap, letter in zip(gaps, letters[1:], strict=True):
        if gap > 1.25 * median(gaps) + 0.12 * size:
            words.append(letter)
        else:
            word = words[-1]
            box = enclosing((word.box, letter.box))
            words[-1] = word._replace(text=word.text + letter.text, box=box, right=letter.right)
    return words
