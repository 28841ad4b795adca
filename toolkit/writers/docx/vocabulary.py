"""Which words may stay in the name of a style, a bookmark or a shape.

Such names are jargon, in which detection would find people everywhere. So a name stays only if
it is made of words that tell nothing new.
"""

import re

from toolkit.text.script import in_latin
from toolkit.text.spelling import fold
from toolkit.writers.revision import Revision

_WORD = re.compile(r"\d+|[^\W\d_]+")
_CAMEL = re.compile(r"(?<=[a-zà-ÿ])(?=[A-ZÀ-ÞŠŽČĆĐ])|(?<=[A-Z])(?=[A-Z][a-z])")
# What Word and LibreOffice name things with.
_PROGRAMS_WORDS = """
    accent address anchor annotation back balloon bibliography block body book bookmark box bullet
    bullets caption car char character characters chart check closing code colorful compact
    contents dark date default diagram dropdown emphasis endnote envelope figure first followed
    font footer footnote frame grid group header heading hlk html hyperlink image indent index
    intense internet label light line link list mark medium move normal num number numbering object
    ole page paragraph picture placeholder plain plus power quote rectangle ref reference revision
    salutation shading shape signature spacing standard strong style subject subtitle subtle
    symbols table text title toc top water watermark web word
"""
_LONGEST_COUNT, _LONGEST_ABBREVIATION = 3, 2


class Vocabulary:
    def __init__(self, revision: Revision) -> None:
        text, splices = revision.source.text, revision.splices
        starts, ends = [0, *(it.end for it in splices)], [*(it.start for it in splices), len(text)]
        self._replaced = _words(" ".join({text[it.start : it.end] for it in splices}))
        self._public = _words(" ".join(text[a:b] for a, b in zip(starts, ends, strict=True)))
        self._public.update(_PROGRAMS_WORDS.split())
        self._is_everyday = revision.is_everyday

    def is_harmless(self, name: str) -> bool:
        if sum(map(str.isdigit, name)) > _LONGEST_COUNT or self._mentioned_in(name):
            return False
        words = _words(_CAMEL.sub(" ", name)) - self._public
        return all(word.isdigit() or self._is_everyday(word) for word in words)

    def is_personal(self, name: str) -> bool:
        """For a name that may be built in, and so is changed only if it must be."""
        return not self._mentioned_in(name).issubset(_PROGRAMS_WORDS.split())

    def _mentioned_in(self, name: str) -> set[str]:
        return self._replaced & _words(f"{name} {_CAMEL.sub(' ', name)}")


def _words(text: str) -> set[str]:
    words = set(_WORD.findall(text))
    return {fold(in_latin(word)) for word in words if len(word) > _LONGEST_ABBREVIATION}
