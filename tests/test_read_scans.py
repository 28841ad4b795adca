"""Scans and image files, read by the real Tesseract."""

import io
import tempfile
from pathlib import Path

import numpy as np
import pytest
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont
from fpdf.enums import TextMode
from pages import FONT, asides_of, box_of, new_pdf, print_pdf, read, save, scan, write_text
from PIL import Image, ImageFilter, ImageOps
from pytesseract import pytesseract

from toolkit import Options, extract
from toolkit.errors import PageError, ToolkitError
from toolkit.readers import image as image_reader
from toolkit.readers.ocr.codes import address_closed_up
from toolkit.readers.ocr.tesseract import Found
from toolkit.source import Role

TEXT = (
    "Se concede a Gregorio Pujol Ibáñez, con DNI 58984868Q y teléfono 611 908 774, la licencia "
    "que pidió para abrir un taller, y se le avisa en gregorio.pujol@example.org de que debe "
    "pagar la tasa."
)
TABLE = "Nombre\tApellidos\tDNI\nAna\t\t63043555Z\n\tMora Sanz\t94541879B\nEva\tPérez Gil\t"
CYRILLIC = "Решење се доставља Александру Петровићу, који станује у Београду, и објављује се одмах."


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    return print_pdf(TEXT, tmp_path_factory.mktemp("printed") / "a.pdf")


@pytest.fixture(scope="module")
def picture(printed):
    with Image.open(scan(printed, printed.with_suffix(".png"))) as image:
        return image.copy()


def page_over(picture):
    pdf = new_pdf()
    pdf.image(picture, 0, 0, pdf.w, pdf.h)
    return pdf


@pytest.mark.parametrize(("turn", "skew"), [(0, 1), (90, -2), (180, 0), (270, 3), (0, -9)])
def test_a_turned_scan_is_read_and_its_boxes_lie_on_the_ink(printed, tmp_path, turn, skew):
    source = read(scan(printed, tmp_path / "a.pdf", turn=turn, skew=skew))
    assert (source.text, source.ocr_pages, source.notices) == (TEXT, 1, [])
    assert source.page_sizes[0] == pytest.approx((595, 842), abs=1)
    was, now = box_of(read(printed), "Gregorio"), box_of(source, "Gregorio")
    centre = complex(was.left + was.right - 595, was.top + was.bottom - 842) / 2
    centre *= np.exp(-1j * np.radians(turn + skew))
    centre += complex(842, 595) / 2 if turn % 180 else complex(595, 842) / 2
    assert abs(complex(now.left + now.right, now.top + now.bottom) / 2 - centre) < 3


def test_capitals_upside_down_are_found_by_trial(tmp_path):
    text = "SE CONCEDE LA LICENCIA A GREGORIO PUJOL PARA ABRIR UN TALLER"
    assert (
        read(scan(print_pdf(text, tmp_path / "a.pdf"), tmp_path / "a.png", turn=180)).text == text
    )


def test_small_print(tmp_path):
    path = print_pdf(TEXT, tmp_path / "a.pdf", size=6.5)
    assert read(scan(path, tmp_path / "b.pdf", dpi=300)).text == TEXT


def test_a_justified_typescript_is_not_taken_for_a_table(tmp_path):
    text = (
        "Se concede a Gregorio Pujol la licencia que pidió para abrir un taller, previa "
        "comprobación administrativa, y se le avisa de que las correspondientes liquidaciones "
        "complementarias se le notificarán en su domicilio dentro del plazo de un mes."
    )
    pdf = new_pdf()
    pdf.set_font("courier", size=13)
    write_text(pdf, text, "J")
    assert read(scan(save(pdf, tmp_path / "a.pdf"), tmp_path / "a.png")).text == text


def test_the_tail_of_a_check_letter_is_seen(tmp_path):
    pdf = new_pdf()
    pdf.set_font("courier", size=10)
    write_text(pdf, "Comparece con DNI 50123456Q, y no con el 501234560 que dio antes.")
    source = read(scan(save(pdf, tmp_path / "a.pdf"), tmp_path / "a.png", dpi=150))
    assert "50123456Q, y no con el 501234560 que" in source.text


@pytest.mark.parametrize(
    "misread",
    ["ana.gil(Wexample.org", "ana. gil@example.org", "ana.gil @ example, org"],
)
def test_an_address_that_ocr_breaks_is_closed_up(misread):
    words = [Found(text, np.zeros(4, int), 50) for text in misread.split()]
    assert address_closed_up(words) == ["ana.gil@example.org"]


