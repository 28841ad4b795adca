"""Times pseudokit beside its peers, and each feature through each interface, on Linux.

Prints Markdown. Exits 1 if a goal is missed, a peer is missing or a timed job fails.
"""

import argparse
import json
import os
import sys
import time
from dataclasses import replace
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory

from . import ROOT, cores, features, report, rivalry, shapes
from .bench import Bench, Line, failure
from .cost import FailedError, output_of
from .peers import PEERS, PEERS_FOLDER

SECTIONS = {
    "peers": rivalry.SECTION,
    "cores": cores.SECTION,
    "features": features.SECTION,
    "shapes": shapes.SECTION,
}
ROWS = [(name, row) for name, section in SECTIONS.items() for row in section.rows]


def arguments() -> argparse.Namespace:
    listing = "\n".join(f"{name}: {' '.join(it.rows)}" for name, it in SECTIONS.items())
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.speed",
        description=__doc__,
        epilog=f"sections and their rows:\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("names", nargs="*", metavar="NAME", help="SECTION, ROW or SECTION/ROW; * stands for any")
    add("--runs", type=int, help="for each median; by default 3 beside a peer, and otherwise 1")
    add("--scale", type=float, default=1.0, help="multiplies the size of every input")
    add("--corpora", type=Path, help="the public sets, as for `make tagger`")
    add("--peers", type=Path, default=PEERS_FOLDER, help="where the peers are installed")
    add("--json", type=Path, default=ROOT / "build/speed.json", help="where the figures go")
    args = parser.parse_args()
    if unknown := [name for name in args.names if not chosen([name])]:
        parser.error(f"no section or row is called {unknown[0]}; --help lists them")
    if args.scale <= 0 or (args.runs is not None and args.runs < 1):
        parser.error("--scale and --runs must be above 0")
    if args.corpora and not args.corpora.is_dir():
        parser.error(f"{args.corpora} is not a folder")
    return args


def chosen(names: list[str]) -> dict[str, list[str]]:
    rows: dict[str, list[str]] = {}
    for section, row in ROWS:
        if any(fnmatch(own, name) for name in names for own in (section, row, f"{section}/{row}")):
            rows.setdefault(section, []).append(row)
    return rows


def level_the_ground() -> None:
    """pip compiled the peers' bytecode, so ours is compiled too. Each tool sets its own threads."""
    for name in ("PYTHONDONTWRITEBYTECODE", "PYTHONPYCACHEPREFIX", "OMP_THREAD_LIMIT"):
        os.environ.pop(name, None)
    output_of([sys.executable, "-m", "compileall", "-q", ROOT / "toolkit"])


def lines_of(section: str, row: str, bench: Bench) -> list[Line]:
    print(f"{section}/{row}", file=sys.stderr)
    with TemporaryDirectory(dir=bench.folder) as folder:
        lines, own = [], replace(bench, folder=Path(folder), faults=[])
        try:
            lines = SECTIONS[section].rows[row](own)
        except FailedError as error:
            own.faults.append(str(error))
    lines += map(failure, own.faults[-1:])
    return [{"Row": row} | line for line in lines]


def main() -> int:
    args = arguments()
    level_the_ground()
    about = report.machine() | {
        "Peers": ", ".join(" ".join([*it.packages.split(), *it.models]) for it in PEERS),
        "Inputs": f"{'with' if args.corpora else 'without'} the public sets, scale {args.scale:g}",
    }
    print(*(f"- {name}: {text}" for name, text in about.items()), sep="\n", flush=True)
    args.json.parent.mkdir(parents=True, exist_ok=True)
    results, missed = {}, []
    with TemporaryDirectory() as folder:
        bench = Bench(Path(folder), args.peers.absolute(), args.corpora, args.scale, args.runs)
        for name, rows in chosen(args.names or ["*"]).items():
            section, start = SECTIONS[name], time.monotonic()
            lines = [line for row in rows for line in lines_of(name, row, bench)]
            seconds = round(time.monotonic() - start)
            parts = f"\n## {section.title}", section.note, report.table(lines)
            print(*parts, f"This section took {seconds} s.", sep="\n\n", flush=True)
            results[name] = {"seconds": seconds, "lines": lines}
            args.json.write_text(json.dumps({"about": about, "sections": results}, indent=1))
            missed += (f"{name}/{line['Row']}" for line in lines if line.get("Met") is False)
    if missed:
        print("\nNot met:", ", ".join(dict.fromkeys(missed)))
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
