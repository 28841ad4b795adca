"""Surrogate places and addresses in Serbian and English."""

import re

import pytest
from using import lexicon_rows, released

seeded = pytest.mark.parametrize("seed", [f"seed {number}" for number in range(8)])
SERBIAN, BRITISH = (
    {row["name"]: row for row in lexicon_rows("municipalities", lang)} for lang in ("sr", "en")
)


@seeded
def test_a_serbian_town_takes_along_all_that_belongs_to_it(seed):
    result = released(
        """[ADR Cara Dušana 5 , 32000 Čačak] , tel. [CONTACT 032/345-678] , [NUMCAR ČA 123-AB] .
        [COURT Osnovni sud u Čačku] i [INST Opština Ivanjica] .""",
        "sr",
        seed,
    )
    postcode, name = re.search(
        r", (\d{5}) (.+)", result.new["Cara Dušana 5 , 32000 Čačak"]
    ).groups()
    town, rows = SERBIAN[name], {row["original_text"]: row for row in result.rows}
    assert name != "Čačak" and postcode in town["postcodes"]
    assert result.new["032/345-678"].startswith(town["prefix"])
    assert result.new["ČA 123-AB"].startswith(town["plate"])
    assert rows["Čačku"]["anonymized_lemma"] == name != rows["Čačku"]["anonymized_text"]
    assert SERBIAN[result.new["Ivanjica"]]["code"][:2] == town["code"][:2]


@seeded
def test_an_adjective_from_a_town_follows_it(seed):
    result = released("[TOP Novi Sad] , pred novosadskim sudom .", "sr", seed)
    adjectives = {row["name"]: row["adjective"] for row in lexicon_rows("adjectives", "sr")}
    assert result.new["novosadskim"] == adjectives[result.new["Novi Sad"]] + "m"


@seeded
def test_forms_of_one_address_agree(seed):
    forms = ["ul. Zmajevačka 38", "stan broj 14 , na II spratu , u ulici Zmajevačkoj br. 38"]
    short, full = released(f"[ADR {forms[0]}] ; [ADR {forms[1]}]", "sr", seed).new.values()
    street, number = re.fullmatch(r"ul\. (\w+)a (\d\d)", short).groups()
    assert re.fullmatch(
        rf"stan broj \d\d , na [IVX]+ spratu , u ulici {street}oj br\. {number}", full
    )
    assert not re.search(r"Zmajeva|broj 14|na II |br\. 38", full)


def test_s_becomes_sa_where_the_surrogate_needs_it():
    texts = [released("Ugovor s [PER Anom] .", "sr", f"{n}").text for n in range(40)]
    assert not any(re.search(" s [SŠZŽ]", text) for text in texts)
    assert any(" sa " in text for text in texts)


@seeded
def test_a_foreign_town_becomes_another_of_its_country(seed):
    country = {row["name"]: row["country"] for row in lexicon_rows("foreign_towns", "sr")}
    result = released("[TOP Beč] , [TOP Austrija] .", "sr", seed)
    assert country[result.new["Beč"]] == country["Beč"] and "Austrija" in result.text


@seeded
def test_a_british_address_could_exist(seed):
    address = "Flat 2 , 14 Cold Bath Road , Harrogate , HG2 0NA"
    new = released(f"[ADR {address}] , tel. [CONTACT 01423 500600] .", "en", seed).new
    parts = re.fullmatch(r"Flat \d , \d\d .+ Road , (.+) , (\w+) \d[A-Z]{2}", new[address])
    town = BRITISH[parts[1]]
    assert parts[2] in town["postcodes"].split("|") and "Bath" not in new[address]
    assert new["01423 500600"].replace(" ", "").startswith(town["prefix"])


def test_a_house_number_in_words_changes():
    [new] = released("en la [ADR calle Real , número catorce] .", "es").new.values()
    assert re.search(r", número [a-zé ]+$", new) and "catorce" not in new


@pytest.mark.parametrize("lang", ["sr", "en"])
def test_a_document_may_name_more_towns_than_are_left(lang):
    towns = list(SERBIAN if lang == "sr" else BRITISH)[:170]
    new = released("\n".join(f"[TOP {town}] ." for town in towns), lang).new
    assert len({*new.values()}) == len(new) >= len(towns) - 2
    assert not any(old == name or "[" in name for old, name in new.items())


@pytest.mark.parametrize(
    ("lang", "text", "gone"),
    [
        ("es", "en [ADR Gran Vía , 85]", "Gran Vía|85"),
        ("es", "en [ADR C / Virgen del Cortijo , 94]", "Virgen|Cortijo|[A-H] / "),
        ("es", "volvió del [TOP Ferrol] al [TOP País Vasco]", r"vió del | al "),
        ("en", "at [ADR 4 St Mary 's Road] in the [TOP Isle of Wight]", "St |Mary |'. |in the "),
        ("sr", "u [ADR ul. 27. marta 5] , Niš", r"27\.|marta|ul\. [a-zčćđšž]"),
    ],
)
def test_nothing_of_an_odd_address_is_left_behind(lang, text, gone):
    assert not re.search(gone, released(text, lang).text)


@seeded
def test_a_welsh_town_stays_in_wales_and_an_english_one_out(seed):
    new = released("[TOP Cardiff] , [TOP Wales] , and [TOP Leeds]", "en", seed).new
    region = {row["code"]: row["region"] for row in lexicon_rows("provinces", "en")}
    towns = lexicon_rows("municipalities", "en")
    wales = region[BRITISH["Cardiff"]["code"][:2]]
    assert wales in {region[t["code"][:2]] for t in towns if t["name"] == new["Cardiff"]}
    assert {region[t["code"][:2]] for t in towns if t["name"] == new["Leeds"]} - {wales}


@seeded
def test_a_borough_becomes_a_municipality(seed):
    assert released("[TOP Beograd] , opština [TOP Zvezdara]", "sr", seed).new["Zvezdara"] in SERBIAN


@seeded
def test_with_the_tokens_kept_a_town_has_as_many_words(seed):
    text = released("En [TOP Alcalá de Henares] .", "es", seed, keep_tokens=True).text
    assert len(text.split()) == 5 and "…" not in text
