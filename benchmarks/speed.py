"""Times `pseudonymize` beside comtext-sr-pseudonymizer, and measures the memory of both.

    python benchmarks/speed.py CORPORA/sr/comtext_ekavica/train.conllu --peer COMMAND

Both run from process start, on one core, and write the peer's three columns. The corpus is repeated
to each size in two ways: as it is, and with other names, numbers and dates in every copy, so that
nothing is gained by remembering a mention. Exits 1 if a goal is missed.
"""

import argparse
import os
import re
import sys
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from cost import Cost, cost, typical

import toolkit

GOALS = {100_000: 1.0, 1_000_000: 2.0}  # How many times as fast as the peer.
LARGEST, MOST_MEGABYTES = 10_000_000, 150


def copies(corpus: Path, varied: bool, folder: Path) -> Iterator[str]:
    for number in count():
        path = corpus
        if varied:
            out = folder / "copy"
            toolkit.pseudonymize(corpus, out, toolkit.Options(seed=f"copy {number}"))
            path = out / "release" / corpus.name
        # The peer hangs on `# sent id`, and slows down where ids recur.
        text = path.read_text("utf-8").replace("# sent id", "# sent_id")
        text = re.sub(r"(?m)^# (newdoc id|sent_id) = ", rf"\g<0>c{number}-", text)
        yield from re.split(r"(?m)^(?=# newdoc)", text)[1:]


def write_input(path: Path, documents: Iterator[str], tokens: int, as_one: bool = False) -> Path:
    with path.open("w", encoding="utf-8") as file:
        while tokens > 0:
            document = next(documents)
            tokens -= len(re.findall(r"(?m)^\d+\t", document))
            file.write(document.partition("\n")[2] if as_one and file.tell() else document)
    return path


def cost_on(command: list[str], source: Path) -> Cost:
    with TemporaryDirectory() as out:
        return cost([*command, "-i", source, "-o", out])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--peer", required=True, help="the peer's command, in its own environment")
    parser.add_argument("--runs", type=int, default=5)
    args = parser.parse_args()
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    ours = [sys.executable, "-m", "toolkit", "pseudonymize", "--format", "comtext", "--seed", "s"]
    missed = False
    with TemporaryDirectory() as name:
        folder, source = Path(name), Path(name, "input.conllu")
        for varied in (False, True):
            for tokens, goal in GOALS.items():
                write_input(source, copies(args.corpus, varied, folder), tokens)
                runs = [[cost_on(c, source) for c in (ours, [args.peer])] for _ in range(args.runs)]
                own, peer = map(typical, zip(*runs, strict=True))
                print(
                    f"{tokens:>10,} tokens, {'varied' if varied else 'repeated':8}"
                    f"  {own.seconds:5.2f} s {own.megabytes:4.0f} MB"
                    f"  peer {peer.seconds:5.2f} s {peer.megabytes:4.0f} MB"
                    f"  {peer.seconds / own.seconds:.2f}x"
                )
                missed |= peer.seconds < goal * own.seconds
        for as_one in (False, True):
            documents = copies(args.corpus, not as_one, folder)
            own = cost_on(ours, write_input(source, documents, LARGEST, as_one))
            shape = "repeated in one document" if as_one else "varied"
            print(f"{LARGEST:>10,} tokens, {shape}  {own.seconds:5.1f} s {own.megabytes:4.0f} MB")
            missed |= own.megabytes > MOST_MEGABYTES
    sys.exit(missed)


if __name__ == "__main__":
    main()
