"""What a PDF does not show is removed, and its fonts and paths keep no trace of a name."""

import io
import re
import subprocess

import numpy as np
import pikepdf
import pytest
import zxingcpp
from fontTools.cffLib import CFFFontSet
from fontTools.misc.eexec import decrypt
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.ttLib import TTFont
from pages import FONT, new_pdf, save
from pdf_streams import NAME, form, new_document, pixels, revised, streams_of
from pikepdf import Dictionary, Name
from PIL import Image
from using import SHARED

SECRET = b"BT /F 12 Tf 200 500 Td (Gregorio Pujol) Tj ET "
BOX = b"198 496 92 16 re f "
LINE = b"BT /F 12 Tf 72 500 Td (Firma Gregorio Pujol como testigo) Tj ET "


def with_hiding_places(content):
    pdf = new_document(content)
    layer = pdf.make_indirect(Dictionary(Type=Name.OCG, Name="off"))
    pdf.Root.OCProperties = Dictionary(OCGs=[layer], D=Dictionary(OFF=[layer]))
    resources = pdf.pages[0].Resources
    resources.Properties = Dictionary(
        Off=layer,
        Rule=Dictionary(Type=Name.OCMD, OCGs=[layer], P=Name.AllOn),
        Said=Dictionary(ActualText=NAME, E=NAME),
    )
    resources.XObject.InLayer = form(pdf, SECRET + b"10 10 77 77 re f", OC=layer)
    tile = {"PatternType": 1, "PaintType": 1, "TilingType": 1, "XStep": 600, "YStep": 800}
    pattern = pdf.make_stream(SECRET, BBox=[0, 0, 600, 800], Resources=resources, **tile)
    group = form(pdf, SECRET, Group=Dictionary(S=Name.Transparency))
    resources.Pattern = Dictionary(P=pattern)
    resources.ExtGState = Dictionary(M=Dictionary(SMask=Dictionary(S=Name.Alpha, G=group)))
    return pdf


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(SECRET + BOX, id="black-box"),
        pytest.param(b"1 g " + SECRET, id="white-on-white"),
        pytest.param(b"3 Tr " + SECRET, id="invisible"),
        pytest.param(b"0 0 9 9 re W n " + SECRET, id="clipped"),
        pytest.param(b"1 0 0 1 500 0 cm " + SECRET, id="off-the-page"),
        pytest.param(SECRET.replace(b"12 Tf", b"0 Tf"), id="no-size"),
        pytest.param(b"/OC /Off BDC 10 10 77 77 re f " + SECRET + b"EMC", id="layer"),
        pytest.param(b"/OC /Rule BDC 10 10 77 77 re f " + SECRET + b"EMC", id="layer-rule"),
        pytest.param(b"/InLayer Do", id="form-in-layer"),
        pytest.param(b"/Span /Said BDC EMC", id="named-properties"),
        pytest.param(b"/Pattern cs /P scn 0 0 50 50 re f", id="pattern"),
        pytest.param(b"/M gs 0 0 50 50 re f", id="soft-mask"),
        pytest.param(b"7 Tr " + SECRET + b"0 0 50 50 re f", id="text-as-a-clip"),
    ],
)
def test_what_does_not_show_is_removed_and_stays_unseen(tmp_path, content):
    result = revised(with_hiding_places(content), tmp_path, [])
    assert not re.search(rb"Greg|Pujol|77 77", streams_of(result.path))
    assert result.text == "Se hace constar lo que sigue." and not result.changed_rows()


def test_a_correction_stays_and_what_it_covers_goes(tmp_path):
    old = b"BT /C 12 Tf 200 500 Td (Gregorio Pujol) Tj ET 1 g 198 496 110 16 re f 0 g "
    pdf = new_document(old + b"BT /C 12 Tf 200 500 Td (una de ambas s) Tj ET")
    pdf.pages[0].Resources.Font.C = Dictionary(Subtype=Name.Type1, BaseFont=Name.Courier)
    result = revised(pdf, tmp_path, [])
    assert result.text.endswith("sigue. una de ambas s") and not result.changed_rows()


def test_letters_under_a_box_go_and_the_others_stay_in_place(tmp_path):
    result = revised(new_document(LINE + b"105 496 80 16 re f"), tmp_path, [])
    assert result.text.endswith("Firma como testigo") and not result.changed_rows()


