"""Reports in a spreadsheet, and what `restore` makes of them and of changed releases."""

import csv
import re
import shutil
import subprocess

import pytest
from using import tagged_conllu, write

import toolkit
from toolkit import Options, limits

FORMULAS = ["=1+1", "+1+1", "-1+1", "@SUM(1)", "＝1+1", "＋1", "'=1", '"=1"', "a,=1+1", "a; =1+1"]
OPTIONS = Options(seed="test", lang="es", mode="label")


def release(tmp_path, text, options=OPTIONS):
    assert not toolkit.run(write(tmp_path / "a.txt", text), tmp_path, options).failures
    return tmp_path / "release" / "a.txt", tmp_path / "private" / "a_replacements.tsv"


def restored(released, report, **options):
    back = report.with_name("back.txt")
    summary = toolkit.restore(released, report, back, Options(**options))
    return str(summary.failures) if summary.failures else back.read_bytes().decode()


def with_formulas(tmp_path):
    text = "".join(f"Dijo <{gap}{it}> ayer.\n" for it in FORMULAS for gap in ("", "\t", "\r"))
    options = Options(lang="es", mode="label", patterns=[("IDOTH", "<(?P<value>[^>]+)>")])
    return text, *release(tmp_path, text, options)


def test_no_cell_starts_like_a_formula_and_all_come_back(tmp_path):
    text, released, report = with_formulas(tmp_path)
    lines = report.read_text("utf-8").splitlines()
    cells = [cell for row in csv.reader(lines, delimiter="\t") for cell in row]
    assert "'＝1+1" in cells
    assert not [cell for cell in cells if re.match(r"\s*[-=+@＝＋]", cell)]
    assert restored(released, report) == text


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_libreoffice_works_nothing_out_and_saves_what_restores(tmp_path):
    text, released, report = with_formulas(tmp_path)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    by_tab_comma_and_semicolon = "--infilter=CSV:9/44/59,34,76,1"
    saving = ["--convert-to", "csv:Text - txt - csv (StarCalc):59,34,76", "--outdir", tmp_path]
    command = ["soffice", profile, "--headless", by_tab_comma_and_semicolon, *saving, report]
    subprocess.run(command, check=True, capture_output=True)
    assert restored(released, tmp_path / "a_replacements.csv") == text


SERBIAN = "Ugovor potpisuju Đorđe Petrović i Milica Šarić."


def test_a_report_in_a_code_page_is_read_unless_it_lost_letters(tmp_path):
    released, report = release(tmp_path, SERBIAN, Options(lang="sr", mode="label"))
    text = report.read_text("utf-8")
    report.write_bytes(text.encode("cp1250"))
    assert restored(released, report) == SERBIAN
    report.write_bytes(text.encode("cp852"))
    assert "--encoding" in restored(released, report)
    assert restored(released, report, encoding="cp852") == SERBIAN
    report.write_bytes(text.encode("cp1252", "replace"))
    assert "line 2: its letters were lost" in restored(released, report)


def test_a_question_mark_that_was_always_there_comes_back(tmp_path):
    options = Options(lang="es", mode="label", patterns=[("PER", r"Mu\?oz")])
    assert restored(*release(tmp_path, "Firma Mu?oz.", options)) == "Firma Mu?oz."


def test_a_row_whose_id_got_a_capital_is_still_the_documents(tmp_path):
    released, report = release(tmp_path, text := "Firman don Luis Soto y doña Ana Gil.")
    write(report, report.read_text("utf-8").replace("\na\t", "\nA\t", 1))
    assert restored(released, report) == text


def test_what_a_release_kept_is_not_doubted_when_more_is_written_after_it(tmp_path):
    text = "El 3 de mayo de 2020 y el 9 de junio de 2011 firmó don Luis Soto Gil.\n"
    options = Options(seed="test", lang="es", allow_terms=["3 de mayo de 2020"])
    released, report = release(tmp_path, text, options)
    name = re.search("don (.*)[.]", released.read_text("utf-8"))[1]
    write(released, released.read_text("utf-8") + f"Llamar a {name}.")
    assert restored(released, report) == text + "Llamar a Luis Soto Gil."


def test_removed_words_do_not_go_back_into_a_tree_made_since(tmp_path):
    options = Options(lang="es", mode="remove")
    released, report = release(tmp_path, text := "Firma don Luis Soto hoy.", options)
    rows = released.with_suffix(".conllu").read_text("utf-8")
    parsed = write(tmp_path / "a.conllu", rows.replace("\t_" * 7, "\t_" * 4 + "\t0\troot\t_"))
    assert "to a .txt" in str(toolkit.restore(parsed, report, tmp_path / "b.conllu").failures)
    assert restored(parsed, report) == text


def test_a_very_long_original_is_read(tmp_path):
    source = write(tmp_path / "a.conllu", tagged_conllu(f"[IDOTH {'A1' * 70_000}]", "es"))
    assert not toolkit.pseudonymize(source, tmp_path, OPTIONS).failures
    back = restored(tmp_path / "release" / "a.conllu", tmp_path / "private" / "a_replacements.tsv")
    assert back == "A1" * 70_000 + "\n"


def test_an_endless_row_is_refused(tmp_path):
    released, report = release(tmp_path, "Firma don Luis Soto.")
    write(report, report.read_text("utf-8") + "a" * (limits.REPORT_ROW_CHARACTERS + 50_000))
    assert "line 3: a row of over 20,000,000" in restored(released, report)
