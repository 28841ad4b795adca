"""How unlikely a name is as a place's, as a natural log: by the lists, or else by its ending."""

from functools import cache

from toolkit.gazetteer import LOCALITY, gazetteer
from toolkit.languages.sr.declension import (
    syllables,
)
from toolkit.languages.sr.rarity import by_ending, odd_ending
from toolkit.lexicon import lexicon
from toolkit.text.spelling import key

# How unlikely a name that no list has is, by its ending.
_UNLISTED = (
    (("ac", "ovo", "evo", "ica", "ci", "ište", "ija", "ska", "ići", "grad", "polje", "selo"), 7.0),
    (("ic", "ico", "ov", "ev", "co", "ce", "aca", "aci", "vca", "nca", "ij", "ijo", "ije"), 11.0),
    (("u", "om", "em", "oj", "og", "ima", "ama", "ih", "im"), 14.0),
    (("je", "ina", "ani", "ane", "ka"), 8.0),
    (("i", "o", "e"), 10.5),
    (("",), 8.5),
)


def unlisted_cost(lemma: str) -> float:
    last = lemma.rpartition(" ")[2].lower()
    return by_ending(last, _UNLISTED) + 3 * odd_ending(last) + 2 * (syllables(last) < 2)


@cache
def countries() -> dict[str, str]:
    return {key(name): name for name, *_ in lexicon("sr").rows("countries")}


@cache
def listed_words() -> frozenset[str]:
    return frozenset(" ".join([*countries(), *gazetteer("sr").by_name]).split())


def is_listed_place(wanted: str) -> bool:
    return wanted in countries() or wanted in gazetteer("sr").by_name


def listed_place(name: str) -> tuple[str, float] | None:
    """A place's own spelling, and how obscure it is."""
    wanted = key(name)
    if not is_listed_place(wanted):
        return None
    places = gazetteer("sr").by_name.get(wanted, [])
    spelt = [place.name for place in places if key(place.name) == wanted]
    if wanted in countries():
        spelt.insert(0, countries()[wanted])
    exact = [other for other in spelt if other.lower() == name.lower()]
    obscure = wanted not in countries() and all(place.kind == LOCALITY for place in places)
    return (exact or spelt or [name])[0], 3 * obscure + (0 if exact else 1 if spelt else 2)
