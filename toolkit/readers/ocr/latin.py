"""Addresses in Latin letters in a Cyrillic line, whose model has none, and no "@"."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate

import numpy as np

from toolkit.readers.ocr.codes import PAD, address_closed_up, is_split, read_again
from toolkit.readers.ocr.scan import Scan
from toolkit.readers.ocr.scripts import CYRILLIC
from toolkit.readers.ocr.tesseract import SURE, Found, Tesseract, boxes_of
from toolkit.readers.pixels.ink import bounds

_NO_WORD = re.compile(r"\w[.,:(_!/]+\w|\d[а-џ]|[а-џ][\dЀ-Я]")
_ADDRESS = re.compile(
    r"(?:[a-z\d]+\. )?[\w.+-]+ ?@ ?[\w-]+(?:(?:\.[\w-]+)+|[.,] ?[a-z]{2,4}\b)"
    r"|(?:www\.|https?://)\S+"
)
_SHORTEST, _PIECES = 5, 2  # An address may have been read as several words.


def read_latin_addresses(scan: Scan, words: list[Found], tesseract: Tesseract) -> list[Found]:
    """Return the words, with such addresses in the place of what was made of them."""
    words = words.copy()
    for span, area, again in read_again(scan, words, _suspects(words), tesseract):
        own, corner = words[span], np.tile((area[:2] - PAD).clip(0), 2)
        for address in _addresses(again):
            left, _, right, _ = box = address.box + corner
            before = [it for it in own if it.box[::2].mean() < left]
            after = [it for it in own if it.box[::2].mean() > right]
            under = own[len(before) : len(own) - len(after)]
            whole = bounds(np.vstack([box, boxes_of(under)]))
            own = [*before, address._replace(box=whole), *after]
        words[span] = own
    return words


def _suspects(words: Sequence[Found]) -> list[slice]:
    """Each has its neighbours on the line."""
    spans: list[slice] = []
    for index, (text, _, trust) in enumerate(words):
        is_odd = trust < SURE or _NO_WORD.search(text)
        if is_odd and len(text) >= _SHORTEST and CYRILLIC.search(text):
            start, end = index, index + 1
            while index - start < _PIECES and is_split(words, start):
                start -= 1
            while end < len(words) and end - index <= _PIECES and is_split(words, end):
                end += 1
            spans.append(
                slice(spans.pop().start if spans and start < spans[-1].stop else start, end)
            )
    return spans


def _addresses(words: Sequence[Found]) -> Iterator[Found]:
    ends = list(accumulate(len(word.text) + 1 for word in words))
    for match in _ADDRESS.finditer(" ".join(word.text for word in words)):
        first, last = np.searchsorted(ends, [match.start(), match.end()], "right")
        own = words[first : last + 1]
        text = "".join(address_closed_up(own))
        yield Found(text, bounds(boxes_of(own)), max(SURE, *(word.confidence for word in own)))
