"""Opens image files, and gives their pixels as a viewer shows them."""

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

from toolkit import limits
from toolkit.errors import ToolkitError
from toolkit.readers.page import Size
from toolkit.readers.refusals import check_limit, check_pixels

FORMATS = "PNG", "JPEG", "TIFF"
PICTURE_FORMATS = *FORMATS, "GIF", "BMP", "WEBP"  # Inside a document.
_SUBFILE_TYPE, _THUMBNAIL_OR_MASK = 254, 0b101
_DAMAGED = "the image is damaged, cut short or not PNG, JPEG or TIFF; get a fresh copy"


class DamagedImageError(ToolkitError):
    pass


@contextmanager
def opened(file: Path | IO[bytes], formats: Sequence[str] = FORMATS) -> Iterator[Image.Image]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            with Image.open(file, formats=list(formats)) as image:
                check_pixels(*image.size)
                yield image
    except Image.DecompressionBombError:
        check_pixels(math.inf, math.inf)
    except (FileNotFoundError, PermissionError, IsADirectoryError) as error:
        raise ToolkitError(f"cannot be opened ({error.strerror}); check the path") from error
    except (OSError, EOFError, SyntaxError, ValueError, TypeError, KeyError, Warning) as error:
        raise DamagedImageError(_DAMAGED) from error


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
        pages = []
        for number, frame in enumerate(ImageSequence.Iterator(image)):
            check_limit(number + 1, limits.PAGES, "pages")
            check_pixels(*frame.size)
            if not frame.getexif().get(_SUBFILE_TYPE, 0) & _THUMBNAIL_OR_MASK:
                pages.append(number)
    return pages or [0]


def displayed(image: Image.Image) -> tuple[Image.Image, Size]:
    """Return the pixels as a viewer shows them, and their dpi across and down, or zeros."""
    across, down = (float(dpi) for dpi in image.info.get("dpi", (0, 0)))
    if image.getexif().get(ExifTags.Base.Orientation, 1) in (5, 6, 7, 8):
        across, down = down, across
    return ImageOps.exif_transpose(image), (across, down)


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
