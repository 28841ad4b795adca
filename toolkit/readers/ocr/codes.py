"""Read e-mail addresses and long numbers again, with a model that is better at them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from toolkit.readers.ocr.scan import Scan
from toolkit.readers.ocr.tesseract import (
    DOUBTFUL,
    SURE,
    Found,
    MissingModelError,
    Tesseract,
    boxes_of,
)
from toolkit.readers.pixels.ink import Ints, bounds, centred_in, crop, sizes

# It comes with Tesseract, has the "@" that most models lack, and keeps letters among digits.
CODE_MODEL = "eng"
_CODE = re.compile(r"(\d[.-]?){7}|(?=(.*\d){3})(?=.*[A-Z])\w{6}")
_DOMAIN = re.compile(r"[^\W\d_]\w\.[a-z]{2,4}\W*$")
_ADDRESS = re.compile(r"[\w.+-]+@[\w-]+(\.[\w-]+)+")
_AT_SIGN = re.compile(r" ?@ ?|(?<=\w)\([A-Z0](?=[a-z])")  # Or what "spa" makes of it.
_LONE_AT_SIGN = re.compile(r"\(?[@©0OQ]")  # Read as a word of its own.
_ENDING = re.compile(r"(com|org|net|es|eu|cat|eus|gal|uk|rs)\W*")
PAD = 3


def read_codes(scan: Scan, words: list[Found], tesseract: Tesseract) -> list[Found]:
    """Return the words, with e-mail addresses and long numbers read again by `CODE_MODEL`."""
    words = words.copy()
    for span, area, again in read_again(scan, words, _code_spans(words), tesseract):
        texts = address_closed_up(again)
        last = words[span][-1]
        if is_address(last.text) and not any("@" in text for text in texts):
            texts = address_closed_up(words[span])
        if not texts or len(texts) > len(words[span]):
            continue
        if _ADDRESS.search(texts[-1]):
            box = area if len(texts) == 1 else bounds(boxes_of(words[span][len(texts) - 1 :]))
            words[span] = [*words[span][: len(texts) - 1], last._replace(text=texts[-1], box=box)]
        elif len(words[span]) == 1 and not is_address(last.text):
            better = _better_code(last, again[0])
            words[span] = [last._replace(text=_with_tailed_q(better, area, scan))]
    return words


def read_again(
    scan: Scan,
    words: Sequence[Found],
    spans: Sequence[slice],
    tesseract: Tesseract,
    model: str = CODE_MODEL,
) -> list[tuple[slice, Ints, list[Found]]]:
    """Return each span with its area and the model's words, whose boxes count from its crop.

    The last comes first, so that each can be replaced in turn. Without the model there are none.
    """
    areas = [_snapped(bounds(boxes_of(words[span])), scan) for span in spans]
    try:
        strips = [crop(scan.pixels, area, PAD) for area in areas]
        readings = replace(tesseract, model=model).read(strips)
    except MissingModelError:
        return []
    return list(zip(spans, areas, readings, strict=True))[::-1]


def address_closed_up(words: Sequence[Found]) -> list[str]:
    text = _AT_SIGN.sub("@", " ".join(word.text for word in words))
    text = re.sub(r"(?<!\S)([a-z\d]+\.) (?=[a-z][\w.-]*@)", r"\1", text)
    return re.sub(r"(@[\w.-]+)[.,] ?(?=[a-z]{2,4}\W*$)", r"\1.", text).split()


def _with_tailed_q(text: str, area: Ints, scan: Scan) -> str:
    """Both models can read the Q that ends a number as 0, but only Q goes below the line."""
    if not (match := re.fullmatch(r"(\w*\d{6}-?)0(\W*)", text)):
        return text
    marks = scan.marks[centred_in(scan.marks, area)]
    marks = marks[sizes(marks)[1] > 0.6 * (area[3] - area[1])]
    if len(marks) < 5:
        return text
    bottoms = marks[np.argsort(marks[:, 0]), 3]
    has_tail = bottoms[-1] - bottoms[:-1].max() > 0.12 * np.median(sizes(marks)[1])
    return f"{match[1]}Q{match[2]}" if has_tail else text


def _code_spans(words: Sequence[Found]) -> list[slice]:
    spans: dict[int, slice] = {}
    for index, word in enumerate(words):
        if is_address(word.text):
            start = index - is_split(words, index)
            start -= bool(_LONE_AT_SIGN.fullmatch(words[start].text)) and is_split(words, start)
            spans[start] = slice(start, index + 1)
        elif word.confidence < SURE and _ENDING.fullmatch(word.text) and is_split(words, index):
            start = index - 1 - is_split(words, index - 1)  # The last stop read as a space.
            spans[start] = slice(start, index + 1)
        elif is_code(word.text):
            spans[index] = slice(index, index + 1)
    # An address takes in the word before it, which may have a span of its own.
    ordered = sorted(spans.values(), key=lambda span: span.start)
    return [one for one, later in pairwise([*ordered, None]) if one and _ends_before(one, later)]


def _ends_before(span: slice, later: slice | None) -> bool:
    return later is None or span.stop <= later.start


def is_address(text: str) -> bool:
    """Say whether this may be an e-mail address, whatever its "@" was read as."""
    return _DOMAIN.search(text) is not None and not re.match(r"\W*(www|http)", text)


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


def is_split(words: Sequence[Found], index: int) -> bool:
    """Say whether the word before may be the start of this address: "@" can read as a space."""
    if not index or is_address(words[index - 1].text):
        return False
    before, box = words[index - 1].box, words[index].box
    level = before[1] < box[3] and box[1] < before[3]
    return bool(level and before[0] < box[0] < before[2] + 1.5 * (box[3] - box[1]))