@pytest.mark.parametrize("grey", [190, 215])
def test_pale_print_beside_black_is_read(tmp_path, grey):
    pdf = new_pdf()
    write_text(pdf, TEXT)
    pdf.set_text_color(grey)
    pdf.text(60, 300, "Recibido por Susana Casares")
    source = read(scan(save(pdf, tmp_path / "a.pdf"), tmp_path / "a.png"))
    assert source.text == f"{TEXT}\n\nRecibido por Susana Casares"


def test_a_seal_beside_two_lines_is_not_read_into_them(tmp_path):
    pdf = new_pdf()
    write_text(pdf, TEXT)
    pdf.set_line_width(2)
    pdf.polygon([(70, 290), (98, 290), (98, 316)])
    pdf.text(102, 300, "Firmado por")
    pdf.text(102, 314, "Susana Casares")
    source = read(scan(save(pdf, tmp_path / "a.pdf"), tmp_path / "a.png"))
    assert source.text == f"{TEXT}\n\nFirmado por\nSusana Casares"


def test_a_signature_gets_a_notice(tmp_path):
    pdf = new_pdf()
    write_text(pdf, TEXT)
    pdf.polyline([(200 + 4 * n + 18 * np.cos(n), 300 + 25 * np.sin(n)) for n in range(30)])
    source = read(scan(save(pdf, tmp_path / "a.pdf"), tmp_path / "a.png"))
    assert (source.text, source.notices) == (
        TEXT,
        ["page 1: a picture or drawing was not read as text"],
    )


@pytest.mark.parametrize("ruled", [False, True])
def test_a_scanned_table_is_read_by_rows(tmp_path, ruled):
    path = print_pdf(TABLE, tmp_path / "a.pdf", ruled=ruled)
    assert read(scan(path, tmp_path / "a.jpg")).text == TABLE


def test_scanned_columns_are_read_downwards(tmp_path):
    body = " ".join(["El pleno acuerda que la obra se haga antes del verano y sin más demora."] * 7)
    pdf = new_pdf()
    with pdf.text_columns(
        ncols=2, gutter=18, text_align="J", line_height=1.2, balance=True
    ) as part:
        part.write(body)
    assert read(scan(save(pdf, tmp_path / "a.pdf"), tmp_path / "a.png")).text == body


@pytest.mark.parametrize(("angle", "x", "y"), [(90, 30, 400), (270, 565, 50)])
def test_vertical_margin_text_is_an_aside(tmp_path, angle, x, y):
    note = "Código seguro de verificación: 4471 2098 3365, válido en la sede electrónica"
    pdf = new_pdf()
    write_text(pdf, TEXT)
    with pdf.local_context(font_size_pt=8), pdf.rotation(angle, x, y):
        pdf.text(x, y, note)
    source = read(scan(save(pdf, tmp_path / "a.pdf"), tmp_path / "b.pdf"))
    assert (source.text, asides_of(source)) == (f"{TEXT}\n\n{note}", [(Role.MARGIN, note)])


def test_print_on_a_dark_band_is_read_and_a_black_box_is_not(tmp_path):
    pdf = new_pdf()
    write_text(pdf, TEXT)
    pdf.set_fill_color(50)
    pdf.rect(60, 140, 470, 20, "F")
    pdf.rect(60, 200, 90, 14, "F")
    pdf.set_text_color(255)
    pdf.text(66, 154, "Datos del solicitante")
    source = read(scan(save(pdf, tmp_path / "a.pdf"), tmp_path / "a.png"))
    assert source.text == f"{TEXT}\n\nDatos del solicitante"


def test_a_digital_stamp_on_a_scan_is_kept_exact_and_once(picture, tmp_path):
    pdf = page_over(picture)
    pdf.text(60, 500, "Copia auténtica n.º 0O1l-77")
    assert read(save(pdf, tmp_path / "a.pdf")).text == f"{TEXT}\n\nCopia auténtica n.º 0O1l-77"


def test_an_invisible_ocr_layer_is_not_believed(picture, tmp_path):
    pdf = page_over(picture)
    pdf.text_mode = TextMode.INVISIBLE
    write_text(pdf, TEXT.replace("Gregorio", "Eustaquio"))
    source = read(save(pdf, tmp_path / "a.pdf"))
    assert (source.text, source.notices) == (TEXT, [])


def test_a_picture_of_text_on_a_digital_page_is_read(picture, tmp_path):
    pdf = new_pdf()
    write_text(pdf, "Se adjunta el aviso n.º 3:")
    pdf.image(picture.crop((0, 120, picture.width, 360)), 0, 300, pdf.w)
    assert read(save(pdf, tmp_path / "a.pdf")).text == f"Se adjunta el aviso n.º 3:\n\n{TEXT}"


