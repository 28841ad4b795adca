"""Takes an address or a place apart: streets, towns, postcodes, numbers and doors."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from toolkit.document import Annotation
from toolkit.languages.grammar import PLACE, STREET
from toolkit.languages.rules import Language
from toolkit.regex import regex
from toolkit.spelling import figures, fold, key

POSTCODE, NUMBER, LETTER, ROMAN, FLOOR = "postcode", "number", "letter", "roman", "floor"
_NAME, _TYPE, _SUFFIX, _LINK, _PLAIN = "name", "type", "suffix", "link", "plain"
_TOKEN = regex(r"\d+|[^\W\d_ºª]+(?:['’·][^\W\d_]+)*")
_ROMAN = regex("(?=..|I)X{0,3}(?:IX|IV|V?I{0,3})")
_IN_NAME = regex(r"\.?\s{0,2}|-| & ")  # What may stand between the words of one name.
_ORDINAL_ENDING = regex("[aonrt]|st|nd|rd|th|er")

Span = tuple[int, int]


class PlacePart(NamedTuple):
    role: str
    words: tuple[Span, ...]
    type: Span | None = None  # A street's.

    @property
    def span(self) -> Span:
        return self.words[0][0], self.words[-1][1]


@dataclass(slots=True)
class _Token:
    start: int
    end: int
    text: str
    role: str
    gap: str = ""  # Before it.

    @property
    def runs_on(self) -> bool:
        return bool(_IN_NAME.fullmatch(self.gap))


@lru_cache(maxsize=20_000)
def is_place(language: Language, name: str) -> bool:
    """Whether it is a known town, region or country, in any form."""
    reading = language.grammar.read(PLACE, tuple(map(Annotation, name.split())), "", "")
    names = {key(name), key(reading.lemma)}
    return any(n in language.gazetteer.by_name or n in language.lexicon.countries for n in names)


@lru_cache(maxsize=20_000)
def parts_of(language: Language, text: str, is_address: bool) -> tuple[PlacePart, ...]:
    """In order. What identifies nobody, such as "Flat" or "ul.", is no part."""
    if not is_address and is_place(language, text) and not re.search(r"\d", text):
        return (PlacePart(PLACE, tuple(word.span() for word in re.finditer(r"\S+", text))),)
    tokens = _tokens(language, text, is_address)
    _widen_names(tokens)
    runs = [
        run for whole in _runs(tokens) for run in _split_off_town(language, text, tokens, whole)
    ]
    parts = [
        PlacePart(t.role, ((t.start, t.end),))
        for t in tokens
        if t.role in (POSTCODE, NUMBER, LETTER, ROMAN, FLOOR)
    ]
    types = [_type_of(tokens, run) for run in runs]
    untyped = (
        _untyped_street(language, text, tokens, runs) if is_address and not any(types) else None
    )
    for run, street_type in zip(runs, types, strict=True):
        start, end = tokens[run[0]].start, tokens[run[-1]].end
        words = tuple(word.span() for word in re.compile(r"\S+").finditer(text, start, end))
        parts.append(
            PlacePart(STREET if street_type or run == untyped else PLACE, words, street_type)
        )
    return tuple(sorted(parts, key=lambda part: part.words))


@cache
def floors(language: Language) -> dict[str, tuple[str, ...]]:
    """For each ordinal, those that can take its place."""
    return {fold(word): tuple(words) for words in language.places.floor_words for word in words}


def _tokens(language: Language, text: str, is_address: bool) -> list[_Token]:
    rules, folded = language.places, fold(text)
    marked = [(*m.span(), POSTCODE) for m in rules.postcode.finditer(figures(text))]
    if is_address:
        marked += [(*m.span(), _TYPE) for m in rules.street_type.finditer(folded)]
        marked += [(*m.span(), _SUFFIX) for m in rules.street_suffix.finditer(f"{folded}, 0")]
    starts = {start: (min(end, len(text)), role) for start, end, role in reversed(marked)}
    tokens: list[_Token] = []
    for match in _TOKEN.finditer(text):
        start, at = match.start(), tokens[-1].end if tokens else 0
        if start >= at:
            after_digit = text[start - 1 : start].isdigit()
            end, role = starts.get(start) or (match.end(), _role(language, match[0], after_digit))
            tokens.append(_Token(start, end, text[start:end], role, text[at:start]))
    return tokens


def _role(language: Language, word: str, after_digit: bool) -> str:
    rules, folded = language.places, fold(word)
    if word.isdecimal():
        return NUMBER
    if after_digit and len(word) < 3:
        return _PLAIN if _ORDINAL_ENDING.fullmatch(word) and word != "a" else LETTER
    if folded in floors(language):
        return FLOOR
    if _ROMAN.fullmatch(word):
        return ROMAN
    if (folded in rules.links or folded in rules.street_links) and (
        len(word) > 1 or word.islower()
    ):
        return _LINK
    if folded in rules.address_words and (len(word) > 1 or word.islower()):
        return _PLAIN
    return LETTER if len(word) == 1 else _NAME


def _widen_names(tokens: list[_Token]) -> None:
    """Beside a type of street or a name, other words are names too: Calle 2 de Mayo, Park Road."""
    for at, token in enumerate(tokens):
        following = [t for t in tokens[at + 1 : at + 4] if t.role != _LINK][:1]
        preceding = [t for t in tokens[max(at - 3, 0) : at] if t.role != _LINK][-1:]
        before_name = any(t.role == _NAME and t.runs_on for t in following)
        after_type = token.runs_on and any(t.role == _TYPE for t in preceding)
        after_name = token.gap == " " and at > 0 and tokens[at - 1].role == _NAME
        before_suffix = any(t.role == _SUFFIX and t.gap == " " for t in tokens[at + 1 : at + 2])
        capital = token.text[0].isupper()
        if token.role == NUMBER:
            road = token.gap == "-" and any(t.role == _NAME and len(t.text) < 4 for t in preceding)
            joins = (after_type and before_name) or road
        elif token.role in (LETTER, ROMAN):
            initial = any(t.gap.startswith(".") for t in following) and before_name
            joins = capital and (after_type or initial or (after_name and token.role == ROMAN))
        elif token.role == _LINK:
            joins = capital and before_suffix
        else:
            numbered = any(t.role == NUMBER for t in following)
            ends_name = (
                token.role == _PLAIN and after_name and token.text.istitle() and not numbered
            )
            opens_name = token.role == FLOOR and before_name
            joins = (
                token.role != POSTCODE
                and capital
                and (after_type or before_suffix or ends_name or opens_name)
            )
        if joins:
            token.role = _NAME


def _runs(tokens: list[_Token]) -> list[range]:
    """Each name's tokens, with the links inside it."""
    runs: list[range] = []
    for at, token in enumerate(tokens):
        if token.role == _NAME:
            between = tokens[runs[-1].stop : at] if runs else []
            joined = runs and token.runs_on and all(t.role == _LINK and t.runs_on for t in between)
            runs[len(runs) - bool(joined) :] = [range(runs[-1].start if joined else at, at + 1)]
    return runs


