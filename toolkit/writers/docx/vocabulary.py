"""Which words may stay in the name of a style, a bookmark or a shape.

Such names are jargon, in which detection would find people everywhere. So a name stays only if
it is made of words that tell nothing new.
"""

import re

from toolkit.script import in_latin
from toolkit.spelling import fold
from toolkit.writers.revision import Revision

_WORD = re.compile(r"\d+|[^\W\d_]+")
_CAMEL = re.compile(r"(?<=[a-zà-ÿ])(?=[A-ZÀ-ÞŠŽČĆĐ])|(?<=[A-Z])(?=[A-Z][a-z])")
# What Word and LibreOffice name things with.
_PROGRAMS_WORDS = """
    anchor back block body bookmark box bullet bullets caption car char character characters chart
    check code compact contents default diagram dropdown endnote figure first font footer footnote
    frame group header heading hlk image indent index internet label line link list move normal
    num numbering object ole paragraph picture plus power rectangle ref shape standard style
    symbols table text title toc top water mark watermark word
"""
_LONGEST_COUNT, _LONGEST_ABBREVIATION = 3, 2


class Vocabulary:
    def __init__(self, revision: Revision) -> None:
        text, splices = revision.source.text, revision.splices
        starts, ends = [0, *(it.end for it in splices)], [*(it.start for it in splices), len(text)]
        self._replaced = _words(" ".join({text[it.start : it.end] for it in splices}))
        self._public = _words(" ".join(text[a:b] for a, b in zip(starts, ends, strict=True)))
        self._public.update(_PROGRAMS_WORDS.split())
        self._everyday = revision.everyday

    def is_harmless(self, name: str) -> bool:
        words = _words(_CAMEL.sub(" ", name))
        figures = sum(map(str.isdigit, name))
        return (
            figures <= _LONGEST_COUNT
            and not self.is_personal(name)
            and all(
                word.isdigit()
                or len(word) <= _LONGEST_ABBREVIATION
                or word in self._public
                or word in self._everyday
                for word in words
            )
        )

    def is_personal(self, name: str) -> bool:
        """Whether it has a word of a mention."""
        words = _words(f"{name} {_CAMEL.sub(' ', name)}") & self._replaced
        return any(len(word) > _LONGEST_ABBREVIATION for word in words)


def _words(text: str) -> set[str]:
    return {fold(in_latin(word)) for word in set(_WORD.findall(text))}
