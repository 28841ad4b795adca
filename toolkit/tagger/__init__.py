"""The trained tagger: a network that gives each word of a text a chance of each label."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from toolkit.languages.rules import Language
from toolkit.system.inference import open_session
from toolkit.tagger import store
from toolkit.tagger.features import INPUTS, Reader, windows

SHIPPED = Path(__file__).with_name("shipped.tagger")
_WINDOW, _MARGIN = 216, 16  # Words that are judged in one run, and those read on each side.
_AT_ONCE = 8  # Windows.


class Opinion(NamedTuple):
    """A row for each word."""

    labels: list[str]
    spans: NDArray[np.int64]
    chances: NDArray[np.float32]  # A column for each label. The first is O.
    opens: NDArray[np.float32]  # That it starts a mention, if it is in one.


class Tagger:
    def __init__(self, stored: store.Stored) -> None:
        self._session = open_session(stored.graph)
        self._labels, self._vectors = stored.labels, stored.vectors
        self._reader = Reader(stored.pieces)

    def judge(self, text: str, language: Language) -> Opinion:
        """Only windows of one text are run together, so no other text can sway the result."""
        words = self._reader.read([text], language)
        count = len(words.word_at)
        scores = np.empty((count, len(self._labels) + 1), np.float32)
        edges = np.linspace(0, count, -(-count // _WINDOW) + 1).astype(int)
        length = min(count, int(np.diff(edges).max(initial=0)) + 2 * _MARGIN)
        starts = np.clip(edges[:-1] - _MARGIN, 0, count - length)
        for first in range(0, len(starts), _AT_ONCE):
            feed = windows(words, self._vectors, starts[first : first + _AT_ONCE], length)
            (output,) = self._session.run(None, dict(zip(INPUTS, feed, strict=True)))
            for column, at in enumerate(range(first, first + output.shape[1])):
                start, end, base = edges[at], edges[at + 1], starts[at]
                scores[start:end] = output[start - base : end - base, column]
        return Opinion(self._labels, words.spans, scores[:, :-1], scores[:, -1])


@lru_cache(maxsize=2)
def load(path: Path | None = None) -> Tagger:
    return Tagger(store.read(path or SHIPPED))
