"""Read a page of a PNG, JPEG or TIFF file by OCR."""

import math
from pathlib import Path

from PIL import Image

from toolkit.readers.image_files import displayed, on_paper, opened, opened_at, page_frames
from toolkit.readers.layout.order import lay_out
from toolkit.readers.page import A4_HEIGHT, OcrSettings, Page, Size
from toolkit.readers.refusals import Signature, check_file

WORKING_PIXELS = 20_000_000
PICTURE_DPI = 150


def count_pages(path: Path) -> int:
    check_file(path, Signature.IMAGE)
    with opened(path) as image:
        return len(page_frames(image, path))


def read_page(path: Path, number: int, settings: OcrSettings) -> Page:
    """Read one page, counted from 1."""
    with opened_at(path, number) as file:
        image, dpi = displayed(file)
    return _read(image, _points(image.size, dpi), number, settings, 0)


def read_picture(
    image: Image.Image, number: int, settings: OcrSettings, size: Size | None = None
) -> Page:
    """Read a picture that is shown at `size` points. Text that cannot be read is no error."""
    size = size or (image.width * 72 / PICTURE_DPI, image.height * 72 / PICTURE_DPI)
    return _read(image, size, number, settings, math.inf)


def _read(
    image: Image.Image, size: Size, number: int, settings: OcrSettings, known_letters: float
) -> Page:
    from toolkit.readers.ocr.seeing import see  # A Word file without pictures never loads OCR.

    width, height = size
    scale = min(
        max(image.width / width, image.height / height), (WORKING_PIXELS / width / height) ** 0.5
    )
    shape = max(round(width * scale), 1), max(round(height * scale), 1)
    square = on_paper(image).resize(shape, Image.Resampling.BICUBIC)
    seen = see(square, size, number, settings, known_letters)
    upright, blocks = lay_out(seen.words, seen.rules, size)
    return Page(
        number, upright, blocks, True, seen.notices, seen.marks, displayed=size, model=seen.model
    )


def _points(pixels: tuple[int, int], dpi: Size) -> Size:
    across, down = dpi
    if not (across > 0 and down > 0 and 0.4 < across / down < 2.5):
        across = down = 1
    width, height = pixels[0] * 72 / across, pixels[1] * 72 / down
    if min(across, down) < 90 or not 100 < max(width, height) < 1800:
        # Cameras and screens state 72 dpi whatever they show, so an A4 page is assumed.
        width, height = (side * A4_HEIGHT / max(width, height) for side in (width, height))
    return width, height
