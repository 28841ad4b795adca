"""The names that leave nothing to weigh: their tags, their lemmas and the lists all agree."""

from functools import lru_cache
from typing import NamedTuple

from toolkit.document import Annotation
from toolkit.languages.grammar import BASE, GIVEN, SURNAME, NameReading
from toolkit.languages.sr.declension import CASES, NOM, VOC, person_forms
from toolkit.languages.sr.name_words import plain_spelling
from toolkit.languages.sr.rarity import without_case
from toolkit.languages.sr.tags import read_tag
from toolkit.lexicon import lexicon
from toolkit.text.spelling import fold


class _Word(NamedTuple):
    kind: str
    gender: str
    lemma: str
    case: str


@lru_cache(maxsize=2048)
def _confirmed(word: Annotation) -> _Word | None:
    """If it is of one kind only, and its lemma, declined as its tag says, gives its form."""
    case, gender, plural, possessive = read_tag(word.xpos, word.features)
    lemma, lists = plain_spelling(word.lemma), lexicon("sr")
    if case is None or case == VOC or plural or possessive or not lemma.isalpha():
        return None
    if without_case(lemma) != lemma:
        return None
    folded = fold(lemma)
    if bearers := lists.given.get(folded):
        shows_case = gender == "m" or lemma.endswith("a")  # Ines is Ines in every case.
        if not shows_case or {it for it, count in bearers.items() if count} != {gender}:
            return None
        kind = GIVEN
    elif lemma.endswith("ić") or (folded in lists.surnames and not lemma.endswith("a")):
        kind, gender = SURNAME, "m"  # Taggers call a woman's surname masculine.
    else:
        return None
    form = lemma if case == NOM else person_forms(kind, lemma, gender)[CASES.index(case)]
    return _Word(kind, gender, lemma.title(), case) if form == plain_spelling(word.form) else None


def confirmed_reading(words: tuple[Annotation, ...]) -> NameReading | None:
    """Of a given name and a surname, in either order."""
    if len(words) != 2:
        return None
    first, last = map(_confirmed, words)
    if not first or not last or first.kind == last.kind:
        return None
    given, surname = (first, last) if first.kind == GIVEN else (last, first)
    # A woman's surname does not decline, and a man's need not when it comes first.
    if surname.case == NOM and surname is first:
        inflections = BASE, given.case
    elif surname.case == (NOM if given.gender == "f" else given.case):
        inflections = given.case, given.case
    else:
        return None
    roles = (first.kind, last.kind) if given.case != NOM else ()
    return NameReading((first.lemma, last.lemma), inflections, given.gender, roles)