def outlines(text, left, baseline, size=14):
    """Paths that draw the text."""
    font, steps = TTFont(FONT), []
    shapes, names = font.getGlyphSet(), font.getBestCmap()
    for char in text:
        pen = DecomposingRecordingPen(shapes)
        shapes[names[ord(char)]].draw(pen)
        for kind, points in pen.value:
            for x, y in filter(None, points):
                place = f"{left + x * size / 2048:.2f} {baseline + y * size / 2048:.2f}"
                steps.append(f"{place} {'m' if kind == 'moveTo' else 'l'}")
        left += shapes[names[ord(char)]].width * size / 2048
    return " ".join([*steps, "f "]).encode()


def test_outlined_letters_are_replaced_by_text(tmp_path):
    drawn = outlines("Declara el testigo ", 72, 500) + outlines(NAME, 190, 500)
    result = revised(new_document(drawn + outlines("que no vio nada.", 290, 500)), tmp_path)
    assert result.new[NAME] in result.text
    starts = [float(x) for x in re.findall(rb"([\d.]+) [\d.]+ m", streams_of(result.path))]
    assert min(starts) < 100 < 300 < max(starts) and not [x for x in starts if 189 < x < 285]


def test_outlined_letters_under_a_box_are_removed(tmp_path):
    result = revised(new_document(outlines(NAME, 200, 500) + b"195 494 105 20 re f"), tmp_path, [])
    assert not re.search(rb"\d m\s", streams_of(result.path)) and not result.changed_rows()


def test_what_shows_through_a_tint_stays(tmp_path):
    pdf = new_document(b"200 500 m 210 510 l 220 500 l f /T gs 1 1 0 rg 195 494 105 20 re f")
    pdf.pages[0].Resources.ExtGState = Dictionary(T=Dictionary(ca=0.5))
    assert not revised(pdf, tmp_path, []).changed_rows()


def test_a_drawn_qr_code_is_removed(tmp_path):
    code = zxingcpp.create_barcode("https://sede.example/AB12", zxingcpp.BarcodeFormat.QRCode)
    image = Image.fromarray(np.array(code.to_image()))
    dark = [
        (x, y)
        for x in range(image.width)
        for y in range(image.height)
        if not image.getpixel((x, y))
    ]
    modules = b"".join(b"%d %d 3 3 re " % (300 + 3 * x, 400 - 3 * y) for x, y in dark)
    result = revised(new_document(modules + b"f 50 200 500 1 re f"), tmp_path, [])
    assert pixels(result.source)[390:520].min() == 0 and pixels(result.path)[390:520].min() == 255
    assert result.changed_rows() <= set(range(390, 520)) and b"3 3 re" not in streams_of(
        result.path
    )


def own_fonts(pdf):
    fonts = (it for it in pdf.objects if isinstance(it, Dictionary) and "/ToUnicode" in it)
    return [font for font in fonts if "Pseudokit" not in str(font.get("/BaseFont"))]


def listed_letters(font):
    """In the order of their codes."""
    body = font.ToUnicode.read_bytes().split(b"endcodespacerange")[1]
    return "".join(chr(int(it, 16)) for it in re.findall(rb"<\w+> <(\w{4})>", body))


def test_a_subset_font_does_not_spell_the_name(tmp_path):
    pdf = new_pdf()
    pdf.multi_cell(0, 14, "Xabier Wong\nno debe regar ni beber agua")
    result = revised(save(pdf, tmp_path / "a.pdf"), tmp_path, ["Xabier Wong"])
    with pikepdf.open(result.source) as old, pikepdf.open(result.path) as new:
        assert "Xabier" in listed_letters(*own_fonts(old))
        [font] = own_fonts(new)
        assert listed_letters(font) == "no debrgaiu"
        program = font.DescendantFonts[0].FontDescriptor.FontFile2.read_bytes()
        assert TTFont(io.BytesIO(program))["maxp"].numGlyphs == 12
    assert result.changed_rows() <= set(range(58, 76))


@pytest.mark.skipif(not SHARED.exists(), reason="needs the samples")
@pytest.mark.parametrize("is_compact", [False, True], ids=["type-1", "cff"])
def test_a_postscript_font_loses_the_glyphs_that_only_a_name_used(tmp_path, is_compact):
    name, glyph = ("cropbox-offset-rotated", b"at") if is_compact else ("two-column", b"J")
    gone = "poststelle@bmi.bund400.de" if is_compact else "January 3, 2024"
    result = revised(SHARED / f"samples/pdf/{name}.pdf", tmp_path, [gone], mode="remove")
    assert glyph in glyph_names(result.source) and glyph not in glyph_names(result.path)