def test_text_drawn_as_outlines_is_read(tmp_path):
    font, pdf = TTFont(FONT), new_pdf()
    shapes = font.getGlyphSet()
    pdf.text(60, 300, "Firmado por")
    outlines, x, scale = SVGPathPen(shapes), 124, 11 / 2048
    for char in "Gregorio Pujol Ibáñez":
        shape = shapes[font.getBestCmap()[ord(char)]]
        shape.draw(TransformPen(outlines, (scale, 0, 0, -scale, x, 300)))
        x += shape.width * scale
    path = f'<path d="{outlines.getCommands()}"/>'
    drawing = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 595 842">{path}</svg>'
    pdf.image(drawing.encode(), 0, 0, pdf.w, pdf.h)
    assert read(save(pdf, tmp_path / "a.pdf")).text == "Firmado por Gregorio Pujol Ibáñez"


def test_a_second_model_saves_a_page_in_another_script(tmp_path):
    path = scan(print_pdf(f"{CYRILLIC}\n\n{CYRILLIC}", tmp_path / "a.pdf"), tmp_path / "a.png")
    assert read(path, ("spa", "absent", "srp")).text == f"{CYRILLIC}\n\n{CYRILLIC}"
    with pytest.raises(PageError, match="page 1: its text cannot be read"):
        read(path)


def shadowed(image):
    return Image.fromarray((np.asarray(image) * np.linspace(0.45, 0.9, image.width)).astype("u1"))


def ink_on_clear(image):
    clear = Image.new("RGBA", image.size)
    clear.putalpha(image.point(lambda value: max(230 - value, 0)))
    return clear


def turned_exif():
    exif = Image.Exif()
    exif[0x0112] = 6
    return exif


