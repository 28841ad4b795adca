"""The whole job on a scan, beside tools that only read it. All are told the language."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein
from using import pdf_text

from toolkit.labelled import read_labelled

from .bench import SEED, Bench, Line
from .contest import RUNS, Rival, Side, contest
from .cost import CORES, PSEUDOKIT, Command, output_of
from .forms import scan_pages, typeset
from .peers import DRIVERS, OCRMYPDF, PLAIN_RECIPE, RAPIDOCR, Peer
from .texts import MARK, NAME, count_words, held_out, marked

_JOBS = str(len(CORES))
_ONE_THREAD = "env", "OMP_THREAD_LIMIT=1"


class Reader(NamedTuple):
    peer: Peer
    command: Callable[[Path, Path, Path], Command]  # For its environment, the scan and a text file.
    goal: float | None = None
    runs: int = 1  # Most are too slow for more.
    remark: str = ""


def _ocrmypdf(home: Path, scan: Path, text: Path) -> Command:
    """With all that its manual turns off for speed, and no Tesseract threads to spin idle."""
    quick = "--output-type", "pdf", "--optimize", "0", "--fast-web-view", "999999", "-j", _JOBS
    files = "--sidecar", text, scan, text.with_suffix(".pdf")
    return [*_ONE_THREAD, home / "bin/ocrmypdf", "-q", "-l", "spa", *quick, *files]


def _driver(script: str, *before: str) -> Callable[[Path, Path, Path], Command]:
    return lambda home, scan, text: [*before, home / "bin/python", DRIVERS / script, scan, text]


WITH_GOALS = (
    Reader(OCRMYPDF, _ocrmypdf, goal=2, runs=RUNS, remark="OCR alone"),
    Reader(PLAIN_RECIPE, _driver("run_recipe.py"), goal=7),
)
OTHERS = (
    Reader(PLAIN_RECIPE, _driver("run_recipe.py", *_ONE_THREAD), remark="held to one thread"),
    Reader(RAPIDOCR, _driver("run_rapidocr.py")),
)


def row(bench: Bench, pages: int, rivals: Sequence[Reader]) -> list[Line]:
    text = "\n".join(map(marked, held_out("es")))
    printed = typeset(text.splitlines(), pages * bench.scale)
    scan = scan_pages(printed, bench.fresh() / "input.pdf")
    truth = " ".join(line for page in printed for line in page)

    def our_accuracy(out: Path) -> str:
        output_of([*PSEUDOKIT, "tag", scan, "--lang", "es", "-o", out / "read.conllu"])
        [read] = read_labelled(out / "read.conllu")
        names = _words_of_names(text) & set(NAME.findall(truth))
        left = names & set(NAME.findall(_seen_in(out / "release" / scan.name, bench.fresh())))
        return f"{_errors(truth, read.text)}; {len(left)} of {len(names)} words of names left"

    def side(reader: Reader, home: Path) -> Side:
        return Side(
            lambda out: reader.command(home, scan, out / "read.txt"),
            lambda out: _errors(truth, (out / "read.txt").read_text("utf-8")),
        )

    run = *PSEUDOKIT, "run", scan, "--lang", "es", "--seed", SEED, "-j", _JOBS
    ours = Side(lambda out: [*run, "-o", out], our_accuracy)
    peers = [Rival(it.peer, partial(side, it), it.goal, None, it.runs, it.remark) for it in rivals]
    given = f"{count_words(truth):,} words of corpus/es/check on {len(printed)} A4 at 200 dpi"
    return contest(bench, given, ours, peers, len(CORES))


def _errors(truth: str, read: str) -> str:
    """Any run of white space counts as one space."""
    errors = Levenshtein.distance(truth, " ".join(read.split()))
    return f"{errors} of {len(truth):,} characters wrong"


def _words_of_names(text: str) -> set[str]:
    """Without those that the text also has outside a mention, where they may stay."""
    names = " ".join(words for label, words in MARK.findall(text) if label == "PER")
    words = {word for word in NAME.findall(names) if word[0].isupper()}
    return words - set(re.findall(r"\w+", MARK.sub(" ", text)))


def _seen_in(release: Path, folder: Path) -> str:
    """Its text layer and its pixels, read without pseudokit."""
    output_of(["pdftoppm", "-gray", "-r", "200", release, folder / "page"])
    pages = (
        output_of([*_ONE_THREAD, "tesseract", it, "-", "-l", "spa"]) for it in folder.iterdir()
    )
    return " ".join([pdf_text(release), *pages])
