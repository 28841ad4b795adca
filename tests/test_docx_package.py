"""A Word file as a whole: the notice, its flavours, bad input, and what LibreOffice makes of it."""

import csv
import random
import re
import shutil
import subprocess
import zipfile

import pytest
from using import LETTER, SHARED, pdf_text, pseudokit
from word_files import NS, PAGE, Related, Released, build, field, paragraph, read, typed, xml

from toolkit.errors import ToolkitError

NOTICE = "Documento seudonimizado: los nombres y los números son inventados."
TEXT = paragraph("Firma D.ª Remedios Quintanilla.")
FOOTER = Related("footer", "word/footer1.xml", xml("w:ftr", paragraph(field("PAGE", "1"))), "rId1")
WITH_FOOTER = f'<w:footerReference w:type="default" r:id="rId1"/>{PAGE}'
COMPOUND = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "escrito.docx"


def footers_of(out):
    return [out.lines(name) for name in sorted(out.parts) if name.startswith("word/footer")]


def test_each_footer_in_use_gets_the_notice_once(path):
    body = TEXT + paragraph(f"<w:pPr><w:sectPr>{WITH_FOOTER}</w:sectPr></w:pPr>")
    even = Related("settings", "word/settings.xml", xml("w:settings", "<w:evenAndOddHeaders/>"))
    out = Released(build(path, body, FOOTER, even, section=f"{PAGE}<w:titlePg/>"))
    assert footers_of(out) == [[NOTICE, "1"], [NOTICE, ""], [NOTICE, ""]]
    assert out.find("//w:footerReference/@w:type") == ["even", "default", "first"]


def test_without_the_notice_the_properties_still_say_it(path):
    out = Released(build(path, TEXT, FOOTER, section=WITH_FOOTER), "--no-notice")
    assert footers_of(out) == [["1"]]
    assert out.find("//dc:description/text()", "docProps/core.xml") == [NOTICE]


def test_the_same_input_gives_the_same_bytes_with_no_trace_of_the_old_zip(path):
    build(path, TEXT.replace("<w:p>", '<w:p w:rsidR="00AB12CD" w14:paraId="1234ABCD">'))
    with zipfile.ZipFile(path, "a") as file:
        file.comment = b"Quintanilla"
    first, second = Released(path), Released(path)
    assert first.path.read_bytes() == second.path.read_bytes()
    assert not first.holds("00AB12CD")
    assert not first.holds("1234ABCD")
    with zipfile.ZipFile(first.path) as file:
        assert not file.comment
        assert {entry.date_time[0] for entry in file.infolist()} == {1980}


def test_a_strict_file_stays_strict(path):
    def strict(text):
        old = r"http://schemas.openxmlformats.org/(wordprocessingml|officeDocument)/2006/"
        return re.sub(old, r"http://purl.oclc.org/ooxml/\1/", text)

    out = Released(build(path, TEXT, change=strict))
    assert out.holds(out.new["Remedios Quintanilla"])
    assert out.holds(NOTICE)
    assert not out.holds(NS["w"])
    assert not out.holds(NS["r"])


def test_parts_may_be_in_utf_16(path):
    out = Released(build(path, TEXT, change=lambda text: text.encode("utf_16")))
    assert out.lines() == [f"Firma D.ª {out.new['Remedios Quintanilla']}."]


def test_a_file_with_macros_keeps_the_type_that_its_extension_needs(tmp_path):
    usual = "openxmlformats-officedocument.wordprocessingml.document.main"
    own = "ms-word.document.macroEnabled.main"
    path = build(tmp_path / "a.docm", TEXT, change=lambda text: text.replace(usual, own))
    assert Released(path).holds(own)


def with_entity(path):
    secret = path.with_name("secret.txt")
    secret.write_text("Quintanilla")
    doctype = f'<!DOCTYPE d [<!ENTITY a "x"><!ENTITY b SYSTEM "{secret.as_uri()}">]><w:document'
    build(
        path,
        "<w:p><w:r><w:t>&a;&b;</w:t></w:r></w:p>",
        change=lambda it: it.replace("<w:document", doctype),
    )


