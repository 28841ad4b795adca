"""A born-digital PDF comes back with surrogates in place of its mentions' glyphs."""

import csv
import re
from itertools import pairwise

import numpy as np
import pikepdf
import pypdfium2
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from pages import new_pdf, save, write_text
from pdf_streams import (
    NAME,
    form,
    new_document,
    pixels,
    revised,
    standard_font,
    streams_of,
    word,
    words_of,
)
from pikepdf import Dictionary, Name
from using import EXAMPLES, SHARED, pdf_text

LINE = b"BT /F 12 Tf 72 500 Td (Firma Gregorio Pujol, testigo) Tj ET "
LINE_ROWS = set(range(288, 305))


def at_line(operators):
    return b"BT /F 12 Tf 72 500 Td %b ET " % operators


def assert_replaced(result, count=1):
    assert result.text.count(f"Firma {result.new[NAME]}, testigo") == count
    assert not re.search(rb"Greg|orio|Puj", streams_of(result.path))
    assert not any("made a picture" in notice for notice in result.notices)


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(LINE, id="one-string"),
        pytest.param(at_line(b"[(Firma)-280(Greg)15(orio)-280(Pujol,)-280(testigo)] TJ"), id="TJ"),
        pytest.param(
            at_line(b"(Firma Gre) Tj (gorio Pu) Tj [] TJ () Tj (jol, testigo) Tj"), id="split"
        ),
        pytest.param(at_line(b"0 14 TD 14 TL (Firma Gregorio Pujol, testigo) '"), id="quote"),
        pytest.param(
            at_line(b'0 14 Td 14 TL 1 .2 (Firma Gregorio Pujol, testigo) "'), id="double-quote"
        ),
        pytest.param(
            at_line(b"80 Tz .5 Tc 1 Tw 1 Ts (Firma Gregorio Pujol, testigo) Tj"), id="state"
        ),
        pytest.param(
            b"BT /F -12 Tf -1 0 0 -1 72 500 Tm (Firma Gregorio Pujol, testigo) Tj ET",
            id="negative-size",
        ),
        pytest.param(
            b"BT /F 1 Tf 12 0 3 12 72 500 Tm (Firma Gregorio Pujol, testigo) Tj ET", id="slanted"
        ),
        pytest.param(b"% Gregorio\nQ Q q q /P <</Alt (Pujol)>> BDC " + LINE[:-3], id="unbalanced"),
        pytest.param(
            b"/Span <</ActualText (Gregorio Pujol)>> BDC " + LINE + b"EMC", id="actual-text"
        ),
        pytest.param(b"/Span <</ActualText (x)>> BDC " + LINE + b"EMC", id="lying-actual-text"),
        pytest.param(b"/Firma_Pujol BMC " + LINE + b"EMC /Pujol MP", id="tags"),
    ],
)
def test_a_name_is_replaced_however_it_is_written(tmp_path, content):
    result = revised(new_document(content), tmp_path)
    assert_replaced(result)
    assert result.changed_rows() <= LINE_ROWS


def test_content_that_is_split_in_the_middle_of_an_operator(tmp_path):
    pdf = new_document(b"")
    pdf.pages[0].Contents = [pdf.make_stream(part) for part in LINE.partition(b" Tj")]
    assert_replaced(revised(pdf, tmp_path))


def test_text_that_is_printed_twice_for_boldness(tmp_path):
    result = revised(new_document(LINE + b"1 0 0 1 .3 0 cm " + LINE), tmp_path)
    assert not re.search(rb"Greg|Puj", streams_of(result.path))
    assert streams_of(result.path).count(b"testigo") == 2
    assert b"PseudokitSans-Bold" in streams_of(result.path)


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_the_surrogate_sits_where_the_name_was_on_a_turned_and_cropped_page(tmp_path, turn):
    margin = b"BT /F 9 Tf 0 1 -1 0 550 200 Tm (Gregorio Pujol dice) Tj ET"
    pdf = new_document(LINE + margin)
    page = pdf.pages[0]
    page.Rotate, page.CropBox, page.UserUnit = turn, [40, 100, 580, 790], 2
    result = revised(pdf, tmp_path)
    assert_replaced(result)

    def places(path, text):
        return sorted(placed[1:] for placed in words_of(path) if placed.text == text)

    old, new = places(result.source, "Gregorio"), places(result.path, result.new[NAME].split()[0])
    for before, after in zip(old, new, strict=True):  # Three edges stay: the length changes.
        assert sum(abs(a - b) < 4 for a, b in zip(before, after, strict=True)) >= 3


