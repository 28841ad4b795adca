"""Read a page of a PNG, JPEG or TIFF file by OCR."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image, ImageOps
from PIL.TiffImagePlugin import TiffImageFile

from toolkit.errors import PageError, ToolkitError
from toolkit.readers.layout.order import lay_out
from toolkit.readers.ocr.reading import read_image
from toolkit.readers.page import OcrSettings, Page, Size
from toolkit.readers.pixels.ink import Grey

MOST_PIXELS = 170_000_000  # A4 at 1,300 dpi, and just under Pillow's own limit.
WORKING_PIXELS = 20_000_000
A4_HEIGHT = 842
_TOO_LARGE = f"the image has over {MOST_PIXELS // 10**6} million pixels; scan it at 300 dpi"
_DAMAGED = "the image is damaged, cut short or not PNG, JPEG or TIFF; get a fresh copy"


def count_pages(path: Path) -> int:
    with _opened(path) as image:
        if not isinstance(image, TiffImageFile):
            return 1  # The further frames of a JPEG or PNG are previews or animation.
        warnings.simplefilter("error")  # Pillow only warns of pages that are cut off.
        warnings.filterwarnings("ignore", "Metadata Warning")
        warnings.simplefilter("ignore", Image.DecompressionBombWarning)
        return image.n_frames


def read_page(path: Path, number: int, settings: OcrSettings) -> Page:
    """Read one page, counted from 1."""
    with _opened(path) as image:
        image.seek(number - 1)
        if image.width * image.height > MOST_PIXELS:
            raise PageError(number, _TOO_LARGE)
        pixels, size = _displayed(image)
    reading = read_image(pixels, size, number, settings)
    size, blocks = lay_out(reading.words, reading.rules, size)
    return Page(number, size, blocks, by_ocr=True, notices=reading.notices)


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            with Image.open(path, formats=("PNG", "JPEG", "TIFF")) as image:
                yield image
    except Image.DecompressionBombError as error:
        raise ToolkitError(_TOO_LARGE) from error
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        raise ToolkitError(f"cannot be opened ({error.strerror}); check the path") from error
    except (OSError, EOFError, SyntaxError, ValueError, TypeError, KeyError, Warning) as error:
        raise ToolkitError(_DAMAGED) from error


def _displayed(image: Image.Image) -> tuple[Grey, Size]:
    """Return the page as a viewer shows it, in square grey pixels, and its size in points."""
    across, down = (float(dpi) for dpi in image.info.get("dpi", (0, 0)))
    if image.getexif().get(ExifTags.Base.Orientation, 1) in (5, 6, 7, 8):
        across, down = down, across
    grey = _grey(ImageOps.exif_transpose(image))
    if not (across > 0 and down > 0 and 0.4 < across / down < 2.5):
        across = down = 1
    width, height = grey.width * 72 / across, grey.height * 72 / down
    if min(across, down) < 90 or not 100 < max(width, height) < 1800:
        # Cameras and screens state 72 dpi whatever they show, so an A4 page is assumed.
        width, height = (side * A4_HEIGHT / max(width, height) for side in (width, height))
    scale = min(
        max(grey.width / width, grey.height / height), (WORKING_PIXELS / width / height) ** 0.5
    )
    shape = max(round(width * scale), 1), max(round(height * scale), 1)
    return np.array(grey.resize(shape, Image.Resampling.BICUBIC)), (width, height)


def _grey(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):  # Pillow would clip deep pixels, not scale them.
        deep = np.asarray(image, np.float32)
        return Image.fromarray((deep.clip(0) * (255 / (deep.max() or 1))).astype(np.uint8))
    if image.has_transparency_data:
        paper = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(paper, image.convert("RGBA"))
    return image.getchannel("L") if image.mode == "LAB" else image.convert("L")
