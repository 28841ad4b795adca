"""A string from outside the content streams, and how it is put to detection."""

import re
import unicodedata
from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from toolkit.source import Box, Role
from toolkit.text.regex import regex
from toolkit.text.spelling import LOWER, UPPER

_NOT_A_LETTER = regex(r"[\W_]+")
_COUNTER = regex(r"(?:(?<=[^\W\d_])[_ ]?\d{1,2})?(?:\[\d+\])?$")  # Of Text_2 and Text2[0].
_JOINT = regex(rf"_|(?<=[{LOWER}])(?=[{UPPER}][{LOWER}])")
_CONTROL = regex(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_LINE_ENDS = regex(r"\s*[\r\n\u2028\u2029]\s*")
_ENCODED = regex(r"(?<![A-Za-z\d])(?=[A-Za-z]*+\d)[A-Za-z\d]{32}[\w+/=]*")
_FILE_NAME = regex(
    r"\b[a-z]:[\\/]|\\\\\w|file:/|/(?:users|home)/\w"
    r"|\w\.(?:docx?|dotx?|odt|rtf|txt|pdf|xlsx?|pptx?|indd|tex|dvi|jpe?g|png|gif|tiff?|bmp|[ew]mf)\b",
    re.IGNORECASE,
)


class Use(Enum):
    PROSE = auto()
    NAME = auto()  # Its words may be run together: Firma_AnaPerez.
    AUTHOR = auto()
    VALUE = auto()
    TARGET = auto()  # Of a link.
    COPY = auto()  # It stands for words on a page, and is never read out.


class Place(NamedTuple):
    page: int
    box: Box | None = None  # None for anywhere on the page.


class Text(NamedTuple):
    value: str
    use: Use = Use.PROSE
    place: Place | None = None  # Where a page may show the same words.
    label: str = ""  # What a field is called.

    @property
    def role(self) -> Role:
        return Role.AUTHOR if self.use is Use.AUTHOR else Role.OFF_PAGE

    @property
    def lead(self) -> str:
        """What its paragraph has before it."""
        return f"{self.label}: " if self.label else ""

    @property
    def paragraph(self) -> str:
        return self.lead + readable(self.value, self.use)

    @property
    def is_trivial(self) -> bool:
        """A tick or a bullet. One letter or digit may still be a part of a value."""
        least = 1 if self.use in (Use.VALUE, Use.COPY) else 2
        return len(letters(readable(self.value, self.use))) < least


def readable(value: str, use: Use) -> str:
    """In one paragraph, with the same letters and digits, less a name's counter."""
    if use is Use.NAME:
        value = _JOINT.sub(" ", _COUNTER.sub("", value, 1))
    return _CONTROL.sub(" ", _LINE_ENDS.sub("\n", value)).strip()


def without_codes(value: str) -> str:
    """Base64 or a hash may hold anything, and no finder can read it."""
    return _ENCODED.sub("", value)


def names_a_file(value: str) -> bool:
    """Word and scanners put the source's path in titles and alternative text."""
    return bool(_FILE_NAME.search(value))


def letters(text: str) -> str:
    """Its letters and digits, without case, accents or ligatures."""
    return _NOT_A_LETTER.sub("", unicodedata.normalize("NFKD", text).casefold())


_letters_of_one = lru_cache(maxsize=4096)(letters)


class Letters:
    """The `letters` of some stretches of a text, each with its offset."""

    def __init__(self, text: str, spans: Iterable[tuple[int, int]]) -> None:
        offsets = [at for start, end in spans for at in range(start, end)]
        each = [_letters_of_one(text[at]) for at in offsets]
        self.letters = "".join(each)
        self.offsets = [at for at, own in zip(offsets, each, strict=True) for _ in own]

    def find(self, value: str) -> list[list[int]]:
        """The offsets of the letters of each stretch of whole words that reads like `value`."""
        wanted, found = letters(value), []
        at = self.letters.find(wanted) if wanted else -1
        while at >= 0:
            end = at + len(wanted)
            offsets = self.offsets[at:end]
            before, after = self.offsets[at - 1 : at], self.offsets[end : end + 1]
            if before != [offsets[0] - 1] and after != [offsets[-1] + 1]:
                found.append(offsets)
            at = self.letters.find(wanted, at + 1)
        return found
