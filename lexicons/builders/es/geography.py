"""Builds municipalities.tsv and localities.tsv."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from ..tables import fold
from . import postcodes
from .accents import unaccented, usual_spellings
from .place_names import key, natural, respell
from .sources import FOLDER, Sources

# GeoNames' code for each of INE's regions, in INE's order.
_GEONAMES_REGIONS = "51 52 34 07 53 39 55 54 56 60 57 58 29 31 32 59 27 CE ML"
# The postcode list cuts many names at this length.
_TRUNCATED = 30
_CLEAN_NAME = re.compile(r"[^\W\d_](?:[^\W\d_]|[ '·-]){2,}")


def build(sources: Sources) -> None:
    names = _municipality_names(sources)
    places = postcodes.read_places(sources, names)
    owned = postcodes.assign(places)
    populations = _populations(sources, names)
    FOLDER.write_rows(
        "municipalities.tsv",
        ("code", "name", "aliases", "population", "postcodes"),
        [
            (code, name, "|".join(aliases), populations[code], "|".join(owned.get(code, [])))
            for code, (name, *aliases) in names.items()
        ],
    )
    FOLDER.write_rows(
        "localities.tsv",
        ("name", "province", "municipality", "postcodes"),
        _localities(places, owned, _place_spellings(sources, names)),
    )


def _municipality_names(sources: Sources) -> dict[str, list[str]]:
    """Return each municipality's names, the everyday one first."""
    everyday = dict(FOLDER.read_rows("written/municipality_names.tsv"))
    aliases = {
        (province, fold(official)): written.split("|")
        for province, official, written in FOLDER.read_rows("written/municipality_aliases.tsv")
    }
    names = {}
    for code, official in sources.municipalities.items():
        sides = [natural(side) for side in re.sub(r" \(.*?\)", "", official).split("/")]
        extra = [alias for side in sides for alias in aliases.pop((code[:2], fold(side)), [])]
        names[code] = list(dict.fromkeys([everyday.get(code, sides[0]), *sides, *extra]))
    if aliases:
        raise ValueError(f"aliases of unknown municipalities: {sorted(aliases)}")
    return names


def _populations(sources: Sources, names: Mapping[str, Sequence[str]]) -> dict[str, int]:
    """Match towns by name within a region, since the source gives no province."""
    geonames = _GEONAMES_REGIONS.split()
    regions = {row[0]: geonames[int(row[3]) - 1] for row in FOLDER.read_rows("provinces.tsv")}
    exact: Counter[tuple[str, str]] = Counter()
    loose: Counter[tuple[str, str]] = Counter()
    spanish = (town for town in sources.towns if town["countrycode"] == "ES")
    # Smallest first, so that a town overwrites the hamlets of the same name.
    for town in sorted(spanish, key=lambda town: town["population"]):
        region, sides = town["admin1code"], town["name"].split("/")
        for side in sides:
            exact[region, fold(natural(side))] = town["population"]
        for name in (*sides, *town["alternatenames"]):
            loose[region, key(name)] = town["population"]
    populations = {}
    for code, spellings in names.items():
        region = regions[code[:2]]
        found = [exact[region, fold(name)] for name in spellings]
        found += [loose[region, key(name)] for name in spellings]
        populations[code] = next(filter(None, found), 0)
    return populations | {code: int(n) for code, n in FOLDER.read_rows("written/populations.tsv")}


def _place_spellings(sources: Sources, names: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """Return the accents of the words in place names: INE's where it agrees with itself."""
    official: dict[str, set[str]] = defaultdict(set)
    for spellings in names.values():
        for word in re.findall(r"\w+", spellings[0]):
            official[unaccented(word)].add(word)
    agreed = {plain: min(words) for plain, words in official.items() if len(words) == 1}
    return usual_spellings(sources.word_frequencies) | agreed


def _localities(
    places: Sequence[postcodes.Place],
    owned: Mapping[str, Sequence[str]],
    spellings: Mapping[str, str],
) -> list[tuple[str, str, str, str]]:
    facilities = set(FOLDER.read_words("written/not_localities.txt"))
    provinces = {row[0]: row[7] for row in FOLDER.read_rows("provinces.tsv")}
    found: dict[tuple[str, str, str], set[str]] = defaultdict(set)
    for place in places:
        if place.namesake or len(place.name) == _TRUNCATED:
            continue
        code = place.by_coordinates or ""
        confirmed = code if place.postcode in owned.get(code, ()) else ""
        # The corpus's accents are Castilian, and wrong for Catalan and Basque names.
        accents = spellings if provinces[place.province] in ("es", "gl") else {}
        for side in re.split(r"/| - ", place.name):
            name = natural(side)
            if _CLEAN_NAME.fullmatch(name) and fold(name).split()[0] not in facilities:
                entry = place.province, respell(name, accents), place.in_remark or confirmed
                found[entry].add(place.postcode)
    known = {(province, fold(name)) for province, name, _ in found}
    for province, name, code in FOLDER.read_rows("written/localities.tsv"):
        if (province, fold(name)) not in known:
            found[province, name, code] = set()
    return [
        (name, province, code, "|".join(sorted(served)))
        for (province, name, code), served in sorted(found.items())
    ]
