"""Pixels that can be painted on, and where they lie on the displayed page."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from toolkit.readers.pixels.ink import Grey, Ints, Mask
from toolkit.source import Box

Floats = NDArray[np.float32]
Affine = NDArray[np.floating[Any]]  # 3 by 3, for column vectors.
_TILE = 256  # Pixels a side of the grain that is repeated: a power of two.
_BLANK = {"CMYK": (0, 0, 0, 0), "RGBa": (0, 0, 0, 0)}
_BLACK = {"CMYK": (0, 0, 0, 255), "RGBa": (0, 0, 0, 255)}


def scaling(across: float, down: float) -> Affine:
    return np.diag([across, down, 1.0])


def moving(across: float, down: float) -> Affine:
    return np.array([[1, 0, across], [0, 1, down], [0, 0, 1.0]])


def filling(box: Box) -> Affine:
    """From the unit square."""
    return moving(box.left, box.top) @ scaling(box.right - box.left, box.bottom - box.top)


def mapped(box: Box, matrix: Affine) -> Box:
    """Return the upright box round the image of `box`."""
    left, top, right, bottom = box
    xs, ys, _ = (
        matrix @ [(left, right, left, right), (top, top, bottom, bottom), (1,) * 4]
    ).tolist()
    return Box(min(xs), min(ys), max(xs), max(ys))


def resampled(
    image: Image.Image, size: tuple[int, int], to_image: Affine, how: Image.Resampling
) -> Image.Image:
    return image.transform(size, Image.Transform.AFFINE, to_image[:2].ravel().tolist(), how)


def picked(pixels: NDArray[Any], ys: Ints, xs: Ints) -> NDArray[Any]:
    """The same as `pixels[ys, xs]`, in half the time."""
    flat = pixels.reshape(-1, pixels.shape[2])
    return np.asarray(flat.take(ys * pixels.shape[1] + xs, axis=0))


class Canvas:
    """`matrix` takes points on the page to pixels.

    The image's mode is 1, L, RGB or CMYK, or RGBa, in which nothing hides in clear pixels.
    """

    def __init__(self, image: Image.Image, matrix: Affine) -> None:
        self.mode, self.size, self.matrix = image.mode, image.size, matrix
        self.is_bilevel = image.mode == "1"
        self.pixels = np.atleast_3d(np.array(image.convert("L") if self.is_bilevel else image))
        self.touched: Mask = np.zeros(self.pixels.shape[:2], bool)
        self.ground: NDArray[np.uint8] | None = None  # If set, it gets erasures but no new ink.
        bands = self.pixels.shape[2]
        self.blank = np.array(_BLANK.get(image.mode, (255,) * bands), np.float32)
        self.black = np.array(_BLACK.get(image.mode, (0,) * bands), np.float32)

    @property
    def density(self) -> float:
        """Pixels a point, the way that there are most."""
        return float(np.hypot(*self.matrix[:2, :2].T).max())

    def image(self) -> Image.Image:
        if self.is_bilevel:
            return Image.fromarray(self.pixels[..., 0] > 127)
        return Image.frombytes(self.mode, self.size, self.pixels.tobytes())

    def grey(self) -> Image.Image:
        """As it looks on white."""
        if self.mode != "RGBa":
            return self.image().convert("L")
        return Image.fromarray(self.pixels[..., :3].min(axis=2) + (255 - self.pixels[..., 3]))

    def window(self, box: Box) -> tuple[slice, slice]:
        """Return the rows and columns round a box of the page."""
        left, top, right, bottom = mapped(box, self.matrix)
        x0, x1 = np.clip((np.floor(left), np.ceil(right)), 0, self.size[0]).astype(int).tolist()
        y0, y1 = np.clip((np.floor(top), np.ceil(bottom)), 0, self.size[1]).astype(int).tolist()
        return slice(y0, y1), slice(x0, x1)

    def places(self, window: tuple[slice, slice], from_page: Affine) -> tuple[Floats, Floats]:
        """Return where the middle of each pixel of a window is, in the space of `from_page`."""
        (a, b, c), (d, e, f), _ = (from_page @ np.linalg.inv(self.matrix)).astype(np.float32)
        ys, xs = (np.arange(side.start, side.stop, dtype=np.float32) + 0.5 for side in window)
        return a * xs + (b * ys + c)[:, None], d * xs + (e * ys + f)[:, None]

    def spread(self, layer: Image.Image, from_page: Affine) -> tuple[Ints, Ints, Grey]:
        """Return the rows and columns under what is not black in a grey layer, and its levels."""
        rows, columns = self.window(mapped(Box(0, 0, *layer.size), np.linalg.inv(from_page)))
        to_layer = from_page @ np.linalg.inv(self.matrix) @ moving(columns.start, rows.start)
        size = max(columns.stop - columns.start, 1), max(rows.stop - rows.start, 1)
        levels = np.asarray(resampled(layer, size, to_layer, Image.Resampling.BILINEAR))
        ys, xs = np.nonzero(levels[: rows.stop - rows.start, : columns.stop - columns.start])
        return ys + rows.start, xs + columns.start, levels[ys, xs]

    def erase(self, ys: Ints, xs: Ints, paper: Floats, grain: float) -> None:
        """Make these pixels paper, with noise of the deviation `grain`."""
        if self.is_bilevel:  # A tint is dithered, by thresholds that are spread evenly.
            thresholds = (0.7548777 * xs + 0.5698403 * ys) % 1
            paper = np.float32(255) * (paper > 8 + 239 * thresholds[:, None])
        elif grain:
            noise = grain * _grain().take((ys & _TILE - 1) * _TILE + (xs & _TILE - 1))[:, None]
            paper = paper + noise * np.array([band != "a" for band in self.mode], np.float32)
        self.put(ys, xs, paper)
        if self.ground is not None:
            self.ground[ys, xs] = self.pixels[ys, xs]

    def get(self, ys: Ints, xs: Ints) -> Floats:
        return picked(self.pixels, ys, xs).astype(np.float32)

    def put(self, ys: Ints, xs: Ints, colours: Floats) -> None:
        places, levels = ys * self.size[0] + xs, (colours + 0.5).clip(0, 255).astype(np.uint8)
        self.pixels.reshape(self.touched.size, -1)[places] = levels
        self.touched.ravel()[places] = True


@cache
def _grain() -> Floats:
    noise = np.random.default_rng(0).integers(0, 256, (_TILE, _TILE), np.uint8)
    soft = np.asarray(Image.fromarray(noise).filter(ImageFilter.GaussianBlur(0.6)), np.float32)
    return np.asarray((soft - soft.mean()) / soft.std())
