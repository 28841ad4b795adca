"""Surrogate companies and public bodies, and the web addresses that follow them."""

import re

import pytest
from using import lexicon_rows, pseudokit, pseudonymized, released, report, tagged_conllu, write

from toolkit.text.spelling import key

seeded = pytest.mark.parametrize("seed", [f"seed {number}" for number in range(4)])
SERBIAN = {row["name"] for row in lexicon_rows("municipalities", "sr")}
POOLS = {
    lang: {
        "brand": {row["name"] for row in lexicon_rows("brands", lang)},
        "town": {row["name"] for row in lexicon_rows("municipalities", lang)},
    }
    for lang in ("es", "sr", "en")
}


@seeded
def test_a_company_keeps_its_form_and_its_short_name_and_site_follow(seed):
    full = "Preduzeće za trgovinu Dorbatron d.o.o. Niš"
    new = released(
        f"""[COM {full}] iz [TOP Niša] . Ugovor sa [COM Dorbatronom] .
        [CONTACT www.dorbatron.rs] , [CONTACT office@dorbatron.rs]""",
        "sr",
        seed,
    ).new
    brand, seat = re.fullmatch(r"Preduzeće za trgovinu (\w+) d\.o\.o\. (.+)", new[full]).groups()
    assert seat in SERBIAN and seat != "Niš" and new["Niša"][:3] == seat[:3]
    assert re.fullmatch(rf"{brand.removesuffix('a')}[oe]m", new["Dorbatronom"])
    assert new["www.dorbatron.rs"] == f"www.{key(brand)}.example.com"
    assert new["office@dorbatron.rs"] == f"office@{key(brand)}.example.com"


@pytest.mark.parametrize(
    ("name", "gone"),
    [
        ("„ PUT - GRADNJA “ NOVI SAD", "NOVI SAD"),
        ("„ Vrabac “ radnja za marketing Goran Ilić PR", "Vrabac Goran Ilić"),
        ("Stambena zajednica zgrade Debarska 25 , ulaz 2", "Debarska 25"),
        ("Zbor stanara Balkanske ulice", "Balkanske"),
    ],
)
def test_the_seat_the_owner_and_the_address_in_a_name_go(name, gone):
    [new] = released(f"Potpisuje [COM {name}] .", "sr").new.values()
    assert {*gone.split()}.isdisjoint(new.split()) and "[" not in new


@pytest.mark.parametrize(
    ("lang", "name", "shape"),
    [
        ("es", "Centro de Salud Las Calesas", "Centro de Salud {brand}"),
        ("es", "Asociación de Vecinos El Pinar", "Asociación de Vecinos {brand}"),
        ("es", "Asociación de Vecinos Libertad", "Asociación de Vecinos {brand}"),
        ("es", "Asociación de Ganaderos", "Asociación de Ganaderos {brand}"),
        ("es", "Hospital Universitario 12 de Octubre", "Hospital Universitario {brand}"),
        ("es", "Hospital San Agustín", "Hospital {brand}"),
        ("es", "Hospital de Barbastro", "Hospital de {town}"),
        ("es", "Juzgado de Paz de Cebolla", "Juzgado de Paz de {town}"),
        ("en", "Leeds Crown Court", "{town} Crown Court"),
        ("en", "Reading County Court", "{town} County Court"),
        ("en", "Varto Criminal Court", "{brand} Criminal Court"),
        ("en", "Chew Valley Rugby Club", "{brand} Rugby Club"),
        ("en", "General Motors", "{brand} Motors"),
        ("en", "Residents Association", "{brand} Residents Association"),
        (
            "en",
            "Municipality of Schalchen ( “ the Town ” )",
            "Municipality of {brand} ( “ the Town ” )",
        ),
        ("sr", "Dom zdravlja Valjevo", "Dom zdravlja {town}"),
        ("sr", "JP za stambene usluge", "JP {brand} za stambene usluge"),
        ("sr", "Agencija Za Nekretnine Sunce", "Agencija Za Nekretnine {brand}"),
        ("sr", "Preduzeće za usluge Roaming d.o.o.", "Preduzeće za usluge {brand} d.o.o."),
        ("sr", "Mali princ d.o.o.", "{brand} d.o.o."),
        ("sr", "Hotel Pariz", "Hotel {brand}"),
    ],
)
def test_what_a_body_is_stays_and_what_sets_it_apart_goes(lang, name, shape):
    before, pool, after = re.split("[{}]", shape)
    new = released(f"[COM {name}] .", lang).new[name]
    assert new != name and new.startswith(before) and new.endswith(after)
    assert new.removeprefix(before).removesuffix(after) in POOLS[lang][pool]


