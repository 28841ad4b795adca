"""What is in a strip: its paper, its rules, the line's own ink and the ink of other lines."""

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image, ImageFilter

from toolkit.readers.boxes import widened
from toolkit.readers.pixels.ink import Mask, crop
from toolkit.source import Box
from toolkit.writers.raster.canvas import Floats, picked
from toolkit.writers.raster.ruling import level_rules, underlines, walls
from toolkit.writers.raster.strip import Strip

INKED = 0.3  # Of the way from the paper to a word's ink.
FAINTEST = 12  # Levels between paper and ink.
BAND, EVEN = 5, 20  # Levels between two tints, and within one.


def grown(mask: Mask, steps: int = 1) -> Mask:
    # As one long row, with a margin between its rows: NumPy is slow to start on each.
    height, width = mask.shape
    stride = width + steps
    padded = np.zeros((height, stride), bool)
    padded[:, :width] = mask
    flat = padded.ravel()
    for shift in (1, stride) * steps:
        before = flat.copy()
        flat[shift:] |= before[:-shift]
        flat[:-shift] |= before[shift:]
    return padded[:, :width]


def distance(colours: Floats, paper: Floats) -> Floats:
    """By the channel that differs most, so that ink may be light, dark or coloured."""
    return np.asarray(reduce(np.maximum, abs(colours - paper).T).T)


