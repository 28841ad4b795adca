"""Finds the matches of users' own regular expressions."""

from collections.abc import Iterable, Iterator

from toolkit.document import Mention
from toolkit.errors import ToolkitError
from toolkit.options.given import Pattern
from toolkit.options.patterns import SECONDS, TOO_SLOW, compiled_pattern, group_of

FOUND_BY = "user pattern"
_SECONDS_A_CHARACTER = 5e-6


def find_by_patterns(patterns: Iterable[Pattern], text: str) -> Iterator[Mention]:
    """A pattern that runs out of time fails the document, since its finds would be missing."""
    limit = SECONDS + _SECONDS_A_CHARACTER * len(text)
    for number, (label, expression, name) in enumerate(patterns, 1):
        compiled, found_by = compiled_pattern(expression), f"{FOUND_BY} {name or number}"
        try:
            matches = list(compiled.finditer(text, timeout=limit))
        except TimeoutError:
            raise ToolkitError(f"pattern {number} {TOO_SLOW}") from None
        for match in matches:
            if words := (match[group_of(compiled)] or "").strip():
                start = text.index(words, match.start(group_of(compiled)))
                yield Mention(start, start + len(words), label, "", found_by)
