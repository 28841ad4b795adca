"""Settles each document's language."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import chain

from toolkit import languages
from toolkit.columns import COMTEXT
from toolkit.document import Part
from toolkit.languages.identify import NAMES, identify
from toolkit.profiles import DEFAULT, covering
from toolkit.system.lazy import lazy
from toolkit.text.regex import regex

_OPENING = 10_000  # Characters of a file that tell its usual language.
_OF_COMTEXT = "sr"
_MULTEXT_NOUN = regex(r"N[cp][mfn][sp][ngdavli]")


class Usual:
    """The language of a file, by its opening."""

    def __init__(self, opening: Sequence[Part]) -> None:
        self._text = "".join(part.text[:_OPENING] for part in opening)
        within = (_has_multext_tags(it, bisect_left(it.starts, _OPENING)) for it in opening)
        self.default = _OF_COMTEXT if any(within) else DEFAULT

    @classmethod
    def of(cls, parts: Iterator[Part]) -> tuple["Usual", list[Part]]:
        """With the parts that it has taken."""
        opening, length = [], 0
        for part in parts:
            opening.append(part)
            if (length := length + len(part.text)) > _OPENING:
                break
        return cls(opening), opening

    @lazy
    def lang(self) -> str:
        found = identify(self._text, self.default)
        return found if found in languages.SUPPORTED else self.default


def with_language(
    parts: Iterator[Part], chosen: str | None, usual: Usual | None = None
) -> Iterator[Part]:
    """A document too short to tell is in the language of the file's others."""
    usual, opening = (usual, []) if usual else Usual.of(parts)
    for part in chain(_emptying(opening), parts):
        document = part.document
        if not (part.before or document.scope):
            subtags = document.lang.lower().split("-")
            declared = covering(set(subtags)) or subtags[0]  # Not en-GB, but en-cy, is in both.
            document.lang = chosen or (declared if declared in NAMES else "")
            if not document.lang:
                told = usual.default == usual.lang == _OF_COMTEXT and _has_multext_tags(part)
                document.lang = _OF_COMTEXT if told else identify(part.text, usual.lang)
        yield part


def _has_multext_tags(part: Part, sentences: int | None = None) -> bool:
    """In COMtext.SR's columns, and with cases, which no other of our languages has."""
    tags = (tag for it in part.sentences[:sentences] for tag in it.column(COMTEXT.xpos))
    return part.document.layout == COMTEXT and any(map(_MULTEXT_NOUN.match, tags))


def _emptying(parts: list[Part]) -> Iterator[Part]:
    while parts:
        yield parts.pop(0)