def test_a_scaled_form_inside_a_form_on_two_pages(tmp_path):
    pdf = new_document(b"/Outer Do", b".8 0 0 .8 50 -100 cm /Outer Do")
    forms = pdf.pages[0].Resources.XObject
    forms.Inner = form(pdf, LINE, Matrix=[1.5, 0, 0, 1.5, 0, -300], StructParents=0)
    forms.Outer = form(pdf, b"1 0 0 1 10 10 cm /Inner Do")
    forms.Unused = form(pdf, LINE)
    result = revised(pdf, tmp_path)
    assert_replaced(result, count=2)
    for page in (1, 2):
        old = word(result.source, "Gregorio", page)
        new = word(result.path, result.new[NAME].split()[0], page)
        assert (new.left, new.bottom) == pytest.approx((old.left, old.bottom), abs=0.6)


def test_tight_lines_and_punctuation_are_left_whole(tmp_path):
    lines = b"10 TL (gypsy jugaba) Tj (\\(Gregorio Pujol\\)y Pujol/otro) ' (del hotel libre) '"
    result = revised(new_document(at_line(lines)), tmp_path, [NAME, "Pujol"])
    new = result.new
    assert f"gypsy jugaba ({new[NAME]})y {new['Pujol']}/otro del hotel libre" in result.text
    for text in ("gypsy", "jugaba", "hotel"):
        assert word(result.path, text) == word(result.source, text)


def test_ligatures_and_loose_accents(tmp_path):
    pdf = new_document(at_line(b"[(Firma Ru\x01no Pe)444(\x02)-111(rez \x01nalmente)] TJ"))
    encoding = Dictionary(Differences=[1, Name.fi, Name.acute])
    pdf.pages[0].Resources.Font.F.Encoding = encoding
    result = revised(pdf, tmp_path, ["Rufino Pérez"])
    assert f"Firma {result.new['Rufino Pérez']} finalmente" in result.text.replace("ﬁ", "fi")


def test_a_name_that_is_broken_by_a_hyphen(tmp_path):
    first = b"14 TL (La parte actora pide que declare en el juicio el testigo Gregorio Pu-) Tj "
    second = b"(jol, que vive en la misma casa desde hace muchos meses y lo vio todo.) '"
    result = revised(new_document(at_line(first + second)), tmp_path)
    assert f"testigo {result.new[NAME]}, que vive" in result.text.replace(" ,", ",")


def drawn_by_pdfium(path):
    """It brings the standard fonts, where Poppler takes whatever the machine has."""
    with pypdfium2.PdfDocument(path) as document:
        return np.array(document[0].render().to_pil().convert("RGB"), int)


@pytest.mark.parametrize(
    ("font", "ours"),
    [
        ("Times-BoldItalic", "Serif-BoldItalic"),
        ("Courier", "Mono-Regular"),
        ("Helvetica-Oblique", "Sans-Italic"),
    ],
)
def test_the_surrogate_has_the_look_of_the_name(tmp_path, font, ours):
    pdf = new_document(b"1 0 0 rg BT /G 20 Tf 72 500 Td (Gregorio Pujol) Tj ET")
    pdf.pages[0].Resources.Font.G = standard_font(font)
    result = revised(pdf, tmp_path)
    assert f"+Pseudokit{ours}".encode() in streams_of(result.path)
    old, new = (drawn_by_pdfium(path)[270:320] for path in (result.source, result.path))
    assert new[..., 0].min() == 255 and new[..., 1].min() < 60
    tops = [(page[..., 1].min(axis=1) < 128).argmax() for page in (old, new)]
    assert abs(tops[0] - tops[1]) <= 1


