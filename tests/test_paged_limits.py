"""A PDF, an image or a Word file that is past a limit is refused in little time and memory."""

import json
import resource
import struct
import subprocess
import sys
import zipfile
import zlib

import pikepdf
import pytest
from pdf_parts import Draft
from pdf_streams import NAME, form, new_document, revised
from pikepdf import Dictionary, Name
from PIL import Image
from test_docx_pictures import encoded
from word_files import Related, build, paragraph, picture

import toolkit
from toolkit import limits

LINE = b"BT /F 12 Tf 72 700 Td (Firma don %b hoy.) Tj ET " % NAME.encode()
TEXT = paragraph("Se acuerda lo que se pide.")
REFUSE = """
import json, sys, toolkit
summary = toolkit.run(sys.argv[1], sys.argv[2], toolkit.Options(lang="es", seed="x"))
print(json.dumps({it.path.stem: it.text for it in summary.failures}))
"""


def inflating(pdf):
    packer = zlib.compressobj()
    megabyte = packer.compress(b" " * 10**6) + packer.flush(zlib.Z_FULL_FLUSH)
    return pdf.make_stream(megabyte + megabyte[2:] * 4000, Filter=Name.FlateDecode)


def lzw(pdf):
    """Each code is the one before it and a byte more, until the table is cleared."""
    codes = [32, *range(258, 4094), 256]
    bits = "".join(f"{it:0{(258 + at).bit_length()}b}" for at, it in enumerate(codes)) * 400
    packed = zlib.compress(int(bits, 2).to_bytes(len(bits) // 8))
    return pdf.make_stream(packed, Filter=[Name.FlateDecode, Name.LZWDecode])


def endless_rule(pdf):
    rule = pdf.make_indirect(pikepdf.Array([Name.Or]))
    rule.extend([rule, rule, rule])
    return Dictionary(Type=Name.OCMD, VE=rule)


def drawing(make, content=b"/X Do", category="/XObject"):
    pdf = new_document(LINE + content)
    pdf.pages[0].Resources[category] = Dictionary(X=make(pdf))
    return pdf


def nested(depth, content, category="/XObject", innermost=b"0 0 1 1 re f", **entries):
    def make(pdf):
        inner = form(pdf, innermost, **entries)
        for _ in range(depth):
            inner = form(pdf, content, Resources={category: {"/X": inner}}, **entries)
        return inner

    return make


def changed(change):
    draft = Draft()
    change(draft)
    return draft.pdf


def chained(draft, node, key):
    for _ in range(limits.PDF_DEPTH + 1):
        node[key] = node = draft.new(Title="Uno")


def bookmarks(draft):
    draft.bookmark("Uno")
    chained(draft, draft.root.Outlines.First, "/First")


def fanning_stamp(draft):
    draft.annotate("Stamp", AP=Dictionary(N=nested(9, b"/X Do " * 10)(draft.pdf)))


def pages(draft):
    tree = draft.root.Pages
    tree.Kids = [draft.new(Type=Name.Page, Parent=tree) for _ in range(limits.PAGES + 1)]


def image(data, side, **entries):
    return lambda pdf: pdf.make_stream(data, Subtype=Name.Image, Width=side, Height=side, **entries)


def huge_jpeg():
    data = encoded(Image.new("L", (8, 8)), "JPEG")
    return data.replace(b"\x08\x00\x08\x00\x08\x01", b"\x08\xf0\x00\xf0\x00\x01")


def tiff(path, *sides):
    def page(side, following):
        tags = {256: side, 257: side, 262: 1, 273: 0, 279: 1}
        rows = (struct.pack("<HHII", tag, 4, 1, value) for tag, value in tags.items())
        return b"\5\0" + b"".join(rows) + struct.pack("<I", following)

    ends = [*range(74, 66 * len(sides), 66), 0]
    path.write_bytes(b"II*\0\x08\0\0\0" + b"".join(map(page, sides, ends)))


def with_parts(path):
    with zipfile.ZipFile(build(path, TEXT), "a") as file:
        for number in range(limits.WORD_PARTS):
            file.writestr(str(number), b"")


PDFS = {
    "pages": (lambda: changed(pages), "20,000 pages"),
    "side": (
        lambda: changed(lambda it: setattr(it.page, "MediaBox", [0, 0, 9e6, 9e6])),
        "page 1: has over 20,000 points",
    ),
    "content": (
        lambda: changed(lambda it: setattr(it.page, "Contents", inflating(it.pdf))),
        "200 MB of data in one stream",
    ),
    "font": (
        lambda: changed(lambda it: setattr(it.font, "ToUnicode", inflating(it.pdf))),
        "200 MB of data in one stream",
    ),
    "lzw": (
        lambda: changed(lambda it: setattr(it.page, "Contents", lzw(it.pdf))),
        "200 MB of data in one stream",
    ),
    "layer": (
        lambda: drawing(endless_rule, b"/OC /X BDC 0 0 9 9 re f EMC", "/Properties"),
        "1,000 terms",
    ),
    "pixels": (lambda: drawing(image(b"", 40_000)), "170 million pixels"),
    "jpeg": (lambda: drawing(image(huge_jpeg(), 8, Filter=Name.DCTDecode)), "170 million pixels"),
    "operators": (
        lambda: drawing(nested(1, b"/X Do " * 2000, innermost=b"0 0 1 1 re f " * 1000)),
        "page 1: has over 3,000,000 drawing operators",
    ),
    "text": (lambda: new_document(b"(%b) Tj " % (b"a" * 999) * 2001), "2,000,000 bytes of text"),
    "fan": (lambda: drawing(nested(9, b"/X Do " * 10)), "100,000 forms"),
    "stamp": (lambda: changed(fanning_stamp), "100,000 forms"),
    "pattern": (
        lambda: drawing(
            nested(9, b"/X scn 0 0 9 9 re f " * 10, "/Pattern", PatternType=1),
            b"/X scn",
            "/Pattern",
        ),
        "100,000 forms",
    ),
    "deep": (lambda: drawing(nested(40, b"/X Do")), "32 forms inside one another"),
    "itself": (lambda: drawing(lambda pdf: form(pdf, b"/X Do " * 3)), "32 forms inside"),
    "notes": (
        lambda: changed(lambda it: setattr(it.page, "Annots", [it.annotate("Square")] * 5001)),
        "5,000 notes",
    ),
    "marked": (lambda: new_document(b"/P BMC 0 0 1 1 re f " * 30_000), "2,000 levels"),
    "bookmarks": (lambda: changed(bookmarks), "2,000 levels"),
    "fields": (lambda: changed(lambda it: chained(it, it.field(), "/Parent")), "2,000 levels"),
    "tags": (lambda: changed(lambda it: chained(it, it.tag(), "/K")), "2,000 levels"),
}
BEGIN = '<w:r><w:fldChar w:fldCharType="begin"/></w:r>'
OTHERS = {
    "second-page.tif": (lambda path: tiff(path, 1, 14_000), "170 million pixels"),
    "parts.docx": (with_parts, "50,000 parts"),
    "xml.docx": (lambda path: build(path, "<p/>" * limits.WORD_XML_TAGS), "10,000,000 XML tags"),
    "tables.docx": (
        lambda path: build(path, "<w:tbl><w:tr><w:tc>" * 90 + "</w:tc></w:tr></w:tbl>" * 90),
        "256 levels",
    ),
    "codes.docx": (lambda path: build(path, paragraph(BEGIN * 30_000)), "200 fields"),
}


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (1 << 31,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (60,) * 2)


def test_each_limit_is_named_under_a_cap_on_memory_and_time(tmp_path):
    (folder := tmp_path / "in").mkdir()
    for name, (make, _) in PDFS.items():
        make().save(
            folder / f"{name}.pdf",
            compress_streams=False,
            stream_decode_level=pikepdf.StreamDecodeLevel.none,
        )
    for name, (make, _) in OTHERS.items():
        make(folder / name)
    command = [sys.executable, "-c", REFUSE, folder, tmp_path / "out"]
    said = json.loads(subprocess.check_output(command, preexec_fn=capped))
    expected = {name.partition(".")[0]: limit for name, (_, limit) in (PDFS | OTHERS).items()}
    assert {name: said.get(name) for name, it in expected.items() if it not in said[name]} == {}
    assert not list(tmp_path.glob("out/release/*"))


def with_pictures(path):
    pictures = (Related("image", f"word/media/{key}.png", b"", key) for key in "abc")
    build(path, paragraph(*(picture(f'<a:blip r:embed="{key}"/>') for key in "abc")), *pictures)


@pytest.mark.parametrize(
    ("name", "make", "limit", "said"),
    [
        ("a.tif", lambda path: tiff(path, 1, 1, 1), "PAGES", "over 2 pages"),
        ("a.docx", with_pictures, "PAGES", "over 2 pictures"),
        ("a.docx", with_pictures, "UNPACKED_BYTES", "MB of data;"),
        ("a.pdf", lambda path: new_document(LINE).save(path), "UNPACKED_BYTES", "MB of data;"),
        ("a.png", lambda path: path.write_bytes(bytes(9)), "LAID_OUT_BYTES", "over 0 MB"),
    ],
)
def test_a_limit_that_is_slow_to_reach(tmp_path, monkeypatch, name, make, limit, said):
    monkeypatch.setattr(limits, limit, 2)
    make(tmp_path / name)
    [failure] = toolkit.run(tmp_path / name, tmp_path / "out", toolkit.Options(lang="es")).failures
    assert said in failure.text


def test_forms_that_are_nested_and_repeated_as_in_real_files_pass(tmp_path):
    result = revised(drawing(nested(8, b"/X Do /X Do")), tmp_path)
    assert result.new[NAME] in result.text and not result.notices


@pytest.mark.parametrize(
    "cmap",
    [b"beginbfrange %b endbfrange" % (b"<0100> <FFFF> <0100> " * 500), b"beginbfchar [" * 50_000],
    ids=["ranges", "unended"],
)
def test_a_character_map_that_repeats_itself_does_not_hang(tmp_path, cmap):
    pdf = new_document(LINE)
    pdf.pages[0].Resources.Font.F.ToUnicode = pdf.make_stream(cmap)
    result = revised(pdf, tmp_path)
    assert result.new[NAME] in result.text
