"""Draws a field's value afresh, where editing its old appearance would not show it."""

import re
from collections.abc import Iterator, Sequence

from pikepdf import (
    Dictionary,
    Matrix,
    Name,
    Pdf,
    Stream,
    unparse_content_stream,
)

from toolkit.readers.pdf.objects import dictionary, integer, numbers, text_of
from toolkit.readers.pdf.off_page.annotations import Annotation, rectangle_of
from toolkit.readers.pdf.off_page.appearances import shown_appearance, sketch_of
from toolkit.readers.pdf.off_page.fields import COMB, MULTILINE, Field
from toolkit.readers.pdf.streams import instructions_of
from toolkit.writers.pdf.content.embedding import OwnFonts
from toolkit.writers.pdf.content.items import Instruction
from toolkit.writers.pdf.content.syntax import copy_of, has_string
from toolkit.writers.typefaces import Typeface

FONT = re.compile(r"(/[^\s/]+)\s+([\d.]*\d)\s+Tf")
_COLOUR = re.compile(r"(?:[\d.]*\d\s+){4}k|(?:[\d.]*\d\s+){3}rg|[\d.]*\d\s+g\b")
_FILLING = {1: "g", 3: "rg", 4: "k"}
_PADDING, _LEADING, _USUAL_SIZE, _SMALLEST = 2.0, 1.15, 12.0, 4.0
_MIDDLE = 0.33  # Ems from the baseline to the middle of a line.


class Redrawer:
    def __init__(self, pdf: Pdf) -> None:
        self._pdf, self._form = pdf, dictionary(pdf.Root.get("/AcroForm"))
        self.fonts = OwnFonts(pdf)

    def redraw(self, field: Field, widget: Annotation, text: str) -> None:
        """In the size, colour and alignment that the field asks for, over its old frame."""
        style = text_of(widget.inherited("/DA")) or text_of(self._form.get("/DA"))
        font, colour = FONT.search(style), _COLOUR.search(style)
        typeface = self._typeface(widget, font[1] if font else "/none")
        appearance = self._frame(widget)
        area = rectangle_of(appearance.BBox)
        assert area  # The frame has one.
        own = self.fonts[typeface]
        setter = _Setter(typeface, area.width, area.height, float(font[2]) if font else 0)
        cells = integer(widget.inherited("/MaxLen")) if field.flags & COMB else 0
        alignment = integer(widget.holder_of("/Q").get("/Q", self._form.get("/Q")))
        if cells and text:
            placed = setter.in_cells(text, max(cells, len(text)))
        else:
            placed = setter.in_lines(
                text, bool(field.flags & MULTILINE or field.is_list), alignment
            )
        shown = [
            f"1 0 0 1 {area.llx + x:.2f} {area.lly + y:.2f} Tm <{own.encode(piece).hex()}> Tj"
            for x, y, piece in placed
        ]
        if shown:
            lettering = f"/Own {setter.size:.2f} Tf {colour[0] if colour else '0 g'}"
            drawn = "\n".join(["/Tx BMC q BT", lettering, *shown, "ET Q EMC"])
            appearance.write(appearance.read_bytes() + drawn.encode())
            appearance.Resources.Font = Dictionary(Own=own.dictionary)
        widget.entries.AP = Dictionary(N=appearance)

    def _typeface(self, widget: Annotation, key: str) -> Typeface:
        stocks = dictionary(widget.inherited("/DR")), dictionary(self._form.get("/DR"))
        fonts = (dictionary(dictionary(stock.get("/Font")).get(key)) for stock in stocks)
        name = next(filter(None, (text_of(font.get("/BaseFont")) for font in fonts)), key)
        is_serif = re.search("Ti[mRB]|(?<!Sans)Serif|Roman|Georgia|Garamond|Minion|Cambria", name)
        family = "Mono" if re.search("Cour|Mono", name) else "Serif" if is_serif else "Sans"
        return Typeface(family, "Bold" in name, "Italic" in name or "Oblique" in name)

    def _frame(self, widget: Annotation) -> Stream:
        """The old appearance without its text, or else the frame that the widget describes."""
        old = None if widget.may_be_handwritten else shown_appearance(widget.entries)
        if old is not None and rectangle_of(old.get("/BBox")) and not sketch_of(old).has_picture:
            kept = [it for it in instructions_of(old) if _keeps_frame(it)]
            resources = dictionary(old.get("/Resources"))
            frame = self._form_of(b"q\n%b\nQ\n" % unparse_content_stream(kept), old.BBox)
            frame.Matrix = old.get("/Matrix", Matrix().as_array())
            frame.Resources = copy_of(resources, without=["/Font"])
            if not sketch_of(frame).has_text:
                return frame
        return self._described_frame(widget)

    def _described_frame(self, widget: Annotation) -> Stream:
        looks, area = dictionary(widget.entries.get("/MK")), rectangle_of(widget.entries.Rect)
        assert area  # A widget without one is not kept.
        turn = integer(looks.get("/R")) // 90
        width, height = (area.height, area.width) if turn % 2 else (area.width, area.height)
        drawn = ""
        for key, case, painting in (("/BG", str.lower, "f"), ("/BC", str.upper, "S")):
            if operator := _FILLING.get(len(colour := numbers(looks.get(key)))):
                shade = " ".join(f"{part:.3f}" for part in colour)
                box = f".5 .5 {width - 1:.2f} {height - 1:.2f} re"
                drawn += f"q {shade} {case(operator)} {box} {painting} Q\n"
        frame = self._form_of(drawn.encode(), [0, 0, width, height])
        frame.Matrix = [round(it) for it in Matrix().rotated(90 * turn).shorthand]
        return frame

    def _form_of(self, content: bytes, area: object) -> Stream:
        return self._pdf.make_stream(
            content, Type=Name.XObject, Subtype=Name.Form, BBox=area, Resources=Dictionary()
        )


