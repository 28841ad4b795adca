"""What is in a strip: its paper, its rules, the line's own ink and the ink of other lines."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from PIL import Image, ImageFilter

from toolkit.readers.pixels.ink import Mask, runs
from toolkit.source import Box
from toolkit.writers.raster.canvas import Floats
from toolkit.writers.raster.strip import Strip

INKED = 0.3  # Of the way from the paper to a word's ink.
FAINTEST = 12  # Levels between paper and ink.
SHORTEST_RULE = 2.2  # Ems.


def grown(mask: Mask, steps: int = 1) -> Mask:
    for _ in range(steps):
        wide = mask.copy()
        wide[:, 1:] |= mask[:, :-1]
        wide[:, :-1] |= mask[:, 1:]
        mask = wide.copy()
        mask[1:] |= wide[:-1]
        mask[:-1] |= wide[1:]
    return mask


def distance(colours: Floats, paper: Floats) -> Floats:
    """By the channel that differs most, so that ink may be light, dark or coloured."""
    return np.asarray(np.maximum.reduce(list(np.moveaxis(abs(colours - paper), -1, 0))))


def grain_of(residue: Floats) -> float:
    """Return the deviation of the paper's noise, which specks of ink do not sway."""
    return float(abs(residue).clip(0, 3 * np.median(abs(residue)) + 1).mean() * 1.25)


class Survey:
    """`boxes` are the words', in the strip."""

    def __init__(self, strip: Strip, boxes: Sequence[Box]) -> None:
        self._strip, self._boxes, self._em = strip, boxes, strip.em
        self.pixels = _without_dither(strip) if strip.canvas.is_bilevel else strip.pixels
        self._blocks = [block for box in boxes for block in self._blocks_of(box)]
        self.paper = self._paper(~np.zeros(strip.shape, bool))  # One colour a column.
        rough = distance(self.pixels, self.paper)
        bare = ~grown(rough > INKED * self._contrast(rough), max(round(0.07 * self._em), 2))
        self.paper = self._paper(bare)
        self.depth = distance(self.pixels, self.paper)
        residue = (self.pixels[::2, ::3] - self.paper[::3])[bare[::2, ::3]]
        self.grain = grain_of(residue[:, 0]) if len(residue) else 0.0
        self.contrast = self._contrast(self.depth)
        ink = self.depth > np.maximum(INKED * self.contrast, 3.5 * self.grain)
        self.walls = ink[self.rows(-0.9, 0.33)].mean(axis=0) > 0.96
        self.rules = self._rules(ink) | (ink & self.walls)
        self.own = self._own(ink & ~self.rules)
        self.foreign = ink & ~self.own & ~self.rules

    def rows(self, top: float, bottom: float) -> slice:
        """In ems below the baseline."""
        start, stop = (round(self._strip.baseline + edge * self._em) for edge in (top, bottom))
        return slice(max(start, 0), stop)

    def _blocks_of(self, box: Box) -> list[tuple[slice, slice]]:
        rows = self.rows(-0.85, 0.25)
        rows = slice(min(rows.start, max(int(box.top), 0)), max(rows.stop, int(box.bottom)))
        count = max(round((box.right - box.left) / (4 * self._em)), 1)
        space = 0.25 * self._em  # A lone "I" is mostly ink.
        edges = np.linspace(max(box.left - space, 0), box.right + space, count + 1).astype(int)
        return [(rows, slice(*pair)) for pair in pairwise(edges.tolist())]

    def _by_column(self, values: Sequence[float]) -> Floats:
        middles = np.array([(columns.start + columns.stop) / 2 for _, columns in self._blocks])
        order = middles.argsort()
        columns = np.arange(self._strip.shape[1])
        return np.asarray(np.interp(columns, middles[order], np.take(values, order)), np.float32)

    def _paper(self, bare: Mask) -> Floats:
        tones = []
        for block in self._blocks:
            pixels, chosen = self.pixels[block][:, ::2], bare[block][:, ::2]
            sample = pixels[chosen] if chosen.sum() > 10 else np.concatenate(pixels)
            tones.append(np.sort(sample, axis=0)[len(sample) // 2].tolist())
        return np.column_stack([self._by_column(band) for band in zip(*tones, strict=True)])

    def _contrast(self, depth: Floats) -> Floats:
        peaks = [np.sort(depth[block][:, ::2], axis=None) for block in self._blocks]
        return self._by_column([max(peak[int(0.975 * len(peak))], FAINTEST) for peak in peaks])

    def _rules(self, ink: Mask) -> Mask:
        """Among the letters, only what is longer than any word is a rule: serifs run together."""
        text = self.rows(-0.8, 0.06)
        lined = self.depth > max(FAINTEST, 4 * self.grain)
        lined[self.rows(-0.85, 0.1)] = False
        lined |= ink
        thick = lined.copy()
        thick[1:] |= lined[:-1]  # A rule that slants a little steps from row to row.
        rows, starts, ends = runs(thick)
        widest = max(box.right - box.left for box in self._boxes) + self._em
        among = (rows >= text.start) & (rows <= text.stop)
        long = ends - starts > np.where(among, widest, 0).clip(SHORTEST_RULE * self._em)
        rules = np.zeros_like(ink)
        for row, start, end in zip(rows[long], starts[long], ends[long], strict=True):
            if lined[row, start:end].mean() > 0.2:
                rules[row, start:end] = lined[row, start:end]
        return rules

    def _own(self, ink: Mask) -> Mask:
        """Let the line and its neighbours each claim the ink that they reach first."""
        em, baseline = self._em, self._strip.baseline
        seeds, band = np.zeros_like(ink), np.zeros_like(ink)
        seeds[self.rows(-0.6, 0)] = band[self.rows(-1.02, 0.32)] = True
        for left, top, right, bottom in self._boxes:
            columns = slice(max(round(left), 0), round(right))
            seeds[round(top + 0.1 * em) : round(min(bottom - 0.1 * em, baseline)), columns] = True
            band[max(round(top - 0.28 * em), 0) : round(bottom + 0.1 * em), columns] = True
        own, foreign = ink & seeds, ink & ~band
        free = ink & ~own & ~foreign
        for _ in range(round(0.4 * em)):
            mine = grown(own) & free
            theirs = grown(foreign) & free & ~mine
            if not (mine.any() or theirs.any()):
                break
            own, foreign, free = own | mine, foreign | theirs, free & ~(mine | theirs)
        return own | free  # Accents and dots stand free.


def _without_dither(strip: Strip) -> Floats:
    """A tint in black and white is dots, which would all count as ink."""
    image = Image.fromarray(strip.pixels[..., 0].astype(np.uint8))
    small = np.asarray(image.reduce(max(round(strip.em / 6), 1)))
    middle = small[:, small.shape[1] // 3 : 2 * small.shape[1] // 3 + 1]
    if ((middle == 255) | (middle == 0)).mean() > 0.2:
        return strip.pixels
    soft = image.filter(ImageFilter.GaussianBlur(1.4 * strip.pixel))
    return np.asarray(soft, np.float32)[..., None]
