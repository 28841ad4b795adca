"""The public corpora, read by our conventions. Where theirs differ, the label is left open."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random

from toolkit import languages
from toolkit.detect import propose
from toolkit.detect.overlaps import settle
from toolkit.detect.passage import Passage
from toolkit.detect.targets import is_kept
from toolkit.document import Mention
from toolkit.labelled import Labelled, read_labelled
from toolkit.languages.forms import forms_of
from toolkit.readers.text import read_text
from toolkit.text.script import in_latin
from toolkit.training.editing import passages

# How many copies of each are learnt from, against the project's own text.
LABELLED = {
    "es/meddocan": 0.25, "es/echr_es_manual": 0.3, "sr/comtext_ekavica": 0.45,
    "sr/comtext_ijekavica": 0.3, "sr/uner_sr_set": 0.2, "sr/uner_hr_set": 0.1,
    "en/tab144": 0.4, "en/uner_ewt": 0.1, "en/gum": 0.12, "en/wikigold": 0.2,
    "cy/ud_ccg_typed": 0.6,
}  # fmt: skip
STATUTES = {
    "raw/es_boe.txt": "es", "raw/sr_statutes.txt": "sr", "raw/en_legislation.txt": "en",
    "en-cy/legislation/train.tsv": "cy",
}  # fmt: skip
_WELSH = "raw/cy_cc0.txt"
_WORD = re.compile(r"[^\W\d_]+")
_COVERED = ("PER", "ADR", "TOP", "COM", "ID", "CONTACT", "DATE", "MONEY")
_BODY = "O|ORG|TOP|LAW"
_OPEN = {"ORG": _BODY, "INST": _BODY, "COURT": "O|TOP", "MISC": "OTHER", "LAW": "LAW|O"}
_IN_REFERENCE = "O|REF|DATE|TOP|PER|ORG|LAW"
_FILE_NUMBER, _FIRM = re.compile(r"\b\d+/\d+"), re.compile(r"[A-ZČĆŠĐŽ][^,(]*")
_FIGURES = re.compile(r"\d+\D.*\d|\d{6,}")


def read_corpus(corpora: Path, name: str) -> Iterator[Labelled]:
    lang = name.partition("/")[0]
    for document in read_labelled(corpora / name / "train.jsonl"):
        mentions = [new for it in document.mentions for new in _ours(it, document.text, lang)]
        yield from passages(document._replace(mentions=mentions, lang=lang))


def _ours(mention: Mention, text: str, lang: str) -> Iterator[Mention]:
    (start, end, label), language = mention[:3], languages.load(lang)
    if label == "DATE":  # Theirs take in bare years, lengths of time and Serbian's "dana".
        yield from _around(_FIGURES, mention, text, "DATE|O")
    elif label == "REF":  # Theirs is the whole phrase: the kind of paper, its author, its date.
        yield from _around(_FILE_NUMBER, mention._replace(label="REF|ID"), text, _IN_REFERENCE)
    elif label in ("COM", "ORGOTH") and is_kept(language, text[start:end], label):
        return
    elif label == "COM" and lang == "sr":  # With "društvo" before it, and its town after.
        yield from _around(_FIRM, mention, text, "COM|TOP|O")
    elif label == "ADR" and lang == "sr":  # With its town.
        yield Mention(start, end, "ADR|TOP|NUMPLOT")
    elif label not in ("TOP", "OTHER") or not forms_of(language).is_country(text[start:end]):
        yield Mention(start, end, _OPEN.get(label, label))


def _around(core: re.Pattern[str], mention: Mention, text: str, rest: str) -> Iterator[Mention]:
    start, end, label = mention[:3]
    match = core.search(text, start, end)
    first, last = match.span() if match else (end, end)
    pieces = (start, first, rest), (first, last, label), (last, end, rest)
    return (Mention(*piece) for piece in pieces if piece[0] < piece[1])


def read_statutes(corpora: Path, name: str, most: int, chance: Random) -> Iterator[Labelled]:
    """Text with next to no personal data. What a rule is sure of may be some; the rest is none.

    Only the first half is read, so that the second can show how little is changed.
    """
    lang, lines = STATUTES[name], read_text(corpora / name).splitlines()
    text = "\n".join(line.rpartition("\t")[2] for line in lines[: len(lines) // 2])
    every = list(passages(Labelled(name, in_latin(text), [], frozenset(_COVERED), lang)))
    for it in chance.sample(every, min(most, len(every))):
        passage = Passage(it.text, languages.load(lang))
        finds = settle(passage, [find for find in propose(passage) if find.confidence > 0.7])
        yield it._replace(mentions=[Mention(*find[:2], "OTHER|PER") for find in finds])


def read_welsh_sentences(corpora: Path) -> Iterator[Labelled]:
    """They have names. Only words that are commoner in lower case are taken to be none."""
    text = read_text(corpora / _WELSH)
    counts = Counter(_WORD.findall(text))
    mentions = [
        Mention(*word.span(), "OTHER|PER")
        for word in _WORD.finditer(text)
        if not word[0].islower()
        and not (text[word.start() - 1] == "\n" and 3 * counts[word[0].lower()] >= counts[word[0]])
    ]
    return passages(Labelled(_WELSH, text, mentions, frozenset({"PER", "TOP", "COM"}), "cy"))