def as_bomb(path):
    build(path, TEXT, Related("styles", "word/styles.xml", bytes(200_000_001)))


def as_other_zip(path):
    with zipfile.ZipFile(path, "w") as file:
        file.writestr("content.xml", "<a>Quintanilla</a>")


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda path: path.write_bytes(COMPOUND), "older format.*save it as .docx"),
        (lambda path: path.write_bytes(rb"{\rtf1 Quintanilla}"), "older format"),
        (
            lambda path: path.write_bytes(COMPOUND + "EncryptedPackage".encode("utf_16_le")),
            "password",
        ),
        (lambda path: path.write_bytes(b""), "is empty"),
        (lambda path: path.write_bytes(build(path, TEXT).read_bytes()[:-40]), "cut short"),
        (lambda path: build(path, "<Quintanilla>"), "damaged"),
        (lambda path: build(path, "<w:sdt>" * 5000 + "</w:sdt>" * 5000), "256 levels"),
        (as_other_zip, "not a Word document"),
        (with_entity, "entities"),
        (as_bomb, "over 200 MB"),
    ],
)
def test_bad_input_is_told_what_to_do(path, make, said):
    make(path)
    message = pseudokit("run", path, "-o", path.parent / "out", expect=1).output
    assert re.search(said, message)
    assert "Quintanilla" not in message
    assert not list(path.parent.glob("out/release/*"))


def test_damage_anywhere_is_an_error_or_harmless(path):
    whole, dice, refused = build(path, typed(LETTER)).read_bytes(), random.Random(1), 0
    text = read(path).text
    for _ in range(300):
        at = dice.randrange(len(whole))
        path.write_bytes(whole[:at] + dice.randbytes(1) + whole[at + 1 :])
        try:
            assert read(path).text == text
        except ToolkitError:
            refused += 1
    assert refused > 150


@pytest.mark.skipif(not SHARED.exists(), reason="needs the samples")
def test_the_samples_lose_their_strings(tmp_path):
    with (SHARED / "samples" / "MANIFEST.tsv").open(encoding="utf-8") as file:
        rows = [it for it in csv.DictReader(file, delimiter="\t") if it["file"].startswith("docx")]
    assert rows
    for row in rows:
        strings = [it.partition(" [")[0] for it in row["strings"].split(" | ")]
        path = tmp_path / "sample.docx"
        shutil.copyfile(SHARED / "samples" / row["file"], path)
        out = Released(path, deny=strings, lang="sr" if "sr-" in row["file"] else "en")
        assert not any(map(out.holds, strings)), row["file"]
        assert "drawing was removed" not in out.summary


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_libreoffice_breaks_the_pages_where_it_did(tmp_path):
    lines = typed("\n".join(f"línea {number}" for number in range(150)))
    tight = PAGE.replace('w:bottom="1417"', 'w:bottom="500"')
    given = [
        build(tmp_path / "a.docx", lines, FOOTER, section=WITH_FOOTER),
        build(tmp_path / "b.docx", lines, section=f"{tight}<w:titlePg/>"),
    ]
    copies = [shutil.copy(Released(it).path, it.with_stem(f"{it.stem}2")) for it in given]
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", "--outdir", tmp_path]
    subprocess.run([*command, *given, *copies], check=True, capture_output=True)
    if not (tmp_path / "a.pdf").exists():  # That is the original.
        pytest.skip("needs LibreOffice's Writer")
    for name in "ab":
        before, after = (pdf_text(tmp_path / f"{name}{it}.pdf").split("\f")[:-1] for it in ("", 2))
        assert len(before) > 2
        assert [page.count(NOTICE) for page in after] == [1] * len(before)
        assert [page.replace(NOTICE, "").split() for page in after] == [it.split() for it in before]
