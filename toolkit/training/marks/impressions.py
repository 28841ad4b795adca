"""Stamps, fingerprints and barcodes."""

import string
from random import Random

import numpy as np
import zxingcpp
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from toolkit.readers.marks.inks import Ink
from toolkit.training.marks.material import Material, clipart
from toolkit.training.marks.pieces import (
    BLACK,
    MM,
    Piece,
    any_colour,
    as_image,
    canvas,
    faded,
    fitted,
    inked,
    lettering,
    noise,
    pen_colour,
    spread,
    whole,
)

_SQUARE = "QRCode", "QRCode", "QRCode", "DataMatrix", "Aztec"
_LONG = "Code128", "Code128", "Code39", "ITF", "PDF417", "PDF417"


def round_stamp(rng: Random, material: Material, side: int) -> Piece:
    mask = seal(rng, material, side)
    area, draw = canvas(mask.size)
    draw.ellipse((0, 0, side, side), 255)
    shape = (side, round(side * rng.uniform(0.6, 0.85))) if rng.random() < 0.25 else mask.size
    piece = Piece("round stamp", Ink.STAMP, _pressed(rng, mask.resize(shape)), area.resize(shape))
    return piece.turned(rng.gauss(0, 40) if rng.random() < 0.85 else 0)


def seal(rng: Random, material: Material, side: int) -> Image.Image:
    """Lettering round a ring, with an emblem or a few words in the middle."""
    radius, band = side / 2, side * rng.uniform(0.12, 0.2)
    text = lettering(material.words(rng, 14).upper(), rng.choice(material.prints), 0.7 * band)
    strip = np.asarray(
        text.crop((0, 0, round(rng.uniform(4, 6) * (radius - band / 2)), text.height))
    )
    y, x = np.indices((side, side), np.float32) - radius
    row = (radius - (band - len(strip)) / 2 - np.hypot(x, y)).astype(int)
    column = ((np.arctan2(-x, y) % (2 * np.pi)) * (radius - band / 2)).astype(int)
    padded = np.pad(strip, 1)
    mask = Image.fromarray(padded[row.clip(0, len(padded) - 1), column.clip(0, strip.shape[1] + 1)])
    draw = ImageDraw.Draw(mask)
    for inset, chance in ((0, 0.95), (0.02 * side, 0.3), (band, 0.75)):
        if rng.random() < chance:
            draw.ellipse((inset, inset, side - inset, side - inset), None, 255, rng.randint(2, 5))
    inner = 0.7 * (side - 2 * band)
    if rng.random() < 0.55:
        middle = line_art(rng, fitted(clipart(rng.choice(material.clipart)), (inner, inner)))
    else:
        middle = fitted(_lines(rng, material, 30, rng.randint(1, 3), 1), (inner, inner * 0.7))
    mask.paste(255, ((side - middle.width) // 2, (side - middle.height) // 2), middle)
    return mask


def office_stamp(rng: Random, material: Material) -> Piece:
    """A few lines, often framed, and never quite level."""
    mask = _lines(rng, material, spread(rng, 2.5, 6) * MM, rng.randint(1, 4), 3)
    mask = ImageOps.expand(mask, rng.randint(6, 20))
    framed = rng.random() < 0.7
    if framed:
        corners = 0, 0, mask.width - 1, mask.height - 1
        ImageDraw.Draw(mask).rounded_rectangle(corners, rng.choice((0, 12)), None, 255, 4)
    angle = rng.choice((-1, 1)) * spread(rng, 5 if framed else 16, 45)
    return whole("slanted stamp", Ink.STAMP, _pressed(rng, mask)).turned(angle)


def line_art(rng: Random, picture: Image.Image) -> Image.Image:
    """A mask of a picture's outlines, as in an engraving."""
    tones = ImageOps.autocontrast(picture.convert("L"))
    soft = tones.filter(ImageFilter.BoxBlur(rng.uniform(1, 2.5)))
    mask = ImageChops.subtract(soft, tones, 0.08)
    dark = rng.choice((0, 0, 60, 110))
    return ImageChops.lighter(mask, tones.point([255] * dark + [0] * (256 - dark)))


def fingerprint(rng: Random) -> Piece:
    width = round(rng.uniform(12, 22) * MM)
    size = width, round(width * rng.uniform(1.15, 1.6))
    y, x = np.indices(size[::-1], np.float32) - np.array(size[::-1])[:, None, None] / 2
    below = np.where(y > 0, rng.choice((0, 0.3, 1, 1)), 1)  # A loop, or a whorl.
    distance = np.hypot(x + rng.uniform(-15, 15), (y - rng.uniform(0, 20)) * below * 0.8)
    distance += rng.uniform(0, 8) * noise(rng, size, 45) + rng.uniform(0, 2) * noise(rng, size, 9)
    ridges = np.sin(distance * 2 * np.pi / (rng.uniform(0.42, 0.95) * MM))
    ridges += rng.uniform(-0.3, 0.6) + rng.uniform(0, 0.9) * noise(rng, size, 25)
    edge = 1 - np.hypot(2 * x / size[0], 2 * y / size[1]) + 0.07 * noise(rng, size, 25)
    mask = as_image(255 * (2 * ridges + 0.5).clip(0, 1) * (edge * spread(rng, 4, 30)).clip(0, 1))
    area = as_image(255.0 * (edge > 0.02))
    return Piece("fingerprint", Ink.FINGER, _pressed(rng, mask), area).turned(rng.gauss(0, 25))


def barcode(rng: Random, room: tuple[float, float]) -> Piece:
    """One in two is too blurred, coarse or torn to be sure of decoding."""
    name = rng.choice(_SQUARE if room[0] < 1.6 * room[1] or rng.random() < 0.2 else _LONG)
    signs = string.digits if name == "ITF" else string.digits + string.ascii_uppercase
    count = 2 * round(spread(rng, 3, 70 if name in (*_SQUARE, "PDF417") else 14))
    code = zxingcpp.create_barcode("".join(rng.choices(signs, k=count)), getattr(zxingcpp, name))
    mask = ImageOps.invert(Image.fromarray(np.asarray(code.to_image(add_quiet_zones=False))))
    width = min(room[0], spread(rng, 9, 55) * MM if name in _SQUARE else spread(rng, 30, 110) * MM)
    height = min(room[1], width if name in _SQUARE else spread(rng, 4, 20) * MM)
    size = round(height if name in _SQUARE else width), round(height)
    module = max(size[0] / mask.width, 3)
    mask = mask.resize((2 * size[0], 2 * size[1]), Image.Resampling.NEAREST).reduce(2)
    match rng.randrange(8):
        case 0 | 1:
            mask = mask.filter(ImageFilter.GaussianBlur(rng.uniform(0.25, 0.85) * module))
        case 2:
            mask = mask.reduce(rng.randint(2, 4)).resize(size, rng.choice((0, 2)))
        case 3:
            x, y = (rng.uniform(0, 0.8) * side for side in size)
            scar = x, y, x + 0.3 * size[0], y + 0.3 * size[1]
            ImageDraw.Draw(mask).ellipse(scar, rng.choice((0, 255)))
            mask = faded(rng, mask, 0.8)
    mask = ImageOps.invert(ImageOps.expand(mask, 8)) if rng.random() < 0.04 else mask
    colour = any_colour(rng, 0, 140) if rng.random() < 0.2 else BLACK
    piece = whole(name, Ink.QR if name == "QRCode" else Ink.BARS, inked(mask, colour))
    return piece.turned(rng.uniform(-45, 45)) if rng.random() < 0.15 else piece


def _lines(rng: Random, material: Material, em: float, count: int, words: int) -> Image.Image:
    face = rng.choice(material.prints)
    texts = (material.words(rng, rng.randint(1, words)).upper()[:22] for _ in range(count))
    lines = [lettering(text.ljust(4, "A"), face, em * rng.uniform(0.7, 1)) for text in texts]
    mask, _ = canvas((max(line.width for line in lines), 1.3 * em * count))
    for index, line in enumerate(lines):
        mask.paste(line, ((mask.width - line.width) // 2, round((1.3 * index + 0.2) * em)))
    return mask


def _pressed(rng: Random, mask: Image.Image) -> Image.Image:
    colour = rng.choice((pen_colour(rng), pen_colour(rng), (110, 50, 160), (200, 40, 50)))
    return inked(faded(rng, mask, 1.1), colour)
