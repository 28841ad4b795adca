"""Runs the product as a user does, and reads what it wrote."""

import csv
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

import pikepdf
from click.testing import CliRunner

import toolkit
from toolkit.cli import main

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
SHARED = ROOT.parent / "shared"
LETTER = (EXAMPLES / "licencia.txt").read_text("utf-8")


def pseudokit(*args, expect=0, stdin=None):
    """In this process and on one core, unless the arguments say otherwise."""
    args = [str(arg) for arg in args]
    takes_jobs = args[0] in ("run", "extract", "tag", "pseudonymize", "evaluate", "serve")
    args += ["-j", "1"] * (takes_jobs and "-j" not in args)
    result = CliRunner().invoke(main, args, stdin, catch_exceptions=False)
    assert result.exit_code == expect, result.output
    return result


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


def pseudonymized(text, seed="test", lang="es", **options):
    return toolkit.pseudonymize_text(text, toolkit.Options(seed=seed, lang=lang, **options))


def surrogates(text, seed="test"):
    return {c.original_text: c.anonymized_text for c in pseudonymized(text, seed).changes}


def files_under(folder, with_records=False):
    """The records of what is done tell of the command and its inputs, and are no output."""
    paths = (path for path in folder.rglob("*") if path.is_file())
    paths = (path for path in paths if with_records or not path.match("private/done/*.json"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def report(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def lexicon_rows(name, lang="es"):
    return report(ROOT / "lexicons" / lang / f"{name}.tsv")


def pdf_text(path, *options):
    command = ["pdftotext", *options, str(path), "-"]
    return subprocess.run(command, capture_output=True, check=True, text=True).stdout


def validate(path, level=1):
    validator = Path(sys.executable).with_name("udvalidate")
    command = [validator, "--lang", "es", "--level", str(level), path]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr


def tagged_conllu(text, lang):
    """Five columns from one sentence a line, with tokens parted by spaces: `iz [TOP Niša] .`"""
    lines = ["# newdoc id = marked", f"# lang = {lang}"]
    for number, sentence in enumerate(text.strip().splitlines(), 1):
        rows = []
        for label, mention, word in re.findall(r"\[([A-Z]+) ([^\]]+)\]|(\S+)", sentence):
            rows += [(word, "O")] * bool(word)
            rows += [(w, f"{'I' if n else 'B'}-{label}") for n, w in enumerate(mention.split())]
        lines += [f"# sent_id = s{number}", f"# text = {' '.join(form for form, _ in rows)}"]
        lines += [f"{n}\t{form}\t_\t_\t{tag}" for n, (form, tag) in enumerate(rows, 1)] + [""]
    return "\n".join(lines) + "\n"


class Released(NamedTuple):
    text: str
    rows: list[dict[str, str]]
    new: dict[str, str]  # By original.


def released(text, lang, seed="test", **options):
    """What `pseudonymize` makes of a text that is marked as `tagged_conllu` takes it."""
    with tempfile.TemporaryDirectory() as folder:
        source, out = (
            write(Path(folder, "a.conllu"), tagged_conllu(text, lang)),
            Path(folder, "out"),
        )
        summary = toolkit.pseudonymize(source, out, toolkit.Options(seed=seed, **options))
        assert not summary.failures, summary.failures
        conllu = (out / "release" / "a.conllu").read_text("utf-8")
        rows = report(out / "private" / "a_replacements.tsv")
    sentences = "\n".join(re.findall(r"^# text = (.*)", conllu, re.MULTILINE))
    return Released(sentences, rows, {r["original_text"]: r["anonymized_text"] for r in rows})


def qpdf_status(path):
    """Of `qpdf --check`, by the qpdf inside pikepdf. It is 3 after warnings."""
    job = pikepdf.Job(["qpdf", "--check", str(path)])
    job.run()
    return job.exit_code
