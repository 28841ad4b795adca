"""The whole job on scanned pages, beside OCRmyPDF's OCR alone, in CPU seconds and megabytes.

    python benchmarks/scans.py [--pages N]

Both run from process start with their default number of processes and threads.
"""

import argparse
import os
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from cost import cost
from ocr import prose
from pages import print_pdf, scan

AS_IT_COMES = ["ocrmypdf", "-q", "-l", "spa"]
OCR_ALONE = [*AS_IT_COMES, "--output-type", "pdf", "--optimize", "0"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pages", type=int, default=30, help="of the longer file")
    longest = parser.parse_args().pages
    os.environ.pop("OMP_THREAD_LIMIT", None)
    print("pages  ours s    MB  OCR alone s  ratio  default s  ratio  size")
    with TemporaryDirectory() as name:
        folder, random = Path(name), Random(7)
        for count in (1, longest):
            text = "\f".join(prose(9, random) for _ in range(count))
            path = scan(print_pdf(text, folder / "printed.pdf", align="J"), folder / "a.pdf")
            ours = cost([sys.executable, "-m", "toolkit", "run", path, "--seed", "x", "-o", folder])
            theirs = (cost([*it, path, folder / "theirs.pdf"]) for it in (OCR_ALONE, AS_IT_COMES))
            beside = "".join(f"{it.seconds:12.1f}{ours.seconds / it.seconds:7.2f}" for it in theirs)
            growth = (folder / "release" / "a.pdf").stat().st_size / path.stat().st_size
            print(f"{count:5}{ours.seconds:8.1f}{ours.megabytes:6.0f}{beside}{growth:6.2f}")


if __name__ == "__main__":
    main()
