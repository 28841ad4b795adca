"""Leaks planted in Word files, memories, records, CoNLL-U and the metadata of images."""

import base64
import io
import json
import zipfile

import pytest
from audited import NAME, NUMBER, blocking, labels_in, listed
from PIL import ExifTags, Image
from PIL.PngImagePlugin import PngInfo
from using import write

W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
ENCODED = base64.b64encode(json.dumps({"author": NAME}).encode()).decode()


def run(text, tag="t", style=""):
    return f"<w:r><w:rPr>{style}</w:rPr><w:{tag}>{text}</w:{tag}></w:r>"


def part(runs):
    return f"<w:document {W}><w:body><w:p>{runs}</w:p></w:body></w:document>"


def zipped(parts):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def word_file(tmp_path, runs="", parts=()):
    body = part(run("Se aprueba la propuesta del pleno. ") + runs)
    (tmp_path / "a.docx").write_bytes(zipped({"word/document.xml": body, **dict(parts)}))
    return tmp_path / "a.docx"


def picture(kind, **options):
    Image.new("RGB", (8, 8)).save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def exif(tag, value):
    tags = Image.Exif()
    tags[tag] = value
    return tags


DELETED = f"<w:del>{run(NAME, 'delText')}</w:del>"
HIDDEN = run(NAME, style="<w:vanish/>")
RUNS = {
    "split over runs": run("Hu") + "<w:proofErr/>\n  " + run("er") + run("ga"),
    "split by a deletion": run("Hu") + f"<w:del>{run('x', 'delText')}</w:del>" + run("erga"),
    "half deleted": run("Hu") + f"<w:ins>{run('x')}</w:ins><w:del>{run('erga', 'delText')}</w:del>",
    "deleted": DELETED,
    "hidden": HIDDEN,
    "a text box": f"<w:pict><w:txbxContent><w:p>{run(NAME)}</w:p></w:txbxContent></w:pict>",
    "a field's code": run("FILLIN Huer", "instrText") + run("ga", "instrText"),
    "base64 in a field": run(f"ADDIN {ENCODED[:9]}", "instrText") + run(ENCODED[9:], "instrText"),
    "a change's author": f'<w:ins w:author="{NAME}"/>',
    "alt text": '<w:r><w:drawing><docPr descr="Foto de P&#233;rez"/></w:drawing></w:r>',
    "a bookmark": '<w:bookmarkStart w:name="firma_huerga"/>',
}
PARTS = {
    "word/header1.xml": part(run(NAME)),
    "word/footnotes.xml": part(run(NAME)).encode("utf-16"),
    "word/_rels/footer1.xml.rels": '<Links><Link Target="mailto:huerga@x.es"/></Links>',
    "docProps/core.xml": f"<core><creator>{NAME}</creator></core>",
    "customXml/item1.xml": f"<a><!-- {NAME} --></a>",
    "customXml/item2.xml": f"<a>&not well formed {NAME}",
    "word/embeddings/sheet.xlsx": zipped({"xl/x.xml": "<si><r><t>Huer</t></r><t>ga</t></si>"}),
    "word/embeddings/oleObject1.bin": b"\xd0\xcf\x11\xe0\1\2" + NAME.encode("utf-16-le") + b"\7\3",
    "word/media/image1.jpeg": picture("JPEG", exif=exif(ExifTags.Base.Artist, "Ana Perez")),
    "word/media/Huerga.png": picture("PNG"),
}


@pytest.mark.parametrize("place", RUNS)
def test_a_name_anywhere_in_a_word_paragraph_blocks(place, tmp_path):
    assert labels_in(word_file(tmp_path, RUNS[place])) == {"PER"}


@pytest.mark.parametrize("name", PARTS)
def test_a_name_in_any_part_blocks_and_is_not_quoted(name, tmp_path):
    findings = blocking(word_file(tmp_path, parts={name: PARTS[name]}))
    assert {finding.label for finding in findings} == {"PER"}
    assert "huerga" not in str(findings).lower()


def test_fonts_ids_measures_and_namespaces_do_not_block(tmp_path):
    runs = (
        '<w:r w:rsidR="11954872"><w:rPr><w:rFonts w:ascii="Garamond"/></w:rPr><w:drawing>'
        '<posOffset>11954872</posOffset><off x="11954872"/><path v="m 655 201 348 7"/>'
        '<shape style="font-family:Garamond" xmlns:a="http://huerga.example/ns"/></w:drawing></w:r>'
    )
    fonts = f'<w:fonts {W}><w:font w:name="Garamond"/></w:fonts>'
    assert not blocking(word_file(tmp_path, runs, {"word/fontTable.xml": fonts}))


