"""What the PDF and image readers give for one page, and what they are told."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from toolkit.readers.lettering import Lettering
from toolkit.source import Box, Role

Size = tuple[float, float]
Point = tuple[float, float]
Rule = tuple[Point, Point]  # The ends of a ruled line.
A4_HEIGHT = 842  # Points.

PICTURE = "a picture or drawing was not read as text"
# The kinds of Mark.
QR_CODE, BARCODE = CODES = "a QR code", "a barcode"
HANDWRITING, STAMP = "a signature or handwriting", "a stamp"
FINGERPRINT, PORTRAIT, ARTWORK = "a fingerprint", "a portrait", "a picture"
UNREAD_PRINT, INKED_OUT = "print that could not be read", "what showed through a black bar"
CHOSEN = "a chosen area"  # By a reviewer.


class Known(IntEnum):
    """Whether a language's lists have a word."""

    NOT = 0
    AS_WORD = 1
    AS_NAME = 2


def _unknown(_word: str) -> Known:
    return Known.NOT


@dataclass(frozen=True)
class OcrSettings:
    """`models[0]` is the Tesseract model; the others are tried on a page that it reads badly."""

    models: tuple[str, ...] = ("spa",)
    timeout: float = 120.0  # Seconds, for each run of Tesseract or Poppler.
    models_for: Callable[[str], Sequence[str]] | None = None  # Chooses by a few lines of a page.
    is_settled: bool = False  # Earlier pages were read with `models[0]`, so no sample comes first.
    look_up: Callable[[str], Known] = _unknown  # A word, in either of two alphabets.


class Word(NamedTuple):
    """A word as it stands on the displayed page."""

    text: str
    box: Box
    origin: Point  # Where its baseline starts.
    width: float
    size: float
    angle: float  # Of its baseline, in degrees anticlockwise.
    confidence: float = 100  # OCR's, from 0 to 100.
    by_ocr: bool = False


class Mark(NamedTuple):
    """Ink that is not text."""

    kind: str  # As the summary names it.
    box: Box
    blank: bool  # Whether it may lead back to the original or to a person.
    keep: tuple[Box, ...] = ()  # The print and the ruled lines in `box`, which are to stay.


@dataclass(frozen=True)
class Reading:
    """What OCR found on a page, in no order."""

    words: list[Word] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)
    notices: tuple[str, ...] = ()
    marks: tuple[Mark, ...] = ()
    unread: list[list[Box]] = field(default_factory=list)  # Lines of print, in short stretches.
    model: str = ""


class UprightWord(NamedTuple):
    """A word on the page turned so that the word is level. `box` is still as displayed."""

    text: str
    box: Box
    left: float
    right: float
    baseline: float
    size: float
    origin: Point  # This and the rest are the `Word`'s.
    angle: float
    by_ocr: bool

    @property
    def displayed(self) -> Word:
        extent = self.origin, self.right - self.left, self.size, self.angle
        return Word(self.text, self.box, *extent, by_ocr=self.by_ocr)


Cell = list[UprightWord]


def middle_of(baseline: float, size: float) -> float:
    """Halfway up the small letters of a line."""
    return baseline - 0.3 * size


class Line(NamedTuple):
    """A line of print, or a table row with everything that its cells hold."""

    cells: list[Cell]
    left: float
    right: float
    baseline: float
    size: float
    column: tuple[float, float]  # The edges between which it could have run.
    empty: tuple[int, ...] = ()  # The columns of its table that have no cell in `cells`.

    @property
    def is_row(self) -> bool:
        return len(self.cells) + len(self.empty) > 1

    @property
    def middle(self) -> float:
        return middle_of(self.baseline, self.size)

    @property
    def depth(self) -> float:
        """The baseline of the last line of print in it."""
        return max(word.baseline for word in self.words) if self.is_row else self.baseline

    @property
    def words(self) -> list[UprightWord]:
        return [word for cell in self.cells for word in cell]

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


class Block(NamedTuple):
    """Lines in reading order. A header or footer is only a candidate until pages are compared."""

    role: Role
    lines: list[Line]


@dataclass(frozen=True)
class Page:
    number: int
    size: Size  # Points, with the text upright.
    blocks: list[Block]
    by_ocr: bool = False
    notices: tuple[str, ...] = ()
    marks: tuple[Mark, ...] = ()
    lettering: Lettering | None = field(default=None, compare=False, repr=False)  # A PDF's.
    displayed: Size = (0, 0)  # Points, as the boxes are.
    model: str = ""  # The one that OCR read it with.
    # The words that go with a chosen area. Nothing takes their place, and their lines stay put.
    cleared: frozenset[Box] = frozenset()

    @property
    def words(self) -> list[Word]:
        """In reading order."""
        lines = (line for block in self.blocks for line in block.lines)
        return [word.displayed for line in lines for word in line.words]
