"""PDFs, images and Word files as people save them, and a machine with no OCR."""

import os
import shutil
import unicodedata
from pathlib import Path

import inked
import numpy as np
import pypdfium2
import pytest
from pages import new_pdf, print_pdf, read, save, scan
from pdf_streams import new_document
from PIL import Image
from scans import NAME, has_name, ocr, printed, release
from test_docx_pictures import encoded
from test_marks_released import SCALE, ink
from using import pdf_text, tagged_conllu, write
from word_files import Related, Released, build, paragraph, picture, typed

import toolkit

SENTENCE = f"Se concede a don {NAME} la licencia."
SPELLINGS = {
    "decomposed": unicodedata.normalize("NFD", SENTENCE),
    "no-break": SENTENCE.replace(" Pujol ", "\xa0Pujol\u202f"),
    "zero-width": SENTENCE.replace("Pujol", "Pu\u200bjol\u200d"),
    "soft-hyphens": SENTENCE.replace("gorio Pu", "\xadgo\xadrio Pu\xad"),
    "direction-marks": SENTENCE.replace("Gregorio", "\u202aGregorio\u202c"),
}


def failures(folder, out="out"):
    summary = toolkit.run(folder, folder.parent / out, toolkit.Options(lang="es", seed="x"))
    return {it.path.name: it.text for it in summary.failures}


def test_a_file_that_is_not_what_its_name_says_is_told_what_it_is(tmp_path):
    pdf = print_pdf(SENTENCE, tmp_path / "a.pdf").read_bytes()
    word, white = build(tmp_path / "a.docx", typed(SENTENCE)).read_bytes(), Image.new("L", (9, 9))
    cases = {
        "pdf.docx": (pdf, "is a PDF"),
        "pdf.png": (pdf, "is a PDF"),
        "word.pdf": (word, "is a Word or zip file"),
        "rtf.pdf": (rb"{\rtf1 a}", "older format"),
        "photo.pdf": (encoded(white, "JPEG"), "is an image"),
        "webp.jpg": (encoded(white, "WEBP"), "WebP"),
        "phone.jpg": (b"\0\0\0\x18ftypheic" + bytes(99), "HEIC"),
        "login.pdf": (b"\n<!DOCTYPE HTML><title>Acceso</title>", "web page"),
        "web.docx": (b"MIME-Version: 1.0\r\n", "web page"),
        "cut.pdf": (pdf[:-400], "its end is missing"),
        "late.pdf": (bytes(3000) + pdf, "does not start as a PDF"),
        **{f"empty.{suffix}": (b"", "is empty") for suffix in ("pdf", "png", "docx")},
    }
    (folder := tmp_path / "in").mkdir()
    for name, (data, _) in cases.items():
        (folder / name).write_bytes(data)
    said = failures(folder)
    assert {name: said[name] for name, (_, it) in cases.items() if it not in said[name]} == {}
    assert not list(tmp_path.glob("out/release/*"))


def test_words_lock_file_is_named_as_such(tmp_path):
    assert "lock" in failures(write(tmp_path / "~$crito.docx", "\x05Pedro"))["~$crito.docx"]


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("A.PDF", lambda data: data),
        ("a.pdf", lambda data: b"HTTP/1.1 200 OK\r\n\r\n" + data),
        ("a.pdf", lambda data: data + b"<html>" * 900),
        ("a.pdf", lambda data: data.replace(b"/Size", b"/Lost")),
    ],
    ids=["capitals", "junk-before", "junk-after", "no-size"],
)
def test_a_pdf_as_a_download_leaves_it(tmp_path, name, change):
    (tmp_path / name).write_bytes(change(print_pdf(SENTENCE, tmp_path / "b.pdf").read_bytes()))
    out, new, _ = release(tmp_path / name)
    assert SENTENCE.replace(NAME, new[NAME]) in pdf_text(out.with_suffix(".pdf"))


def test_a_pdf_whose_name_is_not_utf_8(tmp_path):
    (folder := tmp_path / "in").mkdir()
    try:
        print_pdf(SENTENCE, folder / os.fsdecode(b"resoluci\xf3n.pdf"))
    except OSError:
        pytest.skip("this file system has no such names")
    assert not failures(folder)
    [out] = tmp_path.glob("out/release/*.pdf")
    assert "la licencia" in pdf_text(out) and not has_name(pdf_text(out))


