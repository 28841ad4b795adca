"""Reads the name of a place: finds the lemma and the case that decline to the words."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple

from toolkit.document import Annotation
from toolkit.languages.grammar import Reading
from toolkit.languages.rules import word_set
from toolkit.languages.sr import endings
from toolkit.languages.sr.cases import expectation, is_free
from toolkit.languages.sr.declension import (
    ACC,
    CASES,
    DAT,
    GEN,
    INS,
    NOM,
    RELATIONAL,
    VOC,
)
from toolkit.languages.sr.inflections import ADJECTIVE, HYPHEN, INHABITANT
from toolkit.languages.sr.inhabitants import homes, slots_of
from toolkit.languages.sr.known_places import (
    countries,
    is_listed_place,
    listed_place,
    listed_words,
    unlisted_cost,
)
from toolkit.languages.sr.name_words import plain_spelling
from toolkit.languages.sr.place_declension import place_forms
from toolkit.languages.sr.tags import read_tag
from toolkit.text.regex import regex
from toolkit.text.spelling import fold, key

_SMALL_WORDS = word_set("i na kod pri u ob pod nad de")
_PREPOSITIONS = _SMALL_WORDS - {"i"}
_HYPHENATED = {"a": GEN, "e": GEN, "u": DAT, "i": DAT, "om": INS, "em": INS}
_DECLINED = ("og", "eg", "om", "em", "oj", "ih", "im", "u")
_OBLIQUE = frozenset(CASES) - {NOM}
_MOST_TRIED = 200
_EM, _ON = regex(r"em\b"), regex(r"\b[Nn]a $")
Lemmas = tuple[list[str], float]  # With how rare it is for a name to decline so.


class Candidate(NamedTuple):
    cost: float
    reading: Reading
    case: str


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


def _listed_lemmas(words: list[str]) -> list[Lemmas]:
    choices = [
        [lemma for lemma, _ in _word_lemmas(word) if fold(lemma) in listed_words()]
        for word in words
    ]
    ways = islice(product(*choices), _MOST_TRIED)
    return [([*way], 0) for way in ways if is_listed_place(key(" ".join(way)))]


def _guessed_lemmas(words: list[str]) -> Iterator[Lemmas]:
    fixed = next((at for at, word in enumerate(words) if at and word in _PREPOSITIONS), len(words))
    *modifiers, head = words[:fixed]
    # Modifiers agree, so they all end in the same way.
    starts = {tuple(modifiers): None}
    for ending in ("i", "a", "o", "e", ""):
        starts[tuple(_ending_in(ending, word) for word in modifiers)] = None
    for start, (lemma, rarity) in product(starts, _word_lemmas(head)):
        yield [*start, lemma, *words[fixed:]], rarity


def _ending_in(ending: str, word: str) -> str:
    stem = word.removesuffix(next((end for end in (*_DECLINED, *"aei") if word.endswith(end)), ""))
    return stem + ending if stem != word and len(stem) > 1 else word


def _as_nouns(words: tuple[Annotation, ...], spelt: list[str]) -> Iterator[Candidate]:
    forms, written = [word.form for word in words], _loosely(" ".join(spelt))
    tagged = fold(plain_spelling(words[-1].lemma.strip("_")))
    # Declining every guess takes long, and a listed name is no coincidence if it has several
    # words or is the tagger's lemma.
    listed = _listed_lemmas(spelt) if len(words) > 1 or is_listed_place(tagged) else []
    if len(words) == 1 and not any(fold(lemma) == tagged for (lemma,), _ in listed):
        listed = []
    for lemmas, rarity in [(spelt, 0.0), *listed] if listed else _guessed_lemmas(spelt):
        guess = _capitalised(lemmas, forms)
        lemma, cost = listed_place(guess) or (guess, unlisted_cost(guess) + rarity)
        # A word that looks declined is seldom part of a lemma: Gornjem Zmijanjac.
        cost += 4 * any(word.endswith(_DECLINED) for word in lemmas[:-1])
        if tagged and fold(lemmas[-1]) != tagged:
            cost += 4
        # Writers also leave all but the last word alone: u Banja Luci.
        start = _loosely(" ".join([*lemmas[:-1], ""])) if listed and lemmas[-1] != spelt[-1] else ""
        declined = _loosely("\n".join(place_forms(lemma))).split("\n")
        for case, form in zip(CASES, declined, strict=True):
            is_partly = start and start + form.rpartition(" ")[2] == written
            if case != VOC and (form == written or is_partly or (case == NOM and lemmas == spelt)):
                yield Candidate(cost, Reading(lemma, case), case)


def _as_adjective(word: Annotation, spelt: str) -> Iterator[Candidate]:
    for stem, ending in endings.adjective_stems(spelt, RELATIONAL):
        if not ending:
            continue
        guesses = [town.title() for town in endings.towns_of(fold(stem))]
        towns = [town for town in map(listed_place, guesses) if town]
        if word.form.islower() and fold(stem + "a") in countries():
            towns.append((countries()[fold(stem + "a")], 3))
        elif word.form.islower() and not towns:
            towns = [(guess, unlisted_cost(guess)) for guess in guesses]
        is_noun = word.xpos.startswith("N")
        for name, cost in towns:
            # A country or a town with that very name comes first: Nemačka, Raška.
            cost += 5 if is_noun else -2 if word.form.islower() else 3.5
            yield Candidate(cost, Reading(name, ADJECTIVE + ending), NOM)


def _as_inhabitant(word: Annotation, spelt: str) -> Iterator[Candidate]:
    home = homes().get(fold(spelt))
    if home and (town := listed_place(home)):
        for slot in slots_of(fold(spelt)):
            group, case = divmod(slot, len(CASES))
            cost = 3.5 + 0.3 * (group % 2) + against_tags((word,), CASES[case])
            yield Candidate(cost, Reading(town[0], f"{INHABITANT}{slot}"), CASES[case])


def hyphenated(words: tuple[Annotation, ...]) -> list[Candidate]:
    """An abbreviation or a foreign name with its ending after a hyphen: SAD-u, NIS-om."""
    start, hyphen, ending = " ".join(word.form for word in words).rpartition("-")
    case = _HYPHENATED.get(ending.lower().removeprefix("j")) if start and hyphen else None
    return [Candidate(0, Reading(start, HYPHEN + case), case)] if case else []


def against_tags(words: tuple[Annotation, ...], case: str) -> float:
    """A nominative tag is weak evidence against an accusative that looks the same."""
    tagged = {read_tag(word.xpos, word.features).case for word in words} - {None}
    return 0 if not tagged or case in tagged else 1.5 if (case, tagged) == (ACC, {NOM}) else 6


@lru_cache(maxsize=1024)
def _candidates(words: tuple[Annotation, ...]) -> list[Candidate]:
    if found := hyphenated(words):
        return found
    spelt = [plain_spelling(word.form) for word in words]
    found = [c._replace(cost=c.cost + against_tags(words, c.case)) for c in _as_nouns(words, spelt)]
    if len(words) == 1:
        found += [*_as_adjective(words[0], spelt[0]), *_as_inhabitant(words[0], spelt[0])]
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
    if before.endswith(("na ", "Na ")):  # Before a place it says where, as "u" does.
        before = _ON.sub("u ", before)
    reading = likeliest(_candidates(words), before, after)
    # The last letters of a name that no list has may be its own: Honolulu.
    is_guess = (
        reading.inflection in _OBLIQUE
        and read_tag(words[-1].xpos, words[-1].features).case is None
        and not is_listed_place(key(reading.lemma))
    )
    return Reading(reading.lemma) if is_guess and is_free(before, after) else reading
