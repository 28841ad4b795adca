"""Finds the other forms of what a document is already known to mention."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Protocol

from toolkit.detect.passage import Passage, Span, joined
from toolkit.detect.spread.acronyms import KnownAcronyms
from toolkit.detect.spread.numbers import KnownNumbers
from toolkit.detect.spread.people import KnownPeople
from toolkit.detect.spread.phrases import KnownPhrases
from toolkit.detect.spread.values import KnownValues
from toolkit.document import Mention
from toolkit.languages.rules import Language

_AROUND = 72
_VALUES = ("DATE", "MONEY")


class _Kind(Protocol):
    def find(self, passage: Passage) -> Iterable[Mention]: ...

    def spots(self, passage: Passage) -> Iterable[Span]:
        """A quick first look: every find touches one of these."""


class Known:
    """The names and numbers of some mentions, ready to be looked for in any passage."""

    def __init__(self, passage: Passage, mentions: Iterable[Mention]) -> None:
        text, language = passage.text, passage.language
        by_label: dict[str, dict[str, Mention]] = {}
        for mention in mentions:
            same = by_label.setdefault(mention.label, {})
            words = text[mention.start : mention.end]
            if words not in same or same[words].confidence < mention.confidence:
                same[words] = mention
        self.people = KnownPeople(language, by_label.get("PER", {}))
        self._things: list[_Kind] = [
            KnownNumbers(language, _labelled(by_label, KnownNumbers.LABELS)),
            KnownPhrases(language, _labelled(by_label, KnownPhrases.LABELS)),
            KnownAcronyms(passage, _labelled(by_label, KnownAcronyms.LABELS)),
        ]
        values = [KnownValues(language, it, by_label[it]) for it in _VALUES if it in by_label]
        self._kinds: list[_Kind] = [self.people, *self._things, *values]

    def find_things(self, passage: Passage) -> Iterator[Mention]:
        """Only the numbers, the places and the organisations."""
        for kind in self._things:
            yield from kind.find(passage)

    def find(self, passage: Passage) -> Iterator[Mention]:
        for kind in self._kinds:
            yield from kind.find(passage)

    def find_in_rest(self, passage: Passage, rest: Passage) -> Iterator[Mention]:
        """The finds that touch `rest`, which is the passage with some mentions blanked out."""
        for kind in self._kinds:
            for start, end in joined(kind.spots(rest), _AROUND):
                at, window = passage.around(start, end, _AROUND)
                for find in kind.find(window):
                    if at + find.start < end and start < at + find.end:
                        yield find.at(at + find.start, at + find.end)


def listing(language: Language, mentioned: Mapping[str, Mention]) -> tuple[Passage, list[Mention]]:
    """Mentions from other texts, given by their words, as a passage of their own."""
    mentions, at = [], 0
    for text, mention in mentioned.items():
        mentions.append(mention.at(at, at + len(text)))
        at += len(text) + 2
    return Passage("\n\n".join(mentioned), language), mentions


def _labelled(
    by_label: Mapping[str, dict[str, Mention]], labels: frozenset[str]
) -> list[tuple[str, Mention]]:
    return [item for label, same in by_label.items() if label in labels for item in same.items()]
