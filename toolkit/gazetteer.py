"""A country's places: by name, and as a graph of what lies in what."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property
from typing import TYPE_CHECKING, NamedTuple

from toolkit.lexicon import Lexicon, lexicon
from toolkit.spelling import key, nearest

if TYPE_CHECKING:
    import networkx

REGION, PROVINCE, TOWN, LOCALITY, FOREIGN = "region", "province", "town", "locality", "foreign"
POSTCODE, PREFIX = "postcode", "prefix"


class Place(NamedTuple):
    kind: str
    code: str
    name: str = ""
    parent: str = ""  # A town's or a locality's province; a province's region.
    population: int = 0
    postcodes: str = ""


def postcode(code: str) -> Place:
    return Place(POSTCODE, code, parent=code[:2])


class ProvinceFacts(NamedTuple):
    capital: str
    prefixes: list[str]
    street_language: str


class Gazetteer:
    def __init__(self, words: Lexicon) -> None:
        self._lexicon = words
        self.by_code: dict[tuple[str, str], Place] = {}
        self.by_name: dict[str, list[Place]] = defaultdict(list)
        self.facts: dict[str, ProvinceFacts] = {}
        self._within: dict[tuple[Place, str], list[Place]] = {}
        for place, aliases in self._read():
            self.by_code[place.kind, place.code] = place
            for name in filter(None, [place.name, *aliases.split("|")]):
                self.by_name[key(name)].append(place)
        self.by_name = dict(self.by_name)

    def _read(self) -> Iterator[tuple[Place, str]]:
        rows = self._lexicon.rows
        for code, name, aliases in rows("regions"):
            yield Place(REGION, code, name), aliases
        for code, name, aliases, region, capital, prefixes, _, language in rows("provinces"):
            self.facts[code] = ProvinceFacts(capital, prefixes.split("|"), language)
            yield Place(PROVINCE, code, name, region), aliases
        for code, name, aliases, population, postcodes in rows("municipalities"):
            yield Place(TOWN, code, name, code[:2], int(population), postcodes), aliases
        for name, province, _, postcodes in rows("localities"):
            yield Place(LOCALITY, f"{province} {name}", name, province, 0, postcodes), ""
        for (name,) in rows("foreign_towns"):
            yield Place(FOREIGN, name, name), ""

    @cached_property
    def graph(self) -> "networkx.DiGraph[tuple[str, str]]":
        """Region → province → town → postcode, and province → telephone prefix."""
        import networkx  # Tagging needs only the names.

        graph: networkx.DiGraph[tuple[str, str]] = networkx.DiGraph()
        for node, place in self.by_code.items():
            if place.kind == PROVINCE:
                graph.add_edge((REGION, place.parent), node)
                graph.add_edges_from((node, (PREFIX, p)) for p in self.facts[place.code].prefixes)
            elif place.kind == TOWN and place.postcodes:
                graph.add_edge((PROVINCE, place.parent), node)
                graph.add_edges_from((node, (POSTCODE, p)) for p in place.postcodes.split("|"))
        return graph

    def within(self, place: Place, kind: str) -> list[Place]:
        """The provinces of a region, the towns of a province or the postcodes of a town."""
        if (place, kind) not in self._within:
            nodes = self.graph.successors(place[:2]) if place[:2] in self.graph else ()
            self._within[place, kind] = [
                self.by_code.get(node) or postcode(node[1]) for node in nodes if node[0] == kind
            ]
        return self._within[place, kind]

    def holding(self, kind: str, code: str) -> list[Place]:
        """The towns that have a postcode, or the province that has a prefix."""
        node = (kind, code)
        return (
            [self.by_code[n] for n in self.graph.predecessors(node)] if node in self.graph else []
        )

    def province(self, code: str) -> Place | None:
        return self.by_code.get((PROVINCE, code))

    def capital(self, province: Place) -> Place:
        return self.by_code[TOWN, self.facts[province.code].capital]

    def look_up(self, name: str) -> list[Place]:
        """The places that `name` may mean, even when it is misread or has its article last."""
        wanted = key(re.sub(r"^(.+?)(?:, | \()(\w{1,3})\)?$", r"\2 \1", name))
        names = [wanted] if wanted in self.by_name else nearest(wanted, self._names)
        return [place for known in names for place in self.by_name[known]]

    @cached_property
    def first_words(self) -> frozenset[str]:
        return frozenset(name.partition(" ")[0] for name in self.by_name)

    @cached_property
    def _names(self) -> list[str]:
        return list(self.by_name)


@cache
def gazetteer(code: str) -> Gazetteer:
    return Gazetteer(lexicon(code))
