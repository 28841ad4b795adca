"""Portraits, which are blanked, and other photographs, which stay."""

from random import Random

import numpy as np
from PIL import Image, ImageEnhance, ImageFilter, ImageOps

from toolkit.readers.marks.inks import Ink
from toolkit.training.marks.material import Material
from toolkit.training.marks.pieces import (
    Colour,
    Piece,
    Pixels,
    any_colour,
    as_image,
    canvas,
    grey,
    noise,
    spread,
    warped,
    whole,
)


def photograph(rng: Random, material: Material, size: Pixels) -> Piece:
    return whole("other photograph", Ink.PHOTO, _developed(rng, _cut_out(rng, material, size)))


def portrait(rng: Random, material: Material, size: Pixels) -> Piece:
    """A real one, or, to make many of a few, a painted head that may borrow a real face."""
    if material.held_out or rng.random() < 0.3:
        image = _framed_face(rng, material, size, spread(rng, 1.3, 4.5))
    else:
        image = _painted_head(rng, material, size)
    return whole("portrait", Ink.PORTRAIT, _developed(rng, image))


def _cut_out(rng: Random, material: Material, size: Pixels) -> Image.Image:
    photo = rng.choice(material.photos)
    scale = min(photo.width / size[0], photo.height / size[1]) * rng.uniform(0.4, 0.99)
    left, top = (
        rng.uniform(0, have - scale * want) for have, want in zip(photo.size, size, strict=True)
    )
    return photo.resize(size, box=(left, top, left + scale * size[0], top + scale * size[1]))


def _framed_face(rng: Random, material: Material, size: Pixels, faces_wide: float) -> Image.Image:
    photo, (x, y, face) = rng.choice(material.faces)
    width = min(face * faces_wide, photo.width, photo.height * size[0] / size[1]) - 1
    height = width * size[1] / size[0]
    left = min(max(x - width * rng.uniform(0.45, 0.55), 0), photo.width - width)
    top = min(max(y - height * rng.uniform(0.4, 0.5), 0), photo.height - height)
    image = photo.resize(size, box=(left, top, left + width, top + height))
    return warped(rng, image, size[0] / 3, size[0] * rng.uniform(0, 0.04))


def _painted_head(rng: Random, material: Material, size: Pixels) -> Image.Image:
    image, draw = canvas(size, "RGB")
    backdrops = grey(rng.randint(170, 255)), any_colour(rng, 120), any_colour(rng, 200)
    image.paste(rng.choice((*backdrops, _cut_out(rng, material, size))), (0, 0, *size))
    x, y = size[0] * rng.uniform(0.45, 0.55), size[1] * rng.uniform(0.38, 0.5)
    across = min(size) * rng.uniform(0.19, 0.33)
    down = across * rng.uniform(1.15, 1.45)

    def oval(right: float, below: float, wide: float, tall: float, colour: Colour) -> None:
        centre, reach = (
            np.array([x + right * across, y + below * down]),
            (wide * across, tall * down),
        )
        draw.ellipse([*(centre - reach), *(centre + reach)], colour)

    tone = rng.uniform(0.4, 1)
    skin = round(250 * tone), round(205 * tone**1.2), round(175 * tone**1.4)
    shade = skin[0] * 3 // 4, skin[1] * 2 // 3, skin[2] * 2 // 3
    hair = rng.choice((grey(rng.randint(10, 60)), (80, 50, 30), (180, 140, 80), grey(170)))
    oval(0, rng.choice((-0.3, -0.3, -0.2, 0.1)), rng.uniform(1, 1.35), rng.uniform(0.8, 1.2), hair)
    oval(0, 2.1, rng.uniform(1.7, 2.6), 1.05, any_colour(rng, 0, rng.choice((70, 150, 255))))
    oval(0, 0.9, 0.5, 0.5, shade)
    oval(0, 0.05, 1, 0.95, skin)
    for side in (-0.4, 0.4):
        oval(side, -0.28, 0.24, 0.04, hair)
        oval(side, -0.1, 0.2, 0.07, grey(220))
        oval(side, -0.1, 0.11, 0.07, grey(35))
    oval(0, 0.25, 0.17, 0.07, shade)
    oval(0, 0.55, 0.35, 0.06, (shade[0], shade[1] * 2 // 3, shade[2] * 2 // 3))
    if rng.random() < 0.65:
        face = _framed_face(rng, material, (round(2 * across), round(2 * down)), 1)
        mask, shape = canvas(face.size)
        shape.ellipse((4, 4, face.width - 4, face.height - 4), 255)
        face = ImageEnhance.Brightness(face).enhance(tone + 0.15)
        image.paste(face, (round(x - across), round(y - down)), mask.filter(ImageFilter.BoxBlur(4)))
    light = 1 + rng.uniform(0, 0.25) * (noise(rng, size, across) + 0.4 * noise(rng, size, 6))
    image = warped(rng, as_image(np.asarray(image) * light[..., None]), across, 0.12 * across)
    return image.filter(ImageFilter.BoxBlur(rng.uniform(0, 2)))


def _developed(rng: Random, image: Image.Image) -> Image.Image:
    image = ImageOps.mirror(image) if rng.random() < 0.5 else image
    gammas = spread(rng, 0.4, 1.4) * np.array([[rng.uniform(0.88, 1.14)] for _ in "rgb"])
    image = image.point((255 * np.linspace(0, 1, 256) ** gammas).astype(int).ravel().tolist())
    return ImageEnhance.Color(image).enhance(rng.choice((0, 0.6, 1, 1, 1.2)))
