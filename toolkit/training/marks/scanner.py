"""What offices and scanners do to a page."""

import io
from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from toolkit.training.marks.pieces import MM, WHITE, any_colour, as_image, grey, noise, spread

COLOUR, GREY, BILEVEL, DITHERED = MODES = "colour", "grey", "bilevel", "dithered"


def scanned(rng: Random, page: Image.Image, mode: str, skew: float) -> Image.Image:
    page = _handled(rng, page.rotate(skew, Image.Resampling.BILINEAR, fillcolor=WHITE))
    page = page if mode == COLOUR else page.convert("L")
    page = page.filter(ImageFilter.BoxBlur(spread(rng, 0.1, 1)))
    grain = rng.uniform(0, 14) * noise(rng, page.size, 1.3)
    if mode == BILEVEL:
        return as_image(255.0 * (np.asarray(page) + 2 * grain > rng.uniform(120, 200)))
    if mode == DITHERED:
        return page.convert("1").convert("L")
    shadow = rng.choice((0, 0, 0.03, 0.15)) * (1 + noise(rng, page.size, 500))
    light = as_image(rng.uniform(215, 265) * (1 - shadow) + grain).convert(page.mode)
    black = rng.choice((0, 10, 30, 70))
    papers = any_colour(rng, rng.choice((225, 250, 255)))[: len(page.mode)]
    page = page.point([round(level) for top in papers for level in np.linspace(black, top, 256)])
    jpeg = io.BytesIO()
    ImageChops.multiply(page, light).save(jpeg, "JPEG", quality=rng.randint(25, 90))
    return Image.open(jpeg).copy()


def _handled(rng: Random, page: Image.Image) -> Image.Image:
    """Dust, punch holes, staples, folds, the scanner's lid, and the other side showing through."""
    if rng.random() < 0.1:
        back = ImageOps.mirror(page).filter(ImageFilter.BoxBlur(2))
        page = Image.blend(page, ImageChops.multiply(page, back), rng.uniform(0.05, 0.16))
    draw, (width, height) = ImageDraw.Draw(page), page.size
    for _ in range(round(rng.choice((0, 0, 1, 8, 40)) * width * height / 1e5)):
        x, y, side = rng.uniform(0, width), rng.uniform(0, height), spread(rng, 0.5, 4)
        draw.ellipse((x, y, x + side, y + side * rng.uniform(0.5, 2)), grey(rng.randint(0, 150)))
    x, y, dark = rng.uniform(0, 0.1) * width, rng.uniform(0, height), grey(rng.randint(0, 140))
    match rng.randrange(12):
        case 0 | 1:
            fill = rng.choice((dark, dark, WHITE))
            draw.ellipse((x, y, x + 6 * MM, y + 6 * MM), fill, dark, rng.randint(1, 3))
        case 2:
            draw.line((x, y, x + 9 * MM, y + rng.uniform(-8, 8) * MM), dark, 4)
        case 3:
            draw.line((0, y, width, y + rng.uniform(-20, 20)), grey(rng.randint(100, 210)), 2)
        case 4 | 5:
            rim = [(at * height / 20, abs(x / 2 + rng.gauss(0, 2))) for at in range(21)]
            draw.polygon([(0, 0), *((across, down) for down, across in rim), (0, height)], dark)
    return page
