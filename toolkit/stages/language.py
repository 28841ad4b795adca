"""Settles each document's language."""

from collections.abc import Iterator
from functools import cache
from itertools import chain

from toolkit import languages
from toolkit.columns import COMTEXT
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
    text = "".join(part.text[:_OPENING] for part in opening)
    default = "sr" if any(map(_has_multext_tags, opening)) else identify("")

    @cache
    def usual() -> str:
        found = identify(text, default)
        return found if found in languages.SUPPORTED else default

    for part in chain(_emptying(opening), parts):
        document = part.document
        if not (part.before or document.scope):
            # Not en-GB, but en-cy, is in both languages.
            declared = document.lang.lower().replace("en-cy", "cy").partition("-")[0]
            document.lang = chosen or (declared if declared in NAMES else "")
            if not document.lang:
                told = default == usual() == "sr" and _has_multext_tags(part)
                document.lang = "sr" if told else identify(part.text, usual())
        yield part


def _has_multext_tags(part: Part) -> bool:
    """In COMtext.SR's columns, and with cases, which no other of our languages has."""
    tags = (tag for sentence in part.sentences for tag in sentence.column(COMTEXT.xpos))
    return part.document.layout == COMTEXT and any(map(_MULTEXT_NOUN.match, tags))


def _emptying(parts: list[Part]) -> Iterator[Part]:
    while parts:
        yield parts.pop(0)
