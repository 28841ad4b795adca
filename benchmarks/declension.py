"""How well the Serbian grammar declines the names and places of the COMtext.SR corpus.

    python benchmarks/declension.py CORPORA_FOLDER [--show]

Counts each name word of a PER mention, and each TOP mention as a whole:
  tagged  the corpus's lemma, declined as its tag says, gives the corpus's form;
  raw     the same, in the case worked out from the text alone;
  strict  the lemma worked out from the text is the corpus's, and another name declined in the
          case worked out comes out as it does in the tagged case.
`--show` lists the misses in the train splits. Exits 1 under a goal.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from goals import misses

from toolkit.document import Annotation
from toolkit.languages.grammar import GIVEN, PLACE, SURNAME
from toolkit.languages.sr.grammar import GRAMMAR
from toolkit.languages.sr.tags import read_tag
from toolkit.lexicon import lexicon
from toolkit.text.spelling import fold

GOALS = {"tagged": 0.98, "raw": 0.95, "strict": 0.0}
CONTEXT = 48
PROBES = {
    (GIVEN, "m"): "Gvozden",
    (GIVEN, "f"): "Zlatija",
    (SURNAME, "m"): "Zlatković",
    (SURNAME, "f"): "Zlatković",
    (PLACE, ""): "Stara Pazova",
}
Outcome = tuple[str, bool, str]  # The measure, whether it was met, and what was seen.


class Phrase(NamedTuple):
    label: str
    words: tuple[Annotation, ...]
    before: str
    after: str

    @property
    def untagged(self) -> tuple[tuple[Annotation, ...], str, str]:
        return tuple(Annotation(word.form) for word in self.words), self.before, self.after


def is_name_word(label: str, form: str, xpos: str) -> bool:
    if label == "TOP":
        return form.isalpha() and xpos != "Y"
    return form[0].isupper() and xpos.startswith(("N", "As", "X"))


def phrases(path: Path) -> Iterator[Phrase]:
    """Each unbroken run of name words in a mention, with the text of its sentence around it."""
    for block in path.read_text("utf-8").split("\n\n"):
        lines = block.splitlines()
        text = next((line[9:] for line in lines if line.startswith("# text = ")), "")
        runs: list[tuple[str, list[Annotation], list[int]]] = []
        at, is_open = 0, False
        for _, form, lemma, xpos, tag in (row.split("\t") for row in lines if row[:1].isdigit()):
            start = max(text.find(form, at), at)
            at = start + len(form)
            wanted = tag[2:] in ("PER", "TOP") and is_name_word(tag[2:], form, xpos)
            if wanted and not (is_open and tag[0] == "I"):
                runs.append((tag[2:], [], [start, at]))
            if wanted:
                runs[-1][1].append(Annotation(form, lemma, xpos))
                runs[-1][2][1] = at
            is_open = wanted
        for label, words, (start, end) in runs:
            yield Phrase(label, tuple(words), text[:start][-CONTEXT:], text[end:][:CONTEXT])


def kinds_of(lemmas: tuple[str, ...]) -> list[str]:
    """The corpus does not tell given names from surnames: the likeliest word is the given name."""
    words = lexicon("sr")
    leads = [
        words.given_count(name) - words.surnames.get(name, 0) - name.endswith(("ic", "ov", "ev"))
        for name in map(fold, lemmas)
    ]
    given = leads.index(max(leads)) if len(leads) > 1 or leads[0] >= 0 else None
    return [GIVEN if at == given else SURNAME for at in range(len(leads))]


def person(phrase: Phrase) -> Iterator[Outcome]:
    tagged = GRAMMAR.read_name(phrase.words, phrase.before, phrase.after)[0]
    raw = GRAMMAR.read_name(*phrase.untagged)[0]
    tags = [read_tag(word.xpos, "") for word in phrase.words]
    kinds = kinds_of(tagged.lemmas)
    gender = tags[kinds.index(GIVEN)].gender if GIVEN in kinds else ""
    for at, (word, tag, kind) in enumerate(zip(phrase.words, tags, kinds, strict=True)):
        # The corpus's lemma for a possessive is the adjective, so its owner has to be read.
        lemma = tagged.lemmas[at] if tag.possessive else word.lemma
        inflection = tagged.inflections[at] if tag.possessive else tag.case or ""
        sex = (tagged.gender if tag.possessive else gender) or tagged.gender or "m"
        form = GRAMMAR.inflect(kind, lemma, inflection, sex)
        yield "tagged", form.lower() == word.form.lower(), form
        form = GRAMMAR.inflect(kind, lemma, raw.inflections[at], raw.gender or sex)
        yield "raw", form.lower() == word.form.lower(), form
        probe = PROBES[kind, sex]
        form = GRAMMAR.inflect(kind, probe, raw.inflections[at], raw.gender or sex)
        agrees = form == GRAMMAR.inflect(kind, probe, inflection, sex)
        yield "strict", agrees and fold(raw.lemmas[at]) == fold(lemma), f"{raw.lemmas[at]} {form}"


def place(phrase: Phrase) -> Iterator[Outcome]:
    raw = GRAMMAR.read(PLACE, *phrase.untagged)
    first, written = phrase.words[0], " ".join(word.form for word in phrase.words).lower()
    lemma, case = first.lemma, read_tag(first.xpos, "").case or ""
    # The corpus gives each adjective a masculine lemma, so such a name has to be read.
    if len(phrase.words) > 1 or first.xpos.startswith("A"):
        lemma, inflection, _ = GRAMMAR.read(PLACE, phrase.words, phrase.before, phrase.after)
        case = case if len(phrase.words) > 1 else inflection
    for measure, inflection in (("tagged", case), ("raw", raw.inflection)):
        form = GRAMMAR.inflect(PLACE, lemma, inflection)
        yield measure, form.lower() == written, form
    form = GRAMMAR.inflect(PLACE, PROBES[PLACE, ""], raw.inflection)
    agrees = form == GRAMMAR.inflect(PLACE, PROBES[PLACE, ""], case)
    yield "strict", agrees and fold(raw.lemma) == fold(lemma), f"{raw.lemma} {form}"


def measure(path: Path, show: bool) -> dict[str, tuple[int, int]]:
    met: Counter[str] = Counter()
    total: Counter[str] = Counter()
    for phrase in phrases(path):
        for name, is_met, seen in person(phrase) if phrase.label == "PER" else place(phrase):
            total[name] += 1
            met[name] += is_met
            if show and not is_met:
                words = " ".join(f"{word.form}/{word.xpos}" for word in phrase.words)
                print(f"  {name}: {phrase.before[-30:]}[{words}] -> {seen}")
    return {name: (met[name], total[name]) for name in GOALS}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--show", action="store_true")
    arguments = parser.parse_args()
    missed = False
    for corpus in ("comtext_ekavica", "comtext_ijekavica"):
        for split in ("train", "dev"):
            path = arguments.corpora / "sr" / corpus / f"{split}.conllu"
            scores = measure(path, arguments.show and split == "train")
            missed |= misses(f"{corpus:18} {split:6}", scores, GOALS)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
