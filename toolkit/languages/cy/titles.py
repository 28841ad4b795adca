"""The first word of a place's name, where a mention leaves it out: Sir Benfro, y Fenni."""

from toolkit.gazetteer import gazetteer
from toolkit.languages.cy.mutation import SOFT, mutate, mutated
from toolkit.lexicon import lexicon
from toolkit.text.regex import regex
from toolkit.text.spelling import key

ARTICLE = "Y"
_KINDS = ("Sir", "Swydd", "Ynys", "Llyn", "Bae", "Dyffryn", "Cwm", "Mynydd")
_TITLES = {
    **{form: kind for kind in _KINDS for form in mutated([kind.lower()])},
    **dict.fromkeys(("y", "yr", "'r", "’r"), ARTICLE),
}
# Mae is "is", except in "ym Mae Colwyn".
_LAST_WORD = regex(r"(?:['’]r|(?<=ym )mae|(?<![\w'’-])(?!mae\b)\w+)(?=\s\Z)")


def title_before(before: str) -> str:
    """The one that a text ends in, if any."""
    word = _LAST_WORD.search(before[-12:].lower())
    return _TITLES.get(word[0], "") if word else ""


def with_title(title: str, name: str) -> str:
    """The listed name that the two make, if any. Many titles are feminine and soften the name."""
    places, countries = gazetteer("cy").by_name, lexicon("cy").countries
    titles = (ARTICLE, "Yr") if title == ARTICLE else (title,)
    whole = (f"{first} {rest}" for rest in (name, mutate(name, SOFT)) for first in titles)
    return next((it for it in whole if key(it) in places or key(it) in countries), "")


def without_kind(name: str) -> str:
    first, _, rest = name.partition(" ")
    return rest if rest and first in _KINDS else name
