"""Marks are gone from the released file, and what is round them is still there."""

import io
import zipfile

import inked
import numpy as np
import pypdfium2
import pytest
import zxingcpp
from pages import save, scan
from PIL import Image
from using import SHARED, pdf_text, pseudokit
from word_files import Related, build, paragraph, picture

from toolkit.readers.boxes import widened
from toolkit.source import Box

SCALE = 3  # Pixels to the point.


def release(path):
    out = path.parent / "out"
    options = "--seed", "x", "--lang", "es", "-o", out
    return out / "release" / path.name, pseudokit("run", path, *options).output


def pixels_of(path, page=0):
    if path.suffix != ".pdf":
        return np.asarray(Image.open(path).convert("L").resize((595 * SCALE, 842 * SCALE)))
    with pypdfium2.PdfDocument(path) as document:
        return np.asarray(document[page].render(scale=SCALE).to_pil().convert("L"))


def ink(pixels, box):
    left, top, right, bottom = (round(edge * SCALE) for edge in box)
    return np.count_nonzero(pixels[top:bottom, left:right] < 170)


@pytest.mark.parametrize("name", ["digital.pdf", "scan.pdf", "scan.png"])
def test_marks_go_and_the_rest_stays(tmp_path, name):
    pdf = inked.letter()
    going = [
        inked.vector_code(pdf, "QRCode", Box(70, 700, 140, 770)),
        inked.vector_code(pdf, "Code128", Box(300, 720, 520, 755)),
        inked.place(pdf, inked.code_picture("DataMatrix"), Box(190, 710, 240, 760)),
        inked.place(pdf, inked.portrait(), Box(430, 160, 510, 263)),
        inked.place(pdf, inked.stamp_picture(), Box(90, 480, 190, 580)),
        inked.signature(pdf, 330, 500)._replace(bottom=532),
    ]
    pdf.line(300, 535, 500, 535)
    pdf.text(330, 575, "El secretario general")
    staying = [inked.logo(pdf, 70, 180), inked.chart(pdf, 180, 320), Box(300, 534, 500, 536)]
    path = save(pdf, tmp_path / "digital.pdf")
    if name != path.name:
        path = scan(path, tmp_path / name, skew=0)
    released, summary = release(path)
    before, after = pixels_of(path), pixels_of(released)
    # The resized PNG has one code that does not decode.
    assert len(zxingcpp.read_barcodes(before)) >= (2 if name == "scan.png" else 3)
    assert not zxingcpp.read_barcodes(after)
    assert [ink(after, widened(box, 1)) for box in going] == [0] * len(going)
    for box in (*staying, Box(330, 565, 440, 578)):
        assert ink(after, box) == pytest.approx(ink(before, box), rel=0.15)
    for kind in ("QR code", "barcode", "portrait", "stamp", "signature", "picture"):
        assert kind in summary


def test_a_written_page_is_blanked_and_does_not_fail_its_file(tmp_path):
    pdf = inked.letter()
    pdf.add_page()
    for line in range(12):
        for word in range(5):
            inked.signature(
                pdf, 70 + 92 * word, 100 + 32 * line, 5 * line + word, width=78, height=14
            )
    released, summary = release(scan(save(pdf, tmp_path / "a.pdf"), tmp_path / "scan.pdf"))
    assert "recurso de reposición" in pdf_text(released)
    assert not ink(pixels_of(released, 1), Box(40, 60, 560, 520))
    assert "page 2: a signature or handwriting was blanked" in summary


def test_a_barcode_font_goes_with_its_text(tmp_path):
    pdf = inked.letter()
    pdf.add_font("bars", fname=inked.barcode_font(tmp_path / "bars.ttf"))
    pdf.set_font("bars", size=30)
    pdf.text(100, 300, "*KQMXBTZ*")
    path = save(pdf, tmp_path / "a.pdf")
    assert zxingcpp.read_barcodes(pixels_of(path))
    released, _ = release(path)
    assert not ink(pixels_of(released), Box(90, 260, 400, 310))
    assert "KQM" not in pdf_text(released)
    assert "recurso de reposición" in pdf_text(released)


def test_a_signature_in_a_word_file_goes(tmp_path):
    pdf = inked.letter()
    inked.signature(pdf, 300, 300)
    image = inked.drawn(pdf)[0].crop((800, 790, 1230, 990))
    image.save(data := io.BytesIO(), "PNG")
    body = paragraph("Se acuerda lo que se pide.") + paragraph(picture(size=(1_960_000, 910_000)))
    part = Related("image", "word/media/a.png", data.getvalue(), "rId9")
    released, _ = release(build(tmp_path / "a.docx", body, part))
    with zipfile.ZipFile(released) as package:
        (name,) = (name for name in package.namelist() if name.startswith("word/media/"))
        assert Image.open(package.open(name)).convert("L").getextrema()[0] > 200


@pytest.mark.skipif(not SHARED.is_dir(), reason="the sample files are not here")
def test_a_real_verification_page_loses_its_codes_and_keeps_its_logo(tmp_path):
    path = tmp_path / "a.pdf"
    path.write_bytes((SHARED / "samples/pdf/es-csv-qr-barcode.pdf").read_bytes())
    before, after = pixels_of(path, 1), pixels_of(release(path)[0], 1)
    assert len(zxingcpp.read_barcodes(before)) == 2
    assert not ink(after, Box(100, 690, 500, 790))
    logo = Box(30, 30, 320, 110)
    assert ink(after, logo) == pytest.approx(ink(before, logo), rel=0.02)
