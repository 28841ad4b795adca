"""How a mention was printed: its typeface, size, ink and softness."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import median

import numpy as np

from toolkit.source import Box
from toolkit.writers.raster import traits
from toolkit.writers.raster.canvas import Floats
from toolkit.writers.raster.lettering import EM, letter, softened
from toolkit.writers.typefaces import FAMILIES, Typeface

ENOUGH_LETTERS = 16
BOLD, BOLDER = 1.3, 1.22  # Ink, against the regular typeface's and against the neighbours'.
NARROWEST, WIDEST = 0.7, 1.32  # Print that is wider than this is letter-spaced.
_LEVELS = np.linspace(0, 1, 256, dtype=np.float32)
_SHARP = (1.8 * _LEVELS - 0.25).clip(0, 1)


@dataclass(frozen=True, eq=False)
class Sample:
    """A word in a strip."""

    text: str
    ink: Floats  # From 0 to 1, in all the strip's rows and the word's own columns.
    colour: Floats  # Where the ink is 1.
    strength: float  # Of that colour against full ink, which thin strokes do not reach.
    em: float  # This and the baseline are rough.
    baseline: float

    @cached_property
    def slant(self) -> float:
        return traits.slant(self.ink)

    @cached_property
    def misfits(self) -> Floats:
        return traits.misfits(self.text, self.ink, self.em, self.slant > 0)


@dataclass(frozen=True)
class Style:
    """Lengths are in the strip's pixels."""

    face: Typeface
    em: float
    baseline: float
    colour: Floats
    blur: float
    stretch: float = 1
    tracking: float = 0  # Ems.
    tones: tuple[float, ...] = tuple(_SHARP)  # The ink for each level of blurred lettering.

    def width(self, text: str) -> float:
        return letter(text, self.face, self.tracking).image.width * self.stretch * self.em / EM


class Matcher:
    """It remembers the last few lines, which help where a word is too short to tell."""

    def __init__(self) -> None:
        self._usual = np.zeros(len(FAMILIES))

    def style(self, own: Sequence[Sample], beside: Sequence[Sample], pixel: float) -> Style:
        """`beside` are the line's other words, nearest first. `pixel` is the canvas's."""
        own = sorted(own, key=lambda sample: -len(sample.text))[:3]
        beside = [sample for sample in beside if len(sample.text) > 2][:3]
        slant = _mean([it.slant for it in own], own)
        if abs(slant) < 0.2:
            slant += _mean([it.slant for it in beside], beside)
        face = Typeface(self._family(own, beside), italic=slant > 0)
        fits = [traits.fit(it.text, face, it.ink, it.em, it.baseline) for it in [*own, *beside]]
        weights = [
            float(it.ink.sum()) * it.strength / max(fit.mass, 1)
            for it, fit in zip([*own, *beside], fits, strict=True)
        ]
        weight, theirs = _mean(weights[: len(own)], own), _mean(weights[len(own) :], beside)
        if beside and weight < BOLDER * theirs < BOLDER**2 * weight:
            weight = (weight + theirs) / 2
        face = face._replace(bold=weight > BOLD or weight > BOLDER * theirs > 0.9)
        em = fits[0].em
        alike = [fit for fit in fits if abs(fit.em / em - 1) < 0.12]
        em, baseline = median(it.em for it in alike), median(it.baseline for it in alike)
        width = sum(it.ink.shape[1] for it in own)
        stretch = width * EM / em / sum(letter(it.text, face).image.width for it in own)
        gaps = max(sum(len(it.text) - 1 for it in own), 1)
        tracking = min(width * (1 - 1 / stretch) / gaps / em, 1.2) if stretch > WIDEST else 0
        stretch = 1 if tracking else max(stretch, NARROWEST)
        style = Style(face, em, baseline, own[0].colour, _blur(own[0], pixel), stretch, tracking)
        return replace(style, tones=tuple(_tones(own, style)))

    def _family(self, own: Sequence[Sample], beside: Sequence[Sample]) -> str:
        misfits, letters = np.zeros(len(FAMILIES)), 0
        for sample in [*own, *beside]:
            if letters < ENOUGH_LETTERS:
                say = min(len(sample.text), 10) * (1 if sample in own else 0.5)
                misfits += say * (sample.misfits - sample.misfits.min()).clip(0, 0.2)
                letters += len(sample.text)
        chosen = int((misfits + self._usual).argmin())
        self._usual = 0.7 * self._usual + 0.3 * misfits.clip(0, 0.3)
        return FAMILIES[chosen]


def _mean(values: Sequence[float], samples: Sequence[Sample]) -> float:
    return float(np.average(values, weights=[len(it.text) for it in samples])) if samples else 0


def _blur(sample: Sample, pixel: float) -> float:
    """The steepest edges tell it. Some is needed in any case, for strokes to be thickened."""
    step = max(round(pixel), 1)
    slopes = abs(sample.ink[:, step:] - sample.ink[:, :-step]) / step
    edges = slopes[slopes > 0.1 / step]
    steepest = np.sort(edges)[int(0.9 * len(edges))] if len(edges) else 1
    least = min(0.018 * sample.em, 1.3 * pixel)
    return float(np.clip(0.36 / steepest - 0.25 * pixel, max(least, 0.2), 0.06 * sample.em))


def _tones(samples: Sequence[Sample], style: Style) -> Floats:
    """Matching the histograms copies the print's weight, softness and contrast at once."""
    counts = np.zeros(256, int)
    for sample in samples:
        image = letter(sample.text, style.face, style.tracking).image
        box = Box(0, 0, style.width(sample.text), image.height * style.em / EM)
        # Placing it on the canvas blurs it a little more.
        counts += softened(image, box, math.hypot(style.blur, 0.4))[0].histogram()
    ink = np.sort(np.concatenate([sample.ink[sample.ink > 0] for sample in samples]))[::-1]
    if not 0.45 < ink.sum() / max(counts @ _LEVELS, 1) < 2.2:
        return _SHARP
    ranks = counts[::-1].cumsum()[::-1] - counts // 2
    return np.asarray(
        np.minimum(np.append(ink, np.float64(0))[ranks.clip(0, len(ink))], 4 * _LEVELS)
    )
