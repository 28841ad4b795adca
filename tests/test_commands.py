"""The commands: their files, their messages and their exit codes."""

import gc
import os
import pty
import re
import stat
import subprocess
import sys
import unicodedata

import pikepdf
import pytest
from pages import print_pdf, scan
from using import (
    EXAMPLES,
    LETTER,
    SHARED,
    files_under,
    pdf_text,
    pseudokit,
    report,
    validate,
    write,
)

import toolkit

SEED = ("--seed", "a shared secret")


@pytest.mark.parametrize("name", ["licencia.txt", "licencia.pdf", "inspeccion.pdf"])
def test_the_stages_through_files_equal_run(name, tmp_path):
    source, stem = EXAMPLES / name, name[:-4]
    whole, staged = tmp_path / "whole", tmp_path / "staged"
    pseudokit("run", source, "-o", whole, "--layout", "plain", *SEED)
    pseudokit("extract", source, "-o", tmp_path / "text.conllu")
    pseudokit("tag", tmp_path / "text.conllu", "-o", tmp_path / f"{stem}.conllu")
    pseudokit("pseudonymize", "-i", tmp_path / f"{stem}.conllu", "-o", staged, *SEED)
    released = staged / "release" / f"{stem}.conllu"
    expected = files_under(whole)
    if name.endswith(".pdf"):
        pseudokit("render", released, "-o", staged / "release" / name)
    else:
        del expected[f"release/{name}"]
    assert files_under(staged) == expected
    for conllu in (tmp_path / "text.conllu", tmp_path / f"{stem}.conllu", released):
        validate(conllu)


def test_no_original_is_in_the_release(tmp_path):
    result = pseudokit(
        "run", EXAMPLES / "licencia.pdf", EXAMPLES / "inspeccion.pdf", "-o", tmp_path, *SEED
    )
    assert "2 documents, 2 pages (1 by OCR)" in result.output and "PER 16" in result.output
    released = "".join(
        pdf_text(path) if path.suffix == ".pdf" else path.read_text("utf-8")
        for path in (tmp_path / "release").iterdir()
    )
    for original in [
        "Belén", "Ferrero", "Benali", "Huerga", "Benavente", "11.954.872", "0031247765",
        "ana.perez", "655 201 348", "7HQX4MZ9", "Oubiña", "Munteanu", "35461208", "iria.castro",
        "4826 KLM", "Box=", "hash",
    ]:  # fmt: skip
        assert original.lower() not in released.lower()
    assert "Ley 7/1985, de 2 de abril" in released and "cubeto de retención" in released


def test_the_report_is_private_and_points_at_the_input(tmp_path):
    source = write(tmp_path / "a.txt", "Hoy firma Ana\nPérez Gil.\n\nLlame al +34 655 201 348.")
    pseudokit("run", source, "-o", tmp_path / "out", "--mode", "label")
    path = tmp_path / "out/private/a_replacements.tsv"
    name, phone = report(path)
    assert list(name.items())[:7] == [
        ("doc_id", "a"), ("sentence_id", "a-s1"), ("start_token_num", "3"), ("end_token_num", "5"),
        ("original_text", "Ana Pérez Gil"), ("entity_group", "PER"), ("anonymized_text", "[PER-1]"),
    ]  # fmt: skip
    assert name["original_exact"] == r'["Ana\nP\u00e9rez Gil"]'
    assert phone["original_text"] == "'+34 655 201 348"
    assert [stat.S_IMODE(p.stat().st_mode) for p in (path, path.parent)] == [0o600, 0o700]


def test_the_same_bytes_whatever_the_order_and_the_processes(tmp_path):
    inputs = [EXAMPLES / "licencia.pdf", EXAMPLES / "inspeccion.txt"]
    pseudokit("run", *inputs, "-o", tmp_path / "one", *SEED)
    command = [
        sys.executable,
        "-m",
        "toolkit",
        "run",
        *inputs[::-1],
        "-o",
        tmp_path / "two",
        "-j2",
        *SEED,
    ]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": "7"})
    assert files_under(tmp_path / "one") == files_under(tmp_path / "two")


def test_surrogates_depend_on_the_secret_and_the_document_id(tmp_path, monkeypatch):
    def released(name, *options):
        pseudokit("run", write(tmp_path / f"{name}.txt", LETTER), "-o", tmp_path / "out", *options)
        return (tmp_path / f"out/release/{name}.txt").read_text("utf-8")

    stored, seeded = released("a"), released("a", *SEED)
    assert stored == released("a")
    assert (
        len({stored, seeded, released("b"), released("a", "--fresh"), released("a", "--fresh")})
        == 5
    )
    monkeypatch.setenv("PSEUDOKIT_SEED", SEED[1])
    assert released("a") == seeded
    if sys.platform == "linux":
        secret = tmp_path / "configuration/pseudokit/secret"
        assert stat.S_IMODE(secret.stat().st_mode) == 0o600
        assert secret.read_bytes().strip() not in b"".join(files_under(tmp_path / "out").values())


