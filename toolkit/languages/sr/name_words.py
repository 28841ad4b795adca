"""Every way to take one word of a personal name, and how unlikely each is, as a natural log."""

from collections.abc import Iterator
from functools import cache, lru_cache
from math import log
from typing import NamedTuple

from toolkit.document import Annotation
from toolkit.languages.grammar import BASE, GIVEN, SURNAME
from toolkit.languages.sr import endings
from toolkit.languages.sr.adjectives import FEMININE_ENDINGS
from toolkit.languages.sr.declension import (
    CASES,
    INS,
    NOM,
    POSSESSIVE,
    RELATIONAL,
    SOFT,
    VOC,
    is_adjectival,
    syllables,
)
from toolkit.languages.sr.endings import HE, IN_A, MASCULINE, OWNER, PLURAL, SHE
from toolkit.languages.sr.inflections import ADJECTIVE, FAMILY, WOMAN, WOMANS_ADJECTIVE
from toolkit.languages.sr.tags import Tag, read_tag
from toolkit.lexicon import lexicon
from toolkit.regex import regex
from toolkit.spelling import fold

UNDECLINED = "undeclined"  # In place of a case: the word as it stands, in any case.
Slot = tuple[str, str, str]  # Kind, gender, and a case, UNDECLINED or OWNER.


class Option(NamedTuple):
    cost: float
    lemma: str
    inflection: str


# How unlikely a name that no list has is, by its ending; the first that fits counts.
_UNLISTED = {
    (GIVEN, "f"): (
        (("ića", "aa", "oa", "ua", "ova", "eva"), 20),
        (("ica", "nka", "ina", "ana", "ija", "ela", "eta", "ita", "ida", "ira"), 13),
        (("a",), 15),
        (("u", "om", "em", "og"), 21),
        (("",), 17),
    ),
    (GIVEN, "m"): (
        (("ić", "ića", "om", "em", "og", "oj", "uo"), 18),
        (("mir", "slav", "ko", "oje", "an"), 12),
        (("u", "ov", "ev"), 17),
        (("a", "ije"), 15.5),
        (("e", "i", "o"), 14.5),
        (("",), 13.5),
    ),
    (SURNAME, ""): (
        (("ić", "ovic", "evic"), 10),
        (("ića", "iću", "ićo", "iće", "ići", "ićem", "vica", "vicu", "vico", "vice", "vicem"), 21),
        (("ićev", "ićeva", "icev", "iceva"), 15),
        (("ski", "čki", "ški", "cki", "ov", "ev", "ac"), 12),
        (("og", "kom", "kim", "ovim", "evim", "ovom", "evom", "aa", "oa", "ua", "uo"), 20),
        (("om", "em", "oj", "ije"), 17),
        (("ica", "i", "oglu", "esku"), 13.5),
        (("u", "e"), 16),
        (("a", "o"), 15),
        (("",), 13),
    ),
}
_ODD_ENDING = regex(r"(?:[^aeiour](?:[cčr]|[ln]j)|[^aeiourln][klnmv]|ij|[aeo]{2})$")
_REAL_DJ = regex("^(?:nedjelj|djev|djed|podj)")
_WOMAN = regex(r"(.+i[ćc])k(a|e|i|u|o|om)")
_FIRST_HALF = regex(r"(?<=ić)(?:a|u|em)(?=-)")
_RAREST_LISTED = 12.0


def odd_ending(lemma: str) -> bool:
    """Few words end so: this is a stem that has lost a vowel."""
    return bool(_ODD_ENDING.search(lemma, len(lemma) - 3))


