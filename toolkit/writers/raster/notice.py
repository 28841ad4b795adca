"""Write the statement in a free margin of a page image, the way up that its text is."""

from collections.abc import Iterator
from statistics import mode
from typing import NamedTuple

import numpy as np
from PIL import Image

from toolkit.readers.boxes import widened
from toolkit.readers.frame import Frame
from toolkit.readers.page import Mark, Page
from toolkit.readers.pixels.ink import Grey
from toolkit.source import Box
from toolkit.writers.raster.blanking import blank
from toolkit.writers.raster.canvas import Affine, Canvas, mapped, resampled, scaling
from toolkit.writers.raster.lettering import EM, letter, softened
from toolkit.writers.typefaces import Typeface

SIZE, EDGE = 6.5, 6  # Points: of the print, and from the edge of the page.
FEWEST_PIXELS = 14  # An em.
MARGIN = 0.07  # Of the page.
INK = 0.7  # Of black.
MARKED = 30  # Levels from the paper.


class _Place(NamedTuple):
    clutter: int
    to_page: Affine
    box: Box


def write_notice(canvas: Canvas, page: Page, statement: str) -> None:
    """Where no margin is free, as in a photograph, the emptiest is cleared for it."""
    image, _ = letter(statement, Typeface("Sans"))
    clutter, to_page, box = min(_places(canvas, page, image.size), key=lambda it: it.clutter)
    if clutter:
        blank(canvas, Mark("", widened(mapped(box, to_page), 1), blank=True))
    to_pixels = scaling(canvas.density, canvas.density)
    layer, into_layer = softened(image, mapped(box, to_pixels), 0.2)
    ys, xs, levels = canvas.spread(layer, into_layer @ to_pixels @ np.linalg.inv(to_page))
    there = canvas.pixels[ys, xs].astype(np.float32)
    cover = levels[:, None] > 100 if canvas.is_bilevel else levels[:, None] * np.float32(INK / 255)
    on_dark = canvas.mode in ("1", "L", "RGB") and there.sum() < 100 * there.size
    canvas.put(ys, xs, there + cover * ((canvas.blank if on_dark else canvas.black) - there))


def _places(canvas: Canvas, page: Page, lettering: tuple[int, int]) -> Iterator[_Place]:
    """The foot, the head and then the sides, each from the edge inwards."""
    small = canvas.grey().reduce(max(round(canvas.density), 1))
    to_small = scaling(*np.divide(small.size, canvas.size)) @ canvas.matrix
    upright = mode([round(word.angle / 90) % 4 * 90 for word in page.words] or [0])
    for frame in (Frame(page.displayed, upright), Frame(page.displayed, upright + 90)):
        (across, down), to_page = frame.size, _to_page(frame)
        shape = max(int(across), 1), max(int(down), 1)
        view = np.asarray(resampled(small, shape, to_small @ to_page, Image.Resampling.NEAREST))
        scale = min(max(SIZE, FEWEST_PIXELS / canvas.density) / EM, 0.94 * across / lettering[0])
        width, height = lettering[0] * scale, lettering[1] * scale
        insets = range(EDGE, max(round(MARGIN * down), EDGE + 1), 2)
        for top in (*(down - height - inset for inset in insets), *insets):
            box = Box((across - width) / 2, top, (across + width) / 2, top + height)
            left, top, right, bottom = (max(round(edge), 0) for edge in widened(box, 2))
            yield _Place(_clutter(view[top:bottom, left:right]), to_page, box)


def _clutter(area: Grey) -> int:
    """A shadow that comes on slowly does not count, nor does a speck of dust."""
    steps = (abs(np.diff(area.astype(int), axis=axis)) for axis in (0, 1))
    return sum(int((step > MARKED).sum()) for step in steps) // 8


def _to_page(frame: Frame) -> Affine:
    origin, right, down = (np.array(frame.displayed(point)) for point in ((0, 0), (1, 0), (0, 1)))
    return np.vstack([np.column_stack([right - origin, down - origin, origin]), (0, 0, 1)])
