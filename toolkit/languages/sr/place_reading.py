"""Reads the name of a place: finds the lemma and the case that decline to the words."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice, product
from typing import NamedTuple

from toolkit.document import Annotation
from toolkit.gazetteer import LOCALITY, gazetteer
from toolkit.languages.grammar import Reading
from toolkit.languages.rules import word_set
from toolkit.languages.sr import endings
from toolkit.languages.sr.cases import expectation
from toolkit.languages.sr.declension import (
    ACC,
    CASES,
    DAT,
    GEN,
    INS,
    NOM,
    RELATIONAL,
    VOC,
    syllables,
)
from toolkit.languages.sr.inflections import ADJECTIVE, HYPHEN
from toolkit.languages.sr.name_words import plain_spelling
from toolkit.languages.sr.place_declension import place_forms
from toolkit.languages.sr.rarity import by_ending, odd_ending
from toolkit.languages.sr.tags import read_tag
from toolkit.lexicon import lexicon
from toolkit.regex import regex
from toolkit.spelling import fold, key

_SMALL_WORDS = word_set("i na kod pri u ob pod nad de")
_PREPOSITIONS = _SMALL_WORDS - {"i"}
_HYPHENATED = {"a": GEN, "e": GEN, "u": DAT, "i": DAT, "om": INS, "em": INS}
_DECLINED = ("og", "eg", "om", "em", "oj", "ih", "im", "u")
_MOST_TRIED = 2000
_EM = regex(r"em\b")
# How unlikely a name that no list has is, by its ending.
_UNLISTED = (
    (("ac", "ovo", "evo", "ica", "ci", "ište", "ija", "ska", "ići", "grad", "polje", "selo"), 7.0),
    (("ic", "ico", "ov", "ev", "co", "ce", "aca", "aci", "vca", "nca", "ij", "ijo", "ije"), 11.0),
    (("u", "om", "em", "oj", "og", "ima", "ama", "ih", "im"), 14.0),
    (("je", "ina", "ani", "ane", "ka"), 8.0),
    (("i", "o", "e"), 10.5),
    (("",), 8.5),
)


class Candidate(NamedTuple):
    cost: float
    reading: Reading
    case: str


def unlisted_cost(lemma: str) -> float:
    last = lemma.rpartition(" ")[2].lower()
    return by_ending(last, _UNLISTED) + 3 * odd_ending(last) + 2 * (syllables(last) < 2)


@cache
def _countries() -> dict[str, str]:
    return {key(name): name for name, *_ in lexicon("sr").rows("countries")}


def _is_listed(wanted: str) -> bool:
    return wanted in _countries() or wanted in gazetteer("sr").by_name


def _listed(name: str) -> tuple[str, float] | None:
    """A place's own spelling, and how obscure it is."""
    wanted = key(name)
    if not _is_listed(wanted):
        return None
    places = gazetteer("sr").by_name.get(wanted, [])
    spelt = [place.name for place in places if key(place.name) == wanted]
    if wanted in _countries():
        spelt.insert(0, _countries()[wanted])
    exact = [other for other in spelt if other.lower() == name.lower()]
    obscure = wanted not in _countries() and all(place.kind == LOCALITY for place in places)
    return (exact or spelt or [name])[0], 3 * obscure + (0 if exact else 1 if spelt else 2)


def _capitalised(words: list[str], forms: list[str]) -> str:
    """A later word keeps its lower case where the first has a capital: Savski venac."""
    mixed = not forms[0].islower()
    return " ".join(
        word if at and (word in _SMALL_WORDS or (mixed and form.islower())) else word.title()
        for at, (word, form) in enumerate(zip(words, forms, strict=True))
    )


def _loosely(text: str) -> str:
    """Without what writers and dialects differ in: Bečom or Bečem, Požegi or Požezi."""
    return _EM.sub("om", fold(text)).replace("ci", "ki").replace("zi", "gi")


def _word_lemmas(word: str) -> list[tuple[str, float]]:
    """With how rare each way of declining is."""
    found = {word: 0.0}
    for lemma, rule in endings.analyses(word):
        if rule.case not in (VOC, endings.OWNER):
            found[lemma] = min(rule.rarity, found.get(lemma, rule.rarity))
    return [*found.items()]


def _lemmas(words: list[str]) -> Iterator[tuple[list[str], float]]:
    """The words as they stand come first."""
    fixed = next((at for at, word in enumerate(words) if at and word in _PREPOSITIONS), len(words))
    *modifiers, heads = map(_word_lemmas, words[:fixed])
    # A modifier has only its ending changed, which keeps the choices few.
    choices = [[way for way in ways if way[1] < 1] for ways in modifiers]
    for way in islice(product(*choices, heads), _MOST_TRIED):
        yield [*(lemma for lemma, _ in way), *words[fixed:]], way[-1][1]


