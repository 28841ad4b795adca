"""Runs through a content stream and the forms that it draws, and lists what they draw.

What is not understood, or lies in a hidden layer, is not listed, so it is not written again.
"""

from typing import NamedTuple

from pikepdf import Dictionary, Matrix, Name, Object, PdfError, Stream

from toolkit import limits
from toolkit.readers.pdf.streams import instructions_of
from toolkit.writers.pdf.content import syntax
from toolkit.writers.pdf.content.items import Canvas, Instruction, Outline, Shape, Show, Span
from toolkit.writers.pdf.content.marking import Marking
from toolkit.writers.pdf.content.paths import points_of
from toolkit.writers.pdf.content.pen import OPERATORS
from toolkit.writers.pdf.content.scene import Scene
from toolkit.writers.pdf.content.state import State
from toolkit.writers.pdf.content.syntax import UnsafeError, dictionary_in, floats
from toolkit.writers.pdf.pictures import Placement

# What a stream with wrong operands, or a font with wrong entries, leads to.
FAULTS = UnsafeError, PdfError, ValueError, TypeError, AttributeError, LookupError, ArithmeticError
_BUILDING = frozenset({"m", "re", "l", "c", "v", "y", "h"})
_PAINTING = frozenset({"n", "S", "s", "f", "F", "f*", "B", "B*", "b", "b*"})
_FILLING = frozenset({"g", "rg", "k", "sc", "scn"})
_PASSING = _FILLING | {"G", "RG", "K", "SC", "SCN", "cs", "CS", "w", "J", "j", "M", "d", "ri", "i"}


class Context(NamedTuple):
    """What a stream takes over from the one that draws it."""

    resources: Object
    depth: int = 0
    is_hidden: bool = False
    is_paint: bool = False  # It is part of a pattern or a mask.


def interpret(source: Object, state: State, context: Context, scene: Scene) -> Canvas:
    """`source` is a page's dictionary, a form or a pattern."""
    if context.depth > limits.FORM_DEPTH:
        raise UnsafeError
    if isinstance(own := source.get("/Resources"), Dictionary):
        context = context._replace(resources=own)
    return _Interpreter(source, state, context, scene).run()


def interpret_form(form: Object, state: State, context: Context, scene: Scene) -> Canvas:
    inner = state.copy()
    inner.ctm = syntax.matrix_of(form) @ state.ctm
    inner.pen.begin()
    if len(box := syntax.list_in(form, "/BBox")) == 4:
        inner.narrow([inner.ctm.transform(corner) for corner in syntax.corners(floats(box))])
    hidden = context.is_hidden or scene.layers.hides(form.get("/OC"))
    return interpret(
        form, inner, context._replace(depth=context.depth + 1, is_hidden=hidden), scene
    )


