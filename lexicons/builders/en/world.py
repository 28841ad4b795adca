"""Builds countries.tsv and foreign_towns.tsv."""

import re
from collections import Counter
from collections.abc import Iterator

from ..tables import fold
from .sources import ENGLISH, Sources

_NAME = re.compile(r"[a-z]{3,}(?:[ -][a-z]+)*")
_MIN_POPULATION = 750_000
# Smaller towns of these countries are often named in British documents.
_NEAR = re.compile("AT|AU|BE|CA|CH|CY|CZ|DE|DK|ES|FI|FR|GR|IT|NL|NO|NZ|PL|PT|SE|US")
_MIN_NEAR_POPULATION = 200_000
_MIN_IRISH_POPULATION = 15_000
# A town is replaced by another of its country, so each country needs several.
_MIN_TOWNS = 5
_ELSEWHERE = "ZZ"


def build(sources: Sources) -> None:
    countries = {row["name"].strip() for row in sources.geonames("countries")}
    countries |= {row["name"] for row in sources.geonames("continents")}
    countries |= {name for (name,) in ENGLISH.read_rows("written/countries.tsv")}
    ENGLISH.write_rows("countries.tsv", ("name",), ([name] for name in sorted(countries)))

    # Boston and Perth are read as the British towns.
    taken = {fold(row[1]) for row in ENGLISH.read_rows("municipalities.tsv")}
    taken |= set(map(fold, countries))
    taken |= {fold(name) for (name,) in ENGLISH.read_rows("written/not_places.tsv")}
    towns: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for name, country, notable in _candidates(sources):
        if fold(name) not in taken and (notable or counts[country] < _MIN_TOWNS):
            taken.add(fold(name))
            towns[name] = country
            counts[country] += 1
    rows = [
        (name, country if counts[country] >= _MIN_TOWNS else _ELSEWHERE)
        for name, country in sorted(towns.items(), key=lambda item: fold(item[0]))
    ]
    ENGLISH.write_rows("foreign_towns.tsv", ("name", "country"), rows)


def _candidates(sources: Sources) -> Iterator[tuple[str, str, bool]]:
    """Yield each place, its country and whether it is notable, the best known first."""
    for name, country in ENGLISH.read_rows("written/foreign_towns.tsv"):
        yield name, country, True
    for state in sources.geonames("us_states"):
        yield state["name"], "US states", True
    capitals = {(row["iso"], row["capital"]) for row in sources.geonames("countries")}
    for town in sorted(sources.towns, key=lambda town: -town["population"]):
        name, country, population = town["name"], town["countrycode"], town["population"]
        notable = population >= _threshold(country) or (country, name) in capitals
        plain = _NAME.fullmatch(fold(name)) and name.lower() not in sources.dictionary
        if country != "GB" and (plain or (notable and "," not in name and "(" not in name)):
            yield name, country, notable


def _threshold(country: str) -> int:
    if country == "IE":
        return _MIN_IRISH_POPULATION
    return _MIN_NEAR_POPULATION if _NEAR.fullmatch(country) else _MIN_POPULATION
