"""Builds countries.tsv and foreign_towns.tsv."""

import re

from ..tables import fold
from .sources import ENGLISH, Sources

_NAME = re.compile(r"[A-Z][a-z]+(?:[ -][A-Za-z]+)*")
_MIN_POPULATION = 500_000
# Smaller towns of these countries are often named in British documents.
_NEAR = {"IE": 10_000} | dict.fromkeys(
    "AT AU BE CA CH CY CZ DE DK ES FI FR GR IT NL NO NZ PL PT SE US".split(), 150_000
)


def build(sources: Sources) -> None:
    countries = {row["name"].strip() for row in sources.geonames("countries")}
    countries |= {row["name"] for row in sources.geonames("continents")}
    countries |= {name for (name,) in ENGLISH.read_rows("written/countries.tsv")}
    towns = {name for (name,) in ENGLISH.read_rows("written/foreign_towns.tsv")}
    towns |= {row["name"] for row in sources.geonames("us_states")}
    capitals = {(row["iso"], row["capital"]) for row in sources.geonames("countries")}
    for town in sources.towns:
        country, name = town["countrycode"], town["name"]
        large = town["population"] >= _NEAR.get(country, _MIN_POPULATION)
        if (large or (country, name) in capitals) and _NAME.fullmatch(fold(name).title()):
            towns.add(name)
    # Boston and Perth are read as the British towns.
    british = {row[1] for row in ENGLISH.read_rows("municipalities.tsv")}
    towns -= british | countries
    for file, names in (("countries.tsv", countries), ("foreign_towns.tsv", towns)):
        ENGLISH.write_rows(
            file, ("name",), ([n] for n in sorted(names, key=lambda n: (fold(n), n)))
        )
