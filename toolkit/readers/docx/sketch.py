"""A rough drawing of a metafile's shapes, in which to look for letters, codes and signatures."""

import io
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from toolkit.readers.page import Point

Outline = Sequence[Point]
_FEWEST_POINTS = 60  # A few boxes and arrows say nothing.
_FEWEST_SLANTS = 40
_SIDE, _DETAILED_SIDE, _DETAILED = 900, 2400, 5000
_STEPS = [
    (u**3, 3 * u * u * (1 - u), 3 * u * (1 - u) ** 2, (1 - u) ** 3) for u in (0.75, 0.5, 0.25, 0)
]


class Sketch:
    def __init__(self) -> None:
        self._figures: list[tuple[list[Outline], int | None]] = []

    def add(self, outlines: Sequence[Outline], grey: int | None = None) -> None:
        """Filled with that grey, or else drawn as black lines."""
        if outlines := [outline for outline in outlines if len(outline) > 1]:
            self._figures.append((outlines, grey))

    @property
    def is_ruled(self) -> bool:
        """As a table or a bar chart is. It could hold a code, but no letters or handwriting."""
        steps = {it for figure, _ in self._figures for line in figure for it in pairwise(line)}
        return sum(a[0] != b[0] and a[1] != b[1] for a, b in steps) < _FEWEST_SLANTS

    def as_png(self) -> bytes:
        """Empty if there is too little to look at."""
        points = np.array([it for figure, _ in self._figures for line in figure for it in line])
        if len(points) < _FEWEST_POINTS or not np.isfinite(points).all():
            return b""
        corner, extent = points.min(0), np.ptp(points, axis=0)
        scale = (_DETAILED_SIDE if len(points) > _DETAILED else _SIDE) / (extent.max() or 1)
        image = Image.new("L", tuple((extent * scale + 80).astype(int).tolist()), 255)
        pen = ImageDraw.Draw(image)
        for figure, grey in self._figures:
            lines = [
                ((np.array(line) - corner) * scale + 40).round().astype(int) for line in figure
            ]
            if grey is None:
                for line in lines:
                    pen.line(line.ravel().tolist(), 0, 2)
            elif len(lines) == 1:
                pen.polygon(lines[0].ravel().tolist(), grey)
            else:
                _fill_with_holes(image, lines, grey)
        image.save(file := io.BytesIO(), "PNG", compress_level=1)
        return file.getvalue()


def _fill_with_holes(image: Image.Image, lines: Sequence[NDArray[np.int_]], grey: int) -> None:
    whole = np.concatenate(lines)
    corner = whole.min(0)
    mask = np.zeros(np.ptp(whole, axis=0)[::-1] + 1, bool)
    for line in lines:
        (left, top), (width, height) = line.min(0) - corner, (np.ptp(line, axis=0) + 1).tolist()
        own = Image.new("1", (width, height))
        ImageDraw.Draw(own).polygon((line - line.min(0)).ravel().tolist(), 1)
        mask[top : top + height, left : left + width] ^= np.asarray(own)
    image.paste(grey, tuple(corner.tolist()), Image.fromarray(mask))


def flattened(start: Point, controls: Outline) -> list[Point]:
    """The points of a chain of Bézier curves, after its first."""
    chain = np.array([start, *controls], float)
    curves = (np.array(_STEPS) @ chain[at : at + 4] for at in range(0, len(chain) - 3, 3))
    return [(x, y) for curve in curves for x, y in curve.tolist()]


def rectangle(left: float, top: float, right: float, bottom: float) -> Outline:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def grey_of(colour: bytes) -> int:
    return (3 * colour[0] + 6 * colour[1] + colour[2]) // 10
