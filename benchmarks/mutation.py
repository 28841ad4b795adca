"""How well the Welsh grammar mutates the place names of the UD Welsh-CCG treebank.

    python benchmarks/mutation.py CORPORA_FOLDER [--show]

Counts each unbroken run of words that the treebank tags as a place:
  lemma     its lemma, mutated as the text before it demands, gives the treebank's form;
  replaced  of those that the product replaces in the raw sentence: the new place has the mutation
            that the treebank's tags demand, and the small word before it agrees;
  hidden    the same, of those where the original's first letter could not show that mutation.
`--show` lists the misses in the train split. Exits 1 under a goal.
"""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import conllu
from goals import misses

import toolkit
from toolkit.document import Annotation
from toolkit.gazetteer import without_article
from toolkit.languages.cy.grammar import GRAMMAR
from toolkit.languages.cy.local_names import local_names
from toolkit.languages.cy.mutation import ASPIRATE, MUTATIONS, NASAL, RADICAL, SOFT, VOWELS, mutate
from toolkit.languages.cy.titles import ARTICLE, title_before
from toolkit.languages.grammar import PLACE
from toolkit.languages.rules import word_set
from toolkit.text.spelling import fold

GOALS = {"lemma": 0.97, "replaced": 0.95, "hidden": 0.95}
CONTEXT = 48
TAGGED = {"SM": SOFT, "NM": NASAL, "AM": ASPIRATE}
# By the treebank's lemma and part of speech, so that the product's own table is not its judge.
CAUSED = {
    **{(word, "ADP"): SOFT for word in word_set("am ar at dan dros trwy gan heb hyd i o wrth tan")},
    **{(word, "ADP"): ASPIRATE for word in ("â", "gyda", "tua", "na")},
    **{("yn", "ADP"): NASAL, ("a", "CCONJ"): ASPIRATE, ("neu", "CCONJ"): SOFT},
}
Outcome = tuple[str, bool, str]  # The measure, whether it was met, and what was seen.


class Name(NamedTuple):
    words: list[conllu.Token]
    earlier: list[conllu.Token]  # The words of its sentence before it.
    start: int
    end: int


def names(sentence: conllu.TokenList) -> Iterator[Name]:
    """A word that a contraction hides, such as the 'r of i'r, takes up no text."""
    text, at = sentence.metadata["text"], 0
    words = [token for token in sentence if isinstance(token["id"], int)]
    name = None
    for index, word in enumerate(words):
        start = text.find(word["form"], at)
        is_there = start >= 0 and (word["xpos"] == "place" or len(text[at:start].strip()) < 3)
        at = start + len(word["form"]) if is_there else at
        if word["xpos"] == "place" and is_there:
            name = name or Name([], words[:index], start, at)
            name = name._replace(words=[*name.words, word], end=at)
        elif name:
            yield name
            name = None
    if name:
        yield name


def from_lemma(name: Name, text: str) -> Outcome:
    """Only the first word mutates. Capitals are the writer's choice."""
    first, *others = name.words
    words = Annotation(first["lemma"]), *(Annotation(word["form"]) for word in others)
    before, after = text[: name.start][-CONTEXT:], text[name.end :][:CONTEXT]
    form, inflection, _ = GRAMMAR.read(PLACE, words, before, after)
    if title_before(before):  # It stays here, and the reading may have taken it in: Y Fenni.
        form = " ".join(form.split()[-len(" ".join(it.form for it in words).split()) :])
    else:  # The mutation alone, since the rest would change the spelling to the usual one.
        form = GRAMMAR.inflect(PLACE, form, " ".join(set(inflection.split()) & {*MUTATIONS}))
    return "lemma", form.split()[0].lower() == first["form"].lower(), form


