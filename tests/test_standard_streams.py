"""`-` for standard input and output."""

import subprocess
import sys
import tempfile

import pytest
from using import EXAMPLES, LETTER, files_under, pdf_text, pseudokit, report, write
from word_files import build, paragraph

NOTE = "Firma Ana Pérez Gil, con DNI 12345678Z, en la sede del ayuntamiento.\n"
MEMORY = f"""<?xml version="1.0"?><tmx version="1.4"><header srclang="es"/><body>
<tu><tuv xml:lang="es"><seg>{NOTE}</seg></tuv></tu></body></tmx>"""
SEED = ("--seed", "test")


@pytest.fixture(autouse=True)
def temporary(tmp_path, monkeypatch):
    """No stand-in outlives a command, whether it succeeds or not."""
    folder = tmp_path / "temporary"
    folder.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.chdir(tmp_path)
    yield folder
    assert [*folder.iterdir()] == []


def test_a_pipeline_gives_what_run_gives(tmp_path):
    source = write(tmp_path / "a.txt", LETTER)
    pseudokit("run", source, "-o", "out", *SEED)
    command = f'"{sys.executable}" -m toolkit'
    line = (
        f"{command} extract a.txt -o - | {command} tag - -o - | "
        f"{command} pseudonymize -i - -o - --report r.tsv --seed test"
    )
    piped = subprocess.run(["bash", "-o", "pipefail", "-c", line], capture_output=True, check=True)
    assert piped.stdout == (tmp_path / "out/release/a.conllu").read_bytes()
    assert piped.stderr == b""
    assert report(tmp_path / "r.tsv") == report(tmp_path / "out/private/a_replacements.tsv")
    assert (tmp_path / "r.tsv").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("name", "data"),
    [
        pytest.param("stdin.txt", NOTE.encode(), id="text"),
        pytest.param("stdin.txt", NOTE.encode("utf-16"), id="utf-16"),
        pytest.param("stdin.txt", f"# Acta\n\n1. {NOTE}".encode(), id="markdown"),
        pytest.param("stdin.jsonl", f'{{"text": "{NOTE.strip()}"}}\n'.encode(), id="json-lines"),
        pytest.param("stdin.conllu", "1\tAna\tB-PER\n2\tva\tO\n\n".encode("utf-16"), id="conllu"),
        pytest.param("stdin.tmx", MEMORY.encode(), id="tmx"),
        pytest.param("stdin.pdf", (EXAMPLES / "licencia.pdf").read_bytes(), id="pdf"),
        pytest.param("stdin.docx", None, id="word"),
    ],
)
def test_a_stream_is_read_as_the_file_would_be(tmp_path, name, data):
    source = tmp_path / name
    source.write_bytes(data) if data else build(source, paragraph(NOTE.strip()))
    pseudokit("run", source, "-o", "out", "--lang", "es", *SEED)
    sent = pseudokit("run", "-", "-o", "-", "--lang", "es", *SEED, stdin=source.read_bytes())
    assert sent.stdout_bytes == (tmp_path / "out/release" / name).read_bytes()
    assert "no report is kept" in sent.stderr
    assert not (tmp_path / "results").exists()


def test_a_stream_in_an_old_encoding_is_known_by_its_content_too():
    line = '{"text": "Firma don Luis Mu\\u00f1oz Ibáñez."}\n'.encode("cp850")
    options = "--encoding", "cp850", "--lang", "es", "--mode", "label"
    sent = pseudokit("run", "-", "-o", "-", *options, stdin=line)
    assert sent.stdout == '{"text": "Firma don [PER-1]."}\n'


def test_a_stream_into_a_folder_is_named_stdin(tmp_path):
    result = pseudokit("run", "-", "--json", stdin=NOTE.encode())
    assert '"path": "-"' in result.stdout
    names = {"release/stdin.txt", "release/stdin.conllu", "private/stdin_replacements.tsv"}
    assert files_under(tmp_path / "results").keys() == names


def test_render_audit_and_restore_take_streams(tmp_path):
    source = write(tmp_path / "a.txt", NOTE)
    pseudokit("run", source, "-o", "out")
    conllu, text = ((tmp_path / f"out/release/a.{it}").read_bytes() for it in ("conllu", "txt"))
    key = ("--report", "out/private/a_replacements.tsv")
    (tmp_path / "a.pdf").write_bytes(pseudokit("render", "-", "-o", "-", stdin=conllu).stdout_bytes)
    assert pdf_text(tmp_path / "a.pdf").split() == text.decode().split()
    in_place = pseudokit("render", "-", "-o", "-", "--source", source, *key, stdin=conllu)
    assert in_place.stdout_bytes == text
    assert pseudokit("restore", "-", "-o", "-", *key, stdin=text).stdout == NOTE
    pseudokit("audit", "-", *key, stdin=text)
    pseudokit("audit", "-", *key, stdin=NOTE.encode(), expect=1)


def test_the_key_to_an_earlier_release_is_not_lost(tmp_path):
    for text in (NOTE, NOTE, NOTE.replace("Ana", "Eva")):
        pseudokit("run", "-", "-o", "-", "--report", "keys/r.tsv", stdin=text.encode())
    earlier, last = sorted((tmp_path / "keys").iterdir())
    assert [report(it)[0]["original_text"][:3] for it in (earlier, last)] == ["Ana", "Eva"]
    assert earlier.stat().st_mode & 0o777 == 0o600


def test_the_output_does_not_overwrite_the_configuration(tmp_path):
    config = write(tmp_path / "c.toml", 'lang = "es"')
    result = pseudokit("tag", "-", "-o", config, "--config", config, stdin=NOTE.encode(), expect=2)
    assert "overwrite" in result.stderr
    assert config.read_text("utf-8") == 'lang = "es"'


def test_a_failed_stream_sends_nothing(temporary):
    result = pseudokit("tag", "-", "-o", "-", stdin=b"1\tAna\tB-PER\n2\n\n", expect=1)
    assert result.stdout == ""
    assert result.stderr.startswith("error: -: line 2: ")


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (("tag", "-", "-", "-o", "x.conllu"), "only once"),
        (("tag", "-", "-o", "-", "--json"), "both need standard output"),
        (("run", "-", "a.txt", "-o", "-"), "for one file"),
        (("run", "-", "-o", "-", "--case", "x"), "for one file"),
        (("run", "-", "-o", "-", "--report", "-"), "must not go out"),
        (("run", "a.txt", "-o", "-", "--report", "a.txt"), "overwrite"),
        (("run", "-", "-o", "-", "--report", "a.txt"), "overwrite"),
        (("run", "a.txt", "--report", "r.tsv"), "--report is for -o -"),
    ],
)
def test_what_streams_cannot_do_is_refused(tmp_path, args, cause):
    source = write(tmp_path / "a.txt", NOTE)
    assert cause in pseudokit(*args, stdin=NOTE.encode(), expect=2).stderr
    assert source.read_text("utf-8") == NOTE


def test_a_full_standard_output_is_an_error():
    with open("/dev/full", "wb") as full:  # noqa: PTH123
        command = [sys.executable, "-m", "toolkit", "extract", "-", "-o", "-"]
        done = subprocess.run(command, input=NOTE.encode(), stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 1
    assert done.stderr == b"error: cannot write to standard output: No space left on device\n"
