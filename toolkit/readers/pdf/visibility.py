"""Which glyphs a viewer shows.

The page is drawn with its text and without. A glyph that changes no pixels is hidden, whatever
hides it: a box, a picture, a clip, its colour, a layer that is switched off.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from toolkit.readers.pdf.drawing import Drawing
from toolkit.readers.pdf.glyphs import Glyphs
from toolkit.readers.pixels.ink import Grey, Ints, Mask

LEAST_CONTRAST = 16  # Grey levels.
DARKEST_GROUND = 48  # Black print on anything darker is as good as struck out.
SMALLEST_PRINT = 1.5  # Points.
NARROWEST = 2.5  # Pixels.
MOST_LAYERS = 6
_FAR = 1e9  # Pixels.


def visible_glyphs(drawing: Drawing, glyphs: Glyphs, bare: Grey, scale: float) -> Mask:
    """Say for each glyph whether it shows. `bare` is the page without text, at `scale`."""
    layer_of = _layers(glyphs)
    layers = np.array([layer_of.get(run.key, 0) for run in glyphs.runs])[glyphs.run]
    solid = np.array([char.isalnum() for char in glyphs.chars])
    visible = np.zeros(len(glyphs.chars), bool)
    for layer in set(layer_of.values()):
        with drawing.hiding(key for key, own in layer_of.items() if own != layer):
            drawn = drawing.render(scale)
        lighter = np.maximum(drawn, bare)
        contrast = lighter - np.minimum(drawn, bare)
        changed = (contrast >= LEAST_CONTRAST) & (lighter >= DARKEST_GROUND)
        chosen = layers == layer
        visible[chosen] = _show(changed, glyphs.ink[chosen] * scale, solid[chosen])
    extent = (glyphs.boxes[:, 2:] - glyphs.boxes[:, :2]).max(axis=1)
    visible[extent < SMALLEST_PRINT] = False
    return visible


def _layers(glyphs: Glyphs) -> dict[int, int]:
    """Deal the text objects into layers with no overlap, so that none borrows another's ink."""
    starts = np.flatnonzero(np.diff(glyphs.run, prepend=-1))
    low = np.minimum.reduceat(glyphs.ink[:, :2], starts)
    high = np.maximum.reduceat(glyphs.ink[:, 2:], starts)
    inset = np.minimum((high - low) / 4, 1.5)  # Neighbours may touch.
    low, high = low + inset, high - inset
    layers = np.zeros(len(starts), int)
    for index, earlier in _overlaps(low, high):
        layers[index] = min(set(range(MOST_LAYERS)) - set(layers[earlier].tolist()), default=0)
    keys = (glyphs.runs[run].key for run in glyphs.run[starts])
    return dict(zip(keys, layers.tolist(), strict=True))


def _overlaps(low: NDArray[np.float64], high: NDArray[np.float64]) -> Iterator[tuple[int, Ints]]:
    """Yield each box that overlaps earlier ones, with these. Some PDFs have a box a letter."""
    for start in range(0, len(low), 64):
        own, end = np.arange(start, min(start + 64, len(low))), start + 64
        near = np.flatnonzero(
            ((low[:end] < high[own].max(0)) & (high[:end] > low[own].min(0))).all(1)
        )
        meets = ((low[near] < high[own, None]) & (high[near] > low[own, None])).all(axis=2)
        meets &= near < own[:, None]
        for row in np.flatnonzero(meets.any(axis=1)).tolist():
            yield start + row, near[meets[row]]


def _show(changed: Mask, boxes: NDArray[np.float64], solid: Mask) -> Mask:
    """A letter shows if the middle of it does: a tail or an edge beside a box is not enough."""
    boxes = np.nan_to_num(boxes).clip(-_FAR, _FAR)  # A damaged font can put a glyph anywhere.
    # PDFium moves a glyph by up to a pixel, which is more than a thin one is wide.
    slack = (NARROWEST - (boxes[:, 2:] - boxes[:, :2])).clip(0) / 2
    boxes = boxes + np.hstack([-slack, slack])
    extent = boxes[:, 2:] - boxes[:, :2]
    inset = np.minimum(extent * np.where(solid, 0.3, 0)[:, None], (extent - NARROWEST) / 2)
    left, top = np.floor(boxes[:, :2] - 1).astype(int).T
    right, bottom = np.ceil(boxes[:, 2:] + 1).astype(int).T
    inner_left, inner_top = np.floor(boxes[:, :2] + inset).astype(int).T
    inner_right, inner_bottom = np.ceil(boxes[:, 2:] - inset).astype(int).T
    totals = np.zeros((changed.shape[0] + 1, changed.shape[1] + 1), np.int32)
    np.cumsum(changed, axis=1, out=totals[1:, 1:])
    for row in range(1, len(totals)):  # Several times faster than cumsum down the columns.
        totals[row] += totals[row - 1]

    def has_ink(*box: NDArray[np.int_]) -> Mask:
        x0, x1 = (edge.clip(0, changed.shape[1]) for edge in box[::2])
        y0, y1 = (edge.clip(0, changed.shape[0]) for edge in box[1::2])
        return np.asarray(totals[y1, x1] - totals[y0, x1] - totals[y1, x0] + totals[y0, x0] > 0)

    across = has_ink(left, inner_top, right, inner_bottom)
    return across & has_ink(inner_left, top, inner_right, bottom)
