"""A camera's or an editor's metadata inside the data of a picture."""

import struct
from collections.abc import Iterator

from pikepdf import Array, Dictionary, Name, Pdf, Stream

from toolkit.readers.pdf.objects import members
from toolkit.readers.pdf.streams import before_last_filter
from toolkit.writers.raster.jpeg import stripped

_JP2_SIGNATURE = b"\0\0\0\x0cjP  "
_JP2_PICTURE = (b"jP  ", b"ftyp", b"rreq", b"jp2h", b"jp2c", b"jpch", b"jplh")


def strip_picture(picture: Stream, pdf: Pdf) -> None:
    """JPEG and JPEG 2000 are embedded whole, with their EXIF, XMP and thumbnails."""
    last = members(picture.get("/Filter"))[-1:]
    if last not in ([Name.DCTDecode], [Name.JPXDecode]):
        return
    data = before_last_filter(picture, pdf)
    bare = stripped(data) if last == [Name.DCTDecode] else b"".join(_picture_boxes(data))
    if bare != data:
        settings = members(picture.get("/DecodeParms"))[-1:]
        picture.write(bare, filter=Array(last))
        if settings and isinstance(settings[0], Dictionary):
            picture.DecodeParms = Array(settings)


def _picture_boxes(data: bytes) -> Iterator[bytes]:
    if not data.startswith(_JP2_SIGNATURE):  # A bare codestream.
        yield data
        return
    at = 0
    while at + 16 <= len(data):
        size, kind, long_size = struct.unpack_from(">I4sQ", data, at)
        size = long_size if size == 1 else size
        end = at + size if size >= 8 else len(data)
        if kind in _JP2_PICTURE:
            yield data[at:end]
        at = end
