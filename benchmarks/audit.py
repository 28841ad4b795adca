"""How often `run` holds a document back, what the audit catches, and what it costs.

    python benchmarks/audit.py LABELLED... [--mode MODE] [--most N]

Each labelled document is run as a text file. Then each distinct original of its report is put
back, in capitals and without accents, and the audit is asked again.
"""

import argparse
import time
from collections import Counter
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import toolkit
from toolkit import labels
from toolkit.labelled import read_labelled
from toolkit.readers.report import Row, read_report
from toolkit.text.script import without_accents


def kind_of(row: Row) -> str:
    if row.label == "PER":
        return "name of several words" if " " in row.original else "name of one word"
    if row.label in labels.NUMBERS or row.label in ("REF", "CONTACT"):
        return "number or contact"
    return "street or company" if row.label in ("ADR", *labels.ORGANISATIONS) else ""


def caught(report: Path, planted: Path) -> tuple[Counter[str], Counter[str]]:
    """Of each kind: how many block, and how many there are."""
    rows = list({row.original: row for row in read_report(report) if kind_of(row)}.values())
    lines = (without_accents(" ".join(row.original.upper().split())) for row in rows)
    planted.write_text("".join(f"Nota: {line}; fin.\n" for line in lines), "utf-8")
    places = {it.place for it in toolkit.audit_file(planted, report) if it.blocks}
    found = (row for number, row in enumerate(rows, 1) if f"line {number}" in places)
    return Counter(map(kind_of, found)), Counter(map(kind_of, rows))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sets", nargs="+", type=Path, metavar="LABELLED")
    parser.add_argument("--mode", default="surrogate")
    parser.add_argument("--most", type=int, default=200, help="documents of each set")
    args = parser.parse_args()
    found, total, documents, held, running, auditing = (
        Counter[str](),
        Counter[str](),
        0,
        0,
        0.0,
        0.0,
    )
    for path in args.sets:
        texts = (document.text for document in read_labelled(path))
        with TemporaryDirectory() as name:
            folder, out = Path(name, "in"), Path(name, "out")
            folder.mkdir()
            for number, text in enumerate(islice(texts, args.most)):
                (folder / f"d{number}.txt").write_text(text, "utf-8")
            start = time.process_time()
            summary = toolkit.run(folder, out, toolkit.Options(seed="audit", mode=args.mode))
            running += time.process_time() - start
            documents += summary.documents
            held += len(list(out.glob("private/held/*.txt")))
            print(*summary.failures, sep="\n", end="\n" * bool(summary.failures))
            for release in out.glob("release/*.txt"):
                report = out / "private" / f"{release.stem}_replacements.tsv"
                start = time.process_time()
                alone = toolkit.audit_file(release, report)
                auditing += time.process_time() - start
                held += any(finding.blocks for finding in alone)
                own = caught(report, Path(name, "planted.txt"))
                found, total = found + own[0], total + own[1]
    print(f"{held} of {documents} documents held, or failed by `audit` afterwards")
    print(f"`audit` of the releases takes {auditing / running:.1%} of the time of `run`")
    for kind, count in sorted(total.items()):
        print(f"{kind}: {found[kind] / count:.1%} of {count} block")


if __name__ == "__main__":
    main()
