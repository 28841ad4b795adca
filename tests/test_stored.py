"""What users have stored, in each released format, still opens. The files are never remade."""

import shutil

import pytest
from using import ROOT, pseudokit, write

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
