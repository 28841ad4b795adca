"""Reading order and line ends, on born-digital pages."""

import pickle
import unicodedata

import pytest
from pages import asides_of, new_pdf, print_pdf, read, save, write_text

from toolkit.readers import pdf as pdf_reader
from toolkit.readers.flow import assemble
from toolkit.readers.page import OcrSettings
from toolkit.source import Role

FIRST = (
    "Vista la solicitud presentada por María del Carmen Fernández Quiroga, vecina de esta ciudad, "
    "en la que pide licencia de obra menor para la reforma del local que ocupa, y visto que los "
    "servicios técnicos no ponen reparo alguno a lo que se pretende."
)
SECOND = (
    "Contra la presente resolución, que pone fin a la vía administrativa, podrá interponerse "
    "recurso de reposición en el plazo de un mes ante el mismo órgano que la dictó, sin perjuicio "
    "de cualquier otro que se estime oportuno."
)
FULL = "El alcalde, a la vista de los informes que obran en el expediente, resuelve notificarlo a"


@pytest.mark.parametrize("align", ["L", "J"])
@pytest.mark.parametrize(
    "text",
    [
        pytest.param(f"DECRETO\n\n{FIRST}\n\n{SECOND}", id="paragraphs"),
        pytest.param("Ana Pérez Gil\nCalle Mayor, 14, 2.º\n09001 Burgos", id="address-alone"),
        pytest.param(f"{FIRST}\n\nAna Pérez Gil\nCalle Mayor, 14\n09001 Burgos", id="address"),
        pytest.param(f"a) {FIRST}\nb) {SECOND}\nc) Fin.", id="list"),
        pytest.param("Nombre: Ana\nApellidos: Pérez Gil\ncorreo: ana@example.org", id="labels"),
        pytest.param(f"{FIRST.upper()}\n\n{SECOND.upper()}", id="capitals"),
    ],
)
def test_text_comes_back_as_it_was_written(tmp_path, text, align):
    assert read(print_pdf(text, tmp_path / "a.pdf", align=align)).text == text


@pytest.mark.parametrize("ruled", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        pytest.param(
            "Nombre\tApellidos\tDNI\nAna\tPérez Gil\t12345678Z\nLuis\tMora\t1R", id="people"
        ),
        pytest.param(
            "\n".join(f"Nombre del titular {n}:\tAna María Pérez de la Fuente" for n in range(8)),
            id="labels",
        ),
        pytest.param("El Alcalde\tLa Secretaria\nLuis Mora Sanz\tAna Pérez Gil", id="signatures"),
        pytest.param(
            "Nombre\tDNI\tPueblo\tCuota\n"
            "María de los Remedios Fernández Quiroga\t12345678Z\tLugo\t12",
            id="wrapped-cell",
        ),
    ],
)
def test_tables_are_read_by_rows(tmp_path, text, ruled):
    text = f"{FIRST}\n\n{text}\n\n{SECOND}"
    assert read(print_pdf(text, tmp_path / "a.pdf", ruled=ruled)).text == text


@pytest.mark.parametrize("align", ["L", "J"])
@pytest.mark.parametrize("count", [2, 3])
def test_columns_under_a_title_are_read_downwards(tmp_path, count, align):
    title = "ORDENANZA REGULADORA DE LA OCUPACIÓN DE LA VÍA PÚBLICA"
    body = " ".join([FIRST, SECOND] * 14)
    pdf = new_pdf(10)
    write_text(pdf, title + "\n", "C")
    with pdf.text_columns(ncols=count, gutter=16, text_align=align, line_height=1.2) as columns:
        columns.write(body)
    assert pdf.pages_count == 2
    assert read(save(pdf, tmp_path / "a.pdf")).text == f"{title}\n\n{body}"


@pytest.mark.parametrize(
    ("above", "below", "joined"),
    [
        ("Fernán-", "dez", "Fernández"),
        ("FERNÁN-", "DEZ", "FERNÁNDEZ"),
        ("García-", "López", "García-López"),
        ("GARCÍA-", "LÓPEZ", "GARCÍA-LÓPEZ"),
        ("12345678-", "Z", "12345678-Z"),
        ("ana@ayto-", "lugo.es", "ana@ayto-lugo.es"),
        ("eva@exam-", "ple.org", "eva@example.org"),
        ("https://a.es/v?", "csv=ABCD", "https://a.es/v?csv=ABCD"),
        ("www.a.es/csv/7HQX", "4MZ9KD3PLW", "www.a.es/csv/7HQX4MZ9KD3PLW"),
        ("ana.gil@", "correo.es", "ana.gil@correo.es"),
        ("teórico-", "práctico", "teórico-práctico"),
    ],
)
def test_a_broken_word_is_one_word_with_two_anchors(tmp_path, above, below, joined):
    text = f"{FULL[:-14]} {above}\n{below} sin el curso teórico-práctico de eva@example.org."
    source = read(print_pdf(text, tmp_path / "a.pdf"))
    start = source.text.index(f" {joined} sin") + 1
    first, second = (one for one in source.anchors if start <= one.start < start + len(joined))
    assert first.end == second.start
    assert first.box.top < second.box.top


