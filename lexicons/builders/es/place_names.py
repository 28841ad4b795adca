"""Turns the catalogue forms of place names into the forms that people write."""

import re
from collections.abc import Mapping

from ..tables import fold
from .accents import unaccented

_ARTICLE = "el|la|los|las|a|o|as|os|l'|les|els|es|sa|ses|s'"
_INVERTED = re.compile(rf"(.+?), ?({_ARTICLE})", re.IGNORECASE)
_REMARK = re.compile(r"\(([^()]*)\)?")
_LINKS = frozenset({"de", "del", "dels", "des", "do", "da", "dos", "das", "d", "y", "i", "en"})
_ARTICLES = frozenset(_ARTICLE.replace("'", "").split("|"))
_PARTICLES = _LINKS | _ARTICLES | {"e", "al"}
_WORD = re.compile(r"[^\W\d_]+")


def natural(name: str) -> str:
    """Return "La Gineta" for "Gineta, La"."""
    name = name.strip()
    if match := _INVERTED.fullmatch(name):
        noun, article = match.groups()
        name = article + ("" if article.endswith("'") else " ") + noun
    return name[:1].upper() + name[1:]


def split_remarks(place: str) -> tuple[str, list[str]]:
    """Return the natural name of "Granxa, A (Dorron)" and what stands in its brackets."""
    name = " ".join(_REMARK.sub(" ", place).split()).replace(" ,", ",")
    remarks = [remark.strip() for remark in _REMARK.findall(place)]
    for remark in remarks:
        if fold(remark).rstrip("'") in _ARTICLES:
            name = f"{name}, {remark}"
    return natural(name), remarks


def key(name: str) -> str:
    """Return what the spellings of one name share: no accents, particles or punctuation."""
    words = _WORD.findall(fold(name))
    return "".join(word for word in words if word not in _PARTICLES) or "".join(words)


def respell(name: str, spellings: Mapping[str, str]) -> str:
    """Put accents back and particles in lower case in a name written With Every Word Capital."""

    def replace(match: re.Match[str]) -> str:
        word = match.group()
        opens = match.start() == 0 or name[match.start() - 1] == "-"
        if word.lower() in _PARTICLES:
            return word if opens else word.lower()
        return spellings.get(unaccented(word), word) if unaccented(word) == word.lower() else word

    return _WORD.sub(replace, name)
