"""Read again, on their own, the phrases that Tesseract skipped or doubted."""

import math
from collections.abc import Sequence
from itertools import compress

import numpy as np

from toolkit.readers.ocr.codes import is_address
from toolkit.readers.ocr.phrases import Phrase, find_phrases
from toolkit.readers.ocr.scan import Scan
from toolkit.readers.ocr.strips import read_rows
from toolkit.readers.ocr.tesseract import (
    DOUBTFUL,
    SURE,
    Found,
    Tesseract,
    boxes_of,
    confidence,
    length,
)
from toolkit.readers.pixels.ink import centred_in, covered, crop

FEWEST_SKIPPED = 4  # Letters. Fewer can be the end of a word whose box is too short.


def read_missed(
    scan: Scan, words: list[Found], tesseract: Tesseract
) -> tuple[list[Found], list[Phrase]]:
    """Read again each phrase that was skipped or doubtful, and drop what is only stray marks.

    Return the words, and the phrases that remain unread.
    """
    doubtful = _doubtful(scan, words)
    readings = read_rows(scan, [[phrase] for phrase in doubtful], tesseract)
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


def read_in_other_script(
    scan: Scan, words: list[Found], missed: list[Phrase], tesseract: Tesseract
) -> tuple[list[Found], list[Phrase]]:
    """Read the doubtful lines with another model, and keep what it reads far better."""
    boxes = boxes_of(words)
    lines = [(line, centred_in(boxes, line.box)) for line in scan.lines]
    doubts = [(line, own, confidence(list(compress(words, own)))) for line, own in lines]
    doubts = [doubt for doubt in doubts if doubt[2] < SURE]
    readings = read_rows(scan, [[line] for line, _, _ in doubts], tesseract)
    kept, added = np.ones(len(words), bool), []
    for (line, own, trust), again in zip(doubts, readings, strict=True):
        if confidence(again) > max(trust + 15, SURE):
            kept &= ~own
            added += again
            missed = [phrase for phrase in missed if phrase is not line]
    return [*compress(words, kept), *added], missed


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
    trust, boxed = np.zeros((2, *scan.pixels.shape), np.uint8)
    for word in words:
        crop(boxed, word.box, pad=round(scan.letter / 2))[:] = 1
        crop(trust, word.box, pad=1)[:] = 100 if is_address(word.text) else max(word.confidence, 0)
    doubtful = []
    for phrase in scan.phrases:
        x, y = ((phrase.marks[:, :2] + phrase.marks[:, 2:]) // 2).T
        if (trust[y, x] >= _bar(phrase)).mean() < 0.6:
            doubtful.append(phrase)
        elif (skipped := phrase.marks[boxed[y, x] == 0]).size:  # A word in a line that was read.
            parts = find_phrases(skipped, scan.letter / 2, 0)
            doubtful += [part for part in parts if part.length >= FEWEST_SKIPPED <= len(part.marks)]
    return doubtful


def _worth(words: Sequence[Found]) -> float:
    return (confidence(words) + 10) * math.sqrt(length(words))


def _spells_out(words: Sequence[Found], phrase: Phrase, scan: Scan) -> bool:
    """Tesseract can have no confidence in a number that it read right: a character a mark."""
    characters = sum(char.isalnum() for word in words for char in word.text)
    marks = len(phrase.marks)
    as_many = 0.7 < characters / marks < 1.5 or (characters and abs(characters - marks) == 1)
    return bool(as_many) and is_in_a_row(phrase, scan)


def is_in_a_row(phrase: Phrase, scan: Scan) -> bool:
    """Say whether a phrase is a line, or is level with one, as a short cell of a table is."""
    return phrase.length > 0 or any(
        abs(other.baseline - phrase.baseline) <= 2
        and (abs(other.height - phrase.height) <= 2 or _is_short_word(phrase, other))
        and other is not phrase
        for other in ([] if scan.is_cluttered else scan.phrases)
    )


def _is_short_word(phrase: Phrase, line: Phrase) -> bool:
    return line.length > 0 and 0.6 < phrase.height / line.height < 1.6
