"""What a printed word tells of its typeface, when it is set again in ours and compared."""

import math
from typing import NamedTuple

import numpy as np
from PIL import Image

from toolkit.writers.raster.canvas import Floats
from toolkit.writers.raster.lettering import EM, letter
from toolkit.writers.typefaces import FAMILIES, Typeface

COMPARED_EM = 24  # Pixels.
_SLIDE, _CHUNK = 3, 12  # Each stretch of so many pixels may slide so far to fit.
_SLANT = 0.22  # Of italics.
_SCALES = np.exp(np.linspace(-0.3, 0.3, 13))
_OFFSETS = np.linspace(-0.2, 0.2, 11)  # Ems.


class Fit(NamedTuple):
    """Of a typeface to a word, in pixels."""

    em: float
    baseline: float
    mass: float  # Of the typeface's ink at that size and the word's width.


def slant(ink: Floats) -> float:
    """Return above 0 for italics, whose stems line up better along a slope than upright."""
    columns = np.arange(ink.shape[1]) + (_SLANT * np.arange(len(ink))).round().astype(int)[:, None]
    sloping, upright = (
        np.square(np.diff(stems)).sum() + 1
        for stems in (np.bincount(columns.ravel(), ink.ravel()), ink.sum(axis=0))
    )
    return math.log(sloping / upright)


def fit(text: str, face: Typeface, ink: Floats, em: float, baseline: float) -> Fit:
    """Lay the rows of the typeface's ink over the word's, near a rough `em` and `baseline`."""
    image, rise = letter(text, face)
    rows = np.asarray(image).sum(axis=1) / 255
    roots = np.append(np.sqrt(rows), np.float64(0))
    above = roots.cumsum() - roots
    steps = -np.diff(np.sqrt((2 * ink - 0.5).clip(0, 1).sum(axis=1)), prepend=0, append=0)
    edges = np.flatnonzero(steps)  # Of the rows. Most of a strip is bare.
    steps = steps[edges]
    for fineness in (1, 0.2):
        ems, baselines = em * _SCALES**fineness, baseline + em * _OFFSETS * fineness
        places = (edges - baselines[:, None]) * (EM / ems[:, None, None]) + rise
        places = places.clip(0, len(rows))
        row = places.astype(np.intp)
        laid = above.take(row) + (places - row) * roots.take(row)  # Down to each edge.
        whole = np.sqrt(rows.sum() * EM / ems)[:, None]
        best = np.unravel_index((laid @ steps / (whole + 1e-6)).argmax(), laid.shape[:2])
        em, baseline = float(ems[best[0]]), float(baselines[best[1]])
    return Fit(em, baseline, float(rows.sum()) * em / EM * ink.shape[1] / image.width)


def misfits(text: str, ink: Floats, em: float, italic: bool) -> Floats:
    """Return how unlike the word each of the families is."""
    rows = np.flatnonzero((ink > 0.3).any(axis=1))
    ink = ink[rows[0] : rows[-1] + 1]
    size = (
        max(round(ink.shape[1] * COMPARED_EM / em), 2),
        max(round(len(ink) * COMPARED_EM / em), 3),
    )
    seen = _reduced(Image.fromarray(ink), size)
    faces = (Typeface(family, italic=italic) for family in FAMILIES)
    return np.array(
        [_difference(seen, _reduced(letter(text, it).image, size)) for it in faces], np.float32
    )


def _reduced(image: Image.Image, size: tuple[int, int]) -> Floats:
    pixels = np.asarray(image.resize(size, Image.Resampling.BILINEAR), np.float32)
    return pixels / max(float(np.linalg.norm(pixels)), 1e-6)


def _difference(seen: Floats, set_again: Floats) -> float:
    width = seen.shape[1]
    padded = np.zeros((len(seen), width + 2 * _SLIDE), np.float32)
    padded[:, _SLIDE:-_SLIDE] = set_again
    slid = np.stack([padded[:, start : start + width] for start in range(2 * _SLIDE + 1)])
    errors = np.square(slid - seen).sum(axis=1)
    return float(np.add.reduceat(errors, np.arange(0, width, _CHUNK), axis=1).min(axis=0).sum())
