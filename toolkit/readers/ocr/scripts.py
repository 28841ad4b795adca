"""Words in the other alphabet than their line, where a language has two.

A model knows one, and is often sure of what it makes of the other: Ana is Апа, and Сара is Capa.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from toolkit.profiles import PROFILES
from toolkit.readers.ocr.codes import is_address, is_code, is_split, read_again
from toolkit.readers.ocr.scan import Scan
from toolkit.readers.ocr.tesseract import DOUBTFUL, SURE, Found, Tesseract, boxes_of, confidence
from toolkit.readers.page import Known
from toolkit.readers.pixels.ink import INK, bounds, runs
from toolkit.text.script import in_latin

LookUp = Callable[[str], Known]

CYRILLIC = re.compile("[Ѐ-џ]")
_MODELS = [it.ocr_models for it in PROFILES.values() if it.has_cyrillic]  # Latin, then Cyrillic.
_ONLY_LATIN = re.compile("[DFGNQRSVWZČĆŠŽdfgqszčćđšž]|L(?!I)")  # Ц is read as LI.
_UNMISTAKABLE = re.compile(_ONLY_LATIN.pattern + "|[ЂЖЛЉЊЋФЦЧШбђжлљњћфчш]")
_WORD = re.compile(r"[(„“\"']*([^\W\d_]+(?:[-'’][^\W\d_]+)*)[.,:;)“”\"']*")
_CLEAR, _PLAIN = 80, 90  # Confidence. Tesseract gives 96 to a word that it knows, and 92 to others.
_CREDIT = {Known.NOT: 0, Known.AS_WORD: 8, Known.AS_NAME: 12}  # In the same measure.
_FOR_ITS_SHAPE, _MARGIN = 10, 2.5
_NARROWEST_SPACE = 0.3  # Of a small letter's height.
_SHORTEST = 3


class _Word(NamedTuple):
    text: str
    confidence: float
    bare: str  # Without its punctuation. Empty if no word is spelled so, as JoBaHa or Ba6uh.
    known: Known

    @classmethod
    def of(cls, pieces: Sequence[Found], look_up: LookUp) -> "_Word":
        text = "".join(it.text for it in pieces)
        bare = match[1] if (match := _WORD.fullmatch(text)) else ""
        if not all(it.islower() or it.istitle() or it.isupper() for it in bare.split("-")):
            return cls(text, confidence(pieces), "", Known.NOT)
        return cls(text, confidence(pieces), bare, look_up(bare))

    @property
    def worth(self) -> float:
        return self.confidence + _CREDIT[self.known] + _FOR_ITS_SHAPE * bool(self.bare)

    @property
    def is_name(self) -> bool:
        return self.bare[:1].isupper()

    @property
    def is_suspect(self) -> bool:
        if not any(map(str.isalpha, self.text)):
            return self.confidence < SURE and any(map(str.isdigit, self.text))
        if len(self.text) < _SHORTEST or self.known:
            return self.confidence < _CLEAR and not self.text.islower()
        if self.text.islower():
            # The Cyrillic model often makes a small letter of a Latin capital.
            least = _PLAIN if CYRILLIC.search(self.text) else _CLEAR
            return self.confidence < least and "." not in self.text[:-1]
        return self.confidence < _CLEAR or not _UNMISTAKABLE.search(self.bare)

    def may_replace(self, old: "_Word") -> bool:
        """On a poor scan both readings are bad, and the line's own alphabet is the likelier."""
        if len(self.bare) < (_SHORTEST if old.confidence > DOUBTFUL else 1):
            return False
        if not old.bare:
            return self.confidence > (DOUBTFUL if self.is_name else _CLEAR)
        if old.known and not self.known and not old.is_suspect:
            return False
        if not self.known and old.confidence > SURE and _ONLY_LATIN.search(old.bare):
            return False
        if not self.is_name:
            return self.confidence > _PLAIN and not (old.known and old.confidence > DOUBTFUL)
        if self.known == Known.AS_NAME or _UNMISTAKABLE.search(self.bare):
            return self.confidence > SURE
        return max(self.confidence, old.confidence) > _PLAIN

    def gain_on(self, old: "_Word") -> float:
        if in_latin(self.text) == in_latin(old.text):
            return 0
        # A name that was read is not given up for one that is merely as good.
        return self.worth - old.worth - _MARGIN * (old.known == self.known == Known.AS_NAME)


