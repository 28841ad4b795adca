"""What must stay though it is not print: logos, coats of arms, charts, diagrams and maps."""

from itertools import pairwise
from random import Random

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from toolkit.readers.marks.inks import Ink
from toolkit.training.marks.impressions import line_art, seal
from toolkit.training.marks.material import Material, clipart, font
from toolkit.training.marks.pens import smooth
from toolkit.training.marks.pieces import (
    BLACK,
    WHITE,
    Colour,
    Piece,
    Pixels,
    any_colour,
    as_image,
    canvas,
    fitted,
    inked,
    lettering,
    noise,
    whole,
)


def logo(rng: Random, material: Material, size: Pixels) -> Piece:
    style = rng.choice((_clipart, _clipart, _arms, _arms, _arms, _badge, _badge, _medallion))
    image = fitted(style(rng, material), size)
    if style in (_clipart, _arms) and rng.random() < 0.45:
        image = inked(line_art(rng, image), _line_colour(rng))
    area = ImageOps.invert(image.convert("L")).filter(ImageFilter.BoxBlur(9))
    return Piece("logo", Ink.ARTWORK, image, area.point([0] * 6 + [255] * 250))


def diagram(rng: Random, material: Material, size: Pixels) -> Piece:
    """Half have no labels, since a digital page's artwork is drawn without its text."""
    image, draw = canvas(size, "RGB")
    rng.choice((_chart, _chart, _chart, _flow_chart, _plan, _map))(rng, image)
    face = font(rng.choice(material.prints), rng.randint(14, 24))
    for _ in range(rng.choice((0, 6))):
        draw.text(_spot(rng, size), material.words(rng, 1), BLACK, face)
    return whole("diagram", Ink.ARTWORK, image)


def _clipart(rng: Random, material: Material) -> Image.Image:
    return clipart(rng.choice(material.clipart))


