"""Read again, on their own, the parts of a page that Tesseract skips or is known to misread."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from toolkit.readers.ink import bounds, centred_in, crop
from toolkit.readers.phrases import Phrase
from toolkit.readers.scan import Scan
from toolkit.readers.tesseract import Found, MissingModelError, Tesseract, confidence

DOUBTFUL = 45  # Confidence.
ADDRESS_MODEL = "eng"  # Comes with Tesseract, and has the "@" that most other models lack.
_DOMAIN = re.compile(r"[^\W\d_]\w\.[a-z]{2,4}\W*$")
_ADDRESS = re.compile(r"[\w.+-]+@[\w-]+(\.[\w-]+)+")
_PAD = 3


def read_missed(
    scan: Scan, phrases: Sequence[Phrase], words: list[Found], tesseract: Tesseract
) -> tuple[list[Found], int]:
    """Read again each phrase that was skipped or doubtful, and drop what is only specks.

    Return the words, and the number of letters that remain unread.
    """
    doubtful = _doubtful(phrases, words, scan)
    readings = tesseract.read_strips([crop(scan.pixels, phrase.box) for phrase in doubtful])
    boxes = np.array([word.box for word in words]).reshape(-1, 4)
    replaced = np.zeros(len(words), bool)
    added, unread = [], 0
    for phrase, again in zip(doubtful, readings, strict=True):
        inside = centred_in(boxes, phrase.box) & ~replaced
        replaced |= inside
        first = [words[index] for index in np.flatnonzero(inside)]
        second = [word._replace(box=word.box + np.tile(phrase.box[:2], 2)) for word in again]
        best = max(first, second, key=_worth)
        if confidence(best) >= DOUBTFUL or _spells_out(best, phrase):
            added += best
        else:
            unread += phrase.length
    kept = [word for word, gone in zip(words, replaced, strict=True) if not gone]
    return kept + added, unread


def _doubtful(phrases: Sequence[Phrase], words: Sequence[Found], scan: Scan) -> list[Phrase]:
    sure = np.zeros(scan.pixels.shape, np.uint8)
    for word in words:
        if word.confidence >= DOUBTFUL or _DOMAIN.search(word.text):
            crop(sure, word.box, pad=1)[:] = 1
    centres = ((phrase.marks[:, :2] + phrase.marks[:, 2:]) // 2 for phrase in phrases)
    return [
        phrase
        for phrase, own in zip(phrases, centres, strict=True)
        if sure[own[:, 1], own[:, 0]].mean() < 0.6
    ]


def _worth(words: Sequence[Found]) -> float:
    return (confidence(words) + 10) * math.sqrt(sum(len(word.text) for word in words))


def _spells_out(words: Sequence[Found], phrase: Phrase) -> bool:
    """Tesseract can have no confidence in a number that it read right: a character a mark."""
    characters = sum(char.isalnum() for word in words for char in word.text)
    return phrase.length > 0 and 0.7 < characters / len(phrase.marks) < 1.5


def read_addresses(scan: Scan, words: list[Found], tesseract: Tesseract) -> list[Found]:
    """Return the words, with the e-mail addresses among them read by a model that knows "@"."""
    spans = [
        (index - _is_split(words, index), index + 1)
        for index, word in enumerate(words)
        if _DOMAIN.search(word.text) and not re.match(r"\W*(www|http)", word.text)
    ]
    areas = [bounds(np.array([word.box for word in words[start:end]])) for start, end in spans]
    try:
        strips = [crop(scan.pixels, area, _PAD) for area in areas]
        readings = replace(tesseract, model=ADDRESS_MODEL).read_strips(strips)
    except MissingModelError:
        return words
    words = words.copy()
    for (start, end), area, again in reversed(list(zip(spans, areas, readings, strict=True))):
        text = re.sub(" ?@ ?", "@", " ".join(word.text for word in again)).split()
        if not text or not _ADDRESS.search(text[-1]):
            continue
        if len(text) == 1:
            words[start:end] = [Found(text[0], area, max(confidence(again), DOUBTFUL))]
        elif len(text) == end - start:
            words[end - 1] = Found(text[-1], words[end - 1].box, max(confidence(again), DOUBTFUL))
    return words


def _is_split(words: Sequence[Found], index: int) -> bool:
    """Say whether the word before may be the start of this address: "@" can read as a space."""
    if not index or _DOMAIN.search(words[index - 1].text):
        return False
    before, box = words[index - 1].box, words[index].box
    level = before[1] < box[3] and box[1] < before[3]
    return bool(level and before[0] < box[0] < before[2] + 1.5 * (box[3] - box[1]))