def read_other_script(
    scan: Scan, words: list[Found], tesseract: Tesseract, look_up: LookUp
) -> list[Found]:
    """Return the words, with those that the other alphabet's model reads better."""
    for latin, *_, cyrillic in _MODELS:
        if tesseract.model not in (latin, cyrillic):
            continue
        by_model: dict[str, list[slice]] = {latin: [], cyrillic: []}
        for span in _whole_words(scan, words):
            text = "".join(it.text for it in words[span])
            if not (is_address(text) or is_code(text) or "@" in text):
                has_letters = any(map(str.isalpha, text))
                is_cyrillic = CYRILLIC.search(text) if has_letters else tesseract.model == cyrillic
                by_model[latin if is_cyrillic else cyrillic].append(span)
        better = [
            change
            for model, spans in by_model.items()
            for change in _better(scan, words, spans, replace(tesseract, model=model), look_up)
        ]
        words = words.copy()
        for span, word in sorted(better, key=lambda change: -change[0].start):
            words[span] = [word._replace(box=bounds(boxes_of(words[span])))]
    return words


def _whole_words(scan: Scan, words: Sequence[Found]) -> list[slice]:
    """A letter that the model lacks can be read as a space."""

    def is_joined(at: int) -> bool:
        if not (words[at - 1].text[-1].isalpha() and is_split(words, at)):
            return False
        (_, top, end, bottom), start = words[at - 1].box.tolist(), words[at].box[0]
        between = scan.pixels[top:bottom, end:start]
        if between.min(initial=255) >= INK:
            return bool(start - end < _NARROWEST_SPACE * scan.letter)
        _, starts, ends = runs(between.min(axis=0, keepdims=True) >= INK)
        return bool((ends - starts).max(initial=0) < _NARROWEST_SPACE * scan.letter)

    starts = [at for at in range(len(words)) if not (at and is_joined(at))]
    return [slice(*edges) for edges in pairwise([*starts, len(words)])]


def _better(
    scan: Scan, words: Sequence[Found], spans: Sequence[slice], other: Tesseract, look_up: LookUp
) -> list[tuple[slice, Found]]:
    olds = {span.start: _Word.of(words[span], look_up) for span in spans}
    suspects = [span for span in spans if olds[span.start].is_suspect]
    if not suspects:  # To start Tesseract takes as long as to read a few lines.
        return []
    # "Vera" makes a good Cyrillic word, but its surname seldom does.
    edges = _edges(suspects)
    chosen = [
        span
        for span, old in zip(spans, olds.values(), strict=True)
        if (old.confidence < _PLAIN and old.text[1:])
        or (edges & _edges([span]) and not old.text.islower())
    ]
    offers = []
    for span, _, again in read_again(scan, words, chosen, other, other.model):
        if len(again) == 1:
            readings = [(span, again)]
        elif len(again) == len(words[span]):  # They were two words after all, set close.
            readings = [(slice(at, at + 1), [it]) for at, it in enumerate(again, span.start)]
        else:
            continue
        for own, found in readings:
            old, new = _Word.of(words[own], look_up), _Word.of(found, look_up)
            if new.may_replace(old):
                offers.append((own, found[0], new.gain_on(old), new.is_name))
    # The parts of a name are in one alphabet.
    edges = _edges([span for span, _, gain, is_name in offers if is_name and gain > _MARGIN])
    edges = {at for at in edges if at < len(words) and is_split(words, at)}
    return [
        (span, word)
        for span, word, gain, is_name in offers
        if gain > (-_MARGIN if is_name and edges & _edges([span]) else _MARGIN)
    ]


def _edges(spans: Sequence[slice]) -> set[int]:
    return {at for span in spans for at in (span.start, span.stop)}
