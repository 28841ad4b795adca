"""What takes the place of each kind of mention."""

import re
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from stdnum import iban, luhn
from stdnum.es import ccc, cif, dni, nie, referenciacatastral
from using import LETTER, lexicon_rows, pseudonymized, surrogates

from toolkit.text.spelling import fold

SEEDS = [f"seed {number}" for number in range(30)]
GIVEN = {
    gender: [
        r["name"]
        for r in lexicon_rows("given_names")
        if (r["gender"], r["vetted"]) == (gender, "1")
    ]
    for gender in "fm"
}
SURNAMES = [row["name"] for row in lexicon_rows("surnames")[:60]]
TOWNS = lexicon_rows("municipalities")
PROVINCES = {row["name"]: row for row in lexicon_rows("provinces")}


def shape(text):
    return re.sub(r"\d", "9", re.sub(r"[A-Z]", "A", text))


def town_in(name, province):
    [town] = [t for t in TOWNS if t["name"] == name and t["code"][:2] == province["code"]]
    return town


@pytest.mark.parametrize("seed", SEEDS[:8])
def test_one_person_has_one_surrogate_in_every_form(seed):
    new = surrogates(
        "D.ª Ana Pérez Gil y D. Luis Pérez Soto. La Sra. Pérez firma como PÉREZ GIL, Ana; también "
        "A. Pérez, A.P.G., Ana Perez Gil y Ana Pcrez, de ana.perez@correo.es.",
        seed,
    )
    ana, first, second = new["Ana Pérez Gil"].split()
    luis, shared, other = new["Luis Pérez Soto"].split()
    assert ana in GIVEN["f"] and luis in GIVEN["m"]
    assert shared == first == new["Pérez"] and other != second
    assert new["PÉREZ GIL, Ana"] == f"{first.upper()} {second.upper()}, {ana}"
    assert new["A. Pérez"] == f"{ana[0]}. {first}"
    assert new["A.P.G."] == f"{ana[0]}.{first[0]}.{second[0]}."
    assert new["Ana Perez Gil"] == new["Ana Pérez Gil"]
    assert new["Ana Pcrez"] == f"{ana} {first}"
    assert re.fullmatch(r"[a-z]+\.[a-z]+@example\.(com|org|net)", new["ana.perez@correo.es"])
    assert len(new["ana.perez@correo.es"].split("@")[0]) == len(f"{ana}.{first}")


def test_compound_names_keep_gender_particles_and_word_count():
    new = surrogates("D. José María de la Fuente Gil y Dña. María del Carmen Soto Ruiz.")
    man, woman = (
        new["José María de la Fuente Gil"].split(),
        new["María del Carmen Soto Ruiz"].split(),
    )
    assert {*man[:2]} <= {*GIVEN["m"]} and man[2:4] == ["de", "la"] and len(man) == 6
    assert woman[0] in GIVEN["f"] and woman[1] == "del" and len(woman) == 5


def test_labels_number_people_and_join_table_cells():
    text = (
        "Mario Soto Gil y María Soto Gil.\n\nNombre\tApellidos\nMaría\tSoto Gil\nAna\tRuiz Vega\n\n"
        "Firma el Sr. Soto."
    )
    assert pseudonymized(text, mode="label").text == (
        "[PER-1] y [PER-2].\n\nNombre\tApellidos\n[PER-2]\t[PER-2]\n[PER-3]\t[PER-3]\n\n"
        "Firma el Sr. [PER-1]."
    )


@pytest.mark.parametrize(
    ("mode", "expected"),
    [
        ("label", "[PER-1]\nfirma con DNI [IDPER-1]."),
        ("mask", "*****\nfirma con DNI *****."),
        ("remove", "\nfirma con DNI ."),
    ],
)
def test_modes(mode, expected):
    assert pseudonymized("Ana Pérez Gil\nfirma con DNI 12345678Z.", mode=mode).text == expected


def test_only_the_chosen_labels_are_replaced():
    text = "Ana Pérez Gil, DNI 12345678Z, de Zamora."
    assert pseudonymized(text, mode="label", types=["PER", "top"]).text == (
        "[PER-1], DNI 12345678Z, de [TOP-1]."
    )


@settings(max_examples=25)
@given(
    st.sets(
        st.tuples(
            st.sampled_from(GIVEN["f"][:20]), st.sampled_from(SURNAMES), st.sampled_from(SURNAMES)
        ),
        min_size=2,
        max_size=40,
    ),
    st.sampled_from(SEEDS),
)
def test_two_people_never_share_a_surrogate_or_get_an_original(people, seed):
    names = sorted(map(" ".join, people))
    new = surrogates("".join(f"Comparece doña {name}.\n" for name in names), seed)
    assert len({new[name] for name in names}) == len(names)
    assert {*" ".join(new.values()).split()}.isdisjoint(" ".join(names).split())