def test_a_jpeg_that_is_named_png(tmp_path):
    printed().save(tmp_path / "a.png", "JPEG")
    out, new, _ = release(tmp_path / "a.png")
    assert new[NAME].split()[1] in (seen := ocr(Image.open(out))) and not has_name(seen)


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_name_in_a_pdf_is_found_however_it_is_spelt(tmp_path, spelling):
    pdf = new_pdf()
    pdf.text(60, 100, SPELLINGS[spelling])
    out, new, _ = release(save(pdf, tmp_path / "a.pdf"))
    assert SENTENCE.replace(NAME, new[NAME]) in pdf_text(out)


@pytest.mark.parametrize("text", [*SPELLINGS.values(), SENTENCE.replace("l I", "l\u2011I")])
def test_a_name_in_a_word_file_is_found_however_it_is_spelt(tmp_path, text):
    out = Released(build(tmp_path / "A.docx", typed(text)))
    [new] = out.new.values()
    assert [it.partition("don ")[2].strip("\u202a").split() for it in out.lines()] == [
        f"{new} la licencia.".split()
    ]


@pytest.mark.parametrize("text", ["Pen-y-bont", "1-5, teórico-práctico", "García-Gil, ex-socio"])
def test_hyphens_that_all_have_a_soft_ones_code_stay(tmp_path, text):
    shown = text.replace("-", "\xad").encode("cp1252")
    new_document(b"BT /F 12 Tf 72 700 Td (%b) Tj ET" % shown).save(tmp_path / "a.pdf")
    assert read(tmp_path / "a.pdf").text.endswith(text)


def test_a_photograph_saved_as_a_pdf_at_a_point_to_the_pixel_loses_its_signature(tmp_path):
    letter = inked.letter()
    signature = inked.signature(letter, 330, 500)._replace(bottom=532)
    letter.text(330, 575, f"Firma don {NAME}")
    with pypdfium2.PdfDocument(save(letter, tmp_path / "b.pdf")) as document:
        document[0].render(scale=4).to_pil().convert("L").save(tmp_path / "a.pdf", resolution=72)
    out, new, said = release(tmp_path / "a.pdf")
    with pypdfium2.PdfDocument(out) as document:
        after = np.asarray(document[0].render(scale=SCALE / 4).to_pil().convert("L"))
    assert NAME in new and not ink(after, signature)
    assert "fingerprint" not in said and "picture" not in said


def test_only_pictures_need_tesseract_and_only_pdfs_need_poppler(tmp_path, monkeypatch):
    (folder := tmp_path / "in").mkdir()
    write(folder / "text.txt", SENTENCE)
    write(folder / "tokens.conllu", tagged_conllu(f"Firma [PER {NAME}] .", "es"))
    build(folder / "word.docx", typed(f"{SENTENCE}\nUno\tDos"))
    digital = print_pdf(f"{SENTENCE}\nUno\tDos\f\fFin.", folder / "digital.pdf", ruled=True)
    scan(digital, folder / "scan.pdf", dpi=100)
    printed().save(folder / "photo.png")
    pasted = Related("image", "word/media/image1.png", encoded(printed()), "rId9")
    build(folder / "pasted.docx", paragraph(SENTENCE, picture()), pasted)
    (programs := tmp_path / "bin").mkdir()
    for program in Path(shutil.which("pdftotext")).parent.glob("pdf*"):
        (programs / program.name).symlink_to(program)
    monkeypatch.setenv("PATH", str(programs))
    pictured = dict.fromkeys(["scan.pdf", "photo.png", "pasted.docx"], "Tesseract")
    assert missing(folder, "out") == (pictured, {"text", "tokens", "word", "digital"})
    shutil.rmtree(programs)
    pdfs = dict.fromkeys(["scan.pdf", "digital.pdf"], "Poppler")
    assert missing(folder, "other") == (pictured | pdfs, {"text", "tokens", "word"})


def missing(folder, out):
    """The program that each input lacks, and the inputs that are released."""
    said = {
        name: it.partition(" is not installed; ")[0] for name, it in failures(folder, out).items()
    }
    return said, {it.stem for it in folder.parent.glob(f"{out}/release/*")}
