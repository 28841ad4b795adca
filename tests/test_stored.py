"""What users have stored, in each released format, still opens. The files are never remade."""

import shutil

import pytest
from using import ROOT, pdf_text, pseudokit, write

import toolkit

STORED = sorted((ROOT / "tests/stored").iterdir())


@pytest.mark.parametrize("name", ["released.txt", "released.conllu"])
@pytest.mark.parametrize("stored", STORED, ids=lambda path: path.name)
def test_a_release_is_restored_from_its_report(stored, name, tmp_path):
    out = tmp_path / "back.txt"
    pseudokit("restore", stored / name, "--report", stored / "report.tsv", "-o", out)
    assert out.read_text("utf-8") == (stored / "original.txt").read_text("utf-8")


@pytest.mark.parametrize("stored", STORED, ids=lambda path: path.name)
def test_a_case_goes_on_with_the_surrogates_that_it_had(stored, tmp_path):
    [ledger] = stored.glob("*.json")
    (tmp_path / "out/private/cases").mkdir(parents=True)
    shutil.copy(ledger, tmp_path / "out/private/cases")
    later = write(tmp_path / "later.txt", (stored / "original.txt").read_text("utf-8"))
    pseudokit("run", later, "-o", tmp_path / "out", "--case", "stored")
    released = (tmp_path / "out/release/later.txt").read_text("utf-8")
    assert released == (stored / "released.txt").read_text("utf-8")


@pytest.mark.parametrize("stored", STORED, ids=lambda path: path.name)
def test_a_tagger_finds_what_it_found_and_can_be_trained_on(stored, tmp_path):
    """It has the vectors of these words alone."""
    gold = write(tmp_path / "a.txt", "The tenant says that ⟦PER|thandeka⟧ told her about the leak.")
    options = toolkit.Options(lang="en", model=stored / "small.tagger")
    figures = toolkit.evaluate(gold, options)
    assert (figures.recall, figures.precision) == (1, 1)
    pytest.importorskip("torch")
    assert toolkit.train(gold, tmp_path / "next.tagger", options, epochs=1).written


@pytest.mark.parametrize("stored", STORED, ids=lambda path: path.name)
def test_a_review_gives_the_release_that_it_gave(stored, tmp_path):
    review = stored / "review"
    options = "--decisions", review / "decisions.json", "-o", tmp_path
    said = pseudokit("run", review / "presuda.txt", review / "judgment.pdf", *options).output
    assert "passed over" not in said
    assert (tmp_path / "release/presuda.txt").read_bytes() == (review / "released.txt").read_bytes()
    text = pdf_text(tmp_path / "release/judgment.pdf")
    assert ("Judge Helen Marchbank" in text, "COUNTY COURT" in text) == (True, False)
