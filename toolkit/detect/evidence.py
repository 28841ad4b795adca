"""Each word's chance of each label: the tagger's opinion, weighed with the rules' finds.

A rule multiplies the odds of its words, the more the surer it is. So the tagger can overrule a
rule, or move its edges, only where it is surer still.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from toolkit import labels
from toolkit.detect.citations import PRIVATE, is_private, without_false_laws
from toolkit.detect.overlaps import settle
from toolkit.detect.passage import Passage
from toolkit.document import Mention
from toolkit.tagger import Tagger
from toolkit.text.spelling import fold

Indexes = NDArray[np.int64]
Chances = NDArray[np.float32]

ENOUGH = 0.3  # Under a half, because a miss costs more than a false find.
HIDDEN = labels.REPLACED | {"REF"}
_FORMAL = labels.NUMBERS | {"CONTACT", "DATE", "MONEY", "REF", "LAW"}
_SURE = 0.8
CERTAIN = 0.95  # A rule that is so sure stands as it is.
# By a rule's least confidence. Rules know a number's shape better than what is a name.
_OF_FORMAL = {CERTAIN: 1e6, 0.9: 1000, 0.8: 200, 0.7: 20, 0: 5}
_OF_NAMES = {CERTAIN: 1e6, 0.84: 200, 0.8: 30, 0.7: 8, 0: 2}
_OF_FIELDS = 200
_OF_YEARS = 1000  # The training text leaves them unmarked, but they would give the date shift away.
_MOST_ON_EDGES = 30  # A rule errs more often in where a name ends than in its being there.
_BEYOND = 5  # Added to the odds that the word after a name is none of it.
_DENIED = 0.02
_FLOOR = 0.001  # The tagger is never as sure as it says.


def _weight(find: Mention) -> float:
    if find.found_by == "field":  # The document itself says what it is.
        return _OF_FIELDS
    if find.kind == "year" and find.confidence >= 0.7:
        return _OF_YEARS
    is_formal = find.label in _FORMAL or find.kind == "postcode"
    weights = _OF_FORMAL if is_formal else _OF_NAMES
    return next(weight for least, weight in weights.items() if find.confidence >= least)


class Evidence:
    """Arrays with a row for each word. A stretch is its first word and the one after its last."""

    def __init__(self, passage: Passage, proposed: Sequence[Mention], tagger: Tagger) -> None:
        self.passage = passage
        self.labels, spans, chances, opens = tagger.judge(passage.text, passage.language)
        self.starts, self.ends = spans.T.copy()
        self.hidden = np.array([label in HIDDEN for label in self.labels])
        self._trust_names_over_laws(chances, proposed)
        self.learned: Chances = chances[:, self.hidden].sum(axis=1)  # That a word is to go.
        self.is_learned: list[bool] = (self.learned > ENOUGH).tolist()

        finds = without_false_laws(self._credible(proposed), self._private_words(chances))
        self.ruled = ruled = list(map(self._without_next_word, settle(passage, finds)))
        first, last = self._stretches(ruled)
        self.starting = dict(zip(first[::-1].tolist(), reversed(ruled), strict=True))
        self.ending = dict(zip(last.tolist(), ruled, strict=True))

        weights = np.array([_weight(find) for find in ruled], np.float32)
        columns = np.array([self.labels.index(find.label) for find in ruled], int)
        owner = np.repeat(np.arange(len(ruled)), last - first)
        words = np.arange(len(owner)) - (np.cumsum(last - first) - last)[owner]
        beyond = [at for at, find in self.ending.items() if self._is_beyond(find, at)]
        chances[beyond, 0] += _BEYOND
        self.chances = self._weighed(chances, words, columns[owner], weights[owner])
        self.personal: Chances = self.chances[:, self.hidden].sum(axis=1)

        edge = np.ones(len(opens), np.float32)
        edge[words] = 1 / np.minimum(weights[owner], _MOST_ON_EDGES)
        edge[first[first < last]] **= -1
        listed = (first[1:] == last[:-1]) & (columns[1:] == columns[:-1]) & (first < last)[1:]
        edge[first[1:][listed]] = _MOST_ON_EDGES**2  # "Lewison, Arnold and Birss".
        odds = (opens + _FLOOR) * edge
        self.opens: Chances = odds / (odds + 1 + _FLOOR - opens)  # That a word starts a mention.
        for find, start, end in zip(ruled, first.tolist(), last.tolist(), strict=True):
            if find.label == "ADR" and find.confidence >= _SURE and end - start > 2:
                self._close_holes(start, end)

    def _close_holes(self, first: int, last: int) -> None:
        """The small words between an address's ends are a part of it."""
        holes = first + np.flatnonzero(self.personal[first:last] <= ENOUGH)
        if len(holes) and first < holes[0] and holes[-1] < last - 1:
            self.chances[holes], self.personal[holes] = self.chances[first], self.personal[first]
            self.opens[holes] = self.opens[holes + 1] = 0

    def _trust_names_over_laws(self, chances: Chances, finds: Sequence[Mention]) -> None:
        names = [find for find in finds if find.label == "PER" and is_private(find)]
        law, person = self.labels.index("LAW"), self.labels.index("PER")
        for first, last in zip(*self._stretches(names), strict=True):
            chances[first:last, person] += chances[first:last, law]
            chances[first:last, law] = 0

    def _without_next_word(self, find: Mention) -> Mention:
        """A rule reads on over capitals: "Dr. Pere Sanz Unidad de Toxicología"."""
        if find.label != "PER":
            return find
        last, lexicon = int(self.starts.searchsorted(find.end)) - 1, self.passage.lexicon
        if last < 2 or self.starts[last - 2] < find.start or self.learned[last] > _DENIED:
            return find
        word = fold(self.word(last))
        is_everyday = len(word) > 4 and lexicon.share(word) >= 95
        return find.at(find.start, int(self.ends[last - 1])) if is_everyday else find

    def _private_words(self, chances: Chances) -> list[Mention]:
        """Those that the tagger is sure of."""
        private = chances[:, [self.labels.index(label) for label in PRIVATE]].sum(axis=1) > _SURE
        spans = zip(self.starts[private].tolist(), self.ends[private].tolist(), strict=True)
        return [Mention(*span, "PER") for span in spans]

    def _stretches(self, finds: Sequence[Mention]) -> tuple[Indexes, Indexes]:
        first = self.ends.searchsorted([find.start for find in finds], "right")
        return first, self.starts.searchsorted([find.end for find in finds])

    def _credible(self, finds: Sequence[Mention]) -> list[Mention]:
        """The others must not hide a find that lies inside them."""
        edges = np.column_stack(self._stretches(finds)).ravel()
        likeliest = np.maximum.reduceat(np.append(self.learned, np.float64(0)), edges)[::2]
        return [
            find
            for find, chance in zip(finds, likeliest.tolist(), strict=True)
            if find.label not in HIDDEN or (chance + _FLOOR) * _weight(find) >= ENOUGH / 2
        ]

    def _is_beyond(self, find: Mention, at: int) -> bool:
        """An everyday word in lower case, after a sure name that has its capitals."""
        if find.confidence < _SURE or at == len(self.starts) or at in self.starting:
            return False
        passage, word = self.passage, self.word(at)
        if not word.islower() or passage.text[find.start : find.end].islower():
            return False
        word, language = fold(word), passage.language
        is_part = word in language.places.address_words or word in language.function_words
        return not is_part and passage.lexicon.is_word(word)

    def _weighed(
        self, chances: Chances, words: Indexes, column: Indexes, weight: Chances
    ) -> Chances:
        """A rule speaks for hiding its words, and for its own among the labels that hide."""
        odds = chances + np.float32(_FLOOR / 4)
        alike = np.where(self.hidden[column, None], self.hidden, np.eye(len(self.labels))[column])
        own = odds[words] * alike
        total = weight * own.sum(axis=1)
        own[np.arange(len(words)), column] *= weight
        odds[words] = np.where(alike, own * (total / own.sum(axis=1))[:, None], odds[words])
        odds /= odds.sum(axis=1, keepdims=True)
        return odds

    def word(self, at: int) -> str:
        return self.passage.text[self.starts[at] : self.ends[at]]

    def likeliest(self, at: int) -> str:
        """A word's label, if it has one."""
        return self.labels[int(self.chances[at, 1:].argmax()) + 1]

    def rule(self, first: int, last: int) -> Mention | None:
        """The rule's find that has just these words."""
        rule = self.starting.get(first)
        return rule if rule is self.ending.get(last) else None
