"""What `find_marks` blanks and what it leaves, in the pixels of a page."""

import inked
import numpy as np
import pytest
import zxingcpp
from fpdf import FPDF
from hypothesis import given, settings
from hypothesis import strategies as st
from pages import new_pdf, write_text
from PIL import Image, ImageDraw, ImageFilter
from using import LETTER

from toolkit.readers.boxes import area, meets, shared, widened
from toolkit.readers.marks import Survey, find_codes, find_marks, without_blanked
from toolkit.readers.marks.faces import find_faces
from toolkit.readers.page import (
    ARTWORK,
    BARCODE,
    CODES,
    FINGERPRINT,
    HANDWRITING,
    PORTRAIT,
    QR_CODE,
    STAMP,
    Word,
)
from toolkit.source import Box

SQUARE, LONG = Box(100, 300, 170, 370), Box(100, 300, 330, 340)
SHAPES = {"QRCode": SQUARE, "DataMatrix": SQUARE, "Aztec": SQUARE, "PDF417": LONG, "Code128": LONG}


def blanked(image, size, words=()):
    return [mark for mark in find_marks(Survey(image, size), words) if mark.blank]


def kinds_over(marks, box):
    """Of the marks that hold nearly all of `box`, and reach at most 10 mm beyond it."""
    return [
        mark.kind
        for mark in marks
        if area(shared(mark.box, box)) > 0.95 * area(box)
        and shared(mark.box, widened(box, 28)) == mark.box
    ]


def photocopied(image):
    return image.convert("L").point([0] * 160 + [255] * 96)


def word(text, box, confidence):
    return Word(
        text, box, (box.left, box.bottom), box.right - box.left, 10, 0, confidence=confidence
    )


@pytest.mark.parametrize("kind", SHAPES)
def test_a_code_is_found(kind):
    pdf = inked.letter()
    box = inked.vector_code(pdf, kind, SHAPES[kind])
    marks = blanked(*inked.drawn(pdf))
    assert kinds_over(marks, box) == [QR_CODE if kind == "QRCode" else BARCODE]
    assert len(marks) == 1


@pytest.mark.parametrize("harm", ["blurred", "torn"])
@pytest.mark.parametrize("kind", SHAPES)
def test_a_code_that_does_not_decode_is_found(kind, harm):
    pdf, picture = inked.letter(), inked.code_picture(kind)
    if harm == "blurred":
        picture = picture.filter(ImageFilter.GaussianBlur(4.5))
    else:
        for x in (0.03, 0.45, 0.8):
            scar = x * picture.width, 0, x * picture.width + 22, picture.height
            ImageDraw.Draw(picture).line(scar, 255, 13 if kind != "Code128" else 40)
    box = inked.place(pdf, picture, SHAPES[kind])
    image, size = inked.drawn(pdf, 150)
    assert not zxingcpp.read_barcodes(image)
    assert set(kinds_over(blanked(image, size), widened(box, -3))) & set(CODES)


def test_a_slanted_code_and_one_up_the_margin_are_found():
    pdf = inked.letter()
    with pdf.rotation(30, 135, 335):
        inked.place(pdf, inked.code_picture("DataMatrix"), SQUARE)
    upright = inked.code_picture("Code128").rotate(90, expand=True)
    in_margin = inked.place(pdf, upright, Box(8, 400, 30, 620))
    marks = blanked(*inked.drawn(pdf))
    assert kinds_over(marks, widened(SQUARE, 11)) in ([BARCODE], [QR_CODE])
    assert kinds_over(marks, in_margin) == [BARCODE]


def test_a_barcode_font_is_found_among_text(tmp_path):
    pdf = inked.letter()
    pdf.add_font("bars", fname=inked.barcode_font(tmp_path / "bars.ttf"))
    pdf.set_font("bars", size=20)
    pdf.text(100, 300, f"*{inked.CODE}*")
    box = Box(100, 282, 100 + pdf.get_string_width(f"*{inked.CODE}*"), 300)
    image, size = inked.drawn(pdf, 144)
    assert kinds_over(find_codes(image.convert("L"), size), box) == [BARCODE]


@settings(max_examples=12)
@given(st.integers(0, 999), st.sampled_from([inked.BLUE, inked.BLACK]), st.integers(70, 170))
def test_any_signature_is_found(seed, colour, width):
    pdf = inked.letter()
    pdf.line(280, 335, 500, 335)
    box = inked.signature(pdf, 300, 300, seed, colour, width)
    image, size = inked.drawn(pdf, 150)
    marks = blanked(photocopied(image) if seed % 2 else image, size)
    (mark,) = marks  # It may take in some of the rule, which it keeps.
    assert mark.kind == HANDWRITING and shared(mark.box, box) == box
    assert box.top - 20 < mark.box.top and mark.box.bottom < max(box.bottom, 335) + 20


