"""What the shipped tagger learns from."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from toolkit.labelled import Labelled, read_labelled
from toolkit.languages import SUPPORTED
from toolkit.training.corpora import (
    LABELLED,
    STATUTES,
    read_corpus,
    read_statutes,
    read_welsh_sentences,
)
from toolkit.training.recasting import Cast
from toolkit.training.variation import varied

_OWN = ("train", "develop")
_WELSH_COPIES = 0.04
_STATUTE_PASSAGES = 25  # Of each language, for each copy.


def own_text(corpus: Path) -> list[Labelled]:
    folders = {corpus / lang / name: lang for lang in SUPPORTED for name in _OWN}
    return [
        document._replace(lang=lang)
        for folder, lang in folders.items()
        if folder.exists()
        for document in read_labelled(folder)
    ]


def training_text(own: Sequence[Labelled], corpora: Path | None, copies: int) -> list[Labelled]:
    chance = Random(0)
    if corpora is None:
        return list(varied(own, copies, Cast(own), chance))
    public = {name: list(read_corpus(corpora, name)) for name in LABELLED}
    welsh = list(read_welsh_sentences(corpora))
    cast = Cast([*own, *welsh, *[it for documents in public.values() for it in documents]])
    text = list(varied(own, copies, cast, chance))
    for name, documents in public.items():
        text += varied(documents, copies * LABELLED[name], cast, chance)
    text += varied(welsh, copies * _WELSH_COPIES, cast, chance)
    for name in STATUTES:
        text += read_statutes(corpora, name, copies * _STATUTE_PASSAGES, chance)
    chance.shuffle(text)
    return text
