"""A piece is one thing to put on a page. These are the tools that all kinds are drawn with."""

from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageDraw

from toolkit.readers.marks.inks import DPI, Ink
from toolkit.training.marks.material import font

FINE = 2  # Pages are drawn this much finer than the network sees them.
MM = FINE * DPI / 25.4
Colour = tuple[int, int, int]
Pixels = tuple[int, int]
BLACK, WHITE = (0, 0, 0), (255, 255, 255)


class Piece(NamedTuple):
    name: str
    ink: Ink
    image: Image.Image  # On white.
    area: Image.Image  # White where it counts as `ink`.

    def turned(self, degrees: float) -> "Piece":
        image = self.image.rotate(degrees, Image.Resampling.BILINEAR, True, fillcolor=WHITE)
        return self._replace(image=image, area=self.area.rotate(degrees, expand=True))


def whole(name: str, ink: Ink, image: Image.Image) -> Piece:
    return Piece(name, ink, image.convert("RGB"), Image.new("L", image.size, 255))


def canvas(size: tuple[float, float], mode: str = "L") -> tuple[Image.Image, ImageDraw.ImageDraw]:
    """An empty mask, or white paper."""
    pixels = max(round(size[0]), 1), max(round(size[1]), 1)
    image = Image.new(mode, pixels, 0 if mode == "L" else WHITE)
    return image, ImageDraw.Draw(image)


def inked(mask: Image.Image, colour: Colour) -> Image.Image:
    image = Image.new("RGB", mask.size, WHITE)
    image.paste(colour, mask=mask)
    return image


def noise(rng: Random, size: Pixels, grain: float) -> NDArray[np.floating]:
    """Smooth noise from -1 to 1, in patches of about `grain` pixels."""
    across, down = (int(side / grain) + 2 for side in size)
    coarse = Image.frombytes("L", (across, down), rng.randbytes(across * down))
    return np.asarray(coarse.resize(size, Image.Resampling.BICUBIC), np.float32) / 128 - 1


def as_image(values: NDArray[np.floating]) -> Image.Image:
    return Image.fromarray(values.clip(0, 255).astype(np.uint8))


def warped(rng: Random, image: Image.Image, grain: float, reach: float) -> Image.Image:
    rows, columns = np.indices((image.height, image.width), np.float32, sparse=True)
    y, x = (
        (at + 0.5 + reach * noise(rng, image.size, grain)).astype(int).clip(0, side - 1)
        for at, side in ((rows, image.height), (columns, image.width))
    )
    return Image.fromarray(np.asarray(image)[y, x])


def faded(rng: Random, mask: Image.Image, most: float) -> Image.Image:
    """As under uneven pressure."""
    loss = noise(rng, mask.size, rng.uniform(20, 120)) + noise(rng, mask.size, rng.uniform(2, 6))
    return ImageChops.multiply(mask, as_image(255 * (1 - rng.uniform(0, most) * (loss + 0.7) / 2)))


def lettering(text: str, path: Path, pixels: float) -> Image.Image:
    face = font(path, round(pixels))
    left, top, right, bottom = face.getbbox(text)
    mask, draw = canvas((right - left + 2, bottom - top + 2))
    draw.text((1 - left, 1 - top), text, 255, face)
    return mask


def fitted(image: Image.Image, size: tuple[float, float]) -> Image.Image:
    scale = min(size[0] / image.width, size[1] / image.height)
    return image.resize((max(round(image.width * scale), 1), max(round(image.height * scale), 1)))


def any_colour(rng: Random, darkest: int = 0, lightest: int = 255) -> Colour:
    red, green, blue = (rng.randint(darkest, lightest) for _ in range(3))
    return red, green, blue


def grey(level: int) -> Colour:
    return level, level, level


def pen_colour(rng: Random) -> Colour:
    blue = rng.randint(0, 70), rng.randint(10, 90), rng.randint(100, 220)
    others = grey(rng.randint(0, 40)), grey(rng.randint(30, 130)), any_colour(rng, 0, 190)
    return rng.choices([blue, *others], (4, 4, 1, 1))[0]


def print_colour(rng: Random) -> Colour:
    """Often that of a pen, so that colour alone does not make handwriting."""
    others = pen_colour(rng), any_colour(rng, 0, 200), grey(rng.randint(90, 200))
    return rng.choices([BLACK, *others], (6, 2, 1, 1))[0]


def spread(rng: Random, least: float, most: float) -> float:
    """A number that is as likely to double as to halve."""
    return float(least * (most / least) ** rng.random())