@pytest.mark.parametrize("turn", [90, 180])
def test_a_page_may_lie_any_way_up(turn):
    pdf = new_pdf()
    inked.signature(pdf, 300, 300)
    inked.place(pdf, inked.portrait(), Box(100, 100, 170, 190))
    image, size = inked.drawn(pdf)
    marks = blanked(image.rotate(turn, expand=True), size[:: -1 if turn == 90 else 1])
    assert sorted(mark.kind for mark in marks) == [PORTRAIT, HANDWRITING]


def test_initials_a_stamp_and_a_fingerprint_are_found():
    pdf = inked.letter()
    initials = inked.signature(pdf, 20, 500, width=26, height=20)
    stamp = inked.stamp(pdf, 300, 300)
    finger = inked.place(pdf, inked.fingerprint(), Box(150, 600, 200, 668))
    marks = blanked(*inked.drawn(pdf))
    found = [kinds_over(marks, box) for box in (initials, stamp, finger)]
    assert found == [[HANDWRITING], [STAMP], [FINGERPRINT]]


@pytest.mark.parametrize("height", [50, 130])
@pytest.mark.parametrize("mode", ["RGB", "L", "1"])
def test_a_portrait_is_found(mode, height):
    pdf = inked.letter()
    box = inked.place(pdf, inked.portrait(), Box(400, 200, 400 + 0.78 * height, 200 + height))
    image, size = inked.drawn(pdf)
    marks = blanked(image.convert(mode).convert("RGB"), size)
    assert kinds_over(marks, box) == [PORTRAIT]


def test_the_cascade_finds_a_face_only_when_it_is_upright():
    grey = inked.portrait().convert("L").reduce(3)
    left, top, right, bottom = 3 * np.median(find_faces(grey), axis=0)
    assert left < 76 < 134 < right and top < 104 < 168 < bottom
    assert not len(find_faces(grey.rotate(180)))


def test_a_logo_and_a_chart_are_reported_and_kept():
    pdf = inked.letter()
    boxes = inked.logo(pdf, 70, 200), inked.chart(pdf, 200, 400)
    marks = find_marks(Survey(*inked.drawn(pdf)))
    assert {(mark.kind, mark.blank) for mark in marks} == {(ARTWORK, False)}
    assert all(any(meets(mark.box, box) for mark in marks) for box in boxes)


@pytest.mark.parametrize("copy", [lambda image: image, photocopied], ids=["clean", "photocopied"])
def test_print_rules_tick_boxes_holes_and_dust_are_no_marks(copy):
    pdf = new_pdf(10)
    write_text(pdf, LETTER[:1500] + "\nTasa\t1.200\tPagada\nFianza\t300\tPendiente", ruled=True)
    for x in (100, 200, 300):
        pdf.rect(x, 740, 10, 10)
        pdf.line(x + 15, 750, x + 80, 750)
    for y in (300, 530):
        pdf.circle(28, y, 8, "F")
    for x, y in np.random.default_rng(0).uniform(0, (595, 842), (150, 2)).tolist():
        pdf.circle(x, y, 0.4, "F")
    image, size = inked.drawn(pdf)
    image = copy(image.rotate(1.2, Image.Resampling.BICUBIC, fillcolor="white"))
    assert blanked(image, size) == find_codes(image, size) == []


def test_read_print_and_the_rule_under_a_signature_stay_and_rubbish_goes():
    pdf = inked.letter()
    pdf.line(280, 335, 500, 335)
    pdf.text(330, 350, "Secretario")
    inked.signature(pdf, 300, 305, height=45)
    printed = word("Secretario", Box(330, 342, 381, 350), 93)
    rubbish = word("Wu", Box(335, 308, 400, 332), 55)
    (mark,) = blanked(*inked.drawn(pdf), [printed, rubbish])
    assert without_blanked([printed, rubbish], [mark]) == [printed]
    rule = [box for box in mark.keep if box != printed.box]
    assert all(333 < box.top < box.bottom < 337 for box in rule)
    assert sum(box.right - box.left for box in rule) > 0.9 * (mark.box.right - mark.box.left)


def test_a_sheet_of_several_tiles_is_searched_all_over():
    pdf = FPDF(unit="pt", format=(1200, 1700))
    pdf.add_page()
    boxes = [inked.signature(pdf, x, y) for x, y in ((100, 100), (850, 890), (1000, 1600))]
    marks = blanked(*inked.drawn(pdf, 100))
    assert [kinds_over(marks, box) for box in boxes] == [[HANDWRITING]] * 3


@settings(max_examples=25)
@given(
    st.tuples(st.integers(1, 300), st.integers(1, 300)),
    st.tuples(st.floats(0.1, 400), st.floats(0.1, 400)),
    st.sampled_from(["L", "RGB"]),
    st.integers(1, 40),
)
def test_marks_stay_inside_any_picture(pixels, size, mode, grain):
    coarse = np.random.default_rng(grain).integers(0, 256, (grain, grain, 3), np.uint8)
    image = Image.fromarray(coarse).resize(pixels).convert(mode)
    for mark in [*find_marks(Survey(image, size)), *find_codes(image, size)]:
        assert area(mark.box) > 0
        assert shared(mark.box, widened(Box(0, 0, *size), 1e-6)) == mark.box
