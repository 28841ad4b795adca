"""The scans and pictures of a PDF come back repainted, and their old pixels are gone."""

import numpy as np
import pikepdf
import pytest
import zxingcpp
from pikepdf import Array, Name
from PIL import Image, ImageDraw, ImageFilter, ImageOps
from scans import (
    LINES,
    NAME,
    SIZE,
    add_page,
    bilevel,
    drawn,
    font,
    grey,
    has_name,
    image_object,
    ocr,
    printed,
    release,
    rendered,
    saved,
    stored_images,
)
from using import EXAMPLES, SHARED, pdf_text, qpdf_status

from toolkit.readers.ocr.tesseract import Tesseract
from toolkit.writers.pdf.pictures.jbig2 import symbols

TYPED = "BT /F 10 Tf 30 20 Td (Copia expedida para su archivo.) Tj ET "
OTHER = "Eustaquio Redondo"


def plain(pdf):
    old_layer = "BT /F 11 Tf 3 Tr 29 101 Td (Se concede a Gregorio Pujol la licencia) Tj ET"
    add_page(pdf, drawn("I") + old_layer, I=image_object(pdf, printed(), jpeg=True))


def turned_and_cropped(pdf):
    image = image_object(pdf, bilevel(printed()).rotate(90, expand=True))
    page = add_page(pdf, drawn("I", 50, 70, 144, 360), (300, 500), I=image)
    page.CropBox, page.Rotate = [50, 70, 194, 430], 90


def in_a_scaled_form(pdf):
    inner = {"/XObject": {"/I": image_object(pdf, ImageOps.flip(printed()))}}
    content = drawn("I", 0, 72, 180, -72).encode()
    form = pdf.make_stream(content, Subtype=Name.Form, BBox=[0, 0, 180, 72], Resources=inner)
    add_page(pdf, drawn("X", 0, 0, 2, 2), X=form)


def inline(pdf):
    data = bilevel(printed()).tobytes().hex()
    add_page(pdf, f"360 0 0 144 0 0 cm BI /W 1000 /H 400 /BPC 1 /CS /G /F /AHx ID {data}> EI")


def stencil(pdf):
    mask = image_object(pdf, ImageOps.invert(bilevel(printed())), ImageMask=True, Decode=[1, 0])
    add_page(pdf, "0 0 0.5 rg " + drawn("I"), I=mask)


def soft_mask(pdf):
    alpha = image_object(pdf, ImageOps.invert(printed().convert("L")))
    add_page(pdf, drawn("I") + TYPED, I=image_object(pdf, Image.new("RGB", SIZE), SMask=alpha))


def strips(pdf):
    cuts = {f"S{top}": printed().crop((0, top, 1000, top + 16)) for top in range(0, 400, 16)}
    content = "".join(drawn(it, 0, 0.36 * (384 - int(it[1:])), 360, 5.76) for it in cuts)
    add_page(pdf, content, **{name: image_object(pdf, it) for name, it in cuts.items()})


def layers(pdf):
    ghost = printed(paper=(240, 235, 220), ink=(190, 190, 180)).reduce(2)
    mask = image_object(pdf, bilevel(printed()), ImageMask=True)
    ink = image_object(pdf, Image.new("RGB", (250, 100), (20, 20, 40)), jpeg=True, Mask=mask)
    add_page(pdf, drawn("P") + drawn("I"), P=image_object(pdf, ghost, jpeg=True), I=ink)


def in_a_note(pdf):
    inner = {"/XObject": {"/I": image_object(pdf, printed().crop((0, 0, 1000, 200)))}}
    box = [0, 72, 360, 144]
    look = pdf.make_stream(drawn("I", 0, 72, 360, 72).encode(), Subtype=Name.Form, BBox=box)
    look.Resources = inner
    note = pikepdf.Dictionary(Subtype=Name.Square, F=4, Rect=box, AP={"/N": look})
    add_page(pdf, TYPED).Annots = [note]


def in_a_pattern(pdf):
    inner = {"/XObject": {"/I": image_object(pdf, printed())}}
    tiles = {"PatternType": 1, "PaintType": 1, "TilingType": 1, "XStep": 360, "YStep": 144}
    tile = pdf.make_stream(drawn("I").encode(), BBox=[0, 0, 360, 144], Resources=inner, **tiles)
    page = add_page(pdf, "q /Pattern cs /P scn 0 0 360 144 re f Q " + TYPED)
    page.Resources.Pattern = {"/P": tile}


def released_pdf(build, folder, *options):
    with pikepdf.new() as pdf:
        build(pdf)
        out, new, said = release(saved(pdf, folder), *options)
    assert qpdf_status(out) == 0
    return out, new, said


