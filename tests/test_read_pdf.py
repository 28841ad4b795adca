"""What is taken from a PDF's text layer, what is left out, and what is refused."""

import base64
import re
import subprocess
import sys
import zlib

import pikepdf
import pytest
from pages import box_of, new_pdf, print_pdf, read, save, write_text
from pikepdf import Dictionary, Name
from PIL import Image
from using import SHARED

from toolkit.errors import PageError, ToolkitError

SAMPLES = SHARED / "samples" / "pdf"
HIDDEN = ["page 1: hidden text was left out"]
SECRET = b"BT /F 12 Tf 200 500 Td (Gregorio Pujol) Tj ET "
COVER = [198, 496, 290, 512]


def handmade(path, content=b"", annotations=(), **page_entries):
    """Write a page that says "Firmado por" and then has `content`."""
    pdf = pikepdf.new()
    page = pdf.add_blank_page(page_size=(600, 800))
    font = pdf.make_indirect(
        Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)
    )
    layer = pdf.make_indirect(Dictionary(Type=Name.OCG, Name="off"))
    pdf.Root.OCProperties = Dictionary(OCGs=[layer], D=Dictionary(OFF=[layer]))
    page.Resources = Dictionary(
        Font=Dictionary(F=font),
        Properties=Dictionary(Off=layer),
        ExtGState=Dictionary(Clear=Dictionary(ca=0)),
    )
    page.Contents = pdf.make_stream(b"BT /F 12 Tf 130 500 Td (Firmado por) Tj ET " + content)
    page.Annots = [pdf.make_indirect(Dictionary(Type=Name.Annot, **one)) for one in annotations]
    if fields := [one for one in page.Annots if one.Subtype == Name.Widget]:
        fonts = Dictionary(Font=Dictionary(F=font))
        pdf.Root.AcroForm = Dictionary(Fields=fields, DR=fonts, NeedAppearances=True)
    for key, value in page_entries.items():
        page[f"/{key}"] = value
    pdf.save(path)
    return path


@pytest.mark.parametrize(
    ("content", "annotations"),
    [
        pytest.param(SECRET + b"198 496 92 16 re f", [], id="black-box"),
        pytest.param(SECRET + b"199 500 90 7.5 re f", [], id="tails-showing"),
        pytest.param(SECRET + b"1 g 198 496 92 16 re f", [], id="white-box"),
        pytest.param(b"198 496 92 16 re f " + SECRET, [], id="black-on-black"),
        pytest.param(b"0.1 g 198 496 92 16 re f 0 g " + SECRET, [], id="black-on-charcoal"),
        pytest.param(b"1 g " + SECRET, [], id="white-on-white"),
        pytest.param(b"3 Tr " + SECRET, [], id="invisible"),
        pytest.param(b"/Clear gs " + SECRET, [], id="transparent"),
        pytest.param(b"0 0 9 9 re W n " + SECRET, [], id="clipped"),
        pytest.param(b"1 0 0 1 500 0 cm " + SECRET, [], id="off-the-page"),
        pytest.param(b"/OC /Off BDC " + SECRET + b"EMC", [], id="layer-off"),
        pytest.param(
            SECRET, [{"Subtype": Name.Square, "Rect": COVER, "IC": [0, 0, 0]}], id="square"
        ),
        pytest.param(SECRET, [{"Subtype": Name.Redact, "Rect": COVER}], id="redaction-mark"),
    ],
)
def test_hidden_text_is_left_out_and_reported(tmp_path, content, annotations):
    source = read(handmade(tmp_path / "a.pdf", content, annotations))
    assert (source.text, source.notices) == ("Firmado por", HIDDEN)


def test_a_correction_over_a_white_box_does_not_reveal_the_original(tmp_path):
    patch = b"1 g 198 496 92 16 re f 0 g BT /F 12 Tf 200 500 Td (el interesado) Tj ET"
    source = read(handmade(tmp_path / "a.pdf", SECRET + patch))
    assert (source.text, source.notices) == ("Firmado por el interesado", HIDDEN)


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(b"198 496 92 16 re f 1 g " + SECRET, id="white-on-black"),
        pytest.param(SECRET + b"198 503 92 0.7 re f", id="struck-out"),
        pytest.param(b"0.85 g " + SECRET, id="pale"),
        pytest.param(SECRET + b"1 g 198 496 92 16 re f 0 g " + SECRET, id="drawn-again"),
    ],
)
def test_text_that_shows_is_kept(tmp_path, content):
    assert read(handmade(tmp_path / "a.pdf", content)).text == "Firmado por Gregorio Pujol"


FIELD = {"Subtype": Name.Widget, "FT": Name.Tx, "T": "name", "V": "Gregorio Pujol"}


