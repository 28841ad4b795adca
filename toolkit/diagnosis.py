"""What `doctor` looks at: the libraries, the programs, and the folders that a run writes to."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from importlib import import_module, metadata
from importlib.util import find_spec
from tempfile import TemporaryDirectory
from typing import NamedTuple

from toolkit.errors import explain
from toolkit.languages import OCR_MODELS
from toolkit.options import Options
from toolkit.profiles import LANGUAGES
from toolkit.secret import secret_path

_REINSTALL = "In a clone, run: pip install --force-reinstall ."
_POPPLER = ("pdftoppm", "pdfinfo", "pdftotext")
_EXTRAS = {"dask": ("--scheduler", ["distributed"]), "train": ("`train`", ["torch", "onnx"])}
# Between them they import every library that a job needs.
_PARTS = {
    "PDFs": ("readers.pdf", "writers.pdf", "writers.plain_pdf"),
    "images": ("readers.image", "writers.image", "readers.marks.codes"),
    "Word files": ("readers.docx", "writers.docx"),
    "the review page": ("web.server",),
}


class Check(NamedTuple):
    subject: str
    found: str
    serves: str = ""
    remedy: str = ""  # None is needed if all is well.
    optional: bool = False


def checks() -> Iterator[Check]:
    yield _libraries()
    yield _trial()
    yield from _parts()
    yield from _tesseract()
    yield _poppler()
    yield _secret()
    yield _temporary_folder()
    for extra, (serves, modules) in _EXTRAS.items():
        if all(map(find_spec, modules)):
            yield Check(f"Extra {extra}", "installed")
        else:
            remedy = f"In a clone, run: pip install '.[{extra}]'"
            yield Check(f"Extra {extra}", "not installed", serves, remedy, optional=True)


def _libraries() -> Check:
    wanted = [line for line in metadata.requires("pseudokit") or () if "extra ==" not in line]
    names = (re.split(r"[^\w.-]", line)[0] for line in wanted)
    if missing := [name for name in names if not any(metadata.distributions(name=name))]:
        return Check("Libraries", f"no {', '.join(missing)}", "some or all formats", _REINSTALL)
    return Check("Libraries", f"all {len(wanted)} are installed")


def _trial() -> Check:
    subject = "Tagger and lexicons"
    try:
        from toolkit import tagger
        from toolkit.pipeline import run_text

        tagger.load()  # A run would not repeat what a library says, in case it quotes the text.
        for lang in LANGUAGES:
            list(run_text("Ana Gil, 12/03/2021.", "trial", "trial", Options(lang=lang)))
    except Exception as error:  # Whatever is broken, to name it is the job.
        return Check(subject, _cause(error), "every document", _REINSTALL)
    return Check(subject, f"they work in {', '.join(LANGUAGES)}")


def _parts() -> Iterator[Check]:
    for serves, modules in _PARTS.items():
        try:
            for module in modules:
                import_module(f"toolkit.{module}")
        except Exception as error:
            yield Check(f"The code for {serves}", _cause(error), serves, _REINSTALL)


def _cause(error: Exception) -> str:
    return str(error) if isinstance(error, ImportError) else explain(error)


def _tesseract() -> Iterator[Check]:
    serves = "scans, and the pictures in PDFs and Word files"
    models = sorted({model for own in OCR_MODELS.values() for model in own})
    version = _answer("tesseract", "--version")
    have = _answer("tesseract", "--list-langs").split()
    missing = [model for model in models if model not in have]
    packages = [f"tesseract-ocr-{model.replace('_', '-')}" for model in missing]
    remedy = _install(["tesseract-ocr", *packages], "tesseract tesseract-lang", "tesseract")
    if not version:
        yield Check("Tesseract", "not found, or it does not start", serves, remedy)
        return
    yield Check("Tesseract", version.partition("\n")[0])
    if missing:
        if folder := os.environ.get("TESSDATA_PREFIX"):
            remedy = f"Put them in {folder}, or unset TESSDATA_PREFIX"
        yield Check("Tesseract's languages", f"no {', '.join(missing)}", serves, remedy)
    else:
        yield Check("Tesseract's languages", ", ".join(models))


def _poppler() -> Check:
    answers = {program: _answer(program, "-v") for program in _POPPLER}
    if missing := [program for program, answer in answers.items() if not answer]:
        remedy = _install(["poppler-utils"], "poppler", "poppler")
        return Check("Poppler", f"no {', '.join(missing)}", "PDFs", remedy)
    return Check("Poppler", answers[_POPPLER[0]].partition("\n")[0])


def _answer(*command: str) -> str:
    try:
        done = subprocess.run(command, capture_output=True, check=True, timeout=60)
    except (OSError, subprocess.SubprocessError):
        return ""
    return (done.stdout + done.stderr).decode(errors="replace")


def _install(debian: list[str], homebrew: str, conda: str) -> str:
    if sys.platform == "darwin":
        return f"Run: brew install {homebrew}"
    with_apt, with_conda = (
        f"sudo apt-get install {' '.join(debian)}",
        f"conda install -c conda-forge {conda}",
    )
    if shutil.which("apt-get"):
        return f"Run: {with_apt}"
    return f"Run `{with_conda}`, or on Debian and Ubuntu `{with_apt}`"


def _secret() -> Check:
    """It is neither made nor shown."""
    path, serves = secret_path(), "surrogates that can be repeated"
    if os.environ.get("PSEUDOKIT_SEED"):
        return Check("Secret", "from PSEUDOKIT_SEED")
    nearest = next(filter(os.path.exists, (path, *path.absolute().parents)))
    if nearest == path and os.access(path, os.R_OK) and path.stat().st_size:
        return Check("Secret", f"in {path}")
    if nearest != path and nearest.is_dir() and os.access(nearest, os.W_OK):
        return Check("Secret", f"to be made in {path}")
    remedy = f"Mend {nearest}, or set PSEUDOKIT_SEED"
    return Check("Secret", f"cannot be kept in {path}", serves, remedy)


def _temporary_folder() -> Check:
    try:
        with TemporaryDirectory(prefix="pseudokit-") as folder:
            free = shutil.disk_usage(folder).free
    except OSError as error:
        remedy = "Set TMPDIR to a folder that you can write to"
        return Check("Temporary folder", explain(error), "OCR and batches", remedy)
    return Check("Temporary folder", f"{free / 1e9:.1f} GB free")
