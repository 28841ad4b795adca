"""A line is spaced afresh around its surrogate, and tells nothing of the name's width."""

import pikepdf
import pytest
from pages import new_pdf, save, write_text
from pdf_streams import (
    NAME,
    new_document,
    pixels,
    revised,
    standard_font,
    streams_of,
    word,
    words_of,
)
from pikepdf import Dictionary, Name

SHORT, LONG = "Ana Gil", "Maximiliano Wenceslao Bustamante"
AFTER = "y por eso el tribunal acuerda que se le cite de nuevo para que pueda ser oído sin demora"


def printed(folder, text, align):
    pdf = new_pdf()
    write_text(pdf, text, align)
    folder.mkdir(exist_ok=True)
    return save(pdf, folder / "a.pdf")


def edges(path, text):
    """Of the line that has this word."""
    own = word(path, text)
    line = [placed for placed in words_of(path) if abs(placed.bottom - own.bottom) < 3]
    return min(placed.left for placed in line), max(placed.right for placed in line)


@pytest.mark.parametrize(("align", "share"), [("L", 0), ("C", 0.5), ("R", 1)])
def test_a_line_keeps_its_alignment(tmp_path, align, share):
    text = f"En nombre de la parte actora,\nfirma {LONG} hoy\nante el tribunal"
    result = revised(printed(tmp_path, text, align), tmp_path, [LONG], mode="label")
    (left, right), (new_left, new_right) = (
        edges(result.source, "firma"),
        edges(result.path, "firma"),
    )
    assert new_right - new_left < right - left - 100
    anchor = left + share * (right - left)
    assert new_left + share * (new_right - new_left) == pytest.approx(anchor, abs=0.2)


def test_a_justified_line_keeps_both_ends(tmp_path):
    text = f"No consta que haya comparecido {NAME} {AFTER}, {AFTER}, {AFTER}."
    result = revised(printed(tmp_path, text, "J"), tmp_path)
    assert edges(result.path, "consta") == pytest.approx(edges(result.source, "consta"), abs=0.2)


def content_of(path):
    with pikepdf.open(path) as pdf:
        return pdf.pages[0].Contents.read_bytes()


def with_width(name):
    """The name, and its width in Helvetica at 12 points."""
    pdf = new_pdf()
    pdf.set_font("helvetica", size=12)
    return name.encode(), pdf.get_string_width(name)


def left_aligned(name, width):
    line = b"BT /F 12 Tf 72 500 Td (Firma ) Tj 34 0 Td (%b) Tj %.3f 0 Td ( como testigo) Tj ET"
    return line % (name, width) + b" 106 496 %.3f 1 re f" % width


def justified(name, width):
    rest = "Firma  como testigo de lo que se dice en el acta"
    stretch = (360 - width - with_width(rest)[1]) / (rest.count(" ") + name.count(b" "))
    other = "y lo firman todos los que estaban presentes en el acto"
    usual = (360 - with_width(other)[1]) / other.count(" ")
    lines = b"%.3f Tw (Firma %b%b) Tj " % (stretch, name, rest[6:].encode())
    lines += b"%.3f Tw (%b) ' " % (usual, other.encode()) * 2
    return b"BT /F 12 Tf 14 TL 72 500 Td %b ET" % lines


@pytest.mark.parametrize("line", [left_aligned, justified])
def test_names_of_different_widths_leave_the_same_page(tmp_path, line):
    pages = []
    for name in ("Ana Gil Mata", "Gregorio Pujol"):
        pdf = new_document(line(*with_width(name)))
        pages.append(revised(pdf, tmp_path / name[0], [name], mode="label").path)
    first, second = (content_of(path).split() for path in pages)
    assert len(first) == len(second)
    for one, other in zip(first, second, strict=True):
        assert one == other or float(one) == pytest.approx(float(other), abs=0.011)


def test_an_underline_and_a_link_follow_their_words(tmp_path):
    name, width = with_width(LONG)
    start = 106 + width + 3.3
    pdf = new_document(left_aligned(name, width))
    link = Dictionary(Subtype=Name.Link, Rect=[start, 497, start + 29.4, 510], Border=[0, 0, 0])
    link.Dest = [pdf.pages[0].obj, Name.Fit]
    pdf.pages[0].Annots = [pdf.make_indirect(link)]
    result = revised(pdf, tmp_path, [LONG], mode="label")
    label, linked = word(result.path, "[PER-1]"), word(result.path, "como")
    [ruled] = (pixels(result.path)[303, :, 0] < 200).nonzero()
    assert (ruled.min(), ruled.max()) == pytest.approx((label.left, label.right), abs=1.5)
    with pikepdf.open(result.path) as new:
        left, _, right, _ = map(float, new.pages[0].Annots[0].Rect)
    assert (left, right) == pytest.approx((linked.left, linked.right), abs=0.5)


@pytest.mark.parametrize(
    "cell",
    [
        pytest.param(b"70 495 36 18 re S BT /F 12 Tf 72 500 Td (Gil) Tj ET", id="rules"),
        pytest.param(b"q 70 495 36 18 re W n BT /F 12 Tf 72 500 Td (Gil) Tj ET Q", id="clip"),
        pytest.param(b"BT /F 12 Tf 72 500 Td (Gil) Tj ET", id="tab"),
    ],
)
def test_a_long_surrogate_stays_in_its_cell(tmp_path, cell):
    pdf = new_document(cell + b" BT /F 12 Tf 110 500 Td (testigo) Tj ET")
    result = revised(pdf, tmp_path, ["Gil"], mode="label")
    label = word(result.path, "[PER-1]")
    assert label.left == pytest.approx(72, abs=0.1) and 95 < label.right < 106
    assert word(result.path, "testigo") == word(result.source, "testigo")


def test_a_number_in_boxes_stays_in_them(tmp_path):
    boxes = b"".join(b"%d 495 16 16 re S " % (100 + 16 * at) for at in range(9))
    digits = b"".join(b"(%c) Tj 16 0 Td " % char for char in b"12345678Z")
    pdf = new_document(boxes + b"BT /F 12 Tf 72 499 Td (DNI) Tj 32 0 Td %b ET" % digits)
    result = revised(pdf, tmp_path, [])
    placed = [it for it in words_of(result.path) if it.top > 280 and it.left > 100]
    assert "".join(it.text for it in placed) == result.new["12345678Z"]
    assert [it.left for it in placed] == pytest.approx(range(104, 240, 16), abs=1)


def test_each_word_of_a_name_keeps_its_own_font(tmp_path):
    pdf = new_document(b"BT /F 12 Tf 72 500 Td (Firma Gregorio ) Tj /B 12 Tf (Pujol) Tj ET")
    pdf.pages[0].Resources.Font.B = standard_font("Helvetica-Bold")
    result = revised(pdf, tmp_path)
    assert result.text.endswith(f"Firma {result.new[NAME]}")
    assert all(face in streams_of(result.path) for face in (b"Sans-Regular", b"Sans-Bold"))


def test_the_text_of_a_list_item_keeps_its_indent(tmp_path):
    item = b"BT /F 12 Tf 72 500 Td (1.) Tj 15.5 0 Td (Citar a Ana Gil como testigo) Tj ET"
    result = revised(new_document(item), tmp_path, [SHORT])
    assert word(result.path, "Citar").left == pytest.approx(87.5, abs=0.01)