def _keeps_frame(instruction: Instruction) -> bool:
    """A viewer rewrites what /Tx marks, so only the new text is marked."""
    name = instruction.operator.unparse().decode("latin-1")
    return not (has_string(instruction) or name.startswith("T") or name in ("BMC", "BDC", "EMC"))


class _Setter:
    """Places text in a box, in smaller type if that makes it fit and can still be read."""

    def __init__(self, typeface: Typeface, width: float, height: float, size: float) -> None:
        self._typeface, self._width, self._height = typeface, width, height
        self.size = size or min(_USUAL_SIZE, height / _LEADING)

    def in_cells(self, text: str, cells: int) -> list[tuple[float, float, str]]:
        step, baseline = self._width / cells, self._height / 2 - _MIDDLE * self.size
        return [
            ((at + 0.5) * step - self._length(char) / 2, baseline, char)
            for at, char in enumerate(self._typeface.printable(text))
        ]

    def in_lines(self, text: str, wraps: bool, alignment: int) -> list[tuple[float, float, str]]:
        room = max(self._width - 2 * _PADDING, 1)
        if wraps:
            while len(lines := [*self._wrapped(text.splitlines(), room)]) > 1 and (
                len(lines) * _LEADING * self.size > self._height and self.size > 2 * _SMALLEST
            ):
                self.size -= 0.5
            top = self._height - min(_PADDING + self.size * 0.9, self._height / 2 + self.size / 3)
        else:
            lines = [" ".join(text.split())]
            fitting = self.size * room / max(self._length(lines[0]), room)
            self.size = fitting if fitting > max(self.size / 3, _SMALLEST) else self.size
            top = self._height / 2 - _MIDDLE * self.size
        return [
            (
                _PADDING + max(room - self._length(line), 0) * {1: 0.5, 2: 1}.get(alignment, 0),
                top - number * _LEADING * self.size,
                self._typeface.printable(line),
            )
            for number, line in enumerate(lines)
            if line and top - number * _LEADING * self.size > 0
        ]

    def _wrapped(self, paragraphs: Sequence[str], room: float) -> Iterator[str]:
        for paragraph in paragraphs:
            line = ""
            for word in paragraph.split():
                if line and self._length(f"{line} {word}") > room:
                    yield line
                    line = ""
                line = f"{line} {word}".lstrip()
            yield line

    def _length(self, text: str) -> float:
        return self._typeface.width(text) * self.size
