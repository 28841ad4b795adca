"""Finds the glyphs of each patch, and takes away those that are the mention's."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from operator import itemgetter
from typing import NamedTuple

from toolkit.readers.boxes import holds, meets, shared
from toolkit.readers.lettering import Letters
from toolkit.readers.page import Word
from toolkit.source import Box
from toolkit.writers.pdf.content.items import Glyph, Show
from toolkit.writers.pdf.content.rows import direction_of, level
from toolkit.writers.revision import Patch

_HYPHENS = frozenset("-\xad\u2010\u2011")
_FEWEST_LETTERS = 3  # Fewer different glyphs are a symbol or a row of dots.


class Edit(NamedTuple):
    """Glyphs that follow each other on a line, and the text that takes their place."""

    glyphs: list[Glyph]
    text: str
    word: Word  # The first.


class GlyphIndex:
    """The glyphs of each word of a page."""

    def __init__(self, words: Iterable[Word]) -> None:
        self.words = {word.box: word for word in words}
        self.glyphs: defaultdict[Box, list[Glyph]] = defaultdict(list)
        self.symbols: list[Glyph] = []  # They show, and are in no word.
        self.lost_words = 0
        self._typed = [box for box, word in self.words.items() if not word.by_ocr]

    def add(self, shows: Sequence[Show], letters: Letters | None) -> None:
        by_word: defaultdict[int, list[Glyph]] = defaultdict(list)
        for glyph in (glyph for show in shows for glyph in show.glyphs if glyph.word >= 0):
            by_word[glyph.word].append(glyph)
        seen = [word for word in self.words.values() if word.by_ocr]
        for number, glyphs in by_word.items():
            assert letters
            if own := self._holder_of(box := letters.boxes[number]):
                self.glyphs[own] += glyphs
            else:
                self._add_undecoded(glyphs, [word for word in seen if meets(word.box, box)])

    def boxes_of(self, letters: Letters | None) -> set[Box | None]:
        """Those of the page's words that are made of these letters."""
        return set(map(self._holder_of, letters.boxes if letters else ()))

    def _holder_of(self, box: Box) -> Box | None:
        if box in self.words:
            return box
        # Letters that are set apart, as in boxes, have been joined into one word.
        return next((it for it in self._typed if _is_letter_of(box, it)), None)

    def _add_undecoded(self, glyphs: list[Glyph], near: list[Word]) -> None:
        """They belong to the words that OCR read there. What it could not read cannot stay."""
        placed = [(glyph, word) for glyph in glyphs for word in near if _is_in(glyph, word)]
        if placed:
            for glyph in glyphs:
                nearest, word = min(placed, key=lambda pair: abs(pair[0].origin - glyph.origin))
                is_space = nearest is not glyph and glyph.height < 0.01
                (self.symbols if is_space else self.glyphs[word.box]).append(glyph)
        elif len({glyph.character.code for glyph in glyphs}) < _FEWEST_LETTERS:
            self.symbols += glyphs
        else:
            self.lost_words += 1
            for glyph in glyphs:
                glyph.kept = False

    def split(self, patch: Patch) -> list[Patch]:
        """Word for word if the words differ in font or field, without those that stay the same."""
        firsts = [self.glyphs[box][0].show if self.glyphs[box] else None for box in patch.boxes]
        looks = {it and (id(it.font), round(abs(it.up), 1), it.clip) for it in firsts}
        new = patch.new.split()
        is_seen = any(self.words[box].by_ocr for box in patch.boxes)
        if is_seen or len(looks) == 1 or len(new) != len(patch.words):
            return [patch]
        parts = [
            Patch([old], [box], "", it, "")
            for old, box, it in zip(patch.words, patch.boxes, new, strict=True)
        ]
        parts[0], parts[-1] = (
            parts[0]._replace(before=patch.before),
            parts[-1]._replace(after=patch.after),
        )
        return [it for it in parts if [it.before + it.new + it.after] != it.words]

    def take(self, patch: Patch) -> Edit | None:
        """Remove the patch's glyphs, but for those that spell what is outside the mention."""
        boxes = [box for box in patch.boxes if any(glyph.kept for glyph in self.glyphs[box])]
        if not boxes:
            return None
        first, last = self.words[boxes[0]], self.words[boxes[-1]]
        own = [glyph for box in boxes for glyph in self.glyphs[box] if glyph.kept]
        stacks, before, after = stacked(own, direction_of(first)), patch.before, patch.after
        if after and after[-1] not in _HYPHENS and _spelling(stacks[-1]) in _HYPHENS:
            after += _spelling(stacks[-1])  # It breaks the word at the end of the line.
        before, after = (unicodedata.normalize("NFD", text) for text in (before, after))
        while not first.by_ocr and stacks[1:] and before.startswith(_spelling(stacks[0])):
            before = before.removeprefix(_spelling(stacks.pop(0)))
        while not last.by_ocr and stacks[1:] and after.endswith(_spelling(stacks[-1])):
            after = after.removesuffix(_spelling(stacks.pop()))
        gone = [glyph for stack in stacks for glyph in stack]
        for glyph in gone:
            glyph.kept = False
        return Edit(gone, " ".join((before + patch.new + after).split()), first)


def stacked(glyphs: Iterable[Glyph], direction: complex) -> list[list[Glyph]]:
    """In order along the line, each with the accents and copies that are printed over it."""
    stacks: list[list[Glyph]] = []
    end = width = 0.0
    placed = [((glyph.origin / direction).real, glyph) for glyph in glyphs]
    for start, glyph in sorted(placed, key=itemgetter(0)):
        if stacks and end - start > 0.6 * min(width, glyph.width) - 0.001:
            stacks[-1].append(glyph)
            end = max(end, start + glyph.width)
        else:
            stacks.append([glyph])
            end, width = start + glyph.width, glyph.width
    return stacks


def _spelling(stack: list[Glyph]) -> str:
    texts = dict.fromkeys(glyph.text for glyph in stack)
    return unicodedata.normalize("NFD", "".join(texts)) or "\0"


def _is_letter_of(letter: Box, word: Box) -> bool:
    """Not just under it, as under a watermark."""
    shares = (
        (letter.right - letter.left) / (word.right - word.left or 1),
        (letter.bottom - letter.top) / (word.bottom - word.top or 1),
    )
    return shared(word, letter) == letter and max(shares) > 0.7


def _is_in(glyph: Glyph, word: Word) -> bool:
    direction = direction_of(word)
    place = level(glyph.middle, direction) - level(word.origin, direction)
    on_line = 0 <= place.real <= word.width and -0.75 * word.size < place.imag < 0.15 * word.size
    return on_line or holds(word.box, glyph.middle)
