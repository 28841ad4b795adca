"""Takes the name of an organisation apart: what sets it apart, and the people and places in it."""

from functools import lru_cache
from typing import NamedTuple

from toolkit.detect.passage import Span
from toolkit.languages.acronyms import ACRONYM, initials_of, letters_of
from toolkit.languages.grammar import STREET
from toolkit.languages.organisation_words import (
    COMMON,
    COUNTRY,
    GOODS,
    OWN,
    PLAIN,
    SEAT,
    SMALL,
    OrganisationWords,
)
from toolkit.languages.rules import Language
from toolkit.surrogates.place_parts import parts_of
from toolkit.text.regex import regex
from toolkit.text.spelling import fold, key

MISSING = "missing"  # An empty part, where a body that has no name gets one.
INITIALS = "initials"  # Of the words before them.
_JOINS = regex(r"[\s+$.'’–-]{0,3}")
_HOUSE = regex(r",?\s(?:\w{1,4}\.?\s)?\d{1,3}(?!\d)")


class CompanyPart(NamedTuple):
    label: str  # OWN, MISSING, INITIALS, PER, TOP or ADR.
    words: tuple[Span, ...]


class CompanyName(NamedTuple):
    parts: tuple[CompanyPart, ...]
    words: tuple[
        str, ...
    ]  # Folded; all but the legal form, the links and a seat that it can spare.
    trades: frozenset[str]  # The stems of those that tell it from a namesake.
    has_form: bool


@lru_cache(maxsize=4096)
def company_name(language: Language, text: str, may_grow: bool) -> CompanyName:
    """The legal form, the trade and a country are no parts, and so stay."""
    address = _address(language, text)
    name = OrganisationWords(language, text, address[0] if address else len(text))
    labels, rules = name.labels, language.organisations
    parts = [CompanyPart("ADR", (address,))] if address else []
    _mark_initials(language, text, name)
    if OWN in labels:
        _unmark_list_of_goods(language, name)
    else:
        _mark_goods_as_name(language, name)
    if OWN not in labels and not address and labels:
        is_described = _is_description(language, name)
        if is_described and SEAT not in labels and may_grow:
            parts.append(CompanyPart(MISSING, (_place_for_name(language, name),)))
        elif not (is_described and SEAT in labels):
            for at in _most_telling(language, name):
                labels[at] = OWN
    for label, run in _runs(language, name):
        label = "PER" if label == OWN and _is_person(language, name, run) else label
        parts.append(CompanyPart(label, tuple(name.words[at].span() for at in run)))
    spare = (SMALL, INITIALS, SEAT if OWN in labels else "")
    words = tuple(w for w, label in zip(name.folded, labels, strict=True) if label not in spare)
    trades = frozenset(
        word[:4]
        for word, label in zip(name.folded, labels, strict=True)
        if label == PLAIN and word in language.lexicon.trades
        if word not in rules.roles and word not in rules.generic
    )
    parts.sort(key=lambda part: part.words)
    return CompanyName(tuple(parts), words, trades, name.has_form)


def _address(language: Language, text: str) -> Span | None:
    """A building's residents go by its address, which ends their name."""
    rules, folded = language.places, fold(text)
    words = {*key(text).split()[1:]} - language.function_words
    if not rules.address_words.isdisjoint(words) or rules.street_type.search(folded, 1):
        for part in parts_of(language, text, True):
            last, is_typed = part.words[-1], bool(part.type and text[slice(*part.type)].islower())
            # Unless its type opens it, only the last word is surely the street's.
            start = min(last, part.type or last)[0]
            if part.role == STREET and start and (is_typed or _HOUSE.match(text, last[1])):
                return start, len(text)
    return None


def _mark_initials(language: Language, text: str, name: OrganisationWords) -> None:
    for at, word in enumerate(name.words[2:], 2):
        is_acronym = name.gap(at) != " " and ACRONYM.fullmatch(word[0])
        if is_acronym and letters_of(word[0]) in initials_of(language, text[: word.start()]):
            name.labels[at] = INITIALS


def _unmark_list_of_goods(language: Language, name: OrganisationWords) -> None:
    """As in "Frío y Calzados Burbia"."""
    labels = name.labels
    for at, link in enumerate(name.folded[1:-1]):
        listed = link in language.names.conjunctions and labels[at + 2] in (PLAIN, GOODS)
        if listed and language.lexicon.is_ordinary(name.folded[at]) and OWN in labels[at + 1 :]:
            labels[at] = PLAIN


