"""A country's places: by name, and as a graph of what lies in what."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache, cached_property, partial
from itertools import compress
from operator import attrgetter
from typing import NamedTuple

from toolkit.lexicon import Lexicon, lexicon
from toolkit.text.spelling import key, keys, nearest

REGION, PROVINCE, TOWN, LOCALITY, FOREIGN = "region", "province", "town", "locality", "foreign"
POSTCODE, PREFIX, PLATE = "postcode", "prefix", "plate"
_CODES = {
    POSTCODE: attrgetter("postcodes"),
    PREFIX: attrgetter("prefixes"),
    PLATE: attrgetter("plates"),
}
_NAME, _SIZE = attrgetter("name"), attrgetter("population")


class Place(NamedTuple):
    kind: str
    code: str
    name: str = ""
    parent: str = ""  # A town's or a locality's province; a province's region.
    population: int = 0
    postcodes: str = ""  # Like the next two, parted by |.
    prefixes: str = ""
    plates: str = ""
    part_of: str = ""  # A locality's town; a foreign town's country; a landmark's kind.

    def codes(self, kind: str) -> list[str]:
        """Its postcodes, dialling prefixes or plate codes, the main one first."""
        codes = _CODES[kind](self)
        return codes.split("|") if codes else []


_place = partial(tuple.__new__, Place)  # Twice as quick as calling the class.


def without_article(local_name: str) -> str:
    """Y Bala is "Bala" after a word that the article joins: i'r Bala."""
    return re.sub("(?i)^yr? ", "", local_name)


class ProvinceFacts(NamedTuple):
    capital: str
    street_language: str


