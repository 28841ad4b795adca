"""The pictures of a Word file, as far as its pages show them."""

import gzip
import io
import re
import struct
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from PIL import Image

from toolkit import limits
from toolkit.errors import ToolkitError
from toolkit.readers.docx.emf import is_emf, read_emf
from toolkit.readers.docx.kinds import IMAGE
from toolkit.readers.docx.markup import Element, every, tag
from toolkit.readers.docx.metafile import Metafile
from toolkit.readers.docx.package import Package, Part
from toolkit.readers.docx.wmf import is_wmf, read_wmf
from toolkit.readers.image_files import PICTURE_FORMATS, opened
from toolkit.readers.page import Size
from toolkit.readers.refusals import check_limit

UNREADABLE = "pictures that cannot be read (to keep them, insert them as PNG)"
_EMU_A_POINT, _LARGEST_PAGE = 12_700, 1800
_SHARE = re.compile(r"(-?\d*\.?\d+)([f%]?)")
_Crop = tuple[float, ...]  # The shares that are cut off the left, top, right and bottom.


@dataclass
class Picture:
    """One with no format is missing, or cannot be read."""

    part: Part
    format: str = ""
    rasters: list[bytes] = field(default_factory=list)  # Itself, or the bitmaps in a metafile.
    metafile: Metafile | None = None
    sketch: bytes = b""
    size: Size | None = None  # Points, as it is shown.


def pictures_of(package: Package) -> Iterator[Picture]:
    uses: dict[Part, list[Element]] = {}
    for part in package.parts:
        for _, _, target, spot in part.references:
            if spot and target.kind == IMAGE:
                uses.setdefault(target, []).append(spot.element)
    check_limit(len(uses), limits.PAGES, "pictures")
    for part in package.of_kind(IMAGE):
        try:
            yield _picture(part, uses[part])
        except (ToolkitError, OSError, EOFError, ValueError, IndexError, struct.error, zlib.error):
            package.removed.add(UNREADABLE * bool(part.data))
            yield Picture(part)


def decoded(data: bytes) -> Image.Image:
    with opened(io.BytesIO(data), PICTURE_FORMATS) as image:
        image.load()
    return image


def _picture(part: Part, uses: Sequence[Element]) -> Picture:
    data = part.data
    if data.startswith(b"\x1f\x8b"):  # EMZ or WMZ.
        data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(limits.METAFILE_BYTES)
    if is_emf(data) or is_wmf(data):
        data = data[: limits.METAFILE_BYTES]  # One that is cut short cannot be read.
        metafile = read_emf(data) if is_emf(data) else read_wmf(data)
        for bitmap in metafile.bitmaps:
            decoded(bitmap)
        return Picture(part, metafile.format, metafile.bitmaps, metafile, metafile.sketch.as_png())
    image = decoded(data)
    kind = "JPEG" if image.format == "MPO" else image.format or ""
    crops = list(dict.fromkeys(map(_crop, uses)))
    is_cropped = all(max(crop) > 0 for crop in crops)
    if is_cropped or kind == "WEBP":  # Few programs show WebP.
        kind = kind if kind == "JPEG" else "PNG"
        data = _as_shown(image, crops, kind)
    return Picture(part, kind.lower(), [data], size=_size(uses[0], image))


def _size(use: Element, image: Image.Image) -> Size | None:
    """With the picture's own proportions, and with what is cropped off."""
    shape = next(use.iterancestors(tag("pic:pic"), tag("v:shape")), use)
    extents = (it.get("cx", "") for it in every(shape, "a:ext") if it.get("cx", "").isdigit())
    styled = re.search(r"(?<![\w-])width: ?(\d+)[.\d]*pt", shape.get("style", ""))
    left, _, right, _ = _crop(use)
    width = int(styled[1]) if styled else int(next(extents, 0)) / _EMU_A_POINT
    width /= max(1 - left - right, 0.05)
    size = width, width * image.height / image.width
    return size if min(size) > 1 and max(size) < _LARGEST_PAGE else None


def _crop(use: Element) -> _Crop:
    if use.tag == tag("a:blip"):
        box = next(use.itersiblings(tag("a:srcRect")), use)
        return tuple(_share(box.get(side, ""), 100_000) for side in "ltrb")
    return tuple(_share(use.get(f"crop{it}", ""), 1) for it in ("left", "top", "right", "bottom"))


def _share(value: str, whole: int) -> float:
    number = _SHARE.fullmatch(value)
    return float(number[1]) / {"f": 65536, "%": 100, "": whole}[number[2]] if number else 0


def _as_shown(image: Image.Image, crops: Sequence[_Crop], kind: str) -> bytes:
    """What every use of it crops off is made white, so that the crops still fit."""
    modes = ("RGB", "L", "RGBA", "1")
    plain = "RGBA" if image.has_transparency_data else "RGB"
    whole = (
        image if image.mode in modes and "transparency" not in image.info else image.convert(plain)
    )
    shown = Image.new(whole.mode, whole.size, "white")
    for crop in crops:
        left, top, right, bottom = (min(max(share, 0), 1) for share in crop)
        across = sorted(round(it * image.width) for it in (left, 1 - right))
        down = sorted(round(it * image.height) for it in (top, 1 - bottom))
        box = across[0], down[0], across[1], down[1]
        shown.paste(whole.crop(box), box)
    shown.save(file := io.BytesIO(), kind, quality=92)
    return file.getvalue()
