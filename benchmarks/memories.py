"""What `run` keeps of a translation memory, what it hides, and whether both sides still agree.

    python benchmarks/memories.py corpus/pairs/develop/*.tsv [--lang en-cy] [--show]

A file has `source` and `target` columns, with or without marks. Its languages are the pair in its
name or a folder's, or else en-cy. Nothing of the product is used to judge it.

gone     Of the marked words in kept segments. A word is left if its side has it, in any case,
         mutation or ending, more often than the text outside the marks did; so a surrogate that
         repeats it by chance counts as a leak. Words that a surrogate keeps by design are not
         counted at all: titles, link words, single letters, street types, currencies and scales.
         An identifier, a contact, a reference or an organisation counts as one word. It is left if
         it is there whole; an identifier or telephone also if its last six characters are, and a
         web or e-mail address if its host or a personal mailbox is.
people   Of the PER rows of the report, in kept segments. Each word of the surrogate must stand on
         both sides, in any mutation, ending or script. Where the original was transcribed or
         plural on one side (Džon, John), it is enough that the surrogate's words sound alike.
numbers  Of the kept pairs whose sides had the same runs of digits, those whose sides still do.

Exits 1 unless 97% of the segments are kept (99% in a folder called legislation), 97% of the words
of names, numbers and addresses are gone, 98% of the people match, and all the numbers do.
"""

import argparse
import csv
import os
import re
import sys
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import toolkit

MARK = re.compile(r"⟦([A-Z]+)\|([^⟦⟧]+)⟧")
PAIR = re.compile(r"(?<![a-z])(?:es|sr|cy|en)-(?:es|sr|cy|en)(?![a-z])")
WORD = re.compile(r"[^\W_]+")
SEPARATOR = re.compile(r"(?<=\d)(?:[.,](?=\d)| (?=\d{3}\b))")

KEPT, CHANGED = "segments kept", "kept pairs changed"
DIRECT = "names, numbers, addresses gone"
PEOPLE, NUMBERS = "people that match", "numbers that still match"
GROUPS = {
    "TOP": "places gone",
    "DATE": "dates gone",
    "MONEY": "amounts gone",
    "REF": "references gone",
    **dict.fromkeys(("COM", "ORGOTH", "INST"), "organisations gone"),
}
GOALS = {KEPT: 0.97, DIRECT: 0.97, PEOPLE: 0.98, NUMBERS: 1.0}

LINKS = "ap ab ferch verch de del la las los el van von der of the and yr yn ym yng ac ar i y o"
BY_DESIGN = {
    "PER": "mr mrs ms miss mx dr prof sir syr dame cllr cyng parch rev don dona sr sra ll rh ff th",
    "ADR": """street road lane avenue terrace square drive close way place crescent court row flat
        unit floor farm house cottage industrial estate business po box stryd heol ffordd lon rhodfa
        coedlan teras rhes sgwar clos cilgant llys fflat uned llawr fferm ty bwthyn ystad stad
        diwydiannol busnes blwch post calle avenida avda plaza paseo camino carretera piso izda dcha
        ulica ul bulevar boulevard trg put broj br stan sprat no apartment""",
    "TOP": "county sir swydd isle ynys upon on",
    "DATE": "mis godine godina",
    "MONEY": """pound pounds pence thousand million billion bn punt punnoedd ceiniog mil miliwn
        biliwn euro euros eur millon millones dinar dinars rsd evro hiljada milion""",
}
# Each mutated beginning, and the beginnings that it may stand for.
RADICALS = {
    **{"b": "p", "d": "t", "g": "c", "f": "b m", "dd": "d", "l": "ll", "r": "rh", "": "g"},
    **{"mh": "p", "nh": "t", "ngh": "c", "m": "b", "n": "d", "ng": "g"},
    **{"ph": "p", "th": "t", "ch": "c"},
}
ENDING = re.compile(r"(?:j?(?:[aeiou]|om|em)|oj|og|im|(?:ov|ev|in)(?:[aeiou]|o[gjm]|i[hm])?)")
LATIN = str.maketrans(
    dict(zip("абвгдђежзијклмнопрстћуфхцчшđł", "abvgddezzijklmnoprstcufhccsdl", strict=True))
    | {"љ": "lj", "њ": "nj", "џ": "dz"}
)
SOUNDS = str.maketrans("cgjkqszxtp", "kkkkkkkkdb", "aeiouyhwv")

Pair = tuple[str, str]


class Person(NamedTuple):
    original: str
    surrogate: str
    lang: str


class Tally:
    def __init__(self) -> None:
        self.results: dict[str, list[bool]] = defaultdict(list)
        self.failures: list[tuple[int, str, str]] = []

    def add(self, measure: str, passed: bool, segment: int, detail: str = "") -> None:
        self.results[measure].append(passed)
        if not passed:
            self.failures.append((segment, measure, detail))


def plain(marked: str) -> str:
    return MARK.sub(r"\2", marked)