@pytest.mark.parametrize(
    ("number", "checker"),
    [
        ("12.345.678-Z", dni),
        ("X-2482300-W", nie),
        ("B-58378431", cif),
        ("ES77 1234 1234 1612 3456 7890", iban),
        ("GB82 WEST 1234 5698 7654 32", iban),
        ("1234-1234-16-1234567890", ccc),
        ("4111 1111 1111 1111", luhn),
        ("7837301 VG8173B 0001 TT", referenciacatastral),
    ],
)
def test_numbers_keep_their_shape_and_are_nobodys(number, checker):
    assert checker.is_valid(re.sub(r"\W", "", number))
    for seed in SEEDS:
        new = surrogates(f"Consta {number} en el registro.", seed)[number]
        assert shape(new) == shape(number) and new != number
        assert not checker.is_valid(re.sub(r"\W", "", new))


def test_spellings_of_one_number_share_a_surrogate():
    new = surrogates(
        "DNI 12.345.678-Z, l2345678Z o 12345678. Cuenta ES77 1234 1234 1612 3456 7890, antes "
        "1234-1234-16-1234567890. Móvil +34 655 201 348 o 655201348."
    )
    plain = {old: re.sub(r"\W", "", text) for old, text in new.items()}
    assert (
        plain["12.345.678-Z"] == plain["l2345678Z"] and plain["12345678"] == plain["l2345678Z"][:8]
    )
    assert plain["ES77 1234 1234 1612 3456 7890"][4:] == plain["1234-1234-16-1234567890"]
    assert plain["1234-1234-16-1234567890"].startswith("1234")
    assert plain["+34 655 201 348"] == "34" + plain["655201348"]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_new_address_could_exist(seed):
    new = surrogates(
        "Vive en Calle Herreros, 27, 49600 Benavente (Zamora), teléfono 980 63 04 45, y trabaja "
        "en 49800 Toro. Nació en Astorga (León). Es vecino de Benaventc.",
        seed,
    )
    province, other = PROVINCES[new["Zamora"]], PROVINCES[new["León"]]
    assert new["49600"] in town_in(new["Benavente"], province)["postcodes"]
    assert new["49800"] in town_in(new["Toro"], province)["postcodes"]
    assert town_in(new["Astorga"], other) and new["Toro"] != new["Benavente"] == new["Benaventc"]
    assert (
        province != other and province["region"] == other["region"] != PROVINCES["León"]["region"]
    )
    assert new["980 63 04 45"][:3] in province["prefixes"]
    street = {"es": "Calle ", "gl": "Rúa ", "ca": "Carrer ", "eu": " kalea"}[province["language"]]
    assert street in new["Calle Herreros, 27"]


def test_a_document_may_name_every_province():
    text = "".join(f"Provincia: {name}\n" for name in PROVINCES)
    new = surrogates(text)
    assert len(new) == len(PROVINCES)
    assert all(old != name and "[" not in name for old, name in new.items())


def test_small_words_agree_with_the_surrogate():
    texts = [
        pseudonymized("Luis Soto e Inés Gil salen de la calle Real, 3, de Toro.", f"seed {n}").text
        for n in range(80)
    ]
    assert not any(re.search(r" y (I|Hi)| e (?!I|Í|Hi)|de la carrer", text) for text in texts)
    assert any("del carrer" in text for text in texts)


@pytest.mark.parametrize("seed", SEEDS[:8])
def test_dates_move_together_and_keep_their_weekday(seed):
    text = (
        "Nacida el 08/05/1979. Del 01/03/2024 al 2024-03-15, en marzo de 2024, expediente 12/2024."
    )
    new = surrogates(text + " Ley 7/1985, de 2 de abril.", seed)
    first, second = (
        datetime.strptime(new["01/03/2024"], "%d/%m/%Y"),
        datetime.fromisoformat(new["2024-03-15"]),
    )
    shift = first - datetime(2024, 3, 1)
    assert (second - first).days == 14 and shift.days % 7 == 0 and shift.days < -365
    assert datetime.strptime(new["08/05/1979"], "%d/%m/%Y") - datetime(1979, 5, 8) != shift
    assert new["marzo de 2024"].endswith(str(first.year)) and new["12/2024"].endswith(
        str(first.year)
    )
    assert not any("1985" in original for original in new)


