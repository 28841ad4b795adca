"""Names and addresses in Latin letters in a Cyrillic line, whose model has none, and no "@"."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate

import numpy as np

from toolkit.readers.ocr.codes import PAD, address_closed_up, is_split, read_again
from toolkit.readers.ocr.scan import Scan
from toolkit.readers.ocr.tesseract import SURE, Found, Tesseract, boxes_of, confidence
from toolkit.readers.pixels.ink import bounds

_CYRILLIC = re.compile("[Ѐ-џ]")
_NO_WORD = re.compile(r"\w[.,:(_!/]+\w|\d[а-џ]|[а-џ][\dЀ-Я]")
_ADDRESS = re.compile(
    r"(?:[a-z\d]+\. )?[\w.+-]+ ?@ ?[\w-]+(?:(?:\.[\w-]+)+|[.,] ?[a-z]{2,4}\b)"
    r"|(?:www\.|https?://)\S+"
)
_ONLY_LATIN = re.compile(
    "[DFGLNQRSVWZdfghilmqstvwzČĆĐŠŽčćđšž]"
)  # No Cyrillic letter is like these.
_SURELY_CYRILLIC, _SURELY_LATIN = 90, 78  # Confidence.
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


def read_latin_words(scan: Scan, words: list[Found], tesseract: Tesseract) -> list[Found]:
    """Return the words, with those that `tesseract`'s model reads better in Latin letters."""
    cyrillic = {at for at, it in enumerate(words) if it.text[1:] and _CYRILLIC.search(it.text)}
    doubtful = {at for at in cyrillic if words[at].confidence < _SURELY_CYRILLIC}
    # "John" makes a passable Cyrillic word, but its surname seldom does.
    beside = cyrillic & {at + step for at in doubtful for step in (-1, 1)}
    chosen = doubtful | {at for at in beside if not words[at].text.islower()}
    spans, words = [slice(at, at + 1) for at in sorted(chosen)], words.copy()
    for span, _, again in read_again(scan, words, spans, tesseract, tesseract.model):
        [old] = words[span]
        is_better = confidence(again) > max(old.confidence + 2, _SURELY_LATIN)
        if len(again) == 1 and is_better and _ONLY_LATIN.search(again[0].text):
            words[span] = [again[0]._replace(box=old.box)]
    return words


def _suspects(words: Sequence[Found]) -> list[slice]:
    """Each has its neighbours on the line."""
    spans: list[slice] = []
    for index, (text, _, trust) in enumerate(words):
        is_odd = trust < SURE or _NO_WORD.search(text)
        if is_odd and len(text) >= _SHORTEST and _CYRILLIC.search(text):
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
