"""A level view of one line of a canvas, however the line is turned."""

import math
import re

import numpy as np

from toolkit.readers.page import Word
from toolkit.readers.pixels.ink import Ints, Mask
from toolkit.source import Box
from toolkit.writers.raster.canvas import Affine, Canvas, Floats, mapped, moving, scaling

SMALLEST_EM, LARGEST_EM = 24, 128  # Pixels. Other print is scaled.
DESCENT = 0.2  # Ems.
_DESCENDER = re.compile(r"[gjpqyçрудфцщјђџ()@]")
JPEG_BLOCK = 8  # Pixels: how far the ghost of a letter reaches.


def along(word: Word) -> Affine:
    """From the page to points along and below a word's baseline."""
    cos, sin = math.cos(math.radians(word.angle)), math.sin(math.radians(word.angle))
    turn = np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])
    return np.asarray(turn @ moving(-word.origin[0], -word.origin[1]))


def level_box(word: Word, from_page: Affine) -> Box:
    """Return a word's own box, which is lower than its box on the page if the word slants."""
    left, top, right, bottom = word.box
    turn = math.radians(word.angle)
    height = (right - left + bottom - top) / (abs(math.cos(turn)) + abs(math.sin(turn)))
    scale = math.hypot(*from_page[0, :2])
    half = scale * min(max(height - word.width, 0.1 * word.size), 3 * word.size) / 2
    x, y, _ = (from_page @ ((left + right) / 2, (top + bottom) / 2, 1)).tolist()
    return Box(x - scale * word.width / 2, y - half, x + scale * word.width / 2, y + half)


def baseline_of(word: Word, box: Box) -> float:
    """Judging by its own level box."""
    scale = (box.right - box.left) / max(word.width, 1e-6)
    return box.bottom - DESCENT * word.size * scale * bool(_DESCENDER.search(word.text))


def _along_all(words: list[Word]) -> Affine:
    """In a photograph each line has its own slant, which the page's angle does not give."""
    level = along(words[0])
    read = [it for it in words if it.by_ocr and sum(map(str.isalnum, it.text)) > 1]
    boxes = [level_box(word, level) for word in read]
    if len(read) < 3 or boxes[-1].right - boxes[0].left < 6 * words[0].size:
        return level
    xs = np.array([(box.left + box.right) / 2 for box in boxes])
    ys = np.array(list(map(baseline_of, read, boxes)))
    first, second = np.triu_indices(len(xs), len(xs) // 2)
    slope = float(np.median((ys[second] - ys[first]) / (xs[second] - xs[first]).clip(1)))
    if not 0.12 * words[0].size < abs(slope) * np.ptp(xs) or abs(slope) > 0.1:
        return level
    start = np.linalg.inv(level) @ (0, np.median(ys - slope * xs), 1)
    angle = words[0].angle - math.degrees(math.atan(slope))
    return along(words[0]._replace(origin=(start[0], start[1]), angle=angle))


class Strip:
    """It reaches `beyond` points past each end of `words`, whose usual size is `size`."""

    def __init__(self, canvas: Canvas, words: list[Word], size: float, beyond: float) -> None:
        self.canvas = canvas
        self.scale = min(
            max(canvas.density, SMALLEST_EM / size), LARGEST_EM / size
        )  # Pixels a point.
        self.em = size * self.scale
        self.pixel = self.scale / canvas.density  # The canvas's, in the strip's own.
        self.ghost = max(0.15 * self.em, min(JPEG_BLOCK * self.pixel, 0.6 * self.em))
        level = scaling(self.scale, self.scale) @ _along_all(words)
        lefts, tops, rights, bottoms = np.array([level_box(word, level) for word in words]).T
        whole = mapped(Box(0, 0, *canvas.size), level @ np.linalg.inv(canvas.matrix))
        left = max(lefts.min() - beyond * self.scale, min(whole.left, lefts.min()) - 2)
        right = min(rights.max() + beyond * self.scale, max(whole.right, rights.max()) + 2)
        top = min(tops.min() - 0.3 * self.em, -1.05 * self.em) - self.ghost
        bottom = max(bottoms.max() + 0.2 * self.em, 0.4 * self.em) + self.ghost
        self.baseline = round(-top)
        self.from_page = moving(round(-left), self.baseline) @ level
        self.shape = height, width = round(bottom - top), round(right - left)
        self._to_page = np.linalg.inv(self.from_page)
        self._to_canvas = canvas.matrix @ self._to_page
        self.pixels, self.on_canvas = self._sampled()
        self._window = canvas.window(self.on_page(Box(0, 0, width, height)))
        us, vs = canvas.places(self._window, self.from_page)
        self._inside = (us >= 0) & (us < width) & (vs >= 0) & (vs < height)
        self._places = vs.astype(np.int32).clip(0, height - 1) * width
        self._places += us.astype(np.int32).clip(0, width - 1)

    def on_page(self, box: Box) -> Box:
        return mapped(box, self._to_page)

    def word(self, like: Word, text: str, box: Box, baseline: float, em: float) -> Word:
        """Return the word that stands in this box of the strip."""
        x, y, _ = (self._to_page @ (box.left, baseline, 1)).tolist()
        width, size = (box.right - box.left) / self.scale, em / self.scale
        return like._replace(
            text=text, box=self.on_page(box), origin=(x, y), width=width, size=size
        )

    def under(self, mask: Mask) -> tuple[Ints, Ints, tuple[Ints, Ints]]:
        """Return the canvas's rows and columns under a mask, and the same in the strip."""
        places = np.flatnonzero(mask.ravel().take(self._places) & self._inside)
        ys, xs = np.divmod(places, max(self._inside.shape[1], 1))
        in_strip = np.divmod(self._places.take(places), self.shape[1])
        return ys + self._window[0].start, xs + self._window[1].start, in_strip

    def step(self, distance: float) -> tuple[int, int]:
        """Return the whole pixels down and across the canvas for a move along the line."""
        across, down = (self._to_canvas[:2, 0] * distance).tolist()
        return round(down), round(across)

    def _sampled(self) -> tuple[Floats, Mask]:
        """Take the nearest pixels, so that the print stays as sharp as it is."""
        (a, b, c), (d, e, f), _ = self._to_canvas.astype(np.float32)
        vs, us = (np.arange(side, dtype=np.float32) + 0.5 for side in self.shape)
        xs, ys = a * us + (b * vs + c)[:, None], d * us + (e * vs + f)[:, None]
        width, height = self.canvas.size
        on_canvas = (xs >= 0) & (xs < width) & (ys >= 0) & (ys < height)
        places = ys.astype(np.int32).clip(0, height - 1) * width
        places += xs.astype(np.int32).clip(0, width - 1)
        flat = self.canvas.pixels.reshape(width * height, -1)
        return flat.take(places, axis=0).astype(np.float32), on_canvas