def stored_text(path):
    """Faint and light print too."""
    with pikepdf.open(path) as pdf:
        tiles = pdf.pages[0].Resources.get("/Pattern", {}).values()  # Poppler does not look there.
        inner = [it for tile in tiles for it in tile.Resources.XObject.values()]
        images = [*stored_images(path), *(pikepdf.PdfImage(it).as_pil_image() for it in inner)]
    images = [ImageOps.autocontrast(it.convert("L")) for it in images]
    images = [ImageOps.invert(it) if grey(it).mean() < 128 else it for it in images]
    sheet = Image.new("L", (1000, sum(it.height for it in images)), 255)
    for at, image in enumerate(images):
        sheet.paste(image, (0, sum(it.height for it in images[:at])))
    return ocr(sheet)


@pytest.mark.parametrize(
    "build",
    [
        plain,
        turned_and_cropped,
        in_a_scaled_form,
        inline,
        stencil,
        soft_mask,
        strips,
        layers,
        in_a_pattern,
    ],
)
def test_a_name_in_pixels_is_replaced_however_they_are_stored(tmp_path, build):
    out, new, said = released_pdf(build, tmp_path, "--no-notice")
    revised = " ".join(LINES).replace(NAME, new[NAME])
    [before], [after] = rendered(tmp_path / "a.pdf"), rendered(out)
    assert revised in ocr(after) and "made a picture" not in said
    assert revised in " ".join(pdf_text(out).split()) and not has_name(pdf_text(out))
    assert not has_name(stored_text(out))
    soft = [grey(it.filter(ImageFilter.BoxBlur(1)))[136:] for it in (before, after)]
    assert abs(soft[0] - soft[1]).max() < 25


def test_a_page_that_cannot_be_edited_becomes_a_scan(tmp_path):
    def build(pdf):
        typed = f"BT /F 11 Tf 30 40 Td (Lo firma {OTHER} como secretario.) Tj ET "
        page = add_page(pdf, drawn("I") + typed + "1.2.3 w", I=image_object(pdf, printed()))
        page.Rotate = 90

    out, new, said = released_pdf(build, tmp_path, "--no-notice")
    [image] = stored_images(out)
    assert "page 1: could not be edited safely" in said
    for text in (ocr(rendered(out)[0].rotate(90, expand=True)), " ".join(pdf_text(out).split())):
        assert new[NAME] in text and f"Lo firma {new[OTHER]} como secretario." in text
    assert not has_name(ocr(image.rotate(90, expand=True))) and "Eustaquio" not in pdf_text(out)


def test_a_picture_in_an_annotation_does_not_keep_a_name(tmp_path):
    out, new, _ = released_pdf(in_a_note, tmp_path)
    assert NAME in new and has_name(stored_text(tmp_path / "a.pdf"))
    assert not has_name(ocr(rendered(out)[0])) and not stored_images(out)


def test_the_same_input_gives_the_same_bytes(tmp_path):
    first = released_pdf(layers, tmp_path)[0].read_bytes()
    assert release(tmp_path / "a.pdf")[0].read_bytes() == first


def test_an_image_on_two_pages_stays_one_image(tmp_path):
    def build(pdf):
        image = image_object(pdf, bilevel(printed()))
        add_page(pdf, drawn("I"), I=image)
        add_page(pdf, drawn("I", 360, 144, -360, -144), I=image)

    out, new, _ = released_pdf(build, tmp_path, "--no-notice")
    with pikepdf.open(out) as pdf:
        [image] = [it for it in pdf.objects if isinstance(it, pikepdf.Stream) and "/Width" in it]
        assert image.BitsPerComponent == 1
    revised = " ".join(LINES).replace(NAME, new[NAME])
    assert ocr(rendered(out)[1].rotate(180)) == revised
    assert pdf_text(out).count(new[NAME]) == 2


def with_another_name():
    return printed([*LINES, OTHER], baselines=(120, 162, 340))


def annotated(pdf, kind, **entries):
    page = add_page(pdf, drawn("I"), I=image_object(pdf, with_another_name()))
    page.Annots = [pikepdf.Dictionary(Subtype=kind, Rect=[25, 15, 140, 35], F=4, **entries)]


@pytest.mark.parametrize(
    "content",
    [
        pytest.param("{} 25 15 115 20 re f", id="black-box"),
        pytest.param("{} 1 G 22 w 25 25 m 140 25 l S", id="white-stroke"),
        pytest.param("0 50 360 94 re W n {}", id="clip"),
        pytest.param("0 144 m 0 50 l 200 50 l 200 0 l 360 0 l 360 144 l h W n {}", id="shape"),
        pytest.param("1 0 0 1 0 -40 cm {}", id="off-the-page"),
        pytest.param(Name.Redact, id="redaction-mark"),
        pytest.param(Name.Square, id="black-annotation"),
    ],
)
def test_what_no_page_shows_of_an_image_is_wiped(tmp_path, content):
    def build(pdf):
        if isinstance(content, str):
            add_page(pdf, content.format(drawn("I")), I=image_object(pdf, with_another_name()))
        else:
            annotated(pdf, content, IC=[0, 0, 0])

    out, new, _ = released_pdf(build, tmp_path)
    [image] = stored_images(out)
    assert new[NAME] in ocr(image) and grey(image)[300:].min() > 250


