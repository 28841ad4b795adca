"""Where a digital page shows something that is neither its text nor rules and plain fills."""

import numpy as np

from toolkit.readers.boxes import meets, shared, widened
from toolkit.readers.layout.rows import enclosing
from toolkit.readers.pixels.ink import Grey, crop, find_marks
from toolkit.source import Box

FAINTEST = 8  # Grey levels.
CELL = 16  # Pixels.
# Corners in a cell. Rules that cross make a dozen, and a few letters make a hundred.
SOME, MANY, ENOUGH = 4, 22, 70
MARGIN = 8  # Points.
MOST_AREAS = 6


def find_artwork(bare: Grey, scale: float, pictures: list[Box]) -> list[Box]:
    """`bare` is the page without its text, at `scale` pixels a point."""
    counts = _corners(bare)
    some = np.pad(counts >= SOME, ((0, 1), (0, 1)))
    some[:, 1:] |= some[:, :-1].copy()  # Bridges a space.
    some[1:] |= some[:-1].copy()
    many = np.where(counts >= MANY, counts, 0).astype(np.uint8)
    areas = [
        Box(*((box - (0, 0, 1, 1)) * CELL / scale).tolist())
        for box in find_marks(some).boxes
        if crop(many, box).sum() >= ENOUGH
    ]
    areas += [picture for picture in pictures if any(meets(picture, it) for it in areas)]
    page = Box(0, 0, bare.shape[1] / scale, bare.shape[0] / scale)
    areas = _merged([shared(widened(box, MARGIN), page) for box in areas])
    return areas if len(areas) <= MOST_AREAS else [enclosing(areas)]


def _corners(pixels: Grey) -> Grey:
    """Count in each cell the pixels at which no level or upright edge explains the tone."""
    steps = np.diff(np.diff(pixels.astype(np.int16), axis=0), axis=1)
    corners = np.pad(abs(steps) > FAINTEST, [(0, -side % CELL) for side in steps.shape])
    rows = corners.reshape(-1, CELL, corners.shape[1]).sum(axis=1, dtype=np.uint16)
    return np.asarray(rows.reshape(len(rows), -1, CELL).sum(axis=2).clip(0, 255), np.uint8)


def _merged(boxes: list[Box]) -> list[Box]:
    merged: list[Box] = []
    for box in boxes:
        while met := [other for other in merged if meets(box, other)]:
            merged = [other for other in merged if other not in met]
            box = enclosing([box, *met])
        merged.append(box)
    return merged
