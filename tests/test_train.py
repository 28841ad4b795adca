"""`train`, and `--model` with what it writes."""

import stat
import subprocess
import sys

import pytest
from using import pseudokit, tagged_conllu, write

import toolkit


@pytest.fixture
def labelled(tmp_path):
    lines = [f"Se usa la [COM regadera] en el turno {n} ." for n in ("uno", "dos", "tres")]
    return write(tmp_path / "own.conllu", tagged_conllu("\n".join(lines), "es"))


def test_the_tagger_learns_a_users_labels(tmp_path, labelled):
    pytest.importorskip("torch")
    model = tmp_path / "own.tagger"
    pseudokit("train", labelled, "-o", model, "--epochs", 3)
    assert stat.S_IMODE(model.stat().st_mode) == 0o600
    assert toolkit.evaluate(labelled).recall == 0
    assert toolkit.evaluate(labelled, toolkit.Options(model=model)).recall == 1


def test_without_torch_it_says_what_to_install(tmp_path, labelled, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    output = pseudokit("train", labelled, "-o", tmp_path / "own.tagger", expect=1).output
    assert "pip install 'pseudokit[train]'" in output


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["-o", "own.bin"], "must end in .tagger"),
        (["-o", "own.tagger", "--epochs", "0"], "above zero"),
        (["-o", "own.tagger", "--model", "es_core_news_md"], "only a .tagger file"),
        (["-o", "own.tagger", "--model", "absent.tagger"], "no such file"),
    ],
)
def test_wrong_usage(tmp_path, labelled, monkeypatch, args, message):
    monkeypatch.chdir(tmp_path)
    assert message in pseudokit("train", labelled, *args, expect=2).output


def test_text_with_no_mention(tmp_path):
    source = write(tmp_path / "a.txt", "Nada.")
    output = pseudokit("train", source, "-o", tmp_path / "a.tagger", expect=1).output
    assert "marks no mention" in output


@pytest.mark.parametrize("content", [None, "", "no tagger"])
def test_a_tagger_that_does_not_load_is_wrong_usage(tmp_path, content):
    source, model = write(tmp_path / "a.txt", "Hola."), tmp_path / "own.tagger"
    if content is not None:
        write(model, content)
    output = pseudokit("run", source, "-o", tmp_path / "out", "--model", model, expect=2).output
    assert "own.tagger" in output


def test_one_command_trains_a_tagger_from_nothing(tmp_path, monkeypatch):
    pytest.importorskip("torch")
    monkeypatch.setenv("OMP_THREAD_LIMIT", "1")  # As in many a shell profile.
    lines = [f"Se usa la ⟦COM|regadera⟧ en el turno {n}." for n in ("uno", "dos", "tres")]
    source = write(tmp_path / "corpus/es/train/a.txt", "\n%%\n".join(lines))
    command = [sys.executable, "-m", "toolkit.training", "-o", "new.tagger", "--passes", "150"]
    subprocess.run(command, cwd=tmp_path, check=True, timeout=240)
    figures = toolkit.evaluate(source, toolkit.Options(model=tmp_path / "new.tagger", lang="es"))
    assert (figures.recall, figures.precision) == (1, 1)
