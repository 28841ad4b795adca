"""What hides a page's pictures: things drawn over them, redaction marks and shaped clips."""

from collections.abc import Iterator, Sequence

import numpy as np
import pypdfium2.raw as raw
from PIL import Image, ImageDraw

from toolkit.readers.boxes import area, meets, moved, shared, widened
from toolkit.readers.pdf.annotations import redaction_marks
from toolkit.readers.pdf.drawing import Drawing, Shape
from toolkit.readers.pixels.ink import Mask
from toolkit.source import Box
from toolkit.writers.raster.survey import grown

SCALE = 2  # Pixels a point.
MOST_PIXELS = 8_000_000
SEEN_THROUGH = 24  # Levels that the ground may change by, under what counts as opaque.
THINNEST = 3  # Pixels each side of a cover's middle. Anything thinner is a line or a letter.


def find_covers(
    drawing: Drawing, spared: Sequence[Box]
) -> Iterator[tuple[Box, Image.Image | None]]:
    """Yield each picture's box, and a mask of what is hidden in the part that is on the page.

    The shapes are left switched off. Nothing in `spared` counts as hidden, or a name that is
    painted over a picture would leave its outline there.
    """
    boxes = [shared(shape.box, drawing.box) for shape in drawing.shapes]
    redactions, everything = redaction_marks(drawing), np.array(boxes).reshape(-1, 4)
    with drawing.hiding(drawing.text_objects):
        shaped = {
            at: _clipped_off(drawing, shape, boxes[at])
            for at, shape in enumerate(drawing.shapes)
            if shape.is_picture and _is_large(boxes[at]) and _has_shaped_clip(shape)
        }
        for at, (shape, box) in enumerate(zip(drawing.shapes, boxes, strict=True)):
            raw.FPDFPageObj_SetIsActive(shape.handle, False)
            if not shape.is_picture:
                continue
            inner, later = widened(box, -1), everything[at + 1 :]
            is_under = ((later[:, :2] < inner[2:]) & (later[:, 2:] > inner[:2])).all(axis=1).any()
            if not _is_large(box) or not (is_under or drawing.has_annotations or at in shaped):
                yield shape.box, None
                continue
            hidden = Image.fromarray(opaque(drawing, box) | shaped.get(at, False))
            _paint(hidden, box, [it for it in spared if meets(it, box)], 0)
            _paint(hidden, box, [widened(it, 1) for it in redactions], 1)
            yield shape.box, hidden if hidden.getbbox() else None


def opaque(drawing: Drawing, box: Box) -> Mask:
    """Find where the shapes that are switched on, and the annotations, let nothing through."""
    on_white, on_black = _on_both(drawing, box, annotations=True)
    solid = (on_white - on_black).max(axis=2) < SEEN_THROUGH
    return grown(~grown(~solid, THINNEST), THINNEST)


def _on_both(drawing: Drawing, box: Box, annotations: bool) -> list[np.typing.NDArray[np.int16]]:
    scale = min(SCALE, (MOST_PIXELS / area(box)) ** 0.5)
    return [np.asarray(drawing.in_colour(scale, box, it, annotations), np.int16) for it in (255, 0)]


def _is_large(box: Box) -> bool:
    return min(box.right - box.left, box.bottom - box.top) > 2


def _has_shaped_clip(shape: Shape) -> bool:
    clip = raw.FPDFPageObj_GetClipPath(shape.handle)
    paths = range(raw.FPDFClipPath_CountPaths(clip))
    return any(raw.FPDFClipPath_CountPathSegments(clip, path) > 5 for path in paths)


def _clipped_off(drawing: Drawing, picture: Shape, box: Box) -> Mask:
    for shape in drawing.shapes:
        raw.FPDFPageObj_SetIsActive(shape.handle, shape is picture)
    on_white, on_black = _on_both(drawing, box, annotations=False)
    for shape in drawing.shapes:
        raw.FPDFPageObj_SetIsActive(shape.handle, True)
    return ~grown(~((on_white - on_black).min(axis=2) == 255), THINNEST)


def _paint(mask: Image.Image, box: Box, areas: Sequence[Box], value: int) -> None:
    scale = mask.width / (box.right - box.left)
    for it in areas:
        edges = [edge * scale for edge in moved(it, -box.left, -box.top)]
        ImageDraw.Draw(mask).rectangle(edges, value)
