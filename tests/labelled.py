"""Labelled text, and how `tag` does on it. Mentions are marked inline, as ⟦LABEL|text⟧."""

import json
import re
from collections import Counter

import conllu

import toolkit
from toolkit import labels

_MARK = re.compile(r"⟦(\w+)\|(.*?)⟧", re.DOTALL)
_DIRECT = labels.NUMBERS | {"PER", "ADR", "CONTACT", "ID"}
_HIDDEN = labels.REPLACED | {"REF", "ID"}


def unmark(marked):
    """Return the plain text and its (start, end, label) spans."""
    spans, removed = [], 0
    for mark in _MARK.finditer(marked):
        start = mark.start() - removed
        spans.append((start, start + len(mark[2]), mark[1]))
        removed += len(mark[0]) - len(mark[2])
    return _MARK.sub(r"\2", marked), spans


def load(path):
    """From a folder of marked text, or from JSON Lines of `text` and `spans`."""
    if path.is_dir():
        return [unmark(file.read_text("utf-8")) for file in sorted(path.glob("*.txt"))]
    with path.open(encoding="utf-8") as lines:
        documents = list(map(json.loads, lines))
    return [
        (d["text"], [(s["start"], s["end"], s["label"]) for s in d["spans"]]) for d in documents
    ]


def write_texts(folder, texts):
    paths = [folder / f"d{number}.txt" for number in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_bytes(text.encode())
    return paths


def tagged_spans(folder, texts, lang="es"):
    toolkit.tag(write_texts(folder, texts), folder / "tagged.conllu", toolkit.Options(lang=lang))
    return spans_in(folder / "tagged.conllu", texts)


def spans_in(tagged, texts):
    blocks = tagged.read_text("utf-8").split("# newdoc")[1:]
    for text, block in zip(texts, blocks, strict=True):
        spans, at = [], 0
        for token in (token for sentence in conllu.parse(f"# newdoc{block}") for token in sentence):
            start = text.index(token["form"], at)
            at = start + len(token["form"])
            position, _, label = token["misc"]["NER"].partition("-")
            if position == "B":
                spans.append((start, at, label))
            elif position == "I":
                spans[-1] = (spans[-1][0], at, label)
        yield spans


def score(folder, documents, lang="es"):
    return figures(documents, tagged_spans(folder, [text for text, _ in documents], lang))


def figures(documents, found):
    """Word by word. Any label that is replaced hides a word, the right one or not."""
    hits, totals = Counter(), Counter()

    def count(figure, hit):
        hits[figure] += hit
        totals[figure] += 1

    for (text, gold), ours in zip(documents, found, strict=True):
        clean = True
        for word in re.finditer(r"[^\W_]+", text):
            wanted = next((label for a, b, label in gold if a <= word.start() < b), None)
            hidden = any(a <= word.start() < b and label in _HIDDEN for a, b, label in ours)
            if wanted in _DIRECT:
                count("direct", hidden)
                clean &= hidden
            if wanted in _HIDDEN:
                count("recall", hidden)
            if hidden:
                count("precision", bool(wanted))
        count("clean", clean)
    return {figure: hits[figure] / totals[figure] for figure in sorted(totals)}