class Gazetteer:
    """Region → province → town → locality, each with its postcodes, prefixes and plates."""

    def __init__(self, words: Lexicon) -> None:
        self._lexicon = words
        self.facts: dict[str, ProvinceFacts] = {}
        self.undrawn_regions: set[str] = set()  # No place from elsewhere moves there.
        self.nations: set[str] = set()  # Regions that are kept like countries: Wales.
        self.undrawn: set[Place] = set()  # Their local name has an article, or is a namesake's.
        self.local_region: Place | None = None  # Where the country's other language is at home.
        self._holders: dict[str, dict[str, list[Place]]] = {}
        listed, aliases = zip(*self._read(), strict=True)
        self.by_code: dict[tuple[str, str], Place] = {place[:2]: place for place in listed}
        places, names = list(listed), list(map(_NAME, listed))
        for place, others in compress(zip(listed, aliases, strict=True), aliases):
            names += others.split("|")
            places += [place] * (len(names) - len(places))
        self.by_name: dict[str, list[Place]] = {}
        for name, place in zip(keys(names), places, strict=True):
            self.by_name.setdefault(name, []).append(place)
        self._add_local_names()

    def _add_local_names(self) -> None:
        """Names in the country's other language, with and without their article."""
        regions: Counter[Place | None] = Counter()
        for name, province, local in self._lexicon.rows("place_names"):
            listed = self.by_name[key(name)]
            meant = [place for place in listed if province in ("", place.parent)]
            meant = [place for place in meant if place.kind != LOCALITY] or meant
            regions.update(self.above(it) for it in map(self.above, meant) if it)
            if without_article(local) != local:
                self.undrawn.update(meant)
            if province:
                self.undrawn.update(sorted(listed, key=_SIZE)[:-1])
            for spelling in local.split("|"):
                for known in {key(spelling), key(without_article(spelling))}:
                    places = self.by_name.setdefault(known, [])
                    places += [place for place in meant if place not in places]
        self.local_region = max(regions, key=regions.__getitem__, default=None)

    def _read(self) -> Iterator[tuple[Place, str]]:
        rows = self._lexicon.columns
        for code, name, aliases, drawn in rows("regions", "code name aliases drawn"):
            if key(name) in self._lexicon.countries:
                self.nations.add(code)
            if drawn == "0" or code in self.nations:
                self.undrawn_regions.add(code)
            yield Place(REGION, code, name), aliases
        for code, name, aliases, region, capital, prefixes, plates, language in rows(
            "provinces", "code name aliases region capital prefixes plates language"
        ):
            self.facts[code] = ProvinceFacts(capital, language)
            yield Place(PROVINCE, code, name, region, 0, "", prefixes, plates), aliases
        for code, name, aliases, size, postcodes, prefix, plate in rows(
            "municipalities", "code name aliases population postcodes prefix plate"
        ):
            town = TOWN, code, name, code[:2], int(size), postcodes, prefix, plate, ""
            yield _place(town), aliases
        for name, province, part_of, postcodes in rows(
            "localities", "name province municipality postcodes"
        ):
            code = f"{part_of or province} {name}"
            yield _place((LOCALITY, code, name, province, 0, postcodes, "", "", part_of)), ""
        for name, country, aliases in rows("foreign_towns", "name country aliases"):
            yield Place(FOREIGN, name, name, part_of=country), aliases
        # These lie outside the graph too, and a river is replaced by a river.
        for name, kind, aliases in rows("landmarks", "name kind aliases"):
            yield Place(FOREIGN, name, name, part_of=kind), aliases

    def above(self, place: Place) -> Place | None:
        """A province's region, and the province of anything smaller."""
        return self.by_code.get((REGION if place.kind == PROVINCE else PROVINCE, place.parent))

    def region_of(self, place: Place) -> Place | None:
        above = self.above(place)
        return self.above(above) if above and above.kind == PROVINCE else above

    def within(self, place: Place) -> list[Place]:
        """A region's provinces, a province's towns or a town's localities; the smallest first."""
        return self._within.get(place[:2], [])

    def compatriots(self, foreign: Place) -> list[Place]:
        return self._within.get((FOREIGN, foreign.part_of), [])

    @cached_property
    def _within(self) -> dict[tuple[str, ...], list[Place]]:
        above = {PROVINCE: REGION, TOWN: PROVINCE, LOCALITY: TOWN, FOREIGN: FOREIGN}
        within: dict[tuple[str, ...], list[Place]] = defaultdict(list)
        for place in sorted(self.by_code.values(), key=_SIZE):
            if code := place.part_of if place.kind in (LOCALITY, FOREIGN) else place.parent:
                within[above[place.kind], code].append(place)
        return dict(within)

    def holding(self, kind: str, code: str) -> list[Place]:
        """The places that have a postcode, a prefix or a plate code; the largest first."""
        return self._holding(kind).get(code, [])

    def _holding(self, kind: str) -> dict[str, list[Place]]:
        if kind not in self._holders:
            holders: dict[str, list[Place]] = {}
            codes_of = _CODES[kind]
            for place in sorted(filter(codes_of, self.by_code.values()), key=_SIZE, reverse=True):
                for code in codes_of(place).split("|"):
                    holders.setdefault(code, []).append(place)
            self._holders[kind] = holders
        return self._holders[kind]

    def province_near(self, postcode: str) -> str:
        """The code of the province of a postcode that no place has; empty if it is far from all."""
        at = bisect_left(self._postcodes, postcode)
        near = (c for c in self._postcodes[max(at - 1, 0) : at + 1] if c[:2] == postcode[:2])
        return next((self.holding(POSTCODE, code)[0].parent for code in near), "")

    @cached_property
    def _postcodes(self) -> list[str]:
        return sorted(self._holding(POSTCODE))

    def town(self, code: str) -> Place | None:
        return self.by_code.get((TOWN, code))

    def capital(self, province: Place) -> Place:
        return self.by_code[TOWN, self.facts[province.code].capital]

    def is_capital(self, place: Place) -> bool:
        return place.kind == TOWN and self.facts[place.parent].capital == place.code

    def look_up(self, name: str) -> list[Place]:
        """The places that `name` may mean, even when it is misread or has its article last."""
        wanted = key(re.sub(r"^(.+?)(?:, | \()(\w{1,3})\)?$", r"\2 \1", name))
        names = [wanted] if wanted in self.by_name else nearest(wanted, self._names)
        return [place for known in names for place in self.by_name[known]]

    @cached_property
    def _names(self) -> list[str]:
        return list(self.by_name)


@cache
def gazetteer(code: str) -> Gazetteer:
    return Gazetteer(lexicon(code))
