"""Runs the product as a user does, and reads what it wrote."""

import csv
import subprocess
import sys
from pathlib import Path

from click.testing import CliRunner

import toolkit
from toolkit.cli import main

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
SHARED = ROOT.parent / "shared"
LETTER = (EXAMPLES / "licencia.txt").read_text("utf-8")


def pseudokit(*args, expect=0):
    """In this process and on one core, unless the arguments say otherwise."""
    args = [str(arg) for arg in args]
    args += ["-j", "1"] if args[0] != "render" and "-j" not in args else []
    result = CliRunner().invoke(main, args, catch_exceptions=False)
    assert result.exit_code == expect, result.output
    return result


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


def pseudonymized(text, seed="test", **options):
    return toolkit.pseudonymize_text(text, toolkit.Options(seed=seed, lang="es", **options))


def surrogates(text, seed="test"):
    return {c.original_text: c.anonymized_text for c in pseudonymized(text, seed).changes}


def files_under(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def report(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def lexicon_rows(name):
    return report(ROOT / "lexicons" / "es" / f"{name}.tsv")


def pdf_text(path, *options):
    command = ["pdftotext", *options, str(path), "-"]
    return subprocess.run(command, capture_output=True, check=True, text=True).stdout


def validate(path, level=1):
    validator = Path(sys.executable).with_name("udvalidate")
    command = [validator, "--lang", "es", "--level", str(level), path]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr
