"""Multiplies labelled text."""

from collections.abc import Iterator, Sequence
from random import Random

from toolkit.labelled import Labelled
from toolkit.training.editing import sentences
from toolkit.training.noise import with_noise
from toolkit.training.recasting import Cast, with_surrogates

_SURROGATES, _RECAST, _CUT_UP = 0.3, 0.6, 0.15  # The shares of the copies.


def varied(
    documents: Sequence[Labelled], copies: float, cast: Cast, chance: Random
) -> Iterator[Labelled]:
    """The first copy is as it was written. A part of a copy is a random part."""
    documents = chance.sample(documents, len(documents))
    for number in range(round(copies * len(documents))):
        document = documents[number % len(documents)]
        if number >= len(documents):
            luck = chance.random()
            if luck < _SURROGATES:
                document = with_surrogates(document, chance)
            elif luck < _SURROGATES + _RECAST:
                document = cast.recast(document, chance)
            document = with_noise(document, chance)
            if chance.random() < _CUT_UP:
                yield from sentences(document)
                continue
        yield document