def test_a_towns_adjective_in_a_name_follows_the_town():
    new = released("[COM Somborskom vodovodu] , [TOP Sombor] .", "sr").new
    adjectives = {row["name"]: row["adjective"] for row in lexicon_rows("adjectives", "sr")}
    assert new["Somborskom vodovodu"].lower() == f"{adjectives[new['Sombor']][:-1]}om vodovodu"


@pytest.mark.parametrize(
    ("lang", "name", "stays"),
    [
        ("en", "Republic of Turkey", True),
        ("en", "Ministry of Foreign Affairs", True),
        ("en", "the Supreme Administrative Court", True),
        ("es", "Tribunal Supremo", True),
        ("sr", "Vlada Republike Srbije", True),
        ("en", "Rose Court", False),
        ("en", "Court Motors", False),
        ("en", "Wood Green Crown Court", False),
        ("en", "Land Committee ( SAFER )", False),
        ("es", "Restaurante Senado", False),
        ("sr", "Osnovni sud u Nišu", False),
    ],
)
def test_only_a_state_and_its_nameless_organs_stay(lang, name, stays):
    result = released(f"[COM {name}] .", lang)
    assert (name in result.text, not result.rows) == (stays, stays)


@pytest.mark.parametrize(
    ("lang", "name", "shape", "gone"),
    [
        ("es", "Hospital Universitario La Paz", r"Hospital Universitario \w+ \w+", "Paz"),
        (
            "es",
            "Hospital Virgen del Rocío de Sevilla",
            r"Hospital .+ de .+",
            "Rocío|Sevilla",
        ),
        ("es", "Centro de Salud Las Calesas", r"Centro de Salud .+", "Calesas"),
        ("en", "Royal Free Hospital", r".+ Hospital", "Royal|Free"),
        ("en", "Oak Lodge Care Home", r".+ Care Home", "Oak|Lodge"),
    ],
)
def test_a_hospitals_own_name_goes_whether_tagged_or_not(lang, name, shape, gone):
    tagged = released(f"( [INST {name}] )", lang).text
    for text in (tagged, pseudonymized(f"( {name} )", lang=lang).text):
        assert re.fullmatch(rf"\( {shape} \)", text) and not re.search(gone, text)


def test_a_hospitals_name_ends_before_its_department_and_its_street():
    text = "Hospital La Paz Servicio de Cirugía. Hospital Infanta Cristina Avda. de Elvas, 4."
    originals = [change.original_text for change in pseudonymized(text, lang="es").changes]
    assert originals == ["La Paz", "Infanta Cristina", "Avda. de Elvas, 4"]


@seeded
@pytest.mark.parametrize("acronym", ["TVCH", "TVCHL"])
def test_an_acronym_is_found_and_becomes_the_new_initials(seed, acronym):
    text = f'Thames Valley Care Homes Ltd ("{acronym}") dismissed her. {acronym} paid.'
    new = pseudonymized(text, seed, "en").text
    initials = new[0] + acronym[2:]
    assert new.endswith(f' Care Homes Ltd ("{initials}") dismissed her. {initials} paid.')


