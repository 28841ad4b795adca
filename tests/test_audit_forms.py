"""Which spellings of an original block, and which likenesses do not."""

import base64
import random
import unicodedata
from urllib.parse import quote

import pytest
from audited import NAME, ROWS, blocking, labels_in, write_report
from using import pseudokit, write

import toolkit

SERBIAN = [("Đorđe Nikezić", "PER", "Milan Savić"), ("Marka Stanojevića", "PER", "Ivana Ilića")]
WELSH = [("Catrin Prydderch", "PER", "Mair Bevan")]
ENGLISH = [
    ("Jane Williams", "PER", "Ruth Hale"),
    ("Tom Brown", "PER", "Ian Marsh"),
    ("A. Black", "PER", "C. Ford"),
    ("Jürgen Weißhaupt", "PER", "Ned Cole"),
    ("Sue Donald", "PER", "Kay Orr"),
    ("+44 7700 900123", "CONTACT", "+44 7700 900777"),
]


@pytest.mark.parametrize(
    ("text", "label"),
    [
        pytest.param("Firma Ana Pérez Huerga.", "PER", id="as it was"),
        pytest.param("ANA PEREZ HUERGA", "PER", id="capitals without accents"),
        pytest.param("la firmó huerga ayer", "PER", id="lower case"),
        pytest.param("Mesa, Rosa", "PER", id="surname first"),
        pytest.param("Vino Rosa Mesa.", "PER", id="a full name of everyday words"),
        pytest.param("Vino la Sra. Mesa.", "PER", id="an everyday surname with a title"),
        pytest.param("Huer-\nga", "PER", id="hyphenated"),
        pytest.param("Rosa\nMesa", "PER", id="over two lines"),
        pytest.param("Huer ga", "PER", id="parted"),
        pytest.param("H U E R G A", "PER", id="spaced out"),
        pytest.param("Huer\u200bga", "PER", id="with an invisible character"),
        pytest.param(unicodedata.normalize("NFD", "Pérez"), "PER", id="decomposed"),
        pytest.param("C:\\Users\\anaperez\\x", "PER", id="run together"),
        pytest.param("InformeHuerga2024.docx", "PER", id="in a file's name"),
        pytest.param(quote(NAME), "PER", id="percent signs"),
        pytest.param("P&eacute;rez", "PER", id="an entity"),
        pytest.param("P\\u00e9rez", "PER", id="a backslash"),
        pytest.param("Huer&lt;b&gt;ga", "PER", id="an escaped tag inside"),
        pytest.param(base64.b64encode(NAME.encode()).decode(), "PER", id="base64"),
        pytest.param(NAME.encode("utf-16-be").hex(), "PER", id="hexadecimal UTF-16"),
        pytest.param("x" * 200_000 + "\n" * 50_000 + "Huerga", "PER", id="late in a long text"),
        pytest.param("11954872K", "IDPER", id="without punctuation"),
        pytest.param("11 954 872", "IDPER", id="without its letter"),
        pytest.param("l1954872K", "IDPER", id="a slip of OCR"),
        pytest.param("https://sede.example/?dni=ES11954872K&x", "IDPER", id="in a link"),
        pytest.param("tel:+34655201348", "CONTACT", id="with a country's code"),
        pytest.param("655 20 13 48", "CONTACT", id="grouped otherwise"),
        pytest.param("mailto:A.P.H@correo.example", "CONTACT", id="an e-mail address"),
        pytest.param("autos 1482-2024", "REF", id="a case's number"),
        pytest.param("CALLE DE LOS HERREROS 27", "ADR", id="a street with its number"),
        pytest.param("Construcciones Valorio", "COM", id="a company without its form"),
    ],
)
def test_an_original_blocks_in_any_form(text, label, tmp_path):
    assert labels_in(write(tmp_path / "a.txt", text)) == {label}


@pytest.mark.parametrize(
    ("text", "rows", "lang"),
    [
        ("Ђорђе Никезић", SERBIAN, "sr"),
        ("Djordje Nikezic", SERBIAN, "sr"),
        ("sa Nikezićem", SERBIAN, "sr"),
        ("Никезићев стан", SERBIAN, "sr"),
        ("Marku Stanojeviću", SERBIAN, "sr"),
        ("llythyr i Brydderch", WELSH, "cy"),
        ("Williams's car", ENGLISH, "en"),
        ("Signed A Black", ENGLISH, "en"),
        ("WEISSHAUPT", ENGLISH, "en"),
        ("Mr Brown", ENGLISH, "en"),
        ("07700 900123", ENGLISH, "en"),
    ],
)
def test_an_original_blocks_in_its_other_script_and_inflections(text, rows, lang, tmp_path):
    assert len(blocking(write(tmp_path / "a.txt", text), rows, lang)) == 1


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(" ; ".join(new for _, _, new in ROWS), id="the surrogates"),
        pytest.param("Una rosa en la mesa. Mesa electoral. La rosa, mesa y silla.", id="words"),
        pytest.param("Vino Rosa. Mesa puesta.", id="two sentences"),
        pytest.param("Ana vive en Benavente.", id="a given name and a town"),
        pytest.param("Según la Ley 1482/2024, de 3 de mayo, procede.", id="a law's number"),
        pytest.param("Son 1482 euros de 2024, y 211954872 no es.", id="other numbers"),
        pytest.param("Perezoso, y con pere-\nza.", id="a longer word"),
        pytest.param("Huerga-\nles", id="the start of a hyphenated word"),
    ],
)
def test_a_likeness_does_not_block(text, tmp_path):
    assert not blocking(write(tmp_path / "a.txt", text))


