"""One drawing of one image."""

from typing import NamedTuple

import numpy as np
import pikepdf

from toolkit.readers.boxes import shared
from toolkit.source import Box
from toolkit.writers.raster.canvas import Affine, mapped, scaling

Key = tuple[int, int]  # An object's number and generation.
Keys = tuple[Key, ...]  # Of the images that a line lies in.
_DOWNWARDS = np.array([[1, 0, 0], [0, -1, 1], [0, 0, 1.0]])  # An image's first row is at y = 1.


class Placement(NamedTuple):
    image: pikepdf.Stream
    matrix: pikepdf.Matrix  # From the image's unit square to the displayed page.
    clip: Box
    colour: tuple[float, float, float] = (0, 0, 0)  # Of a stencil, from 0 to 1.

    @property
    def to_page(self) -> Affine:
        """From a unit square whose origin is the image's first pixel."""
        a, b, c, d, e, f = self.matrix.shorthand
        return np.asarray(np.array([[a, c, e], [b, d, f], [0, 0, 1]]) @ _DOWNWARDS)

    @property
    def box(self) -> Box:
        return mapped(Box(0, 0, 1, 1), self.to_page)

    @property
    def shown(self) -> Box:
        return shared(self.box, self.clip)

    @property
    def is_stencil(self) -> bool:
        return bool(self.image.get("/ImageMask"))

    @property
    def is_opaque(self) -> bool:
        return not (self.is_stencil or "/Mask" in self.image or "/SMask" in self.image)

    def to_pixels(self, size: tuple[int, int]) -> Affine:
        return np.asarray(scaling(*size) @ np.linalg.inv(self.to_page))


def placed(image: pikepdf.Stream, to_page: Affine) -> Placement:
    """The opposite of `Placement.to_page`."""
    (a, c, e), (b, d, f), _ = (to_page @ _DOWNWARDS).tolist()
    return Placement(image, pikepdf.Matrix(a, b, c, d, e, f), mapped(Box(0, 0, 1, 1), to_page))
