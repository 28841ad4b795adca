"""Makes the form that an inflection names.

An inflection is a case, or one of the marks below followed by a case or by an adjective's ending.
"""

from functools import lru_cache

from toolkit.languages.grammar import BASE, GIVEN, ORGANISATION, PLACE, STREET
from toolkit.languages.sr import adjectives
from toolkit.languages.sr.declension import (
    CASES,
    POSSESSIVE,
    Forms,
    adjective_form,
    family_forms,
    forms_in_a,
    person_forms,
)
from toolkit.languages.sr.inhabitants import inhabitant
from toolkit.languages.sr.place_declension import organisation_forms, place_forms

ADJECTIVE = "adjective:"  # With an ending: Markovićevoj, novosadskoj, Dunavskoj.
WOMANS_ADJECTIVE = "woman's:"  # With an ending: Markovićkinoj.
WOMAN = "woman:"  # With a case: Markovićki.
FAMILY = "family:"  # With a case: Markovićima.
INHABITANT = "inhabitant:"  # With a place among `inhabitants.ENDINGS`: Subotičankama.
HYPHEN = "hyphen:"  # With a case: NIS-u.


def _parts(inflection: str) -> tuple[str, str]:
    mark, colon, rest = inflection.rpartition(":")
    return mark + colon, rest


def _adjective(kind: str, lemma: str, ending: str, gender: str) -> str:
    if kind == PLACE:
        return adjectives.town_stem(lemma) + (ending or "i")
    if kind == STREET:
        stem = lemma.removesuffix("a")
        if stem == lemma:
            return lemma
        # A possessive has no ending in the masculine: Gandijev put.
        bare = ending == "i" and stem.endswith(POSSESSIVE)
        return stem if bare else adjective_form(stem, ending)
    return adjectives.possessive(kind, lemma, gender, ending)


def _person_forms(kind: str, lemma: str, mark: str, gender: str) -> Forms:
    if mark == FAMILY:
        return family_forms(kind, lemma)
    if mark == WOMAN and (noun := adjectives.womans_noun(lemma)) != lemma:
        return forms_in_a(noun)
    forms = person_forms(kind, lemma, "f" if mark == WOMAN else gender)
    first, hyphen, last = lemma.partition("-")
    if kind == GIVEN or not (hyphen and first.endswith("ić")):
        return forms
    both = zip(person_forms(kind, first, gender), person_forms(kind, last, gender), strict=True)
    return tuple(map("-".join, both))


@lru_cache(maxsize=2048)
def inflect(kind: str, lemma: str, inflection: str, gender: str) -> str:
    if inflection == BASE or len(lemma) < 2 or not lemma[-1].isalpha():
        return lemma
    mark, rest = _parts(inflection)
    if mark == ADJECTIVE:
        return _adjective(kind, lemma, rest, gender)
    if mark == WOMANS_ADJECTIVE:
        return adjectives.womans_possessive(lemma, rest)
    if mark == INHABITANT:
        return inhabitant(lemma, int(rest))
    if kind == STREET:
        return lemma
    if kind == PLACE:
        forms = place_forms(lemma)
    elif kind == ORGANISATION:
        forms = organisation_forms(lemma, hyphen=mark == HYPHEN)
    else:
        forms = _person_forms(kind, lemma, mark, gender)
    return forms[CASES.index(rest)]


def lemma_of(kind: str, lemma: str, inflection: str, gender: str) -> str:
    if inflection in CASES:
        return lemma
    mark, rest = _parts(inflection)
    if mark == WOMAN:
        return adjectives.womans_noun(lemma)
    if mark == INHABITANT:
        return inhabitant(lemma, int(rest) // (2 * len(CASES)) * 2 * len(CASES))
    if mark not in (ADJECTIVE, WOMANS_ADJECTIVE):
        return lemma
    if kind in (PLACE, STREET):
        return inflect(kind, lemma, ADJECTIVE + "i", gender)
    form = inflect(kind, lemma, inflection, gender)
    stem = form.removesuffix(rest)
    return stem if stem.endswith(POSSESSIVE) else lemma
