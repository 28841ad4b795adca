"""Follows the text operators of a stream, and places each glyph."""

from dataclasses import dataclass, field
from typing import Any

from pikepdf import Array, ContentStreamInstruction, Matrix, Operator, String

from toolkit.source import Box
from toolkit.writers.pdf.content.items import Glyph, Instruction, Show, Style
from toolkit.writers.pdf.content.syntax import floats

OPERATORS = frozenset({"Tc", "Tw", "Tz", "Ts", "Tr", "TL", "Td", "TD", "Tm", "T*"})
_SETTINGS = {"Tc": "letter_spacing", "Tw": "word_spacing", "Ts": "rise"}
_TD, _TJ = Operator("Td"), Operator("Tj")
_TINY = 1e-9  # Stands for a size of nothing, which is divided by.


@dataclass(slots=True)
class Pen:
    style: Style = field(default_factory=Style)
    leading: float = 0
    line: Matrix = field(default_factory=Matrix)
    matrix: Matrix = field(default_factory=Matrix)
    moves: tuple[Instruction, ...] = ()

    def begin(self) -> None:
        self.line = self.matrix = Matrix()
        self.moves = ()

    def follow(self, operator: str, instruction: Instruction) -> None:
        """For any of OPERATORS."""
        values = floats(instruction.operands)
        match operator:
            case "Tm":
                a, b, c, d, e, f = values
                self.line = self.matrix = Matrix(a, b, c, d, e, f)
                self.moves = (instruction,)
            case "Td" | "TD":
                self._next_line(*values)
                self.leading = -values[1] if operator == "TD" else self.leading
            case "T*":
                self._next_line(0, -self.leading)
            case "TL":
                [self.leading] = values
            case "Tz":
                self.style = self.style._replace(scaling=values[0] / 100)
            case "Tr":
                self.style = self.style._replace(mode=int(values[0]))
            case _:
                self._set(**{_SETTINGS[operator]: values[0]})

    def show(self, operator: str, instruction: Instruction, ctm: Matrix, clip: Box) -> Show | None:
        """For Tj, TJ, ' and ". Without a font they do nothing."""
        *spacing, shown = instruction.operands
        if operator == '"':
            self._set(word_spacing=float(spacing[0]), letter_spacing=float(spacing[1]))
        if operator in "'\"":
            self._next_line(0, -self.leading)
        if spacing or operator in "'\"":
            instruction = ContentStreamInstruction(
                [shown], _TJ if isinstance(shown, String) else instruction.operator
            )
        style = self.style
        if style.font is None:
            return None
        size, wide = style.size or _TINY, style.size * style.scaling or _TINY
        em = Matrix(wide, 0, 0, size, 0, style.rise) @ self.matrix @ ctm
        across, up = complex(em.a, em.b), complex(em.c, em.d)
        show = Show(
            instruction, list(self.moves), style.font, style, self.matrix, ctm, clip, across, up
        )
        end = _place(
            show, list(shown) if isinstance(shown, Array) else [shown], complex(em.e, em.f)
        )
        step = (0, end * size) if style.font.is_vertical else (end * wide, 0)
        self.matrix, self.moves = Matrix(1, 0, 0, 1, *step) @ self.matrix, ()
        return show

    def _set(self, **values: Any) -> None:
        self.style = self.style._replace(**values)

    def _next_line(self, x: float, y: float) -> None:
        self.line = self.matrix = Matrix(1, 0, 0, 1, x, y) @ self.line
        self.moves += (ContentStreamInstruction([x, y], _TD),)


def _place(show: Show, parts: list[Any], start: complex) -> float:
    """Give the show its glyphs, and return how many ems the pen moves."""
    font, across, size = show.font, show.across, show.style.size or _TINY
    letter_spacing, word_spacing = show.style.letter_spacing / size, show.style.word_spacing / size
    offset, em = 0.0, abs(across)
    for part in parts:
        if not isinstance(part, String):
            offset -= float(part) / 1000
            continue
        for character in font.characters(bytes(part)):
            if font.is_vertical:
                advance, x, y = font.vertical_metrics(character)
                origin = start + (offset - y) * show.up - x * across
            else:
                advance, origin = character.width, start + offset * across
            show.glyphs.append(Glyph(show, character, offset, origin, character.width * em))
            offset += advance + letter_spacing + word_spacing * (character.code == b" ")
    return offset