def _mark_goods_as_name(language: Language, name: OrganisationWords) -> None:
    """For want of another: "Hospital de Cruces", but not "Asociación de Ganaderos"."""
    rules, labels = language.organisations, name.labels
    has_members = not rules.associations.isdisjoint(name.folded)
    head = len(labels) - 1 if name.trade_last else 0
    for at, label in enumerate(labels):
        if label == GOODS and at != head and not (has_members and at and labels[at - 1] == SMALL):
            labels[at] = OWN


def _is_description(language: Language, name: OrganisationWords) -> bool:
    """Plain words may describe a body (Dom zdravlja) or be its name (General Motors)."""
    labels = name.labels
    if name.quoted:
        return False
    rest = [word[0] for word, it in zip(name.words[1:], labels[1:], strict=True) if it != SEAT]
    if SEAT in labels and (
        labels[0] == SEAT or (all(map(str.islower, rest)) and not name.has_form)
    ):
        return True
    linked = any(word in language.organisations.links for word in name.folded)
    is_known = " ".join(name.folded) in language.lexicon.known_companies
    return (name.has_head or linked) and not is_known


def _place_for_name(language: Language, name: OrganisationWords) -> Span:
    """Before the trade that ends a name; or else after the head, before its purpose or country."""
    rules, labels = language.organisations, name.labels
    if name.trade_last:
        start = name.words[labels[0] == SMALL and len(labels) > 1].start()
        return start, start
    ends = (
        at
        for at, word in enumerate(name.folded)
        if word in rules.purposes
        or labels[at] in (COUNTRY, INITIALS)
        or (word in rules.public and at)
    )
    at = next(ends, len(labels))
    while at and labels[at - 1] == SMALL:
        at -= 1
    offset = name.words[at - 1].end() if at else name.words[0].start()
    return offset, offset


def _most_telling(language: Language, name: OrganisationWords) -> list[int]:
    """Of a name that has only words of trade, all go but the one that says what it is."""
    rules = language.organisations
    free = [at for at in name.quoted or range(len(name.words)) if name.labels[at] in (PLAIN, GOODS)]
    named = [at for at in free if name.words[at][0][0].isupper()] or free or name.quoted or [0]
    first, last = name.folded[named[0]], name.folded[named[-1]]
    head_last = name.trade_last or language.places.one_capital or last in rules.closing_trades
    opens = not name.trade_last and language.lexicon.trades.get(first)
    return (named[:-1] if head_last and not opens else named[1:]) or named


def _runs(language: Language, name: OrganisationWords) -> list[tuple[str, list[int]]]:
    """Neighbouring words of one label. A name takes in its links: Jardín de Jade, La Parra."""
    rules, runs = language.organisations, list[tuple[str, list[int]]]()
    links = rules.links - language.names.conjunctions  # Partners keep a name each.
    for at, label in enumerate(name.labels):
        if label not in (OWN, SEAT, INITIALS):
            continue
        between = range(runs[-1][1][-1] + 1, at + 1) if runs and runs[-1][0] == label else range(0)
        is_linked = all(label == OWN and name.folded[n] in links for n in between[:-1])
        if between and is_linked and all(_JOINS.fullmatch(name.gap(n)) for n in between):
            runs[-1][1].extend(between)
        else:
            has_article = at and name.folded[at - 1] in rules.articles and name.gap(at) == " "
            runs.append((label, [at - 1, at] if has_article and label == OWN else [at]))
    return runs


def _is_person(language: Language, name: OrganisationWords, run: list[int]) -> bool:
    """A business that bears somebody's whole name follows that name."""
    words, lexicon, bases = (
        [name.folded[at] for at in run],
        language.lexicon,
        language.grammar.bases,
    )
    if not 1 < len(words) < 5 or not all(map(str.isalpha, words)):
        return False
    if any(name.gap(at) not in (" ", ".", ". ") for at in run[1:]):
        return False
    bearers = max(lexicon.surnames.get(base, -1) for base in bases(words[-1]))
    given = any(lexicon.given_count(base) > 100 for base in bases(words[0]))
    if len(words[0]) == 1:
        return len(words[-2]) == 1 and bearers > COMMON
    return (
        given
        and not lexicon.is_ordinary(words[0])
        and bearers >= (COMMON if lexicon.is_ordinary(words[-1]) else 0)
    )