def glyph_names(path):

    names = set()
    with pikepdf.open(path) as pdf:
        for it in (it for it in pdf.objects if isinstance(it, Dictionary)):
            if "/FontFile" in it and "CMR12" in str(it.FontName):
                secret = it.FontFile.read_bytes()[int(it.FontFile.Length1) :]
                names.update(re.findall(rb"/(\w+) \d+ RD", decrypt(secret, 55665)[0]))
            if "/FontFile3" in it:
                fonts = CFFFontSet()
                fonts.decompile(io.BytesIO(it.FontFile3.read_bytes()), None)
                names.update(name.encode() for name in fonts[0].charset)
    return names


def as_type3(pdf, text):
    """A font of outlines, numbered by first use, with an em of 2048 and an inverted matrix."""
    letters, font = list(dict.fromkeys(text)), TTFont(FONT)
    widths = [font["hmtx"][font.getBestCmap()[ord(char)]][0] for char in letters]
    procedures = {
        f"/c{code}": pdf.make_stream(
            b"%d 0 d0 1 0 0 -1 0 0 cm " % width + outlines(char, 0, 0, 2048)
        )
        for code, (char, width) in enumerate(zip(letters, widths, strict=True), 1)
    }
    pairs = "".join(f"<{code:02X}> <{ord(char):04X}>\n" for code, char in enumerate(letters, 1))
    cmap = "1 begincodespacerange <00> <FF> endcodespacerange "
    cmap += f"{len(letters)} beginbfchar\n{pairs}endbfchar"
    entries = Dictionary(
        Type=Name.Font,
        Subtype=Name.Type3,
        FontBBox=[0, 500, 2048, -2048],
        FontMatrix=[1 / 2048, 0, 0, -1 / 2048, 0, 0],
        FirstChar=1,
        LastChar=len(letters),
        Widths=widths,
        CharProcs=Dictionary(procedures),
        Encoding=Dictionary(Differences=[1, *map(Name, procedures)]),
        ToUnicode=pdf.make_stream(cmap.encode()),
    )
    return pdf.make_indirect(entries), bytes(letters.index(char) + 1 for char in text)


def with_type3(text):
    pdf = new_document(b"")
    pdf.pages[0].Resources.Font.T, codes = as_type3(pdf, text)
    pdf.pages[0].contents_add(b"BT /T 14 Tf 72 500 Td <%b> Tj ET" % codes.hex().encode())
    return pdf


def test_a_type_3_font(tmp_path):
    result = revised(with_type3("Gregorio Pujol no quiso declarar"), tmp_path)
    assert f"{result.new[NAME]} no quiso declarar" in result.text
    assert result.changed_rows() <= set(range(286, 305))
    with pikepdf.open(result.path) as pdf:
        [font] = own_fonts(pdf)
        assert listed_letters(font) == " noquisdeclar" and len(font.CharProcs) == 13


def test_a_name_in_a_font_with_no_unicode_is_found_by_ocr_and_all_its_glyphs_go(tmp_path):
    pdf = with_type3("Declara Gregorio Pujol, que no vio nada en la casa")
    del pdf.pages[0].Resources.Font.T.ToUnicode
    result = revised(pdf, tmp_path)
    assert not any("made a picture" in notice for notice in result.notices)
    Image.fromarray(pixels(result.path, dpi=200).astype("uint8")).save(tmp_path / "page.png")
    command = ["tesseract", tmp_path / "page.png", "-", "-l", "spa"]
    seen = subprocess.run(command, capture_output=True, check=True, text=True).stdout
    assert f"Declara {result.new[NAME]}, que no vio nada" in seen


@pytest.mark.parametrize("encoding", ["vertical", "cmap"])
def test_composite_fonts(tmp_path, encoding):
    printed = new_pdf()
    printed.text(72, 100, "Firma Gregorio Pujol como testigo")
    with pikepdf.open(io.BytesIO(printed.output())) as pdf:
        page = pdf.pages[0]
        [font] = page.Resources.Font.values()
        if encoding == "cmap":
            ranges = b"1 begincodespacerange <0000> <FFFF> endcodespacerange "
            font.Encoding = pdf.make_stream(ranges + b"1 begincidrange <0000> <00FF> 0 endcidrange")
        else:
            page.Resources.Font.V = Dictionary({**font, "/Encoding": Name("/Identity-V")})
            page.contents_add(b"BT /V 12 Tf 400 500 Td [<00010002> 100 <00030004>] TJ ET")
            page.contents_add(b"390 462 20 12 re f")
        result = revised(pdf, tmp_path)
    assert f"Firma {result.new[NAME]} como testigo" in result.text
    assert not any("made a picture" in notice for notice in result.notices)
    assert result.changed_rows() <= set(range(88, 105))
