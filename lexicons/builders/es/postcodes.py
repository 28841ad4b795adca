"""Decides which municipality each row of the postcode list belongs to.

The list has a municipality column, but it was filled from coordinates and often names a
neighbour. So the names of the places decide, and that column only confirms.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from ..tables import fold
from .place_names import key, natural, split_remarks
from .sources import FOLDER, Sources

_SEAT_REMARKS = frozenset({"casco urbano", "capital", "capitalidad", "pueblo", "villa"})
# In a capital's range, these hold post-office boxes, official bodies and large users.
_CAPITAL_SPECIAL = range(70, 100)


@dataclass(frozen=True)
class Place:
    """A row of the postcode list, with the municipality that each kind of evidence points to."""

    name: str
    postcode: str
    province: str
    namesake: str | None
    in_remark: str | None
    by_coordinates: str | None
    marked_as_seat: bool
    has_remark: bool


def read_places(sources: Sources, names: Mapping[str, Sequence[str]]) -> list[Place]:
    """Return the postcode list, matched against each municipality's `names`."""
    index: dict[tuple[str, str], set[str]] = defaultdict(set)
    for code, spellings in names.items():
        for spelling in spellings:
            index[code[:2], key(spelling)].add(code)
    provinces = {
        fold(spelling): code
        for code, name, aliases, *_ in FOLDER.read_rows("provinces.tsv")
        for spelling in (name, *aliases.split("|"))
    }

    def find(province: str, candidates: Iterable[str]) -> str | None:
        for candidate in candidates:
            codes = index.get((province, key(candidate)), set())
            if len(codes) > 1:
                codes = {code for code in codes if fold(names[code][0]) == fold(candidate)}
            if len(codes) == 1:
                return min(codes)
        return None

    places = []
    for row in sources.postcodes("ES"):
        province = provinces[fold(row["admin_name2"])]
        name, remarks = split_remarks(row["place_name"])
        places.append(
            Place(
                name=name,
                postcode=row["postal_code"],
                province=province,
                namesake=find(province, [name, *name.split("/")]),
                in_remark=find(province, [r.split("-")[-1] for r in remarks] + remarks),
                by_coordinates=find(province, map(natural, row["admin_name3"].split("/"))),
                marked_as_seat=any(fold(remark) in _SEAT_REMARKS for remark in remarks),
                has_remark=bool(remarks),
            )
        )
    return places


def assign(places: Sequence[Place]) -> dict[str, list[str]]:
    """Return each municipality's postcodes, the main one first."""
    postcodes = _seat_postcodes(places)
    postcodes |= {code: row.split("|") for code, row in FOLDER.read_rows("written/postcodes.tsv")}
    claims: dict[str, set[str]] = defaultdict(set)
    for code, owned in postcodes.items():
        for postcode in owned:
            claims[postcode].add(code)
    for place in places:
        if place.in_remark:
            claims[place.postcode].add(place.in_remark)
    for place in sorted(places, key=lambda place: place.postcode):
        code = place.by_coordinates or ""
        owned = postcodes.get(code, [])
        if not owned or place.postcode in owned:
            continue
        uncontested = claims[place.postcode] <= {code}
        # Correos numbers a town's outskirts just after the town.
        adjacent = any(place.postcode[:4] == postcode[:4] for postcode in owned)
        named = place.in_remark == code and place.postcode[:2] == code[:2]
        if named or (uncontested and adjacent):
            owned.append(place.postcode)
    return {code: sorted(owned, key=_is_special) for code, owned in postcodes.items()}


def _seat_postcodes(places: Sequence[Place]) -> dict[str, list[str]]:
    namesakes: dict[str, list[Place]] = defaultdict(list)
    for place in places:
        if place.namesake and place.in_remark in (None, place.namesake):
            namesakes[place.namesake].append(place)
    postcodes = {}
    for code, rows in namesakes.items():
        # Hamlets share names with towns, most of all in the north-west.
        best = max(map(_seat_evidence, rows))
        found = sorted({row.postcode for row in rows if _seat_evidence(row) == best})
        postcodes[code] = _main_run(found)
    return postcodes


def _seat_evidence(place: Place) -> tuple[bool, bool, bool]:
    return (
        place.postcode[:2] == place.province,
        place.marked_as_seat,
        not place.has_remark or place.by_coordinates == place.namesake,
    )


def _main_run(postcodes: list[str]) -> list[str]:
    """Keep the postcodes of one town: those that share three digits with the likeliest."""

    def likelihood(postcode: str) -> tuple[int, bool]:
        return sum(other[:3] == postcode[:3] for other in postcodes), postcode.endswith("0")

    main = max(postcodes, key=likelihood)
    run = [postcode for postcode in postcodes if postcode[:3] == main[:3]]
    # A round code is a town's main one, until the town is split into numbered districts.
    has_districts = any(all(code[:4] + digit in run for digit in "123") for code in run)
    if main[2] == "0":  # A provincial capital, numbered from 001.
        return run
    return sorted(run, key=lambda postcode: postcode.endswith("0") == has_districts)


def _is_special(postcode: str) -> bool:
    return int(postcode[2:]) in _CAPITAL_SPECIAL
