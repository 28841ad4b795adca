"""The network's view of an image: for each square millimetre, the chance of each kind of ink."""

from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from toolkit.readers.marks.geometry import MM, grown
from toolkit.readers.marks.inks import CELL, DPI, STRIDE, Ink
from toolkit.readers.page import Size
from toolkit.readers.pixels.ink import Grey, Mask, islands
from toolkit.source import Box
from toolkit.system.inference import open_session

NETWORK = Path(__file__).with_name("inks.onnx")
Chances = NDArray[np.float32]
_LONGEST_SIDE = 4800  # Pixels: A0. A larger sheet is taken for a smaller one, enlarged.
_TILE, _CONTEXT = 1280, 160  # Pixels that are judged in one run, and those seen on each side.
_MARGIN = STRIDE // 2
_FEWEST_CELLS = 8
_ICON = 50 * MM  # An image under this size is likely to show one thing.


def scale_for(size: Size) -> float:
    """Pixels to the point."""
    return min(DPI / 72, _LONGEST_SIDE / max(size))


class Region(NamedTuple):
    box: Box
    chances: Chances  # A row for each `Ink`, and a column for each of its cells.
    fill: float  # The share of its box that they take up.

    def chance(self, *inks: Ink) -> Chances:
        return np.asarray(self.chances[list(inks)].sum(axis=0))


class Survey:
    """`size` is the image's, in points."""

    def __init__(self, image: Image.Image, size: Size) -> None:
        self.image, self.size = image, size
        scale = scale_for(size)
        width, height = (max(round(side * scale / CELL), 1) for side in size)
        small = image.resize((width * CELL, height * CELL), Image.Resampling.HAMMING, None, 2)
        self._chances = _judge(np.asarray(small.convert("RGB")))
        self._points = np.tile((size[0] / width, size[1] / height), 2)  # To a cell.

    def chance(self, *inks: Ink) -> Chances:
        return np.asarray(sum(self._chances[kind] for kind in inks))

    def within(self, box: Box, *inks: Ink) -> Chances:
        """The chance in the cells under `box`, of which there is at least one."""
        rows, columns = self._chances.shape[1:]
        left, top, right, bottom = np.rint(box / self._points).astype(int).clip(0).tolist()
        left, top = min(left, columns - 1), min(top, rows - 1)
        cells = self._chances[:, top : max(bottom, top + 1), left : max(right, left + 1)]
        return np.asarray(cells[list(inks)].sum(axis=0))

    @property
    def is_mostly_print(self) -> bool:
        """Not so a written page, a plan or a page of photographs."""
        return bool(self.chance(Ink.PRINT).sum() > self._chances[Ink.PRINT + 1 :].sum())

    def is_in_a_picture(self, region: Region) -> bool:
        """A part of a logo or a chart can look like anything, but not wholly, and not alone."""
        near = self.within(grown(region.box, 4 * MM, self.size), Ink.ARTWORK, Ink.PHOTO)
        own = region.chance(Ink.ARTWORK, Ink.PHOTO)
        around = grown(region.box, 15 * MM, self.size)
        other_writing = self.within(around, Ink.PEN).sum() - region.chance(Ink.PEN).sum()
        is_written = other_writing > self.within(around, Ink.ARTWORK).sum()
        share = 0.5 if max(self.size) < _ICON else 0.8
        return bool(own.mean() > 0.15 and near.sum() > share * len(own) and not is_written)

    def regions(self, cells: Mask, gap: int = 1) -> Iterator[Region]:
        """Yield the groups of `cells`, bridging `gap` cells across and half as many down."""
        joined = cells.copy()
        for step in range(gap):
            joined[:, 1:] |= joined[:, :-1].copy()
            if step % 2:
                joined[1:] |= joined[:-1].copy()
        for rows, columns in islands(joined):
            own = cells[rows, columns]
            if own.sum() >= _FEWEST_CELLS:
                y, x = rows[own], columns[own]
                corners = np.array([x.min(), y.min(), x.max() + 1, y.max() + 1])
                fill = len(y) / np.prod(corners[2:] - corners[:2])
                yield Region(Box(*(corners * self._points).tolist()), self._chances[:, y, x], fill)


@cache
def _session() -> Any:
    return open_session(NETWORK.read_bytes())


def _judge(pixels: Grey) -> Chances:
    """A large sheet goes in tiles, so that memory stays small."""
    height, width = pixels.shape[:2]
    margins = [(_MARGIN, _MARGIN + -side % STRIDE) for side in (height, width)]
    padded = np.pad(pixels, [*margins, (0, 0)], constant_values=255)
    chances = np.empty((len(Ink), len(padded) // CELL, padded.shape[1] // CELL), np.float32)
    for top, left in product(*(range(0, side, _TILE) for side in padded.shape[:2])):
        y, x = max(top - _CONTEXT, 0), max(left - _CONTEXT, 0)
        tile = padded[y : top + _TILE + _CONTEXT, x : left + _TILE + _CONTEXT]
        (scores,) = _session().run(None, {"pixels": np.ascontiguousarray(tile[None])})
        own = scores[0, :, (top - y) // CELL :, (left - x) // CELL :]
        rows, columns = own.shape[1:]
        chances[:, top // CELL :, left // CELL :][:, :rows, :columns] = own
    start = _MARGIN // CELL
    return chances[:, start : start + height // CELL, start : start + width // CELL]
