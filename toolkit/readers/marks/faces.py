"""Look for a face from the front, with a cascade of Haar features (Viola and Jones, 2001)."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from toolkit.readers.pixels.ink import Ints

CASCADE = Path(__file__).with_name("faces.npz")
WINDOW = 20  # Pixels.
_GROWTH = 1.15  # From one size of face to the next.
_FEWEST_HITS = 3  # A real face is hit in several neighbouring windows.
_FLATTEST = 8  # Grey levels of standard deviation.
Floats = NDArray[np.float64]


class _Stage(NamedTuple):
    """A feature is a weighted sum of a few points in the window's table of running sums."""

    points: Ints  # A row for each feature, of y and x.
    weights: Ints
    thresholds: Floats
    votes: Floats  # What each feature adds by reaching its threshold.
    needed: float


def find_faces(grey: Image.Image) -> Floats:
    """Return a row for each window on an upright face: left, top, right and bottom."""
    if min(grey.size) < WINDOW:
        return np.zeros((0, 4))
    # Every size is stacked in one array, so that each stage runs once.
    layers, corners, boxes = zip(*_sizes(grey), strict=True)
    tops = np.cumsum([0, *map(len, layers[:-1])])
    stacked = np.vstack([own + np.array([top, 0]) for own, top in zip(corners, tops, strict=True)])
    hits = np.vstack(boxes)[_passing(np.vstack(layers), stacked)]
    near = abs(hits[:, None] - hits).max(axis=2) <= 0.25 * (hits[:, 2] - hits[:, 0])
    return np.asarray(hits[near.sum(axis=0) >= _FEWEST_HITS])


def _sizes(grey: Image.Image) -> Iterator[tuple[Ints, Ints, Floats]]:
    """Yield ever smaller pixels, each window's y and x in them, and its box in `grey`."""
    scale = 1.0
    while min(size := (round(grey.width / scale), round(grey.height / scale))) >= WINDOW:
        pixels = np.asarray(grey.resize(size, Image.Resampling.BILINEAR), np.intp)
        step = 2 if min(size) > 2 * WINDOW else 1
        corners = np.mgrid[: size[1] - WINDOW + 1 : step, : size[0] - WINDOW + 1 : step]
        corners = corners.reshape(2, -1).T
        boxes = scale * np.hstack([corners[:, ::-1], corners[:, ::-1] + WINDOW])
        yield np.pad(pixels, ((0, 0), (0, grey.width - size[0]))), corners, boxes
        scale *= _GROWTH


def _passing(pixels: Ints, corners: Ints) -> Ints:
    sums, squares = (np.pad(it, (1, 0)).cumsum(0).cumsum(1).ravel() for it in (pixels, pixels**2))
    strides = np.array([pixels.shape[1] + 1, 1])
    starts = corners @ strides
    inner = np.array([(y, x) for y in (1, WINDOW - 1) for x in (1, WINDOW - 1)]) @ strides
    total, energy = (
        np.array([1, -1, -1, 1]) @ it[inner[:, None] + starts] for it in (sums, squares)
    )
    count = (WINDOW - 2) ** 2
    contrast = np.sqrt(count * energy - total**2)
    alive = np.flatnonzero(contrast > count * _FLATTEST)
    table = sums.astype(np.int32)  # It may wrap round; a feature's sum still comes out right.
    for stage in _stages():
        values = np.zeros((len(stage.points), len(alive)), np.int32)
        at = starts[alive]
        for offsets, weights in zip((stage.points @ strides).T, stage.weights.T, strict=True):
            values += weights[:, None] * table.take(offsets[:, None] + at)
        reached = values >= stage.thresholds[:, None] * contrast[alive]
        alive = alive[np.einsum("f,fn->n", stage.votes, reached) >= stage.needed]
        if not len(alive):
            break
    return alive


@cache
def _stages() -> list[_Stage]:
    with np.load(CASCADE) as stored:
        columns = [stored[name] for name in ("points", "weights", "thresholds", "votes")]
        return [
            _Stage._make([*(column[start:end] for column in columns), needed])
            for (start, end), needed in zip(
                pairwise(stored["starts"]), stored["needed"], strict=True
            )
        ]
