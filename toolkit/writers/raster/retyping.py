"""Overwrite the mentions of a run, move its other words, and draw the surrogates."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from statistics import median
from typing import NamedTuple

from toolkit.readers.page import Word
from toolkit.source import Box
from toolkit.writers.raster.brush import Brush
from toolkit.writers.raster.canvas import Canvas
from toolkit.writers.raster.extents import column_and_room, headroom, inked_span, word_columns
from toolkit.writers.raster.lettering import EM, letter
from toolkit.writers.raster.ruling import Underline
from toolkit.writers.raster.runs import Run
from toolkit.writers.raster.spacing import Piece, Span, spaced
from toolkit.writers.raster.strip import DESCENT, Strip, baseline_of, level_box
from toolkit.writers.raster.style import Matcher, Sample, Style
from toolkit.writers.raster.survey import Survey
from toolkit.writers.typefaces import Typeface

NARROWEST = 0.6  # A surrogate that must be narrower than this is set smaller too.
ASCENT = 0.72  # Ems.


class _Part(NamedTuple):
    """A word of the revised line."""

    item: int
    text: str
    piece: Piece
    style: Style | None  # Of a new word.


def retype(canvas: Canvas, run: Run, matcher: Matcher) -> list[list[Word]]:
    """Return what each item has become."""
    return _Line(canvas, run, matcher).retype()


class _Line:
    def __init__(self, canvas: Canvas, run: Run, matcher: Matcher) -> None:
        self._run, self._matcher, words = run, matcher, run.words
        size = median(word.size for word in words for _ in word.text)
        letters = sum(len(item.text) for item in run.items if item.patch)
        self._strip = strip = Strip(canvas, words, size, min(4 + 0.6 * letters, 40) * size)
        self._boxes = [level_box(word, strip.from_page) for word in words]
        smaller = [level_box(word, strip.from_page) for word in run.smaller]
        self._survey = Survey(strip, self._boxes, smaller)
        self._brush = Brush(strip, self._survey)
        self._words = word_columns(self._boxes, self._survey, strip.em)
        self._firsts = [0, *accumulate(len(item.words) for item in run.items)]
        self._columns = [
            slice(self._words[first].start, self._words[after - 1].stop)
            for first, after in pairwise(self._firsts)
        ]
        self._spans = [inked_span(columns, self._survey) for columns in self._columns]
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
        erased = [self._columns[at] for at, item in enumerate(items) if item.patch]
        moved = [(self._columns[at], shift) for at, shift in shifts.items()]
        self._brush.erase_and_move(erased, moved, self._survey.underlines)
        revised: list[list[Word]] = [[] for _ in items]
        for part, start in zip(parts, starts, strict=True):
            like = items[part.item].words[0]
            if part.style:
                word = self._draw(part.text, part.style, start, squeeze, like)
            else:
                word = self._shifted(like, self._firsts[part.item], shifts.get(part.item, 0))
            revised[part.item].append(word)
        for underline in self._survey.underlines:
            self._underline_again(underline, revised)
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
                style, gap = self._style(at), max(gap, 0.2 * em)
                for text in item.text.split():
                    yield _Part(at, text, Piece(gap, style.width(text), True), style)
                    gap = min(max(space, 0.28 * style.em), (1 + 2 * style.tracking) * em)

    def _style(self, at: int) -> Style:
        strip, own = self._strip, range(self._firsts[at], self._firsts[at + 1])
        others = sorted(set(range(len(self._words))) - set(own), key=lambda it: abs(it - own[0]))
        samples, beside = (list(filter(None, map(self._sample, it))) for it in (own, others[:5]))
        if not (samples or beside):
            return Style(Typeface(), strip.em, strip.baseline, strip.canvas.black, 0.3)
        style = self._matcher.style(samples or beside[:2], beside, strip.pixel)
        span, survey = self._spans[at], self._survey
        top, bottom = headroom(span, survey, survey.foreign | survey.rules, 0.25)
        if len(self._run.items) == 1:  # Alone on its line, it can rise to make room for a tail.
            bottom = min(
                bottom, round(headroom(span, survey, survey.foreign, 0.05)[1] - DESCENT * style.em)
            )
        baseline = max(min(style.baseline, bottom), top + 1)
        return replace(style, baseline=baseline, em=min(style.em, (baseline - top) / ASCENT))

    def _sample(self, index: int) -> Sample | None:
        if index not in self._samples:
            word, strip = self._run.words[index], self._strip
            em = word.size * strip.scale
            em = strip.em if 0.8 < em / strip.em < 1.25 else em
            ink = self._survey.ink_of(self._words[index], self._boxes[index])
            # A line can bend.
            baseline = baseline_of(word, self._boxes[index]) if word.by_ocr else strip.baseline
            baseline = (baseline + strip.baseline) / 2
            self._samples[index] = Sample(word.text, *ink, em, baseline) if ink else None
        return self._samples[index]

    def _shifted(self, word: Word, index: int, shift: float) -> Word:
        left, top, right, bottom = self._boxes[index]
        box, em = Box(left + shift, top, right + shift, bottom), word.size * self._strip.scale
        return self._strip.word(word, word.text, box, self._strip.baseline, em)

    def _draw(self, text: str, style: Style, start: float, squeeze: float, like: Word) -> Word:
        image, rise = letter(text, style.face, style.tracking)
        em = max(style.em * min(squeeze / NARROWEST, 1) ** 0.7, 1)
        top, width = style.baseline - rise * em / EM, max(style.width(text) * squeeze, 0.1)
        box = Box(start, top, start + width, top + image.height * em / EM)
        self._brush.draw(image, box, style)
        return self._strip.word(like, text, box, style.baseline, em)

    def _underline_again(self, underline: Underline, revised: Sequence[list[Word]]) -> None:
        """Under the same words, or its length would be the original's."""
        boxes = [
            level_box(word, self._strip.from_page)
            for (start, end), words in zip(self._spans, revised, strict=True)
            if min(end, underline.end) - max(start, underline.start) > 0.3 * (end - start)
            for word in words
        ]
        if boxes:
            self._brush.underline(underline, boxes[0].left, boxes[-1].right)
