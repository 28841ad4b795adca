"""Reads the name of a place: finds the lemma and the case that decline to the words."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice, product
from typing import NamedTuple

from toolkit.document import Annotation
from toolkit.gazetteer import gazetteer
from toolkit.languages.grammar import Reading
from toolkit.languages.sr import endings
from toolkit.languages.sr.cases import expectation
from toolkit.languages.sr.declension import ACC, CASES, NOM, RELATIONAL, VOC, syllables
from toolkit.languages.sr.inflections import ADJECTIVE
from toolkit.languages.sr.name_words import odd_ending, plain_spelling
from toolkit.languages.sr.place_declension import place_forms
from toolkit.languages.sr.tags import read_tag
from toolkit.lexicon import lexicon
from toolkit.spelling import fold, key

_SMALL_WORDS = frozenset(["i", "na", "kod", "pri", "u", "ob", "pod", "nad", "de"])
_MOST_TRIED = 400
# How unlikely a name that no list has is, by its ending; the first that fits counts.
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
    shape = next(cost for suffixes, cost in _UNLISTED if last.endswith(suffixes))
    return shape + 3 * odd_ending(last) + 2 * (syllables(last) < 2)


@cache
def _countries() -> dict[str, str]:
    return {key(name): name for name, *_ in lexicon("sr").rows("countries")}


def _listed(name: str) -> tuple[str, float] | None:
    """A place's own spelling, and how obscure it is."""
    wanted = key(name)
    if wanted in _countries():
        return _countries()[wanted], 0
    places = gazetteer("sr").by_name.get(wanted)
    if not places:
        return None
    spelt = [place.name for place in places if key(place.name) == wanted]
    exact = [other for other in spelt if other.lower() == name.lower()]
    obscure = all(place.kind == "locality" for place in places)
    return (exact or spelt or [name])[0], 3 * obscure + bool(spelt and not exact)


def _capitalised(words: list[str], forms: list[str]) -> str:
    """A later word keeps its lower case where the first has a capital: Savski venac."""
    mixed = not forms[0].islower()
    return " ".join(
        word if at and (word in _SMALL_WORDS or (mixed and form.islower())) else word.title()
        for at, (word, form) in enumerate(zip(words, forms, strict=True))
    )


def _loosely(text: str) -> str:
    """Without what writers and dialects differ in: Bečom or Bečem, Požegi or Požezi."""
    return re.sub(r"em\b", "om", fold(text)).replace("ci", "ki").replace("zi", "gi")


def _word_lemmas(word: str) -> list[str]:
    return [*dict.fromkeys([word, *(lemma for lemma, _ in endings.analyses(word))])]


def _lemmas(words: list[str]) -> Iterator[list[str]]:
    """Those that differ from the words least come first."""
    if len(words) == 1:
        return ([lemma] for lemma in _word_lemmas(words[0]))
    fixed = next((at for at, word in enumerate(words) if at and word in _SMALL_WORDS - {"i"}), None)
    *modifiers, head = words[:fixed]
    rest = words[fixed:] if fixed else []
    # Adjectives that agree have one ending, which keeps the choices few.
    choices = [[w for w in _word_lemmas(word) if len(w) >= len(word) - 2] for word in modifiers]
    ways = product(*choices, _word_lemmas(head))
    return ([*way, *rest] for way in islice(ways, _MOST_TRIED * len(words)))


def _as_nouns(words: tuple[Annotation, ...], spelt: list[str]) -> Iterator[Candidate]:
    forms, written = [word.form for word in words], _loosely(" ".join(spelt))
    tagged = fold(plain_spelling(words[-1].lemma.strip("_")))
    for lemmas in _lemmas(spelt):
        guess = _capitalised(lemmas, forms)
        lemma, cost = _listed(guess) or (guess, unlisted_cost(guess))
        if tagged and fold(lemmas[-1]) != tagged:
            cost += 4
        for case, form in zip(CASES, place_forms(lemma), strict=True):
            if case != VOC and (_loosely(form) == written or (case == NOM and lemmas == spelt)):
                yield Candidate(cost, Reading(lemma, case), case)


def _as_adjective(word: Annotation, spelt: str) -> Iterator[Candidate]:
    for stem, ending in endings.adjective_stems(spelt, RELATIONAL):
        towns = [_listed(town.title()) for town in endings.towns_of(fold(stem))] if ending else []
        is_noun = word.xpos.startswith("N")
        for name, cost in filter(None, towns):
            # A country or a town with that very name comes first: Nemačka, Raška.
            cost += 5 if is_noun else -2 if word.form.islower() else 3.5
            yield Candidate(cost, Reading(name, ADJECTIVE + ending), NOM)


def against_tags(words: tuple[Annotation, ...], case: str) -> float:
    """A nominative tag is weak evidence against an accusative that looks the same."""
    tagged = {read_tag(word.xpos, word.features).case for word in words} - {None}
    return 0 if not tagged or case in tagged else 1.5 if (case, tagged) == (ACC, {NOM}) else 6


@lru_cache(maxsize=4096)
def _candidates(words: tuple[Annotation, ...]) -> list[Candidate]:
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
