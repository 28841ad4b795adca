"""Writes a canvas out as a content stream.

The text state is written afresh, only where a glyph needs it, and so is every position after a
change. The old numbers would tell how wide the removed words were.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median_low

from pikepdf import Dictionary, Matrix, Object, unparse_content_stream

from toolkit.writers.pdf.content import numbering
from toolkit.writers.pdf.content.embedding import OwnFonts
from toolkit.writers.pdf.content.items import Canvas, Glyph, Instruction, Setting, Shape, Show, Span
from toolkit.writers.pdf.content.marking import opening
from toolkit.writers.pdf.content.syntax import numbers

_CLIPPING = 4  # The first of the text modes that clip.
_NO_AREA = b"0 0 0 0 re"


def content_of(canvas: Canvas, fonts: OwnFonts) -> bytes:
    return _Emitter(canvas, fonts).run()


class _Emitter:
    def __init__(self, canvas: Canvas, fonts: OwnFonts) -> None:
        self.canvas, self.fonts = canvas, fonts
        self.lines: list[Instruction] = []  # Or the bytes of one.
        self.names: dict[int, bytes] = {}
        self.state: dict[bytes, tuple[bytes | float, ...]] = {}  # As last written.
        self.is_disturbed = False  # Whether the old positions have lost their meaning.
        self.clips: list[bool] = []  # For each show that clips, whether any of it is left.

    def run(self) -> bytes:
        for item in self.canvas.items:
            if isinstance(item, Show):
                self._show(item)
            elif isinstance(item, Shape):
                self._shape(item)
            elif isinstance(item, Span):
                self.lines.append(opening(item.tag, _properties(item)))
            elif isinstance(item, Setting):
                self._set(item, Matrix(), item.mode)
            else:
                self.lines.append(item)
                if isinstance(item, bytes):
                    self._note(item)
        runs = groupby(self.lines, lambda line: isinstance(line, bytes))
        return b"\n".join(
            b"\n".join(run) if raw else unparse_content_stream([*run]) for raw, run in runs
        )

    def _note(self, operator: bytes) -> None:
        if operator == b"Q":
            self.state.clear()
        elif operator == b"ET":
            if self.clips and not any(self.clips):
                self.lines.append(_NO_AREA + b" W n")  # Or what filled the letters fills the page.
            self.is_disturbed, self.clips = False, []

    def _shape(self, shape: Shape) -> None:
        for setting in shape.settings:
            self.lines.append(b"BT")
            self._set(setting, shape.ctm, 0)
            self.lines.append(b"ET")
        path = [step for outline in shape.outlines if outline.kept for step in outline.instructions]
        if path or shape.clipping:
            self.lines += [
                *(path or [_NO_AREA]),
                f"{shape.clipping} {shape.painting}".strip().encode(),
            ]

    def _show(self, show: Show) -> None:
        style = show.style
        numbering.consider(show.font)
        for glyph in show.glyphs:
            (show.font.used if glyph.kept else show.font.lost).add(glyph.character.code)
        if style.mode >= _CLIPPING:
            self.clips.append(any(glyph.kept or glyph.setting for glyph in show.glyphs))
        if not show.is_changed:
            self._style(show, style.letter_spacing, style.word_spacing, style.scaling)
            self.lines += [_placing(show.matrix)] if self.is_disturbed else show.moves
            self.lines.append(numbering.instruction_of(show))
            return
        self.is_disturbed = True
        for piece in _pieces(show):
            if setting := piece[0].setting:
                self._set(setting, show.ctm, style.mode)
            else:
                self._reset(show, piece)

    def _reset(self, show: Show, glyphs: Sequence[Glyph]) -> None:
        style, squeeze = show.style, glyphs[0].squeeze
        gaps = [(b.offset - a.offset) / squeeze - a.character.width for a, b in pairwise(glyphs)]
        tracking = round(median_low(gaps), 3) if len(gaps) > 2 else 0
        self._style(show, tracking * style.size, 0, style.scaling * squeeze)
        start = glyphs[0].offset * style.size
        step = (0, start) if show.font.is_vertical else (start * style.scaling, 0)
        codes = [numbering.new_code(show.font, glyph.character.code) for glyph in glyphs]
        placing = _placing(Matrix(1, 0, 0, 1, *step) @ show.matrix)
        self.lines += placing, _showing(codes, [gap - tracking for gap in gaps])

    def _set(self, setting: Setting, ctm: Matrix, mode: int) -> None:
        font, text = self.fonts[setting.typeface], setting.typeface.printable(setting.text)
        em = setting.em @ ctm.inverse()
        size = round(abs(complex(em.c, em.d)), 4) or 1
        self._state(font.dictionary, size, setting.tracking * size, 0, 1, 0, mode)
        extra = 0 if setting.space is None else setting.space - setting.typeface.width(" ")
        gaps = [extra * (char == " ") for char in text[:-1]]
        placing = _placing(Matrix(1 / size, 0, 0, 1 / size, 0, 0) @ em)
        self.lines += placing, _showing([font.encode(char) for char in text], gaps)

    def _style(
        self, show: Show, letter_spacing: float, word_spacing: float, scaling: float
    ) -> None:
        style = show.style
        spacing = letter_spacing, word_spacing, scaling
        self._state(show.font.dictionary, style.size, *spacing, style.rise, style.mode)

    def _state(self, font: Object, size: float, *values: float) -> None:
        """The values are those of Tc, Tw, Tz as a factor, Ts and Tr."""
        if id(font) not in self.names:
            self.names[id(font)] = self.canvas.new_name("/Font", font).encode()
        if self.state.get(b"Tf") != (choice := (self.names[id(font)], size)):
            self.state[b"Tf"] = choice
            self.lines.append(b"%b %b Tf" % (choice[0], numbers(size)))
        for operator, value in zip((b"Tc", b"Tw", b"Tz", b"Ts", b"Tr"), values, strict=True):
            if self.state.get(operator) != (value,):
                self.state[operator] = (value,)
                self.lines.append(
                    b"%b %b" % (numbers(value * 100 if operator == b"Tz" else value), operator)
                )


def _pieces(show: Show) -> Iterator[list[Glyph]]:
    """Each surrogate, and each stretch of glyphs that one operator can show."""
    piece: list[Glyph] = []
    for glyph in show.glyphs:
        if piece and (not glyph.kept or glyph.squeeze != piece[0].squeeze or show.font.is_vertical):
            yield piece
            piece = []
        if glyph.kept:
            piece.append(glyph)
        elif glyph.setting:
            yield [glyph]
    if piece:
        yield piece


def _placing(matrix: Matrix) -> bytes:
    return numbers(*matrix.shorthand) + b" Tm"


def _showing(codes: Sequence[bytes], gaps: Sequence[float]) -> bytes:
    """The gaps between the codes are in ems."""
    parts = [codes[0].hex()]
    for code, gap in zip(codes[1:], gaps, strict=True):
        step = round(-1000 * gap, 1)
        parts.append(f">{step:.1f}<{code.hex()}" if step else code.hex())
    return f"[<{''.join(parts)}>] TJ".encode()


def _properties(span: Span) -> Dictionary:
    """An ActualText stays if it says no more than its glyphs, and they all stay."""
    glyphs = [glyph for show in span.shows for glyph in show.glyphs]
    said = "".join(span.actual_text.split())
    is_read = said == "".join(glyph.text for glyph in glyphs)
    is_blank = len(said) < 2 and not said.isalnum()
    if (is_read or is_blank) and all(glyph.kept for glyph in glyphs):
        span.properties.ActualText = span.actual_text
    return span.properties
