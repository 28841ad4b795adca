"""Rows, empty cells and wrapped cells, in tables with every kind of ruling."""

from random import Random

import pytest
from fpdf.enums import TableSpan
from pages import new_pdf, read, save, write_text

from toolkit.readers.flow import assemble
from toolkit.readers.layout.order import lay_out
from toolkit.readers.page import Page, Word
from toolkit.source import Box

PEOPLE = [
    ["Orden", "Nombre", "Apellidos", "DNI", "Teléfono", "Importe"],
    ["1", "Ana", "Pérez Gil", "12345678Z", "611 222 333", "120,00"],
    ["2", "Luis", "", "87654321X", "", "1.480,50"],
    ["", "María de los Remedios", "Fernández de Córdoba Quiroga", "11223344B", "622 333 444", ""],
    ["4", "", "Mora Sanz", "", "633 444 555", "7,25"],
    ["", "", "", "", "Total", "1.607,75"],
]
PARAGRAPH = (
    "Contra la presente resolución, que pone fin a la vía administrativa, podrá interponerse "
    "recurso de reposición en el plazo de un mes ante el mismo órgano que la dictó."
)


def with_table(pdf, rows, **style):
    style = {"line_height": 13, "padding": (2, 6), "text_align": "LEFT", **style}
    with pdf.table(rows, first_row_as_headings=False, **style):
        return pdf


def as_text(rows):
    return "\n".join("\t".join(row) for row in rows)


@pytest.mark.parametrize("v_align", ["TOP", "MIDDLE"])
@pytest.mark.parametrize("align", ["LEFT", "CENTER", "RIGHT"])
@pytest.mark.parametrize("rules", ["ALL", "INTERNAL", "HORIZONTAL_LINES", "NONE"])
def test_every_row_has_every_column(tmp_path, rules, align, v_align):
    pdf = with_table(new_pdf(10), PEOPLE, borders_layout=rules, text_align=align, v_align=v_align)
    assert read(save(pdf, tmp_path / "a.pdf")).text == as_text(PEOPLE)


@pytest.mark.parametrize("rules", ["ALL", "NONE"])
def test_a_table_keeps_its_columns_down_to_the_foot_of_the_page(tmp_path, rules):
    pdf = new_pdf(10)
    pdf.set_y(560)
    with_table(pdf, PEOPLE, borders_layout=rules, padding=6)
    assert read(save(pdf, tmp_path / "a.pdf")).text == as_text(PEOPLE)


def test_merged_cells_stand_in_their_first_row_and_column(tmp_path):
    rows = [
        ["Titular", "Vehículo", TableSpan.COL],
        ["Ana Pérez Gil", "4821 KLM", "Seat"],
        [TableSpan.ROW, "1234 BCD", ""],
        ["Luis Mora\nSanz", "9999 ZZZ", "Kia"],
        [TableSpan.ROW, "8888 XXX", "Fiat"],
    ]
    assert read(save(with_table(new_pdf(), rows), tmp_path / "a.pdf")).text == (
        "Titular\tVehículo\t\nAna Pérez Gil\t4821 KLM\tSeat\n\t1234 BCD\t\n"
        "Luis Mora Sanz\t9999 ZZZ\tKia\n\t8888 XXX\tFiat"
    )


def test_an_unruled_row_in_which_every_cell_wraps_is_one_row(tmp_path):
    rows = [
        ["Interesado", "Domicilio"],
        ["José Antonio Martínez de la Hoz Santisteban", "Calle de Nuestra Señora del Carmen, 9"],
    ]
    pdf = with_table(new_pdf(), rows, borders_layout="NONE", width=310)
    assert read(save(pdf, tmp_path / "a.pdf")).text == as_text(rows)


def test_names_that_wrap_under_two_signatures_stay_whole(tmp_path):
    rows = [["Juan Antonio Belmonte\nRíos", "Carmen Ortiz\nPeñalver"]]
    pdf = with_table(new_pdf(), rows, borders_layout="NONE", text_align="CENTER")
    text = read(save(pdf, tmp_path / "a.pdf")).text
    assert text == "Juan Antonio Belmonte Ríos\tCarmen Ortiz Peñalver"


def test_a_list_beside_a_label_keeps_its_lines(tmp_path):
    rows = [["Asistentes:", "Ana Pérez Gil"], ["", "Luis Mora Sanz"], ["", "Eva Ruiz"]]
    pdf = with_table(new_pdf(), rows, borders_layout="NONE", padding=0)
    assert read(save(pdf, tmp_path / "a.pdf")).text == as_text(rows)


def test_text_in_a_frame_is_no_table(tmp_path):
    pdf = new_pdf()
    pdf.rect(50, 50, 495, 740)
    write_text(pdf, f"{PARAGRAPH}\n\nAna\t\t12\nLuis\tMora\t7", ruled=True)
    assert read(save(pdf, tmp_path / "a.pdf")).text == f"{PARAGRAPH}\n\nAna\t\t12\nLuis\tMora\t7"


def test_text_beside_a_ruled_margin_keeps_its_paragraphs(tmp_path):
    body = "\n\n".join([PARAGRAPH] * 7)
    pdf = new_pdf()
    pdf.line(150, 100, 150, 700)
    pdf.text(60, 160, "Ana Pérez Gil")
    pdf.set_left_margin(160)
    pdf.set_y(150)
    write_text(pdf, body)
    text = read(save(pdf, tmp_path / "a.pdf")).text
    assert text == f"Ana Pérez Gil\n{body}"


@pytest.mark.parametrize("seed", range(4))
def test_no_arrangement_of_words_and_rules_loses_or_repeats_a_word(seed):
    random = Random(seed)
    for _ in range(50):
        words, y = [], random.uniform(20, 500)
        while y < 820 and len(words) < 200:
            x = random.choice([60, 60, 60, 200, 330])
            while x < 520 and random.random() < 0.9:
                text = random.choice(["de", "Ana", "123", "DNI:", "solicitud", "Gil,", "fin."])
                width = 5 * len(text)
                words.append(Word(text, Box(x, y - 8, x + width, y), (x, y), width, 10, 0))
                x += width + random.choice([3, 3, 3, 3, 9, 40])
            y += random.choice([6, 12, 12, 12, 30])
        xs, ys = range(50, 560, 70), range(20, 840, 26)
        rules = []
        for _ in range(random.choice([0, 5, 40])):
            (left, right), (top, bottom) = random.sample(xs, 2), random.sample(ys, 2)
            rules += [((left, top), (right, top)), ((left, top), (left, bottom))]
        source = assemble([Page(1, *lay_out(words, rules, (595, 842)))])
        found = [(source.text[start:end], box) for start, end, _, box, _ in source.anchors]
        assert sorted(found) == sorted((word.text, word.box) for word in words)
