"""What the pages show, so that a string can be told to repeat it."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import groupby
from operator import attrgetter

from toolkit.readers.page import CHOSEN, Page
from toolkit.readers.pdf.off_page.texts import Letters, Place, Text, Use, letters
from toolkit.readers.pdf.reader import HIDDEN_TEXT
from toolkit.source import Anchor, Box, Source

_SCHEME = re.compile(r"^https?://", re.IGNORECASE)
_GOES_ON = re.compile(r"\w\w|\d[ ./-]\d")
_RUNS_OVER = 1.3  # Times a box's width.
_WITHIN = 0.4  # Of the smaller one's width and height.


class Shown:
    def __init__(self, source: Source, pages: Sequence[Page]) -> None:
        self.text, self._anchors = source.text, source.anchors
        self.hiding, self._chosen = set[int](), dict[int, list[Box]]()
        for page in pages:
            self.hiding.update([page.number] * (HIDDEN_TEXT in page.notices))
            self._chosen[page.number] = [it.box for it in page.marks if it.kind == CHOSEN]
        self._page: tuple[int, list[Anchor]] = 0, []
        self._latest: tuple[Place, Letters] | None = None

    def is_chosen(self, page: int, box: Box) -> bool:
        """Whether a reviewer has blanked it."""
        return any(overlap(own, box) for own in self._chosen.get(page, ()))

    def words_at(self, place: Place) -> list[Anchor]:
        """In the order of the text."""
        if self._page[0] != place.page:
            runs = self._runs.get(place.page, [])
            self._page = place.page, [word for run in runs for word in self._anchors[run]]
        words = self._page[1]
        return [word for word in words if not place.box or overlap(word.box, place.box)]

    def letters_at(self, place: Place) -> Letters:
        if not self._latest or self._latest[0] != place:
            spans = (_part_in(word, place.box) for word in self.words_at(place))
            self._latest = place, Letters(self.text, spans)
        return self._latest[1]

    def repeats(self, text: Text) -> list[list[int]]:
        """Where its letters are in the pages' text: at its place, or else as a whole line."""
        if text.place:
            value = _SCHEME.sub("", text.value) if text.use is Use.TARGET else text.value
            return self.letters_at(text.place).find(value)
        span = self._lines.get(letters(text.value)) if text.use is Use.PROSE else None
        return [Letters(self.text, [span]).offsets] if span else []

    def precedes(self, label: str, offset: int) -> bool:
        return letters(self.text[max(offset - 2 * len(label) - 9, 0) : offset]).endswith(
            letters(label)
        )

    def is_fragment(self, offsets: list[int]) -> bool:
        """Whether those letters are very few, or go on as a word or a number."""
        first, last = offsets[0], offsets[-1]
        before, after = self.text[max(first - 2, 0) : first + 1], self.text[last : last + 3]
        return len(offsets) < 3 or any(map(_GOES_ON.match, (before[::-1], after)))

    @cached_property
    def _runs(self) -> dict[int, list[slice]]:
        """Each page's anchors. Its footer comes after a paragraph that runs on to the next."""
        runs: dict[int, list[slice]] = {}
        end = 0
        for page, words in groupby(self._anchors, key=attrgetter("page")):
            start, end = end, end + sum(1 for _ in words)
            runs.setdefault(page, []).append(slice(start, end))
        return runs

    @cached_property
    def _lines(self) -> dict[str, tuple[int, int]]:
        end = self._anchors[-1].end if self._anchors else 0
        lines = re.compile(r"^.{2,300}$", re.MULTILINE).finditer(self.text, 0, end)
        return {letters(line[0]): line.span() for line in lines}


def _part_in(word: Anchor, box: Box | None) -> tuple[int, int]:
    """A number with a field for each digit is one word, and its digits are evenly spaced."""
    left, _, right, _ = word.box
    if not box or right - left < _RUNS_OVER * (box.right - box.left):
        return word.start, word.end
    edges = (min(max((x - left) / (right - left), 0), 1) for x in (box.left, box.right))
    start, end = (word.start + round(edge * (word.end - word.start)) for edge in edges)
    return start, end


def overlap(one: Box, other: Box) -> bool:
    """By more than an edge."""
    width = min(one.right, other.right) - max(one.left, other.left)
    if width <= _WITHIN * min(one.right - one.left, other.right - other.left):
        return False
    height = min(one.bottom, other.bottom) - max(one.top, other.top)
    return height > _WITHIN * min(one.bottom - one.top, other.bottom - other.top)
