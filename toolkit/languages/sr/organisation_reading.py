"""Reads an organisation's own name, which is declined less often than it could be."""

from collections.abc import Iterator
from functools import cache, lru_cache

from toolkit.document import Annotation
from toolkit.languages.grammar import BASE, Reading
from toolkit.languages.sr import endings
from toolkit.languages.sr.cases import expectation
from toolkit.languages.sr.declension import ACC, NOM, POSSESSIVE, RELATIONAL, VOC, VOWELS
from toolkit.languages.sr.endings import IN_A, MASCULINE, OWNER
from toolkit.languages.sr.inflections import ADJECTIVE
from toolkit.languages.sr.name_words import plain_spelling
from toolkit.languages.sr.place_reading import (
    Candidate,
    against_tags,
    hyphenated,
    likeliest,
    shortlist,
)
from toolkit.languages.sr.rarity import by_ending, is_listed, odd_ending
from toolkit.languages.sr.tags import read_tag
from toolkit.lexicon import lexicon
from toolkit.text.spelling import fold

_QUOTES = "\"'„“”«»‘’"
_CLASS_NOUNS = ("drustv", "preduzec", "poduzec", "firm", "kompanij", "agencij", "bank", "banc")
_LEGAL_FORMS = ("doo", "d.o.o", "ad", "a.d", "pr", "szr", "str", "sur", "jp", "jkp", "ltd", "gmbh")
_ADJECTIVE_STEMS = (
    *RELATIONAL,
    "aln",
    "arn",
    "ivn",
    "tn",
    "vn",
    "dn",
    "čn",
    "žn",
    "šn",
    "ov",
    "ev",
)
# How unlikely a name is, by its ending.
_SHAPES = (
    (("ija", "ica", "ka"), 0.0),
    (("u", "em", "oj", "ij", "ic", "ije", "ice", "ike"), 5.0),
    (("om", "e", "i"), 3.0),
    (("o",), 2.0),
    (("a",), 0.5),
    (("",), 0.0),
)


def _spelt(form: str) -> str:
    """Short words in capitals are abbreviations, and stay so."""
    if (form.isupper() and len(form) < 5) or not (form.isupper() or form.islower()):
        return form
    return plain_spelling(form).title()


@cache
def _well_known() -> frozenset[str]:
    return frozenset(fold(name).split()[0] for name, *_ in lexicon("sr").rows("known_companies"))


def _cost(lemma: str) -> float:
    if fold(lemma) in _well_known():
        return -6
    return by_ending(lemma, _SHAPES) + 3 * odd_ending(lemma) + 4 * (len(lemma) < 3)


def _all_candidates(words: tuple[Annotation, ...], apposed: bool) -> Iterator[Candidate]:
    *start, last = [_spelt(word.form) for word in words]
    whole, lower = " ".join([*start, last]), last.lower()
    tagged = fold(words[-1].lemma.strip("_"))
    as_written = _cost(lower) + 5 * (tagged not in ("", fold(lower))) - 5 * apposed
    yield Candidate(as_written, Reading(whole), NOM)
    if not apposed and not lower.endswith("a"):
        yield Candidate(as_written + 1, Reading(whole, ACC), ACC)
    for lemma, rule in endings.analyses(lower) if not last.isupper() else ():
        is_sure = fold(lemma) == tagged or fold(lemma) in _well_known()
        regular = (is_sure or not rule.rarity) and rule.declension in (MASCULINE, IN_A)
        animate = rule.declension == MASCULINE and rule.case == ACC
        if regular and not animate and rule.case not in (OWNER, VOC, NOM):
            cost = _cost(lemma) + 1.5 + 5 * (tagged not in ("", fold(lemma)))
            same = len(lemma) - 1
            name = last[:same] + lemma[same:] if lower[:same] == lemma[:same] else lemma.title()
            agreeing = [_nominative(word, lemma) for word in start]
            yield Candidate(cost, Reading(" ".join([*agreeing, name]), rule.case), rule.case)


def _as_possessive(word: Annotation, following: str) -> list[Candidate]:
    """Karin and Petrov are names too, so a tag, a list or the next word must show the owner."""
    lower, tagged = plain_spelling(word.form), fold(word.lemma.strip("_"))
    owners = []
    for stem, ending in endings.adjective_stems(lower, POSSESSIVE):
        is_shown = read_tag(word.xpos, word.features).possessive or (
            not tagged and _suits(stem, ending, following)
        )
        for lemma, rule in endings.analyses(stem):
            is_known = fold(lemma) == tagged or fold(lemma) in _well_known()
            if rule.case == OWNER and (is_known or (is_shown and len(lemma) > 3)):
                name = lemma.upper() if word.form.isupper() else lemma.title()
                cost = _cost(lemma) + rule.rarity
                owners.append(Candidate(cost, Reading(name, ADJECTIVE + ending), NOM))
    return sorted(owners)[:1]


def _suits(stem: str, ending: str, following: str) -> bool:
    if ending in ("ih", "im", "oj", "og"):
        return True
    may_own = not (stem.endswith("in") or _is_trade(following) or is_listed(stem + ending))
    return may_own and ending in expectation("", following).agreeing


def _adjective_stem(word: str) -> str:
    stems = endings.adjective_stems(word.lower(), _ADJECTIVE_STEMS)
    return next((word[: len(stem)] for stem, ending in stems if ending), "")


def _nominative(word: str, noun: str) -> str:
    stem = _adjective_stem(word)
    return stem + (noun[-1] if noun.endswith(VOWELS) else "i") if stem else word


@lru_cache(maxsize=2048)
def _is_trade(word: str) -> bool:
    return word.startswith(_CLASS_NOUNS) or not endings.bases(word).isdisjoint(lexicon("sr").trades)


@lru_cache(maxsize=512)
def _candidates(words: tuple[Annotation, ...], previous: str, following: str) -> list[Candidate]:
    if with_hyphen := hyphenated(words):
        return with_hyphen
    is_alone = len(words) == 1 and following not in _LEGAL_FORMS
    if is_alone and (owner := _as_possessive(words[0], following)):
        return owner
    if _is_trade(following):
        # The trade word carries the case: Komercijalne banke, Alvenza banke.
        lemma = " ".join(_nominative(_spelt(word.form), "a") for word in words)
        return [Candidate(0, Reading(lemma, BASE), NOM)]
    apposed = following in _LEGAL_FORMS or previous in _LEGAL_FORMS or _is_trade(previous)
    found = _all_candidates(words, apposed)
    return shortlist([c._replace(cost=c.cost + against_tags(words, c.case)) for c in found])


def read_organisation(words: tuple[Annotation, ...], before: str, after: str) -> Reading:
    previous = before.rstrip(f" {_QUOTES}").rpartition(" ")[2].rstrip(".")
    following = after.lstrip(f" {_QUOTES}").partition(" ")[0].rstrip(".,;)")
    return likeliest(_candidates(words, fold(previous), fold(following)), before, after)