@seeded
def test_tagged_acronyms(seed):
    full = "Harrow & Finch Plumbing Ltd"
    result = released(f"[COM {full}] ( [COM H&F] ) sold a [COM VW] to [COM AMD] .", "en", seed)
    first, second = re.fullmatch(r"(\w)\S+ & (\w)\S+ Plumbing Ltd", result.new[full]).groups()
    assert result.new["H&F"] == f"{first}&{second}"
    assert result.rows[0]["entity"] == result.rows[1]["entity"]
    for old in ("VW", "AMD"):
        assert re.fullmatch(f"(?!{old})[A-Z]{{{len(old)}}}", result.new[old])


def test_an_untagged_acronym_keeps_its_ending():
    text = released("[COM Registar novih domena Srbije] , uz saglasnost RNDS-a .", "sr").text
    assert text.endswith(f"saglasnost {text[0]}S-a .")


@seeded
def test_a_serbian_company_keeps_its_gender_and_has_one_surrogate(seed):
    text = "[COM Zastava] je platila . Od [COM Simpa] , sa [COM Simpom] . [COM Simpo] je platio ."
    new = released(text, "sr", seed).new
    assert new["Zastava"].endswith("a") and not new["Simpo"].endswith("a")
    assert new["Simpa"][:5] == new["Simpom"][:5] == new["Simpo"][:5]


def test_the_short_form_of_a_name_that_a_town_opens_follows_the_town():
    result = released("[COM Harrogate Plumbing Ltd] ( [COM Harrogate] ) .", "en")
    assert result.new["Harrogate Plumbing Ltd"] == f"{result.new['Harrogate']} Plumbing Ltd"
    assert result.rows[0]["entity"] == result.rows[1]["entity"]


def test_two_companies_never_share_a_surrogate():
    names = ["Zorvik Delkon d.o.o.", "Zorvik d.o.o.", "Delkon d.o.o.", "Zorvika d.o.o."]
    new = released(" , ".join(f"[COM {name}]" for name in names), "sr").new
    assert len({*new.values()}) == len(names)


def test_a_company_stays_a_company_in_a_later_run(tmp_path):
    new = []
    for name, text in (("a", "[COM Zorvik Ltd] paid ."), ("b", "[PROPN Zorvik] paid .")):
        source = write(tmp_path / f"{name}.conllu", tagged_conllu(text, "en"))
        pseudokit(
            "pseudonymize", "-i", source, "-o", tmp_path / "out", "--case", "c", "--seed", "s"
        )
        [row] = report(tmp_path / "out" / "private" / f"{name}_replacements.tsv")
        new.append(row["anonymized_text"])
    assert new[0] == f"{new[1]} Ltd"


@seeded
def test_addresses_follow_their_owners_and_their_town(seed):
    new = released(
        """[PER Jane Hale] of [TOP Harrogate] , [CONTACT jrh@harrogate.gov.uk] ,
        [CONTACT linkedin.com/in/jane-hale-123]""",
        "en",
        seed,
    ).new
    given, surname = (key(name).replace(" ", "") for name in new["Jane Hale"].split())
    town = key(new["Harrogate"]).replace(" ", "")
    assert re.fullmatch(
        rf"{given[0]}\w{surname[0]}@{town}\.example\.com", new["jrh@harrogate.gov.uk"]
    )
    profile = new["linkedin.com/in/jane-hale-123"]
    assert re.fullmatch(rf"linkedin\.example\.com/in/{given}-{surname}-\d+", profile)


def test_no_filler_is_needed_to_keep_the_tokens():
    text = """[COM Northern Star Logistics plc] , [COM Northern] , [COM Residents Association] ,
        [CONTACT ana @ soto . com]"""
    new = released(text, "en", keep_tokens=True).new
    assert len(new) == 4
    assert all(len(it.split()) == len(old.split()) and "…" not in it for old, it in new.items())
