"""Takes the name of an organisation apart: what sets it apart, and the people and places in it."""

import re
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from toolkit.languages.rules import Language
from toolkit.regex import regex
from toolkit.spelling import fold, key
from toolkit.surrogates.place_parts import Span, is_place

OWN = "own"
# With an ending (RNIDS-a, Smith's), and A.B.C. as one.
_WORD = regex(r"(?:[^\W\d_]\.){2,}|[^\W_]+(?:['’][^\W_]+|-[a-z]{1,3}\b)?")
_JOINS = regex(r"[\s&+$.'’–-]{0,3}")
_QUOTED = regex(r"""[„“"«»]\s?([^„“”"«»]{2,80}?)\s?[“”"«»]""")
_LONGEST_PLACE = 4


class CompanyPart(NamedTuple):
    label: str  # OWN, PER, TOP or ADR.
    words: tuple[Span, ...]


class CompanyName(NamedTuple):
    parts: tuple[CompanyPart, ...]
    words: tuple[str, ...]  # Folded; all but the legal form, the links and the seat.


@lru_cache(maxsize=20_000)
def company_name(language: Language, text: str) -> CompanyName:
    """The legal form, the trade and a country are no parts, and so stay."""
    forms = [form.span() for form in language.organisations.legal_form.finditer(text)]
    address = _address(language, text)
    words = [
        word
        for word in _WORD.finditer(text, 0, address[0] if address else len(text))
        if not any(start <= word.start() < end for start, end in forms)
    ] or list(_WORD.finditer(text))
    labels = _labels(language, text, words)
    _mark_places(language, text, words, labels)
    if OWN not in labels and not address and words:
        labels[_most_telling(language, words, labels)] = OWN
    parts = [
        CompanyPart(
            _kind_of(language, run) if label == OWN else label, tuple(w.span() for w in run)
        )
        for label, run in _runs(language, text, words, labels)
    ]
    parts += [CompanyPart("ADR", (address,))] if address else []
    links = language.organisations.links
    telling = (fold(w[0]) for w, label in zip(words, labels, strict=True) if label != "TOP")
    return CompanyName(tuple(parts), tuple(word for word in telling if word not in links))


def _address(language: Language, text: str) -> Span | None:
    """A building's residents go by its address."""
    street = language.places.street_type.search(fold(text), 1) if re.search(r"\d", text) else None
    numbered = street and re.search(r"\d", text[street.end() :])
    return (street.start(), len(text)) if street and numbered else None


def _labels(language: Language, text: str, words: list[re.Match[str]]) -> list[str]:
    rules, lexicon = language.organisations, language.lexicon
    quoted = [match.span(1) for match in _QUOTED.finditer(text)]
    labels = []
    for word in words:
        folded = fold(word[0])
        plain = language.is_trade_word(folded) or folded in rules.generic or folded in rules.roles
        # What the company does is written in small letters, beside a name that is not.
        described = word[0].islower() and not text.islower() and (
            lexicon.is_ordinary(folded) or folded in language.function_words
        )  # fmt: skip
        in_quotes = any(start <= word.start() < end for start, end in quoted)
        outside = quoted and not in_quotes and lexicon.words.get(folded) == 100
        labels.append("" if plain or outside or (described and not in_quotes) else OWN)
    return labels


def _mark_places(
    language: Language, text: str, words: list[re.Match[str]], labels: list[str]
) -> None:
    """A seat or a country follows the name. At the start, a town is the name."""
    at = 1
    while at < len(words):
        lasts = range(min(at + _LONGEST_PLACE, len(words)) - 1, at - 1, -1)
        names = ((last, text[words[at].start() : words[last].end()]) for last in lasts)
        capitalised = labels[at] == OWN and words[at][0][0].isupper()
        last, name = (
            next(((n, name) for n, name in names if _is_seat(language, name)), (-1, ""))
            if capitalised
            else (-1, "")
        )
        # "Talleres Soria" is named after somebody; "Talleres Gil, Soria" is in Soria.
        is_name = OWN not in labels[:at] and language.lexicon.bearers(key(name)) > 1000
        if name and not is_name:
            labels[at : last + 1] = ["TOP"] * (last + 1 - at)
        at = max(at, last) + 1


def _is_seat(language: Language, name: str) -> bool:
    """Any word may be some hamlet's name."""
    places = language.gazetteer.by_name.get(key(name), ())
    obscure = places and all(place.kind == "locality" for place in places)
    everyday = all(map(language.lexicon.is_known, key(name).split()))
    return not re.search("[,()]", name) and not (obscure and everyday) and is_place(language, name)


def _most_telling(language: Language, words: list[re.Match[str]], labels: list[str]) -> int:
    """Of a name that has only words of trade, one must go."""
    links = language.organisations.links | language.function_words
    free = [at for at, label in enumerate(labels) if not label and fold(words[at][0]) not in links]
    capitalised = [at for at in free if words[at][0][0].isupper()]
    opens = bool(capitalised) and language.lexicon.trades.get(fold(words[capitalised[0]][0]))
    return (capitalised or free or [0])[-1 if opens else 0]


def _runs(
    language: Language, text: str, words: list[re.Match[str]], labels: list[str]
) -> list[tuple[str, list[re.Match[str]]]]:
    runs: list[tuple[str, list[re.Match[str]]]] = []
    links: list[re.Match[str]] = []
    for label, group in groupby(zip(words, labels, strict=True), lambda pair: pair[1]):
        for word, _ in group:
            if not label:
                # "Bar La Parra" does not become "Bar La Alvenza".
                is_article = fold(word[0]) in language.organisations.links and word[0].istitle()
                links = [*links, word] if is_article and len(word[0]) > 1 else []
                continue
            run = [*links, word] if label == OWN else [word]
            if (
                runs
                and runs[-1][0] == label
                and _JOINS.fullmatch(text, runs[-1][1][-1].end(), run[0].start())
            ):
                runs[-1][1].extend(run)
            else:
                runs.append((label, run))
            links = []
    return runs


def _kind_of(language: Language, run: list[re.Match[str]]) -> str:
    """A business that bears somebody's whole name follows that name."""
    lexicon, bases = language.lexicon, language.grammar.bases
    first, last = (bases(fold(word[0])) for word in (run[0], run[-1]))
    given = any(lexicon.given_count(word) > 100 for word in first) and not lexicon.is_ordinary(
        fold(run[0][0])
    )
    whole = 1 < len(run) < 5 and given and any(word in lexicon.surnames for word in last)
    return "PER" if whole and all(word[0].isalpha() for word in run) else OWN
