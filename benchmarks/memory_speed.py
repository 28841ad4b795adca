"""Times `run` on a large translation memory beside `tag`, and measures its memory.

    python benchmarks/memory_speed.py PAIRS.tsv... [--segments 720000] [--repeats 0.3]

The pairs are copied to size. Except in the share that repeats, each copy has one word of another
pair put in on each side, so that it is new text. `tag` is timed on the first 20,000 segments: as
the memory, and as a plain text for each language. Exits 1 unless `run` stays under 1 GB and has 70%
of the words per CPU second of `tag` on the memory.
"""

import argparse
import os
import random
import re
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from cost import cost

MARK = re.compile(r"⟦[A-Z]+\||⟧")
SAMPLE, GOAL, MOST_MEGABYTES = 20_000, 0.7, 1000
PSEUDOKIT = [sys.executable, "-m", "toolkit"]


def segments(files: list[Path], repeats: float) -> Iterator[list[str]]:
    lines = [line for file in files for line in file.read_text("utf-8").splitlines()[1:]]
    pairs = [MARK.sub("", line).split("\t")[:2] for line in lines]
    words = [re.findall(r"\b[a-z]{4,}\b", " ".join(side)) for side in zip(*pairs, strict=True)]
    dice = random.Random(0)
    while True:
        pair = dice.choice(pairs)
        if dice.random() >= repeats:
            pair = [f"{side} {dice.choice(own)}" for side, own in zip(pair, words, strict=True)]
        yield pair


def write_memory(path: Path, pairs: Iterator[list[str]]) -> int:
    words = 0
    with path.open("w", encoding="utf-8") as file:
        file.write("source\ttarget\n")
        for pair in pairs:
            file.write("\t".join(pair) + "\n")
            words += len(" ".join(pair).split())
    return words


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", type=Path, nargs="+", help="with English and Welsh columns first")
    parser.add_argument("--segments", type=int, default=720_000)
    parser.add_argument("--repeats", type=float, default=0.3)
    args = parser.parse_args()
    jobs = len(os.sched_getaffinity(0))
    with TemporaryDirectory() as name:
        memory, out, tagged = Path(name, "m.tsv"), Path(name, "out"), Path(name, "m.conllu")
        sample = list(islice(segments(args.files, args.repeats), min(SAMPLE, args.segments)))
        texts = [Path(name, f"{lang}.txt") for lang in ("en", "cy")]
        for path, side in zip(texts, zip(*sample, strict=True), strict=True):
            path.write_text("\n\n".join(side), "utf-8")
        words = write_memory(memory, iter(sample))
        run = [*PSEUDOKIT, "run", memory, "-o", out, "--seed", "s", "--lang", "en-cy", "-j"]
        commands = {
            "tag, as two texts": [*PSEUDOKIT, "tag", *texts, "-o", tagged, "-j", "1"],
            "tag, as a memory": [*PSEUDOKIT, "tag", memory, "-o", tagged, "-j", "1"],
            "run": [*run, "1"],
        }
        speeds = {}
        for title, command in commands.items():
            seconds, megabytes = cost(command)
            speeds[title] = words / seconds
            print(f"{len(sample):>8,} {title:18} {speeds[title]:7,.0f} words/s {megabytes:4.0f} MB")
        words = write_memory(memory, islice(segments(args.files, args.repeats), args.segments))
        seconds, megabytes = cost([*run, str(jobs)])
        title = f"run -j {jobs}"
        print(f"{args.segments:>8,} {title:18} {words / seconds:7,.0f} words/s {megabytes:4.0f} MB")
    is_slow = min(speeds["run"], words / seconds) < GOAL * speeds["tag, as a memory"]
    sys.exit(is_slow or megabytes * (jobs + 1) > MOST_MEGABYTES)


if __name__ == "__main__":
    main()
