"""Read a page of a PNG, JPEG or TIFF file by OCR."""

import math
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import IO

import numpy as np
from PIL import ExifTags, Image, ImageOps, ImageSequence
from PIL.TiffImagePlugin import TiffImageFile

from toolkit.errors import PageError, ToolkitError
from toolkit.readers.layout.order import lay_out
from toolkit.readers.ocr.seeing import see
from toolkit.readers.page import OcrSettings, Page, Size

MOST_PIXELS = 170_000_000  # A4 at 1,300 dpi, and just under Pillow's own limit.
WORKING_PIXELS = 20_000_000
A4_HEIGHT = 842
PICTURE_DPI = 150
FORMATS = "PNG", "JPEG", "TIFF"
_SUBFILE_TYPE, _THUMBNAIL_OR_MASK = 254, 0b101
_TOO_LARGE = f"the image has over {MOST_PIXELS // 10**6} million pixels; scan it at 300 dpi"
_DAMAGED = "the image is damaged, cut short or not PNG, JPEG or TIFF; get a fresh copy"


def count_pages(path: Path) -> int:
    with opened(path) as image:
        return len(page_frames(image, path))


def read_page(path: Path, number: int, settings: OcrSettings) -> Page:
    """Read one page, counted from 1."""
    with opened_at(path, number) as file:
        if file.width * file.height > MOST_PIXELS:
            raise PageError(number, _TOO_LARGE)
        image, dpi = displayed(file)
    return _read(image, _points(image.size, dpi), number, settings, 0)


def read_picture(
    image: Image.Image, number: int, settings: OcrSettings, size: Size | None = None
) -> Page:
    """Read a picture that is shown at `size` points. Text that cannot be read is no error."""
    if image.width * image.height > MOST_PIXELS:
        raise ToolkitError(_TOO_LARGE)
    size = size or (image.width * 72 / PICTURE_DPI, image.height * 72 / PICTURE_DPI)
    return _read(image, size, number, settings, math.inf)


def _read(
    image: Image.Image, size: Size, number: int, settings: OcrSettings, known_letters: float
) -> Page:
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


@contextmanager
def opened(file: Path | IO[bytes], formats: Sequence[str] = FORMATS) -> Iterator[Image.Image]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            with Image.open(file, formats=list(formats)) as image:
                yield image
    except Image.DecompressionBombError as error:
        raise ToolkitError(_TOO_LARGE) from error
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        raise ToolkitError(f"cannot be opened ({error.strerror}); check the path") from error
    except (OSError, EOFError, SyntaxError, ValueError, TypeError, KeyError, Warning) as error:
        raise ToolkitError(_DAMAGED) from error


@contextmanager
def opened_at(path: Path, number: int) -> Iterator[Image.Image]:
    """At a page, counted from 1."""
    with opened(path) as file:
        file.seek(page_frames(file, path)[number - 1])
        yield file


def page_frames(image: Image.Image, path: Path) -> Sequence[int]:
    """The further frames of a JPEG or PNG are previews or animation."""
    if not isinstance(image, TiffImageFile):
        return [0]
    about = path.stat()
    return _tiff_pages(path, about.st_mtime_ns, about.st_size)


@lru_cache(maxsize=8)
def _tiff_pages(path: Path, _changed: int, _bytes: int) -> Sequence[int]:
    with opened(path) as image:
        warnings.simplefilter("error")  # Pillow only warns of pages that are cut off.
        warnings.filterwarnings("ignore", "Metadata Warning")
        warnings.simplefilter("ignore", Image.DecompressionBombWarning)
        kinds = [it.getexif().get(_SUBFILE_TYPE, 0) for it in ImageSequence.Iterator(image)]
    return [frame for frame, kind in enumerate(kinds) if not kind & _THUMBNAIL_OR_MASK] or [0]


def displayed(image: Image.Image) -> tuple[Image.Image, Size]:
    """Return the pixels as a viewer shows them, and their dpi across and down, or zeros."""
    across, down = (float(dpi) for dpi in image.info.get("dpi", (0, 0)))
    if image.getexif().get(ExifTags.Base.Orientation, 1) in (5, 6, 7, 8):
        across, down = down, across
    return ImageOps.exif_transpose(image), (across, down)


def _points(pixels: tuple[int, int], dpi: Size) -> Size:
    across, down = dpi
    if not (across > 0 and down > 0 and 0.4 < across / down < 2.5):
        across = down = 1
    width, height = pixels[0] * 72 / across, pixels[1] * 72 / down
    if min(across, down) < 90 or not 100 < max(width, height) < 1800:
        # Cameras and screens state 72 dpi whatever they show, so an A4 page is assumed.
        width, height = (side * A4_HEIGHT / max(width, height) for side in (width, height))
    return width, height


def shallow(image: Image.Image) -> Image.Image:
    """Return deep grey in 8 bits. Pillow would clip it, not scale it."""
    deep = np.asarray(image, np.float32)
    return Image.fromarray((deep.clip(0) * (255 / (deep.max() or 1))).astype(np.uint8))


def on_paper(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):
        return shallow(image)
    mode = "L" if image.mode in ("1", "L", "LA") else "RGB"
    if image.has_transparency_data:
        clear = image.convert("RGBA")
        # Light print on a clear ground is made for a dark page.
        solid = np.asarray(clear.convert("L"))[np.asarray(clear.getchannel("A")) > 127]
        is_light = 0 < solid.size < image.width * image.height / 2 and solid.min() > 200
        paper = Image.new("RGBA", image.size, "black" if is_light else "white")
        image = Image.alpha_composite(paper, clear)
    return image.convert(mode)