@pytest.mark.parametrize(
    ("annotation", "shown"),
    [
        pytest.param(FIELD, True, id="field"),
        pytest.param({**FIELD, "F": 2}, False, id="hidden-field"),
        pytest.param({**FIELD, "F": 32}, False, id="print-only-field"),
        pytest.param({"Subtype": Name.FreeText, "Contents": "Gregorio Pujol"}, True, id="typed"),
        pytest.param({"Subtype": Name.Text, "Contents": "Gregorio Pujol"}, False, id="pop-up"),
    ],
)
def test_annotations_are_read_where_they_show(tmp_path, annotation, shown):
    annotation = {"Rect": COVER, "DA": "/F 12 Tf 0 g", **annotation}
    source = read(handmade(tmp_path / "a.pdf", annotations=[annotation]))
    assert source.text == "Firmado por" + " Gregorio Pujol" * shown


@pytest.mark.parametrize(
    ("rotate", "centre", "size"),
    [
        (0, (52, 196), (400, 600)),
        (90, (404, 52), (400, 600)),
        (180, (348, 404), (400, 600)),
        (270, (196, 348), (400, 600)),
    ],
)
def test_boxes_are_on_the_page_as_displayed(tmp_path, rotate, centre, size):
    source = read(handmade(tmp_path / "a.pdf", CropBox=[100, 100, 500, 700], Rotate=rotate))
    left, top, right, bottom = box_of(source, "Firmado")
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx(centre, abs=2)
    assert (source.text, source.page_sizes) == ("Firmado por", [size])


def test_text_over_a_background_picture_stays_exact(tmp_path):
    pdf = new_pdf()
    pdf.image(Image.linear_gradient("L").point(lambda v: 255 - v // 5), 0, 0, pdf.w, pdf.h)
    pdf.text(60, 300, "D.ª Ana Argüelles, ana@example.org")
    source = read(save(pdf, tmp_path / "a.pdf"))
    assert (source.text, source.ocr_pages) == ("D.ª Ana Argüelles, ana@example.org", 0)


@pytest.mark.parametrize("shift", [1, 4, -4, 0xE000])
@pytest.mark.parametrize("case", [str, str.upper])
def test_a_text_layer_that_decodes_to_rubbish_is_read_by_ocr(tmp_path, shift, case):
    text = case("Se concede la licencia que ha pedido Gregorio Pujol para abrir un taller.")

    def moved(match):
        code = int(match[2], 16)
        first = ord("a") if chr(code).islower() else ord("A")
        if chr(code).isalpha():
            code = code + shift if shift > 26 else first + (code - first + shift) % 26
        return b"%s <%04X>" % (match[1], code)

    with pikepdf.open(print_pdf(text, tmp_path / "a.pdf")) as pdf:
        for font in pdf.pages[0].Resources.Font.values():
            head, pairs = font.ToUnicode.read_bytes().split(b"beginbfchar")
            font.ToUnicode.write(head + b"beginbfchar" + re.sub(rb"(<\w+>) <(\w+)>", moved, pairs))
        pdf.save(tmp_path / "b.pdf")
    source = read(tmp_path / "b.pdf")
    assert (source.text, source.ocr_pages) == (text, 1)


@pytest.mark.parametrize("target", [b"0020", b"0000", b"FFFD"])
def test_a_letter_that_the_text_layer_loses_is_read_by_ocr(tmp_path, target):
    text = "La licencia n.º 7 es de Gregorio Muñoz, que la pidió en mayo."
    with pikepdf.open(print_pdf(text, tmp_path / "a.pdf")) as pdf:
        for font in pdf.pages[0].Resources.Font.values():
            font.ToUnicode.write(font.ToUnicode.read_bytes().replace(b"<00F1>", b"<%s>" % target))
        pdf.save(tmp_path / "b.pdf")
    assert read(tmp_path / "b.pdf").text == text


def test_text_under_block_characters_is_left_out(tmp_path):
    pdf = new_pdf()
    pdf.text(60, 300, "Gregorio")
    pdf.text(59, 300, "██████")
    source = read(save(pdf, tmp_path / "a.pdf"))
    assert (source.text, source.notices) == ("██████", HIDDEN)


def test_a_digital_page_loads_nothing_for_ocr(tmp_path):
    code = (
        "import sys, pathlib; from toolkit.readers import pdf, page;"
        "pdf.read_page(pathlib.Path(sys.argv[1]), 1, page.OcrSettings());"
        "assert not {'pytesseract', 'pdf2image', 'toolkit.readers.ocr'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code, print_pdf("Hola", tmp_path / "a.pdf")], check=True)


def test_only_a_user_password_locks_a_pdf(tmp_path):
    for name, password in (("open", ""), ("locked", "secret")):
        with pikepdf.open(print_pdf("Hola", tmp_path / "a.pdf")) as pdf:
            pdf.save(tmp_path / f"{name}.pdf", encryption=pikepdf.Encryption("boss", password))
    assert read(tmp_path / "open.pdf").text == "Hola"
    with pytest.raises(ToolkitError, match="password-protected"):
        read(tmp_path / "locked.pdf")


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda data: data[:600], id="cut-short"),
        pytest.param(lambda data: re.sub(rb"/Kids \[\d+", b"/Kids [0", data), id="missing-page"),
        pytest.param(
            lambda data: re.sub(rb"(?s)(stream\n..).{20}", rb"\1" + b"\xff" * 20, data, count=1),
            id="broken-content",
        ),
    ],
)
def test_a_damaged_pdf_is_refused(tmp_path, damage):
    path = print_pdf("Hola", tmp_path / "a.pdf")
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(ToolkitError, match="damaged"):
        read(path)


