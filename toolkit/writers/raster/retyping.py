"""Overwrite the mentions of a run, move its other words, and draw the surrogates."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from statistics import median
from typing import NamedTuple

import numpy as np

from toolkit.readers.page import Word
from toolkit.readers.pixels.ink import Mask
from toolkit.source import Box
from toolkit.writers.raster.canvas import Canvas
from toolkit.writers.raster.extents import column_and_room, inked_span, word_columns
from toolkit.writers.raster.lettering import EM, letter, softened
from toolkit.writers.raster.runs import Run
from toolkit.writers.raster.spacing import Piece, Span, spaced
from toolkit.writers.raster.strip import Strip, level_box
from toolkit.writers.raster.style import Sample, Style, plain_style, sample_of, style_of
from toolkit.writers.raster.survey import Survey, distance, grown

NARROWEST = 0.6  # A surrogate that must be narrower than this is set smaller too.


class _Part(NamedTuple):
    """A word of the revised line."""

    item: int
    text: str
    piece: Piece
    style: Style | None  # Of a new word.


def retype(canvas: Canvas, run: Run) -> list[list[Word]]:
    """Return what each item has become."""
    return _Line(canvas, run).retype()


class _Line:
    def __init__(self, canvas: Canvas, run: Run) -> None:
        self._canvas, self._run, words = canvas, run, run.words
        size = median(word.size for word in words for _ in word.text)
        letters = sum(len(item.text) for item in run.items if item.patch)
        self._strip = strip = Strip(canvas, words, size, min(4 + 0.6 * letters, 40) * size)
        self._boxes = [level_box(word, strip.from_page) for word in words]
        self._survey = Survey(strip, self._boxes)
        self._words = word_columns(self._boxes, self._survey, strip.em)
        self._firsts = [0, *accumulate(len(item.words) for item in run.items)]
        self._columns = [
            slice(self._words[first].start, self._words[after - 1].stop)
            for first, after in pairwise(self._firsts)
        ]
        self._spans = [inked_span(columns, self._survey) for columns in self._columns]
        self._halo = max(round(1.2 * strip.pixel), round(0.04 * strip.em))
        self._samples: dict[int, Sample | None] = {}

    def retype(self) -> list[list[Word]]:
        items, strip = self._run.items, self._strip
        parts = list(self._parts())
        old = Span(self._spans[0].start, self._spans[-1].end)
        bounds = column_and_room(self._run, old, strip, self._survey)
        pieces = [part.piece for part in parts]
        starts, squeeze = spaced(pieces, old, *bounds, strip.em) if parts else ([], 1)
        shifts = {
            part.item: shift
            for part, start in zip(parts, starts, strict=True)
            if not part.style and any(strip.step(shift := start - self._spans[part.item].start))
        }
        self._erase_and_move([at for at, item in enumerate(items) if item.patch], shifts)
        revised: list[list[Word]] = [[] for _ in items]
        for part, start in zip(parts, starts, strict=True):
            like = items[part.item].words[0]
            if part.style:
                word = self._draw(part.text, part.style, start, squeeze, like)
            else:
                word = self._shifted(like, self._firsts[part.item], shifts.get(part.item, 0))
            revised[part.item].append(word)
        return revised

    def _parts(self) -> Iterator[_Part]:
        spans = [inked_span(columns, self._survey) for columns in self._words]
        em = self._strip.em
        space = median([after.start - span.end for span, after in pairwise(spans)] or [0.33 * em])
        for at, (item, span) in enumerate(zip(self._run.items, self._spans, strict=True)):
            gap = span.start - self._spans[at - 1].end if at else 0
            if not item.patch:
                yield _Part(at, item.text, Piece(gap, span.end - span.start, False), None)
            elif item.text:
                style = self._style(at)
                for text in item.text.split():
                    yield _Part(at, text, Piece(gap, style.width(text), True), style)
                    gap = min(max(space, 0.25 * em), (1 + 2 * style.tracking) * em)

    def _style(self, at: int) -> Style:
        own = range(self._firsts[at], self._firsts[at + 1])
        others = sorted(set(range(len(self._words))) - set(own), key=lambda it: abs(it - own[0]))
        samples, beside = (list(filter(None, map(self._sample, it))) for it in (own, others[:6]))
        if not (samples or beside):
            return plain_style(self._strip.em, self._strip.baseline, self._canvas.black)
        return style_of(samples or beside[:2], beside, self._strip.em, self._strip.pixel)

    def _sample(self, index: int) -> Sample | None:
        if index not in self._samples:
            text = self._run.words[index].text
            self._samples[index] = sample_of(text, self._words[index], self._survey)
        return self._samples[index]

    def _across(self, items: Sequence[int]) -> Mask:
        chosen = np.zeros(self._strip.shape[1], bool)
        for at in items:
            chosen[self._columns[at]] = True
        return chosen

    def _erase_and_move(self, mentions: list[int], shifts: dict[int, float]) -> None:
        strip, survey, canvas = self._strip, self._survey, self._canvas
        changed = self._across([*mentions, *shifts])
        going = survey.own & changed
        staying = survey.foreign | survey.rules | (survey.own & ~changed)
        near = grown(going, self._halo) & ~staying
        # All the paper round the letters goes too: JPEG leaves their ghost there.
        reach = np.ones(2 * round(strip.ghost) + 1)
        ghost = (np.convolve(changed, reach, "same") > 0) & ~grown(staying, self._halo)
        ys, xs, us = strip.under(near & ~grown(survey.own & self._across(mentions)))
        ink = canvas.pixels[ys, xs] - survey.paper[us]
        gone_ys, gone_xs, gone_us = strip.under(near | ghost)
        canvas.erase(gone_ys, gone_xs, survey.paper[gone_us], survey.grain)
        for at, shift in shifts.items():
            down, across = strip.step(shift)
            own = (us >= self._columns[at].start) & (us < self._columns[at].stop)
            own &= (ys + down >= 0) & (ys + down < canvas.size[1])
            own &= (xs + across >= 0) & (xs + across < canvas.size[0])
            to = ys[own] + down, xs[own] + across
            paper = survey.paper[(us[own] + round(shift)).clip(0, len(survey.paper) - 1)]
            there = canvas.pixels[to].astype(np.float32)
            colours = paper + ink[own]
            if canvas.is_bilevel:
                colours = np.float32(255) * (survey.paper[us[own]] + ink[own] > 127)
            stronger = distance(colours, paper) > distance(there, paper) - 2 * survey.grain
            canvas.put(*to, np.where(stronger[:, None], colours, there))

    def _shifted(self, word: Word, index: int, shift: float) -> Word:
        left, top, right, bottom = self._boxes[index]
        box, em = Box(left + shift, top, right + shift, bottom), word.size * self._strip.scale
        return self._strip.word(word, word.text, box, self._strip.baseline, em)

    def _draw(self, text: str, style: Style, start: float, squeeze: float, like: Word) -> Word:
        image, rise = letter(text, style.face, style.tracking)
        em = style.em * min(squeeze / NARROWEST, 1) ** 0.7
        top, width = style.baseline - rise * em / EM, style.width(text) * squeeze
        box = Box(start, top, start + width, top + image.height * em / EM)
        layer, into_layer = softened(image, box, style.blur)
        ys, xs, levels = self._canvas.spread(layer, into_layer @ self._strip.from_page)
        cover, colour = style.tones[levels][:, None], style.colour
        if self._canvas.is_bilevel:
            cover, colour = (cover > 0.5).astype(np.float32), np.float32(255) * (colour > 127)
        there = self._canvas.pixels[ys, xs]
        self._canvas.put(ys, xs, there + cover * (colour - there))
        return self._strip.word(like, text, box, style.baseline, em)
