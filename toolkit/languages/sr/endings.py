"""Declension backwards: what a word may be a form of, by its ending alone.

Words are in lower case, with or without diacritics; a folded word gives folded lemmas.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from toolkit.languages.rules import word_set
from toolkit.languages.sr.adjectives import ENDINGS, listed_towns
from toolkit.languages.sr.declension import ACC, DAT, GEN, INS, NOM, POSSESSIVE, VOC, VOWELS
from toolkit.languages.sr.inhabitants import homes

MASCULINE, IN_A, HE, SHE, PLURAL, PLACE_ONLY = "masculine", "in -a", "he", "she", "plural", "place"
OWNER = "owner"  # In place of a case: the word is a possessive's stem.


class Rule(NamedTuple):
    restored: str  # What the lemma has in place of the suffix.
    declension: str  # HE and SHE are those of adjectives.
    case: str
    rarity: float  # Among names that no list has.


# How a stem ends, how its nominative does, and how rare that is.
_MASCULINE_STEMS = (
    *(("", "", 0.0), ("", "o", 0.0), ("", "e", 0.0), ("ij", "i", 0.0), ("ij", "io", 1.0)),
    *(
        ("yj", "y", 0.0),
        ("et", "e", 1.0),
        ("vl", "vao", 1.0),
        ("c", "ac", 0.0),
        ("c", "ec", 4.0),
        ("n", "an", 6.0),
        ("l", "al", 6.0),
        ("v", "av", 6.0),
        ("l", "ao", 6.0),
        ("sk", "zak", 6.0),
        ("k", "ak", 1.0),
    ),
    *(("r", "ar", 1.0), ("nj", "anj", 1.0), ("lj", "alj", 1.0), ("t", "at", 5.0)),
    *(("pc", "bac", 0.5), ("sc", "zac", 1.0), ("šc", "žac", 1.0), ("oc", "olac", 4.0)),
    *(("c", "dac", 6.0), ("c", "tac", 6.0), ("rđ", "rađ", 3.0), ("rd", "rad", 9.0)),
)
_MASCULINE = (("a", GEN), ("a", ACC), ("u", DAT), ("om", INS), ("em", INS))
_OWNERS = (("ov", OWNER), ("ev", OWNER))
_IN_A = (("e", GEN), ("i", DAT), ("u", ACC), ("om", INS), ("in", OWNER))
# Suffix, what is restored, declension, cases.
_OTHERS = (
    *(("e", "", MASCULINE, VOC), ("u", "", MASCULINE, VOC), ("re", "ar", MASCULINE, VOC)),
    *(("če", "k", MASCULINE, VOC), ("ce", "k", MASCULINE, VOC), ("že", "g", MASCULINE, VOC)),
    *(("ze", "g", MASCULINE, VOC), ("ice", "ica", IN_A, VOC), ("o", "a", IN_A, VOC)),
    *(("ovim", "ov", MASCULINE, INS), ("evim", "ev", MASCULINE, INS)),
    *(("inim", "in", MASCULINE, INS), ("vljev", "v", MASCULINE, OWNER)),
    *(("čev", "ac", MASCULINE, OWNER), ("cev", "ac", MASCULINE, OWNER)),
    *(("čin", "ca", IN_A, OWNER), ("ci", "ka", IN_A, DAT), ("zi", "ga", IN_A, DAT)),
    *(("og", "i", HE, GEN), ("og", "i", HE, ACC), ("om", "i", HE, DAT), ("im", "i", HE, INS)),
    *(("e", "a", SHE, GEN), ("oj", "a", SHE, DAT), ("u", "a", SHE, ACC), ("om", "a", SHE, INS)),
    *(("i", "", PLURAL, NOM), ("ima", "", PLURAL, DAT), ("ima", "", PLURAL, INS)),
    *(("e", "", PLURAL, ACC), ("a", "", PLURAL, GEN)),
)
# Plurals, feminines in a consonant and agreeing adjectives. A place's case is found by declining.
_PLACES = {
    "a": "i",
    "aca": "ci ce",
    "aka": "ke",
    "dola": "do",
    "dolu": "do",
    "dolom": "do",
    "ka": "ci",
    "ke": "ci",
    "alja": "lja lje",
    "e": "i",
    "ni": "an",
    "ima": "i a",
    "ama": "e",
    "og": "o -",
    "om": "o",
    "im": "o e a -",
    "ih": "i e a",
    "eg": "i e",
    "em": "i",
}
# How an adjective's stem ends, folded, and how the town's name may.
_TOWNS = {
    "sk": "- a o e i s sa z za g ga h",
    "ck": "c ca ce ci k ka",
    "ack": "ci ka",
    "psk": "b ba",
    "ijsk": "i io",
    "ansk": "a e",
    "cansk": "ka",
}


# These look like a village's adjective, and hardly ever are.
_EVERYDAY = word_set(
    """plansk ribarsk vinsk padinsk dvoransk gorsk lavovsk atlantsk banjsk rudnick zeleznick luck
    gradsk sudsk skolsk seosk radnick vlasnick poljsk kolsk brdsk sumsk"""
)


def _choices(text: str) -> list[str]:
    return [choice.strip("-") for choice in text.split()]


def _all_rules() -> Iterator[tuple[str, Rule]]:
    for ending, case in (*_MASCULINE, *_OWNERS):
        for stem, restored, rarity in _MASCULINE_STEMS:
            yield stem + ending, Rule(restored, MASCULINE, case, rarity)
    for ending, case in _IN_A:
        yield ending, Rule("a", IN_A, case, 0.0)
        yield "ij" + ending, Rule("ia", IN_A, case, 2.0)
        yield ending, Rule("o", IN_A, case, 3.0)  # Ivo, Ive.
    for suffix, restored, declension, case in _OTHERS:
        yield suffix, Rule(restored, declension, case, 0.5)
    for suffix, choices in _PLACES.items():
        for restored in _choices(choices):
            yield suffix, Rule(restored, PLACE_ONLY, NOM, 0.0)


def _by_suffix() -> dict[str, list[Rule]]:
    rules: dict[str, list[Rule]] = {}
    for suffix, rule in _all_rules():
        rules.setdefault(suffix, []).append(rule)
    return rules


_RULES = _by_suffix()
_TAILS = frozenset(suffix[at:] for suffix in _RULES for at in range(len(suffix) + 1))
_LONGEST = max(map(len, _RULES))


@cache  # Bounded by the table: a tail is the end of one of its suffixes.
def _cuts(tail: str) -> tuple[tuple[int, Rule], ...]:
    sizes = range(1, len(tail) + 1)
    return tuple((-size, rule) for size in sizes for rule in _RULES.get(tail[-size:], ()))


@cache
def _distinct_cuts(tail: str) -> tuple[tuple[int, str], ...]:
    return tuple({(cut, rule.restored) for cut, rule in _cuts(tail)})


def _tail(word: str) -> str:
    """The longest end of the word that any rule looks at. It leaves the first letter alone."""
    end = word[1:][-_LONGEST:]
    while end not in _TAILS:
        end = end[1:]
    return end


def analyses(word: str) -> Iterator[tuple[str, Rule]]:
    """Lemmas other than the word itself."""
    for cut, rule in _cuts(_tail(word)):
        start = word[:cut]
        is_fleeting = rule.restored.startswith("a") and rule.declension == MASCULINE
        if len(start + rule.restored) > 1 and not (is_fleeting and start.endswith(VOWELS)):
            yield start + rule.restored, rule


@lru_cache(maxsize=4096)
def _adjective_endings(end: str) -> list[str]:
    return sorted(filter(end.endswith, ENDINGS), key=len, reverse=True)


def adjective_stems(word: str, suffixes: tuple[str, ...]) -> list[tuple[str, str]]:
    """The word as a stem with one of the suffixes, and an adjective's ending."""
    return [
        (stem, ending)
        for ending in _adjective_endings(word[-3:])
        if len(stem := word.removesuffix(ending)) > 3 and stem.endswith(suffixes)
    ]


def towns_of(stem: str) -> list[str]:
    """The keys of the places that a folded adjective's stem may come from."""
    if stem in _EVERYDAY:
        return []
    return listed_towns().get(stem) or [
        stem.removesuffix(suffix) + restored
        for suffix, choices in _TOWNS.items()
        if stem.endswith(suffix)
        for restored in _choices(choices)
    ]


def _lemmas(word: str) -> list[str]:
    return [word[:cut] + restored for cut, restored in _distinct_cuts(_tail(word))]


def bases(word: str) -> set[str]:
    found = {word, *_lemmas(word)}
    for stem, ending in adjective_stems(word, (*POSSESSIVE, "sk", "ck")):
        if stem.endswith("k"):
            found.update(towns_of(stem) if ending else ())
            if stem.endswith("ick"):
                found.add(stem[:-1])  # Markovićka.
        else:
            found.update(_lemmas(stem))
            found.add(stem.removesuffix("kin"))
    if home := homes().get(word.replace("dj", "d")):
        found.add(home)
    if "dj" in word:
        found.update([base.replace("dj", "d") for base in found])
    return found
