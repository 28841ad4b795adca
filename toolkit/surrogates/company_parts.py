"""Takes the name of an organisation apart: what sets it apart, and the people and places in it."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from toolkit.languages.forms import forms_of
from toolkit.languages.grammar import STREET
from toolkit.languages.rules import Language
from toolkit.regex import regex
from toolkit.spelling import fold, key
from toolkit.surrogates.place_parts import Span, is_foreign, is_place, is_town, parts_of

OWN = "own"
# With an ending (RNIDS-a, Smith's), and A.B.C. as one.
_WORD = regex(r"(?:[^\W\d_]\.){2,}|[^\W_]+(?:['’][^\W_]+|-[a-z]{1,3}\b)?")
_JOINS = regex(r"[\s&+$.'’–-]{0,3}")
_QUOTED = regex(r"""[„“"«»]\s?([^„“”"«»]{2,80}?)\s?[“”"«»]""")
_HOUSE = regex(r",?\s(?:\w{1,4}\.?\s)?\d{1,3}(?!\d)")
_LONGEST_PLACE = 4
_COMMON = 1000  # Bearers.

Word = re.Match[str]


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
    if OWN not in labels and not address and words and not _goes_by_town(language, words, labels):
        for at in _most_telling(language, words, labels):
            labels[at] = OWN
    parts = []
    for label, run in _runs(language, text, words, labels):
        is_person = label == OWN and _is_person(language, run)
        parts.append(CompanyPart("PER" if is_person else label, tuple(w.span() for w in run)))
    parts += [CompanyPart("ADR", (address,))] if address else []
    links = language.organisations.links
    telling = (fold(w[0]) for w, label in zip(words, labels, strict=True) if label != "TOP")
    return CompanyName(tuple(parts), tuple(word for word in telling if word not in links))


def _address(language: Language, text: str) -> Span | None:
    """A building's residents go by its address, which ends their name."""
    if not language.places.address_words.isdisjoint(key(text).split()[1:]):
        for part in parts_of(language, text, True):
            last, is_typed = part.words[-1], bool(part.type and text[slice(*part.type)].islower())
            # Unless its type opens it, only the last word is surely the street's.
            start = min(last, part.type or last)[0]
            if part.role == STREET and start and (is_typed or _HOUSE.match(text, last[1])):
                return start, len(text)
    return None


def _labels(language: Language, text: str, words: list[Word]) -> list[str]:
    rules, lexicon = language.organisations, language.lexicon
    quoted = [match.span(1) for match in _QUOTED.finditer(text)]
    labels: list[str] = []
    describing = False
    for word in words:
        folded, in_quotes = fold(word[0]), any(a <= word.start() < b for a, b in quoted)
        is_link = folded in rules.links or (folded in language.function_words and bool(labels))
        plain = language.is_trade_word(folded) or folded in rules.generic or folded in rules.roles
        # What a company does stands in small letters beside its name, or outside the quotes.
        beside = not in_quotes and (bool(quoted) or (word[0].islower() and not text.islower()))
        is_name = not word[0].islower() and lexicon.bearers(folded) > 0
        described = beside and not is_name and (describing or lexicon.is_ordinary(folded))
        describing = (is_link or describing) and beside and not word[0].istitle()
        labels.append("" if plain or described or (is_link and len(folded) < 3) else OWN)
    # "Cubiertas y Pizarras Burbia"
    for at, (word, link) in enumerate(pairwise(words[:-1])):
        listed = fold(link[0]) in language.names.conjunctions and not labels[at + 2]
        if listed and lexicon.is_ordinary(fold(word[0])) and OWN in labels[at + 1 :]:
            labels[at] = ""
    return labels


def _mark_places(language: Language, text: str, words: list[Word], labels: list[str]) -> None:
    """A seat or a country follows the name. At the start, a town is the name."""
    for at in range(1, len(words)):
        if labels[at] == "TOP" or not words[at][0][0].isupper():
            continue
        # "Talleres Soria" is named after somebody; "Talleres Gil, Soria" is in Soria.
        set_apart = text[words[at - 1].end() : words[at].start()] != " "
        for last in reversed(range(at, min(at + _LONGEST_PLACE, len(words)))):
            name = text[words[at].start() : words[last].end()]
            is_name = OWN not in labels[:at] and (
                language.lexicon.bearers(key(name)) > _COMMON
                or (not set_apart and is_foreign(language, name))  # "Hotel Pariz"
            )
            known = is_place if set_apart and labels[at] else is_town
            if not is_name and not re.search("[,()]", name) and known(language, name):
                labels[at : last + 1] = ["TOP"] * (last + 1 - at)
                break


def _goes_by_town(language: Language, words: list[Word], labels: list[str]) -> bool:
    """Only its town tells "Dom zdravlja Niš" from the others of its kind."""
    town = [word[0] for word, label in zip(words, labels, strict=True) if label == "TOP"]
    kind = [word[0] for word, label in zip(words[1:], labels[1:], strict=True) if not label]
    described = any(len(word) > 3 for word in kind) and all(map(str.islower, kind))
    return bool(town) and described and not forms_of(language).is_country(" ".join(town))


def _most_telling(language: Language, words: list[Word], labels: list[str]) -> list[int]:
    """Of a name that has only words of trade, all go but the one that says what it is."""
    small = language.organisations.links | language.function_words
    free = [at for at, label in enumerate(labels) if not label and fold(words[at][0]) not in small]
    named = [at for at in free if words[at][0][0].isupper()] or free or [0]
    opens = language.lexicon.trades.get(fold(words[named[0]][0]))
    return named[-1:] if opens else named[:-1] or named


def _runs(
    language: Language, text: str, words: list[Word], labels: list[str]
) -> list[tuple[str, list[Word]]]:
    """Neighbouring words of one label. A name takes in its links: Jardín de Jade, La Parra."""
    runs: list[tuple[str, list[Word]]] = []
    links: list[Word] = []
    for word, label in zip(words, labels, strict=True):
        if not label:
            links = [*links, word] if fold(word[0]) in language.organisations.links else []
            continue
        run = [*links, word] if label == OWN else [word]
        last_label, last = runs[-1] if runs else ("", [word])
        if last_label == label and _JOINS.fullmatch(text, last[-1].end(), run[0].start()):
            last.extend(run)
        else:
            runs.append((label, [w for w in run if w is word or w[0].istitle()][-2:]))
        links = []
    return runs


def _is_person(language: Language, run: list[Word]) -> bool:
    """A business that bears somebody's whole name follows that name."""
    lexicon, first = language.lexicon, fold(run[0][0])
    if not 1 < len(run) < 5 or not all(word[0].isalpha() for word in run):
        return False
    given = any(lexicon.given_count(name) > 100 for name in language.grammar.bases(first))
    surname = not lexicon.surnames.keys().isdisjoint(language.grammar.bases(fold(run[-1][0])))
    return given and surname and not lexicon.is_ordinary(first)
