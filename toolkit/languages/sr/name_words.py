"""Every way to take one word of a personal name, and how unlikely each is, as a natural log."""

from collections.abc import Iterator
from functools import lru_cache
from math import inf
from typing import NamedTuple

from toolkit.document import Annotation
from toolkit.languages.grammar import BASE, GIVEN, SURNAME
from toolkit.languages.sr import endings
from toolkit.languages.sr.adjectives import FEMININE_ENDINGS
from toolkit.languages.sr.declension import (
    CASES,
    GEN,
    INS,
    NOM,
    POSSESSIVE,
    RELATIONAL,
    SOFT,
    VOC,
    is_adjectival,
    syllables,
)
from toolkit.languages.sr.endings import HE, IN_A, MASCULINE, OWNER, PLACE_ONLY, PLURAL, SHE
from toolkit.languages.sr.inflections import ADJECTIVE, FAMILY, WOMAN, WOMANS_ADJECTIVE
from toolkit.languages.sr.rarity import is_listed, rarities, without_case
from toolkit.languages.sr.tags import Tag, read_tag
from toolkit.text.regex import regex
from toolkit.text.spelling import fold

UNDECLINED = "undeclined"  # In place of a case: the word as it stands, in any case.
Slot = tuple[str, str, str]  # Kind, gender, and a case, UNDECLINED or OWNER.


Option = tuple[float, str, str]  # Cost, lemma and inflection.


class Options(NamedTuple):
    """By kind and gender."""

    by_case: dict[tuple[str, str], dict[str, list[Option]]]
    least: dict[tuple[str, str], float]
    tagged_case: str | None


_REAL_DJ = regex("^(?:nedjelj|djev|djed|podj)")
_WOMAN = regex(r"(.+i[ćc])k(a|e|i|u|o|om)")
_FIRST_HALF = regex(r"(?<=ić)(?:a|u|em)(?=-)")


def plain_spelling(form: str) -> str:
    """In lower case, and with đ where it was typed as dj."""
    lower = form.lower()
    if "dj" in lower and not _REAL_DJ.search(lower):
        return lower.replace("dj", "đ")
    return lower


def _takers(lemma: str, rule: endings.Rule) -> Iterator[tuple[str, str, float]]:
    """The kinds and genders of name that decline by a rule, and how seldom they do."""
    if rule.declension == MASCULINE and not lemma.endswith("a"):
        yield GIVEN, "m", 0
        if not is_adjectival(lemma):
            yield SURNAME, "m", 0
    elif rule.declension == IN_A:
        yield GIVEN, "m", 0 if lemma.endswith("a") else 1 if syllables(lemma) == 2 else 9
        if lemma.endswith("a"):
            yield from ((GIVEN, "f", 0), (SURNAME, "m", 0), (SURNAME, "f", 1.5))
    elif rule.declension == HE and is_adjectival(lemma):
        yield SURNAME, "m", 0
    elif rule.declension == SHE and lemma[:-1].endswith((*RELATIONAL, "ov", "ev")):
        yield SURNAME, "f", 0


def _misfit(word: str, lemma: str, rule: endings.Rule) -> float:
    """How seldom the lemma takes that ending, where it has a choice of them."""
    if rule.case == VOC and word.endswith("o"):
        return 0 if syllables(word) == 2 else 9
    if rule.case != INS or rule.declension != MASCULINE or lemma.endswith("o"):
        return 0
    if word.endswith("em"):  # Without diacritics, s and z may be soft.
        return 0 if word[:-2].endswith((*SOFT, "s", "z", "d", "r")) else 4
    return 2.5 * (word.endswith("om") and word[:-2].endswith((*SOFT, "ov", "ev")))


def _analyses(word: str, tagged: str) -> list[tuple[str, endings.Rule]]:
    """Wild guesses are left out where a list or the tagger's lemma explains the word."""
    found = [way for way in endings.analyses(word) if way[1].declension != PLACE_ONLY]
    if tagged != word and (named := [way for way in found if way[0] == tagged]):
        return named
    listed = {lemma for lemma in {word, *(lemma for lemma, _ in found)} if is_listed(lemma)}
    if tagged == word:
        return [way for way in found if way[0] in listed]
    return [way for way in found if not listed or way[0] in listed or not way[1].rarity]


