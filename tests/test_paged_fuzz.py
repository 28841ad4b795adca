"""Damaged PDFs and Word files are released clean, or refused with a cause."""

import io
import re
import zipfile
from struct import pack

import numpy as np
import pikepdf
import pytest
from damaged import damaged_pdf, damaged_word, whole_pdf
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from lxml import etree
from pdf_parts import NAME, Draft, Release, release, words
from PIL import Image
from test_docx_pictures import emf, released

import toolkit
from toolkit.readers.page import Reading
from toolkit.writers.pdf.content import cmaps
from toolkit.writers.pdf.pictures import codecs
from toolkit.writers.pdf.pictures.decoding import decoded

DICE = st.randoms(use_true_random=True)
DENIED = [f"{name}\tPER" for name in (NAME, "Remedios Quintanilla")]


@pytest.fixture(autouse=True)
def without_ocr(monkeypatch):
    monkeypatch.setattr("toolkit.readers.ocr.seeing.see", lambda *_: Reading())


def outcome(path):
    """The released file, or None if it was refused."""
    out = path.parent / "out"
    summary = toolkit.run(path, out, toolkit.Options(lang="es", seed="x", deny_terms=DENIED))
    for failure in summary.failures:
        assert re.search("damaged|no text|has over|not a Word|failed the audit", failure.text)
    result = next(out.glob(f"release/*{path.suffix}"), None)
    assert bool(result) != bool(summary.failures)
    return result


@pytest.mark.filterwarnings("ignore:This document has")
@settings(max_examples=12)
@given(DICE)
def test_a_damaged_pdf(tmp_path_factory, dice):
    (path := tmp_path_factory.mktemp("pdf") / "a.pdf").write_bytes(damaged_pdf(dice))
    if result := outcome(path):
        with pikepdf.open(result) as pdf:
            assert not Release(result, pdf, {}, "").holds(NAME)


@settings(max_examples=25)
@given(DICE)
def test_a_damaged_word_file(tmp_path_factory, dice):
    if result := outcome(damaged_word(dice, tmp_path_factory.mktemp("word") / "a.docx")):
        with zipfile.ZipFile(result) as file:
            parts = {name: file.read(name) for name in file.namelist()}
        assert etree.fromstring(parts["word/document.xml"]).tag.endswith("document")
        assert b"Remedios Quintanilla" not in b"".join(parts.values()).replace(b"\0", b"")


def test_entries_that_are_null_or_point_to_nothing_are_passed_over(tmp_path):
    with pikepdf.open(io.BytesIO(whole_pdf())) as pdf:
        for it in pdf.objects:
            if isinstance(it, pikepdf.Dictionary | pikepdf.Stream):
                it.Null, it.Gone = 7117, 7117117
        pdf.save(file := io.BytesIO(), static_id=True)
    data = file.getvalue().replace(b"7117117", b"999 0 R").replace(b"7117", b"null")
    (tmp_path / "a.pdf").write_bytes(data)
    done = release(tmp_path / "a.pdf", tmp_path, deny=[NAME], malformed=True)
    assert not done.holds("Pujol") and "made a picture" not in done.said


@pytest.mark.parametrize("place", ["page", "field"])
def test_text_that_has_lost_its_operator_is_not_passed_on(tmp_path, place):
    stray = b"(Remedios Quintanilla) 0 g "
    draft = Draft(stray * (place == "page"))
    if place == "field":
        draft.field(V=NAME, AP=pikepdf.Dictionary(N=draft.form(stray + words(NAME, 2, 4))))
    assert not release(draft, tmp_path, deny=[NAME]).holds("Quintanilla")


def test_a_metafile_that_fills_a_path_before_ending_it(tmp_path):
    data = emf((59, b""), (43, pack("<4i", 0, 0, 9, 9)), *[(63, bytes(16))] * 60)
    assert released(tmp_path, data)[1] == data


@settings(max_examples=40)
@given(arrays(bool, array_shapes(min_dims=2, max_dims=2, max_side=70)), st.sampled_from([1, 70]))
def test_pdfium_reads_back_what_is_coded_as_fax_or_in_symbols(paper, stretch):
    image = Image.fromarray(paper.repeat(stretch, axis=1))
    for coded in filter(None, (codecs.fax(image), codecs.jbig2(image))):
        with pikepdf.new() as pdf:
            stream = pdf.make_stream(coded.data, Filter=pikepdf.Name(coded.filter))
            stream.Subtype, stream.ColorSpace = pikepdf.Name.Image, pikepdf.Name.DeviceGray
            (stream.Width, stream.Height), stream.BitsPerComponent = coded.size, coded.bits
            stream.DecodeParms = pikepdf.Dictionary(coded.parameters)
            assert np.array_equal(decoded(stream), image)


@settings(max_examples=40)
@given(st.dictionaries(st.integers(0, 0xFFFF), st.text(min_size=1, max_size=3)), st.binary())
def test_a_character_map_reads_back_whatever_follows_it(texts, junk):
    assert cmaps.texts(cmaps.to_unicode(texts, 2) + b"begincidrange" + junk) == texts
