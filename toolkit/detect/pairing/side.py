"""One language's text in a translation pair, and what is to be replaced in it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from toolkit import labels
from toolkit.detect.passage import Passage, Span
from toolkit.document import Mention
from toolkit.languages.rules import Language
from toolkit.overlaps import overlapping
from toolkit.system.lazy import lazy
from toolkit.text.regex import regex

_TOKEN = regex(r"[^\W\d_]+(?:(?<=\b\w)['’][^\W\d_]{3,})?|\d+")  # O'Brien is one; Dewi'n is two.


class Token(NamedTuple):
    start: int
    end: int
    text: str
    folded: str


def overlap(one: Span | Mention, other: Span | Mention) -> bool:
    return one[0] < other[1] and other[0] < one[1]


class Side:
    def __init__(
        self,
        passage: Passage,
        end: int,
        tagged: Sequence[Mention],
        targets: Sequence[Mention],
        is_allowed: Callable[[Mention], bool],
    ) -> None:
        """What follows `end` in the passage is not translated: notes and the like."""
        self.passage, self.language, self.end = passage, passage.language, end
        self.text = passage.text[:end]
        self.targets = [target for target in targets if target.start < end]
        self.is_allowed = is_allowed
        self.places: dict[Language, list[tuple[list[Token], set[str]]]] = {}  # By the other's.
        self.has_alike: dict[tuple[Language, str], bool] = {}  # By another side's word.
        self._laws = [mention for mention in tagged if mention.label in labels.KEPT]

    @lazy
    def tokens(self) -> list[Token]:
        folded = self.passage.folded
        return [
            Token(*match.span(), match[0], folded[slice(*match.span())])
            for match in _TOKEN.finditer(self.text)
        ]

    @lazy
    def by_word(self) -> dict[str, list[Token]]:
        """Its tokens, by how they read when folded."""
        by_word: dict[str, list[Token]] = {}
        for token in self.tokens:
            by_word.setdefault(token.folded, []).append(token)
        return by_word

    def text_of(self, span: Span | Mention) -> str:
        return self.text[span[0] : span[1]]

    def tokens_in(self, span: Span | Mention) -> list[Token]:
        return list(overlapping(self.tokens, span[0], span[1]))

    def targets_at(self, span: Span | Mention) -> list[Mention]:
        return list(overlapping(self.targets, span[0], span[1]))

    def is_in_law(self, span: Span) -> bool:
        return any(overlap(law, span) for law in self._laws)

    def is_namelike(self, token: Token) -> bool:
        """With a capital, and neither a small word, a title nor a word of the calendar."""
        word, language = token.folded, self.language
        if not token.text[0].isupper():
            return False
        is_small = word in language.stop_words or word in language.dates.by_name
        if is_small and self.passage.lexicon.bearers(word) and self.targets_at(token[:2]):
            return True
        return not is_small and not language.dates.weekday.fullmatch(word)

    def is_odd(self, token: Token) -> bool:
        """Whether it is more often a name than a word."""
        lexicon = self.passage.lexicon
        is_long = len(token.text) > 2 and token.text.isalpha()
        return is_long and not lexicon.is_ordinary(token.folded)

    def opens_sentence(self, token: Token) -> bool:
        words = self.passage.words_in(token.start, token.end)
        return bool(words) and self.passage.opens_sentence(words[0])

    def is_in_country(self, token: Token) -> bool:
        passage = self.passage
        at = passage.index_at(token.start + 1)
        return any(passage.country_end(first) >= token.end for first in range(max(at - 4, 0), at))

    def replace(self, old: Sequence[Mention], *new: Mention) -> None:
        self.targets = sorted([*(target for target in self.targets if target not in old), *new])
