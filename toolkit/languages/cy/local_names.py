"""The Welsh names of places, and which names take a mutation or an article."""

from functools import cache

from toolkit.gazetteer import LOCALITY, Place, gazetteer, without_article
from toolkit.languages.cy.mutation import mutated
from toolkit.lexicon import lexicon, own_lexicon
from toolkit.text.regex import regex
from toolkit.text.spelling import key

ENGLISH_SPELLING = regex(
    r"[jkqvxz]|sh|ee|oo|ea|ou|ss|tt|mm|pp|gh\b|(?:ton|ley|ham|ford|ry|field|ing|[^aeio]e)\b"
)
# Pentre and Trealaw are Welsh, whatever their other letters suggest.
_WELSH_OPENING = regex(
    "betws|blaen|bryn|bwlch|cae|capel|cefn|cil|coed|cwm|dol|dinas|dre |gelli|glan|glyn|goetre|llan|"
    "llwyn|maes|melin|mochdre|pant|pen[^ ]{3}|pont|rhos|rhyd|ton |tre |tre[^ ]{3}"
)
_ENGLISH_ENDING = regex(r"town\b|\bcross\b")


class LocalNames:
    """The places that have a Welsh name beside their English one. Names are looked up by key."""

    def __init__(self) -> None:
        self.usual: dict[str, str] = {}  # By the English name.
        self.spellings: set[str] = set()  # All Welsh names.
        self.english: set[str] = set()
        self._with_article: set[str] = set()
        for name, province, local in own_lexicon("cy").rows("place_names"):
            spellings = local.split("|")
            self.english.add(key(name))
            if _is_best_known(name, province):
                self.usual.setdefault(key(name), spellings[0])
            self.spellings.update(
                key(it) for one in spellings for it in (one, without_article(one))
            )
            if (bare := without_article(spellings[0])) != spellings[0]:
                self._with_article.add(key(bare))
        landmarks = {key(name) for name, *_ in own_lexicon("cy").rows("landmarks")}
        self.spellings |= landmarks - self.english
        self.openers = _mutated_openers(self.spellings | own_lexicon("cy").countries)

    def has_article(self, name: str) -> bool:
        """Of a name that is given without it: Barri, Fenni."""
        return key(name) in self._with_article

    def mutates(self, name: str) -> bool:
        """An English name stays as it is in a Welsh sentence, and so does one after its article."""
        wanted, places = key(name), gazetteer("cy")
        if without_article(name) != name:
            return False
        if wanted in self.spellings or wanted in own_lexicon("cy").countries:
            return True
        regions = set(map(places.region_of, places.by_name.get(wanted, ())))
        return (not regions or places.local_region in regions) and _is_spelt_in_welsh(wanted)


def _mutated_openers(names: set[str]) -> dict[str, set[str]]:
    """What a word stands for at the start of a longer name: "Ne" Affrica, "Ben"-y-bont."""
    openers: dict[str, set[str]] = {}
    for first in {name.partition(" ")[0] for name in names if " " in name}:
        for form in mutated([first]) - {first}:
            openers.setdefault(form, set()).add(first)
    return openers


def _is_spelt_in_welsh(name: str) -> bool:
    if _WELSH_OPENING.match(name):
        return True
    is_english = all(map(lexicon("en").is_ordinary, name.split()))
    return not (is_english or ENGLISH_SPELLING.search(name) or _ENGLISH_ENDING.search(name))


def _is_best_known(name: str, province: str) -> bool:
    """Ely is not Trelái, since the town in England goes before the part of Cardiff."""

    def renown(place: Place) -> tuple[bool, int, bool]:
        return place.kind != LOCALITY, place.population, place.parent == province

    namesakes = [place for place in gazetteer("cy").by_name[key(name)] if place.name == name]
    return not (province and namesakes) or max(namesakes, key=renown).parent == province


@cache
def local_names() -> LocalNames:
    return LocalNames()