class _Interpreter:
    def __init__(self, source: Object, state: State, context: Context, scene: Scene) -> None:
        self.canvas, self.state, self.context, self.scene = Canvas(source), state, context, scene
        self.start = state.ctm
        self.saved: list[State] = []
        self.marking = Marking(self.canvas, context.resources, scene.layers)
        self.outlines: list[Outline] = []
        self.clipping = ""
        self.in_text = False

    @property
    def is_hidden(self) -> bool:
        return self.context.is_hidden or self.marking.is_hidden

    def run(self) -> Canvas:
        instructions = instructions_of(self.canvas.source)
        self.scene.instructions += len(instructions) + 1
        if self.scene.instructions > limits.PAGE_OPERATORS:
            raise UnsafeError
        for instruction in instructions:
            operator = str(instruction.operator)
            if operator in OPERATORS:
                self.state.pen.follow(operator, instruction)
            elif operator in _BUILDING:
                if operator in ("m", "re") or not self.outlines:
                    self.outlines.append(Outline([]))
                self.outlines[-1].instructions.append(instruction)
            elif operator in _PAINTING:
                self._paint(operator)
            elif operator in _PASSING:
                self._pass(operator, instruction)
            else:
                self._follow(operator, instruction)
        self.canvas.items += [b"ET"] * self.in_text
        self.marking.end_all()
        self.canvas.items += [b"Q"] * len(self.saved)
        self.scene.spans += (item for item in self.canvas.items if isinstance(item, Span))
        if spaces := dictionary_in(self.context.resources, "/ColorSpace"):
            self.canvas.resources.ColorSpace = spaces
        return self.canvas

    def _follow(self, operator: str, instruction: Instruction) -> None:
        state, items = self.state, self.canvas.items
        match operator:
            case "Tj" | "TJ" | "'" | '"':
                self._show(state.pen.show(operator, instruction, state.ctm, state.clip))
            case "Tf":
                name, size = instruction.operands
                self._choose_font(self._resource("/Font", name), size)
            case "BT" | "ET":
                items += [b"ET"] * self.in_text + [b"BT"] * (operator == "BT")
                self.in_text = operator == "BT"
                state.pen.begin()
            case "q":
                self.saved.append(state.copy())
                items.append(b"q")
            case "Q" if self.saved:
                self.state = self.saved.pop()
                items.append(b"Q")
            case "cm":
                a, b, c, d, e, f = floats(instruction.operands)
                state.ctm = Matrix(a, b, c, d, e, f) @ state.ctm
                items.append(instruction)
            case "W" | "W*":
                self.clipping = operator
            case "BMC" | "BDC":
                self.marking.begin(instruction)
            case "EMC":
                self.marking.end()
            case "gs":
                self._set_parameters(instruction)
            case "sh" if not self.is_hidden:
                name = instruction.operands[0]
                if (shading := self._resource("/Shading", name)) is not None:
                    self.canvas.section("/Shading")[name] = shading
                    self._pass(operator, instruction)
            case "Do":
                self._draw(self._resource("/XObject", instruction.operands[0]))
            case "INLINE IMAGE":
                self._draw(self._as_object(instruction))
            case _ if operator[0] in "+-.0123456789":  # Viewers mend such a number, each its way.
                raise UnsafeError

    def _resource(self, category: str, name: Name) -> Object | None:
        return dictionary_in(self.context.resources, category).get(name)

    def _choose_font(self, font: Object | None, size: float) -> None:
        own = self.state.pen
        own.style = own.style._replace(font=self.scene.fonts[font], size=float(size))

    def _show(self, show: Show | None) -> None:
        if show:
            self.canvas.items.append(show)
            self.marking.note(show)
            if show.glyphs:
                (self.scene.unread if self.context.is_paint else self.scene.shows).append(show)

    def _paint(self, operator: str) -> None:
        outlines, clipping, state = self.outlines, self.clipping, self.state
        self.outlines, self.clipping = [], ""
        painting = "n" if self.is_hidden else operator
        if outlines and (clipping or painting != "n"):
            shape = Shape(outlines, clipping, painting, state.ctm, state.clip, state.is_opaque)
            self.canvas.items.append(shape)
            self.scene.shapes += [shape] * (not self.context.is_paint)
        if clipping:
            state.narrow([point for outline in outlines for point in points_of(outline, state.ctm)])

    def _pass(self, operator: str, instruction: Instruction) -> None:
        if syntax.has_string(instruction):
            raise UnsafeError
        self.canvas.items.append(instruction)
        if operator in _FILLING:
            self.state.fill = instruction
        if operator in ("scn", "SCN") and isinstance(name := instruction.operands[-1], Name):
            pattern, patterns = self._resource("/Pattern", name), self.canvas.section("/Pattern")
            if pattern is not None and name not in patterns:
                patterns[name] = pattern
                if isinstance(pattern, Stream):
                    self._add_paint(patterns, name, pattern, self.start)

    def _set_parameters(self, instruction: Instruction) -> None:
        name = instruction.operands[0]
        if not isinstance(given := self._resource("/ExtGState", name), Dictionary):
            return
        if font := syntax.list_in(given, "/Font"):
            self._choose_font(*font)
        mask = dictionary_in(given, "/SMask")
        blends = given.get("/BM", Name.Normal) not in (Name.Normal, Name.Compatible)
        self.state.is_simple &= not (
            mask or blends or given.get("/op") or float(given.get("/ca", 1)) < 1
        )
        if font or mask:
            given = syntax.copy_of(given, without=["/Font"])
        if isinstance(group := mask.get("/G"), Stream):
            given.SMask = syntax.copy_of(mask)
            self._add_paint(given.SMask, "/G", group, self.state.ctm)
        self.canvas.items.append(f"{self.canvas.new_name('/ExtGState', given)} gs".encode())

    def _add_paint(self, holder: Object, key: str | Name, source: Object, ctm: Matrix) -> None:
        context = self.context._replace(is_paint=True)
        canvas = interpret_form(source, State(ctm, self.state.clip), context, self.scene)
        self.canvas.inner.append((holder, key, canvas))

    def _draw(self, drawn: Object | None) -> None:
        if not isinstance(drawn, Stream):
            return
        state, subtype = self.state, drawn.get("/Subtype")
        if subtype == Name.Form:
            context = self.context._replace(is_hidden=self.is_hidden)
            canvas = interpret_form(drawn, state, context, self.scene)
            name = self.canvas.new_name("/XObject", drawn)
            self.canvas.inner.append((self.canvas.section("/XObject"), name, canvas))
        elif subtype != Name.Image or self.is_hidden or self.scene.layers.hides(drawn.get("/OC")):
            return
        else:
            name = self.canvas.new_name("/XObject", drawn)
            self.scene.pictures.append(Placement(drawn, state.ctm, state.clip, state.colour))
        self.canvas.items.append(f"{name} Do".encode())

    def _as_object(self, inline: Instruction) -> Stream:
        image = self.scene.pdf.make_stream(inline.iimage.read_raw_bytes(), inline.iimage.obj)
        image.Type, image.Subtype = Name.XObject, Name.Image
        if isinstance(name := image.get("/ColorSpace"), Name):
            image.ColorSpace = dictionary_in(self.context.resources, "/ColorSpace").get(name, name)
        return image