def test_an_image_that_two_pages_show_a_part_of_keeps_both(tmp_path):
    def build(pdf):
        image = image_object(pdf, printed(baselines=(100, 300)))
        add_page(pdf, drawn("I", 0, -72), (360, 72), I=image)
        add_page(pdf, drawn("I"), (360, 72), I=image)

    out, new, _ = released_pdf(build, tmp_path, "--no-notice")
    assert [ocr(it) for it in rendered(out)] == [LINES[0].replace(NAME, new[NAME]), LINES[1]]


def test_a_small_picture_in_every_footer_is_read_once(tmp_path, monkeypatch):
    footer = Image.new("RGB", (420, 44), "white")
    ImageDraw.Draw(footer).text((8, 4), f"Fdo.: {NAME}", "navy", font())

    def build(pdf):
        image = image_object(pdf, footer)
        for number in range(4):
            body = f"BT /F 11 Tf 60 700 Td (Hoja {number} del escrito.) Tj ET "
            add_page(pdf, body + drawn("I", 60, 30, 105, 11), (595, 842), I=image)

    sheets, read = [], Tesseract.read
    monkeypatch.setattr(Tesseract, "read", lambda *it: sheets.extend(it[1]) or read(*it))
    out, new, _ = released_pdf(build, tmp_path)
    assert len(sheets) < 4 and pdf_text(out).count(new[NAME]) == 4
    assert new[NAME] in ocr(ImageOps.expand(stored_images(out)[0], 10, "white"))


def test_a_scanned_code_is_blanked_in_the_papers_tone_and_a_textless_page_passes(tmp_path):
    code = zxingcpp.create_barcode("https://sede.example/7Q4K", zxingcpp.BarcodeFormat.QRCode)
    image = printed(paper=(230, 225, 200))
    ink = Image.fromarray(255 - np.asarray(zxingcpp.write_barcode_to_image(code, scale=5)))
    image.paste("black", (760, 190), ink)

    def build(pdf):
        add_page(pdf, drawn("I"), I=image_object(pdf, image))
        add_page(pdf, drawn("I"), I=image_object(pdf, Image.linear_gradient("L"), jpeg=True))

    out, _, said = released_pdf(build, tmp_path)
    scan, gradient = stored_images(out)
    assert "page 1: a QR code was blanked" in said
    assert scan.crop((700, 180, 1000, 400)).getcolors() == [(66_000, (230, 225, 200))]
    assert gradient.tobytes() == stored_images(tmp_path / "a.pdf")[1].tobytes()


def test_a_scan_coded_in_symbols_stays_small_and_exact(tmp_path):
    image = Image.new("1", (1000, 1500), 1)
    image.paste(bilevel(printed()).crop((0, 90, 1000, 174)), (0, 30))
    for top in range(114, 1400, 42):
        image.paste(bilevel(printed()).crop((0, 132, 1000, 174)), (top % 7, top))

    def build(pdf):
        stream = image_object(pdf, image)
        stream.write(symbols(~np.asarray(image)), filter=Array([Name.JBIG2Decode]))
        add_page(pdf, drawn("I", 0, 0, 360, 540), (360, 540), I=stream)

    out, new, _ = released_pdf(build, tmp_path)
    [before], [after] = stored_images(tmp_path / "a.pdf"), stored_images(out)
    assert (grey(before) == grey(image)).all() and (grey(after)[80:] == grey(image)[80:]).all()
    assert new[NAME] in ocr(after.crop((0, 0, 1000, 120)))
    lengths = []
    for path in (tmp_path / "a.pdf", out):
        with pikepdf.open(path) as pdf:
            [stream] = pdf.pages[0].Resources.XObject.values()
            lengths.append(len(stream.read_raw_bytes()))
    assert lengths[1] < 2 * lengths[0]


@pytest.mark.parametrize(
    ("path", "strings"),
    [
        (EXAMPLES / "inspeccion.pdf", ["Oubiña", "Cambados", "Munteanu"]),
        (SHARED / "samples/pdf/scan-jbig2-rotated-skewed.pdf", ["LinnSequencer", "Tarzana"]),
    ],
    ids=["example", "jbig2"],
)
def test_whole_scans(tmp_path, path, strings):
    if not path.exists():
        pytest.skip("needs the sample files")
    (tmp_path / "a.pdf").write_bytes(path.read_bytes())
    (tmp_path / "deny.txt").write_text("\n".join(strings))
    out, _, _ = release(tmp_path / "a.pdf", "--deny", tmp_path / "deny.txt")
    text = ocr(stored_images(out)[0]) + pdf_text(out)
    assert len(text) > 1500 and not [it for it in strings if it.lower() in text.lower()]
    assert out.stat().st_size < 2 * path.stat().st_size
