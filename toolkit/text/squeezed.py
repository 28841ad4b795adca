"""Offsets that count only the characters that are not white space."""

from bisect import bisect_left, bisect_right
from functools import cached_property
from itertools import accumulate

from toolkit.text.spacing import ends_of


class Squeezed:
    """A text without its white space, and the way back."""

    def __init__(self, raw: str) -> None:
        self.raw, self._words = raw, raw.split()
        self.text = "".join(self._words)

    @cached_property
    def _ends(self) -> list[int]:
        return [0, *accumulate(map(len, self._words))]

    @cached_property
    def _raw_ends(self) -> list[int]:
        return [0, *ends_of(self._words, self.raw)]

    def raw_start(self, offset: int) -> int:
        """After the white space at that place."""
        if offset >= len(self.text):
            return len(self.raw)
        word = bisect_right(self._ends, offset)
        return self._raw_ends[word] - self._ends[word] + offset

    def raw_end(self, offset: int) -> int:
        """Before the white space at that place."""
        word = bisect_left(self._ends, offset)
        return self._raw_ends[word] - self._ends[word] + offset

    def offset(self, raw_offset: int) -> int:
        word = min(bisect_left(self._raw_ends, raw_offset), len(self._words))
        return max(
            self._ends[word] - self._raw_ends[word] + raw_offset, self._ends[word - 1] * bool(word)
        )

    def gap(self, offset: int) -> str:
        return self.raw[self.raw_end(offset) : self.raw_start(offset)]

    def parts_a_word(self, offset: int) -> bool:
        pair = self.text[max(offset - 1, 0) : offset + 1]
        return len(pair) == 2 and (pair.isalpha() or pair.isdigit()) and not self.gap(offset)