@cache
def _totals() -> dict[str, int]:
    words = lexicon("sr")
    given = sum(count["f"] + count["m"] for count in words.given.values())
    return {GIVEN: given // 2, SURNAME: sum(words.surnames.values())}


@lru_cache(maxsize=16384)
def _rarity(lemma: str, kind: str, gender: str) -> tuple[float, bool]:
    """Also whether a list has the name."""
    words, folded = lexicon("sr"), fold(lemma.rpartition("-")[2])
    if kind == GIVEN:
        bearers = words.given[folded][gender] if folded in words.given else 0
    else:
        bearers = words.surnames.get(folded, 0)
    shapes = _UNLISTED[kind, gender if kind == GIVEN else ""]
    unlisted = next(cost for suffixes, cost in shapes if lemma.endswith(suffixes))
    if bearers:
        return min(log(_totals()[kind] / bearers), _RAREST_LISTED, unlisted - 1), True
    return unlisted + 3 * odd_ending(lemma) + 3 * (syllables(lemma) < 2), False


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


def _ways(word: str) -> Iterator[tuple[Slot, str, str, float, float]]:
    """Slot, lemma, inflection, a cost, and a further one if no list has the lemma."""
    for kind in (GIVEN, SURNAME):
        for gender in "fm":
            yield (kind, gender, UNDECLINED), word, BASE, 0, 0
    for lemma, rule in endings.analyses(word):
        if rule.declension == PLURAL and lemma.endswith(("ić", "ic")):
            yield (SURNAME, "m", rule.case), lemma, FAMILY + rule.case, 4, 0
        elif rule.case != OWNER:
            misfit = _misfit(word, lemma, rule)
            for kind, gender, cost in _takers(lemma, rule):
                yield (kind, gender, rule.case), lemma, rule.case, cost + misfit, rule.rarity
    for stem, ending in endings.adjective_stems(word, POSSESSIVE):
        if stem.endswith(("ćkin", "ckin")):
            yield (SURNAME, "f", OWNER), stem[:-3], WOMANS_ADJECTIVE + ending, 0, 0
        for lemma, rule in endings.analyses(stem):
            if rule.case != OWNER:
                continue
            for kind, gender, cost in _takers(lemma, rule):
                yield (kind, gender, OWNER), lemma, ADJECTIVE + ending, cost, rule.rarity
            if rule.declension == MASCULINE and ending in FEMININE_ENDINGS:
                yield (SURNAME, "f", OWNER), lemma, ADJECTIVE + ending, 0, rule.rarity
            elif rule.declension == IN_A and lemma.endswith("a"):
                for name in (lemma[:-1], lemma[:-1] + "i"):  # Inesin, Ketin.
                    yield (GIVEN, "f", OWNER), name, ADJECTIVE + ending, 0, 2
    if match := _WOMAN.fullmatch(word):
        case = CASES[("a", "e", "i", "u", "o", "om").index(match[2])]
        yield (SURNAME, "f", case), match[1], WOMAN + case, 3, 3


def _against_tag(tag: Tag, slot: Slot, inflection: str) -> float:
    kind, gender, case = slot
    if tag.case is None:
        return 0
    if tag.possessive or case == OWNER:
        return 0 if tag.possessive == (case == OWNER) else 8
    # Taggers call a woman's surname masculine.
    telling = tag.gender == "f" or (tag.gender == "m" and kind == GIVEN)
    cost = 2.5 * (telling and tag.gender != gender)
    cost += 5 * (tag.plural and not inflection.startswith(FAMILY))
    return cost + 5 * (tag.case != (NOM if case == UNDECLINED else case))


@lru_cache(maxsize=4096)
def options(word: Annotation) -> dict[Slot, list[Option]]:
    """Each slot's options, the likeliest first."""
    spelt = plain_spelling(word.form)
    # Both halves of a man's double surname decline.
    spelt = _FIRST_HALF.sub("", spelt)
    tag, tagged = read_tag(word.xpos, word.features), plain_spelling(word.lemma.strip("_"))
    ways = [*_ways(spelt)]
    if tag.case and tagged[:2] == spelt[:2] and all(fold(tagged) != fold(way[1]) for way in ways):
        slots = [(kind, gender, tag.case) for kind in (GIVEN, SURNAME) for gender in "fm"]
        ways += [(slot, tagged, tag.case, 0, 0) for slot in slots if not tag.possessive]
    found: dict[Slot, list[Option]] = {}
    for slot, lemma, inflection, cost, if_unlisted in ways:
        rarity, listed = _rarity(lemma, *slot[:2])
        cost += rarity + (0 if listed else if_unlisted) + _against_tag(tag, slot, inflection)
        if tagged and not tag.possessive and fold(lemma) != fold(tagged):
            cost += 6
        found.setdefault(slot, []).append(Option(cost, lemma.title(), inflection))
    return {slot: sorted(choices)[:3] for slot, choices in found.items()}
