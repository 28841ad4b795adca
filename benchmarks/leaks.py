"""What `run` leaves of labelled documents that are given as text, Word files, PDF and scans.

    python benchmarks/leaks.py corpus/es/check [--show]

The argument is labelled text, as `pseudokit evaluate` takes it.
`direct` is that of `tag` on each form, with the labels carried over to the text that it read.
Exits 1 if an identifier, an account, a telephone or an e-mail address is still there.
"""

import argparse
import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from rapidfuzz import fuzz
from rapidfuzz.distance import Levenshtein

import toolkit
from toolkit.labelled import Labelled, read_labelled
from toolkit.scoring.counting import score
from toolkit.text.spelling import compact, figures, fold

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

import word_files
from pages import print_pdf, scan

NUMBERS = {"ID", "IDPER", "IDTAX", "NUMACC", "NUMDOC", "CONTACT"}


def survives(original: str, released: str) -> bool:
    """Also when OCR has changed a character or two of it."""
    if "@" in original:
        # The mailbox of an office, such as "registro", names nobody.
        original = original if original.partition("@")[0].isalpha() else original.partition("@")[0]
    wanted = compact(figures(original))
    return len(wanted) > 6 and fuzz.partial_ratio(wanted, compact(figures(released))) >= 88


def released_text(folder: Path, name: str) -> str:
    if (text := folder / f"{name}.txt").exists():
        return text.read_text("utf-8")
    if (word_file := folder / f"{name}.docx").exists():
        return word_files.read(word_file).text
    command = ["pdftotext", "-raw", str(folder / f"{name}.pdf"), "-"]
    return subprocess.run(command, capture_output=True, check=True, text=True).stdout


def as_read(gold: Labelled, text: str) -> Labelled:
    """The same mentions in the text that came from a page."""
    offsets = [len(text)] * (len(gold.text) + 1)
    for step in Levenshtein.opcodes(gold.text, text):
        for at in range(step.src_start, step.src_end):
            offsets[at] = min(step.dest_start + at - step.src_start, step.dest_end)
    mentions = [it.at(offsets[it.start], offsets[it.end]) for it in gold.mentions]
    return gold._replace(text=text, mentions=[it for it in mentions if it.start < it.end])


def direct(documents: list[Labelled], given: Path, options: toolkit.Options) -> float:
    files, tagged = (
        sorted(given.iterdir(), key=lambda it: int(it.stem[1:])),
        given.parent / "tagged",
    )
    toolkit.tag(files, tagged.with_suffix(".conllu"), options)
    pairs = zip(documents, read_labelled(tagged.with_suffix(".conllu")), strict=True)
    return score([(as_read(gold, read.text), read.mentions) for gold, read in pairs]).direct


def measure(documents: list[Labelled], form: str, show: bool) -> Counter[str]:
    counts: Counter[str] = Counter()
    with TemporaryDirectory() as temporary:
        given, out = Path(temporary, "given"), Path(temporary, "out")
        given.mkdir()
        for number, (_, text, *_) in enumerate(documents):
            if form == "text":
                (given / f"d{number}.txt").write_text(text, "utf-8")
            elif form == "docx":
                word_files.build(given / f"d{number}.docx", word_files.typed(text))
            elif form == "pdf":
                print_pdf(text, given / f"d{number}.pdf")
            else:
                scan(print_pdf(text, Path(temporary, "page.pdf")), given / f"d{number}.pdf")
        options = toolkit.Options(seed="leaks", jobs=os.cpu_count() or 1)
        summary = toolkit.run(given, out, options)
        if summary.failures:
            sys.exit("\n".join(map(str, summary.failures)))
        counts["direct"] = direct(documents, given, options)
        for number, (_, text, spans, *_) in enumerate(documents):
            released = released_text(out / "release", f"d{number}")
            words = set(re.findall(r"\w+", fold(released)))
            mentions = {(label, text[start:end]) for start, end, label, *_ in spans}
            numbers = {mention for label, mention in mentions if label in NUMBERS}
            names = {
                word
                for label, mention in mentions
                if label == "PER"
                for word in re.findall(r"\w{4,}", fold(mention))
            }
            left = [n for n in numbers if survives(n, released)], names & words
            counts.update(numbers=len(numbers), names=len(names))
            counts.update(numbers_left=len(left[0]), names_left=len(left[1]))
            if show and any(left):
                print(form, number, *left)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labelled", type=Path)
    parser.add_argument("--show", action="store_true", help="list what is left")
    args = parser.parse_args()
    documents, leaked = list(read_labelled(args.labelled)), 0
    for form in ("text", "docx", "pdf", "scan"):
        n = measure(documents, form, args.show)
        leaked += n["numbers_left"]
        print(
            f"{form:5} direct: {n['direct']:.3f}; "
            f"numbers and contacts left: {n['numbers_left']} of {n['numbers']}; "
            f"words of names left anywhere: {n['names_left']} of {n['names']}"
        )
    sys.exit(bool(leaked))


if __name__ == "__main__":
    main()