def _split_off_town(language: Language, text: str, tokens: list[_Token], run: range) -> list[range]:
    """As in "Plaza Mayor de Toro" and "Francuskoj u Parizu"."""
    start, end = tokens[run[0]].start, tokens[run[-1]].end
    links = [
        at for at, after in pairwise(run) if (tokens[at].role, tokens[after].role) == (_LINK, _NAME)
    ]
    if links and not _is_numbered(tokens, run) and not is_place(language, text[start:end]):
        for at in links:
            if is_place(language, text[tokens[at + 1].start : end]):
                return [*_runs_within(tokens, range(run.start, at)), range(at + 1, run.stop)]
    return [run]


def _runs_within(tokens: list[_Token], run: range) -> list[range]:
    return [range(run.start, max(at for at in run if tokens[at].role == _NAME) + 1)]


def _type_of(tokens: list[_Token], run: range) -> Span | None:
    before = next((t for t in reversed(tokens[: run.start]) if t.role != _LINK), None)
    if before and before.role == _TYPE and "," not in tokens[run.start].gap:
        return before.start, before.end
    after, *rest = tokens[run.stop : run.stop + 2] or [_Token(0, 0, "", _PLAIN)]
    # "Savska ulica 25", but "Beograda ulica Savska".
    leads = any(t.role in (_NAME, _LINK) and t.runs_on and len(t.text) > 1 for t in rest)
    is_suffix = after.role == _SUFFIX and not (leads and after.text.islower())
    is_type = is_suffix or (after.role == _TYPE and not leads)
    return (after.start, after.end) if is_type and after.runs_on else None


def _is_numbered(tokens: list[_Token], run: range) -> bool:
    following = (token for token in tokens[run.stop : run.stop + 3] if token.role != _PLAIN)
    return any(token.role == NUMBER for token in [*following][:1])


def _untyped_street(
    language: Language, text: str, tokens: list[_Token], runs: list[range]
) -> range | None:
    """The name before the house's number; or else the first that is no town."""
    unknown = [
        r for r in runs if not is_place(language, text[tokens[r[0]].start : tokens[r[-1]].end])
    ]
    numbered = [run for run in runs if _is_numbered(tokens, run)]
    return next(iter([run for run in numbered if run in unknown] or numbered or unknown), None)
