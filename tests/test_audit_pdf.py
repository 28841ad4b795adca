"""A leak is planted in each place of a PDF, and the audit must find it."""

import io
import zipfile
import zlib

import numpy as np
import pikepdf
import pytest
import zxingcpp
from audited import NAME, NUMBER, blocking, labels_in, listed
from pages import new_pdf, print_pdf, save, scan
from pikepdf import Array, Dictionary, Name, Stream, String
from PIL import Image

HARMLESS = "El pleno aprueba la propuesta por unanimidad y levanta la sesión."


def built(tmp_path, *plants, text=HARMLESS, **saving):
    with pikepdf.open(print_pdf(text, tmp_path / "plain.pdf")) as pdf:
        for plant in plants:
            plant(pdf)
        pdf.save(tmp_path / "a.pdf", **saving)
    return tmp_path / "a.pdf"


def with_name(tmp_path, before=b"", after=b"", *plants):
    """The name is in a subset font, so that only its glyphs are in the file."""

    def wrap(pdf):
        pdf.pages[0].contents_add(before + b"\n", prepend=True)
        pdf.pages[0].contents_add(b"\n" + after)

    return built(tmp_path, wrap, *plants, text=f"Firma {NAME}")


def hide_layer(pdf):
    layer = pdf.make_indirect(Dictionary(Type=Name.OCG, Name="x"))
    pdf.Root.OCProperties = Dictionary(OCGs=[layer], D=Dictionary(OFF=[layer]))
    pdf.pages[0].Resources.Properties = Dictionary(L=layer)


def never_draw(pdf):
    page = pdf.pages[0]
    pdf.Root.Spare = pdf.make_indirect(page.as_form_xobject())
    pdf.Root.Spare.write(pdf.Root.Spare.read_bytes())
    page.Contents = Stream(pdf, b"")


HIDING = {
    "a black box": (b"q", b"Q 0 g 50 760 400 30 re f"),
    "a white box": (b"q", b"Q 1 g 50 760 400 30 re f"),
    "invisible": (b"3 Tr", b""),
    "white": (b"1 g", b""),
    "off the page": (b"1 0 0 1 2000 0 cm", b""),
    "a hidden layer": (b"/OC /L BDC", b"EMC", hide_layer),
    "never drawn": (b"", b"", never_draw),
    "under ActualText": (b"/Span <</ActualText (Nadie)>> BDC", b"EMC"),
}


@pytest.mark.parametrize("how", HIDING)
def test_text_that_is_hidden_and_not_removed_blocks(how, tmp_path):
    assert labels_in(with_name(tmp_path, *HIDING[how])) == {"PER"}


@pytest.mark.parametrize("how", HIDING)
def test_hidden_text_is_listed_without_a_report(how, tmp_path):
    lines = listed(with_name(tmp_path, *HIDING[how]), lang="es")
    assert any(": text " in line and NAME in line for line in lines), lines


def test_text_that_shows_is_listed_only_for_what_it_says(tmp_path):
    assert listed(with_name(tmp_path), lang="es") == [f"page 1: personal data (PER): {NAME}"]
    assert listed(built(tmp_path)) == []


@pytest.mark.parametrize("turn", [90, 180])
def test_a_turned_and_cropped_page_hides_nothing(turn, tmp_path):
    def place(pdf):
        pdf.pages[0].Rotate, pdf.pages[0].CropBox = turn, [40, 500, 500, 820]

    assert listed(built(tmp_path, place)) == []
    assert labels_in(with_name(tmp_path, b"", b"", place)) == {"PER"}


def annotate(**entries):
    def plant(pdf):
        own = Dictionary(Type=Name.Annot, Subtype=Name.Text, Rect=[0, 0, 9, 9], **entries)
        pdf.pages[0].Annots = [pdf.make_indirect(own)]

    return plant


def keep(data, **entries):
    return lambda pdf: setattr(pdf.Root, "Spare", Stream(pdf, data, **entries))


def attach(data):
    return lambda pdf: pdf.attachments.__setitem__("x", pikepdf.AttachedFileSpec(pdf, data))


def bookmark(pdf):
    with pdf.open_outline() as outline:
        outline.root.append(pikepdf.OutlineItem(f"Escrito de {NAME}", 0))


