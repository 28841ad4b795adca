"""Who is who, and how a surrogate name reads, in each language."""

import re
from statistics import median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from using import lexicon_rows, pseudonymized, released

from toolkit.text.script import in_latin
from toolkit.text.spelling import fold

SEEDS = [f"seed {number}" for number in range(6)]
seeded = pytest.mark.parametrize("seed", SEEDS)


def names(lang, gender):
    rows = lexicon_rows("given_names", lang)
    return [row["name"] for row in rows if (row["gender"], row["vetted"]) == (gender, "1")]


WOMEN, MEN = names("sr", "f"), names("sr", "m")
SURNAMES = [row["name"] for row in lexicon_rows("surnames", "sr")[:80]]


def entities(result):
    return {row["original_text"]: row["entity"] for row in result.rows}


@seeded
def test_a_womans_given_name_declines_and_her_surname_does_not(seed):
    new = released(
        """Tužilja [PER Jelena Savić] je došla .
        Od [PER Jelene Savić] traži se odgovor .
        Ugovor sa [PER Savić Jelenom] je raskinut .
        Tužio je [PER Jelenu Savić] , a [PER Jelenin] stan je prodat .""",
        "sr",
        seed,
    ).new
    given, surname = new["Jelena Savić"].split()
    assert given in WOMEN
    assert new["Jelene Savić"] == f"{given[:-1]}e {surname}"
    assert new["Savić Jelenom"] == f"{surname} {given[:-1]}om"
    assert new["Jelenu Savić"] == f"{given[:-1]}u {surname}"
    assert new["Jelenin"] == re.sub("ic$", "ič", given[:-1]) + "in"


@seeded
def test_a_mans_forms_are_one_person_and_his_father_another(seed):
    result = released(
        """Okrivljeni [PER Marko ( Petra ) Jovanović] je osuđen .
        Sud je [PER Marku Jovanoviću] izrekao kaznu , a [PER M. Jovanović] se žalio .
        Svedok [PER Petar Jovanović] i [PER M. J.] su tu .""",
        "sr",
        seed,
    )
    given, _, father, _, surname = result.new["Marko ( Petra ) Jovanović"].split()
    initial = re.match("Lj|Nj|Dž|.", given)[0]
    own_father, shared = result.new["Petar Jovanović"].split()
    assert given in MEN and shared == surname and father[:3] == own_father[:3] != given[:3]
    assert result.new["M. Jovanović"] == f"{initial}. {surname}"
    assert result.new["M. J."].startswith(f"{initial}. {surname[0]}")
    assert result.new["Marku Jovanoviću"].endswith(("u", "om", "i"))
    found = entities(result)
    assert found["Marku Jovanoviću"] == found["M. Jovanović"] != found["Petar Jovanović"]


@seeded
def test_cyrillic_gets_the_same_surrogates_in_its_own_script(seed):
    latin = "Ugovor sa [PER Ljiljanom Đukić] iz [TOP Vrnjačke Banje] , [PER NJEGOŠ LJUBIĆ] ."
    cyrillic = "Уговор са [PER Љиљаном Ђукић] из [TOP Врњачке Бање] , [PER ЊЕГОШ ЉУБИЋ] ."
    text = released(cyrillic, "sr", seed).text
    assert not re.search("[a-zA-Z]", text) and "Ђукић" not in text
    assert in_latin(text).lower() == released(latin, "sr", seed).text.lower()


def test_a_maiden_name_goes_even_if_it_is_spelt_like_a_preposition():
    [new] = released("Tužilja [PER Ana Kiš , rođ. Nađ] .", "sr").new.values()
    assert ", rođ. " in new and "Nađ" not in new


@settings(max_examples=20)
@given(
    st.sets(
        st.tuples(st.sampled_from(MEN[:40] + WOMEN[:40]), st.sampled_from(SURNAMES)), min_size=2
    ),
    st.sampled_from(SEEDS),
)
def test_nobody_shares_a_surrogate_and_relatives_share_a_surname(people, seed):
    old = sorted(people)
    new = released("\n".join(f"Potpisuje [PER {a} {b}] ." for a, b in old), "sr", seed).new
    drawn = [new[" ".join(name)].split() for name in old]
    assert len({*map(tuple, drawn)}) == len(old)
    assert {fold(w) for name in drawn for w in name}.isdisjoint(fold(w) for n in old for w in n)
    assert len({(a[1], b[1]) for a, b in zip(old, drawn, strict=True)}) == len({b for _, b in old})


@settings(max_examples=20)
@given(st.sets(st.from_regex(r"[ABDMPS]\. [ABDMPS]\.", fullmatch=True), min_size=2))
def test_bare_initials_stay_apart_and_none_comes_back(initials):
    new = released("\n".join(f"Svedok [PER {them}] ." for them in initials), "sr").new
    assert len({*new.values()} - initials) == len(initials)


@seeded
def test_relatives_keep_different_initials(seed):
    text = "[PER Ana Gil] [PER Luis Gil] [PER Eva Gil] ; [PER A. Gil] , [PER L. Gil] , [PER E. Gil]"
    new = released(text, "es", seed).new
    assert len({new["A. Gil"], new["L. Gil"], new["E. Gil"]}) == 3


def test_mario_and_maria_stay_two_and_a_misreading_does_not():
    text = "[PER Mario Herrera] y [PER María Herrera] ; firma [PER María Herreva] ."
    found = entities(released(text, "es"))
    assert found["Mario Herrera"] != found["María Herrera"] == found["María Herreva"]


