"""Builds place_names.tsv, and localities.tsv for the places that the English lists lack."""

from .folders import ENGLISH, WELSH


def build() -> None:
    towns = {(row[1], row[0][:2]): row for row in ENGLISH.read_rows("municipalities.tsv")}
    listed = {
        *towns,
        *((name, province) for name, province, *_ in ENGLISH.read_rows("localities.tsv")),
    }
    written = WELSH.read_rows("written/places.tsv")
    localities = []
    for name, province, _, town in written:
        if town and (name, province) not in listed:
            code, _, _, _, postcodes, *_ = towns[town, province]
            localities.append((name, province, code, postcodes.partition("|")[0]))
    header = ("name", "province", "municipality", "postcodes")
    WELSH.write_rows("localities.tsv", header, sorted(localities))
    names = [(name, province, welsh) for name, province, welsh, _ in written]
    WELSH.write_rows("place_names.tsv", ("name", "province", "local"), names)
