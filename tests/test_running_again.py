"""A later run into a folder skips what is done, and nothing else."""

import shutil
import stat
from dataclasses import replace

import pytest
import spacy
from batches import everything, note
from pages import print_pdf, scan
from using import LETTER, ROOT, files_under, pseudokit, tagged_conllu, write

import toolkit

OPTIONS = toolkit.Options(seed="s", lang="es")
CASE = replace(OPTIONS, case="one")


@pytest.fixture
def run(tmp_path):
    """Gives the names of the inputs that were not skipped."""
    write(tmp_path / "in/a.txt", LETTER)
    write(tmp_path / "in/b.txt", note(1) + " Pagó Zumbeltz.")

    def again(options=OPTIONS, out="out"):
        summary = toolkit.run(tmp_path / "in", tmp_path / out, options)
        return [path.name for path in summary.outputs if path not in summary.skipped]

    return again


def test_the_second_run_writes_nothing_and_tells_the_same(run, tmp_path):
    def stamps():
        return {path: path.stat().st_ino for path in (tmp_path / "out").rglob("*")}

    first, before = toolkit.run(tmp_path / "in", tmp_path / "out", OPTIONS), stamps()
    second = toolkit.run(tmp_path / "in", tmp_path / "out", replace(OPTIONS, jobs=2))
    assert stamps() == before and len(second.skipped) == 2
    assert replace(second, skipped=[]) == first
    assert "2 files; --force" in pseudokit(
        "run", tmp_path / "in", "-o", tmp_path / "out", "--seed", "s", "--lang", "es"
    ).stdout  # fmt: skip


def test_an_input_counts_by_its_content_and_not_by_its_date(run, tmp_path):
    run()
    write(tmp_path / "in/a.txt", LETTER)
    path = tmp_path / "in/b.txt"
    old = shutil.copy2(path, tmp_path / "old.txt")
    shutil.copystat(old, write(path, path.read_text("utf-8").replace("Luis", "Juan")))
    write(tmp_path / "in/c.txt", note(2))
    assert run() == ["b.txt", "c.txt"]


@pytest.mark.parametrize(
    "change",
    [
        {"seed": "other"}, {"mode": "label"}, {"types": {"PER"}}, {"modes": {"DATE": "keep"}},
        {"deny_terms": ["Pagó"]}, {"patterns": [toolkit.Pattern("IDOTH", r"X\d+")]},
        {"strict": True}, {"case": "one"}, {"force": True}, {"seed": None, "fresh": True},
    ],
    ids=str,
)  # fmt: skip
def test_other_options_do_it_again(change, run):
    run()
    assert run(replace(OPTIONS, **change)) == ["a.txt", "b.txt"]


def test_a_list_or_a_model_counts_by_what_it_holds(run, tmp_path):
    deny = write(tmp_path / "deny.txt", "Pagó\n")
    model = shutil.copy(ROOT / "toolkit/tagger/shipped.tagger", tmp_path / "own.tagger")
    assert run(replace(OPTIONS, deny=deny, model=model))
    assert not run(replace(OPTIONS, deny=deny, model=model))
    write(deny, "Pagó\nvecino\n")
    assert run(replace(OPTIONS, deny=deny, model=model))
    shutil.copy(ROOT / "tests/stored/1/small.tagger", model)
    assert run(replace(OPTIONS, deny=deny, model=model))
    run(replace(OPTIONS, deny=deny, model=shutil.copy(model, tmp_path / "same.tagger")), "anew")
    assert files_under(tmp_path / "out/release") == files_under(tmp_path / "anew/release")


