"""Joins the written postcode districts to GeoNames' places, and gives each place its county."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from ..tables import fold
from .sources import ENGLISH, Point, Served, Sources

# Places of one name that are further apart, in kilometres, are different places.
_SAME_PLACE = 9
_MAX_FROM_POST_TOWN = 30
_NEIGHBOURS = 5


@dataclass(eq=False)
class Place:
    name: str
    point: Point
    county: str = ""
    population: int = 0
    districts: list[str] = field(default_factory=list)
    prefix: str = ""  # Set only for the towns of the written table.


def key(name: str) -> str:
    """Return what the spellings of a name have in common."""
    return re.sub("[^a-z]", "", re.sub(r"\bupon\b", "on", fold(name)))


class Atlas:
    """Every place of the United Kingdom that the sources name."""

    def __init__(self, sources: Sources) -> None:
        self._respelt = {row[0]: row[1] for row in ENGLISH.read_rows("written/place_spellings.tsv")}
        self._by_name: dict[str, list[Place]] = defaultdict(list)
        self.prefixes: dict[str, str] = {}
        self.post_towns: dict[str, list[Place]] = defaultdict(list)
        written = [
            (town, prefix, [area + number for number in _expanded(numbers)])
            for town, prefix, area, numbers in ENGLISH.read_rows("written/districts.tsv")
        ]
        known = {district for *_, districts in written for district in districts}
        self._served = [row for row in sources.served if row.district in known]
        for town in sorted(sources.towns, key=lambda town: -town["population"]):
            if town["countrycode"] == "GB":
                place = self._place(town["name"], Point(town["latitude"], town["longitude"]))
                place.population = place.population or town["population"]
        for row in self._served:
            place = self._place(row.name, row.point)
            place.county = place.county or self._counties.get(row.division, "")
            place.districts += [row.district] * (row.district not in place.districts)
        for name, prefix, districts in written:
            self._add_post_town(name, prefix, districts)
        for name, county, district in ENGLISH.read_rows("written/missing_places.tsv"):
            place = self._place(name, self.post_towns[district][0].point)
            place.county, place.districts = county, [district]
        self._complete()

    @property
    def places(self) -> list[Place]:
        return [place for namesakes in self._by_name.values() for place in namesakes]

    def post_town(self, place: Place) -> Place:
        towns = self.post_towns[place.districts[0]]
        return min(towns, key=lambda town: town.point.distance(place.point))

    def find(self, name: str, district: str) -> Place:
        """Return the place of that name which lies in or by a district."""
        centre = self.post_towns[district][0].point
        place = min(self._by_name[key(name)], key=lambda place: place.point.distance(centre))
        if place.point.distance(centre) > _MAX_FROM_POST_TOWN:
            raise ValueError(f"{name} is far from {district}")
        return place

    @cached_property
    def _counties(self) -> dict[str, str]:
        return {
            spelling: code
            for code, name, aliases, *_, divisions in ENGLISH.read_rows("written/counties.tsv")
            for spelling in filter(None, f"{name}|{aliases}|{divisions}".split("|"))
        }

    def _place(self, name: str, point: Point) -> Place:
        name = re.sub(r"^(Saint|St\.) ", "St ", name.replace("’", "'"))
        name = self._respelt.get(name, name)
        namesakes = self._by_name[key(name)]
        for place in namesakes:
            if place.point.distance(point) < _SAME_PLACE:
                return place
        namesakes.append(Place(name, point))
        return namesakes[-1]

    def _add_post_town(self, name: str, prefix: str, districts: list[str]) -> None:
        points = [row.point for row in self._served if row.district in districts]
        near = [
            place
            for place in self._by_name[key(name)]
            if name == "London" or any(place.point.distance(p) < _SAME_PLACE for p in points)
        ]
        town = near[0] if near else self._place(name, points[0])
        if not town.prefix:
            town.name, town.prefix, town.districts = name, prefix, []
        for district in districts:
            self.prefixes.setdefault(district, prefix)
            self.post_towns[district].append(town)
        if prefix == town.prefix:
            town.districts += districts

    def _complete(self) -> None:
        """Give a place without a county or a district those of its neighbours."""
        rows = [row for row in self._served if row.division in self._counties]
        divisions = {code: division for division, code in self._counties.items()}
        # The source lacks the villages of some districts, which their post towns make up for.
        rows += [
            Served(town.name, town.districts[0], divisions[town.county], town.point)
            for town in self.places
            if town.prefix and town.county
        ]
        for place in self.places:
            if not place.county or not place.districts:
                near = _nearest(rows, place.point)
                votes = Counter(self._counties[row.division] for row in near)
                place.county = place.county or votes.most_common(1)[0][0]
                place.districts = place.districts or [near[0].district]


def _nearest(rows: list[Served], point: Point) -> list[Served]:
    band = [row for row in rows if abs(row.point.latitude - point.latitude) < 0.2] or rows
    return sorted(band, key=lambda row: row.point.distance(point))[:_NEIGHBOURS]


def _expanded(numbers: str) -> list[str]:
    """Return 1, 2, 3 and 1W for `1-3|1W`."""
    expanded: list[str] = []
    for item in numbers.split("|"):
        first, _, last = item.partition("-")
        expanded += map(str, range(int(first), int(last) + 1)) if last else [item]
    return expanded
