"""Paint an area over in the tone of the paper round it."""

import numpy as np

from toolkit.readers.boxes import widened
from toolkit.readers.page import INKED_OUT, Mark
from toolkit.readers.pixels.ink import Mask
from toolkit.source import Box
from toolkit.writers.raster.canvas import Canvas, Floats
from toolkit.writers.raster.survey import distance, grain_of

RING = 5  # Points round a box in which the paper is looked at.
SAME_PAPER, UNDER_A_BAR = 24, 100  # Levels.
COLOURED = 45  # Levels between a pixel's channels, beyond those of the paper.
_MOST_SAMPLES = 4000
_PAGE = np.eye(3)


def blank(canvas: Canvas, mark: Mark) -> None:
    pixel = 1 / canvas.density
    window = canvas.window(widened(mark.box, max(RING, 3 * pixel)))
    pixels = canvas.pixels[window]
    xs, ys = canvas.places(window, _PAGE)
    inside = _within(xs, ys, widened(mark.box, pixel))
    if not inside.any():
        return
    if mark.kind == INKED_OUT:  # The bar stays, in one tone.
        plane, grain = np.zeros((3, pixels.shape[2]), np.float32), 0.0
        plane[2] = np.median(pixels[inside], axis=0)
        inside &= distance(pixels, plane[2]) < UNDER_A_BAR
    else:
        plane, grain = _paper(canvas, pixels[~inside], xs[~inside], ys[~inside])
    for box in mark.keep:
        kept = _within(xs, ys, widened(box, pixel))
        inside[kept] &= _is_pen(pixels[kept], plane[2]) if canvas.mode == "RGB" else False
    paper = xs[inside, None] * plane[0] + ys[inside, None] * plane[1] + plane[2]
    rows, columns = np.nonzero(inside)
    canvas.erase(rows + window[0].start, columns + window[1].start, paper, grain)


def _within(xs: Floats, ys: Floats, box: Box) -> Mask:
    return (xs >= box.left) & (xs <= box.right) & (ys >= box.top) & (ys <= box.bottom)


def _paper(canvas: Canvas, ring: Floats, xs: Floats, ys: Floats) -> tuple[Floats, float]:
    """Return the paper's change across and down and its colour at the origin, and its grain."""
    plane = np.zeros((3, len(canvas.blank)), np.float32)
    step = len(ring) // _MOST_SAMPLES + 1
    ring, xs, ys = ring[::step].astype(np.float32), xs[::step], ys[::step]
    plane[2] = _commonest(ring) if len(ring) > 20 else canvas.blank
    bare = distance(ring, plane[2]) < SAME_PAPER
    if canvas.is_bilevel or bare.sum() <= 20:
        return plane, 0
    ring, places = ring[bare], np.column_stack([xs[bare], ys[bare]])
    if not np.median(abs(ring - plane[2])):
        return plane, 0
    middle, tone = places.mean(axis=0), ring.mean(axis=0)
    # A ring on one side only must not set a slope across the whole box.
    spread = (places - middle).T @ (places - middle) + 100 * len(ring) * np.eye(2)
    plane[:2] = np.linalg.solve(spread, (places - middle).T @ (ring - tone))
    plane[2] = tone - middle @ plane[:2]
    return plane, grain_of((ring - places @ plane[:2] - plane[2])[:, 0])


def _commonest(colours: Floats) -> Floats:
    """The median of each channel could make a colour that is not there."""
    _, kinds, counts = np.unique(colours // 32, axis=0, return_inverse=True, return_counts=True)
    return np.asarray(np.median(colours[kinds.ravel() == counts.argmax()], axis=0))


def _is_pen(pixels: Floats, paper: Floats) -> Mask:
    """Find the coloured ink over grey print. Print that is itself coloured stays."""
    shade = pixels - paper
    coloured = np.ptp(shade, axis=1) > COLOURED
    inked = abs(shade).max(axis=1, initial=0) > 2 * COLOURED
    return np.asarray(coloured & ((coloured & inked).sum() < 0.5 * inked.sum()))
