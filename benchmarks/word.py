"""How much of labelled documents is found when they come as Word files, and what a long one costs.

    python benchmarks/word.py corpus/es/tune

Each line becomes a paragraph, and lines with tabs a table. Blank lines become empty paragraphs,
or are left out, as where a style spaces the text.
"""

import argparse
import sys
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from cost import cost
from leaks import direct

import toolkit
from toolkit.labelled import read_labelled

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from word_files import build, typed

LONG = 500 * 400  # Words in 500 pages.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labelled", type=Path)
    documents = list(read_labelled(parser.parse_args().labelled))
    with TemporaryDirectory() as temporary:
        for form in ("text", "empty paragraphs", "spaced by style"):
            (given := Path(temporary, form)).mkdir()
            for number, document in enumerate(documents):
                if form == "text":
                    (given / f"d{number}.txt").write_text(document.text, "utf-8")
                else:
                    build(given / f"d{number}.docx", typed(document.text, form[0] == "e"))
            print(f"{form:17} direct: {direct(documents, given, toolkit.Options(jobs=1)):.3f}")
        average = sum(len(document.text.split()) for document in documents) // len(documents)
        text = "\n\n".join(it.text for it in islice(cycle(documents), LONG // average))
        Path(temporary, "long.txt").write_text(text, "utf-8")
        build(Path(temporary, "long.docx"), typed(text))
        for name in "long.txt", "long.docx":
            options = ["--seed", "x", "-j", "1", "-o", f"{temporary}/out-{name}"]
            spent = cost([sys.executable, "-m", "toolkit", "run", Path(temporary, name), *options])
            print(f"{name:17} {spent.seconds:.1f} s of CPU, {spent.megabytes:.0f} MB")


if __name__ == "__main__":
    main()
