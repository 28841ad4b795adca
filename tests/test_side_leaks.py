"""Originals and the secret reach no message, log, command line, leftover or network."""

import logging
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import traceback
from dataclasses import replace
from pathlib import Path

import canaries
import pytest
import spacy
from batches import before_tesseract, finish, hanging, hung, start
from canaries import ID, NAME, SAID, SECRET, canaries_in, canaries_under
from PIL import Image
from using import ROOT, pseudokit, report, write

import toolkit
from toolkit.tagger import Tagger

OPTIONS = toolkit.Options(seed=SECRET)


@pytest.fixture(scope="module")
def given(tmp_path_factory):
    folder = tmp_path_factory.mktemp("planted")
    canaries.texts(folder)
    canaries.pdf(folder / "printed.pdf")
    canaries.docx(folder / "word.docx")
    canaries.picture(folder / "scan.tif")
    return folder


@pytest.fixture
def heard(tmp_path, monkeypatch, capfd, caplog, recwarn):
    """Gives all that has been printed, logged or warned of. No temporary file may be left."""
    (temporary := tmp_path / "tmp").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    monkeypatch.chdir(tmp_path)
    caplog.set_level(1)

    def all_of_it():
        assert not [*temporary.iterdir(), *tmp_path.rglob("*.part")]
        return "\n".join([*capfd.readouterr(), caplog.text, *(str(it.message) for it in recwarn)])

    return all_of_it


def outcome(function, *args, **more):
    """As a program would log it, with every error in the chain."""
    try:
        return repr(function(*args, **more))
    except toolkit.ToolkitError as error:
        return repr(error) + "".join(traceback.format_exception(error))


def test_the_search_finds_what_is_planted(given, heard):
    assert canaries_under(given).keys() == {path.name for path in given.iterdir()}
    os.write(2, b"73920418")
    logging.getLogger("PIL").debug(SECRET)
    assert canaries_in(heard() + outcome(str.upper, "Zabalburu")) == {
        "73920418", "wombat", "zabalburu",
    }  # fmt: skip


def test_a_run_of_every_format_tells_nothing_and_releases_nothing(given, heard, caplog):
    named = write(Path(f"in/{NAME}/{ID}.txt"), SAID)
    summary = toolkit.run([given, "in"], "out", OPTIONS)
    assert not summary.failures and len(summary.outputs) == 10
    assert not canaries_under(Path("out/release"))
    private = set().union(*canaries_under(Path("out/private")).values())
    assert private == {"zabalburu", "quintanilla", "73920418"}
    said = f"{summary} {summary.as_dict()} {OPTIONS}".replace(str(named), "")
    assert not canaries_in(said + heard())
    # They would tell of a file's tags and a text's letters. The caller's own use is still logged.
    assert not [it for it in caplog.records if re.match("PIL|fontTools|fpdf|pikepdf", it.name)]
    Image.open(given / "scan.tif").close()
    assert "PIL" in caplog.text


def test_nor_do_the_other_commands(given, heard):
    write(Path("own.toml"), f"seed = '{SECRET}'\ndeny_terms = ['{NAME}']")
    own, source, key = (
        ("--config", "own.toml"),
        given / "text.txt",
        "out/private/a_replacements.tsv",
    )
    results = [
        pseudokit("extract", source, "-o", "words.conllu", "--json"),
        pseudokit("tag", "words.conllu", "-o", "a.conllu", *own),
        pseudokit("pseudonymize", "-i", "a.conllu", "-o", "out", *own),
        pseudokit("pseudonymize", "-i", given / "treebank.conllu", "-o", "out", "--json", *own),
        pseudokit("render", "a.conllu", "-o", "a.pdf"),
        pseudokit("restore", "out/release/a.conllu", "--report", key, "-o", "back.txt"),
        pseudokit("audit", given / "word.docx", "--report", key, expect=1),
        pseudokit("evaluate", given / "treebank.conllu", "--misses", "misses.tsv"),
        pseudokit(
            "evaluate",
            given / "treebank.conllu",
            "--predicted",
            write(Path("b.txt"), "Otro."),
            expect=1,
        ),
    ]
    assert not canaries_in("".join(result.output for result in results) + heard())
    for name in ("words.conllu", "a.conllu", "back.txt", "misses.tsv", key):
        assert Path(name).stat().st_mode & 0o077 == 0


