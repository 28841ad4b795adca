"""Builds words.tsv: Serbian word forms, and how often each is a word rather than a name."""

from ..tables import fold
from .sources import FOLDER, Sources


def build(sources: Sources) -> None:
    names = {
        fold(row[0])
        for file in ("given_names", "surnames")
        for row in FOLDER.read_rows(f"{file}.tsv")
    }
    forms = {
        fold(word)
        for form, lemma in sources.lemmas("sr").items()
        for word in (form, lemma)
        if len(form) <= len(lemma) < 11
    }
    FOLDER.write_rows(
        "words.tsv",
        ("word", "lower"),
        [
            (word, 30 if word in names else 100)
            for word in sorted(forms)
            if word.isalpha() and word.isascii()
        ],
    )