@pytest.mark.parametrize(
    ("name", "change", "options"),
    [
        ("no-dpi.png", shadowed, {}),
        ("false-dpi.jpg", lambda image: image.convert("CMYK"), {"dpi": (72, 72)}),
        ("exif.jpg", lambda image: image.rotate(90, expand=True), {"exif": turned_exif()}),
        ("deep.png", lambda image: Image.fromarray(np.asarray(image).astype("u2") * 257), {}),
        ("dithered.png", lambda image: image.convert("1"), {}),
        ("alpha.png", ink_on_clear, {}),
        (
            "fax.tif",
            lambda image: image.reduce((1, 2)).point(lambda value: 255 * (value > 150), "1"),
            {"dpi": (200, 100), "compression": "group4"},
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_image_formats(picture, tmp_path, name, change, options):
    change(picture).save(tmp_path / name, **options)
    source = read(tmp_path / name)
    assert "Gregorio Pujol" in source.text and "611 908 774" in source.text
    assert source.page_sizes[0] == pytest.approx((595, 842), abs=2)
    assert box_of(source, "Gregorio")[:2] == pytest.approx((123, 68), abs=5)


def test_every_page_of_a_tiff_is_read_and_a_blank_one_is_no_error(tmp_path):
    path = print_pdf("Primera hoja.\f\fTercera hoja.", tmp_path / "a.pdf")
    source = read(scan(path, tmp_path / "a.tiff"))
    assert (source.text, source.notices) == ("Primera hoja.\n\nTercera hoja.", [])
    assert [anchor.page for anchor in source.anchors] == [1, 1, 3, 3]


def test_the_back_of_a_sheet_is_no_error(picture, tmp_path):
    ImageOps.mirror(picture).point(lambda value: 200 + value // 6).save(tmp_path / "a.png")
    assert read(tmp_path / "a.png").text == ""


def test_small_print_beside_large_is_not_lost(tmp_path):
    pdf = new_pdf(16)
    write_text(pdf, TEXT)
    pdf.set_font_size(6)
    pdf.text(60, 300, "Para más señas, escriba a su asesora, Susana Casares, en horas de oficina")
    source = read(scan(save(pdf, tmp_path / "a.pdf"), tmp_path / "a.png", dpi=300))
    assert "escriba a su asesora, Susana Casares" in source.text


def test_a_photograph_gets_a_notice(tmp_path):
    random = np.random.default_rng(0)
    layers = [
        Image.fromarray(random.integers(0, 256, (n, n), "u1")).resize((900, 900)) for n in (6, 90)
    ]
    Image.blend(*layers, 0.3).save(tmp_path / "a.png")
    source = read(tmp_path / "a.png")
    assert (source.text, source.notices) == (
        "",
        ["page 1: a picture or drawing was not read as text"],
    )


@pytest.mark.parametrize("blur", [4.5, 8])
def test_text_too_blurred_to_read_is_an_error(picture, tmp_path, blur):
    picture.filter(ImageFilter.GaussianBlur(blur)).save(tmp_path / "a.png")
    with pytest.raises(PageError, match="cannot be read"):
        read(tmp_path / "a.png")


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "TIFF"])
def test_an_image_that_is_cut_short_is_refused(picture, tmp_path, kind):
    whole = io.BytesIO()
    more = {"save_all": True, "append_images": [picture], "compression": "tiff_lzw"}
    picture.save(whole, kind, **(more if kind == "TIFF" else {}))
    (tmp_path / "a.img").write_bytes(whole.getvalue()[: whole.tell() * 3 // 4])
    with pytest.raises(ToolkitError, match="damaged"):
        read(tmp_path / "a.img")


def test_an_absurd_image_is_refused(tmp_path):
    Image.new("1", (20_000, 20_000)).save(tmp_path / "a.tif", compression="group4")
    with pytest.raises(ToolkitError, match="170 million pixels"):
        image_reader.count_pages(tmp_path / "a.tif")


def test_failures_of_the_programs_are_named_and_leave_no_files(printed, tmp_path, monkeypatch):
    as_pdf, as_image = scan(printed, tmp_path / "a.pdf"), scan(printed, tmp_path / "a.jpg")
    (scratch := tmp_path / "scratch").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    with pytest.raises(ToolkitError, match="language 'absent' is missing"):
        read(as_image, ("absent", "spa"))
    for path in (as_pdf, as_image):
        with pytest.raises(PageError, match=r"page 1: .*timed out"):
            read(path, timeout=0.001)
    with monkeypatch.context() as patch, pytest.raises(PageError, match="returned no page"):
        patch.setattr("pdf2image.convert_from_path", lambda *_, **__: [])
        read(as_pdf)
    monkeypatch.setenv("PATH", str(scratch))
    with pytest.raises(ToolkitError, match="Poppler is not installed"):
        read(as_pdf)
    with pytest.raises(ToolkitError, match="Tesseract is not installed"):
        read(as_image)
    assert not list(scratch.iterdir())


@pytest.mark.parametrize("address", ["vesna.kostic@eunet.rs", "www.kostic-bravar.co.rs"])
def test_an_address_in_latin_letters_is_read_in_a_cyrillic_line(address, tmp_path):
    text = f"{CYRILLIC}\n\nПримерак се шаље на {address}, и чува у архиви суда."
    path = scan(print_pdf(text, tmp_path / "a.pdf"), tmp_path / "a.png")
    assert read(path, ("srp", "srp_latn")).text == text


def test_a_name_in_latin_letters_is_read_in_a_cyrillic_line(tmp_path):
    text = f"{CYRILLIC}\n\nСведок Oliver Whitfield је изјавио да га Сара и Вера нису виделе."
    path = scan(print_pdf(text, tmp_path / "a.pdf"), tmp_path / "a.png")
    assert read(path, ("srp", "srp_latn")).text == text


LATIN = "Rešenje se dostavlja Aleksandru Petroviću, koji stanuje u Beogradu, i objavljuje se odmah."


@pytest.mark.parametrize(
    ("page", "line"),
    [
        (CYRILLIC, "Сведок Ana Komac је изјавио да Marko Pap није био у стану."),
        (LATIN, "Svedok Сара Кос je izjavio da ТАМАРА НОВАК nije bila u banci OTP."),
    ],
    ids=["cyrillic", "latin"],
)
def test_a_name_that_makes_a_word_in_the_other_alphabet_is_read_in_its_own(page, line, tmp_path):
    path = scan(print_pdf(f"{page}\n\n{line}", tmp_path / "a.pdf"), tmp_path / "a.png")
    extract(path, tmp_path / "a.conllu", Options(lang="sr"))
    assert f"# text = {line}\n" in (tmp_path / "a.conllu").read_text("utf-8")


def test_a_title_does_not_pass_for_the_count_of_pages(picture, tmp_path):
    pdf = page_over(picture)
    pdf.set_title("Licencia\nPages: todas")
    assert read(save(pdf, tmp_path / "a.pdf")).text == TEXT


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a full device")
def test_a_disk_that_fills_under_tesseract_is_named(picture, tmp_path, monkeypatch):
    run = pytesseract.run_tesseract

    def on_full_disk(image, base, *rest):
        Path(f"{base}.tsv").symlink_to("/dev/full")
        run(image, base, *rest)

    monkeypatch.setattr(pytesseract, "run_tesseract", on_full_disk)
    picture.save(tmp_path / "a.png")
    [failure] = extract(tmp_path / "a.png", tmp_path / "a.conllu", Options(lang="es")).failures
    assert "make room" in failure.text
