"""Dates, references and addresses as people and programs really write them."""

import re

import pytest
from marked import Case
from using import pseudonymized

from toolkit.languages.identify import identify

SHIFT = 812  # 3 May 2023 becomes 10 February 2021.
DATES = [
    ("es", "03_05_2023", "10_02_2021"),
    ("es", "03\\05\\2023", "10\\02\\2021"),
    ("es", "03—05—2023", "10—02—2021"),
    ("es", "3 del 5 de 2023", "10 del 2 de 2021"),
    ("es", "1.º de mayo de 2023", "8 de febrero de 2021"),
    ("es", "1ro de mayo de 2023", "8 de febrero de 2021"),
    ("es", "3 de maig de 2023", "10 de febrer de 2021"),
    ("es", "3 de xuño de 2023", "13 de marzo de 2021"),
    ("es", "03-APR-2023", "11-JAN-2021"),
    ("es", "2023-May-03", "2021-Feb-10"),
    ("sr", "3,5,2023", "10,2,2021"),
    ("sr", "03MAY23", "10FEB21"),
    ("sr", "3-eg maja 2023", "10-og februara 2021"),
    ("sr", "2023-05", "2021-02"),
    ("en", "03MAY2023", "10FEB2021"),
    ("en", "3 rd May 2023", "10 th February 2021"),
    ("en", "3rdMay 2023", "10thFebruary 2021"),
    ("en", "May 3rd 23", "February 10th 21"),
    ("en", "May-23", "Feb-21"),
    ("cy", "Wed May 3 10:15:00 BST 2023", "Wed Feb 10 10:15:00 BST 2021"),
]


@pytest.mark.parametrize(("lang", "typed", "moved"), DATES)
def test_a_date_is_found_whole_and_moves_in_its_own_format(lang, typed, moved):
    changes = pseudonymized(f"*\t{typed}\t*", lang=lang).changes
    assert [(it.original_text, it.entity_group) for it in changes] == [(typed, "DATE")]
    assert Case(tables={"date": {"shift": str(SHIFT)}}).dates(f"[{typed}]", lang) == [moved]


def test_a_month_that_cannot_be_read_does_not_stay_beside_a_moved_day():
    assert pseudonymized("Llegó el 3 de mallo de 2023.").text == "Llegó el [DATE-1]."


def test_an_elision_goes_with_its_month():
    text = pseudonymized("Llegó el 3 d'abril de 2023.").text
    assert re.fullmatch(r"Llegó el \d+ (de [^ao]|d'[ao])\w+ de 20(?!23)\d\d\.", text)


def test_a_time_zone_is_no_telephone():
    text = pseudonymized("Sent: Wed, 3 May 2023 10:15:00 +0100", lang="en").text
    assert text.endswith(" 10:15:00 +0100") and "2023" not in text


def test_a_reference_loses_the_letters_of_a_person_and_a_town():
    text = "Our ref: HGT/AWJ/FUL/2023/114\nMrs Ann Wyn Jones lives in Harrogate."
    [new] = [it for it in pseudonymized(text, lang="en").changes if it.entity_group == "REF"]
    assert re.fullmatch(r"(?!H)[A-Z]{3}/(?!A)[A-Z]{3}/FUL/20\d\d/\d{3}", new.anonymized_text)


def test_a_courts_register_stays_though_somebody_has_its_letters():
    text = pseudonymized("Procedimiento PA 123/2020, contra D. Pedro Alonso.").text
    assert re.match(r"Procedimiento PA (?!123)\d+/", text)


@pytest.mark.parametrize("postcode", ["ll57 2ul", "Ll57 2UL", "l1 8jq"])
def test_a_postcode_in_lower_case_gets_a_postcode(postcode):
    text = pseudonymized(f"she lives in bangor, postcode {postcode}", lang="en").text
    assert re.search(r"(?i)postcode [a-z]{1,2}\d\w? \d[a-z][cikmov]$", text)


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "Write to zq dot hale84 at gmail dot com today."),
        ("es", "Escriba a zq84 arroba gmail punto com hoy."),
    ],
)
def test_a_dictated_email_address_gets_one(lang, text):
    assert re.fullmatch(r"\w+ \w+ [\w.]+@example\.\w+ \w+\.", pseudonymized(text, lang=lang).text)


def test_a_word_before_an_email_address_stays():
    changes = pseudonymized("email: interesada m.lopez@gmail.com").changes
    assert [it.original_text for it in changes] == ["m.lopez@gmail.com"]


def test_a_name_does_not_run_from_one_row_into_the_next():
    text = (
        "ABAD ROJO, NURIA;71234567W;03/05/2001;654 123 987;Burgos\n"
        "POPESCU, IONUT;Y7654321G;31/12/1990;947 501 235;Soria\n"
    )
    found = {it.original_text: it.entity_group for it in pseudonymized(text).changes}
    assert (found["Burgos"], found["POPESCU, IONUT"]) == ("TOP", "PER")


def test_justified_prose_gives_what_plain_prose_does():
    plain = "If it looks wrong to you, call 0345 496 0700 or write to Unit 6, Binley Court today."
    one, two = (pseudonymized(it, lang="en") for it in (plain, plain.replace(" ", "  ")))
    assert len(one.changes) == 2
    assert [it.entity for it in two.changes] == [it.entity for it in one.changes]
    assert not re.search("0700|Binley", two.text)


def test_a_text_that_shows_no_language_needs_no_default():
    assert identify("xqzt wrrb kkfj ppqz mmvx zzkq ttqx vvbq ggxz", "") == ""


@pytest.mark.parametrize(
    ("lang", "text", "gone"),
    [
        ("es", "Vive allí desde el año 98. Llegó el 3/5/2023.", "98"),
        ("en", "Review on 3/5/2023. Born '88. Rent is due.", "88"),
        ("es", "Su web es www . reformasquispe . es y ya.", "quispe"),
        ("en", "Mr Seun Adeyemi came. Cc: t.hale; #TeamSeun", "Seun"),
        ("es", "Lo dijo D. Wilson Quispe. Se adjunta el informeQuispe de ayer.", "Quispe"),
        ("es", "Se ﬁja el reintegro en 1 .605 ,19 € , que abonará en seis plazos .", "605"),
    ],
)
def test_what_is_cut_short_spaced_out_or_run_together_goes(lang, text, gone):
    assert gone not in pseudonymized(text, lang=lang).text


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Domicilio: AVDA/ PIO XII, Nº 34, PISO 3", " Nº "),
        ("En mayo-23 y en el 2º trimestre del 2022.", " 2º trimestre "),
    ],
)
def test_a_number_sign_and_a_quarter_stay(text, kept):
    assert kept in pseudonymized(text).text