def _as_nouns(words: tuple[Annotation, ...], spelt: list[str]) -> Iterator[Candidate]:
    forms, written = [word.form for word in words], _loosely(" ".join(spelt))
    tagged = fold(plain_spelling(words[-1].lemma.strip("_")))
    ways = [*_lemmas(spelt)]
    # Declining every guess takes long, and a listed name of several words is no coincidence.
    listed = [way for way in ways if len(words) > 1 and _is_listed(key(" ".join(way[0])))]
    for lemmas, rarity in [ways[0], *listed] if listed else ways:
        guess = _capitalised(lemmas, forms)
        lemma, cost = _listed(guess) or (guess, unlisted_cost(guess) + rarity)
        # A word that looks declined is seldom part of a lemma: Gornjem Zmijanjac.
        cost += 4 * any(word.endswith(_DECLINED) for word in lemmas[:-1])
        if tagged and fold(lemmas[-1]) != tagged:
            cost += 4
        for case, form in zip(CASES, place_forms(lemma), strict=True):
            # Writers also leave all but the last word alone: u Banja Luci.
            partly = " ".join([*lemmas[:-1], form.rpartition(" ")[2]])
            is_partly = bool(listed) and lemmas[-1] != spelt[-1] and _loosely(partly) == written
            as_written = case == NOM and lemmas == spelt
            if case != VOC and (_loosely(form) == written or is_partly or as_written):
                yield Candidate(cost, Reading(lemma, case), case)


def _as_adjective(word: Annotation, spelt: str) -> Iterator[Candidate]:
    for stem, ending in endings.adjective_stems(spelt, RELATIONAL):
        if not ending:
            continue
        guesses = [town.title() for town in endings.towns_of(fold(stem))]
        towns = [town for town in map(_listed, guesses) if town]
        if word.form.islower() and fold(stem + "a") in _countries():
            towns.append((_countries()[fold(stem + "a")], 3))
        elif word.form.islower() and not towns:
            towns = [(guess, unlisted_cost(guess)) for guess in guesses]
        is_noun = word.xpos.startswith("N")
        for name, cost in towns:
            # A country or a town with that very name comes first: Nemačka, Raška.
            cost += 5 if is_noun else -2 if word.form.islower() else 3.5
            yield Candidate(cost, Reading(name, ADJECTIVE + ending), NOM)


def hyphenated(words: tuple[Annotation, ...]) -> list[Candidate]:
    """An abbreviation or a foreign name with its ending after a hyphen: SAD-u, NIS-om."""
    start, hyphen, ending = " ".join(word.form for word in words).rpartition("-")
    case = _HYPHENATED.get(ending.lower().removeprefix("j")) if start and hyphen else None
    return [Candidate(0, Reading(start, HYPHEN + case), case)] if case else []


def against_tags(words: tuple[Annotation, ...], case: str) -> float:
    """A nominative tag is weak evidence against an accusative that looks the same."""
    tagged = {read_tag(word.xpos, word.features).case for word in words} - {None}
    return 0 if not tagged or case in tagged else 1.5 if (case, tagged) == (ACC, {NOM}) else 6


@lru_cache(maxsize=4096)
def _candidates(words: tuple[Annotation, ...]) -> list[Candidate]:
    if found := hyphenated(words):
        return found
    spelt = [plain_spelling(word.form) for word in words]
    found = [c._replace(cost=c.cost + against_tags(words, c.case)) for c in _as_nouns(words, spelt)]
    if len(words) == 1:
        found += _as_adjective(words[0], spelt[0])
    return shortlist(found)


def shortlist(candidates: list[Candidate]) -> list[Candidate]:
    """The best for each case, if the context can still make it win."""
    best = {candidate.case: candidate for candidate in sorted(candidates, reverse=True)}
    least = min(best.values()).cost
    return [candidate for candidate in best.values() if candidate.cost < least + 6]


def likeliest(candidates: list[Candidate], before: str, after: str) -> Reading:
    if len(candidates) == 1:
        return candidates[0].reading
    expected = expectation(before, after)
    # Where nothing calls for it, what looks like a nominative is one.
    return min(
        candidates, key=lambda c: c.cost + expected.cost(c.case) + 0.5 * (c.case == ACC)
    ).reading


def read_place(words: tuple[Annotation, ...], before: str, after: str) -> Reading:
    return likeliest(_candidates(words), before, after)