def test_a_word_file_lists_what_it_hides(tmp_path):
    assert listed(word_file(tmp_path)) == []
    parts = {name: PARTS[name] for name in ("docProps/core.xml", "word/embeddings/sheet.xlsx")}
    lines = listed(word_file(tmp_path, DELETED + HIDDEN + run(f" DNI {NUMBER}"), parts))
    assert {
        f"word/document.xml, paragraph 1: deleted text: {NAME}",
        f"word/document.xml, paragraph 1: hidden text: {NAME}",
        f"word/document.xml, paragraph 1: personal data (IDPER): {NUMBER}",
        f"docProps/core.xml, line 1: an author in the metadata: {NAME}",
        "part 3: an embedded file",
    } <= set(lines)


def png_text():
    chunks = PngInfo()
    chunks.add_itxt("Comment", NAME, zip=True)
    return picture("PNG", pnginfo=chunks)


def tmx(inside, attributes=""):
    unit = f'<tu {attributes}><tuv xml:lang="es"><seg>{inside}</seg></tuv></tu>'
    return f'<?xml version="1.0"?>\n<tmx>\n<body>\n{unit}\n</body></tmx>'


def conllu(text="Nadie", form="Nadie", lemma="_", misc="_", comment="# lang = es"):
    return f"{comment}\n# text = {text}\n1\t{form}\t{lemma}\t_\t_\t_\t_\t_\t_\t{misc}\n\n"


DOCUMENT = base64.encodebytes(zipped({"word/document.xml": part(RUNS["split over runs"])})).decode()
FILES = {
    "inline.tmx": tmx('Huer<bpt i="1">{\\b </bpt>ga<ept i="1">}</ept>'),
    "utf16.tmx": tmx(NAME).encode("utf-16"),
    "author.tmx": tmx("Nada", 'creationid="huerga"'),
    "link.tmx": tmx("<ph>&lt;a href='/P%C3%A9rez'&gt;</ph>"),
    "copy.sdlxliff": f"<xliff><internal-file>{DOCUMENT}</internal-file></xliff>",
    "table.csv": 'es,en\n"Vino Pérez",She came\n'.encode("cp1252"),
    "escaped.jsonl": '{"a": 1}\n' + json.dumps({"a": {"b": ["Vino\nPérez"]}}),
    "twice.jsonl": '{"a": "Huerga", "a": "x"}',
    "text.conllu": conllu(text=NAME),
    "form.conllu": conllu(form="Huerga"),
    "lemma.conllu": conllu(lemma="Huerga"),
    "misc.conllu": conllu(misc="NER=O|Gloss=Huerga"),
    "comment.conllu": conllu(comment=f"# source = {NAME}"),
    "text.png": png_text(),
    "tail.png": picture("PNG") + NAME.encode(),
    "title.jpg": picture("JPEG", exif=exif(ExifTags.Base.XPTitle, NAME.encode("utf-16-le"))),
    "xmp.jpg": picture("JPEG", xmp=f"<x><who>{NAME}</who></x>".encode()),
    "description.tif": picture("TIFF", description="Ana Perez"),
}


@pytest.mark.parametrize("name", FILES)
def test_a_name_in_any_other_format_blocks(name, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")  # None needs Poppler or Tesseract.
    content = FILES[name]
    (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    assert labels_in(tmp_path / name) == {"PER"}


@pytest.mark.parametrize(
    ("name", "content", "line"),
    [
        ("a.tmx", tmx(NAME), 4),
        ("a.jsonl", '{"a": 1}\n' * 20_000 + '{"tel": 655201348}\n', 20_001),
        ("a.conllu", conllu() * 5000 + conllu(form="Huerga"), 20_003),
        ("a.txt", "Nada de nada.\n" * 20_000 + NUMBER, 20_001),
    ],
    ids=["TMX", "JSON Lines", "CoNLL-U", "text"],
)
def test_the_line_is_told(name, content, line, tmp_path):
    assert [it.place for it in blocking(write(tmp_path / name, content))] == [f"line {line}"]


def test_the_numbers_of_tokens_are_no_identifier(tmp_path):
    rows = "".join(f"{n}\tx\t_\t_\t_\t_\t{n}\t_\t_\t_\n" for n in range(1, 9))
    assert not blocking(write(tmp_path / "a.conllu", rows), [("12345678Z", "IDPER", "")])


def test_the_comments_that_give_structure_are_not_searched(tmp_path):
    path = write(tmp_path / "a.conllu", conllu(comment="# region = author"))
    assert not blocking(path, deny_terms=["Author"])


def nested(depth):
    return zipped({"x": nested(depth - 1)}) if depth else b"x"


def damaged_member():
    return zipped({"x": "a" * 99}).replace(b"KL", b"\xff\xff", 1)


@pytest.mark.parametrize(
    "data",
    [
        b"",
        bytes(range(256)),
        zipped({"x": "y"})[:30],
        damaged_member(),
        nested(12),
        picture("PNG")[:20],
    ],
    ids=["empty", "no format", "a cut zip", "a damaged member", "nested too deep", "a cut picture"],
)
def test_what_cannot_be_read_never_passes(data, tmp_path):
    (tmp_path / "a.docx").write_bytes(data)
    assert "cannot be read" in blocking(tmp_path / "a.docx")[0].what
