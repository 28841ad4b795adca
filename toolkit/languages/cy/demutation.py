"""Works out which name a word is a mutation of."""

from functools import lru_cache

from toolkit.gazetteer import gazetteer
from toolkit.languages.cy.mutation import PROTHESIS, RADICAL, radicals
from toolkit.languages.cy.small_words import MUTATION_AFTER
from toolkit.languages.cy.telling import in_welsh, is_welsh_word
from toolkit.lexicon import lexicon, own_lexicon
from toolkit.text.regex import regex
from toolkit.text.spelling import fold, key

_LAST_WORD = regex(r"(?<![\w'’-])([a-z]{1,5})\s[\s\"“‘'(]{0,3}\Z")
_ONLY_MUTATED = regex("dd|mh|nh|ngh")  # No name starts so by itself.
# How unlikely it is that a word is mutated, where it could as well be a name of its own.
_AFTER_CAUSE, _WITHOUT_CAUSE = 2.0, 5.0
_COMMONER = 10  # "I Fair" is Mair, though Fair is a surname.

Unmutated = tuple[str, str]  # A name, and the mutation that it had.


def mutation_after(before: str) -> str:
    """The one that the last word of a text causes."""
    word = _LAST_WORD.search(fold(before[-12:]))
    mutation = MUTATION_AFTER.get(word[1], RADICAL) if word else RADICAL
    return mutation if mutation and in_welsh(before, "") else RADICAL


@lru_cache(maxsize=4096)
def of_person(word: str, caused: str, lemma: str) -> list[tuple[Unmutated, float]]:
    """Each with its doubt, the likeliest first. `lemma` is a treebank's, if there is one."""
    listed, welsh, folded = lexicon("cy"), own_lexicon("cy"), fold(word)
    as_written = listed.bearers(folded)
    likely: list[tuple[int, Unmutated]] = []
    possible: list[tuple[Unmutated, float]] = []
    for name, mutation in radicals(word):
        bearers, is_caused = listed.bearers(fold(name)), mutation == caused
        if as_written:
            is_likely = is_caused and not welsh.bearers(folded) and bearers > _COMMONER * as_written
            is_likely = is_likely and bool(welsh.bearers(fold(name)))
        else:
            is_likely = bool(bearers and is_caused) or bool(welsh.bearers(fold(name)))
        if is_likely or name == lemma or _is_plainly(word, name):
            likely.append((bearers + 10**9 * (name == lemma), (name, mutation)))
        elif is_caused or not (as_written or mutation == PROTHESIS):
            possible.append(((name, mutation), _AFTER_CAUSE if is_caused else _WITHOUT_CAUSE))
    if likely:
        return [(max(likely)[1], 0.0), *[((word, RADICAL), _AFTER_CAUSE)] * bool(as_written)]
    return [((word, RADICAL), 0.0), *sorted(possible, key=lambda reading: reading[1])]


@lru_cache(maxsize=4096)
def of_place(name: str, caused: str) -> Unmutated:
    """Only a cause tells Caer from the village of Gaer."""
    places, countries = gazetteer("cy").by_name, lexicon("cy").countries
    known = [it for it in radicals(name) if key(it[0]) in places or key(it[0]) in countries]
    known.sort(key=lambda it: (it[1] != caused, not is_welsh_word(key(it[0]))))
    if key(name) not in places and key(name) not in countries:
        return known[0] if known else of_other(name, caused)
    is_meant = known and known[0][1] == caused and is_welsh_word(key(known[0][0]))
    return known[0] if is_meant else (name, RADICAL)


@lru_cache(maxsize=4096)
def of_other(name: str, caused: str) -> Unmutated:
    """The name of a house, a company or a place that no list has, by its first word."""
    welsh, places = own_lexicon("cy"), gazetteer("cy").by_name

    def first(phrase: str) -> str:
        return key(phrase).partition(" ")[0]

    found = [it for it in radicals(name) if it[1] == caused or _is_plainly(name, it[0])]
    listed = [it for it in found if welsh.is_known(first(it[0])) or first(it[0]) in places]
    if listed and not welsh.bearers(first(name)):
        return listed[0]
    # A name that starts with a vowel may never have had a g.
    unlisted = [it for it in found if len(it[0]) <= len(name) or it[0][0].lower() != "g"]
    is_welsh = _ONLY_MUTATED.match(fold(name)) or is_welsh_word(first(name))
    is_own = lexicon("cy").bearers(first(name))
    return unlisted[0] if unlisted and is_welsh and not is_own else (name, RADICAL)


def _is_plainly(word: str, radical: str) -> bool:
    """Whether the word can be nothing but a mutation of it."""
    start = _ONLY_MUTATED.match(fold(word))
    return bool(start) and len(word) - len(radical) == len(start[0] if start else "") - 1
