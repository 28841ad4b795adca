"""An image's metadata, and what Tesseract and a barcode reader make of its pixels."""

import io
import struct
import warnings
from collections.abc import Iterator
from typing import IO

from PIL import ExifTags, Image, ImageOps, ImageSequence

from toolkit import limits
from toolkit.audit.pieces import AUTHOR, Depth, Flaw, Found, Packed, Piece, Sort, inside
from toolkit.audit.programs import UnreadError, output_of

_AUTHORS = {"Artist", "XPAuthor", "Author", "CameraOwnerName"}
_NOT_TEXT = {"icc_profile", "InterColorProfile", "JPEGTables", "transparency", "version", "mp"}
_WORDY = {"ImageDescription", "Description", "Title", "Comment", "comment", "Copyright"}
_JPEG_PIXELS, _JPEG_NOTES = 0xDA, 0xE0  # Markers.
_LONGEST_HEADER = 1 << 22
_FOLDERS = (ExifTags.IFD.Exif, ExifTags.IFD.GPSInfo)
_ENDS = {"JPEG": b"\xff\xd9", "PNG": b"IEND\xaeB`\x82"}
# Pillow gives these one name while it opens a file, but not for later frames or for EXIF.
_DAMAGE = OSError, SyntaxError, ValueError, TypeError, LookupError, struct.error
_TOO_LARGE = f"the picture has over {limits.PIXELS // 10**6} million pixels"
_SMALLEST = 12  # Pixels. No letter can be read in less.
_SMALL = 1000  # Tesseract reads a picture under this size better at twice the size.


def read_picture(file: IO[bytes], place: str, depth: Depth, is_page: bool) -> Iterator[Found]:
    data = file.read(_LONGEST_HEADER)
    yield from (Packed(inside(place, "metadata"), it, sort=Sort.DATA) for it in jpeg_notes(data))
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(file) as image:
            for number, frame in enumerate(ImageSequence.Iterator(image), 1):
                if number > limits.PAGES:
                    raise UnreadError(f"it has over {limits.PAGES:,} pages")
                if frame.width * frame.height > limits.PIXELS:
                    raise UnreadError(_TOO_LARGE)
                own = inside(place, f"page {number}") if is_page else place
                yield from _metadata(frame, inside(own, "metadata"))
                if depth.models:
                    yield from read_pixels(ImageOps.exif_transpose(frame), own, depth)
            if end := _ENDS.get(image.format or ""):
                file.seek(0)
                yield Packed(inside(place, "after the picture"), file.read().rpartition(end)[2])
    except Image.DecompressionBombError:
        raise UnreadError(_TOO_LARGE) from None
    except _DAMAGE:
        raise UnreadError("the picture is damaged") from None


def jpeg_notes(data: bytes) -> Iterator[bytes]:
    """The comments and the programs' segments before a JPEG's pixels."""
    at = 2 if data.startswith(b"\xff\xd8") else len(data)
    while at + 4 < len(data) and data[at] == 0xFF and data[at + 1] != _JPEG_PIXELS:
        end = at + 2 + int.from_bytes(data[at + 2 : at + 4])
        if data[at + 1] >= _JPEG_NOTES and not data.startswith(b"ICC_PROFILE", at + 4):
            yield data[at + 4 : end].removeprefix(b"http://ns.adobe.com/xap/1.0/\0")
        at = end


def _metadata(image: Image.Image, place: str) -> Iterator[Found]:
    exif = image.getexif()  # It also makes a PNG read the chunks after its pixels.
    tags = [*exif.items(), *(tag for folder in _FOLDERS for tag in exif.get_ifd(folder).items())]
    named = [*image.info.items(), *((ExifTags.TAGS.get(tag), value) for tag, value in tags)]
    for name, value in named:
        if isinstance(value, str):  # Pillow takes most tags for Latin-1.
            value = value.encode(
                "latin-1" if max(value, default="") <= "\xff" else "utf-8", "replace"
            )
        if isinstance(value, bytes) and name not in _NOT_TEXT:
            sort = Sort.PROSE if name in _AUTHORS | _WORDY else Sort.DATA
            yield Packed(place, value, AUTHOR * (name in _AUTHORS), sort)
    thumbnail = exif.get_ifd(ExifTags.IFD.IFD1)
    if start := thumbnail.get(ExifTags.Base.JpegIFOffset):
        data = image.info.get("exif", b"").removeprefix(b"Exif\0\0")
        yield Packed(f"{place}, thumbnail", data[start:])


def read_pixels(image: Image.Image, place: str, depth: Depth) -> Iterator[Found]:
    import zxingcpp

    if min(image.size) < _SMALLEST:
        return
    for grey in _as_grey(image):
        for code in zxingcpp.read_barcodes(grey):
            yield Flaw(place, "a barcode or QR code that can be read")
            yield Piece(f"{place}, barcode", code.text)
        if max(grey.size) < _SMALL:
            grey = grey.resize((2 * grey.width, 2 * grey.height), Image.Resampling.BICUBIC)
        grey.save(sheet := io.BytesIO(), "PPM")
        # With the page's layout and turn; then as one block, which passes over no lone line.
        for layout in (1, 6):
            command = ["tesseract", "-", "-", "--psm", layout, "-l", "+".join(depth.models)]
            text = output_of(command, depth.timeout, sheet.getvalue()).decode(errors="replace")
            yield Piece(f"{place}, by OCR", text, Sort.OCR)


def _as_grey(image: Image.Image) -> Iterator[Image.Image]:
    """Clear pixels have a colour too, which may hold what was rubbed out."""
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda level: level / 256)
    yield image.convert("L")
    if image.has_transparency_data:
        paper = Image.new("RGBA", image.size, "white")
        yield Image.alpha_composite(paper, image.convert("RGBA")).convert("L")
