"""Signatures, initials and handwriting."""

from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageFilter, ImageOps

from toolkit.readers.marks.inks import Ink
from toolkit.training.marks.material import Material, Stroke
from toolkit.training.marks.pieces import (
    MM,
    Piece,
    canvas,
    faded,
    grey,
    inked,
    lettering,
    pen_colour,
    spread,
    warped,
)

_MARGIN = 10  # Pixels.
_INITIALS = 11 * MM


def signature(rng: Random, width: float, height: float) -> Piece:
    """A scrawl of about this many pixels, with the flourishes that go round and under it."""
    parts = rng.choice((1, 1, 2, 3)) if width > 2 * height else 1
    style = rng.choice((_joined_up, _joined_up, _wandering, _wandering, _looping, _wavy))
    strokes = [
        (_in_unit_square(style(rng, width / parts / height)) + np.array([1.05 * part, 0]))
        * (width / parts, height)
        for part in range(parts)
    ]
    strokes += [_flourish(rng) * (width, height) for _ in range(rng.choice((0, 0, 1, 1, 2, 3)))]
    slant = np.array([[1, 0], [-rng.uniform(-0.2, 0.7), 1]])
    nib = min(spread(rng, 0.2, 0.95) * MM, height / 9)
    mask = _traced([stroke @ slant for stroke in strokes], nib)
    name = "signature" if width > 2 * _INITIALS or height > _INITIALS else "initials"
    return _piece(rng, name, mask).turned(rng.gauss(3, 8))


def signed_name(rng: Random, material: Material, height: float) -> Piece:
    """A signature that can almost be read."""
    name = material.words(rng, rng.randint(1, 3), latin=True).title()[:16].ljust(4, "e")
    mask = _written(rng, material, name, height)
    for _ in range(rng.choice((0, 1, 1, 2))):
        flourish = _traced([_flourish(rng) * mask.size], spread(rng, 0.2, 0.6) * MM)
        size = max(mask.width, flourish.width), max(mask.height, flourish.height)
        mask = mask.crop((0, 0, *size))
        mask.paste(255, (0, size[1] - flourish.height), flourish)
    return _piece(rng, "signed name", mask).turned(rng.gauss(3, 7))


