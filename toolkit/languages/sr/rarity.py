"""How unlikely a word is as a name, as a natural log: by the lists, or else by its ending."""

from functools import cache, lru_cache
from math import log

from toolkit.languages.grammar import GIVEN, SURNAME
from toolkit.languages.sr.declension import (
    syllables,
)
from toolkit.lexicon import lexicon
from toolkit.text.regex import regex
from toolkit.text.spelling import fold

Shapes = tuple[tuple[tuple[str, ...], float], ...]

# How unlikely a name that no list has is, by its ending.
_UNLISTED: dict[tuple[str, str], Shapes] = {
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
    (SURNAME, "m"): (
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
_RAREST_LISTED = 12.0
_DECLINED_SURNAME = regex(r"(?<=\w\wić)(?:a|u|em)$")
_ODD_ENDING = regex(r"(?:[^aeiour](?:[cčr]|[ln]j)|[^aeiourln][klnmv]|ij|[aeo]{2})$")


def by_ending(word: str, costs: Shapes) -> float:
    """The first that fits counts."""
    for suffixes, cost in costs:
        if word.endswith(suffixes):
            return cost
    return 0


def odd_ending(lemma: str) -> bool:
    """Few words end so: this is a stem that has lost a vowel."""
    return bool(_ODD_ENDING.search(lemma, len(lemma) - 3))


@cache
def _totals() -> dict[str, int]:
    words = lexicon("sr")
    given = sum(count["f"] + count["m"] for count in words.given.values())
    return {GIVEN: given // 2, SURNAME: sum(words.surnames.values())}


def without_case(word: str) -> str:
    """No name's lemma ends as Katića does, though Katica and Mića are names."""
    return _DECLINED_SURNAME.sub("", word) if "ić" in word else word


def _as_listed(lemma: str) -> str:
    return fold(lemma.rpartition("-")[2]) if without_case(lemma) == lemma else ""


def is_listed(lemma: str) -> bool:
    words, folded = lexicon("sr"), _as_listed(lemma)
    return folded in words.given or folded in words.surnames


@lru_cache(maxsize=1024)
def rarities(lemma: str) -> dict[tuple[str, str], float]:
    """As each kind and gender of name."""
    words, folded = lexicon("sr"), _as_listed(lemma)
    given, surname = words.given.get(folded, {}), words.surnames.get(folded)
    oddness = 3 * odd_ending(lemma) + 3 * (syllables(lemma) < 2)
    found = {}
    for (kind, gender), shapes in _UNLISTED.items():
        unlisted = by_ending(lemma, shapes)
        if bearers := given.get(gender) if kind == GIVEN else surname:
            found[kind, gender] = min(log(_totals()[kind] / bearers), _RAREST_LISTED, unlisted - 1)
        else:
            found[kind, gender] = unlisted + oddness
    found[SURNAME, "f"] = found[SURNAME, "m"]
    return found
