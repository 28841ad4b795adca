"""Text as pixels, light on black."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

from toolkit.readers.pixels.ink import Grey
from toolkit.source import Box
from toolkit.writers.raster.canvas import Affine, moving, scaling
from toolkit.writers.typefaces import Typeface

EM = 64  # Pixels. Every size is scaled from this one.
BASELINE, HEIGHT = 72, 96
_OVERHANG = 24  # Pixels by which a letter may stand out of its own width.


class Lettering(NamedTuple):
    """Cut to its ink."""

    image: Image.Image
    rise: int  # From the baseline to the top.


@lru_cache(maxsize=512)
def letter(text: str, face: Typeface, tracking: float = 0) -> Lettering:
    """`tracking` is in ems."""
    glyphs = [_glyph(char, face) for char in face.printable(text)]
    starts = np.cumsum([0, *(advance + tracking * EM for _, advance in glyphs)]).round().astype(int)
    pixels = np.zeros((HEIGHT, starts[-1] + 2 * _OVERHANG + 2), np.uint8)
    for start, (glyph, _) in zip(starts.tolist(), glyphs, strict=False):
        place = pixels[:, start : start + glyph.shape[1]]
        np.maximum(place, glyph, out=place)
    image = Image.fromarray(pixels)
    box = image.getbbox() or (0, 0, 1, 1)
    return Lettering(image.crop(box), BASELINE - box[1])


def softened(image: Image.Image, box: Box, blur: float) -> tuple[Image.Image, Affine]:
    """Fit lettering into a box, blurred. Return it with the way from the box's space into it."""
    width, height = box.right - box.left, box.bottom - box.top
    size, pad = (max(round(width), 1), max(round(height), 1)), round(3 * blur) + 1
    framed = ImageOps.expand(image.resize(size, Image.Resampling.HAMMING), pad)
    fitting = scaling(size[0] / width, size[1] / height) @ moving(-box.left, -box.top)
    return framed.filter(ImageFilter.GaussianBlur(blur)), moving(pad, pad) @ fitting


@lru_cache(maxsize=2048)
def _glyph(char: str, face: Typeface) -> tuple[Grey, float]:
    font = _font(face)
    advance = font.getlength(char)
    image = Image.new("L", (round(advance) + 2 * _OVERHANG, HEIGHT))
    ImageDraw.Draw(image).text((_OVERHANG, BASELINE), char, 255, font, anchor="ls")
    return np.asarray(image), advance


@cache
def _font(face: Typeface) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(str(face.path), EM, layout_engine=ImageFont.Layout.BASIC)