@pytest.mark.parametrize(
    ("mode", "expected"),
    [
        ("label", "Firma [PER-1], testigo"),
        ("mask", "Firma *****, testigo"),
        ("remove", "Firma, testigo"),
    ],
)
def test_the_other_modes(tmp_path, mode, expected):
    assert expected in revised(new_document(LINE), tmp_path, mode=mode).text


def test_letters_that_the_subset_font_lacks(tmp_path):
    pdf = new_pdf()
    write_text(pdf, "Тужилац је Иво Ивић из места, а сведок није дошао.")
    result = revised(save(pdf, tmp_path / "a.pdf"), tmp_path, ["Иво Ивић"], lang="sr")
    new = result.new["Иво Ивић"]
    assert set(new) - set(pdf_text(result.source)) and f"је {new} из" in result.text


def test_a_filled_field_is_edited_in_its_appearance(tmp_path):
    pdf = new_document(b"")
    shown = b"/Tx BMC BT /F 12 Tf 2 5 Td (Firma Gregorio Pujol, testigo) Tj ET EMC"
    looks = Dictionary(N=form(pdf, shown, BBox=[0, 0, 300, 20], Matrix=[0, 1, -1, 0, 0, 0]))
    field = Dictionary(Subtype=Name.Widget, FT=Name.Tx, T="a", V=f"Firma {NAME}, testigo", F=4)
    field.Rect, field.AP = [100, 200, 120, 500], looks
    pdf.pages[0].Annots = [pdf.make_indirect(field)]
    pdf.Root.AcroForm = Dictionary(Fields=pdf.pages[0].Annots)
    result = revised(pdf, tmp_path)
    assert_replaced(result)
    assert word(result.path, "Firma") == pytest.approx(word(result.source, "Firma"), abs=0.1)


def test_a_page_with_no_content_passes(tmp_path):
    pdf = new_document(LINE, b"")
    del pdf.pages[1].Contents, pdf.pages[1].Resources
    result = revised(pdf, tmp_path, notice=True)
    assert_replaced(result)
    assert result.text.count("inventados") == 2


def test_a_tick_box_whose_state_has_a_latin_1_name_keeps_its_tick(tmp_path):
    pdf = new_document(LINE)
    box = pikepdf.Object.parse(b"<</Subtype/Widget/FT/Btn/T(a)/F 4/Rect[72 300 92 320]/AS/S#ED>>")
    box.AP = Dictionary(N=Dictionary())
    box.AP.N[box.AS] = form(pdf, b"BT /F 16 Tf 4 4 Td (+) Tj ET", BBox=[0, 0, 20, 20])
    pdf.pages[0].Annots = [pdf.make_indirect(box)]
    pdf.Root.AcroForm = Dictionary(Fields=pdf.pages[0].Annots)
    result = revised(pdf, tmp_path)
    assert result.changed_rows() <= LINE_ROWS and pixels(result.path)[480:500].min() < 100


def test_an_annotation_with_no_proper_rectangle_is_passed_over(tmp_path):
    pdf = new_document(LINE)
    note = Dictionary(Subtype=Name.Highlight, Rect=[0, "a", None, 9], QuadPoints=[Name.x] * 8)
    pdf.pages[0].Annots = [pdf.make_indirect(note)]
    assert_replaced(revised(pdf, tmp_path, notice=True))


def test_an_inline_image_stays(tmp_path):
    image = b"q 40 0 0 40 300 100 cm BI /W 2 /H 1 /CS /G /BPC 8 /F /AHx ID 4080> EI Q "
    result = revised(new_document(image + LINE), tmp_path)
    assert_replaced(result)
    assert result.changed_rows() <= LINE_ROWS and pixels(result.path)[680, 305, 0] < 100


def test_a_page_that_cannot_be_edited_safely_becomes_a_picture(tmp_path):
    result = revised(new_document(LINE, b"--5 0 m 9 9 l S " + LINE), tmp_path)
    assert [notice for notice in result.notices if "page 2: could not be edited" in notice]
    assert result.text.count(result.new[NAME]) == 2 and b"Pujol" not in streams_of(result.path)
    with pikepdf.open(result.path) as pdf:
        assert [len(page.get_images()) for page in pdf.pages] == [0, 1]


