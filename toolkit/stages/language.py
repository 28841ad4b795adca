"""Settles each document's language."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain

from toolkit import columns, languages
from toolkit.document import Part
from toolkit.languages.identify import NAMES, identify
from toolkit.regex import regex

_OPENING = 10_000  # Characters of a file that tell its usual language.
_MULTEXT_NOUN = regex(r"N[cp][mfn][sp][ngdavli]")


def with_language(parts: Iterator[Part], chosen: str | None) -> Iterator[Part]:
    """A document too short to tell is in the language of the file's others."""
    opening, length = [], 0
    for part in parts:
        opening.append(part)
        if (length := length + len(part.text)) > _OPENING:
            break
    text, serbian = "".join(part.text[:_OPENING] for part in opening), _is_comtext(opening)

    @cache
    def usual() -> str:
        found = "sr" if serbian else identify(text)
        return found if found in languages.SUPPORTED else identify("")

    for part in chain(_emptying(opening), parts):
        document = part.document
        if not part.before:
            declared = document.lang.lower().partition("-")[0]
            document.lang = chosen or (declared if declared in NAMES else "")
            if not document.lang:
                found = identify(part.text, usual())
                # Its tags tell more than a text that has few small words.
                document.lang = "sr" if serbian and found not in languages.SUPPORTED else found
        yield part


def _is_comtext(parts: Sequence[Part]) -> bool:
    layout = columns.COMTEXT
    tags = (tag for p in parts for sentence in p.sentences for tag in sentence.column(layout.xpos))
    return parts[0].document.layout == layout and any(map(_MULTEXT_NOUN.match, tags))


def _emptying(parts: list[Part]) -> Iterator[Part]:
    while parts:
        yield parts.pop(0)
