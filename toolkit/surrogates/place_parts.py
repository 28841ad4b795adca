"""Takes an address or a place apart: streets, towns, postcodes, numbers and doors."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from toolkit.detect.passage import Span
from toolkit.gazetteer import LOCALITY
from toolkit.languages.forms import forms_of
from toolkit.languages.grammar import PLACE, STREET
from toolkit.languages.rules import Language
from toolkit.surrogates.place_words import (
    LINK,
    NAME,
    NO_WORD,
    NUMBER,
    PLAIN,
    SPELT,
    SUFFIX,
    TYPE,
    words_of,
)
from toolkit.text.regex import regex
from toolkit.text.spelling import fold, key

_CHUNK = regex(r"\S+")


class PlacePart(NamedTuple):
    role: str  # PLACE, STREET, or that of a single word.
    words: tuple[Span, ...]
    type: Span | None = None  # A street's.


def _kinds(language: Language, name: str) -> frozenset[str]:
    """Of the known places that a name in any form may mean."""
    forms, by_name = forms_of(language), language.gazetteer.by_name
    if forms.is_country(name):
        return frozenset({"country"})
    return frozenset(
        p.kind for known in forms.places.whole(key(name).split()) for p in by_name[known]
    )


def is_place(language: Language, name: str) -> bool:
    return bool(_kinds(language, name))


def is_town(language: Language, name: str) -> bool:
    """Or something larger. Almost any word is some hamlet's name."""
    return bool(_kinds(language, name) - {LOCALITY})


@lru_cache(maxsize=4096)
def parts_of(language: Language, text: str, is_address: bool) -> tuple[PlacePart, ...]:
    """In order. What identifies nobody, such as "Flat" or "ul.", is no part."""
    if not is_address and not re.search(r"\d", text) and is_place(language, text):
        return (PlacePart(PLACE, tuple(chunk.span() for chunk in _CHUNK.finditer(text))),)
    return _Address(language, text, is_address).parts()


class _Address:
    """A name is a range of its words."""

    def __init__(self, language: Language, text: str, is_address: bool) -> None:
        self._language, self._text, self._is_address = language, text, is_address
        self._words = words_of(language, text)

    def parts(self) -> tuple[PlacePart, ...]:
        names = [name for run in self._runs() for name in self._with_town_apart(run)]
        types = [self._type_of(name) for name in names]
        untyped = self._untyped_street(names) if self._is_address and not any(types) else None
        parts = [
            PlacePart(word.role, ((word.start, word.end),))
            for word in self._words
            if word.role not in (NAME, TYPE, SUFFIX, LINK, PLAIN)
        ]
        for name, street_type in zip(names, types, strict=True):
            chunks = tuple(chunk.span() for chunk in _CHUNK.finditer(self._text, *self._span(name)))
            role = STREET if street_type or name == untyped or self._is_house(name) else PLACE
            parts.append(PlacePart(role, chunks, street_type))
        return tuple(sorted(parts, key=lambda part: part.words))

    def _span(self, name: range) -> Span:
        return self._words[name[0]].start, self._words[name[-1]].end

    def _said(self, name: range) -> str:
        return self._text[slice(*self._span(name))]

    def _runs(self) -> list[range]:
        """Neighbouring names, with the links between them."""
        runs: list[range] = []
        for at, word in enumerate(self._words):
            if word.role != NAME:
                continue
            between = self._words[runs[-1].stop : at] if runs else [NO_WORD]
            joins = word.runs_on and all(w.role == LINK and w.runs_on for w in between)
            runs.append(range(runs.pop().start if joins else at, at + 1))
        return runs

    def _with_town_apart(self, run: range) -> list[range]:
        """As in "Plaza Mayor de Toro" and "Francuskoj u Parizu"."""
        names = [at for at in run if self._words[at].role == NAME]
        for last, first in pairwise(names):
            head, town = range(run.start, last + 1), range(first, run.stop)
            if first == last + 1 or is_place(self._language, self._said(run)):
                continue
            is_street = self._is_numbered(run) and not is_town(self._language, self._said(head))
            if not is_street and is_town(self._language, self._said(town)):
                return [head, town]
        return [run]

    def _type_of(self, name: range) -> Span | None:
        earlier = self._words[max(name.start - 4, 0) : name.start]
        before = next((word for word in reversed(earlier) if word.role != LINK), NO_WORD)
        if before.role == TYPE and "," not in self._words[name.start].gap:
            return before.start, before.end
        after, beyond, *_ = [*self._words[name.stop : name.stop + 2], NO_WORD, NO_WORD]
        # "Savska ulica 25", but "Beograda ulica Savska".
        leads = beyond.role in (NAME, LINK) and beyond.runs_on and len(beyond.text) > 1
        is_suffix = after.role == SUFFIX and not (leads and after.text.islower())
        is_type = is_suffix or (after.role == TYPE and not leads)
        return (after.start, after.end) if is_type and after.runs_on else None

    def _is_house(self, name: range) -> bool:
        said = self._said(name)
        opening = self._language.places.street_type.match(fold(said))
        return bool(opening and opening.lastgroup == "house") and not is_place(self._language, said)

    def _is_numbered(self, name: range) -> bool:
        following = self._words[name.stop : name.stop + 3]
        return next((word.role for word in following if word.role != PLAIN), "") in (NUMBER, SPELT)

    def _untyped_street(self, names: list[range]) -> range | None:
        """The name beside the house's number; or else the first that is no town."""
        unknown = [name for name in names if not self._is_place_itself(self._said(name))]
        numbered = [name for name in names if self._is_numbered(name)]
        after_number = [n for n in unknown if n.start and self._words[n.start - 1].role == NUMBER]
        likeliest = [n for n in numbered if n in unknown] or after_number or numbered or unknown
        return likeliest[0] if likeliest else None

    def _is_place_itself(self, name: str) -> bool:
        """In an address, a town's adjective is a street: Kosovska."""
        language, wanted = self._language, key(name)
        is_adjective = " " not in wanted and language.places.adjective.search(wanted)
        if is_adjective and wanted not in language.gazetteer.by_name:
            stem = wanted[: is_adjective.start("ending")]
            return any(town.startswith(stem) for town in forms_of(language).places.whole([wanted]))
        return is_place(language, name)