@pytest.mark.parametrize(
    "saved",
    [
        LETTER.encode("utf-8-sig"),
        LETTER.encode("utf-16"),
        LETTER.encode("cp1252"),
        LETTER.replace("\n", "\r\n").encode(),
        unicodedata.normalize("NFD", LETTER).encode(),
    ],
    ids=["bom", "utf-16", "windows", "crlf", "decomposed"],
)
def test_a_text_gives_the_same_result_however_it_was_saved(saved, tmp_path):
    results = []
    for folder, data in [("clean", LETTER.encode()), ("saved", saved)]:
        write(tmp_path / folder / "a.TXT", "").write_bytes(data)
        pseudokit("run", tmp_path / folder / "a.TXT", "-o", tmp_path / folder, *SEED)
        results.append(
            unicodedata.normalize("NFC", (tmp_path / folder / "release/a.txt").read_text("utf-8"))
        )
    assert results[0] == results[1]


def test_folders_are_mirrored_and_no_two_inputs_share_an_output(tmp_path):
    for name in ("a.txt", "obras/b.txt", ".DS_Store"):
        write(tmp_path / name, LETTER)
    print_pdf(LETTER, tmp_path / "a.pdf")
    for _ in range(2):  # The second run must not read the first one's output.
        pseudokit("run", tmp_path, "-o", tmp_path / "out", *SEED)
    assert set(files_under(tmp_path / "out/release")) == {
        "a.txt.txt", "a.txt.conllu", "a.pdf.pdf", "a.pdf.conllu", "obras/b.txt", "obras/b.conllu",
    }  # fmt: skip


@pytest.mark.parametrize("mode", ["surrogate", "label", "remove"])
@pytest.mark.parametrize(
    "name",
    [
        "Perez_Ana_licencia",
        "PÉREZ GIL/licencia",
        "AnaPerez-11954872K",
        "lic_1482-2024_20240314",
        "garcia_lopez",
        "juanlopez",
        "dni11954872K",
        "multa_5678FGH",
    ],
)
def test_names_and_numbers_in_file_names_are_replaced(name, mode, tmp_path):
    write(tmp_path / "in" / f"{name}.txt", LETTER)
    pseudokit("run", tmp_path / "in", "-o", tmp_path / "out", "--mode", mode, *SEED)
    release = files_under(tmp_path / "out/release")
    [conllu] = [data.decode() for path, data in release.items() if path.endswith(".conllu")]
    ids = " ".join([*files_under(tmp_path / "out"), *re.findall(r"id = .*", conllu)])
    assert not re.search(r"(?i)p[eé]rez|\bana|gil\b|11954872|1482|5678|20240314|garcia|lopez", ids)
    [row] = [
        r
        for r in report(next((tmp_path / "out/private").rglob("*.tsv")))
        if r["entity_group"] == "FILENAME"
    ]
    assert row["original_text"] == name and f"{row['anonymized_text']}.txt" in release


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_bad_file_gets_one_line_and_the_rest_are_done(jobs, tmp_path):
    given = tmp_path / "in"
    write(given / "good.txt", LETTER)
    write(given / "damaged.pdf", "%PDF-1.7 Ana Pérez")
    write(given / "empty.txt", " \n")
    write(given / "french.txt", "M. Smith est dans une maison qui est sur la rue et pas au bourg.")
    write(given / "sheet.xlsx", "")
    with pikepdf.open(EXAMPLES / "licencia.pdf") as pdf:
        pdf.save(given / "locked.pdf", encryption=pikepdf.Encryption(user="u", owner="o"))
    result = pseudokit("run", given, "-o", tmp_path / "out", "-j", jobs, expect=1)
    causes = ["damaged", "no text", "French", "password", "save it as"]
    for line, cause in zip(result.stderr.splitlines(), causes, strict=True):
        assert line.startswith(f"error: {given}") and cause in line.split(": ", 2)[2]
    assert not re.search("Pérez|Smith", result.output)
    assert set(files_under(tmp_path / "out")) == {
        "release/good.txt", "release/good.conllu", "private/good_replacements.tsv",
    }  # fmt: skip


@pytest.mark.parametrize(("fault", "cause"), [("slow", "time"), ("no language", "spa")])
def test_a_scan_that_cannot_be_read_leaves_no_output(fault, cause, tmp_path, monkeypatch):
    options = ["--ocr-timeout", "0.01"] if fault == "slow" else []
    if fault == "no language":
        monkeypatch.setenv("TESSDATA_PREFIX", str(tmp_path))
    image = scan(EXAMPLES / "licencia.pdf", tmp_path / "scan.png")
    command = [
        sys.executable,
        "-m",
        "toolkit",
        "run",
        image,
        EXAMPLES / "licencia.pdf",
        "-o",
        tmp_path / "out",
    ]
    result = subprocess.run([*command, *options], capture_output=True, text=True, check=False)
    [line] = result.stderr.splitlines()
    assert result.returncode == 1 and "scan.png" in line and cause in line
    assert set(files_under(tmp_path / "out/release")) == {"licencia.pdf", "licencia.conllu"}


