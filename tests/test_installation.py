"""`doctor`, completion, and a machine without the programs."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from using import EXAMPLES, LETTER, pseudokit, write

BIN = Path(sys.executable).parent


@pytest.fixture
def only(tmp_path, monkeypatch):
    def on_path(*programs):
        (tmp_path / "bin").mkdir()
        for program in programs:
            (tmp_path / "bin" / program).symlink_to(shutil.which(program))
        monkeypatch.setenv("PATH", str(tmp_path / "bin"))

    return on_path


def missing(result):
    return [line.split(None, 1)[1] for line in result.stdout.splitlines() if "MISSING" in line]


def test_doctor_passes_a_whole_installation_and_makes_no_secret(tmp_path):
    assert pseudokit("doctor").stdout.endswith("Ready.\n")
    assert not (tmp_path / "configuration").exists()


def test_doctor_names_each_missing_program_and_its_package(only):
    only("pdfinfo")
    result = pseudokit("doctor", expect=1)
    assert [line.split(":")[0] for line in missing(result)] == ["Tesseract", "Poppler"]
    assert "no pdftoppm, pdftotext" in result.stdout
    assert "tesseract-ocr-srp-latn" in result.stdout and "poppler-utils" in result.stdout


def test_doctor_names_missing_languages(tmp_path, monkeypatch):
    write(tmp_path / "models" / "spa.traineddata", "")
    monkeypatch.setenv("TESSDATA_PREFIX", str(tmp_path / "models"))
    result = pseudokit("doctor", expect=1)
    assert missing(result) == ["Tesseract's languages: no cym, eng, srp, srp_latn"]


def test_doctor_names_a_library_that_does_not_load(tmp_path):
    write(tmp_path / "broken" / "onnxruntime.py", "raise ImportError('libonnx.so is absent')")
    paths = os.pathsep.join([str(tmp_path / "broken"), *sys.path])
    command = [sys.executable, "-m", "toolkit", "doctor"]
    done = subprocess.run(
        command, env=os.environ | {"PYTHONPATH": paths}, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert missing(done) == ["Tagger and lexicons: libonnx.so is absent"]


def test_doctor_says_where_the_secret_cannot_be_kept_and_never_shows_it(tmp_path, monkeypatch):
    secret = write(tmp_path / "configuration/pseudokit/secret", "canary-phrase")
    assert "canary" not in pseudokit("doctor").output
    monkeypatch.setenv("XDG_CONFIG_HOME", str(secret))
    assert missing(pseudokit("doctor", expect=1))[0].startswith("Secret: cannot be kept")


def test_text_and_conllu_need_no_program(tmp_path, only):
    only()
    pseudokit("tag", write(tmp_path / "a.txt", LETTER), "-o", tmp_path / "b.conllu")
    pseudokit("run", tmp_path / "a.txt", tmp_path / "b.conllu", "-o", tmp_path / "out")
    pseudokit("render", tmp_path / "out/release/b.conllu", "-o", tmp_path / "b.pdf")
    assert "Huerga" in LETTER
    assert "Huerga" not in (tmp_path / "out/release/a.txt").read_text("utf-8")


def test_a_scan_without_tesseract_is_not_released(tmp_path, only):
    only("pdftoppm", "pdfinfo", "pdftotext")
    result = pseudokit("run", EXAMPLES / "inspeccion.pdf", "-o", tmp_path / "out", expect=1)
    assert "Tesseract is not installed" in result.stderr
    assert not (tmp_path / "out/release").exists()


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("ps", ["pseudonymize"]),
        ("run --keep-t", ["--keep-tokens"]),
        ("run --mode m", ["mask"]),
        ("run a.txt -t num", ["NUMACC", "NUMCAR", "NUMDOC", "NUMPLOT"]),
    ],
)
def test_bash_completes(tmp_path, typed, offered):
    script = f"""
        eval "$(pseudokit completion bash)"
        COMP_WORDS=(pseudokit {typed}) COMP_CWORD={len(typed.split())}
        _pseudokit_completion pseudokit
        echo "${{COMPREPLY[@]}}"
    """
    path = {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(
        ["bash", "-c", script], env=os.environ | path, capture_output=True, text=True, check=True
    )
    assert done.stdout.split() == offered