def test_a_page_whose_letters_are_wrong_after_saving_is_made_again(tmp_path, monkeypatch):
    # A staged fault: the writer believes that it has removed the name, and writes it all the same.
    monkeypatch.setattr("toolkit.writers.pdf.content.items.Show.is_changed", False)
    result = revised(new_document(LINE), tmp_path)
    assert any("made a picture" in notice for notice in result.notices)
    assert b"Pujol" not in streams_of(result.path) and result.new[NAME] in result.text


def test_the_same_input_gives_the_same_bytes_with_a_new_id_and_no_encryption(tmp_path):
    source = tmp_path / "a.pdf"
    new_document(LINE).save(source, encryption=pikepdf.Encryption(owner="x", user=""))
    first, second = (revised(source, tmp_path / name) for name in "ab")
    assert_replaced(first)
    assert first.path.read_bytes() == second.path.read_bytes()
    with pikepdf.open(source) as old, pikepdf.open(first.path) as new:
        assert old.trailer.ID[0] not in new.trailer.ID and not new.is_encrypted


@pytest.mark.parametrize("turn", [0, 90])
def test_the_notice_is_upright_on_free_paper(tmp_path, turn):
    pdf = new_document(LINE + b"0 0 1 rg 0 0 600 30 re f 570 0 30 800 re f")
    pdf.pages[0].Rotate = turn
    result = revised(pdf, tmp_path, notice=True)
    placed = word(result.path, "inventados.")
    assert placed.right - placed.left > 3 * (placed.bottom - placed.top)
    left, top, right, bottom = map(round, placed[1:])
    assert pixels(result.source)[top:bottom, left:right].min() == 255
    assert 100 < pixels(result.path)[top:bottom, left:right].min() < 230
    assert min(top, pixels(result.path).shape[0] - bottom) < 50
    assert b"/Artifact" in streams_of(result.path)


WORDS = st.sampled_from(["el", "testigo", "declara", "que", "no", "vio", "nada,", NAME, NAME])


@settings(max_examples=12, deadline=None, derandomize=True, database=None, phases=[Phase.generate])
@given(st.lists(WORDS, min_size=10, max_size=45), st.sampled_from("LJCR"), st.integers(7, 16))
def test_no_word_is_lost_or_overprinted(tmp_path_factory, words, align, size):
    folder, pdf = tmp_path_factory.mktemp("lines"), new_pdf(size)
    write_text(pdf, text := " con ".join(words), align)
    result = revised(save(pdf, folder / "a.pdf"), folder)
    assert result.text == text.replace(NAME, result.new.get(NAME, ""))
    placed = sorted(words_of(result.path), key=lambda it: (round(it.bottom / size), it.left))
    assert all(it.left > 20 and it.right < 575 for it in placed)
    for first, second in pairwise(placed):
        assert second.left > first.right or second.top > first.top + size / 2


def test_the_example_changes_only_in_its_lines(tmp_path):
    result = revised(EXAMPLES / "licencia.pdf", tmp_path, [])
    assert "Pérez" not in result.text and "LICENCIA DE OBRA MENOR" in result.text
    heading = word(result.source, "RESUELVO")
    assert not result.changed_rows() & set(range(round(heading.top), round(heading.bottom)))


def digital_samples():
    if not (manifest := SHARED / "samples" / "MANIFEST.tsv").exists():
        return []
    rows = csv.DictReader(manifest.read_text("utf-8").splitlines(), delimiter="\t")
    chosen = "boe", "cyrillic", "two-column", "cropbox", "csv"
    return [
        pytest.param(row, id=row["file"]) for row in rows if any(it in row["file"] for it in chosen)
    ]


@pytest.mark.parametrize("row", digital_samples())
def test_real_files(tmp_path, row):
    names = [re.sub(r" \[.*", "", listed) for listed in row["strings"].split(" | ")]
    result = revised(SHARED / "samples" / row["file"], tmp_path, names)
    assert not [name for name in names if name in result.text]
    assert not [it for it in result.notices if "made a picture" in it or "left whole" in it]
