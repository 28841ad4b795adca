"""Makes the new forms and patterns of a file. The old ones are read until the last page is done."""

import hashlib

from pikepdf import Dictionary, Name, Object, Pdf, Stream

from toolkit.writers.pdf.content.embedding import OwnFonts
from toolkit.writers.pdf.content.emitting import content_of
from toolkit.writers.pdf.content.items import Canvas
from toolkit.writers.pdf.content.syntax import packed

_DESCRIBING = (
    *("/Type", "/Subtype", "/BBox", "/Matrix", "/Group", "/OC"),
    *("/PatternType", "/PaintType", "/TilingType", "/XStep", "/YStep"),
)


class Streams:
    def __init__(self, pdf: Pdf) -> None:
        self.pdf, self._fonts = pdf, OwnFonts(pdf)
        self._made: dict[bytes, Object] = {}
        self._new: set[tuple[int, int]] = set()
        self._tagged: dict[tuple[int, int], Stream] = {}  # What an old form is to hold.

    def content(self, canvas: Canvas) -> bytes:
        for holder, key, inner in canvas.inner:
            holder[key] = self.stream(inner)
        return content_of(canvas, self._fonts)

    def stream(self, canvas: Canvas) -> Object:
        """Drawings of one form that have stayed alike share one."""
        source, data = canvas.source, self.content(canvas)
        key = hashlib.sha256(source.unparse() + canvas.resources.unparse() + data).digest()
        if key not in self._made:
            self._made[key] = made = packed(self.pdf, data)
            for name in filter(source.__contains__, _DESCRIBING):
                made[name] = source[name]
            made.Resources = canvas.resources
            self._new.add(made.objgen)
            if "/StructParents" in source and source.objgen not in self._tagged:
                # The structure tree points to this very object.
                self._made[key], self._tagged[source.objgen] = source, made
        return self._made[key]

    def finish(self) -> None:
        """Embed our fonts, and empty the old forms, to which something may still point."""
        self._fonts.finish()
        for old in self.pdf.objects:
            if isinstance(old, Stream) and old.objgen not in self._new:
                if (new := self._tagged.get(old.objgen)) is not None:
                    old.write(new.read_bytes())
                    old.Resources = new.Resources
                elif old.get("/Subtype") == Name.Form:
                    old.write(b"")
                    old.Resources = Dictionary()
