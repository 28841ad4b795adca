"""How much `run` changes in text that has next to no personal data.

    python benchmarks/statutes.py es=es_boe.txt en=en_legislation.txt [--show]

It takes stretches from the second half of each file, since training reads the first.
"""

import argparse
from collections import Counter
from pathlib import Path

import toolkit
from toolkit.text.spelling import WORD

STRETCHES, LENGTH = 20, 10_000  # Characters.


def stretches(path: Path) -> list[str]:
    lines = path.read_text("utf-8").splitlines()
    text = "\n".join(line.rpartition("\t")[2] for line in lines[len(lines) // 2 :])
    starts = range(0, len(text), max(len(text) // STRETCHES, LENGTH))
    return [text[at : at + LENGTH].partition("\n")[2].rpartition("\n")[0] for at in starts]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="+", metavar="LANG=FILE")
    parser.add_argument("--show", action="store_true", help="list what is changed most often")
    args = parser.parse_args()
    for lang, _, name in (it.partition("=") for it in args.files):
        texts, options = stretches(Path(name)), toolkit.Options(lang=lang, seed="statutes")
        results = [toolkit.pseudonymize_text(text, options) for text in texts if text.strip()]
        changes = Counter((it.entity_group, it.original_text) for r in results for it in r.changes)
        by_label = Counter[str]()
        for (label, original), count in changes.items():
            by_label[label] += count * len(WORD.findall(original))
        words = sum(len(WORD.findall(text)) for text in texts)
        print(f"{name}: {by_label.total() / words:.2%} of {words:,} words", by_label.most_common(5))
        if args.show:
            print(*changes.most_common(60), sep="\n")


if __name__ == "__main__":
    main()
