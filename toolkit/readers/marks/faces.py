"""Look for a face from the front, with a cascade of Haar features (Viola and Jones, 2001)."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image

CASCADE = Path(__file__).with_name("faces.npz")
WINDOW = 20  # Pixels.
_GROWTH = 1.15  # From one size of face to the next.
_FEWEST_HITS = 3  # A real face is hit in several neighbouring windows.
_FLATTEST = 8  # Grey levels of standard deviation.
Floats = NDArray[np.float32]


class _Stage(NamedTuple):
    """Each feature votes `below`, and `more` on top of that if it reaches its threshold."""

    features: Floats  # A column of pixel weights for each.
    thresholds: Floats
    more: Floats
    needed: float  # Of `more`, to pass.


def find_faces(grey: Image.Image) -> NDArray[np.float64]:
    """Return a row for each window on an upright face: left, top, right and bottom."""
    hits = np.array(list(_hits(grey))).reshape(-1, 4)
    near = abs(hits[:, None] - hits).max(axis=2) <= 0.25 * (hits[:, 2] - hits[:, 0])
    return np.asarray(hits[near.sum(axis=0) >= _FEWEST_HITS])


def _hits(grey: Image.Image) -> Iterator[NDArray[np.float64]]:
    scale = 1.0
    while min(size := (round(grey.width / scale), round(grey.height / scale))) >= WINDOW:
        pixels = np.asarray(grey.resize(size, Image.Resampling.BILINEAR), np.float32)
        step = 2 if min(size) > 2.5 * WINDOW else 1
        windows = sliding_window_view(pixels, (WINDOW, WINDOW))[::step, ::step]
        for index in _passing(windows.reshape(-1, WINDOW, WINDOW)):
            row, column = divmod(index, windows.shape[1])
            yield scale * (step * np.array([column, row] * 2) + (0, 0, WINDOW, WINDOW))
        scale *= _GROWTH


def _passing(windows: Floats) -> list[int]:
    inner = windows[:, 1:-1, 1:-1]
    count = (WINDOW - 2) ** 2
    variance = np.einsum("nij,nij->n", inner, inner) / count - inner.mean(axis=(1, 2)) ** 2
    alive = np.flatnonzero(variance > _FLATTEST**2)
    rows = windows.reshape(len(windows), -1)[alive]
    for stage in _stages():
        values = rows @ stage.features / (count * np.sqrt(variance[alive, None]))
        passed = (values >= stage.thresholds) @ stage.more >= stage.needed
        alive, rows = alive[passed], rows[passed]
        if not len(alive):
            break
    return list(alive.tolist())


@cache
def _stages() -> list[_Stage]:
    with np.load(CASCADE) as stored:
        features = stored["features"].astype(np.float32)
        thresholds, below, above = stored["votes"].T
        bounds = pairwise(stored["starts"])
        return [
            _Stage(features[own].T, thresholds[own], (above - below)[own], bar - below[own].sum())
            for own, bar in zip((slice(*ends) for ends in bounds), stored["bars"], strict=True)
        ]
