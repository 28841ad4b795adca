"""Pictures in a Word file: pixels, metafiles, and what crops and copies hide."""

import io
from struct import pack

import numpy as np
import pytesseract
import pytest
import zxingcpp
from fontTools.ttLib import TTFont
from pages import FONT
from PIL import Image, ImageDraw, ImageFont, PngImagePlugin
from word_files import Related, Released, build, paragraph, picture, read

NAME = "Remedios Quintanilla"
PLAIN = paragraph("Se acuerda lo que se pide.")
COMMENT = b"Quintanilla!"


def lettered(text=f"Firma la vecina {NAME}"):
    image = Image.new("RGB", (1000, 200 + 45 * text.count("\n")), "white")
    ImageDraw.Draw(image).text((30, 80), text, "black", ImageFont.truetype(FONT, 36))
    return image


def encoded(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def qr_code():
    code = zxingcpp.create_barcode("https://sede.example/csv/ABC123", zxingcpp.BarcodeFormat.QRCode)
    return np.array(zxingcpp.write_barcode_to_image(code))


def released(tmp_path, data, blip='<a:blip r:embed="rId9"/>', *related):
    own = Related("image", f"word/media/{NAME}.bin", data, "rId9")
    out = Released(build(tmp_path / "a.docx", PLAIN + paragraph(picture(blip)), own, *related))
    assert not out.holds("Quintanilla")
    (kept,) = (data for name, data in out.parts.items() if name.startswith("word/media/"))
    return out, kept


def emf(*records):
    body = b"".join(
        pack("<II", kind, 8 + len(data)) + data for kind, data in [*records, (14, bytes(12))]
    )
    bounds = pack("<8i", 0, 0, 800, 200, 0, 0, 21000, 5250)
    counts = pack("<4I", 0x10000, 88 + len(body), len(records) + 2, 4) + bytes(12)
    return pack("<II", 1, 88) + bounds + b" EMF" + counts + pack("<4i", 1920, 1080, 508, 286) + body


def emf_text(text, x, options=0):
    letters = text.encode("utf_16_le") + bytes(len(text) % 2 * 2)
    place = (
        pack("<iiIII", x, 50, len(text), 76, options) + bytes(16) + pack("<I", 76 + len(letters))
    )
    return 84, bytes(16) + pack("<Iff", 1, 1, 1) + place + letters + pack("<I", 10) * len(text)


def wmf(*records):
    body = b"".join(
        pack("<IH", 3 + len(data) // 2, kind) + data for kind, data in [*records, (0, b"")]
    )
    return pack("<HHHIHIH", 1, 9, 0x300, 9 + len(body) // 2, 2, 0, 0) + body


def test_a_name_in_a_picture_is_repainted(tmp_path):
    about = PngImagePlugin.PngInfo()
    about.add_text("Author", NAME)
    out, data = released(tmp_path, encoded(lettered(), pnginfo=about))
    seen = pytesseract.image_to_string(Image.open(io.BytesIO(data)), "spa")
    assert seen.split() == ["Firma", "la", "vecina", *out.new[NAME].split()]


def test_a_pasted_scan_is_read_in_its_own_language(tmp_path):
    lines = (
        "Rešenje se dostavlja stranci koja je podnela zahtev,",
        "a žalba može da se izjavi u roku od petnaest dana.",
        "Zahtev je podneo Đorđe Živković iz Čačka.",
    )
    own = Related("image", "word/media/image1.png", encoded(lettered("\n".join(lines * 3))), "rId9")
    out = Released(build(tmp_path / "a.docx", paragraph(picture()), own), lang="")
    assert "Đorđe Živković" in out.new


def test_a_qr_code_is_blanked_and_reported(tmp_path):
    code = Image.fromarray(qr_code()).resize((400, 400), Image.Resampling.NEAREST)
    assert zxingcpp.read_barcodes(code)
    out, data = released(tmp_path, encoded(code, "GIF"))
    assert not zxingcpp.read_barcodes(Image.open(io.BytesIO(data)).convert("L"))
    assert "picture 1: a QR code was blanked" in out.summary


def test_what_a_crop_hides_is_gone(tmp_path):
    image = Image.new("RGB", (80, 20), "blue")
    image.paste("red", (60, 0, 80, 20))
    _, data = released(tmp_path, encoded(image), '<a:blip r:embed="rId9"/><a:srcRect r="25000"/>')
    kept = Image.open(io.BytesIO(data)).convert("RGB")
    assert sorted(kept.getcolors()) == [(400, (255, 255, 255)), (1200, (0, 0, 255))]


def test_a_vector_copy_goes_and_its_bitmap_stays(tmp_path):
    copy = '<a:extLst><a:ext uri="svg"><x:svgBlip r:embed="rId8"/></a:ext></a:extLst>'
    out, data = released(
        tmp_path,
        encoded(Image.new("RGB", (8, 8), "blue")),
        f'<a:blip r:embed="rId9">{copy}</a:blip>',
        Related("image", "word/media/image2.svg", f"<svg><text>{NAME}</text></svg>", "rId8"),
    )
    assert Image.open(io.BytesIO(data)).convert("RGB").getcolors() == [(64, (0, 0, 255))]
    assert not out.find("//a:extLst")


@pytest.mark.parametrize(
    "data",
    [
        emf(
            (70, pack("<I", 12) + COMMENT),
            emf_text("Firma D.ª Remedios Quin", 0),
            emf_text("tanilla", 230),
        ),
        wmf(
            (0x626, pack("<HH", 15, 12) + COMMENT),
            (0x521, pack("<H", 30) + f"Firma D.ª {NAME}".encode("cp1252") + bytes(4)),
        ),
    ],
    ids=["emf", "wmf"],
)
def test_a_metafile_has_its_text_replaced_and_its_comments_removed(tmp_path, data):
    out, _ = released(tmp_path, data)
    assert f"Firma D.ª {out.new[NAME]}" in " ".join(read(out.path).text.split())


@pytest.mark.parametrize("kind", ["emf", "wmf"])
def test_a_bitmap_in_a_metafile_is_repainted(tmp_path, kind):
    dib = encoded(lettered(), "DIB")
    source = pack("<6i", 0, 0, 0, 0, 1000, 200) + pack("<4I", 80, 40, 120, len(dib) - 40)
    in_emf = 81, bytes(16) + source + pack("<IIii", 0, 0xCC0020, 800, 200) + dib
    in_wmf = 0xF43, pack("<IH8h", 0xCC0020, 0, 200, 1000, 0, 0, 200, 800, 0, 0) + dib
    out, _ = released(tmp_path, emf(in_emf) if kind == "emf" else wmf(in_wmf))
    assert f"Firma la vecina {out.new[NAME]}" in read(out.path).text


@pytest.mark.parametrize("kind", ["emf", "wmf"])
def test_a_code_that_a_metafile_draws_takes_the_drawing_with_it(tmp_path, kind):
    cells = [(10 * x, 10 * y, 10 * x + 10, 10 * y + 10) for y, x in np.argwhere(qr_code() == 0)]
    in_emf = emf((37, pack("<I", 0x80000004)), *((43, pack("<4i", *cell)) for cell in cells))
    in_wmf = wmf(
        (0x2FC, bytes(8)), (0x12D, bytes(2)), *((0x41B, pack("<4h", *it[::-1])) for it in cells)
    )
    out, data = released(tmp_path, in_emf if kind == "emf" else in_wmf)
    assert Image.open(io.BytesIO(data)).size == (8, 8)
    assert "a drawing was removed" in out.summary


def test_a_name_in_outlines_takes_the_drawing_with_it(tmp_path):
    font, at, shapes = TTFont(FONT), 0, []
    for letter in f"Firma la vecina {NAME}":
        glyph = font.getBestCmap()[ord(letter)]
        points, ends, _ = font["glyf"][glyph].getCoordinates(font["glyf"])
        counts = np.diff([-1, *ends]).astype("<u4").tobytes()
        corners = b"".join(pack("<ii", at + x, -y) for x, y in points)
        shapes.append((8, bytes(16) + pack("<II", len(ends), len(points)) + counts + corners))
        at += font["hmtx"][glyph][0]
    black, no_pen = ((37, pack("<I", stock)) for stock in (0x80000004, 0x80000008))
    out, _ = released(tmp_path, emf(black, no_pen, *shapes))
    assert NAME in out.new
    assert "a drawing was removed" in out.summary


def test_a_drawn_table_with_bars_stays(tmp_path):
    cells = [(90 * x, 40 * y, 90 * x + 90, 40 * y + 40) for x in range(5) for y in range(9)]
    bars = [(60 + 70 * at, 260 - 45 * at, 90 + 70 * at, 320) for at in range(4)]
    boxes = [(43, pack("<4i", *box)) for box in cells + bars]
    data = emf(*boxes[: len(cells)], (37, pack("<I", 0x80000002)), *boxes[len(cells) :])
    assert released(tmp_path, data)[1] == data


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(f"<svg><text>{NAME}</text></svg>".encode(), id="svg"),
        pytest.param(emf(emf_text(NAME, 0, options=0x10)), id="glyph-numbers"),
        pytest.param(emf((70, pack("<I", 12) + b"EMF+\x01\x40" + bytes(6))), id="only-emf-plus"),
        pytest.param(emf(emf_text(NAME, 0))[:-30], id="cut-metafile"),
        pytest.param(encoded(lettered())[:-2000], id="cut-png"),
    ],
)
def test_a_picture_that_cannot_be_read_leaves_a_grey_box(tmp_path, data):
    out, kept = released(tmp_path, data)
    assert Image.open(io.BytesIO(kept)).size == (8, 8)
    assert "pictures that cannot be read" in out.summary
