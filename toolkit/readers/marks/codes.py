"""Find the barcodes that decode."""

import zxingcpp
from PIL import Image

from toolkit.readers.page import BARCODE, QR_CODE, Mark, Size
from toolkit.source import Box


def find_codes(image: Image.Image, size: Size) -> list[Mark]:
    """Return the codes in a page or a picture of `size` points."""
    across, down = size[0] / image.width, size[1] / image.height
    marks = []
    for code in zxingcpp.read_barcodes(image.convert("L")):
        at = code.position
        corners = at.top_left, at.top_right, at.bottom_left, at.bottom_right
        xs, ys = [point.x * across for point in corners], [point.y * down for point in corners]
        box = Box(min(xs) - 2, min(ys) - 2, max(xs) + 2, max(ys) + 2)
        marks.append(Mark(QR_CODE if "QR" in code.format.name else BARCODE, box, blank=True))
    return marks
