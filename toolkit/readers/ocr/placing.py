"""Give OCR's words their place, baseline and size, from the ink under them.

Tesseract's own boxes often reach into the next line, so they only choose the marks.
"""

import math
import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from toolkit.readers.ocr.phrases import Phrase
from toolkit.readers.ocr.tesseract import Found, boxes_of
from toolkit.readers.page import Point, Word
from toolkit.readers.pixels.ink import Ints
from toolkit.source import Box

X_HEIGHT, CAP_HEIGHT = 0.5, 0.71  # Ems.
_NO_ASCENDER = re.compile(r"[acegimnopqrsuvwxyzáéíóúñав-ух-яљњџ.,:;-]+")


def place_words(
    words: Sequence[Found],
    marks: Ints,
    phrases: Sequence[Phrase],
    displayed: Callable[[float, float], Point],
    angle: float,
) -> Iterator[Word]:
    """`displayed` takes a pixel of the level image to the displayed page."""
    points_a_pixel = math.dist(displayed(0, 0), displayed(1, 0))
    usual_size = float(np.median([word.box[3] - word.box[1] for word in words] or 0))
    by_height = sorted(marks.tolist(), key=_middle_row)
    for word, phrase in zip(words, _hosts(words, phrases), strict=True):
        area = word.box.copy()
        if phrase:
            area[1::2] = phrase.box[1] + 0.2 * phrase.height, phrase.box[3] - 0.2 * phrase.height
        own = _centred_in(by_height, *area.tolist())
        has_letters = any(map(str.isalnum, word.text))
        unfounded = not own and word.text[0] not in "€£$%"  # Their boxes are often off.
        if not has_letters and (unfounded or not word.text.strip("_|‘")):
            continue  # Tesseract reads these into wide gaps and the remains of rules.
        own = own or [word.box.tolist()]
        text = word.text.strip("_|")
        if len(own) == 1 and len(text) == 2 and text[0] == text[1].upper() != text[1]:
            text = text[0]  # Unsure of a lone letter's case, Tesseract gives both.
        lefts, tops, rights, bottoms = zip(*own, strict=True)
        left, top, right, bottom = edges = min(lefts), min(tops), max(rights), max(bottoms)
        if has_letters:
            baseline, size = _baseline_and_size(word.text, tops, bottoms)
        else:
            size = usual_size
            baseline = (top + bottom) / 2 + (0 if word.text[0] in ".,_…" else 0.3 * size)
        if phrase:  # However the line bends, its words stay in one row.
            baseline = phrase.baseline
        box = box_through(displayed, np.array(edges))
        width, size = (right - left) * points_a_pixel, max(size, 1) * points_a_pixel
        origin = displayed(left, baseline)
        yield Word(text, box, origin, width, size, angle % 360, word.confidence, by_ocr=True)


def box_through(displayed: Callable[[float, float], Point], box: Ints) -> Box:
    left, top, right, bottom = box.tolist()
    xs, ys = zip(*(displayed(x, y) for x in (left, right) for y in (top, bottom)), strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def _middle_row(mark: list[int]) -> float:
    return (mark[1] + mark[3]) / 2


def _centred_in(
    by_height: list[list[int]], left: float, top: float, right: float, bottom: float
) -> list[list[int]]:
    """Return the marks whose middle is in an area, except those that are far taller than it."""
    first = bisect_left(by_height, top, key=_middle_row)
    last = bisect_right(by_height, bottom, key=_middle_row)
    tallest = 1.6 * (bottom - top) + 2
    return [
        mark
        for mark in by_height[first:last]
        if 2 * left <= mark[0] + mark[2] <= 2 * right and mark[3] - mark[1] < tallest
    ]


def _hosts(words: Sequence[Found], phrases: Sequence[Phrase]) -> list[Phrase | None]:
    """Return the line of print that each word stands in."""
    lines = [phrase for phrase in phrases if phrase.length]
    if not lines:
        return [None] * len(words)
    theirs, own = np.array([line.box for line in lines]).T, boxes_of(words).T[..., None]
    width, height = (
        (np.minimum(theirs[at + 2], own[at + 2]) - np.maximum(theirs[at], own[at])).clip(0)
        for at in (0, 1)
    )
    shared = width * height
    inside = (shared > 0.5 * (own[2] - own[0]) * (own[3] - own[1])).any(axis=1)
    return [lines[at] if it else None for at, it in zip(shared.argmax(axis=1), inside, strict=True)]


def _baseline_and_size(
    text: str, tops: Sequence[int], bottoms: Sequence[int]
) -> tuple[float, float]:
    """Judging by the edges of the word's marks."""
    marks = list(zip(tops, bottoms, strict=True))
    least = 0.55 * max(bottom - top for top, bottom in marks)
    letters = [(top, bottom) for top, bottom in marks if bottom - top >= least]
    top = float(min(letters)[0])
    baseline = float(sorted(bottom for _, bottom in letters)[(len(letters) - 1) // 3])
    if len(letters) == 1 and re.search("[gjpqyру]", text):
        baseline -= 0.27 * (baseline - top)
    return baseline, (baseline - top) / (X_HEIGHT if _NO_ASCENDER.fullmatch(text) else CAP_HEIGHT)