@pytest.mark.parametrize(
    "args",
    [["missing.txt"], ["a.txt", "-t", "PERSONA"], ["a.txt", "--seed", "x", "--fresh"],
     ["a.txt", "--seed", ""], ["a.txt", "-o", "a.txt"], ["a.txt", "--encoding", "nonsense"],
     ["results/release/a.txt"]],
)  # fmt: skip
def test_wrong_usage_exits_2_and_writes_nothing(args, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "a.txt", LETTER)
    write(tmp_path / "results/release/a.txt", LETTER)
    before = files_under(tmp_path)
    pseudokit("run", *args, expect=2)
    assert files_under(tmp_path) == before


@pytest.mark.parametrize("types", [["PER", "TOP"], ["per,top"], ["PER", "-t", "TOP"]])
def test_types_may_be_parted_by_spaces_or_commas(types, tmp_path):
    pseudokit("run", "-t", *types, EXAMPLES / "inspeccion.txt", "-o", tmp_path, "--mode", "mask")
    rows = report(tmp_path / "private/inspeccion_replacements.tsv")
    assert {row["entity_group"] for row in rows} == {"PER", "TOP"}


def test_help_does_not_import_spacy():
    command = [sys.executable, "-X", "importtime", "-m", "toolkit", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "pseudonymize" in result.stdout and "click" in result.stderr
    assert not re.search("spacy|numpy|pdf", result.stderr)


def test_a_terminal_shows_progress(tmp_path):
    screen, terminal = pty.openpty()
    command = [sys.executable, "-m", "toolkit", "run", EXAMPLES / "licencia.pdf", "-o", tmp_path]
    subprocess.run(["stty", "cols", "80", "rows", "24"], stdin=terminal, check=True)
    subprocess.run(command, stderr=terminal, check=True)
    assert b"/1 files" in os.read(screen, 10_000)


@pytest.mark.skipif(not SHARED.is_dir(), reason="the sample files are not here")
def test_sample_pdfs_are_done_or_refused_with_the_cause(tmp_path):
    samples = [
        p for p in sorted((SHARED / "samples/pdf").glob("*.pdf")) if not p.name.startswith("scan")
    ]
    result = pseudokit("run", *samples, "-o", tmp_path, "-j", "2", expect=1)
    errors = [line for line in result.stderr.splitlines() if line.startswith("error")]
    assert all("found only in Spanish," in line for line in errors)
    assert len(errors) + len(list(tmp_path.glob("release/*.pdf"))) == len(samples)
    assert "Mata Saiz" not in pdf_text(tmp_path / "release/es-boe-appointment.pdf")


def test_a_report_is_never_lost_to_a_later_run(tmp_path):
    out = tmp_path / "out"
    for text in ("Firma Ana Pérez Gil.", "Firma Luis Soto Ruiz.", "Firma Luis Soto Ruiz."):
        pseudokit("run", write(tmp_path / "scan.txt", text), "-o", out)
    [earlier] = (out / "private/earlier").iterdir()
    assert report(earlier)[0]["original_text"] == "Ana Pérez Gil"


def test_garbled_accents_are_refused_until_the_encoding_is_given(tmp_path):
    source = tmp_path / "a.txt"
    source.write_bytes("Firma don Luis Muñoz Peña.".encode("cp850"))
    assert "--encoding" in pseudokit("run", source, "-o", tmp_path, expect=1).stderr
    pseudokit("run", source, "-o", tmp_path, "--encoding", "cp850", "--mode", "label")
    assert (tmp_path / "release/a.txt").read_text("utf-8") == "Firma don [PER-1]."


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Admitidos\nJoan Puig i Casas\t12345678Z\nAnna Vila i Roca\t87654321X", 0),
        ("Asisten dos concejales. Faltan dos.", 0),
        ("La sol·licitud i els documents es van presentar amb el certificat dels serveis.", 1),
        ("Wniosek został złożony przez pana Kowalskiego wraz załącznikami dotyczącymi budowy", 1),
        ("Решење је донето на захтев Марка Петровића из Београда.", 0),
        ("Решение принято по заявлению Ивана Петрова из Москвы.", 1),
    ],
)
def test_only_text_that_is_clearly_foreign_is_refused(text, code, tmp_path):
    result = pseudokit("run", write(tmp_path / "a.txt", text), "-o", tmp_path, expect=code)
    assert ("--lang es" in result.stderr) == bool(code)


def test_a_link_to_itself_costs_only_that_file(tmp_path):
    write(tmp_path / "in/a.txt", LETTER)
    (tmp_path / "in/loop.txt").symlink_to("loop.txt")
    assert "loop.txt" in pseudokit("run", tmp_path / "in", "-o", tmp_path, expect=1).stderr
    assert (tmp_path / "release/a.txt").exists()


def test_a_call_leaves_the_callers_garbage_collection_as_it_was(tmp_path):
    before = gc.get_threshold()
    gc.set_threshold(1234, 5, 6)
    try:
        toolkit.pseudonymize_text(LETTER, toolkit.Options(seed="s"))
        with pytest.raises(toolkit.UsageError):
            toolkit.run(tmp_path / "missing.txt")
        assert gc.get_threshold() == (1234, 5, 6)
    finally:
        gc.set_threshold(*before)