def grain_of(residue: Floats) -> float:
    """Return the deviation of the paper's noise, which specks of ink do not sway."""
    if not len(residue):
        return 0
    sizes = np.sort(abs(residue), axis=None)
    return float(1.3 * sizes.clip(0, 2.5 * sizes[2 * len(sizes) // 3]).mean())


class Survey:
    """`boxes` are the line's words in the strip, and `smaller` the small print near them."""

    def __init__(self, strip: Strip, boxes: Sequence[Box], smaller: Sequence[Box]) -> None:
        self._strip, self._boxes, self._em = strip, boxes, strip.em
        self.pixels = _without_dither(strip) if strip.canvas.is_bilevel else strip.pixels
        self._blocks = [block for box in boxes for block in self._blocks_of(box)]
        rough = distance(self.pixels, self._tones(~np.zeros(strip.shape, bool)))
        bare = ~grown(rough > INKED * self._contrast(rough), max(round(0.07 * self._em), 2))
        tones = self._tones(bare)
        self.paper = tones + self._bands(tones)[:, None]
        self.depth = distance(self.pixels, self.paper)
        step = max(round(3 * strip.pixel), 1)  # Far enough for noise, and too near for shading.
        even = bare[::2, step::3] & bare[::2, :-step:3]
        steps = self.pixels[::2, step::3, 0] - self.pixels[::2, :-step:3, 0]
        self.grain = grain_of(steps[even]) / 2**0.5
        self.contrast = self._contrast(self.depth)
        ink = self.depth > np.maximum(INKED * self.contrast, 3.5 * self.grain)
        self.walls = walls(ink[self.rows(-0.9, 0.33)])
        self.rules = self._rules(ink)
        ends = boxes[0].left - 0.6 * self._em, boxes[-1].right + 0.6 * self._em
        self.underlines = underlines(self.rules, self.rows(-0.05, 0.35), *ends)
        self.rules |= ink & self.walls
        self.own = self._own(ink & ~self.rules & ~self._theirs(smaller))
        self.foreign = ink & ~self.own & ~self.rules

    def rows(self, top: float, bottom: float) -> slice:
        """In ems below the baseline."""
        start, stop = (round(self._strip.baseline + edge * self._em) for edge in (top, bottom))
        return slice(max(start, 0), stop)

    def ink_of(self, columns: slice, box: Box) -> tuple[Floats, Floats, float] | None:
        """Return a word's ink from 0 to 1, its colour, and how near to full ink that is."""
        own, slack = self.own[:, columns].copy(), 0.3 * self._em
        own[: max(round(box.top - slack), 0)] = own[round(box.bottom + slack) :] = False
        if own.sum() < 4:
            return None
        halo = grown(own, max(round(self._strip.pixel), round(0.04 * self._em)))
        depth = self.depth[:, columns] * (own | (halo & ~grown(self.rules[:, columns])))
        depths = np.sort(depth[own])
        ys, xs = np.nonzero(depth >= depths[int(0.9 * len(depths))])
        darkest = ys, xs + columns.start
        peak, paper = depth[ys, xs].mean(), picked(self.paper, *darkest).mean(axis=0)
        ink = (depth / peak).clip(0, 1)
        first, last = np.flatnonzero((ink > 0.4).any(axis=0))[[0, -1]]
        strength = peak / max(distance(self._strip.canvas.black, paper), 1)
        colour = picked(self.pixels, *darkest).mean(axis=0)
        return ink[:, first : last + 1], colour, float(strength if 0.55 < strength < 1 else 1)

    def _blocks_of(self, box: Box) -> list[tuple[slice, slice]]:
        rows = self.rows(-0.85, 0.25)
        rows = slice(min(rows.start, max(int(box.top), 0)), max(rows.stop, int(box.bottom)))
        count = max(round((box.right - box.left) / (3 * self._em)), 1)
        space = 0.25 * self._em  # A lone "I" is mostly ink.
        edges = np.linspace(max(box.left - space, 0), box.right + space, count + 1).astype(int)
        return [(rows, slice(*pair)) for pair in pairwise(edges.tolist())]

    def _by_column(self, values: Sequence[float]) -> Floats:
        middles = np.array([(columns.start + columns.stop) / 2 for _, columns in self._blocks])
        order = middles.argsort()
        columns = np.arange(self._strip.shape[1])
        return np.asarray(np.interp(columns, middles[order], np.take(values, order)), np.float32)

    def _bands(self, tones: Floats) -> Floats:
        """Return how each row's paper differs: the table's next row may have another tint."""
        columns = slice(self._blocks[0][1].start, self._blocks[-1][1].stop, 3)
        residue = self.pixels[:, columns] - tones[columns]
        if not residue.size:
            return np.zeros_like(self.pixels[:, 0])
        ranked, count = np.sort(residue, axis=1), residue.shape[1]
        usual = ranked[:, count // 2]
        is_even = (ranked[:, 7 * count // 8] - ranked[:, count // 8]).max(axis=1) < EVEN
        core = self.rows(-0.75, 0.1)
        usual[core], is_even[core] = 0, True
        rows = np.flatnonzero(is_even)  # The others have print in them.
        usual = usual[rows[abs(rows - np.arange(len(usual))[:, None]).argmin(axis=1)]]
        reach = round(0.15 * self._em)
        padded = np.pad(usual, ((reach, reach), (0, 0)), "edge")
        # A tint is several rows deep. A rule is not, and is no paper.
        usual = np.median(sliding_window_view(padded, 2 * reach + 1, axis=0), axis=2)
        return np.asarray(usual * (abs(usual).max(axis=1, keepdims=True) > BAND), np.float32)

    def _tones(self, bare: Mask) -> Floats:
        """Return the paper's colour in each column."""

        def tone(levels: Floats, chosen: Mask) -> float:
            sample = levels[chosen] if np.count_nonzero(chosen) > 10 else levels
            return float(np.sort(sample, axis=None)[sample.size // 2])

        return np.column_stack(
            [
                self._by_column([tone(band[it][:, ::2], bare[it][:, ::2]) for it in self._blocks])
                for band in self.pixels.transpose(2, 0, 1)
            ]
        )

    def _contrast(self, depth: Floats) -> Floats:
        peaks = [np.sort(depth[block][:, ::2], axis=None) for block in self._blocks]
        return self._by_column([max(peak[int(0.975 * len(peak))], FAINTEST) for peak in peaks])

    def _rules(self, ink: Mask) -> Mask:
        faint = self.depth > max(FAINTEST, 4 * self.grain)
        faint[self.rows(-0.85, 0.12)] = False
        widest = max(box.right - box.left for box in self._boxes)
        return level_rules(ink | faint, self.rows(-0.8, 0.04), widest, self._em)

    def _theirs(self, smaller: Sequence[Box]) -> Mask:
        """With their stops and commas, but nothing within the line's own words."""
        theirs = np.zeros(self._strip.shape, bool)
        others = [widened(box, 0.4 * (box.bottom - box.top)) for box in smaller]
        for boxes, value in ((others, True), (self._boxes, False)):
            for box in boxes:
                crop(theirs, np.round(box).clip(0).astype(int))[:] = value
        return theirs

    def _own(self, ink: Mask) -> Mask:
        """Let the line and its neighbours each claim the ink that they reach first."""
        em, baseline = self._em, self._strip.baseline
        seeds, band = np.zeros_like(ink), np.zeros_like(ink)
        seeds[self.rows(-0.6, 0)] = band[self.rows(-1.02, 0.32)] = True
        seeds[self.rows(0, 0.22)] = self.rules[self.rows(-0.05, 0.2)].any(axis=0)  # Cut-off tails.
        for left, top, right, bottom in self._boxes:
            columns = slice(max(round(left), 0), round(right))
            seeds[round(top + 0.1 * em) : round(min(bottom - 0.1 * em, baseline)), columns] = True
            band[max(round(top - 0.28 * em), 0) : round(bottom + 0.1 * em), columns] = True
        own, foreign = ink & seeds & ~grown(self.rules), ink & ~band
        free = ink & ~own & ~foreign
        for _ in range(round(0.4 * em)):
            mine = grown(own) & free
            theirs = grown(foreign) & free & ~mine
            if not (mine.any() or theirs.any()):
                break
            own, foreign, free = own | mine, foreign | theirs, free & ~(mine | theirs)
        # Accents and dots stand free, and so do the rough edges of a rule.
        crossing = grown(own[self.rows(-0.1, 0.2)].max(axis=0, keepdims=True), round(0.15 * em))
        return own | (free & (crossing | ~grown(self.rules, 2)))


def _without_dither(strip: Strip) -> Floats:
    """A tint in black and white is dots, which would all count as ink."""
    image = Image.fromarray(strip.pixels[..., 0].astype(np.uint8))
    small = np.asarray(image.reduce(max(round(strip.em / 6), 1)))
    middle = small[:, small.shape[1] // 3 : 2 * small.shape[1] // 3 + 1]
    if ((middle == 255) | (middle == 0)).mean() > 0.2:
        return strip.pixels
    soft = image.filter(ImageFilter.GaussianBlur(1.4 * strip.pixel))
    return np.asarray(soft, np.float32)[..., None]
