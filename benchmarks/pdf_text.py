"""What `run` costs on born-digital PDFs of several lengths.

    python benchmarks/pdf_text.py [PAGES...]

Each page is the example letter twice over, in 9 pt, justified, with its own file number.
"""

import sys
import tempfile
from pathlib import Path

from cost import cost

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from pages import print_pdf
from using import LETTER


def main(lengths: list[int]) -> None:
    print("| Pages | CPU s | CPU s for each further page | Peak MB | MB in | MB out |")
    print("|---|---|---|---|---|---|")
    first = None
    for length in lengths:
        with tempfile.TemporaryDirectory() as folder:
            page = " ".join(LETTER.split() * 2)
            text = "\f".join(page.replace("1482", str(1000 + at)) for at in range(length))
            source = print_pdf(text, Path(folder, "a.pdf"), size=9, align="J")
            options = "--seed", "x", "-j", "1", "-o", folder
            spent = cost([sys.executable, "-m", "toolkit", "run", source, *options])
            sizes = (it.stat().st_size / 1e6 for it in (source, Path(folder, "release/a.pdf")))
            each = f"{(spent.seconds - first[1]) / (length - first[0]):.3f}" if first else ""
            first = first or (length, spent.seconds)
            figures = f"{spent.seconds:.1f}", each, f"{spent.megabytes:.0f}"
            print("|", " | ".join((str(length), *figures, *(f"{it:.2f}" for it in sizes))), "|")


if __name__ == "__main__":
    main([int(argument) for argument in sys.argv[1:]] or [10, 100, 1000])