def fold(text: str) -> str:
    """In small Latin letters without accents. Đ is d, also where it was written dj."""
    letters = unicodedata.normalize("NFD", text.lower().translate(LATIN))
    return "".join(it for it in letters if not unicodedata.combining(it)).replace("dj", "d")


def words(text: str) -> list[str]:
    """An ordinal or an amount is its figure: 14eg, 5m."""
    return [re.sub(r"(?<=\d)[a-z]+$", "", it) for it in WORD.findall(fold(text))]


def bases(word: str, lang: str) -> set[str]:
    """The words of which this may be a form."""
    found = {word}
    if lang == "cy" and word.isalpha():
        for start, radicals in RADICALS.items():
            if word.startswith(start):
                found.update(it + word[len(start) :] for it in radicals.split())
        found.add(re.sub(r"^h(?=[aeiouwy])", "", word))
    elif lang == "sr" and word.isalpha():
        stems = {word[:at] for at in range(2, len(word)) if ENDING.fullmatch(word, at)}
        found.update(stem + ending for stem in stems for ending in ("", "a", "e", "o"))
        found.update(f"{stem[:-1]}a{stem[-1]}" for stem in stems)  # Petra is Petar's.
    return found


def count(word: str, lang: str, text: str, text_lang: str) -> int:
    wanted = bases(word, lang)
    return sum(not wanted.isdisjoint(bases(it, text_lang)) for it in words(text))


def telling_words(label: str, mention: str, lang: str) -> list[str]:
    """Those that a surrogate should not keep."""
    kept = f"{LINKS} {BY_DESIGN[label]}".split()
    if label == "MONEY" and re.search(r"\d", mention):
        return [re.sub(r"\D", "", mention)]
    return [
        word
        for word in words(mention)
        if (len(word) > 1 or word.isdigit())
        and ({word} if label == "PER" else bases(word, lang)).isdisjoint(kept)
    ]


def code_is_left(label: str, mention: str, released: str) -> bool:
    mention, released = fold(mention), fold(released)
    if label == "CONTACT" and re.search(r"[a-z]\.[a-z]", mention):
        mailbox, _, site = re.sub(r"^(https?://)?(www\.)?", "", mention).rpartition("@")
        # The mailbox of an office, such as "planning", names nobody.
        personal = bool(mailbox) and not mailbox.isalpha()
        return site.partition("/")[0] in released or (personal and f"{mailbox}@" in released)
    characters = "".join(WORD.findall(mention))
    tail = characters if label in GROUPS else characters[-6:]
    before = r"(?<!\w)" if tail == characters else ""
    return bool(re.search(before + r"\W*".join(tail) + r"(?!\d)", released))


def hidden(marked: str, released: str, lang: str) -> Iterator[tuple[str, str, bool]]:
    """The measure, the word and whether it is gone, for each marked word of one side."""
    outside = MARK.sub(" ", marked)
    for label, mention in MARK.findall(marked):
        direct = label in ("PER", "ADR", "CONTACT") or label.startswith(("ID", "NUM"))
        if not (measure := DIRECT if direct else GROUPS.get(label)):
            continue
        if label not in BY_DESIGN:
            yield measure, mention, not code_is_left(label, mention, released)
            continue
        after, before = released, outside
        if label == "MONEY":
            after, before = SEPARATOR.sub("", after), SEPARATOR.sub("", before)
        for word in telling_words(label, mention, lang):
            gone = count(word, lang, after, lang) <= count(word, lang, before, lang)
            yield measure, f"{word} of {mention}", gone


def sounds(word: str, lang: str) -> set[str]:
    """The consonants of its bases, coarsely. Only in English and Welsh is j the dž of Serbian."""
    forms = bases(word, lang) | {re.sub(r"(e?s|iaid)$", "", word), word.removesuffix("s")}
    if lang in ("sr", "es"):
        forms = {it.replace("j", "").replace("dz", "j") for it in forms}
    return {re.sub(r"(.)\1+", r"\1", it.replace("ph", "f").translate(SOUNDS)) for it in forms}


def sounds_in(word: str, lang: str, text: str, text_lang: str) -> bool:
    names = words(" ".join(it for it in WORD.findall(text) if it[0].isupper()))
    return any(sounds(word, lang) & sounds(name, text_lang) for name in names)


def matches(person: Person, before: Pair, after: Pair, langs: Pair) -> bool:
    if person.lang in langs:
        own = langs.index(person.lang)
    else:
        own = int(person.original not in before[0])
    lang, other = langs[own], 1 - own
    respelt = not all(
        count(word, lang, before[other], langs[other])
        for word in telling_words("PER", person.original, lang)
    )
    return all(
        count(word, lang, after[own], lang)
        and (
            count(word, lang, after[other], langs[other])
            or (respelt and sounds_in(word, lang, after[other], langs[other]))
        )
        for word in telling_words("PER", person.surrogate, lang) or words(person.surrogate)
    )


