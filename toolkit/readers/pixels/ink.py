"""Runs and connected marks of ink. Boxes are rows of left, top, right, bottom, in pixels."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Grey = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Ints = NDArray[np.intp]
INK = 180  # Darker than this is ink, once the paper is white.
PALE = 220  # And than this, pale ink.


class Marks(NamedTuple):
    boxes: Ints
    areas: Ints  # Pixels of ink.


def sizes(boxes: Ints) -> tuple[Ints, Ints]:
    return boxes[:, 2] - boxes[:, 0], boxes[:, 3] - boxes[:, 1]


def centred_in(boxes: Ints, area: Ints) -> Mask:
    """Say for each box whether its centre lies in `area`."""
    x, y = (boxes[:, 0] + boxes[:, 2]) / 2, (boxes[:, 1] + boxes[:, 3]) / 2
    return np.asarray((area[0] <= x) & (x <= area[2]) & (area[1] <= y) & (y <= area[3]))


def touching(boxes: Ints, area: Ints) -> Mask:
    left, top, right, bottom = boxes.T
    return np.asarray((left < area[2]) & (right > area[0]) & (top < area[3]) & (bottom > area[1]))


def bounds(boxes: Ints) -> Ints:
    return np.concatenate([boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)])


def crop(pixels: Grey, box: Ints, pad: int = 0) -> Grey:
    """Return a view, which can be painted on."""
    left, top, right, bottom = box
    return pixels[max(top - pad, 0) : bottom + pad, max(left - pad, 0) : right + pad]


def covered(boxes: Ints, areas: Iterable[Ints], shape: tuple[int, ...], pad: int = 0) -> Mask:
    """Say for each box whether its centre lies in any of the areas, on an image of `shape`."""
    painted = np.zeros(shape, np.uint8)
    for area in areas:
        crop(painted, area, pad)[:] = 1
    x, y = ((boxes[:, :2] + boxes[:, 2:] - 1) // 2).T
    return np.asarray(painted[y.clip(0, shape[0] - 1), x.clip(0, shape[1] - 1)] > 0)


def runs(mask: Mask) -> tuple[Ints, Ints, Ints]:
    """Return the row, start and end of each horizontal run, in reading order."""
    height, width = mask.shape
    padded = np.zeros((height, width + 2), bool)
    padded[:, 1:-1] = mask
    flat = padded.ravel()
    edges = np.flatnonzero(flat[1:] != flat[:-1])
    rows = edges[::2] // (width + 2)
    passed = rows * (width + 2)
    return rows, edges[::2] - passed, edges[1::2] - passed


def roots_of(rows: Ints, starts: Ints, ends: Ints) -> Ints:
    """Return for each of some runs, given in reading order, the first run of its mark."""
    stride = int(ends.max()) + 2
    first = np.searchsorted(rows * stride + ends, (rows + 1) * stride + starts)
    counts = np.searchsorted(rows * stride + starts, (rows + 1) * stride + ends, "right") - first
    upper = np.repeat(np.arange(len(rows)), counts)
    lower = np.arange(len(upper)) + np.repeat(first - np.cumsum(counts) + counts, counts)
    roots = np.arange(len(rows))
    while len(upper):  # Union-find, on all the touching pairs at once.
        roots[np.maximum(upper, lower)] = np.minimum(upper, lower)
        while not np.array_equal(jumped := roots[roots], roots):
            roots = jumped
        upper, lower = roots[upper], roots[lower]
        apart = upper != lower
        upper, lower = upper[apart], lower[apart]
    return roots


def connect(rows: Ints, starts: Ints, ends: Ints) -> Marks:
    """Gather runs, given in reading order, into the marks that they make by touching."""
    if not len(rows):
        return Marks(np.zeros((0, 4), np.intp), rows)
    roots = roots_of(rows, starts, ends)
    is_first = roots == np.arange(len(roots))
    owners = (is_first.cumsum() - 1)[roots]
    left, top, right = starts[is_first], rows[is_first], ends[is_first]
    bottom, areas = top.copy(), np.zeros_like(top)
    np.minimum.at(left, owners, starts)
    np.maximum.at(right, owners, ends)
    np.maximum.at(bottom, owners, rows)
    np.add.at(areas, owners, ends - starts)
    return Marks(np.column_stack([left, top, right, bottom + 1]), areas)


def islands(mask: Mask) -> Iterator[tuple[Ints, Ints]]:
    """Yield the rows and the columns of each connected mark's pixels."""
    rows, starts, ends = runs(mask)
    if not len(rows):
        return
    roots = np.repeat(roots_of(rows, starts, ends), ends - starts)
    order = np.argsort(roots, kind="stable")
    y, x = np.nonzero(mask)
    for own in np.split(order, np.flatnonzero(np.diff(roots[order])) + 1):
        yield y[own], x[own]


def find_marks(mask: Mask) -> Marks:
    return connect(*runs(mask))
