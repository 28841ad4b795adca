"""What `pseudonymize` leaves of COMtext.SR.legal, and whether it keeps people apart.

    python benchmarks/comtext.py CORPORA/sr/comtext_*/*.conllu [--show] [--cyrillic]

The corpus's own tags and lemmas say what had to go and who is who; nothing of the product's
reading of names is used. Countries, a company's trade words, laws and their dates may stay.
Exits 1 on a leak, on a person with two surrogates, or on two with one.
"""

import argparse
import csv
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import toolkit
from toolkit import labels
from toolkit.lexicon import lexicon
from toolkit.text.script import in_latin, in_script_of
from toolkit.text.spelling import key

# May stay, as the corpus's lemmas have them.
COUNTRY_WORDS = {word for name in lexicon("sr").countries for word in name.split()}


class Mention(NamedTuple):
    sentence: str
    label: str
    rows: list[list[str]]
    of_law: bool  # A date after "LAW od".

    @property
    def text(self) -> str:
        return in_latin(" ".join(row[1] for row in self.rows))


def documents(conllu: str) -> list[str]:
    return re.split(r"(?m)^(?=# newdoc)", conllu)[1:]


def mentions(document: str) -> list[Mention]:
    found: list[Mention] = []
    for block in document.strip().split("\n\n"):
        sentence = re.search(r"# sent.id = (.*)", block)[1]
        rows = [line.split("\t") for line in block.splitlines() if line[0] != "#"]
        for at, row in enumerate(rows):
            if row[4].startswith("B-"):
                of_law = at > 1 and rows[at - 2][4].endswith("LAW") and row[4] == "B-DATE"
                found.append(Mention(sentence, row[4][2:], [], of_law))
            if row[4] != "O":
                found[-1].rows.append(row)
    return found


def names_in(mention: Mention) -> Iterator[str]:
    """The lemmas of its proper nouns."""
    for _, _, lemma, tag, _ in mention.rows:
        word = key(in_latin(lemma))
        is_trade = mention.label in labels.ORGANISATIONS and word in lexicon("sr").trades
        if tag.startswith(("Np", "Asp")) and len(word) > 2:
            yield from [word] if not is_trade and word not in COUNTRY_WORDS else []


def numbers_in(mention: Mention) -> list[str]:
    """Those that are too long to recur by chance."""
    forms = [row[1] for row in mention.rows if len(re.findall(r"\d", row[1])) > 4]
    return forms if mention.label in labels.NUMBERS | {"REF", "CONTACT"} else []


def leaks(before: str, after: str) -> Iterator[tuple[str, str]]:
    """Mentions that came back unchanged, and their names and numbers in any column or comment."""
    laws = [cell for m in mentions(after) if m.label == "LAW" for row in m.rows for cell in row]
    words = set(key(in_latin(after)).split()) - set(key(in_latin(" ".join(laws))).split())
    cells = set(after.split()) - set(laws)
    for old, new in zip(mentions(before), same_mentions(before, after), strict=True):
        if old.label != "LAW" and not old.of_law:
            left = [*(words & set(names_in(old))), *(cells & set(numbers_in(old)))]
            if left or (new and old.text == new.text and re.search(r"\d", old.text)):
                yield old.label, f"{old.text}: {' '.join(left)}"


def same_mentions(before: str, after: str) -> Iterator[Mention | None]:
    """In order; a repeat that was replaced has become a mention too, and is passed over."""
    by_sentence: dict[tuple[str, str], list[Mention]] = defaultdict(list)
    for mention in mentions(after):
        by_sentence[mention[:2]].append(mention)
    counts = Counter(mention[:2] for mention in mentions(before))
    seen: Counter[tuple[str, str]] = Counter()
    for mention in mentions(before):
        own = by_sentence[mention[:2]]
        yield own[seen[mention[:2]]] if len(own) == counts[mention[:2]] else None
        seen[mention[:2]] += 1


def person(mention: Mention) -> frozenset[str]:
    """The lemmas of the name, in any order; initials are kept in theirs."""
    words = [key(in_latin(row[2])) for row in mention.rows if row[3].startswith(("Np", "X"))]
    return frozenset(words or [mention.text] * ("." in mention.text))


def confusions(before: str, after: str) -> Iterator[tuple[str, str]]:
    new_for: dict[frozenset[str], set[frozenset[str]]] = defaultdict(set)
    old_for: dict[frozenset[str], set[frozenset[str]]] = defaultdict(set)
    for old, new in zip(mentions(before), same_mentions(before, after), strict=True):
        if old.label == "PER" and new and person(old):
            new_for[person(old)].add(person(new))
            old_for[person(new)].add(person(old))
    yield from (("people", "") for _ in new_for)
    yield from (("two surrogates", f"{k} {v}") for k, v in new_for.items() if len(v) > 1)
    yield from (("shared surrogate", f"{k} {v}") for k, v in old_for.items() if len(v) > 1)
    yield from (("surrogate is an original", str(k)) for k in old_for if k in new_for)


def in_cyrillic(conllu: str) -> str:
    def row(match: re.Match[str]) -> str:
        foreign = re.search(r"[qwxyQWXY@]|^[IVX]+\b", match[0]) or "@" in match[0]
        return match[0] if foreign else in_script_of("ж", match[0])

    conllu = re.sub(r"(?m)(?<=^# text = ).*", lambda m: re.sub(r"\S+", row, m[0]), conllu)
    return re.sub(
        r"(?m)^(\d+\t)(.*?\t.*?)(?=\t)", lambda m: m[1] + re.sub(r"[^\t]+", row, m[2]), conllu
    )


def check(path: Path, seed: str, cyrillic: bool, show: bool) -> Counter[str]:
    before = path.read_text("utf-8")
    before = in_cyrillic(before) if cyrillic else before
    with TemporaryDirectory() as folder:
        source, out = Path(folder, "a.conllu"), Path(folder, "out")
        source.write_text(before, "utf-8")
        if failures := toolkit.pseudonymize(source, out, toolkit.Options(seed=seed)).failures:
            sys.exit(str(failures[0]))
        after = (out / "release" / "a.conllu").read_text("utf-8")
        with (out / "private" / "a_replacements.tsv").open(encoding="utf-8") as file:
            rows = list(csv.DictReader(file, delimiter="\t"))
    counts = Counter(mentions=sum(m.label != "LAW" for m in mentions(before)))
    counts["left as labels"] = sum(row["anonymized_text"].startswith("[") for row in rows)
    for old, new in zip(documents(before), documents(after), strict=True):
        faults = [(f"leak in {label}", what) for label, what in leaks(old, new)]
        for kind, what in [*faults, *confusions(old, new)]:
            counts[kind] += 1
            if show and what:
                print(f"  {old.split()[4]} {kind}: {what}")
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--cyrillic", action="store_true", help="transliterate the corpus first")
    parser.add_argument("--show", action="store_true", help="print each fault")
    args = parser.parse_args()
    failed = False
    for path in args.files:
        for seed in range(args.seeds):
            counts = check(path, f"benchmark {seed}", args.cyrillic, args.show)
            print(f"{path}, seed {seed}:", ", ".join(f"{n} {kind}" for kind, n in counts.items()))
            failed |= bool(counts.keys() - {"mentions", "people", "left as labels"})
    sys.exit(failed)


if __name__ == "__main__":
    main()
