"""Decodes streams to their ends. PDFium draws what it can of a damaged one, silently."""

import io
import warnings
import zlib
from collections.abc import Iterator
from typing import Any

import pikepdf
from pikepdf import Array, Name, Object, Stream

from toolkit import limits
from toolkit.readers.image_files import opened
from toolkit.readers.pdf_sizes import ONE_STREAM, filters_of
from toolkit.readers.refusals import check_unpacked

DAMAGE = pikepdf.PdfError, zlib.error, ValueError
_FLUSHED = b"\x00\x00\xff\xff"  # Some writers end on this, with no last block.
_AT_ONCE = 1 << 24  # Bytes.


def before_last_filter(stream: Stream, pdf: pikepdf.Pdf) -> bytes:
    earlier = Array(filters_of(stream)[:-1])
    data = stream.read_raw_bytes()
    return pdf.make_stream(data, Filter=earlier).read_bytes() if len(earlier) else data


def instructions_of(holder: Object) -> list[Any]:
    """Of a page or a form."""
    with warnings.catch_warnings(action="ignore"):  # Of operands that no operator follows.
        return pikepdf.parse_content_stream(holder)


def whole_content(stream: object, pdf: pikepdf.Pdf) -> bytes:
    """Raises one of `DAMAGE`."""
    if not isinstance(stream, Stream):
        raise ValueError("a stream is missing")
    if filters_of(stream)[-1:] != [Name.FlateDecode]:
        return stream.read_bytes()
    return b"".join(_inflated(before_last_filter(stream, pdf), limits.PDF_STREAM_BYTES))


def check_picture(picture: Stream, pdf: pikepdf.Pdf) -> None:
    """Raises one of `DAMAGE`, or DamagedImageError."""
    last = filters_of(picture)[-1:]
    if last == [Name.FlateDecode]:
        for _ in _inflated(before_last_filter(picture, pdf), limits.UNPACKED_BYTES):
            pass
    elif last == [Name.DCTDecode]:
        with opened(io.BytesIO(before_last_filter(picture, pdf)), ["JPEG"]) as image:
            image.draft(None, (1, 1))  # An eighth of the size is enough to find the end.
            image.load()


def _inflated(packed: bytes, most: int) -> Iterator[bytes]:
    """qpdf forgives a wrong checksum, which is the only sign of many a changed byte."""
    inflater, rest = zlib.decompressobj(-zlib.MAX_WBITS), packed[2:]
    size, checksum = 0, zlib.adler32(b"")
    while not inflater.eof and (data := inflater.decompress(rest, _AT_ONCE)):
        size, checksum = size + len(data), zlib.adler32(data, checksum)
        check_unpacked(size, most, ONE_STREAM)
        rest = inflater.unconsumed_tail
        yield data
    stated = inflater.unused_data[:4]
    ended = inflater.eof or not packed.strip() or packed.rstrip(b"\r\n").endswith(_FLUSHED)
    if not ended or (len(stated) == 4 and int.from_bytes(stated) != checksum):
        raise ValueError("a stream is cut short or changed")
