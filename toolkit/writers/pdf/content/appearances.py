"""The appearance streams of a page's annotations."""

from collections.abc import Iterator
from typing import NamedTuple

from pikepdf import Dictionary, Matrix, Name, Object, Stream

from toolkit.readers.pdf.objects import numbers, text_of
from toolkit.source import Box
from toolkit.writers.pdf.content import syntax
from toolkit.writers.pdf.content.interpreter import FAULTS, Context, interpret_form
from toolkit.writers.pdf.content.items import Canvas
from toolkit.writers.pdf.content.scene import Scene
from toolkit.writers.pdf.content.state import State
from toolkit.writers.pdf.content.syntax import dictionary_in, floats, list_in

_NOT_SHOWN = 2 | 32  # The flags Hidden and NoView.
_TICK = 2  # Glyphs.
_DEEPEST = 32


class Appearance(NamedTuple):
    holder: Object
    key: str
    canvas: Canvas


def annotations_of(page: Object) -> list[Object]:
    return [it for it in list_in(page, "/Annots") if isinstance(it, Dictionary)]


def areas_of(annotation: Object, matrix: Matrix) -> list[Box]:
    """Its quadrilaterals, or else its rectangle."""
    quads, whole = (numbers(annotation.get(key)) for key in ("/QuadPoints", "/Rect"))
    points = list(zip(quads[::2], quads[1::2], strict=False))
    areas = [syntax.bounds(points[at : at + 4]) for at in range(0, len(points) - 3, 4)]
    if not areas and len(whole) == 4:
        areas = [Box(*whole)]
    return [syntax.transformed(area, matrix) for area in areas]


def appearances_of(page: Object, matrix: Matrix, paper: Box, scene: Scene) -> Iterator[Appearance]:
    """Those that show are added to `scene`. One that cannot be read is left out, and so emptied."""
    form = dictionary_in(scene.pdf.Root, "/AcroForm")
    for annotation in annotations_of(page):
        for holder, key, shows in _states(annotation):
            own = Scene(scene.pdf, scene.fonts, scene.layers)
            try:
                state = State(_placed(holder[key], annotation) @ matrix, paper)
                canvas = interpret_form(
                    holder[key], state, Context(dictionary_in(form, "/DR")), own
                )
                shows &= not int(annotation.get("/F", 0)) & _NOT_SHOWN
            except FAULTS:
                continue
            if shows and not scene.layers.hides(annotation.get("/OC")):
                # A viewer draws such a field from its value, so its own text was never read.
                if form.get("/NeedAppearances") and _is_typed_in(annotation):
                    own.shows.clear()
                scene.include(own)
            elif own.pictures:
                continue
            elif len(glyphs := [glyph for show in own.shows for glyph in show.glyphs]) <= _TICK:
                for glyph in glyphs:
                    glyph.kept = True
            yield Appearance(holder, key, canvas)


def _states(annotation: Object) -> Iterator[tuple[Object, str, bool]]:
    """Where each normal appearance is, and whether it is the current one."""
    looks = dictionary_in(annotation, "/AP")
    if isinstance(looks.get("/N"), Stream):
        yield looks, "/N", True
    states = dictionary_in(looks, "/N")
    for key in sorted(states.keys()):
        if isinstance(states[key], Stream):
            yield states, key, text_of(annotation.get("/AS")) == text_of(key)


def _placed(form: Object, annotation: Object) -> Matrix:
    """An appearance is stretched to fill its annotation's rectangle."""
    own = syntax.transformed(floats(list_in(form, "/BBox")), syntax.matrix_of(form))
    place = syntax.bounds(syntax.corners(floats(list_in(annotation, "/Rect"))))
    wide = (place.right - place.left) / (own.right - own.left or 1)
    tall = (place.bottom - place.top) / (own.bottom - own.top or 1)
    return Matrix(wide, 0, 0, tall, place.left - own.left * wide, place.top - own.top * tall)


def _is_typed_in(field: Object) -> bool:
    for _ in range(_DEEPEST):
        if "/FT" not in field:
            field = dictionary_in(field, "/Parent")
    return field.get("/FT") in (Name.Tx, Name.Ch)
