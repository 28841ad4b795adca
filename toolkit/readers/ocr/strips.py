"""Cut a prepared scan into strips of one line each, and read them.

Left to find the lines itself, Tesseract skips table cells, or mixes lines that stand side by side
at different heights.
"""

from collections.abc import Iterable, Sequence
from itertools import compress
from operator import not_
from statistics import median_low
from typing import NamedTuple

import numpy as np

from toolkit.readers.ocr.framing import Framed, framed
from toolkit.readers.ocr.phrases import Phrase
from toolkit.readers.ocr.scan import Scan
from toolkit.readers.ocr.tesseract import Found, Tesseract
from toolkit.readers.pixels.ink import (
    Grey,
    Ints,
    bounds,
    centred_in,
    covered,
    crop,
    sizes,
    touching,
)

TALLEST_LINE = 2.5  # Of its usual letter.
LEAST_ASCENT = 0.8  # Of the page's small letter.
# Letters. Fewer save little, and may be no text at all, which Tesseract's search for lines tells.
WORTH_FRAMING = 300
SHORT = 12  # Letters.


class _Strip(NamedTuple):
    box: Ints
    pixels: Grey

    def on_scan(self, words: Iterable[Found]) -> list[Found]:
        corner = np.tile(self.box[:2], 2)
        return [word._replace(box=word.box + corner) for word in words]


def level_rows(scan: Scan) -> list[list[Phrase]]:
    """Group the phrases that share a baseline and a size, from top to bottom."""
    rows: list[list[Phrase]] = []
    for phrase in sorted(scan.phrases, key=lambda phrase: phrase.baseline):
        first = rows[-1][0] if rows else None
        if (
            first
            and phrase.baseline - first.baseline < 0.4 * scan.letter
            and 0.55 < phrase.height / first.height < 1.8
        ):
            rows[-1].append(phrase)
        else:
            rows.append([phrase])
    return rows


def _cut_strips(scan: Scan, rows: Sequence[Sequence[Phrase]]) -> list[_Strip]:
    """Return a strip for each row, without what reaches into it from other phrases."""
    if not rows:
        return []
    every_mark = np.vstack([phrase.marks for phrase in scan.phrases])
    owners = np.repeat(
        [id(phrase) for phrase in scan.phrases], [len(p.marks) for p in scan.phrases]
    )
    small = scan.marks[sizes(scan.marks)[1] < 0.6 * scan.letter]
    small = small[covered(small, (phrase.box for phrase in scan.phrases), scan.pixels.shape)]
    strips = []
    for row in rows:
        box = bounds(np.array([phrase.box for phrase in row]))
        original = crop(scan.pixels, box)
        pixels, corner = original.copy(), np.tile(box[:2], 2)
        touches = touching(every_mark, box)
        own = np.isin(owners[touches], [id(phrase) for phrase in row])
        marks = (every_mark[touches] - corner).clip(0)
        for mark in marks[~own]:
            crop(pixels, mark, pad=1)[:] = 255
        for mark in marks[own] if not own.all() else ():
            crop(pixels, mark)[:] = crop(original, mark)
        for mark in (_strays(row, box, small) - corner).clip(0):
            crop(pixels, mark, pad=1)[:] = 255
        strips.append(_Strip(box, pixels))
    return strips


def _strays(row: Sequence[Phrase], box: Ints, small: Ints) -> Ints:
    """Return the dots and accents in a row's strip that belong to phrases outside the row."""
    near = small[touching(small, box)]
    return np.asarray(near[~np.any([centred_in(near, phrase.box) for phrase in row], axis=0)])


def read_rows(
    scan: Scan, rows: Sequence[Sequence[Phrase]], tesseract: Tesseract
) -> list[list[Found]]:
    """Return each row's words, with their boxes on the scan."""
    strips = _cut_strips(scan, rows)
    readings = tesseract.read([strip.pixels for strip in strips])
    return [strip.on_scan(words) for strip, words in zip(strips, readings, strict=True)]


def read_rows_quickly(
    scan: Scan, rows: Sequence[Sequence[Phrase]], tesseract: Tesseract
) -> list[list[Found]]:
    """The same, but a row that is plainly one line goes straight to the network."""
    are_plain = [_is_plain(row, scan.letter) for row in rows]
    if not all(are_plain):  # There are seals or drawings, and a short row may be a bit of one.
        are_plain = [it and _length(row) >= SHORT for it, row in zip(are_plain, rows, strict=True)]
    plain = list(compress(rows, are_plain))
    if scan.is_cluttered or sum(map(_length, plain)) < WORTH_FRAMING:
        return read_rows(scan, rows, tesseract)
    strips = _cut_strips(scan, plain)
    frames = [_framed(row, strip) for row, strip in zip(plain, strips, strict=True)]
    readings = iter(tesseract.read_lines([frame.image for own in frames for frame in own]))
    lines = (
        strip.on_scan(word for frame in own for word in frame.in_strip(next(readings)))
        for strip, own in zip(strips, frames, strict=True)
    )
    others = iter(read_rows(scan, list(compress(rows, map(not_, are_plain))), tesseract))
    return [next(lines if is_plain else others) for is_plain in are_plain]


def _length(row: Sequence[Phrase]) -> int:
    return sum(phrase.length for phrase in row)


def _is_plain(row: Sequence[Phrase], letter: float) -> bool:
    """Not so two lines that touch, or a row of accents."""
    marks = np.vstack([phrase.marks for phrase in row])
    _, top, _, bottom = bounds(marks)
    is_single = bottom - top < TALLEST_LINE * np.median(sizes(marks)[1])
    return bool(is_single and _ascent(row) > LEAST_ASCENT * letter)


def _ascent(row: Sequence[Phrase]) -> int:
    """Return how high the tall letters of its smallest print are."""
    lines = [phrase for phrase in row if phrase.length] or row
    return min(it.baseline - int(np.sort(it.marks[:, 1])[len(it.marks) // 10]) for it in lines)


def _framed(row: Sequence[Phrase], strip: _Strip) -> list[Framed]:
    baseline = median_low(phrase.baseline for phrase in row)
    return framed(strip.pixels, baseline - strip.box[1], _ascent(row))
