"""Text as it reads, with the place in the XML that each piece of it is kept in."""

from enum import Enum, auto
from typing import NamedTuple

from toolkit.readers.docx.markup import Spot
from toolkit.source import Role

_AS_SPACES = str.maketrans("\t\r\n", "   ")


class Piece(NamedTuple):
    """It stands for `start:end` of the string at `spot`, or for that element, or for nothing."""

    text: str
    spot: Spot | None = None
    start: int = 0
    end: int = 0


class Form(Enum):
    """Any but TEXT is kept in another form than it reads in, and so is written whole."""

    TEXT = auto()
    LINK = auto()
    DAY = auto()  # In a chart, a number of days.
    NUMBER = auto()


class Passage(NamedTuple):
    """A paragraph of the source."""

    pieces: list[Piece]
    role: Role
    form: Form = Form.TEXT

    @property
    def text(self) -> str:
        return "".join([piece.text for piece in self.pieces])


def piece_at(spot: Spot, start: int = 0, end: int | None = None) -> Piece:
    """Word shows a line end in a string as a space."""
    text = spot.read()[start:end]
    return Piece(
        text if text.isprintable() else text.translate(_AS_SPACES), spot, start, start + len(text)
    )
