"""What a file is taken apart into."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

APART = "\x1e"  # Stands between texts that do not run on into each other.

# Some reasons why a text is hidden.
AUTHOR, EARLIER = "an author in the metadata", "text in an earlier revision"
UNSEEN = "text off the page, in a hidden layer or never drawn"
ATTACHED, EMBEDDED = FILES = "an attachment", "an embedded file"


class Sort(Enum):
    """How likely a text is to hold a short name or number by chance."""

    PROSE = auto()  # Written for people.
    OCR = auto()  # The same, with slips.
    DATA = auto()  # Attributes and ids.
    SCRAPS = auto()  # Keywords, and a drawing's strings, which part and join words anywhere.
    NOISE = auto()  # What can be read in binary data.


WRITTEN = (Sort.PROSE, Sort.OCR)


class Piece(NamedTuple):
    place: str  # It quotes nothing. The number of a line, if there is one, follows it.
    text: str
    sort: Sort = Sort.PROSE
    hidden: str = ""  # Why a reader of the file does not see it.
    numbers: Sequence[int] = ()  # One for each of its lines.
    document: str = ""  # In a file of several.

    def place_of(self, line: int) -> str:
        """`line` counts its own, from 0."""
        return f"{self.place} {self.numbers[line]}" if self.numbers else self.place


class Packed(NamedTuple):
    """Bytes of any format, found inside a file."""

    place: str
    data: bytes
    hidden: str = ""
    sort: Sort = Sort.PROSE  # Should they be text.


class Flaw(NamedTuple):
    """What is wrong whatever it says: a part that cannot be read, or a barcode."""

    place: str
    what: str


Found = Piece | Packed | Flaw


class Depth(NamedTuple):
    """How closely to look."""

    models: Sequence[str] = ()  # Tesseract's. With none, no pixels are read.
    timeout: float = 120.0  # Seconds, for each run of Tesseract or Poppler.
    every_page: bool = False  # Of a PDF, and each of its pictures. Or else only what seems scanned.
    hidden_ink: bool = False  # Whether to ask of each word on a page if it shows.


def inside(outer: str, place: str) -> str:
    return f"{outer}, {place}" if outer else place