def _arms(rng: Random, material: Material) -> Image.Image:
    """A quartered shield under a crown, between supporters; or the emblem on a flag."""
    if rng.random() < 0.25:
        flag = clipart(rng.choice(material.arms))
        return ImageOps.fit(flag, (200, 240), bleed=rng.uniform(0.05, 0.25))
    field, _ = canvas((160, 190), "RGB")
    parts = rng.choice((1, 2, 2, 3))
    for left, top in np.ndindex(parts, parts):
        charge = _clipart(rng, material).resize((160 // parts, 190 // parts))
        tint = Image.new("RGB", charge.size, rng.choice((WHITE, any_colour(rng, 60))))
        field.paste(ImageChops.multiply(charge, tint), (left * charge.width, top * charge.height))
    shield, outline = canvas(field.size)
    corners = False, False, True, True
    outline.rounded_rectangle((0, 0, 159, 189), 75, 255, corners=corners)
    image, draw = canvas((300, 300), "RGB")
    image.paste(_clipart(rng, material).resize((85, 100)), (65, 5))
    if rng.random() < 0.6:
        image.paste(_clipart(rng, material).resize((65, 190)), (2, 105))
    image.paste(ImageOps.mirror(image.crop((0, 0, 150, 300))), (150, 0))
    image.paste(field, (70, 105), shield)
    draw.rounded_rectangle((70, 105, 230, 295), 75, None, BLACK, 3, corners=corners)
    return image


def _badge(rng: Random, material: Material) -> Image.Image:
    """Plain shapes, arcs and initials."""
    image, draw = canvas((rng.choice((240, 240, 400)), 240), "RGB")
    colour = _line_colour(rng)
    for inset in sorted(rng.sample(range(2, 90, 8), rng.randint(1, 4))):
        colour = any_colour(rng) if rng.random() < 0.5 else colour
        shift = rng.choice((0, 0, rng.randint(-inset, inset)))
        box = inset + shift, inset, image.width - inset + shift, 240 - inset
        fill, width = rng.choice((None, colour, WHITE)), rng.randint(3, 18)
        match rng.randrange(7):
            case 0 | 1:
                draw.ellipse(box, fill, colour, width)
            case 2:
                draw.rounded_rectangle(box, rng.choice((0, 30)), fill, colour, width)
            case 3:
                circle = image.width / 2, 120, 120 - inset
                draw.regular_polygon(circle, rng.randint(3, 8), 0, fill, colour, width)
            case 4:
                draw.arc(box, rng.randint(0, 150), rng.randint(240, 360), colour, width + 8)
            case 5:
                swoosh = smooth(np.array(sorted(_spot(rng, image.size) for _ in range(4))))
                draw.line(swoosh.ravel().tolist(), colour, width + 12, "curve")
            case _:
                draw.polygon([_spot(rng, image.size) for _ in range(rng.randint(3, 5))], colour)
    if rng.random() < 0.6:
        initials = material.words(rng, 2).upper()[: rng.randint(1, 4)]
        mask = fitted(lettering(initials, rng.choice(material.prints), 110), (150, 120))
        corner = (image.width - mask.width) // 2, 120 - mask.height // 2
        image.paste(colour if image.getpixel(corner) == WHITE else WHITE, corner, mask)
    return image


def _medallion(rng: Random, material: Material) -> Image.Image:
    """Round and lettered like a stamp, but filled."""
    image, draw = canvas((240, 240), "RGB")
    draw.ellipse((0, 0, 239, 239), any_colour(rng, 0, 170))
    image.paste(rng.choice((WHITE, any_colour(rng, 170))), mask=seal(rng, material, 240))
    return image


def _chart(rng: Random, image: Image.Image) -> None:
    draw, (width, height) = ImageDraw.Draw(image), image.size
    kind, count = rng.randrange(6), rng.randint(4, 24)
    if kind == 0:
        for start in sorted(rng.sample(range(360), 5)):
            box = 0, 0, min(image.size), min(image.size)
            draw.pieslice(box, start, start + 130, any_colour(rng, 60), BLACK)
        return
    axes = [(8, 0), (8, height - 8), (width - 2, height - 8), (width - 2, 1), (8, 1)]
    draw.line(axes[: rng.choice((3, 3, 5))], BLACK, rng.randint(1, 4))
    reach = rng.choice((0, 8, 8, width))
    for y in range(height - 8, 0, -height // 5):
        draw.line((0, y, reach, y), (120, 120, 120), 2)
        draw.line((y * width / height, height - 8, y * width / height, height), BLACK, 2)
    xs = np.linspace(10, width - 10, count)
    for _ in range(1 if kind == 1 else rng.randint(1, 3)):
        walk = np.cumsum([rng.gauss(0, 1) for _ in xs])
        ys = (height - 20) * (0.1 + rng.uniform(0.4, 0.9) * (walk - walk.min()) / np.ptp(walk))
        points, colour = np.column_stack([xs, ys]), _line_colour(rng)
        if kind > 2:
            curve = smooth(points) if rng.random() < 0.4 else points
            draw.line(curve.ravel().tolist(), colour, rng.randint(2, 6))
        for x, y in points.tolist() if kind < 4 else ():
            bar = x, y, x + 0.6 * width / count, height - 8
            draw.rectangle(bar if kind == 1 else (x - 4, y - 4, x + 4, y + 4), colour)


def _flow_chart(rng: Random, image: Image.Image) -> None:
    draw, colour, thickness = ImageDraw.Draw(image), _line_colour(rng), rng.randint(2, 4)
    nodes = [_spot(rng, (image.width - 90, image.height - 50)) for _ in range(rng.randint(3, 7))]
    for (x, y), (far_x, far_y) in pairwise(nodes):
        bend = [(x + 45, far_y + 25)] if rng.random() < 0.5 else []
        draw.line([(x + 45, y + 25), *bend, (far_x + 45, far_y + 25)], colour, thickness)
        draw.regular_polygon((far_x - 6, far_y + 25, 9), 3, 30, colour)
    fill = rng.choice((WHITE, any_colour(rng, 170)))
    for x, y in nodes:
        shape = rng.choice((draw.rectangle, draw.rectangle, draw.ellipse))
        shape((x, y, x + 90, y + 50), fill, colour, thickness)


def _plan(rng: Random, image: Image.Image) -> None:
    """Plots or rooms, some of them hatched."""
    draw, colour = ImageDraw.Draw(image), _line_colour(rng)
    step, jitter = rng.randint(40, 130), rng.choice((0, 0.1, 0.25))
    grid = step * np.indices((image.width // step + 2, image.height // step + 2), float).T
    grid += np.reshape([rng.gauss(0, jitter * step) for _ in range(grid.size)], grid.shape)
    for row, column in np.ndindex(len(grid) - 1, grid.shape[1] - 1):
        plot = grid[[row, row, row + 1, row + 1], [column, column + 1, column + 1, column]]
        fill = any_colour(rng, 170) if rng.random() < 0.2 else None
        if rng.random() < 0.75:
            draw.polygon(plot.ravel().tolist(), fill, colour, rng.randint(1, 3))
        for share in np.linspace(0, 1, step // 9) if rng.random() < 0.15 else ():
            draw.line((plot[[0, 3]] * share + plot[[1, 2]] * (1 - share)).ravel().tolist(), colour)


def _map(rng: Random, image: Image.Image) -> None:
    heights = noise(rng, image.size, rng.uniform(90, 250)) + 0.07 * noise(rng, image.size, 14)
    bands = as_image(np.floor((heights + 1) * rng.uniform(1, 4)) * 25 + 60)
    if rng.random() < 0.5:
        image.paste(ImageOps.colorize(bands, any_colour(rng, 80), any_colour(rng, 200)))
    image.paste(
        _line_colour(rng), mask=bands.filter(ImageFilter.FIND_EDGES).point([0] + [255] * 255)
    )
    for _ in range(rng.randint(0, 4)):
        road = smooth(np.array(sorted(_spot(rng, image.size) for _ in range(4))))
        ImageDraw.Draw(image).line(road.ravel().tolist(), _line_colour(rng), rng.randint(2, 7))
    ImageDraw.Draw(image).rectangle((0, 0, image.width - 1, image.height - 1), None, BLACK, 2)


def _spot(rng: Random, size: Pixels) -> tuple[float, float]:
    return rng.uniform(0, size[0]), rng.uniform(0, size[1])


def _line_colour(rng: Random) -> Colour:
    return BLACK if rng.random() < 0.5 else any_colour(rng, 0, 190)