def figures(text: str) -> list[int]:
    return sorted(map(int, re.findall(r"\d+", text)))


def score(
    marked: list[Pair], released: dict[int, Pair], people: dict[int, list[Person]], langs: Pair
) -> Tally:
    """Segments count from 1."""
    tally = Tally()
    for number, pair in enumerate(marked, 1):
        tally.add(KEPT, number in released, number)
        if number not in released:
            continue
        before, after = (plain(pair[0]), plain(pair[1])), released[number]
        tally.results[CHANGED].append(before != after)
        for side, text, lang in zip(pair, after, langs, strict=True):
            for measure, word, gone in hidden(side, text, lang):
                tally.add(measure, gone, number, f"{lang}: {word}")
        for person in people.get(number, ()):
            detail = f"{person.lang}: {person.original} > {person.surrogate}"
            tally.add(PEOPLE, matches(person, before, after, langs), number, detail)
        if figures(before[0]) and figures(before[0]) == figures(before[1]):
            tally.add(NUMBERS, figures(after[0]) == figures(after[1]), number)
    return tally


def read_table(path: Path) -> list[dict[str, str]]:
    """A quotation mark is text like any other."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))


def read_people(report: Path, marked: list[Pair]) -> dict[int, list[Person]]:
    with report.open(encoding="utf-8-sig", newline="") as file:
        rows = [
            (int(found[1]), Person(row["original_text"], row["anonymized_text"], row["lang"]))
            for row in csv.DictReader(file, delimiter="\t")
            if row["entity_group"] == "PER"
            and (found := re.search(r"-s(\d+)\.\d+$", row["sentence_id"]))
        ]
    texts = {number: plain(" ".join(pair)) for number, pair in enumerate(marked, 1)}
    # The header may count as a segment.
    offset = max((0, 1), key=lambda by: sum(it.original in texts.get(n - by, "") for n, it in rows))
    people = defaultdict(list)
    for number, person in rows:
        people[number - offset].append(person)
    return people


def release(marked: list[Pair], lang: str) -> tuple[dict[int, Pair], dict[int, list[Person]]]:
    with TemporaryDirectory() as temporary:
        given, out = Path(temporary, "memory.tsv"), Path(temporary, "out")
        rows = (f"{n}\t{plain(a)}\t{plain(b)}\n" for n, (a, b) in enumerate(marked, 1))
        given.write_text("id\tsource\ttarget\n" + "".join(rows), "utf-8")
        options = toolkit.Options(lang=lang, seed="memories", jobs=os.cpu_count() or 1)
        summary = toolkit.run(given, out, options)
        if summary.failures:
            sys.exit("\n".join(map(str, summary.failures)))
        table = read_table(out / "release/memory.tsv")
        people = read_people(out / "private/memory_replacements.tsv", marked)
    ids = iter(map(str, range(1, len(marked) + 1)))
    if not all(row["id"] in ids for row in table):
        sys.exit("The release's ids are changed or out of order, so its rows cannot be matched.")
    return {int(row["id"]): (row["source"], row["target"]) for row in table}, people


def languages_of(path: Path) -> str:
    named = PAIR.findall(path.resolve().as_posix())
    return named[-1] if named else "en-cy"


def measure(path: Path, lang: str, show: bool) -> bool:
    """Prints the figures, and tells whether they meet the goals."""
    marked = [(row["source"], row["target"]) for row in read_table(path)]
    released, people = release(marked, lang)
    tally = score(marked, released, people, (lang[:2], lang[3:]))
    goals = GOALS | ({KEPT: 0.99} if "legislation" in path.resolve().parts else {})
    print(f"{path} ({lang})")
    met = True
    for name in dict.fromkeys((KEPT, DIRECT, *GROUPS.values(), PEOPLE, NUMBERS, CHANGED)):
        if results := tally.results[name]:
            share = sum(results) / len(results)
            missed = f"  below {goals[name]:.0%}" if share < goals.get(name, 0) else ""
            print(f"  {name:31}{share:7.1%}  {sum(results):,} of {len(results):,}{missed}")
            met = met and not missed
    if show:
        for number in dict.fromkeys(it[0] for it in tally.failures):
            print(f"\nsegment {number}", *marked[number - 1], sep="\n  - ")
            for text in released.get(number, ()):
                print(f"  + {text}")
            for _, name, detail in (it for it in tally.failures if it[0] == number):
                print(f"  fails [{name}] {detail}".rstrip())
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE.tsv")
    parser.add_argument("--lang", help="the source's and the target's, such as en-cy")
    parser.add_argument("--show", action="store_true", help="list the failures")
    args = parser.parse_args()
    if args.lang and not PAIR.fullmatch(args.lang):
        parser.error("--lang takes two of es, sr, cy and en, such as en-cy")
    met = [measure(path, args.lang or languages_of(path), args.show) for path in args.files]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