def xmp(pdf):
    with pdf.open_metadata(update_docinfo=False) as metadata:
        metadata["dc:creator"] = [NAME]


def zipped(text):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("x.txt", text)
    return data.getvalue()


def jpeg_with_comment():
    Image.new("L", (8, 8)).save(data := io.BytesIO(), "JPEG", comment=NAME)
    return keep(data.getvalue(), Subtype=Name.Image, Width=8, Height=8, Filter=Name.DCTDecode)


CERTIFICATE = b"\x30\x82\x03\x01\x06\x03\x55\x04\x03\x0c\x11" + NAME.encode() + b"\x31\x0b\0\1"
PLACES = {
    "a form field": annotate(FT=Name.Tx, V=NAME),
    "a note in UTF-16": annotate(Contents=f"→ {NAME}"),
    "a link": annotate(A=Dictionary(URI="https://x.example/?q=P%C3%A9rez%20Huerga")),
    "a script": annotate(A=Dictionary(JS="var who = 'P\\u00e9rez';")),
    "a name object": annotate(AS=Name(f"/{NAME}")),
    "a certificate": annotate(V=Dictionary(Type=Name.Sig, Contents=String(CERTIFICATE))),
    "a bookmark": bookmark,
    "the information": lambda pdf: pdf.docinfo.__setitem__("/Subject", NAME),
    "XMP": xmp,
    "ActualText": lambda pdf: pdf.pages[0].contents_add(b"/Span <</ActualText (Huerga)>> BDC EMC"),
    "a comment": lambda pdf: pdf.pages[0].contents_add(b"% Ana Perez\n"),
    "an XFA copy": keep(f"<xfa:data xmlns:xfa='x'><who>{NAME}</who></xfa:data>".encode()),
    "a kerned string": keep(b"BT [(Ana P\\351)-20(rez)] TJ ET"),
    "an attachment": attach(NAME.encode("utf-16")),
    "a zip in an attachment": attach(zipped(NAME)),
    "a picture's comment": jpeg_with_comment(),
}


@pytest.mark.parametrize("place", PLACES)
def test_a_name_off_the_page_blocks(place, tmp_path):
    packed = pikepdf.ObjectStreamMode.generate
    assert labels_in(built(tmp_path, PLACES[place], object_stream_mode=packed)) == {"PER"}


def test_pdfdoc_encoding_and_an_empty_password_hide_nothing(tmp_path):
    path = built(tmp_path, annotate(T="Dušan Žarković"), encryption=pikepdf.Encryption(owner="x"))
    assert labels_in(path, rows=[("Žarković", "PER", "Ilić")], lang="sr") == {"PER"}
    path = built(tmp_path, annotate(T="Dušan Žižak"))
    assert labels_in(path, rows=[("Dušan Žižak", "PER", "Ivo Ilić")], lang="sr") == {"PER"}


def test_an_attached_pdf_is_read_as_one(tmp_path):
    inner = print_pdf(NAME, tmp_path / "inner.pdf").read_bytes()
    path = built(tmp_path, attach(inner))
    assert "(an attachment), page 1" in blocking(path)[0].place
    assert any(line.endswith(": an attachment") for line in listed(path))


def appended(path, number, body):
    """A new revision, in which one object is replaced."""
    data = path.read_bytes()
    with pikepdf.open(path) as pdf:
        root, size = pdf.Root.objgen[0], pdf.trailer.Size
    previous = int(data.split(b"startxref")[-1].split()[0])
    added = b"%d 0 obj\n%s\nendobj\n" % (number, body)
    table = b"xref\n%d 1\n%010d 00000 n \n" % (number, len(data))
    trailer = b"trailer\n<</Size %d /Root %d 0 R /Prev %d>>\n" % (size, root, previous)
    path.write_bytes(
        data + added + table + trailer + b"startxref\n%d\n%%%%EOF\n" % len(data + added)
    )
    return path


def test_an_earlier_revision_blocks_and_is_listed(tmp_path):
    path = built(tmp_path, text=f"Firma {NAME}")
    with pikepdf.open(path) as pdf:
        contents = pdf.pages[0].Contents.objgen[0]
    appended(path, contents, b"<</Length 0>>\nstream\n\nendstream")
    assert "revision 1, page 1" in {finding.place for finding in blocking(path)}
    assert f"revision 1, page 1: text in an earlier revision: Firma {NAME}" in listed(path)


