"""How a mention was printed. Its words are set again in each typeface and compared with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median
from typing import NamedTuple

import numpy as np
from PIL import Image

from toolkit.source import Box
from toolkit.writers.raster.canvas import Floats
from toolkit.writers.raster.lettering import EM, letter, softened
from toolkit.writers.raster.survey import Survey, grown
from toolkit.writers.typefaces import Typeface

COMPARED_EM = 20  # Pixels.
ENOUGH_LETTERS = 10
WIDEST = 1.15  # Print that is wider than this, against the typeface, is letter-spaced.
_SLIDE, _CHUNK = 2, 14  # Each stretch of so many pixels may slide so far to fit.
_LEVELS = np.linspace(0, 1, 256, dtype=np.float32)
_SHARP = (1.8 * _LEVELS - 0.25).clip(0, 1)
_FACES = [
    *(Typeface(family, bold) for family in ("Sans", "Serif", "Mono") for bold in (False, True)),
    *(Typeface(family, italic=True) for family in ("Sans", "Serif")),
]


class Sample(NamedTuple):
    """A word's text, and its ink from 0 to 1."""

    text: str
    box: Box  # In the strip.
    ink: Floats
    colour: Floats


@dataclass(frozen=True)
class Style:
    face: Typeface
    em: float  # In the strip's pixels.
    stretch: float
    tracking: float
    baseline: float
    colour: Floats
    blur: float
    tones: Floats  # The ink, from 0 to 1, for each level of blurred lettering.

    def width(self, text: str) -> float:
        return letter(text, self.face, self.tracking).image.width * self.stretch * self.em / EM


def plain_style(em: float, baseline: float, colour: Floats) -> Style:
    return Style(Typeface("Sans"), em, 1, 0, baseline, colour, 0.025 * em, _SHARP)


def sample_of(text: str, columns: slice, survey: Survey) -> Sample | None:
    own = survey.own[:, columns]
    if own.sum() < 4:
        return None
    depth = survey.depth[:, columns] * grown(own)
    darkest = depth >= np.sort(depth[own])[int(0.9 * own.sum())]
    ink = (depth / depth[darkest].mean()).clip(0, 1)
    ys, xs = (np.flatnonzero((ink > 0.45).any(axis=axis))[[0, -1]].tolist() for axis in (1, 0))
    box = Box(columns.start + xs[0], ys[0], columns.start + xs[1] + 1, ys[1] + 1)
    colour = survey.pixels[:, columns][darkest].mean(axis=0)
    return Sample(text, box, ink[ys[0] : ys[1] + 1, xs[0] : xs[1] + 1], colour)


def style_of(own: Sequence[Sample], beside: Sequence[Sample], em: float, pixel: float) -> Style:
    """`beside` are the line's other words, nearest first, and `pixel` is the canvas's size."""
    own = sorted(own, key=lambda sample: -len(sample.text))[:3]
    compared = list(own[:1] if len(own[0].text) >= 8 else own[:2])
    for sample in beside:  # Digits and short words say little of a typeface.
        if sum(char.isalpha() for it in compared for char in it.text) < ENOUGH_LETTERS / 2:
            compared += [sample] * (len(sample.text) > 3 and len(compared) < 3)
    face = _face(compared, len(own), em)
    measures = [_measured(sample, face) for sample in own]
    size = median(measure[0] for measure in measures)
    size = size if 0.6 < size / em < 3 else em  # The text that OCR gave may be wrong.
    others = [_measured(sample, face) for sample in beside[:6] if len(sample.text) > 1]
    size = median([size, *(it[0] for it in measures + others if abs(it[0] / size - 1) < 0.1)])
    width = median(measure[1] for measure in measures) / size
    stretch = max(width, 0.7) if width < WIDEST else 1.05
    tracking = min(0.55 * (width - stretch), 1.2) if width >= WIDEST else 0
    baseline = median(measure[2] for measure in measures + others[:2])
    blur = max(0.025 * size, 0.45 * pixel)
    tones = _tones(own, face, tracking, blur)
    return Style(face, size, stretch, tracking, baseline, own[0].colour, blur, tones)


def _measured(sample: Sample, face: Typeface) -> tuple[float, float, float]:
    """Return the em by the word's height and by its width, and its baseline."""
    image, rise = letter(sample.text, face)
    height, width = sample.ink.shape
    scale = height / max(image.height - 1, 1)
    return scale * EM, width / image.width * EM, sample.box.top + (rise - 0.5) * scale


def _face(samples: Sequence[Sample], own: int, em: float) -> Typeface:
    """Neighbours have a smaller say: a name is often the only bold on its line."""
    seen = [_reduced(Image.fromarray(sample.ink), sample, em) for sample in samples]

    def misfit(face: Typeface) -> float:
        total = 0.0
        for index, (sample, ink) in enumerate(zip(samples, seen, strict=True)):
            image = letter(sample.text, face).image
            shape = image.width / image.height * sample.ink.shape[0] / sample.ink.shape[1]
            error = _difference(ink, _reduced(image, sample, em)) + 0.1 * abs(np.log(shape))
            total += error * len(sample.text) * (1 if index < own else 0.5)
        return total * (1.08 if face.italic else 1)

    best = min(_FACES, key=misfit)
    return min(best, Typeface(best.family, True, True), key=misfit) if best.italic else best


def _reduced(image: Image.Image, sample: Sample, em: float) -> Floats:
    height, width = (max(round(side * COMPARED_EM / em), 2) for side in sample.ink.shape)
    pixels = np.asarray(image.resize((width, height), Image.Resampling.BOX), np.float32)
    return pixels / max(float(np.linalg.norm(pixels)), 1e-6)


def _difference(seen: Floats, set_again: Floats) -> float:
    width = seen.shape[1]
    padded = np.zeros((len(seen), width + 2 * _SLIDE), np.float32)
    padded[:, _SLIDE:-_SLIDE] = set_again
    slid = np.stack([padded[:, start : start + width] for start in range(2 * _SLIDE + 1)])
    errors = np.square(slid - seen).sum(axis=1)
    return float(np.add.reduceat(errors, np.arange(0, width, _CHUNK), axis=1).min(axis=0).sum())


def _tones(samples: Sequence[Sample], face: Typeface, tracking: float, blur: float) -> Floats:
    """Matching the histograms copies the print's weight, softness and contrast at once."""
    seen, drawn = [], []
    for sample in samples:
        image = letter(sample.text, face, tracking).image
        height, width = sample.ink.shape
        soft = np.asarray(softened(image, sample.box, 1.25 * blur)[0])  # Placing blurs it more.
        pad = (len(soft) - height) // 2
        drawn.append(soft[pad : pad + height, pad : pad + width].ravel())
        seen.append(sample.ink.ravel())
    levels, ink = np.concatenate(drawn), np.sort(np.concatenate(seen))
    if not 0.6 < 255 * ink.sum() / max(levels.sum(), 1) < 2:
        return _SHARP
    counts = np.bincount(levels, minlength=256)
    ranks = (counts.cumsum() - counts // 2).clip(0, len(ink) - 1)
    return np.asarray(np.minimum(ink[ranks], 4 * _LEVELS))
