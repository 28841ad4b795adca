"""Read again, on their own, the parts of a page that Tesseract skips or is known to misread."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

import numpy as np

from toolkit.readers.ink import Ints, bounds, centred_in, covered, crop, sizes
from toolkit.readers.phrases import Phrase
from toolkit.readers.scan import Scan
from toolkit.readers.strips import read_rows
from toolkit.readers.tesseract import (
    Found,
    MissingModelError,
    Tesseract,
    boxes_of,
    confidence,
    length,
)

DOUBTFUL, SURE = 45, 70  # Confidence.
# It comes with Tesseract, has the "@" that most models lack, and keeps letters among digits.
CODE_MODEL = "eng"
_CODE = re.compile(r"(\d[.-]?){7}|(?=(.*\d){3})(?=.*[A-Z])\w{6}")
_DOMAIN = re.compile(r"[^\W\d_]\w\.[a-z]{2,4}\W*$")
_ADDRESS = re.compile(r"[\w.+-]+@[\w-]+(\.[\w-]+)+")
_PAD = 3


def read_missed(
    scan: Scan, words: list[Found], tesseract: Tesseract
) -> tuple[list[Found], list[Phrase]]:
    """Read again each phrase that was skipped or doubtful, and drop what is only stray marks.

    Return the words, and the phrases that remain unread.
    """
    doubtful = _doubtful(scan, words)
    readings = read_rows(scan, [[phrase] for phrase in doubtful], replace(tesseract, squeeze=1))
    boxes = boxes_of(words)
    kept = covered(boxes, (phrase.box for phrase in scan.phrases), scan.pixels.shape)
    kept |= np.array([word.confidence > SURE for word in words], bool)
    added, unread = [], []
    for phrase, again in zip(doubtful, readings, strict=True):
        inside = centred_in(boxes, phrase.box) & kept
        kept &= ~inside
        best = max(list(compress(words, inside)), again, key=_worth)
        if confidence(best) >= _bar(phrase) or _spells_out(best, phrase, scan):
            added += best
        else:
            unread.append(phrase)
    return _without_scribbles([*compress(words, kept), *added], unread, scan), unread


def _without_scribbles(words: list[Found], unread: Sequence[Phrase], scan: Scan) -> list[Found]:
    """Drop the odd letters that stand among unreadable marks: parts of a picture or a seal."""
    if len(unread) < 2:
        return words
    boxes, others = boxes_of(words), np.array([phrase.box for phrase in unread])
    in_line = covered(boxes, (line.box for line in scan.lines), scan.pixels.shape)

    def is_scribble(word: Found) -> bool:
        gaps = np.maximum(others[:, :2] - word.box[2:], word.box[:2] - others[:, 2:]).max(axis=1)
        return len(word.text) <= 3 and (gaps < 4 * scan.letter).sum() >= 2

    return [
        word for word, safe in zip(words, in_line, strict=True) if safe or not is_scribble(word)
    ]


def _bar(phrase: Phrase) -> float:
    """Tesseract finds a letter or two in any scribble, and is fairly sure of them."""
    return DOUBTFUL if phrase.length else SURE


def _doubtful(scan: Scan, words: Sequence[Found]) -> list[Phrase]:
    trust = np.zeros(scan.pixels.shape, np.uint8)
    for word in words:
        crop(trust, word.box, pad=1)[:] = (
            100 if _DOMAIN.search(word.text) else max(word.confidence, 0)
        )
    doubtful = []
    for phrase in scan.phrases:
        x, y = ((phrase.marks[:, :2] + phrase.marks[:, 2:]) // 2).T
        if (trust[y, x] >= _bar(phrase)).mean() < 0.6:
            doubtful.append(phrase)
    return doubtful


def _worth(words: Sequence[Found]) -> float:
    return (confidence(words) + 10) * math.sqrt(length(words))


def _spells_out(words: Sequence[Found], phrase: Phrase, scan: Scan) -> bool:
    """Tesseract can have no confidence in a number that it read right: a character a mark."""
    characters = sum(char.isalnum() for word in words for char in word.text)
    in_a_row = phrase.length > 0 or any(
        abs(other.baseline - phrase.baseline) <= 2
        and abs(other.height - phrase.height) <= 2
        and other is not phrase
        for other in ([] if scan.is_cluttered else scan.phrases)
    )
    return in_a_row and 0.7 < characters / len(phrase.marks) < 1.5


def read_codes(scan: Scan, words: list[Found], tesseract: Tesseract) -> list[Found]:
    """Return the words, with e-mail addresses and long numbers read again by `CODE_MODEL`."""
    spans = _code_spans(words)
    areas = [_snapped(bounds(boxes_of(words[span])), scan) for span in spans]
    try:
        strips = [crop(scan.pixels, area, _PAD) for area in areas]
        readings = replace(tesseract, model=CODE_MODEL, squeeze=1).read(strips)
    except MissingModelError:
        return words
    words = words.copy()
    for span, area, again in reversed(list(zip(spans, areas, readings, strict=True))):
        texts = re.sub(" ?@ ?", "@", " ".join(word.text for word in again)).split()
        last = words[span][-1]
        if not texts or len(texts) > len(words[span]):
            continue
        if _ADDRESS.search(texts[-1]):
            box = area if len(texts) == 1 else last.box
            words[span] = [*words[span][: len(texts) - 1], last._replace(text=texts[-1], box=box)]
        elif not _DOMAIN.search(last.text):
            words[span] = [last._replace(text=_better_code(last, again[0]))]
    return words


def _code_spans(words: Sequence[Found]) -> list[slice]:
    spans: dict[int, slice] = {}
    for index, word in enumerate(words):
        if _DOMAIN.search(word.text) and not re.match(r"\W*(www|http)", word.text):
            start = index - _is_split(words, index)
            spans[start] = slice(start, index + 1)
        elif is_code(word.text):
            spans[index] = slice(index, index + 1)
    return list(spans.values())


def is_code(text: str) -> bool:
    foreign = any(char.isalpha() and not char.isascii() for char in text)
    return not foreign and _CODE.search(text) is not None


def _better_code(first: Found, second: Found) -> str:
    """Among digits, the first model is sure of itself even as it takes Q for 0 and Z for 7."""
    if second.confidence < DOUBTFUL:
        return first.text
    surer = second.confidence > first.confidence + 10
    if len(second.text) != len(first.text):
        return (
            second.text if surer and second.text.isupper() >= first.text.isupper() else first.text
        )
    return "".join(
        new if _is_likelier(new, old, surer) else old
        for old, new in zip(first.text, second.text, strict=True)
    )


def _is_likelier(new: str, old: str, surer: bool) -> bool:
    if new.isupper() and not old.isalpha():
        return new not in "OI"
    return surer and not new.islower() and not (new.isdigit() and old.isdigit())


def _snapped(area: Ints, scan: Scan) -> Ints:
    """Tesseract's box can cut the first or last letter in half."""
    reach = np.array([-1, 0, 1, 0]) * round(0.3 * scan.letter)
    marks = scan.marks[centred_in(scan.marks, area + reach)]
    return bounds(np.vstack([area, marks[sizes(marks)[1] < 1.3 * (area[3] - area[1])]]))


def _is_split(words: Sequence[Found], index: int) -> bool:
    """Say whether the word before may be the start of this address: "@" can read as a space."""
    if not index or _DOMAIN.search(words[index - 1].text):
        return False
    before, box = words[index - 1].box, words[index].box
    level = before[1] < box[3] and box[1] < before[3]
    return bool(level and before[0] < box[0] < before[2] + 1.5 * (box[3] - box[1]))
