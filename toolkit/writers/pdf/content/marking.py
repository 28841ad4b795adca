"""Marked content: which layers it is in, and what of its properties may stay."""

from pikepdf import ContentStreamInstruction, Dictionary, Name, Object, Operator, String

from toolkit.readers.pdf.layers import Layers
from toolkit.readers.pdf.objects import text_of
from toolkit.writers.pdf.content.items import Canvas, Instruction, Show, Span
from toolkit.writers.pdf.content.syntax import dictionary_in

_HARMLESS = "/MCID", "/Type", "/Subtype", "/Attached", "/BBox", "/Lang"
_LONGEST_LANGUAGE = 12
_TAGS = frozenset({"/Artifact", "/Figure", "/P", "/ReversedChars", "/Tx"})


class Marking:
    """The sequences that are open in one stream."""

    def __init__(self, canvas: Canvas, resources: Object, layers: Layers) -> None:
        self._canvas, self._named, self._layers = (
            canvas,
            dictionary_in(resources, "/Properties"),
            layers,
        )
        self._open: list[tuple[bool, Span | None]] = []

    @property
    def is_hidden(self) -> bool:
        return any(hidden for hidden, _ in self._open)

    def begin(self, instruction: Instruction) -> None:
        tag, *rest = instruction.operands
        given = rest[0] if rest else None
        if isinstance(given, Name):
            given = self._named.get(given)
        is_layer = tag == Name.OC
        tag = (
            tag if tag.unparse().decode() in _TAGS else Name.Span
        )  # It may be the name of a style.
        hidden, span = False, None
        if not isinstance(given, Dictionary):
            self._canvas.items.append(ContentStreamInstruction([tag], Operator("BMC")))
        elif is_layer:
            hidden = self._layers.hides(given)
            name = self._canvas.new_name("/Properties", given)
            self._canvas.items.append(f"/OC {name} BDC".encode())
        elif isinstance(text := given.get("/ActualText"), String):
            span = Span(tag, _harmless(given), text_of(text))
            self._canvas.items.append(span)
        else:
            self._canvas.items.append(opening(tag, _harmless(given)))
        self._open.append((hidden, span))

    def note(self, show: Show) -> None:
        for _, span in self._open:
            if span:
                span.shows.append(show)

    def end(self) -> None:
        if self._open:
            self._open.pop()
            self._canvas.items.append(b"EMC")

    def end_all(self) -> None:
        while self._open:
            self.end()


def opening(tag: Object, properties: Dictionary) -> bytes:
    return b"%b %b BDC" % (tag.unparse(), properties.unparse(resolved=True))


def _harmless(properties: Dictionary) -> Dictionary:
    kept = Dictionary()
    for key in _HARMLESS:
        value = properties.get(key)
        is_text = isinstance(value, String) and (
            key != "/Lang" or len(bytes(value)) > _LONGEST_LANGUAGE
        )
        if value is not None and not is_text and not getattr(value, "is_indirect", False):
            kept[key] = value
    return kept
