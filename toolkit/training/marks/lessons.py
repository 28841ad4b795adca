"""Small pages as the network sees them, each with the right answer for every cell."""

from random import Random

import numpy as np
from PIL import Image, ImageFilter

from toolkit.readers.marks.inks import CELL, Ink
from toolkit.readers.pixels.ink import Grey
from toolkit.training.marks.material import Material
from toolkit.training.marks.pages import make_page
from toolkit.training.marks.pieces import FINE, spread
from toolkit.training.marks.scanner import MODES, scanned

SIDE = 320  # Pixels.


def make_lesson(seed: int, material: Material) -> tuple[Grey, Grey]:
    """Return the pixels, in red, green and blue, and the `Ink` of each cell."""
    rng = Random(seed)
    # A photograph of a card, or a picture in a Word file, can be at any scale.
    zoom = rng.choices((1, spread(rng, 0.65, 1), spread(rng, 1, 2.4)), (6, 1.5, 1.5))[0]
    side = round(SIDE * FINE / zoom)
    sheet = make_page(rng, material, (side, side))
    image, labels = sheet.image, sheet.labels
    if rng.random() < (0.75 if sheet.has_text else 0.2):
        skew = rng.uniform(-12, 12) if rng.random() < 0.12 else rng.gauss(0, rng.choice((0.5, 1.5)))
        image = scanned(rng, image, rng.choices(MODES, (4, 3, 2.5, 0.5))[0], skew)
        labels = labels.rotate(skew)
    elif rng.random() < 0.25:
        image = image.convert("L")
    if rng.random() < 0.12:  # The edge of the image, beyond which the network sees white.
        width, height = rng.sample((side, rng.randint(20, side // 3)), 2)
        image.paste("white", (0, 0, width, height))
        labels.paste(Ink.PAPER, (0, 0, width, height))
    if rng.random() < 0.05:  # Out of focus.
        image = image.filter(ImageFilter.GaussianBlur(rng.uniform(1, 3)))
    if rng.random() < 0.1:
        image = image.resize((coarse := rng.randint(200, 300), coarse), Image.Resampling.BOX)
    pixels = np.asarray(image.resize((SIDE, SIDE), Image.Resampling.HAMMING).convert("RGB"))
    return pixels, np.asarray(labels.resize((SIDE // CELL,) * 2, Image.Resampling.NEAREST))