@pytest.mark.parametrize(
    ("lang", "common"), [("es", "García"), ("sr", "Jovanović"), ("en", "Smith")]
)
def test_a_common_name_gets_a_common_surrogate(lang, common):
    rank = {row["name"]: at for at, row in enumerate(lexicon_rows("surnames", lang))}
    drawn = [released(f"[PER {common}] , [PER Q. Zubrik] .", lang, f"{n}").new for n in range(15)]
    assert (
        median(rank[new[common]] for new in drawn)
        < 60
        < median(rank[n["Q. Zubrik"].split()[-1]] for n in drawn)
    )


@seeded
def test_a_spanish_compound_name_is_one_that_people_have(seed):
    [new] = released("Don [PER Juan Carlos Gil Soto] firma .", "es", seed).new.values()
    pairs = {(row["first"], row["second"]) for row in lexicon_rows("compound_names")}
    assert tuple(new.split()[:2]) in pairs


@seeded
def test_english_titles_and_possessives_stay(seed):
    new = released(
        "[PER Mrs Helen van der Merwe OBE] wrote ; [PER van der Merwe's] car and "
        "[CONTACT helen.merwe@mail.com] .",
        "en",
        seed,
    ).new
    title, given, surname, honour = new["Mrs Helen van der Merwe OBE"].split()
    assert (title, honour) == ("Mrs", "OBE") and given in names("en", "f")
    assert new["van der Merwe's"] == f"{surname}'s"
    assert new["helen.merwe@mail.com"].startswith(fold(f"{given}.{surname}@").replace("'", ""))


@pytest.mark.parametrize(
    ("lang", "pet", "full"),
    [("en", "Terry Wood", "Terence Arthur Wood"), ("es", "Pepe", "José Gil Soto")],
)
def test_a_pet_name_is_its_bearers(lang, pet, full):
    found = entities(released(f"[PER {pet}] ; [PER {full}] .", lang))
    assert found[pet] == found[full]


@pytest.mark.parametrize(
    ("lang", "text", "pattern"),
    [
        ("es", "[PER D.ª Ana Gil] y [PER Sr.ª Gil]", r"D\.ª \w+ (\w+) [ye] Sr\.ª \1"),
        ("es", "[PER Inés] u [PER Óscar]", r"\w+ (o (?!H?[OÓó])|u (?=H?[OÓo]))\w+"),
        ("en", "[PER James'] bike", r"\w+(s'|'s) bike"),
        ("en", "[PER Smith 's] dog", r"(?!Smith)\S+ 's dog"),
        ("en", "[PER PC 1234 Young]", r"PC (?!1234)\d{4} (?!Young)\S+"),
        ("en", "[PER Rhys Price] ( [PER RP] )", r"(\w)\w+ (\w)\S+ \( \1\2 \)"),
        ("sr", "[PER Ana Trajkovska] i [PER Goran Trajkovski]", r"\w+ (\w+) i \w+ \1"),
    ],
)
@seeded
def test_what_stands_beside_a_name_is_no_part_of_it(lang, text, pattern, seed):
    assert re.fullmatch(pattern, released(text, lang, seed).text)


@pytest.mark.parametrize(
    ("lang", "text", "name", "gender"),
    [
        ("en", "his wife , [PER Chris Wood]", "Chris Wood", "f"),
        ("es", "D. [PER Ana Gil]", "Ana Gil", "f"),
        ("es", "y [PER Vera] , nacida en 2016", "Vera", "f"),
        ("es", "[PER Trinidad Gil] , vecino de aquí", "Trinidad Gil", "m"),
        ("sr", "[PER Miodrag Perić] zv. [PER Mića]", "Mića", "m"),
        ("sr", "obavezao tužene [PER Sašu Ilića] i [PER Saša Ilić]", "Saša Ilić", "m"),
    ],
)
def test_gender_is_read_from_the_best_evidence(lang, text, name, gender):
    assert released(text, lang).new[name].split()[0] in names(lang, gender)


def test_a_text_typed_without_accents_gets_none():
    text = "Postovani gospodine [PER Djordjevic] , pisemo vam povodom vaseg zahteva .\n" * 8
    assert released(text, "sr").text.isascii()


def test_a_letter_spaced_name_is_the_same_person_spaced_alike():
    text = pseudonymized("Tuženi Marko Ljubić duguje.\n\nLJ U B I Ć  M A R K O", lang="sr").text
    first, spaced = text.split("\n\n")
    assert re.fullmatch(r"(\w\w? +)+\w\w?", spaced)
    assert spaced.replace(" ", "") == "".join(first.split()[2:0:-1]).upper()


def test_a_form_that_two_cases_share_gets_a_surrogate_that_reads_well_in_both():
    text = "Udario je biciklistu [PER Ognjena Kovača] ."
    for seed in map(str, range(40)):
        new = released(text, "sr", seed).new["Ognjena Kovača"]
        assert re.fullmatch(r"\w+a \w+(a|og)", new)


def test_the_initial_of_a_sole_trader_follows_the_name_of_her_business():
    text = "Kupac je [COM Milena Arsić PR Frizerski salon Lokna] .\nPrimila [PER M. Arsić] ."
    business, short = released(text, "sr").new.values()
    given, surname = business.split()[:2]
    assert short == f"{given[0]}. {surname}"
