"""Find barcodes: by their look, and by decoding them."""

from collections.abc import Iterable, Iterator

import numpy as np
import zxingcpp
from PIL import Image

from toolkit.readers.boxes import area, moved, shared
from toolkit.readers.layout.rows import enclosing
from toolkit.readers.marks.geometry import MM, cut_out, grown, share_in, sides
from toolkit.readers.marks.inks import Ink
from toolkit.readers.marks.survey import Survey, scale_for
from toolkit.readers.page import BARCODE, QR_CODE, Mark, Size
from toolkit.readers.pixels import ink
from toolkit.source import Box

_CODE = Ink.QR, Ink.BARS
_SMALLEST = 12  # Square millimetres that are surely code.
_SHARPEST = 400 / 72  # Pixels to the point. More only slows decoding.
_BLOCK = 6  # Pixels, for the test of stripes.


def codes_in(survey: Survey, pictures: Iterable[Box]) -> list[Mark]:
    """Whatever is unlike print is decoded too, since a code can be part of a picture."""
    image, size = survey.image, survey.size
    marks = [*_by_look(survey), *_decoded(image, size, Box(0, 0, *size), zxingcpp.QRCode)]
    doubtful = (region.box for region in survey.regions(survey.chance(*_CODE) > 0.1))
    for box in (*pictures, *doubtful):
        if max(sides(box)) > 4 * MM and not any(share_in(box, mark.box) > 0.7 for mark in marks):
            marks += _decoded(image, size, grown(box, 5 * MM, size), zxingcpp.AllReadable)
    return _merged(marks)


def find_codes(image: Image.Image, size: Size) -> list[Mark]:
    """Return the codes among digital text, where a barcode font draws them. It is quick."""
    marks = list(_decoded(image, size, Box(0, 0, *size), zxingcpp.AllMatrix))
    for box in _striped(image, size):
        near = grown(box, 12 * MM, size)
        for mark in _by_look(
            Survey(cut_out(image, size, near, scale_for(sides(near))), sides(near))
        ):
            marks.append(mark._replace(box=moved(mark.box, *near[:2])))
    return _merged(marks)


def _by_look(survey: Survey) -> Iterator[Mark]:
    for region in survey.regions(survey.chance(*_CODE) > 0.4):
        sure = np.count_nonzero(region.chance(*_CODE) > 0.9)
        is_sure = sure >= max(_SMALLEST, 0.25 * region.chances.shape[1])
        if is_sure and not survey.is_in_a_picture(region):
            is_qr = region.chance(Ink.QR).sum() > region.chance(Ink.BARS).sum()
            box = grown(region.box, MM, survey.size)
            yield Mark(QR_CODE if is_qr else BARCODE, box, blank=True)


def _decoded(
    image: Image.Image, size: Size, box: Box, formats: zxingcpp.BarcodeFormat
) -> Iterator[Mark]:
    scale = min(image.width / size[0], _SHARPEST)
    pixels = cut_out(image, size, box, scale)
    for code in zxingcpp.read_barcodes(pixels, zxingcpp.BarcodeFormats(formats)):
        at = code.position
        corners = at.top_left, at.top_right, at.bottom_left, at.bottom_right
        points = ((box.left + point.x / scale, box.top + point.y / scale) for point in corners)
        found = grown(enclosing([Box(*point, *point) for point in points]), MM, size)
        yield Mark(QR_CODE if "QR" in code.format.name else BARCODE, found, blank=True)


def _striped(image: Image.Image, size: Size) -> Iterator[Box]:
    """Yield the places where dense edges run one way only."""
    scale = scale_for(size)
    grey = np.asarray(cut_out(image, size, Box(0, 0, *size), scale), np.int16)
    if min(grey.shape) <= _BLOCK:
        return
    across, down = (
        np.asarray(Image.fromarray(abs(grey[1:, 1:] - other).astype(np.uint8)).reduce(_BLOCK)) / 1
        for other in (grey[1:, :-1], grey[:-1, 1:])
    )
    for edges, others, along in ((across, down, 0), (down, across, 1)):
        boxes = ink.find_marks(edges > 6 * others + 12).boxes
        lengths = ink.sizes(boxes)
        for box in boxes[(lengths[along] >= 7) & (lengths[1 - along] >= 1)]:
            yield Box(*(box * _BLOCK / scale).tolist())


def _merged(marks: Iterable[Mark]) -> list[Mark]:
    """One mark for a code that was found twice. The later finder names it."""
    merged: list[Mark] = []
    for mark in marks:
        same = [
            other
            for other in merged
            if area(shared(mark.box, other.box)) > 0.4 * min(area(mark.box), area(other.box))
        ]
        merged = [other for other in merged if other not in same]
        merged.append(mark._replace(box=enclosing([each.box for each in (mark, *same)])))
    return merged
