"""Take the metadata out of an image that is otherwise kept as it is."""

import pikepdf
from pikepdf import Array, Dictionary, Name, Stream

from toolkit.readers.pdf.streams import before_last_filter, filters_of
from toolkit.writers.pdf.pictures.decoding import masks_of
from toolkit.writers.raster import jpeg

_NEEDED = (
    "/Type /Subtype /Width /Height /ColorSpace /BitsPerComponent /Intent /ImageMask /Mask /Decode "
    "/Interpolate /SMask /SMaskInData /Matte /StructParent /OC /Length /Filter /DecodeParms"
)
_JP2_NEEDED = b"jP  ", b"ftyp", b"rreq", b"jp2h", b"jp2c"
_COMMENT, _TILE = b"\xff\x64", b"\xff\x90"


def strip(pdf: pikepdf.Pdf, image: Stream) -> None:
    for stream in (image, *masks_of(image)):
        for key in set(stream.keys()) - set(_NEEDED.split()):
            del stream[key]
        last = filters_of(stream)[-1:]
        if last in ([Name.DCTDecode], [Name.JPXDecode]):
            data = before_last_filter(stream, pdf)
            bare = jpeg.stripped(data) if last == [Name.DCTDecode] else _jpeg_2000(data)
            if bare != data:
                stream.write(bare, filter=Name(str(last[0])), decode_parms=last_parameters(stream))


def last_parameters(stream: Stream) -> Dictionary | None:
    given = stream.get("/DecodeParms")
    last = given[-1] if isinstance(given, Array) and len(given) else given
    return last if isinstance(last, Dictionary) else None


def _jpeg_2000(data: bytes) -> bytes:
    if data.startswith(b"\xff\x4f"):
        return _codestream(data)
    boxes, done = [], 0
    while done + 8 <= len(data):
        length, kind, start = int.from_bytes(data[done : done + 4]), data[done + 4 : done + 8], 8
        if length == 1:
            length, start = int.from_bytes(data[done + 8 : done + 16]), 16
        end = done + length if length >= start else len(data)
        if kind in _JP2_NEEDED:
            body = data[done + start : end]
            body = _codestream(body) if kind == b"jp2c" else body
            boxes.append((len(body) + 8).to_bytes(4) + kind + body)
        done = end
    return b"".join(boxes)


def _codestream(data: bytes) -> bytes:
    """Leave out the comments of its main header."""
    parts, done = [data[:2]], 2
    while done < len(data) and (marker := data[done : done + 2]) != _TILE:
        end = done + 2 + int.from_bytes(data[done + 2 : done + 4])
        parts.append(b"" if marker == _COMMENT else data[done:end])
        done = end
    return b"".join([*parts, data[done:]])