@pytest.mark.parametrize(
    "leftover",
    [
        b"90 0 obj (Ana P\\351rez) endobj",
        b"90 0 obj <%s> endobj" % NAME.encode("utf-16").hex().encode(),
        b"90 0 obj <</Filter /FlateDecode>>\nstream\n%s\nendstream" % zlib.compress(NAME.encode()),
        NAME.encode("utf-16-le"),
    ],
    ids=["a string", "hexadecimal", "a stream", "bare UTF-16"],
)
@pytest.mark.parametrize("end", [b"startxref", b""], ids=["inside", "after the end"])
def test_bytes_that_no_table_lists_block(leftover, end, tmp_path):
    data = (path := built(tmp_path)).read_bytes()
    at = data.rindex(end)
    path.write_bytes(data[:at] + b"\n" + leftover + b"\n" + data[at:])
    assert labels_in(path) == {"PER"}


def test_coordinates_font_tables_and_font_names_do_not_block(tmp_path):
    def plant(pdf):
        pdf.pages[0].contents_add(b"655 201 348 1482 2024 11954872 cm /Garamond 9 Tf")
        font = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Garamond)
        font.Widths = Array([655, 201, 348])
        font.FontDescriptor = Dictionary(FontName=Name.Garamond, FontFamily="Garamond")
        pdf.pages[0].Resources.Font.Garamond = font

    assert not blocking(built(tmp_path, plant))


def test_a_name_that_runs_from_page_to_page_blocks(tmp_path):
    assert labels_in(built(tmp_path, text="Vino Rosa\fMesa y se fue.")) == {"PER"}


@pytest.mark.parametrize("fault", ["cut short", "a password", "a stream"])
def test_what_cannot_be_read_never_passes(fault, tmp_path):
    secret = (
        {"encryption": pikepdf.Encryption(user="x", owner="y")} if fault == "a password" else {}
    )
    path = built(tmp_path, *[keep(b"\1\2", Filter=Name.Odd)] * (fault == "a stream"), **secret)
    path.write_bytes(path.read_bytes()[: 40 if fault == "cut short" else None])
    assert "cannot be read" in blocking(path)[0].what
    assert any("cannot be read" in line for line in listed(path))


def small_page(tmp_path, text):
    pdf = new_pdf(14)
    pdf.text(70, 80, text)
    with pikepdf.open(save(pdf, tmp_path / "page.pdf"), allow_overwriting_input=True) as page:
        page.pages[0].MediaBox = [40, 720, 440, 800]
        page.save()
    return tmp_path / "page.pdf"


@pytest.mark.parametrize("suffix", [".pdf", ".png"])
def test_only_the_deep_audit_reads_pixels(suffix, tmp_path):
    path = scan(small_page(tmp_path, f"Firma {NAME}, DNI {NUMBER}"), tmp_path / f"a{suffix}")
    assert not blocking(path)
    assert labels_in(path, deep=True) == {"PER", "IDPER"}
    assert any("by OCR: personal data (IDPER)" in line for line in listed(path, lang="es"))


def test_the_deep_audit_reads_a_picture_that_is_not_drawn_and_forgives_a_slip(tmp_path):
    jpeg = scan(small_page(tmp_path, "Firma la señora Huerqa"), tmp_path / "old.jpg")
    width, height = Image.open(jpeg).size
    about = {"ColorSpace": Name.DeviceGray, "BitsPerComponent": 8, "Filter": Name.DCTDecode}
    old = keep(jpeg.read_bytes(), Width=width, Height=height, **about)
    path = built(tmp_path, old, lambda pdf: setattr(pdf.pages[0], "MediaBox", [0, 0, 99, 99]))
    [finding] = blocking(path, deep=True)
    assert finding.label == "PER" and "(a picture)" in finding.place


def test_a_code_that_decodes_blocks_the_deep_audit(tmp_path):
    code = zxingcpp.create_barcode("https://sede.example/csv/AB12", zxingcpp.BarcodeFormat.QRCode)
    Image.fromarray(np.array(code.to_image(scale=4))).save(tmp_path / "a.png")
    [finding] = blocking(tmp_path / "a.png", deep=True)
    assert "QR code" in finding.what
