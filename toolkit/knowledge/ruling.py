"""What a user's lists and patterns say of one text. They overrule the finders and the tags."""

import unicodedata
from collections.abc import Callable, Container, Mapping, Sequence

from toolkit.detect.passage import Passage, Span
from toolkit.document import Mention
from toolkit.knowledge import denying
from toolkit.knowledge.allowing import Allowed
from toolkit.knowledge.listed import listed
from toolkit.knowledge.spans import merged, touching
from toolkit.languages.rules import Language
from toolkit.options import Options
from toolkit.text.cleaned import Cleaned
from toolkit.text.regex import regex
from toolkit.text.script import in_latin
from toolkit.text.spelling import LETTER, LOWER, UPPER

# Other spellings of a text, each with the way from its offsets to the text's.
Spellings = Mapping[str, Callable[[int], int]]
_IN_FILE_NAME = regex(rf"{LETTER}(?:(?!(?<=[{LOWER}])[{UPPER}]){LETTER})*|\d+")  # Splits AnaGil.


def ruling_on(raw: str, cleaned: Cleaned, passage: Passage, options: Options) -> "Ruling":
    """`passage` has the cleaned text. A pattern may be in Cyrillic, so it sees the raw one too."""
    return Ruling(options, passage, {raw: cleaned.clean_offset, cleaned.text: int})


def denied_in(text: str, language: Language, options: Options) -> list[str]:
    """As they are written there."""
    cleaned = Cleaned(text)
    matches = listed(options.denied, any_order=True).find(Passage(cleaned.text, language))
    return [text[slice(*cleaned.raw_span(match.start, match.end))] for match in matches]


class Ruling:
    def __init__(
        self, options: Options, passage: Passage, spellings: Spellings, words: Sequence[Span] = ()
    ) -> None:
        """`words` are the passage's words, where its spaces and signs do not show them."""
        self._options, self._passage = options, passage
        self._deny = listed(options.denied, any_order=True)
        self._denied = merged(
            [
                Mention(match.start, match.end, match.entry.label, "", "deny list")
                for match in self._deny.find(passage, words)
            ]
        )
        self._in_titles: list[Mention] = []
        self._allowed = Allowed(passage, listed(options.allowed).find(passage, words))
        self._matched: list[Mention] = []
        if options.patterns:
            from toolkit.knowledge.patterns import find_by_patterns

            self._matched = merged(
                [
                    find.at(offset(find.start), offset(find.end))
                    for text, offset in spellings.items()
                    for find in find_by_patterns(options.patterns, text)
                ]
            )

    def with_own(self, mentions: Sequence[Mention]) -> list[Mention]:
        """Adds what the patterns and the deny list find."""
        matched = denying.imposed(self._passage, self._matched, mentions)
        mentions = denying.imposed(self._passage, self._denied, matched)
        # Their labels are settled here, where all that the finders saw is still at hand.
        settled = {mention[:2]: mention for mention in mentions}
        self._denied = [settled.get(mention[:2], mention) for mention in self._denied]
        return mentions

    def final(self, mentions: Sequence[Mention]) -> list[Mention]:
        """Without what is allowed and with what is denied, which wins where they meet."""
        left = [
            piece
            for mention in mentions
            for piece in ([mention] if self.is_denied(mention) else self._allowed.left_of(mention))
        ]
        return denying.imposed(self._passage, self._denied, left)

    def in_title(self, title: str, finds: Sequence[Mention], at: int) -> list[Mention]:
        """The final mentions of a file's name, which is put after this text at the offset `at`."""
        written = unicodedata.normalize("NFC", title)
        text = in_latin(written)
        spellings: dict[str, Callable[[int], int]] = {written: lambda n: len(in_latin(written[:n]))}
        spellings |= {text.replace("_", sign): int for sign in "_ -/"}
        words = [word.span() for word in _IN_FILE_NAME.finditer(text)]
        own = Ruling(self._options, Passage(text, self._passage.language), spellings, words)
        self._in_titles += [
            mention.at(at + mention.start, at + mention.end) for mention in own._denied
        ]
        return own.final([m for m in own.with_own(finds) if m.label in self._options.selected])

    def is_denied(self, mention: Mention) -> bool:
        return bool(touching(self._denied, mention) or touching(self._in_titles, mention))

    def refuses(self, mention: Mention, surrogate: str) -> bool:
        """Whether it has kept what a pattern found, or has a denied string even by chance."""
        text, language = self._passage.text, self._passage.language
        matched = (text[m.start : m.end] for m in touching(self._matched, mention))
        return any(map(surrogate.__contains__, matched)) or any(
            self._deny.find(Passage(surrogate, language))
        )

    def and_denied(self, words: Container[str]) -> Container[str]:
        """The folded words that no surrogate may be."""
        return _Either(words, self._deny)


class _Either:
    def __init__(self, *containers: Container[str]) -> None:
        self._containers = containers

    def __contains__(self, word: object) -> bool:
        return any(word in container for container in self._containers)