def test_nor_does_a_damaged_file(given, heard):
    toolkit.run(given / "text.txt", "first", OPTIONS)
    key = "first/private/text_replacements.tsv"
    Path("in").mkdir()
    for path in given.iterdir():
        data = path.read_bytes()
        damages = data[: len(data) * 3 // 4], data.replace(b"Zabalburu", b'"<\t(\xffZabalburu')
        for number, damaged in enumerate(damages[: 1 if path.suffix == ".tif" else 2]):
            Path(f"in/{number}{path.name}").write_bytes(damaged)
    summary = toolkit.run("in", "out", OPTIONS)
    assert len(summary.failures) > 8
    said = [repr(summary)]
    for path, _ in summary.failures:
        said += [outcome(toolkit.audit_file, path, key), outcome(toolkit.evaluate, path)]
    assert not canaries_in("".join(said) + heard())


def test_nor_does_a_note_of_a_clash_in_a_case(heard):
    case = replace(OPTIONS, case="one")
    toolkit.run(write(Path("a.txt"), "Firma doña Ana Pérez Gil."), "out", case)
    [row] = report(Path("out/private/a_replacements.tsv"))
    toolkit.tag(write(Path(f"{ID}.txt"), f"Firma doña {row['anonymized_text']}."), "b.conllu")
    [notice] = toolkit.pseudonymize("b.conllu", "out", case).notices
    assert "line 2" in notice.text and not canaries_in(notice.text + heard())


def test_nor_does_a_crash(given, heard, monkeypatch):
    def crash(*args, **_):
        raise KeyError(SAID, SECRET)

    source, treebank = given / "text.txt", given / "treebank.conllu"
    (nlp := spacy.blank("es")).add_pipe("pseudokit")
    monkeypatch.setattr(Tagger, "judge", crash)
    said = [
        outcome(toolkit.pseudonymize_text, SAID, OPTIONS),
        outcome(toolkit.run, source, "out", OPTIONS),
        outcome(toolkit.run, source, "out", replace(OPTIONS, case="one")),
        outcome(toolkit.tag, source, "a.conllu"),
        outcome(toolkit.audit_file, source),
        outcome(nlp, SAID),
        outcome(lambda: toolkit.evaluate(treebank).failures),
    ]
    monkeypatch.setattr("toolkit.scoring.evaluating.score", crash)
    said.append(pseudokit("evaluate", treebank, expect=1).output)
    said.append(outcome(toolkit.evaluate, treebank))
    monkeypatch.setattr("toolkit.adapting.with_languages", crash)
    said.append(outcome(toolkit.train, treebank, "a.tagger"))
    assert all("internal error (KeyError at test_side_leaks.py" in it for it in said)
    assert not canaries_in("".join(said) + heard())


def test_drafts_are_private_while_they_last_and_go_at_sigterm(given, tmp_path):
    out, env = tmp_path / "out", hanging(tmp_path) | {"PSEUDOKIT_SEED": SECRET}
    run = start("run", given / "scan.tif", "-o", out, "-j", 1, env=env, umask=0)
    hung(tmp_path)
    tops = [*out.iterdir(), *(tmp_path / "tmp").iterdir()]
    modes = {path.stat().st_mode & 0o777 for path in tops}
    os.killpg(run.pid, signal.SIGTERM)
    said = finish(run, expect=128 + signal.SIGTERM)
    assert len(tops) == 2 and modes == {0o700} and not canaries_in("".join(said))
    assert not out.exists() and not list((tmp_path / "tmp").iterdir())


# Every Python process starts with it. It stops ONNX Runtime from loading with its telemetry on.
WATCHER = """
import os, sys

def note(event, args):
    if event == "import" and args[0] == "onnxruntime":
        event, args = "onnxruntime", os.environ["ORT_DISABLE_TELEMETRY"]
    elif event == "socket.__new__" and args[1] in (-1, 1):  # A pipe between our own processes.
        return
    if event.startswith(("socket.", "subprocess.", "onnxruntime")):
        with open(os.environ["NOTES"], "a") as notes:
            print(event, args[:2], file=notes)

sys.addaudithook(note)
"""


def watched(folder, *args):
    """What Python's hooks have seen, and what strace has, if it can be used here."""
    env = before_tesseract(folder, f'ulimit -c >> "{folder}/cores"')
    env.pop("ORT_DISABLE_TELEMETRY")
    path = [str(write(folder / "site/sitecustomize.py", WATCHER).parent), str(ROOT)]
    env |= {"PYTHONPATH": os.pathsep.join(path), "NOTES": str(folder / "notes")}
    tracer = ["strace", "-f", "--seccomp-bpf", "-s", "9999", "-e", "trace=%network,execve"]
    tracer += ["-o", str(folder / "calls")]
    works = shutil.which("strace") and not subprocess.run([*tracer, "true"], check=False).returncode
    with_cores = ["sh", "-c", 'ulimit -Sc "$(ulimit -Hc)"; exec "$@"', "sh"]
    command = [*with_cores, *tracer * bool(works), sys.executable, *map(str, args)]
    done = subprocess.run(command, env=env, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    notes = (folder / "notes").read_text() + done.stdout + done.stderr
    return notes, (folder / "calls").read_text() if works else None


@pytest.fixture(scope="module")
def seen(given, tmp_path_factory):
    """Of a run of every format in a worker; and of a program that does all that it must not."""
    folder = tmp_path_factory.mktemp("watched")
    config = write(folder / "own.toml", f"seed = '{SECRET}'")
    options = "-o", folder / "out", "-j", 1, "--config", config
    ours = watched(folder, "-m", "toolkit", "run", given, *options)
    with socket.create_server(("127.0.0.1", 0)) as server:
        script = f"import socket, subprocess; socket.create_connection({server.getsockname()}); "
        script += "subprocess.run(['true', 'Zabal' + 'buru'])"
        return folder, ours, watched(tmp_path_factory.mktemp("planted"), "-c", script)


def test_python_opens_no_connection_and_onnx_runtime_loads_with_telemetry_off(seen):
    _, (notes, _), (planted, _) = seen
    assert "socket.connect" in planted and canaries_in(planted)
    assert "onnxruntime 1" in notes and "tesseract" in notes
    assert "socket." not in notes and not canaries_in(notes)


def test_nor_does_native_code_and_no_command_line_holds_an_original(seen):
    _, (_, calls), (_, planted) = seen
    if calls is None:
        pytest.skip("strace cannot be used here")
    assert "AF_INET" in planted and canaries_in(planted)
    assert "multiprocessing" in calls and "tesseract" in calls
    assert "AF_INET" not in calls and not canaries_in(calls)


def test_a_crash_would_dump_no_core_and_no_temporary_file_is_left(seen):
    folder, *_ = seen
    assert set((folder / "cores").read_text().split()) == {"0"}
    assert not list((folder / "tmp").iterdir())


def test_importing_the_package_is_enough_to_turn_telemetry_off():
    """That is before the spaCy component, training or a Dask worker can import the runtime."""
    script = "import os, sys, toolkit; print(os.environ['ORT_DISABLE_TELEMETRY'], *sys.modules)"
    env = os.environ | {"ORT_DISABLE_TELEMETRY": "0"}
    setting, *modules = subprocess.check_output([sys.executable, "-c", script], env=env).split()
    assert setting == b"1" and b"onnxruntime" not in modules


def test_a_runtime_that_was_imported_first_is_told_too(tmp_path, monkeypatch):
    told = []
    monkeypatch.setattr("onnxruntime.disable_telemetry_events", lambda: told.append(True))
    model = shutil.copy(ROOT / "tests/stored/1/small.tagger", tmp_path)
    toolkit.pseudonymize_text(SAID, replace(OPTIONS, model=model))
    assert told
