"""What an annotation's appearance is made of."""

from typing import NamedTuple

from pikepdf import Dictionary, Name, Object, PdfError, Stream

from toolkit.readers.pdf.objects import dictionary, members
from toolkit.readers.pdf.streams import instructions_of

_SHOWING = {"Tj", "TJ", "'", '"'}
_SEGMENTS = {"l", "c", "v", "y", "re"}


class Sketch(NamedTuple):
    has_text: bool = False
    has_picture: bool = False
    segments: int = 0


def shown_appearance(annotation: Object) -> Stream | None:
    normal = dictionary(annotation.get("/AP")).get("/N")
    if isinstance(normal, Dictionary) and isinstance(state := annotation.get("/AS"), Name):
        normal = normal.get(state)
    return normal if isinstance(normal, Stream) else None


def sketch_of(appearance: Stream | None) -> Sketch:
    """One that cannot be read counts as a picture."""
    has_text, has_picture, segments = Sketch()
    waiting, seen = [appearance] if appearance is not None else [], set()
    while waiting:
        form = waiting.pop()
        if form.objgen in seen:
            continue
        seen.add(form.objgen)
        forms = dictionary(dictionary(form.get("/Resources")).get("/XObject"))
        try:
            instructions = instructions_of(form)
        except (PdfError, TypeError):
            return Sketch(has_picture=True)
        for instruction in instructions:
            operator = instruction.operator.unparse().decode("latin-1")
            operands = list(instruction.operands)
            segments += operator in _SEGMENTS
            has_picture |= operator == "INLINE IMAGE"
            has_text |= operator in _SHOWING and any(map(_has_glyphs, operands))
            if operator == "Do" and operands and isinstance(operands[0], Name):
                drawn = forms.get(operands[0])
                if isinstance(drawn, Stream) and drawn.get("/Subtype") == Name.Form:
                    waiting.append(drawn)
                else:
                    has_picture |= drawn is not None
    return Sketch(has_text, has_picture, segments)


def _has_glyphs(operand: object) -> bool:
    return any(isinstance(it, Object) and bytes(it).strip() for it in members(operand))
