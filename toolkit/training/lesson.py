"""Labelled texts as one long run of words, each with the labels that are right for it."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from toolkit import labels, languages
from toolkit.labelled import Labelled
from toolkit.tagger.features import Reader, Words, joined
from toolkit.tagger.store import Stored
from toolkit.text.cleaned import Cleaned

LABELS = ["O", *sorted(labels.ALL)]
UNKNOWN = -1
_COARSE = {"ID": labels.NUMBERS | {"REF"}, "ORG": labels.ORGANISATIONS | {"INST"}}
_COARSE["OTHER"] = frozenset(LABELS) - {"PER"}
_GROUPS = _COARSE | {"COM": labels.ORGANISATIONS}


class Lesson(NamedTuple):
    text: Words
    choices: NDArray[np.bool_]  # A row for each set of labels that may be right.
    choice_at: NDArray[np.int16]
    opens: NDArray[np.int8]  # Whether a word starts its mention, or UNKNOWN.


def lesson_of(documents: Iterable[Labelled], stored: Stored) -> Lesson:
    """A mention's label may leave a choice open, as "DATE|O" does."""
    reader = Reader(stored.pieces)
    numbered: dict[frozenset[str], int] = {}
    texts, choice_at, opens = [], [], []
    by_language = attrgetter("lang")
    for lang, group in groupby(sorted(documents, key=by_language), by_language):
        own = [_as_it_reads(document) for document in group]
        words = reader.read([document.text for document in own], languages.load(lang))
        chosen = np.zeros(len(words.word_at), np.int16)
        opening = np.full(len(chosen), UNKNOWN, np.int8)
        stretches = list(_stretches(own))
        bounds = words.spans[:, 0].searchsorted([stretch[:2] for stretch in stretches]).tolist()
        for (first, last), (_, _, choice, exact) in zip(bounds, stretches, strict=True):
            chosen[first:last] = numbered.setdefault(choice, len(numbered))
            if exact:
                opening[first:last] = np.arange(last - first) == 0
        texts.append(words)
        choice_at.append(chosen)
        opens.append(opening)
    choices = np.array([[label in choice for label in stored.labels] for choice in numbered])
    return Lesson(joined(texts), choices, np.concatenate(choice_at), np.concatenate(opens))


def _as_it_reads(document: Labelled) -> Labelled:
    cleaned = Cleaned(document.text)
    mentions = document.mentions
    if not cleaned.in_step:
        mentions = [it.at(*map(cleaned.clean_offset, it[:2])) for it in mentions]
    return document._replace(text=cleaned.text, mentions=mentions)


def _stretches(documents: Sequence[Labelled]) -> Iterable[tuple[int, int, frozenset[str], bool]]:
    """Each whole text, then its mentions, and whether those have edges to learn from."""
    base = 0
    for _, text, mentions, covers, _ in documents:
        yield base, base + len(text), _unmarked(covers), False
        for start, end, label, *_ in mentions:
            choice = frozenset().union(*[_COARSE.get(it, {it}) for it in label.split("|")])
            yield base + start, base + end, choice, "O" not in choice and "|" not in label
        base += len(text) + 1


def _unmarked(covers: frozenset[str] | None) -> frozenset[str]:
    """What a word may be that a corpus leaves unmarked."""
    if covers is None:
        return frozenset("O")
    covered = frozenset().union(*[_GROUPS.get(group, {group}) for group in covers - {"OTHER"}])
    return frozenset(LABELS) - covered - {"PROPN", "COURT", "MISC"}
