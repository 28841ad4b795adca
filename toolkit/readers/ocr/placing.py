"""Give OCR's words their place, baseline and size, from the ink under them.

Tesseract's own boxes often reach into the next line, so they only choose the marks.
"""

import math
import re
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from toolkit.readers.ocr.phrases import Phrase
from toolkit.readers.ocr.tesseract import Found
from toolkit.readers.page import Point, Word
from toolkit.readers.pixels.ink import Ints, bounds, centred_in, sizes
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
    for word, phrase in zip(words, _hosts(words, phrases), strict=True):
        area = word.box.copy()
        if phrase:
            area[1::2] = phrase.box[1] + 0.2 * phrase.height, phrase.box[3] - 0.2 * phrase.height
        own = marks[centred_in(marks, area)]
        own = own[sizes(own)[1] < 1.6 * (area[3] - area[1]) + 2]
        has_letters = any(map(str.isalnum, word.text))
        unfounded = not len(own) and word.text[0] not in "€£$%"  # Their boxes are often off.
        if not has_letters and (unfounded or not word.text.strip("_|‘")):
            continue  # Tesseract reads these into wide gaps and the remains of rules.
        if not len(own):
            own = word.box[None]
        text = word.text.strip("_|")
        if len(own) == 1 and len(text) == 2 and text[0] == text[1].upper() != text[1]:
            text = text[0]  # Unsure of a lone letter's case, Tesseract gives both.
        left, top, right, bottom = bounds(own).tolist()
        if has_letters:
            baseline, size = _baseline_and_size(word.text, own)
        else:
            size = usual_size
            baseline = (top + bottom) / 2 + (0 if word.text[0] in ".,_…" else 0.3 * size)
        if phrase:  # However the line bends, its words stay in one row.
            baseline = phrase.baseline
        box = box_through(displayed, bounds(own))
        width, size = (right - left) * points_a_pixel, max(size, 1) * points_a_pixel
        origin = displayed(left, baseline)
        yield Word(text, box, origin, width, size, angle % 360, word.confidence, by_ocr=True)


def box_through(displayed: Callable[[float, float], Point], box: Ints) -> Box:
    left, top, right, bottom = box.tolist()
    xs, ys = zip(*(displayed(x, y) for x in (left, right) for y in (top, bottom)), strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def _hosts(words: Sequence[Found], phrases: Sequence[Phrase]) -> Iterator[Phrase | None]:
    """Yield the line of print that each word stands in."""
    lines = [phrase for phrase in phrases if phrase.length]
    boxes = np.array([line.box for line in lines]).reshape(-1, 4)
    for word in words:
        shared = np.minimum(boxes[:, 2:], word.box[2:]) - np.maximum(boxes[:, :2], word.box[:2])
        areas = shared.clip(0).prod(axis=1)
        inside = len(lines) and areas.max() > 0.5 * np.prod(word.box[2:] - word.box[:2])
        yield lines[areas.argmax()] if inside else None


def _baseline_and_size(text: str, marks: Ints) -> tuple[float, float]:
    heights = sizes(marks)[1]
    letters = marks[heights >= 0.55 * heights.max()]
    top = float(letters[:, 1].min())
    baseline = float(np.sort(letters[:, 3])[(len(letters) - 1) // 3])
    if len(letters) == 1 and re.search("[gjpqyру]", text):
        baseline -= 0.27 * (baseline - top)
    return baseline, (baseline - top) / (X_HEIGHT if _NO_ASCENDER.fullmatch(text) else CAP_HEIGHT)