def handwriting(rng: Random, material: Material, width: float, height: float) -> Piece:
    """A line as on a form, `height` pixels to the em."""
    letters = max(round(width / height * 2), 3)
    text = material.words(rng, 14, latin=True)[:letters].ljust(3, "a")
    if rng.random() < 0.25:
        text = "".join(rng.choices("01234567890123456789/- ", k=min(letters, 11))) + "5"
    elif rng.random() < 0.3:
        text = text.upper()[: max(letters * 2 // 3, 3)]
    is_digits = rng.random() < 0.12
    if rng.random() < 0.1:  # As in a comb.
        text = " ".join(text)
    mask = _digits(rng, material, height) if is_digits else _written(rng, material, text, height)
    mask = mask.crop((0, 0, min(mask.width, max(round(width), 40)), mask.height))
    return _piece(rng, "handwriting", mask).turned(rng.gauss(0, 1.5))


def smooth(points: Stroke) -> Stroke:
    """A curve along the points, by cutting their corners."""
    for _ in range(3):
        cuts = np.stack([3 * points[:-1] + points[1:], points[:-1] + 3 * points[1:]], 1) / 4
        points = np.vstack([points[:1], cuts.reshape(-1, 2), points[-1:]])
    return points


def _written(rng: Random, material: Material, text: str, em: float) -> Image.Image:
    if material.plotted and rng.random() < 0.35:
        mask = _traced(_plotted(rng, material, text, em), spread(rng, 0.22, 0.55) * MM)
    else:
        mask = lettering(text, rng.choice(rng.choice(material.hands)), em)
        mask = ImageOps.expand(mask, _MARGIN)
        mask = mask.resize((round(mask.width * rng.uniform(0.8, 1.3)), mask.height))
    if rng.random() < 0.2:
        return mask
    mask = warped(rng, mask, em * rng.uniform(0.3, 0.7), em * rng.uniform(0.02, 0.08))
    return warped(rng, mask, 2 * em, min(em * rng.uniform(0, 0.2), _MARGIN))


def _digits(rng: Random, material: Material, em: float) -> Image.Image:
    count = rng.randint(4, 10)
    row = Image.fromarray(
        np.hstack([rng.choice(rng.choice(material.digits)) for _ in range(count)])
    )
    row = row.resize((round(em * count * rng.uniform(0.6, 1)), round(em)))
    return ImageOps.expand(row.point([max(2 * level - 200, 0) for level in range(256)]), _MARGIN)


def _plotted(rng: Random, material: Material, text: str, em: float) -> list[Stroke]:
    """Each letter comes out a little different."""
    glyphs, dice = rng.choice(material.plotted), _dice(rng)
    slant, gap, x = rng.uniform(-0.2, 0.5), rng.uniform(-2, 5), 0.0
    strokes = []
    for char in text + "i":
        width, own = glyphs[char]
        shape = np.array([[1, 0], [-slant, 1]]) + dice.normal(0, 0.11, (2, 2))
        shift = np.array([x, rng.gauss(0, 1.2)])
        for stroke in own:
            shaken = smooth(stroke @ shape + dice.normal(0, 0.9, stroke.shape))
            strokes.append((shaken + shift) * em / 32)
        x += width + gap
    return strokes


def _joined_up(rng: Random, aspect: float) -> Stroke:
    """Two oscillations and a drift make the loops and arches of a running hand."""
    turns = max(round(aspect * rng.uniform(1.5, 4)), 2)
    time = np.linspace(0, turns, 24 * turns)
    heights = [rng.choice((0.2, 0.25, 0.3, 0.4, 1)) for _ in range(2 * turns)]
    heights[:2] = 1, rng.uniform(0.5, 1.3)
    tall, wide, phase = (
        np.interp(time, np.linspace(0, turns, len(values)), values)
        for values in (heights, _dice(rng).uniform(0.1, 0.9, turns), _dice(rng).normal(0, 1, turns))
    )
    angle = 2 * np.pi * time
    x = time * rng.uniform(0.5, 1.2) + wide * np.sin(angle + phase)
    return np.column_stack([x, tall * (np.cos(angle) - rng.uniform(0, 0.8))])


def _wandering(rng: Random, aspect: float) -> Stroke:
    count = max(round(aspect * rng.uniform(2.5, 8)), 6)
    dice = _dice(rng)
    x = np.arange(count) + dice.normal(0, spread(rng, 0.5, count / 3), count)
    y = dice.uniform(-1, 1, count) * np.linspace(1, rng.uniform(0.2, 1), count)
    points = np.column_stack([x, y])
    return points if rng.random() < 0.12 else smooth(points)


def _looping(rng: Random, aspect: float) -> Stroke:
    time = np.linspace(0, 1, 400)
    turns = max(aspect, 1) * rng.uniform(1, 3.5)
    x, y = (
        sum(
            rng.uniform(0.2, 1) * np.sin(2 * np.pi * (turns * spread(rng, 0.3, 1.7) * time + start))
            for start in _dice(rng).random(rng.randint(1, 3))
        )
        for _ in "xy"
    )
    return np.column_stack([time + x * spread(rng, 0.02, 0.15), y])


def _wavy(rng: Random, aspect: float) -> Stroke:
    """It never turns back."""
    y = _looping(rng, aspect)[:, 1]
    return np.column_stack([np.arange(len(y)), y * np.linspace(1, rng.uniform(0.3, 1), len(y))])


def _flourish(rng: Random) -> Stroke:
    dice = _dice(rng)
    if rng.random() < 0.4:
        angle = np.linspace(0, rng.uniform(4, 14), 90) + rng.uniform(0, 7)
        ring = np.column_stack([np.cos(angle), np.sin(angle)]) * dice.uniform(0.3, 0.65, 2)
        return np.asarray(0.5 + ring * np.linspace(1, rng.uniform(0.6, 1), 90)[:, None])
    count = rng.randint(3, 6)
    x = np.arange(count) % 2 * 1.2 - 0.1 if rng.random() < 0.5 else np.linspace(-0.1, 1.2, count)
    y = dice.normal(rng.uniform(0.5, 1.1), rng.uniform(0.05, 0.35), count)
    return smooth(np.column_stack([x + dice.normal(0, 0.12, count), y]))


def _in_unit_square(stroke: Stroke) -> Stroke:
    return np.asarray((stroke - stroke.min(0)) / (np.ptp(stroke, axis=0) + 1e-6))


def _traced(strokes: list[Stroke], nib: float) -> Image.Image:
    points = np.vstack(strokes)
    corner = points.min(0) - _MARGIN
    mask, draw = canvas(tuple(2 * (points.max(0) - corner + _MARGIN)))
    for stroke in strokes:
        draw.line((2 * (stroke - corner)).ravel().tolist(), 255, max(round(2 * nib), 3), "curve")
    return mask.reduce(2)


def _piece(rng: Random, name: str, mask: Image.Image) -> Piece:
    area = mask.filter(ImageFilter.BoxBlur(5)).point([0] * 4 + [255] * 252)
    if rng.random() < 0.15:
        mask = ImageChops.lighter(mask, ImageChops.offset(mask, 1, 1))
    image = inked(faded(rng, mask, 0.7), pen_colour(rng))
    if rng.random() < 0.07:  # Cut from a scan, with its paper.
        image = ImageChops.multiply(
            image, Image.new("RGB", image.size, grey(rng.randint(205, 245)))
        )
    return Piece(name, Ink.PEN, image, area)


def _dice(rng: Random) -> np.random.Generator:
    return np.random.default_rng(rng.getrandbits(32))
