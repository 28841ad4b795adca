"""Boxes on a page of some size in points, and the pixels under them."""

from PIL import Image

from toolkit.readers.boxes import area, shared, widened
from toolkit.readers.page import Size
from toolkit.source import Box

MM = 72 / 25.4


def sides(box: Box) -> Size:
    return box.right - box.left, box.bottom - box.top


def share_in(box: Box, other: Box) -> float:
    return area(shared(box, other)) / (area(box) or 1)


def grown(box: Box, by: float, size: Size) -> Box:
    """It stops at the edges of the page."""
    return shared(widened(box, by), Box(0, 0, *size))


def cut_out(image: Image.Image, size: Size, box: Box, scale: float) -> Image.Image:
    """Return the part of the image in `box` in grey, at `scale` pixels to the point."""
    across, down = image.width / size[0], image.height / size[1]
    part = Box(box.left * across, box.top * down, box.right * across, box.bottom * down)
    width, height = (max(round(side * scale), 1) for side in sides(box))
    inside = shared(part, Box(0, 0, *image.size))
    return image.resize((width, height), Image.Resampling.BILINEAR, inside).convert("L")
