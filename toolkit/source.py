"""What a reader gives: text, and where each stretch of it came from."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple


class Box(NamedTuple):
    """In points from the top left corner of the page as a viewer shows it."""

    left: float
    top: float
    right: float
    bottom: float


class Anchor(NamedTuple):
    """`text[start:end]` stands in `box`. A word broken over two lines has two anchors."""

    start: int
    end: int
    page: int  # From 1.
    box: Box


class Role(StrEnum):
    """Where on the page a paragraph belongs."""

    BODY = "body"
    HEADER = "header"
    FOOTER = "footer"
    MARGIN = "margin"


class Aside(NamedTuple):
    """A paragraph that is not part of the body's flow."""

    start: int
    end: int
    role: Role


@dataclass
class Source:
    """A file's text. A blank line parts paragraphs and a tab parts the cells of a row."""

    text: str
    anchors: list[Anchor] = field(default_factory=list)  # In the order of the text.
    asides: list[Aside] = field(default_factory=list)  # In the order of the text.
    page_sizes: list[tuple[float, float]] = field(default_factory=list)  # Points, text upright.
    ocr_pages: int = 0
    notices: list[str] = field(default_factory=list)  # What was left out, for the summary.
