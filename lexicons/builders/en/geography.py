"""Builds provinces.tsv, municipalities.tsv and localities.tsv."""

import math
import re
from collections import Counter

from ..tables import fold
from .places import Atlas, Place
from .sources import ENGLISH, Sources

_NAME = re.compile(r"[A-Z][\w']*(?:[ -][\w']+)*")
_NOT_A_PLACE = re.compile(
    r"\b(Estate|Est|Industrial|Business|Airport|Community|Hotel|Hospital|Borough of|District|Ho)\b"
)
_LONDON = "LN"
_MIN_TOWN = 5000
_MIN_CITY = 60_000
# The radius of a city in kilometres, for each root of its population: 11 for Birmingham.
_CITY_RADIUS = 0.0105


def build(sources: Sources) -> None:
    atlas = Atlas(sources)
    aliases = _correct(atlas)
    unwanted = {name for (name,) in ENGLISH.read_rows("written/not_places.tsv")}
    places = [
        place
        for place in sorted(atlas.places, key=lambda p: (p.county, fold(p.name), p.point))
        if _NAME.fullmatch(place.name)
        and not _NOT_A_PLACE.search(place.name)
        and (place.prefix or place.name not in unwanted)
    ]
    villages = ENGLISH.read_rows("written/villages.tsv")
    codes: dict[Place, str] = {}
    numbers: Counter[str] = Counter()
    for place in places:
        if place in aliases or (
            _is_town(place, atlas) and [place.name, place.county] not in villages
        ):
            numbers[place.county] += 1
            codes[place] = f"{place.county}{numbers[place.county]:03}"
            place.prefix = place.prefix or atlas.prefixes[place.districts[0]]
    for prefix in sorted({town.prefix for town in codes}):
        if not any(c.startswith(prefix) or prefix.startswith(c) for c in sources.dialling_codes):
            raise ValueError(f"{prefix} is no dialling code")
    _write_towns(codes, aliases)
    _write_counties(codes)
    _write_localities([place for place in places if place not in codes], codes, atlas)


def _correct(atlas: Atlas) -> dict[Place, str]:
    """Apply the written facts about towns, and return the aliases of those towns."""
    aliases: dict[Place, str] = {}
    for name, district, county, prefix, people, names in ENGLISH.read_rows("written/towns.tsv"):
        town = atlas.find(name, district)
        if not town.prefix:
            town.districts = [district]
        town.county, town.prefix = county or town.county, prefix or town.prefix
        town.population = int(people or town.population)
        aliases[town] = names
    return aliases


def _is_town(place: Place, atlas: Atlas) -> bool:
    if place.prefix:
        return True
    if place.population < _MIN_TOWN or place.county == _LONDON:
        return False
    city = atlas.post_town(place)
    radius = _CITY_RADIUS * math.sqrt(city.population)
    return city.population < _MIN_CITY or city.point.distance(place.point) > radius


def _write_towns(codes: dict[Place, str], aliases: dict[Place, str]) -> None:
    plates = {row[0]: row[5] for row in ENGLISH.read_rows("written/counties.tsv")}
    header = ("code", "name", "aliases", "population", "postcodes", "prefix", "plate")
    rows = [
        (
            code,
            town.name,
            aliases.get(town, ""),
            town.population,
            "|".join(town.districts),
            town.prefix,
            plates[town.county],
        )
        for town, code in codes.items()
    ]
    ENGLISH.write_rows("municipalities.tsv", header, rows)


def _write_counties(codes: dict[Place, str]) -> None:
    rows = []
    for code, name, aliases, region, seat, *_ in sorted(ENGLISH.read_rows("written/counties.tsv")):
        towns = sorted((t for t in codes if t.county == code), key=lambda t: -t.population)
        capital = {town.name: town for town in reversed(towns)}[seat]
        prefixes = "|".join(dict.fromkeys(town.prefix for town in (capital, *towns)))
        rows.append((code, name, aliases, region, codes[capital], prefixes, "", "en"))
    header = ("code", "name", "aliases", "region", "capital", "prefixes", "plates", "language")
    ENGLISH.write_rows("provinces.tsv", header, rows)


def _write_localities(places: list[Place], codes: dict[Place, str], atlas: Atlas) -> None:
    taken = {(town.county, town.name) for town in codes}
    rows = []
    for place in sorted(places, key=lambda p: (p.county, fold(p.name), -p.population)):
        if (place.county, place.name) not in taken:
            taken.add((place.county, place.name))
            town = atlas.post_town(place)
            if town.county != place.county:
                local = (town for town in codes if town.county == place.county)
                town = min(local, key=lambda town: town.point.distance(place.point))
            rows.append((place.name, place.county, codes[town], "|".join(place.districts)))
    ENGLISH.write_rows("localities.tsv", ("name", "province", "municipality", "postcodes"), rows)
