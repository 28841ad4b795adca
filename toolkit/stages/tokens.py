"""What a token is in the text that is read.

Tokens are small, so that a mention never has to share one with the words around it.
"""

import re
from collections.abc import Iterator, Sequence, Set

from toolkit.placeholders import LABEL
from toolkit.text.regex import Pattern
from toolkit.text.spelling import COMBINING, INVISIBLE, LETTER, UPPER

_IN_WORD = rf"(?:[^\W_]|[{COMBINING}{INVISIBLE}])"
_EMAIL = r"(?<![\w.%+-])[\w.%+-]{1,64}@[\w-]+(?:\.[\w-]+)*"
_URL = r"""(?:https?://|www\.)[^\s<>"«»“”]*[^\s<>"«»“”.,;:!?)\]']"""
_DATE = r"(?<!\d)(?:\d\d?[/-]\d\d?[/-](?:\d{4}|\d\d)|\d{4}-\d\d-\d\d)(?!\d)"
_NUMBER_SIGN = r"(?<!\w)[Nn]\.?[º°]"
_CAPITAL = rf"[{UPPER}ЂЈ-ЋЏ-Я]"
_INITIALS = (
    r"(?<![\w-])(?<!\d )"  # Not a number's check letter.
    rf"(?:{_CAPITAL}\.ª|(?:{_CAPITAL}\.){{2,}}(?!{LETTER}{{2}})|{_CAPITAL}\.(?=[\s,;:)]|\Z))"
)
_ORDINAL = r"(?<![\w.,])\d{1,2}\.?[ºª]"
# Not a separator inside a number, nor an apostrophe or a middle dot inside a word.
_PUNCTUATION = rf"(?!(?<=\d)[.,:]\d|(?<={LETTER})['’·]{LETTER})(?P<mark>(?!{_IN_WORD})\S)(?P=mark)*"
_ANYWHERE = [LABEL, _EMAIL, _URL, _DATE, _NUMBER_SIGN, _INITIALS, _ORDINAL, _PUNCTUATION]


def stands_alone(clitic: Pattern) -> Pattern:
    """Matches what is a token of its own, whatever it touches."""
    return re.compile("|".join([clitic.pattern, *_ANYWHERE]))


class Tokenizer:
    def __init__(self, clitic: Pattern, abbreviations: Set[str]) -> None:
        self._alone, self._abbreviations = stands_alone(clitic), abbreviations
        self._longest = max(map(len, abbreviations), default=0)

    def cut(self, chunk: str) -> tuple[str, ...]:
        """A chunk has no white space."""
        if chunk.isalpha() and "º" not in chunk:
            return (chunk,)
        tokens = [*self._pieces(chunk, self._abbreviations)]
        if "." in chunk:
            for first, last in sorted(self._abbreviated(tokens), reverse=True):
                tokens[first:last] = ["".join(tokens[first:last])]
        return tuple(tokens)

    def _pieces(self, chunk: str, whole: Set[str] = frozenset()) -> Iterator[str]:
        """What follows an opening token is cut as if it stood after a space."""
        while chunk not in whole and (opening := self._alone.match(chunk)):
            yield opening[0]
            chunk = chunk[opening.end() :]
        at = 0
        for token in () if chunk in whole else self._alone.finditer(chunk):
            if token.start() > at:
                yield chunk[at : token.start()]
            yield token[0]
            at = token.end()
        if at < len(chunk):
            yield chunk[at:]

    def _abbreviated(self, tokens: Sequence[str]) -> Iterator[tuple[int, int]]:
        """The runs of tokens that are an abbreviation cut up: "(art.5)". The longest win."""
        runs = []
        for first, text in enumerate(tokens):
            for last in range(first + 2, len(tokens) + 1):
                if len(text := text + tokens[last - 1]) > self._longest:
                    break
                if text in self._abbreviations and [*self._pieces(text)] == tokens[first:last]:
                    runs.append((first, last))
        claimed: set[int] = set()
        for first, last in sorted(runs, key=lambda run: run[0] - run[1]):
            if claimed.isdisjoint((first, last - 1)):
                yield first, last
            claimed.update(range(first, last))
