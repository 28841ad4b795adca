"""Repaint lines that lie in several images: a scan in strips, or its ink and paper in layers."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image

from toolkit.source import Box
from toolkit.writers.pdf.pictures.placement import Placement
from toolkit.writers.raster.canvas import Affine, Canvas, mapped, moving, resampled, scaling
from toolkit.writers.raster.survey import distance

SHARP = 240 / 72  # Pixels a point, for ink with hard edges.
INKED = 0.42  # Of the way from the paper to the darkest ink.


class Layer(NamedTuple):
    placement: Placement
    canvas: Canvas


class Stack:
    """What the layers show together in a box. They come in the order in which they are painted."""

    def __init__(self, layers: Sequence[Layer], box: Box) -> None:
        self._layers = layers
        finest = max((layer.canvas for layer in layers), key=lambda canvas: canvas.density)
        # Strips take the new ink themselves. Other layers only lose the old.
        self._are_strips = all(
            placement.is_opaque and canvas.density > 0.9 * finest.density
            for placement, canvas in layers
        )
        zoom = 1 if self._are_strips else math.ceil(SHARP / finest.density)
        left, top, right, bottom = map(round, mapped(box, scaling(zoom, zoom) @ finest.matrix))
        matrix = moving(-left, -top) @ scaling(zoom, zoom) @ finest.matrix
        image = Image.new("RGBA", (max(right - left, 1), max(bottom - top, 1)), "white")
        for layer in layers:
            image.alpha_composite(_drawn(layer, image.size, matrix))
        modes = {layer.canvas.mode for layer in layers}
        mode = modes.pop() if self._are_strips and len(modes) == 1 else "RGB"
        self.canvas = Canvas(image.convert(mode, dither=Image.Dither.NONE), matrix)
        self.canvas.ground = self.canvas.pixels if self._are_strips else self.canvas.pixels.copy()

    def hand_back(self) -> Image.Image | None:
        """Change the layers as the canvas was changed. Return the ink that must go over them."""
        stack = self.canvas
        assert stack.ground is not None
        changes = np.zeros((*stack.touched.shape, 4), np.uint8)
        changes[stack.touched, :3], changes[stack.touched, 3] = stack.ground[stack.touched], 255
        for placement, canvas in self._layers:
            _overwrite(canvas, Image.fromarray(changes), stack.matrix, placement.is_opaque)
        if self._are_strips:
            return None
        new = stack.pixels[stack.touched]
        depth = distance(new.astype(np.float32), stack.ground[stack.touched].astype(np.float32))
        changes[stack.touched, :3] = new
        changes[stack.touched, 3] = 255 * (depth > max(INKED * depth.max(initial=0), 20))
        return Image.fromarray(changes).convert("RGBa")


def _drawn(layer: Layer, size: tuple[int, int], matrix: Affine) -> Image.Image:
    placement, canvas = layer
    box = mapped(Box(0, 0, *size), np.linalg.inv(matrix))
    rows, columns = canvas.window(box)
    image = canvas.image().crop((columns.start, rows.start, columns.stop, rows.stop))
    if placement.is_stencil:
        colour = tuple(round(255 * part) for part in placement.colour)
        painted = Image.new("RGBA", image.size, colour)
        painted.putalpha(image.convert("L").point(lambda level: 255 - level))
        image = painted
    to_layer = moving(-columns.start, -rows.start) @ canvas.matrix @ np.linalg.inv(matrix)
    return resampled(image.convert("RGBA"), size, to_layer, Image.Resampling.NEAREST)


def _overwrite(canvas: Canvas, changes: Image.Image, matrix: Affine, is_opaque: bool) -> None:
    """A coarse layer's pixel goes if any part of it was changed."""
    rows, columns = canvas.window(mapped(Box(0, 0, *changes.size), np.linalg.inv(matrix)))
    to_changes = matrix @ np.linalg.inv(canvas.matrix) @ moving(columns.start, rows.start)
    factor = max(round(np.hypot(*to_changes[:2, :2]).max()), 1)
    size = columns.stop - columns.start, rows.stop - rows.start
    to_reduced = scaling(1 / factor, 1 / factor) @ to_changes
    new = resampled(changes.reduce(factor), size, to_reduced, Image.Resampling.NEAREST)
    ys, xs = np.nonzero(np.asarray(new.getchannel("A")))
    colours = np.atleast_3d(np.asarray(new.convert("RGB" if canvas.mode == "RGB" else "L")))[ys, xs]
    paper = colours.astype(np.float32) if is_opaque else canvas.blank
    canvas.put(ys + rows.start, xs + columns.start, paper)