@pytest.mark.parametrize(
    ("end", "start", "name"),
    [
        ("Ana", "Pérez Gil", "Ana Pérez Gil"),
        ("Pé-", "rez Gil", "Pérez Gil"),
        ("D.", "Luis", "D. Luis"),
    ],
)
def test_a_paragraph_runs_over_the_page_end_past_its_furniture(tmp_path, end, start, name):
    pdf = new_pdf()
    for number, body in enumerate(
        [f"{FIRST}\n\n{FULL} {end}", f"{start} en su casa.\n\n{SECOND}"], 1
    ):
        pdf.text(60, 60, "Ayuntamiento de Villalba")
        pdf.text(270, 790, f"Página {number} de 2")
        with pdf.rotation(90, 25, 600):
            pdf.text(25, 600, "CSV: 7HJK2-99XQ")
        pdf.set_y(660 if number == 1 else 90)
        write_text(pdf, body + "\f" * (number == 1))
    source = read(save(pdf, tmp_path / "a.pdf"))
    assert f"{name} en su casa.\n\n" in source.text
    assert asides_of(source) == [
        aside
        for number in (1, 2)
        for aside in [
            (Role.HEADER, "Ayuntamiento de Villalba"),
            (Role.FOOTER, f"Página {number} de 2"),
            (Role.MARGIN, "CSV: 7HJK2-99XQ"),
        ]
    ]


@pytest.mark.parametrize("align", ["L", "J"])
def test_a_long_text_has_no_false_furniture_and_every_character_an_anchor(tmp_path, align):
    text = " ".join([FIRST, SECOND] * 25)
    path = print_pdf(text, tmp_path / "a.pdf", align=align)
    pages = [pdf_reader.read_page(path, number, OcrSettings()) for number in (1, 2, 3)]
    source = assemble(pickle.loads(pickle.dumps(pages)))
    assert [*source.anchors] == [*read(path).anchors]
    assert (source.text, source.asides, source.ocr_pages) == (text, [], 0)
    assert [source.text[start:end] for start, end, *_ in source.anchors] == text.split()


def test_what_interrupts_a_sentence_at_a_page_end_is_furniture_even_if_seen_once(tmp_path):
    pdf = new_pdf()
    pdf.text(60, 770, "Plaza Mayor, 1, Villalba")
    pdf.set_y(640)
    write_text(pdf, f"{FIRST}\n\n{FULL} Ana\f")
    pdf.text(60, 70, "Expediente de obras")
    pdf.set_y(130)
    write_text(pdf, f"Pérez Gil.\n\n{SECOND}")
    source = read(save(pdf, tmp_path / "a.pdf"))
    assert "Ana Pérez Gil.\n\n" in source.text
    assert [role for role, _ in asides_of(source)] == [Role.FOOTER, Role.HEADER]


def test_a_narrow_quotation_wraps_like_any_paragraph(tmp_path):
    pdf = new_pdf()
    write_text(pdf, SECOND + "\n")
    pdf.set_x(130)
    pdf.multi_cell(330, 14, FIRST, align="L")
    assert read(save(pdf, tmp_path / "a.pdf")).text == f"{SECOND}\n\n{FIRST}"


def test_double_spacing_is_not_a_paragraph_break(tmp_path):
    text = " ".join([FIRST, SECOND] * 8)
    pdf = new_pdf()
    pdf.multi_cell(0, 26, text, align="L")
    assert pdf.pages_count == 2
    assert read(save(pdf, tmp_path / "a.pdf")).text == text


def test_ligatures_and_loose_accents_are_spelled_out(tmp_path):
    text = unicodedata.normalize("NFD", "La o\ufb01cina de Muñoz")
    assert read(print_pdf(text, tmp_path / "a.pdf")).text == "La oficina de Muñoz"


@pytest.mark.parametrize("spacing", [1, 2, 4, 7, 11])
def test_a_letter_spaced_heading_keeps_its_words(tmp_path, spacing):
    pdf = new_pdf()
    pdf.set_char_spacing(spacing)
    pdf.text(60, 200, "ANA PÉREZ GIL")
    pdf.set_char_spacing(0)
    pdf.text(60, 300, "D E C R E T O")
    assert read(save(pdf, tmp_path / "a.pdf")).text.split() == ["ANA", "PÉREZ", "GIL", "DECRETO"]


def test_fake_bold_and_a_watermark_do_not_break_words(tmp_path):
    pdf = new_pdf()
    with pdf.local_context(font_size_pt=70, text_color=200), pdf.rotation(45, 100, 300):
        pdf.text(100, 300, "COPIA")
    for shift in (0, 0.4):
        pdf.set_xy(60 + shift, 150)
        write_text(pdf, FIRST)
    source = read(save(pdf, tmp_path / "a.pdf"))
    assert (source.text, source.notices) == (f"{FIRST}\n\nCOPIA", [])


def test_a_value_between_dots_is_parted_from_them(tmp_path):
    path = print_pdf("D. ......Luis Mora...... con DNI", tmp_path / "a.pdf")
    assert read(path).text == "D. ...... Luis Mora ...... con DNI"


def test_what_stands_under_the_first_column_comes_after_the_second(tmp_path):
    body = " ".join([FIRST, SECOND] * 3).lower()
    pdf = new_pdf(10)
    with pdf.text_columns(ncols=2, gutter=16, text_align="J", balance=True) as columns:
        columns.write(body)
    pdf.text(60, pdf.y + 30, "El Alcalde")
    assert read(save(pdf, tmp_path / "a.pdf")).text == f"{body}\n\nEl Alcalde"


def test_a_value_typed_on_a_dotted_line_is_read_clean(tmp_path):
    pdf = new_pdf()
    pdf.text(60, 200, "Nombre: " + "_" * 16 + " con DNI")
    pdf.text(112, 198, "Ana Pérez Gil")
    assert read(save(pdf, tmp_path / "a.pdf")).text.split() == [
        "Nombre:",
        "Ana",
        "Pérez",
        "Gil",
        "con",
        "DNI",
    ]
