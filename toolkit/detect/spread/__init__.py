"""Finds the other forms of what a document is already known to mention."""

from collections.abc import Iterator, Sequence

from toolkit.detect.passage import Passage
from toolkit.detect.spread.numbers import KnownNumbers
from toolkit.detect.spread.people import KnownPeople
from toolkit.detect.spread.phrases import KnownPhrases
from toolkit.document import Mention


class Known:
    """The names and numbers of some mentions, ready to be looked for in any passage."""

    def __init__(self, passage: Passage, mentions: Sequence[Mention]) -> None:
        self.people = KnownPeople(passage, mentions)
        self._numbers = KnownNumbers(passage, mentions)
        self._phrases = KnownPhrases(passage, mentions)

    def find(self, passage: Passage) -> Iterator[Mention]:
        yield from self.people.find(passage)
        yield from self._numbers.find(passage)
        yield from self._phrases.find(passage)
