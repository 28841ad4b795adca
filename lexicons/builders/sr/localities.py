"""Builds localities.tsv: Serbia's towns, villages and quarters that are not municipalities."""

from collections import defaultdict

from ..tables import fold
from .sources import FOLDER, Sources


def build(sources: Sources) -> None:
    municipalities = FOLDER.read_rows("municipalities.tsv")
    codes = {name: code for code, name, *_ in municipalities}
    own = {postcode for row in municipalities for postcode in row[4].split("|")}
    owners = _owners(codes)
    spellings = dict(FOLDER.read_rows("written/place_spellings.tsv"))
    places: dict[tuple[str, str], list[str]] = defaultdict(list)
    for municipality, entries in FOLDER.read_rows("written/localities.tsv"):
        for entry in entries.split("|"):
            name, _, postcodes = entry.partition("=")
            places[codes[municipality], name] += postcodes.split()
    for postcode, listed in sorted(sources.post_offices.items()):
        name = spellings.get(listed, listed).replace("dj", "đ").replace("Dj", "Đ")
        if postcode not in own and name:
            places[owners[postcode], name].append(postcode)
    rows = [
        (name, code[:2], code, "|".join(dict.fromkeys(postcodes)))
        for (code, name), postcodes in places.items()
    ]
    rows.sort(key=lambda row: (row[2], fold(row[0]), row[0]))
    FOLDER.write_rows("localities.tsv", ("name", "province", "municipality", "postcodes"), rows)


def _owners(codes: dict[str, str]) -> dict[str, str]:
    """Return the municipality of each postcode. A code given alone overrules a range."""
    ranged, single = {}, {}
    for municipality, postcodes in FOLDER.read_rows("written/village_postcodes.tsv"):
        for item in postcodes.split():
            first, _, last = item.partition("-")
            if last:
                served = map(str, range(int(first), int(last) + 1))
                ranged.update(dict.fromkeys(served, codes[municipality]))
            else:
                single[first] = codes[municipality]
    return ranged | single
