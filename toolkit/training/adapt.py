"""Adapts a tagger to a user's own labelled text."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random

from toolkit.document import Mention
from toolkit.labelled import Labelled
from toolkit.tagger import SHIPPED, store
from toolkit.training.editing import passages
from toolkit.training.fitting import fit
from toolkit.training.lesson import lesson_of
from toolkit.training.recasting import Cast
from toolkit.training.variation import varied

_RATE, _BATCH = 0.001, 16
_FEWEST_CHARACTERS = 60_000  # In an epoch. Fewer are repeated, or there would be too few steps.


def adapt(documents: Sequence[Labelled], out: Path, base: Path | None, epochs: int) -> None:
    """Each epoch is a varied copy of the text, and as much again of what the base learnt from."""
    stored, chance = store.read(base or SHIPPED, to_train=True), Random(0)
    # A file that marks no date at all does not say that its dates are to stay.
    marked = frozenset(mention.label for document in documents for mention in document.mentions)
    new = [
        passage._replace(covers=marked if passage.covers is None else passage.covers)
        for document in documents
        for passage in passages(document)
    ]
    old = _from_sample(stored.sample)
    size = epochs * max(_size(new), _FEWEST_CHARACTERS)
    text = [
        *varied(new, size / _size(new), Cast(new), chance),
        *varied(old, size / _size(old), Cast(old), chance),
    ]
    chance.shuffle(text)
    store.write(fit(stored, lesson_of(text, stored), 1, _RATE, _BATCH), out, private=True)


def _size(documents: Sequence[Labelled]) -> int:
    return sum(len(document.text) for document in documents)


def to_sample(documents: Iterable[Labelled]) -> str:
    return json.dumps([(it.text, [m[:3] for m in it.mentions], it.lang) for it in documents])


def _from_sample(sample: str) -> list[Labelled]:
    return [
        Labelled("", text, [Mention(*span) for span in spans], None, lang)
        for text, spans, lang in json.loads(sample)
    ]