def _ways(word: str, tagged: str) -> Iterator[tuple[Slot, str, str, float]]:
    """Slot, lemma, inflection, and a cost beyond the lemma's own."""
    for kind in (GIVEN, SURNAME):
        for gender in "fm":
            yield (kind, gender, UNDECLINED), word, BASE, 0
    for lemma, rule in _analyses(word, tagged):
        if rule.declension == PLURAL:
            if lemma.endswith(("ić", "ic")):
                yield (
                    (SURNAME, "m", rule.case),
                    lemma,
                    FAMILY + rule.case,
                    4 + 3 * (rule.case == GEN),
                )
        elif rule.case != OWNER:
            extra = _misfit(word, lemma, rule) + _guessed(lemma, rule)
            for kind, gender, cost in _takers(lemma, rule):
                yield (kind, gender, rule.case), lemma, rule.case, cost + extra
    for stem, ending in endings.adjective_stems(word, POSSESSIVE):
        yield from _owners(stem, ending)
    if match := _WOMAN.fullmatch(word):
        case = CASES[("a", "e", "i", "u", "o", "om").index(match[2])]
        yield (SURNAME, "f", case), match[1], WOMAN + case, 3 if is_listed(match[1]) else 6


def _guessed(lemma: str, rule: endings.Rule) -> float:
    return rule.rarity if rule.rarity and not is_listed(lemma) else 0


def _owners(stem: str, ending: str) -> Iterator[tuple[Slot, str, str, float]]:
    if stem.endswith(("ćkin", "ckin")):
        yield (SURNAME, "f", OWNER), stem[:-3], WOMANS_ADJECTIVE + ending, 0
    for lemma, rule in _analyses(stem, ""):
        if rule.case != OWNER:
            continue
        extra = _guessed(lemma, rule)
        for kind, gender, cost in _takers(lemma, rule):
            yield (kind, gender, OWNER), lemma, ADJECTIVE + ending, cost + extra
        if rule.declension == MASCULINE and ending in FEMININE_ENDINGS:
            yield (SURNAME, "f", OWNER), lemma, ADJECTIVE + ending, extra
        elif rule.declension == IN_A and lemma.endswith("a"):
            for name in filter(is_listed, (lemma[:-1], lemma[:-1] + "i")):  # Inesin, Ketin.
                yield (GIVEN, "f", OWNER), name, ADJECTIVE + ending, 0


def _against_tag(tag: Tag, slot: Slot, inflection: str) -> float:
    kind, gender, case = slot
    if tag.possessive or case == OWNER:
        return 0 if tag.possessive == (case == OWNER) else 8
    # Taggers call a woman's surname masculine.
    telling = tag.gender == "f" or (tag.gender == "m" and kind == GIVEN)
    cost = 4.5 * (telling and tag.gender != gender)
    cost += 5 * (tag.plural and not inflection.startswith(FAMILY))
    return cost + 5 * (tag.case != (NOM if case == UNDECLINED else case))


@lru_cache(maxsize=256)
def options(word: Annotation) -> Options:
    # Both halves of a man's double surname decline.
    spelt = _FIRST_HALF.sub("", plain_spelling(word.form))
    tag, tagged = read_tag(word.xpos, word.features), plain_spelling(word.lemma.strip("_"))
    if without_case(tagged) != tagged:  # The tagger took a case form for the name.
        tag, tagged = read_tag("", ""), without_case(tagged)
    tagged = "" if tag.possessive else tagged
    ways = [*_ways(spelt, tagged)]
    same = {
        lemma for lemma in {way[1] for way in ways} if not tagged or fold(lemma) == fold(tagged)
    }
    if tag.case and not same and tagged[:2] == spelt[:2]:
        # The tagger knows of an irregular name.
        same = {tagged}
        ways += [((*name, tag.case), tagged, tag.case, 0) for name in rarities(tagged)]
    found: dict[tuple[str, str], dict[str, list[Option]]] = {}
    least: dict[tuple[str, str], float] = {}
    for slot, lemma, inflection, cost in ways:
        name = slot[:2]
        cost += rarities(lemma)[name] + 6 * (lemma not in same)
        if tag.case is not None:
            cost += _against_tag(tag, slot, inflection)
        found.setdefault(name, {}).setdefault(slot[2], []).append((cost, lemma.title(), inflection))
        if cost < least.get(name, inf):
            least[name] = cost
    return Options(found, least, tag.case)
