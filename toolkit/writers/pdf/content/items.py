"""What a content stream draws, in a form that can be edited and written again.

Points and boxes are displayed ones. A `ctm` leads from a stream's coordinates to those.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pikepdf import Dictionary, Matrix, Name, Object

from toolkit.readers.lettering import HIDDEN
from toolkit.readers.page import Point
from toolkit.source import Box
from toolkit.writers.pdf.content.fonts import Character, Font
from toolkit.writers.typefaces import Typeface

Instruction = Any  # pikepdf's: an operator with its operands.
INVISIBLE = 3  # A text mode.


class Style(NamedTuple):
    """The text state."""

    font: Font | None = None
    size: float = 0
    letter_spacing: float = 0
    word_spacing: float = 0
    scaling: float = 1
    rise: float = 0
    mode: int = 0


class Setting(NamedTuple):
    """New text in one of our typefaces."""

    text: str
    typeface: Typeface
    em: Matrix  # From ems, counted from where its baseline starts.
    tracking: float = 0  # Ems added after each letter.
    space: float | None = None  # Ems for each space, if not the typeface's own.
    mode: int = 0  # If it stands on its own.


@dataclass(slots=True, eq=False)
class Glyph:
    show: "Show"
    character: Character
    offset: float  # Ems from the start of its show, along the writing.
    origin: complex
    width: float  # Points.
    text: str = ""  # What the reader made of it.
    word: int = HIDDEN  # In the reader's `Letters`.
    height: float = 0
    is_copy: bool = False  # It prints another glyph a second time.
    kept: bool = False
    moved: bool = False
    squeeze: float = 1
    setting: Setting | None = None  # What is set in its place.

    @property
    def middle(self) -> Point:
        point = self.origin + self.show.across * self.character.width / 2 + self.show.up * 0.3
        return point.real, point.imag


@dataclass(slots=True, eq=False)
class Show:
    """One text-showing operator."""

    instruction: Instruction
    moves: list[Instruction]  # The positioning operators since the last show.
    font: Font
    style: Style
    matrix: Matrix  # The text matrix at its start.
    ctm: Matrix
    clip: Box
    across: complex  # One em along the baseline.
    up: complex
    glyphs: list[Glyph] = field(default_factory=list)

    @property
    def is_changed(self) -> bool:
        return not self.glyphs or any(glyph.moved or not glyph.kept for glyph in self.glyphs)


@dataclass(slots=True, eq=False)
class Outline:
    """A subpath."""

    instructions: list[Instruction]
    kept: bool = True


@dataclass(slots=True, eq=False)
class Shape:
    """A path, and the operators that clip with it and paint it."""

    outlines: list[Outline]
    clipping: str
    painting: str
    ctm: Matrix
    clip: Box
    is_opaque: bool  # Whether its fill surely hides what is under it, all through `clip`.
    settings: list[Setting] = field(default_factory=list)  # To be set after it, in its colour.

    @property
    def is_filled(self) -> bool:
        """And not stroked."""
        return self.painting in ("f", "F", "f*")


@dataclass(slots=True, eq=False)
class Span:
    """The start of marked content that has an ActualText."""

    tag: Object
    properties: Dictionary  # Without it.
    actual_text: str
    shows: list[Show] = field(default_factory=list)


@dataclass(eq=False)
class Canvas:
    """One drawing of one stream. A form that is drawn twice has two."""

    source: Object
    items: list[Instruction | Show | Shape | Span | Setting | bytes] = field(default_factory=list)
    resources: Dictionary = field(default_factory=Dictionary)  # Only those that it uses.
    inner: list[tuple[Object, str | Name, "Canvas"]] = field(
        default_factory=list
    )  # With their places.
    _sections: dict[str, Object] = field(default_factory=dict)
    _counts: Counter[str] = field(default_factory=Counter)

    def section(self, category: str) -> Object:
        if category not in self._sections:  # To fetch one from pikepdf takes as long as it is.
            self.resources[category] = Dictionary()
            self._sections[category] = self.resources[category]
        return self._sections[category]

    def new_name(self, category: str, resource: Object) -> str:
        self._counts[category] += 1
        name = f"{category[:2]}{self._counts[category]}"
        self.section(category)[name] = resource
        return name
