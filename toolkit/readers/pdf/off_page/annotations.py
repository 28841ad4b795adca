"""Which of a page's annotations may be released, and why the others may not."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from pikepdf import Dictionary, Matrix, Name, Object, Page, Rectangle

from toolkit.readers.pdf.layers import Layers
from toolkit.readers.pdf.objects import (
    descendants,
    dictionaries,
    integer,
    members,
    numbers,
    text_of,
)
from toolkit.readers.pdf.off_page.appearances import Sketch, shown_appearance, sketch_of
from toolkit.readers.pdf.off_page.shown import overlap
from toolkit.readers.pdf.off_page.texts import Place
from toolkit.source import Box

HIDDEN, DRAWN = "a hidden note or field", "a picture or drawing in a note or field"
ATTACHMENT, SIGNATURE = "an attached file", "a digital signature"
ON_WORDS = {"Highlight", "Underline", "Squiggly", "StrikeOut", "Link"}
_SHAPES = {"Line", "Square", "Circle", "Polygon", "PolyLine", "Ink"}
_KNOWN = _SHAPES | ON_WORDS | {"Text", "FreeText", "Caret", "Stamp", "Watermark", "Widget", "Popup"}
_REMOVED = {
    "Redact": "a redaction mark, with what it marked,",
    "FileAttachment": ATTACHMENT,
    **dict.fromkeys(["Sound", "Movie", "Screen", "RichMedia", "3D"], "sound, video or a 3D model"),
}
_NOT_SHOWN = 2 | 32  # The flags Hidden and NoView.
_ICON = 30  # Points. A smaller picture is a tick or a note's symbol.
_MOST_SEGMENTS = {"Stamp": 60, "Watermark": 60, "PolyLine": 60, "Widget": 150}
_DARK = 0.3  # Of white.
_STRAIGHT = 0.95  # Of a stroke's length, from end to end.


class Annotation(NamedTuple):
    entries: Dictionary
    subtype: str
    page: int
    box: Box
    sketch: Sketch
    covered: bool = False  # By a later annotation, or by a redaction mark.
    removed_as: str | None = None

    @property
    def place(self) -> Place:
        return Place(self.page, self.box)

    @property
    def may_be_handwritten(self) -> bool:
        """Or be a photograph or a barcode. Nothing reads those in an appearance."""
        is_large = max(self.box.right - self.box.left, self.box.bottom - self.box.top) > _ICON
        intricate = self.sketch.segments > _MOST_SEGMENTS.get(self.subtype, math.inf)
        return is_large and (self.sketch.has_picture or intricate)

    @property
    def ancestry(self) -> list[Dictionary]:
        """A widget, its field, and the groups that the field is in."""
        return list(descendants([self.entries], "/Parent"))

    def holder_of(self, key: str) -> Dictionary:
        """A widget inherits most of its entries."""
        return next((node for node in self.ancestry if key in node), self.entries)

    def inherited(self, key: str) -> Object | None:
        return self.holder_of(key).get(key)


def annotations_of(page: Page, number: int, layers: Layers) -> Iterator[Annotation]:
    listed = dictionaries(page.obj.get("/Annots"))
    if not listed:
        return
    matrix, sheet = _as_displayed(page)
    found = [_annotation(entries, number, matrix) for entries in listed]
    covers = [(at, it) for at, it in enumerate(found) if _may_cover(it)]
    for at, it in enumerate(found):
        over = {
            cover.subtype
            for place, cover in covers
            if (place > at or cover.subtype == "Redact") and overlap(cover.box, it.box)
        }
        marked = "Redact" in over and it.subtype not in ("Widget", "Redact")
        hidden = it.subtype != "Popup" and (marked or _is_hidden(it, sheet, layers))
        yield it._replace(covered=bool(over), removed_as=_danger(it) or HIDDEN * hidden or None)


def _annotation(entries: Dictionary, page: int, matrix: Matrix) -> Annotation:
    rectangle = matrix.transform(rectangle_of(entries.get("/Rect")) or Rectangle(0, 0, 0, 0))
    box = Box(rectangle.llx, rectangle.lly, rectangle.urx, rectangle.ury)
    subtype = text_of(entries.get("/Subtype"))
    return Annotation(entries, subtype, page, box, sketch_of(shown_appearance(entries)))


def _may_cover(it: Annotation) -> bool:
    if it.subtype in ("Stamp", "FreeText", "Redact"):
        return True
    colour = numbers(it.entries.get("/C"))
    is_dark = len(colour) in (1, 3) and max(colour) < _DARK
    is_filled = it.subtype in _SHAPES and bool(numbers(it.entries.get("/IC")))
    return is_filled or (is_dark and it.subtype in ("Highlight", "Ink"))


def _danger(it: Annotation) -> str | None:
    if it.subtype not in _KNOWN:
        return _REMOVED.get(it.subtype, "an annotation of an unknown kind")
    if it.subtype == "Ink" and not _is_ruled(it.entries):
        return "handwriting"
    if it.subtype != "Widget":
        return DRAWN if it.may_be_handwritten else None
    if "/PMD" in it.entries:
        return "a barcode field"
    is_signed = it.inherited("/V") is not None or it.may_be_handwritten or it.sketch.has_text
    return SIGNATURE if it.inherited("/FT") == Name.Sig and is_signed else None


def _is_ruled(ink: Dictionary) -> bool:
    """Whether it is only long, straight strokes, as from a highlighter."""
    strokes = [numbers(stroke) for stroke in members(ink.get("/InkList"))]
    paths = [list(zip(stroke[::2], stroke[1::2], strict=False)) for stroke in strokes]
    return bool(paths) and all(
        path
        and math.dist(path[0], path[-1])
        > max(_STRAIGHT * sum(math.dist(*step) for step in pairwise(path)), _ICON)
        for path in paths
    )


def _is_hidden(it: Annotation, sheet: Box, layers: Layers) -> bool:
    left, top, right, bottom = it.box
    return bool(
        integer(it.entries.get("/F")) & _NOT_SHOWN
        or layers.hides(it.entries.get("/OC"))
        or it.entries.get("/CA") == 0
        or (it.subtype in ("Widget", "FreeText") and min(right - left, bottom - top) < 1)
        or min(right, bottom, sheet.right - left, sheet.bottom - top) < 0
    )


def _as_displayed(page: Page) -> tuple[Matrix, Box]:
    """From the page's space to that of a `Box`, and the whole page there."""
    media = rectangle_of(page.obj.get("/MediaBox")) or Rectangle(0, 0, 612, 792)
    crop = rectangle_of(page.obj.get("/CropBox")) or media
    turn = Matrix().rotated(-90 * (integer(page.obj.get("/Rotate")) // 90))
    turn @= Matrix().scaled(1, -1)
    sheet = turn.transform(crop & media)
    return turn @ Matrix().translated(-sheet.llx, -sheet.lly), Box(0, 0, sheet.width, sheet.height)


def rectangle_of(value: object) -> Rectangle | None:
    """Any two opposite corners may be given."""
    edges = numbers(value)
    if len(edges) != 4:
        return None
    (left, right), (bottom, top) = sorted(edges[::2]), sorted(edges[1::2])
    return Rectangle(left, bottom, right, top)
