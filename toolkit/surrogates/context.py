"""What every kind of surrogate is drawn against."""

from collections.abc import Collection, Hashable, Sequence
from functools import cached_property
from typing import NamedTuple

from toolkit.document import Mention
from toolkit.languages.rules import Language
from toolkit.options import Options
from toolkit.regex import Pattern
from toolkit.spelling import WORD, fold
from toolkit.surrogates.keys import Keys
from toolkit.surrogates.ledger import Ledger


class Surrogate(NamedTuple):
    text: str
    identity: Hashable  # Equal for all mentions of one person or thing.


class Context:
    def __init__(
        self,
        text: str,
        mentions: Sequence[Mention],
        language: Language,
        keys: Keys,
        ledger: Ledger,
        options: Options,
    ) -> None:
        self.text = text
        self.mentions = mentions
        self.language = language
        self.lexicon = language.lexicon
        self.keys = keys
        self.ledger = ledger
        self.options = options

    def labelled(self, labels: Collection[str]) -> list[Mention]:
        return [mention for mention in self.mentions if mention.label in labels]

    def text_of(self, mention: Mention) -> str:
        """On one line, with single spaces."""
        return " ".join(self.text[mention.start : mention.end].split())

    def follows(self, cue: Pattern, mention: Mention, reach: int = 64) -> bool:
        return bool(cue.search(fold(self.text[max(mention.start - reach, 0) : mention.start])))

    @cached_property
    def words(self) -> frozenset[str]:
        """The document's words, which no invented name may be."""
        return frozenset(map(fold, set(WORD.findall(self.text))))
