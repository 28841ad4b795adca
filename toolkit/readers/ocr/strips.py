"""Cut a prepared scan into strips of one line each, and read them.

Left to find the lines itself, Tesseract skips table cells, or mixes lines that stand side by side
at different heights.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from toolkit.readers.ocr.phrases import Phrase
from toolkit.readers.ocr.scan import Scan
from toolkit.readers.ocr.tesseract import Found, Tesseract
from toolkit.readers.pixels.ink import Grey, Ints, bounds, centred_in, covered, crop, sizes


class _Strip(NamedTuple):
    box: Ints
    pixels: Grey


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
        touches = ((every_mark[:, :2] < box[2:]) & (every_mark[:, 2:] > box[:2])).all(axis=1)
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
    near = small[((small[:, :2] < box[2:]) & (small[:, 2:] > box[:2])).all(axis=1)]
    return np.asarray(near[~np.any([centred_in(near, phrase.box) for phrase in row], axis=0)])


def read_rows(
    scan: Scan, rows: Sequence[Sequence[Phrase]], tesseract: Tesseract
) -> list[list[Found]]:
    """Return each row's words, with their boxes on the scan."""
    strips = _cut_strips(scan, rows)
    readings = tesseract.read([strip.pixels for strip in strips])
    return [
        [word._replace(box=word.box + np.tile(strip.box[:2], 2)) for word in words]
        for strip, words in zip(strips, readings, strict=True)
    ]