def test_an_amount_in_words_agrees_with_its_figure():
    new = surrogates("Son TRES MIL EUROS (3.000,00 €), más 437,55 €.")
    words = ["MIL", "DOS MIL", "TRES MIL", "CUATRO MIL", "CINCO MIL", "SEIS MIL", "SIETE MIL"]
    assert new["3.000,00 €"] == f"{words.index(new['TRES MIL EUROS'][:-6]) + 1}.000,00 €"
    assert shape(new["437,55 €"]) == "999,99 €"


def test_a_company_keeps_its_trade_and_form_and_its_short_name_follows():
    new = surrogates("Lo hace Construcciones Valorio, S.L., y responde Valorio.")
    assert new["Construcciones Valorio, S.L."] == f"Construcciones {new['Valorio']}, S.L."


@settings(max_examples=150)
@given(
    st.lists(
        st.sampled_from(
            [*re.findall(r"\S+", LETTER), "-", "@", "\u0301", "\u00ad", "0", "ª", "ß", "İ", "ﬁ"]
        )
        | st.text(max_size=4),
        max_size=25,
    ),
    st.lists(
        st.sampled_from([" ", " ", " ", "", "\n", "\r\n", "\t", ", ", "\n\n", "-\n"]),
        min_size=25,
        max_size=25,
    ),
    st.sampled_from(["surrogate", "label", "mask"]),
)
def test_nothing_changes_but_what_the_report_lists(words, gaps, mode):
    text = "".join(word + gap for word, gap in zip(words, gaps, strict=False))
    result = pseudonymized(text, mode=mode)
    pattern = "(.*?)".join(re.escape(change.original_text) for change in result.changes)
    assert re.search(pattern, text, re.DOTALL)
    grown = sum(len(c.anonymized_text) - len(c.original_text) for c in result.changes)
    assert len(result.text) == len(text) + grown
    assert all(change.anonymized_text != change.original_text for change in result.changes)
    assert result.changes or result.text == text


def test_a_title_settles_the_gender_and_short_forms_are_written_out():
    new = surrogates("D. Trinidad Gil Soto, Dña. Mª del Pilar Ruiz y D. Fco. Javier Vega.")
    assert new["Trinidad Gil Soto"].split()[0] in GIVEN["m"]
    assert new["Mª del Pilar Ruiz"].split()[0] in GIVEN["f"]
    assert new["Fco. Javier Vega"].split()[0] in GIVEN["m"]


@pytest.mark.parametrize("seed", SEEDS)
def test_neighbours_stay_apart_and_no_surname_returns_as_a_town(seed):
    doors = ["Calle Mayor 5, 1º A", "Calle Mayor 5, 1º B", "Calle Mayor 7, 1º A"]
    people = "Dña. Ana Toledo Soria y D. Luis León Zamora, vecinos de Madrid"
    new = surrogates(f"{people}; viven en {'; '.join(doors)}.", seed)
    assert len({new[door] for door in doors}) == 3
    assert new["Madrid"] not in people


@pytest.mark.parametrize("seed", SEEDS[:8])
def test_a_span_of_years_keeps_its_length(seed):
    new = surrogates("A 2 de enero de 2019, para la temporada 2019/2020 y el curso 2019-20.", seed)
    first = int(new["2019/2020"][:4])
    assert [new["2019/2020"], new["2019-20"]] == [f"{first}/{first + 1}", f"{first}-{first - 1999}"]


@pytest.mark.parametrize("name", ["Sr. Luis Pérez", "D. Paco Luengo", "Sra. Rosa Gil"])
def test_a_given_name_after_a_title_stays_one(name):
    [new] = surrogates(f"Acude {name}.").values()
    assert new.split()[0] in GIVEN["f" if name.startswith("Sra") else "m"]


def test_what_belongs_together_follows():
    new = surrogates(
        "Laura Méndez (lmendez@ayto.es), expediente 56/23, de 15/06/2023, calle Real 3, segundo B."
        "\n\nPolígono\tParcela\n12\t345\n\nEs la parcela 345 del polígono 12, 9872023VH5797S0001WX."
    )
    assert new["lmendez@ayto.es"][0] == fold(new["Laura Méndez"][0])
    assert new["56/23"][-2:] == new["15/06/2023"][-2:]
    assert new["parcela 345 del polígono 12"] == f"parcela {new['345']} del polígono {new['12']}"
    assert shape(new["9872023VH5797S0001WX"]) == shape("9872023VH5797S0001WX")
    assert "segundo" not in new["calle Real 3, segundo B"]
