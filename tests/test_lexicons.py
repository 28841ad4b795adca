"""Every language's lexicons are well formed, and what one file names another has."""

import re
import unicodedata
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from toolkit.lexicon import lexicon

LEXICONS = Path(__file__).resolve().parent.parent / "lexicons"
LANGUAGES = sorted(path.parent.name for path in LEXICONS.glob("*/words.tsv"))
# The columns that every language has, and those of them that tell one row from another.
FORMATS = {
    "given_names": ("name gender count vetted", "name gender"),
    "surnames": ("name count vetted", "name"),
    "name_particles": ("particle name role", "particle name role"),
    "regions": ("code name aliases", "code"),
    "provinces": ("code name aliases region capital prefixes plates language", "code"),
    "municipalities": ("code name aliases population postcodes", "code"),
    "localities": ("name province municipality postcodes", "name province municipality"),
    "countries": ("name", "name"),
    "foreign_towns": ("name country", "name"),
    "streets": ("language name", "language name"),
    "words": ("word lower", "word"),
    "trades": ("word opens", "word"),
    "brands": ("name", "name"),
    "known_companies": ("name", "name"),
}
BASES = {"cy": "en"}  # Its lists add to those of the other, and it may lack some.
each_language = pytest.mark.parametrize("code", LANGUAGES)


@cache
def table(code, name):
    if code in BASES and not (LEXICONS / code / f"{name}.tsv").exists():
        return table(BASES[code], name)
    header, *lines = (LEXICONS / code / f"{name}.tsv").read_text("utf-8").splitlines()
    columns = header.split("\t")
    return columns, [dict(zip(columns, line.split("\t"), strict=True)) for line in lines]


def rows(code, name):
    return table(code, name)[1]


def column(code, name, heading):
    return [row[heading] for row in rows(code, name)]


@each_language
@pytest.mark.parametrize("name", FORMATS)
def test_a_file_has_its_columns_and_no_row_twice(code, name):
    columns, identifying = map(str.split, FORMATS[name])
    assert table(code, name)[0][: len(columns)] == columns
    seen = Counter(tuple(row[heading] for heading in identifying) for row in rows(code, name))
    assert [row for row, times in seen.items() if times > 1] == []


@each_language
def test_every_word_is_found_with_its_share_and_no_other_is(code):
    listed = rows(BASES.get(code, code), "words") + rows(code, "words")
    shares, words = {row["word"]: int(row["lower"]) for row in listed}, lexicon(code).words
    assert shares == {word: words.get(word, -1) for word in shares}
    near = {"", "word", "\n", "ω", *(it[:-1] for it in shares), *(it + "\t100" for it in shares)}
    assert [word for word in near - shares.keys() if word in words] == []


@each_language
def test_text_is_composed_latin_without_stray_spaces(code):
    # Ð, the Icelandic eth, passes for Đ as Cyrillic letters pass for Latin ones.
    fault = re.compile(r"[\u0370-\u052fÐ\r]|  |(?<![^\t\n|]) | (?![^\t\n|])")
    for path in (LEXICONS / code).glob("*.tsv"):
        text = path.read_bytes().decode()
        assert unicodedata.is_normalized("NFC", text), path.name
        assert fault.search(text) is None, path.name


@each_language
def test_references_between_places_resolve(code):
    regions, provinces, towns = (
        set(column(code, name, "code")) for name in ("regions", "provinces", "municipalities")
    )
    assert set(column(code, "provinces", "region")) <= regions
    assert {town[:2] for town in towns} == provinces
    for province in rows(code, "provinces"):
        assert province["capital"] in towns
        assert province["capital"].startswith(province["code"])
    for locality in rows(code, "localities"):
        assert locality["province"] in provinces
        if locality["municipality"]:
            assert locality["municipality"] in towns
            assert locality["municipality"].startswith(locality["province"])


@each_language
def test_a_foreign_town_has_others_to_replace_it(code):
    towns = Counter(column(code, "foreign_towns", "country"))
    assert [country for country, count in towns.items() if count < 4] == []


@each_language
def test_surnames_come_commonest_first(code):
    counts = list(map(int, column(code, "surnames", "count")))
    assert counts == sorted(counts, reverse=True)


@each_language
def test_words_are_folded_and_have_a_percentage(code):
    for row in rows(code, "words"):
        assert row["word"].isascii() and row["word"].islower(), row
        assert 5 <= int(row["lower"]) <= 100, row


def test_every_welsh_town_has_a_postcode_district_and_a_dialling_code():
    counties = {row["code"]: row for row in rows("en", "provinces") if row["region"] == "10"}
    for town in rows("en", "municipalities"):
        if county := counties.get(town["code"][:2]):
            assert re.fullmatch(r"((CF|CH|HR|LD|LL|NP|SA|SY)\d\d?\|?)+", town["postcodes"]), town
            assert town["prefix"] in county["prefixes"].split("|"), town


def test_a_place_has_its_welsh_names_in_one_row():
    seen = Counter((row["name"], row["province"]) for row in rows("cy", "place_names"))
    assert [place for place, times in seen.items() if times > 1] == []


def test_every_serbian_municipality_has_its_codes():
    provinces = {row["code"]: row for row in rows("sr", "provinces")}
    for town in rows("sr", "municipalities"):
        province = provinces[town["code"][:2]]
        assert re.fullmatch(r"\d{5}(\|\d{5})*", town["postcodes"]), town
        assert re.fullmatch(r"0[1-3]\d0?", town["prefix"]), town
        assert re.fullmatch("[A-ZČĆĐŠŽ]{2}", town["plate"]), town
        assert town["prefix"] in province["prefixes"].split("|"), town
        assert town["plate"] in province["plates"].split("|"), town


def test_a_serbian_postcode_lies_in_one_municipality():
    owners = {}
    for place in rows("sr", "municipalities") + rows("sr", "localities"):
        town = place.get("code") or place["municipality"]
        for postcode in filter(None, place["postcodes"].split("|")):
            assert owners.setdefault(postcode, town) == town, postcode


def test_every_serbian_municipality_has_an_adjective():
    assert set(column("sr", "municipalities", "name")) <= set(column("sr", "adjectives", "name"))


def test_serbian_surrogates_are_fit_for_use():
    names = rows("sr", "given_names")
    genders = Counter(row["name"] for row in names)
    assert all(genders[row["name"]] == 1 for row in names if row["vetted"] == "1")
    words = set(column("sr", "words", "word"))
    for brand in column("sr", "brands", "name"):
        assert re.fullmatch("[A-PR-VZČĆĐŠŽ][a-pr-vzčćđšž]+(?<![eiou])", brand)
        assert brand.lower() not in words
    for street in rows("sr", "streets"):
        shape = r"[^\W\d]+a" if street["language"] == "adjective" else r"[^\W\d]+( [^\W\d]+){0,2}"
        assert re.fullmatch(shape, street["name"]), street
