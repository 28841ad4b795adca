"""Which parts of each image any page shows. The rest was never read, so it must not stay."""

import zlib
from collections.abc import Iterator, Sequence

import numpy as np
from PIL import Image

from toolkit.readers.boxes import area, shared, widened
from toolkit.readers.pixels.ink import Mask
from toolkit.source import Box
from toolkit.writers.pdf.pictures.placement import Key, Placement
from toolkit.writers.raster.canvas import Affine, Canvas, filling, resampled, scaling
from toolkit.writers.raster.survey import grown

CELLS, MOST_CELLS = 2, 2400  # A point, and along a side.
FLAT = 3  # Levels. What is more even than this holds nothing.
Cover = tuple[Box, Image.Image | None]


class Showing:
    def __init__(self) -> None:
        self._whole: set[Key] = set()
        self._parts: dict[Key, tuple[tuple[int, int], bytes]] = {}  # Masks, packed.

    def note(self, placements: Sequence[Placement], covers: list[Cover], page: Box) -> None:
        """`covers` come from another library, in the same order but not always as many."""
        for placement in placements:
            key, box = placement.image.objgen, placement.box
            same = (at for at, (own, _) in enumerate(covers) if np.allclose(own, box, atol=1))
            hidden = None if (at := next(same, None)) is None else covers.pop(at)[1]
            inner = widened(box, -0.6)
            if not hidden and area(box) and shared(inner, placement.clip) == shared(inner, box):
                self._whole.add(key)
            if key not in self._whole:
                self._add(placement, hidden, shared(box, page))

    def hidden(self) -> Iterator[tuple[Key, Mask]]:
        for key in sorted(self._parts.keys() - self._whole):
            yield key, ~grown(self._shown(key))

    def _shown(self, key: Key) -> Mask:
        size, packed = self._parts[key]
        return np.array(Image.frombytes("1", size, zlib.decompress(packed)))

    def _add(self, placement: Placement, hidden: Image.Image | None, on_page: Box) -> None:
        key, to_page = placement.image.objgen, placement.to_page
        if key in self._parts:
            shown = self._shown(key)
        else:
            width, height = (np.hypot(*to_page[:2, :2]) * CELLS).clip(16, MOST_CELLS).astype(int)
            shown = np.zeros((height, width), bool)
        size = shown.shape[1], shown.shape[0]
        to_page = to_page @ scaling(1 / size[0], 1 / size[1])
        here = _sampled(Image.new("1", (1, 1), 1), placement.clip, size, to_page)
        shown |= here & ~_sampled(hidden, on_page, size, to_page) if hidden else here
        self._parts[key] = size, zlib.compress(Image.fromarray(shown).tobytes())


def _sampled(mask: Image.Image, box: Box, size: tuple[int, int], to_page: Affine) -> Mask:
    """`mask` fills `box`."""
    if not area(box):
        return np.zeros(size[::-1], bool)
    to_mask = scaling(*mask.size) @ np.linalg.inv(filling(box)) @ to_page
    return np.asarray(resampled(mask, size, to_mask, Image.Resampling.NEAREST))


def wiped(image: Image.Image, hidden: Mask) -> Image.Image | None:
    """Return the image with one tone in its hidden part, unless there was nothing there."""
    mask = Image.fromarray(hidden).resize(image.size, Image.Resampling.NEAREST)
    canvas = Canvas(image, np.eye(3))
    unseen = canvas.pixels[np.asarray(mask)]
    if not len(unseen) or np.ptp(unseen, axis=0).max() <= FLAT:
        return None
    shown = canvas.pixels[::4, ::4][~np.asarray(mask)[::4, ::4]]
    usual = len(shown) and image.mode in ("L", "RGB")
    canvas.pixels[np.asarray(mask)] = np.median(shown, axis=0) if usual else canvas.blank
    return canvas.image()