def demanded(name: Name) -> str:
    """What a place without an article undergoes there."""
    earlier, features = name.earlier, name.words[0]["feats"] or {}
    is_own = bool(earlier) and earlier[-1]["lemma"].lower() in ("y", "sir", "ynys")
    if not is_own and "Mutation" in features:
        return TAGGED[features["Mutation"]]
    earlier = earlier[:-1] if is_own and earlier[-1]["upos"] == "DET" else earlier
    return CAUSED.get((earlier[-1]["lemma"], earlier[-1]["upos"]), RADICAL) if earlier else RADICAL


def agrees(before: str, place: str, has_article: bool) -> bool:
    """Whether the end of a text is right for the place that follows it."""
    word = "".join(re.findall(r"(?:['’]r|\w+) \Z", before.lower())).strip().replace("’", "'")
    start = fold(place)
    if has_article or word in ("y", "yr", "'r"):
        return has_article and (word in ("'r", "yr" if start[0] in VOWELS else "y") or not word)
    if word in ("yn", "ym", "yng"):
        return word == ("yng" if start[:2] == "ng" else "ym" if start[0] == "m" else "yn")
    if word in ("a", "â", "gyda", "tua", "na", "ac", "ag", "gydag", "tuag", "nac", "nag"):
        return (word[-1] in "cg") == (start[0] in VOWELS)
    return True


def in_release(sentence: conllu.TokenList, places: list[Name]) -> Iterator[tuple[Name, Outcome]]:
    text = sentence.metadata["text"]
    options = toolkit.Options(lang="cy", seed="benchmark")
    release = toolkit.pseudonymize_text(text, options, sentence.metadata["sent_id"])
    # The report counts the characters that are not white space.
    offsets = [at for at, character in enumerate(release.text) if not character.isspace()]
    at = 0
    for change in release.changes:
        start = text.find(change.original_text, at)
        at = start + len(change.original_text)
        name = next((it for it in places if it.start == start), None)
        is_road = any(map(str.isdigit, change.original_text))
        if not name or change.entity_group != "TOP" or is_road:
            continue
        new, mutation = change.anonymized_text, demanded(name)
        lemma = change.anonymized_lemma or new
        before = release.text[: offsets[int(change.released_start)]]
        bare = without_article(lemma)
        has_article = local_names().has_article(bare) and title_before(before) in ("", ARTICLE)
        wanted = mutate(lemma, mutation) if local_names().mutates(lemma) else bare
        if has_article and without_article(new) != new:
            before, new = before + new[: new.index(" ") + 1], without_article(new)
        is_met = new.lower().startswith((bare if has_article else wanted).lower())
        is_met = is_met and agrees(before, new, has_article)
        seen = f"{before[-20:]}[{new}], not {wanted}"
        yield name, ("replaced", is_met, seen)
        if mutation and name.words[0]["form"] == name.words[0]["lemma"]:
            yield name, ("hidden", is_met, seen)


def measure(path: Path, show: bool) -> dict[str, tuple[int, int]]:
    met: Counter[str] = Counter()
    total: Counter[str] = Counter()
    for sentence in conllu.parse(path.read_text("utf-8")):
        text, places = sentence.metadata["text"], list(names(sentence))
        outcomes = [(name, from_lemma(name, text)) for name in places]
        outcomes += in_release(sentence, places) if places else ()
        for name, (kind, is_met, seen) in outcomes:
            total[kind] += 1
            met[kind] += is_met
            if show and not is_met:
                written = f"{text[: name.start][-30:]}[{text[name.start : name.end]}]"
                print(f"  {kind}: {written} -> {seen}")
    return {kind: (met[kind], total[kind]) for kind in GOALS}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--show", action="store_true")
    parser.add_argument("--splits", nargs="+", default=["train", "dev"])
    arguments = parser.parse_args()
    missed = False
    for split in arguments.splits:
        path = arguments.corpora / "cy" / "ud_ccg_typed" / f"{split}.conllu"
        scores = measure(path, arguments.show and split == "train")
        missed |= misses(f"{split:6}", scores, GOALS)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
