"""Numbers, dates, amounts and contacts that are known by their shape."""

from bisect import bisect_left
from collections.abc import Iterator, Set
from functools import cache

from toolkit import labels
from toolkit.detect.passage import Passage
from toolkit.document import Mention
from toolkit.languages.clue import AT_DIGITS, NEAR_DIGITS
from toolkit.languages.rules import Language, Phrase
from toolkit.text.spelling import compact

_VALID = 0.99


def find_identifiers(passage: Passage) -> Iterator[Mention]:
    for identifier in passage.language.identifiers:
        for match in passage.matches(identifier.pattern, passage.figures, NEAR_DIGITS):
            valid = identifier.is_valid(compact(match[0]))
            yield Mention(
                *match.span(),
                identifier.label,
                identifier.kind,
                "check digit" if valid else "pattern",
                _VALID if valid else identifier.confidence,
            )


@cache
def _phrases(language: Language, wanted: frozenset[str], least: float) -> list[Phrase]:
    return [it for it in language.phrases if it.label in wanted and it.confidence >= least]


def find_phrases(
    passage: Passage, wanted: Set[str] = labels.ALL, least: float = 0
) -> Iterator[Mention]:
    """Those with some labels, and with at least some confidence."""
    for phrase in _phrases(passage.language, frozenset(wanted), least):
        if phrase not in passage.phrases_found:
            passage.phrases_found[phrase] = [*_finds(passage, phrase), *_misread(passage, phrase)]
        yield from passage.phrases_found[phrase]


def _finds(passage: Passage, phrase: Phrase, at: int = 0) -> Iterator[Mention]:
    pattern, label, kind, confidence, clue, as_written = phrase
    clue = AT_DIGITS if pattern.pattern.startswith(r"(?=\d)") else clue
    text = passage.text if as_written else passage.folded
    for match in passage.matches(pattern, text, clue) if clue else pattern.finditer(text):
        start, end = match.span("it" if "it" in pattern.groupindex else 0)
        yield Mention(at + start, at + end, label, kind, "pattern", confidence)


def _misread(passage: Passage, phrase: Phrase) -> Iterator[Mention]:
    """An O or an l for a digit hides a date from a pattern as well as a number."""
    for at, mended, slips in passage.repaired:
        for find in _finds(mended, phrase, at):
            first = bisect_left(slips, (find.start,))
            if first < len(slips) and slips[first][1] <= find.end:
                yield find
