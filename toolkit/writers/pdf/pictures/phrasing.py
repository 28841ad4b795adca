"""The invisible text of a scan, a few words at a time: it is a third of the size of single ones."""

import math
from collections.abc import Iterator, Sequence
from statistics import median

from toolkit.readers.layout.rows import enclosing
from toolkit.readers.page import Word
from toolkit.writers.raster.strip import along

MOST_LETTERS = 24  # In a longer phrase, a word's text would stray from its picture.
WIDEST_SPACE = 0.8  # Ems.


def phrases(words: Sequence[Word]) -> Iterator[Word]:
    phrase: list[Word] = []
    for word in words:
        letters = sum(len(it.text) for it in (*phrase, word))
        if phrase and (letters > MOST_LETTERS or not _follows(word, phrase[-1])):
            yield _joined(phrase)
            phrase = []
        phrase.append(word)
    if phrase:
        yield _joined(phrase)


def _follows(word: Word, last: Word) -> bool:
    across, down, _ = along(last) @ (*word.origin, 1)
    is_level = word.angle == last.angle and abs(down) < 0.3 * last.size
    return bool(is_level and 0 <= across - last.width < WIDEST_SPACE * last.size)


def _joined(words: Sequence[Word]) -> Word:
    first, last = words[0], words[-1]
    return first._replace(
        text=" ".join(word.text for word in words),
        box=enclosing(word.box for word in words),
        origin=(round(first.origin[0], 1), round(first.origin[1], 1)),
        width=math.dist(first.origin, last.origin) + last.width,
        size=round(2 * median(word.size for word in words)) / 2,
    )