def test_a_pipeline_named_like_a_module_counts_by_its_own_files(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for word in ("nadie", "Pagó"):
        pipeline = spacy.blank("es")
        pipeline.add_pipe("entity_ruler").add_patterns([{"label": "PER", "pattern": word}])
        pipeline.to_disk("json")
        assert run(replace(OPTIONS, model="./json"))
    assert "Pagó" not in (tmp_path / "out/release/b.txt").read_text("utf-8")


def test_a_release_whose_name_is_now_replaced_does_not_stay(tmp_path):
    source = write(tmp_path / "zarzal.txt", "Se aprueba el plan zarzal.")
    toolkit.run(source, tmp_path / "out", OPTIONS)
    assert "zarzal.txt" in files_under(tmp_path / "out/release")
    summary = toolkit.run(source, tmp_path / "out", replace(OPTIONS, deny_terms=["zarzal"]))
    assert "zarzal" not in str(files_under(tmp_path / "out/release"))
    assert len(files_under(tmp_path / "out/private/earlier")) == len(summary.notices) == 2


def test_another_version_does_it_again(run, monkeypatch):
    run()
    monkeypatch.setattr("toolkit.batches.done.installed", lambda: "the next")
    assert run() == ["a.txt", "b.txt"]


@pytest.mark.parametrize("name", ["release/a.txt", "private/a_replacements.tsv"])
@pytest.mark.parametrize("is_removed", [True, False])
def test_an_output_that_is_gone_or_changed_is_written_again(name, is_removed, run, tmp_path):
    run()
    path = tmp_path / "out" / name
    before = path.read_bytes()
    path.unlink() if is_removed else path.write_bytes(before[:-9])
    assert run() == ["a.txt"] and path.read_bytes() == before


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"fingerprint": 1}', b"\xff\xfe{"])
def test_a_damaged_record_counts_as_none(damage, run, tmp_path):
    run()
    for record in (tmp_path / "out/private/done").iterdir():
        assert stat.S_IMODE(record.stat().st_mode) == 0o600
        record.write_bytes(damage)
    assert run() == ["a.txt", "b.txt"]


def test_pseudonymize_does_not_stand_for_run(tmp_path):
    source = write(tmp_path / "a.conllu", tagged_conllu("Firma Ana Pérez Gil .", "es"))
    assert not toolkit.pseudonymize(source, tmp_path / "out", OPTIONS).skipped
    assert toolkit.pseudonymize(source, tmp_path / "out", OPTIONS).skipped
    assert toolkit.run(source, tmp_path / "out", OPTIONS).replacements["PER"] == 1


def test_a_case_is_skipped_though_one_of_its_files_always_fails(run, tmp_path):
    write(tmp_path / "in/c.pdf", "%PDF")
    assert run(CASE) == ["a.txt", "b.txt"]
    assert run(CASE) == []


def test_a_case_that_was_cut_short_is_finished_with_the_same_bytes(run, tmp_path):
    run(CASE)
    before = everything(tmp_path / "out")
    (tmp_path / "out/release/b.txt").unlink()
    assert run(CASE) == ["b.txt"]
    assert everything(tmp_path / "out") == before
    assert run(CASE) == []


@pytest.mark.parametrize("is_apart", [True, False])
def test_what_a_new_document_of_a_case_names_is_sought_in_the_old_ones(is_apart, run, tmp_path):
    write(tmp_path / "in/b.txt", "Consta el código 4471 8820 en la ficha.")
    run(CASE)
    new = "Su número de cuenta es 4471 8820."
    if is_apart:
        toolkit.run(write(tmp_path / "c.txt", new), tmp_path / "out", CASE)
    else:
        write(tmp_path / "in/c.txt", new)
    assert "b.txt" in run(CASE)
    assert "4471" not in (tmp_path / "out/release/b.txt").read_text("utf-8")


def test_a_document_that_failed_once_still_tells_the_case_what_it_names(run, tmp_path):
    write(tmp_path / "in/b.txt", "Consta el código 4471 8820 en la ficha.")
    print_pdf("Su número de cuenta es 4471 8820.", tmp_path / "in/c.pdf")
    scan(tmp_path / "in/c.pdf", tmp_path / "in/c.pdf")
    run(replace(CASE, types=["PER"]))
    assert run(replace(CASE, ocr_timeout=0.001)) == ["a.txt", "b.txt"]
    assert "b.txt" in run(CASE)
    assert "4471" not in (tmp_path / "out/release/b.txt").read_text("utf-8")


def test_a_case_whose_ledger_is_gone_is_done_again(run, tmp_path):
    run(CASE)
    shutil.rmtree(tmp_path / "out/private/cases")
    assert run(CASE) == ["a.txt", "b.txt"]