@pytest.mark.parametrize(
    ("text", "rows", "lang"),
    [
        ("A black car. Brown paint. William came. McDonald too.", ENGLISH, "en"),
        ("Vino Gil.", [("Ana Gil", "PER", "Eva Sanz"), ("Luis Roca", "PER", "Pau Gil")], "es"),
        ("Ana Gil", [("Ana Gil", "PER", "Eva Sanz"), ("Eva Roca", "PER", "Ana Gil")], "es"),
        ("Fiesta de San Martín, a costa del erario.", [("Martín Acosta Martín", "PER", "")], "es"),
        ("El 05/12/2024 pagó 122.024 euros.", [("12/2024", "REF", "77/2021")], "es"),
        ("Véase s112.3 y sl1/23.", [("511/23", "REF", "635/21")], "es"),
        ("Hay 9 leuc/mm3.", [("Leuc", "PER", "Sanz")], "es"),
        ("o dan wyneb y tir", [("Wyn Eby", "PER", "Huw Rees")], "cy"),
        ("North Korea", [("North Korea", "PER", "Ann Lee")], "en"),
    ],
)
def test_other_people_saints_and_countries_do_not_block(text, rows, lang, tmp_path):
    assert not blocking(write(tmp_path / "a.txt", text), rows, lang)


def test_an_original_that_stands_for_itself_blocks(tmp_path):
    assert blocking(write(tmp_path / "a.txt", NAME), [(NAME, "PER", NAME)])


def test_the_lists_can_be_given_again(tmp_path):
    path = write(tmp_path / "a.txt", "Huerga, en Benavente, hizo cambios.")
    assert not blocking(path, allow_terms=["Huerga"])
    assert len(blocking(path, deny_terms=["benavente", "Cambios"])) == 3


def test_the_command_names_the_place_and_the_row_and_quotes_nothing(tmp_path):
    path = write(tmp_path / "a.txt", "Buenos días.\nEn Benavente.\nDNI 11954872K\n")
    result = pseudokit("audit", path, "--report", write_report(tmp_path), expect=1)
    assert f"{path}: line 3: a number (IDPER, line 3 of the report)" in result.output
    assert f"note: {path}: line 2" in result.output
    assert "11954872" not in result.output and "Benavente" not in result.output
    pseudokit("audit", write(path, "En Benavente."), "--report", write_report(tmp_path))


def test_a_name_in_the_file_name_blocks(tmp_path):
    [finding] = blocking(write(tmp_path / "Perez_Ana_licencia.txt", "Nada."))
    assert finding.place == "the file's name"


def test_a_report_of_seven_columns_tells_its_language(tmp_path):
    rows = "original_text\tentity_group\tanonymized_text\nЂорђа Никезића\tPER\tМилана Савића\n"
    report = write(tmp_path / "r.tsv", rows)
    assert toolkit.audit_file(write(tmp_path / "a.txt", "sa Nikezićem"), report)


@pytest.mark.parametrize("fault", ["no file", "a folder", "no report", "not a report"])
def test_wrong_usage_is_told(fault, tmp_path):
    path, report = write(tmp_path / "a.txt", "Nada."), write_report(tmp_path)
    path = {"no file": tmp_path / "b.txt", "a folder": tmp_path}.get(fault, path)
    report = {"no report": tmp_path / "b.tsv", "not a report": path}.get(fault, report)
    assert str(tmp_path) in pseudokit("audit", path, "--report", report, expect=2).output


def test_any_mix_of_disguises_is_seen_through(tmp_path):
    rng = random.Random(1)
    disguises = [
        str.upper,
        str.lower,
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.replace("é", "e"),
        lambda text: text.replace(" ", rng.choice(["\n", "\u00a0", "_", "  ", ""])),
        lambda text: text[: (at := rng.randrange(1, len(text)))] + "\u00ad" + text[at:],
    ]
    wrappers = [str, quote, lambda text: base64.b64encode(f"de: {text};".encode()).decode()]
    for _ in range(60):
        text, label, _ = rng.choice(ROWS[:4])
        for disguise in rng.sample(disguises, 2):
            text = disguise(text)
        text = f"Consta que ({rng.choice(wrappers)(text)}) se presentó."
        assert label in labels_in(write(tmp_path / "a.txt", text)), text
