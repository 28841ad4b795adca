"""How much of a labelled set's personal data `tag` finds.

    python benchmarks/accuracy.py corpus/es/check
    python benchmarks/accuracy.py corpus/sr/develop --lang sr

The argument is a folder of inline-marked text, or a JSON Lines file of `text` and `spans`.
"""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from labelled import load, score


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labelled", type=Path)
    parser.add_argument("--lang", default="es")
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        figures = score(Path(folder), load(arguments.labelled), arguments.lang)
    print(*(f"{name} {value:.3f}" for name, value in figures.items()), sep="  ")


if __name__ == "__main__":
    main()