LINES = b"".join(b"BT /F 9 Tf 60 %d Td (Pago %d) Tj ET " % (480 - 10 * n, n**5) for n in range(40))
PACKED = zlib.compress(LINES)


def with_stream(path, data, place):
    """Write a page that has these Flate bytes as a second content stream or as a form."""
    with pikepdf.open(handmade(path), allow_overwriting_input=True) as pdf:
        page, stream = pdf.pages[0], pdf.make_stream(data, Filter=Name.FlateDecode)
        if place == "ascii":
            stream.write(base64.a85encode(data) + b"~>", filter=[Name.ASCII85Decode, stream.Filter])
        if place == "form":
            stream.Subtype, stream.BBox = Name.Form, page.MediaBox
            page.Resources.XObject = Dictionary(X=stream)
            stream = pdf.make_stream(b"/X Do")
        page.Contents = [page.Contents, stream]
        pdf.save(compress_streams=False, stream_decode_level=pikepdf.StreamDecodeLevel.none)
    return path


@pytest.mark.parametrize("place", ["page", "form", "ascii"])
@pytest.mark.parametrize(
    "data",
    [
        pytest.param(PACKED[:250], id="cut-short"),
        pytest.param(PACKED[:250] + b"\xff" * 20 + PACKED[270:], id="overwritten"),
        pytest.param(zlib.compress(LINES, 0).replace(b"Pago 32", b"Pago 33"), id="one-byte"),
    ],
)
def test_content_that_is_damaged_half_way_is_refused(tmp_path, data, place):
    with pytest.raises(PageError, match=r"page 1: .*damaged"):
        read(with_stream(tmp_path / "a.pdf", data, place))


@pytest.mark.parametrize("place", ["page", "form", "ascii"])
def test_content_that_only_lacks_its_checksum_is_read(tmp_path, place):
    assert read(with_stream(tmp_path / "a.pdf", PACKED[:-4], place)).text.endswith(str(39**5))


def test_a_damaged_scan_under_a_digital_stamp_is_refused(tmp_path):
    pdf = new_pdf()
    pdf.set_image_filter("DCTDecode")
    pdf.image(Image.effect_noise((200, 200), 20), 0, 0, pdf.w, pdf.h)
    pdf.text(60, 300, "Copia auténtica")
    with pikepdf.open(save(pdf, tmp_path / "a.pdf")) as damaged:
        for picture in damaged.pages[0].Resources.XObject.values():
            picture.write(picture.read_raw_bytes()[:3000], filter=Name.DCTDecode)
        damaged.save(tmp_path / "b.pdf")
    with pytest.raises(PageError, match="damaged"):
        read(tmp_path / "b.pdf")


def test_a_logo_gets_one_notice_for_all_its_pages(tmp_path):
    pdf = new_pdf()
    for number in range(1, 6):
        if number != 4:
            pdf.image(Image.linear_gradient("L"), 60, 20, 90, 30)
        write_text(pdf, "Hola" + "\f" * (number < 5))
    source = read(save(pdf, tmp_path / "a.pdf"))
    assert source.notices == ["pages 1-3, 5: a picture or drawing was not read as text"]


def test_a_blank_page_is_no_error(tmp_path):
    source = read(print_pdf("Uno.\f\fTres.", tmp_path / "a.pdf"))
    assert (source.text, source.notices, len(source.page_sizes)) == ("Uno.\n\nTres.", [], 3)


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="needs the sample files")
@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("bad-redaction", "abc ghi"),
        ("cropbox-offset-rotated", "Alt-Moabit 101 D, 10559 Berlin"),
        ("es-boe-appointment", "Decano de los Juzgados de Valladolid al Magistrado don Alberto"),
        ("es-bopa-tagged-actualtext", "\nCASTROPOL\t7 de septiembre\t\n\t27 de julio\t\nCOAÑA"),
        ("es-csv-qr-barcode", "\n\nAI000020864IREEQQKY6 PÁG. 1 DE 2\n\n"),
        ("form-filled", "First Name\tAlice"),
        ("sr-cyrillic-rulebook", "Александар Антић"),
        ("two-column", "Denmark\t5.8\t42,951\tCopenhagen\tDanish"),
    ],
)
def test_real_files(name, expected):
    assert expected in read(SAMPLES / f"{name}.pdf").text


def test_a_text_object_with_no_glyph_to_read_is_passed_over(tmp_path):
    content = b"BT /F 12 Tf 300 500 Td (\240\240) Tj ET BT /F 12 Tf 130 480 Td (Ana) Tj ET"
    path = handmade(tmp_path / "a.pdf", content)
    with pikepdf.open(path, allow_overwriting_input=True) as pdf:
        pdf.pages[0].Resources.Font.F.Encoding = Dictionary(Differences=[160, Name.uni2003])
        pdf.save()
    assert read(path).text.split() == ["Firmado", "por", "Ana"]
