"""Frame a line of print so that Tesseract's network reads it in few steps.

The network sees a line at a fixed height, and takes a step for every three columns. White above
and below makes the print smaller to it, and so the line shorter.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from PIL import Image

from toolkit.readers.ocr.tesseract import Found, boxes_of
from toolkit.readers.pixels.ink import INK, Grey, Ints, Mask, runs

HEIGHT = 36  # Pixels, as most of the models see a line.
# The rest are in ascents: the height of the line's tall letters.
FRAME = 2.0  # Tesseract's own are about 1.7 high. From 2.2, it misreads more.
DESCENT = 0.2
SIDE = 0.1  # It reads quotation marks into a wider margin.
WIDEST_GAP = 3
REACH = 1.5  # Ink that is further from where the network saw a word is a word that it skipped.
LETTER_GAP, SPACE = 0.15, 0.6
STRAYING = 0.15  # What a gap loses of its width by being an ascent from where it was expected.


class Framed(NamedTuple):
    image: Image.Image
    start: int  # Its first column in the strip.
    marked: Mask  # The strip's ink from there on.
    ascent: float

    def in_strip(self, words: Sequence[Found]) -> list[Found]:
        """The network says only roughly where it saw a word, so the white between words decides."""
        if not words:
            return []
        length = self.marked.shape[1]
        spans = boxes_of(words)[:, ::2] * length // self.image.width
        spans[:-1, 1] = np.minimum(spans[:-1, 1], spans[1:, 0])  # One can run to the line's end.
        cuts = [0, *_cuts(spans, self.marked, self.ascent), length]
        reach = round(REACH * self.ascent)
        return [
            word._replace(box=self._inked(max(start, left - reach), min(end, right + reach)))
            for word, (left, right), (start, end) in zip(words, spans, pairwise(cuts), strict=True)
        ]

    def _inked(self, start: int, end: int) -> Ints:
        ink = self.marked[:, start:end]
        xs, ys = (np.flatnonzero(ink.any(axis=axis)) for axis in (0, 1))
        start, end = self.start + start, self.start + end
        if not len(xs):
            return np.array([start, 0, max(end, start + 1), len(ink)])
        return np.array([start + xs[0], ys[0], start + xs[-1] + 1, ys[-1] + 1])


def framed(strip: Grey, baseline: int, ascent: float) -> list[Framed]:
    """Return a frame for each stretch between wide gaps, such as a table's cells."""
    inked = np.flatnonzero((strip < INK).any(axis=0))
    stretches = np.split(inked, np.flatnonzero(np.diff(inked) > WIDEST_GAP * ascent) + 1)
    side = round(SIDE * ascent)
    return [
        _frame(strip, max(own[0] - side, 0), own[-1] + 1 + side, baseline, ascent)
        for own in stretches
        if len(own)
    ]


def _frame(strip: Grey, start: int, end: int, baseline: int, ascent: float) -> Framed:
    marked = strip[:, start:end] < INK
    inked = np.flatnonzero(marked.any(axis=1))
    first, last, length = inked[0], inked[-1] + 1, marked.shape[1]
    height = max(round(FRAME * ascent), last - first + 2)
    top = round(baseline - (height + (1 - DESCENT) * ascent) / 2)
    top = min(max(top, last + 1 - height), first - 1)
    pixels = np.full((height, length), 255, np.uint8)
    pixels[first - top : last - top] = strip[first:last, start:end]
    size = max(round(length * HEIGHT / height), 1), HEIGHT
    image = Image.fromarray(pixels).resize(size, Image.Resampling.BILINEAR)
    return Framed(image, start, marked, ascent)


def _cuts(spans: Ints, marked: Mask, ascent: float) -> list[int]:
    """Return a column between each two words: the widest gaps near their ends, no gap twice."""
    inked = np.asarray(marked.any(axis=0))
    _, starts, ends = runs(~inked[None])
    inner = (starts > 0) & (ends < len(inked))
    widths = np.zeros(len(inked))
    widths[(starts + ends)[inner] // 2] = (ends - starts)[inner] / ascent
    worth = np.maximum(widths.clip(0, SPACE) - LETTER_GAP, 0.1 * widths.clip(0, SPACE))
    columns = np.arange(len(inked))
    off = np.maximum(spans[:-1, 1:] - columns, columns - spans[1:, :1]).clip(0) / ascent
    totals = worth - STRAYING * off**2
    for earlier, later in pairwise(totals):  # Each gets the best that the cuts before it can do.
        later[1:] += np.maximum.accumulate(earlier)[:-1]
    cuts = [len(inked)]
    for total in totals[::-1]:
        cuts.append(int(total[: max(cuts[-1], 1)].argmax()))
    return cuts[:0:-1]
