"""Check that a page's streams are whole. PDFium draws what it can of a damaged one, silently."""

import io
import re
import zlib
from functools import lru_cache
from pathlib import Path
from typing import cast

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, Stream
from PIL import Image

_DRAWN = re.compile(rb"(/[^\s/\[\]<>()]+)\s+Do\b")
_FLUSHED = b"\x00\x00\xff\xff"  # Some writers end on this, with no last block.


def is_whole(path: Path, number: int, with_pictures: bool) -> bool:
    """Say whether the page's content, and that of all that it draws, decodes to its end."""
    try:
        with pikepdf.open(path, inherit_page_attributes=False) as pdf:
            page, resources = _page(pdf, path, number)
            contents = page.get("/Contents", Array())
            parts = contents if isinstance(contents, Array) else Array([contents])
            content = b"\n".join(_decoded(part, pdf) for part in parts.as_list())
            _check_drawn(content, resources, pdf, with_pictures)
    except (pikepdf.PdfError, zlib.error, OSError, ValueError, IndexError):
        return False
    return True


@lru_cache(maxsize=8)
def _page_objects(path: Path, _changed: int, _bytes: int) -> list[tuple[int, int]]:
    """qpdf reads all the pages to find one, which is too slow to do for each of a long file's."""
    with pikepdf.open(path, inherit_page_attributes=False) as pdf:
        return [page.obj.objgen for page in pdf.pages]


def _page(pdf: pikepdf.Pdf, path: Path, number: int) -> tuple[Object, Object | None]:
    """Return a page and its resources, which it may inherit."""
    about = path.stat()
    page = pdf.get_object(_page_objects(path, about.st_mtime_ns, about.st_size)[number - 1])
    if not isinstance(page, Dictionary):  # qpdf makes it as it mends the list of pages.
        page = pdf.pages[number - 1].obj
    node, seen = page, {page.objgen}
    while "/Resources" not in node and isinstance(parent := node.get("/Parent"), Dictionary):
        if parent.objgen in seen:
            break
        seen.add(parent.objgen)
        node = parent
    return page, node.get("/Resources")


def _check_drawn(
    content: bytes, resources: Object | None, pdf: pikepdf.Pdf, with_pictures: bool
) -> None:
    waiting, seen = [(content, resources)], set()
    while waiting:
        content, resources = waiting.pop()
        objects = resources.get("/XObject") if isinstance(resources, Dictionary) else None
        if not isinstance(objects, Dictionary):
            continue
        for name in set(_DRAWN.findall(content)):
            drawn = objects.get(cast(Name, Object.parse(name)))
            if isinstance(drawn, Stream) and drawn.objgen not in seen:
                seen.add(drawn.objgen)
                if drawn.get("/Subtype") == Name.Form:
                    waiting.append((_decoded(drawn, pdf), drawn.get("/Resources", resources)))
                elif with_pictures:
                    _check_picture(drawn, pdf)


def _check_picture(picture: Stream, pdf: pikepdf.Pdf) -> None:
    last = filters_of(picture)[-1:]
    if last == [Name.FlateDecode]:
        _decoded(picture, pdf)
    elif last == [Name.DCTDecode]:
        with Image.open(io.BytesIO(before_last_filter(picture, pdf)), formats=["JPEG"]) as image:
            image.draft(None, (1, 1))  # An eighth of the size is enough to find the end.
            image.load()


def filters_of(stream: Stream) -> list[Object]:
    filters = stream.get("/Filter", Array())
    return list(filters.as_list()) if isinstance(filters, Array) else [filters]


def before_last_filter(stream: Stream, pdf: pikepdf.Pdf) -> bytes:
    earlier = Array(filters_of(stream)[:-1])
    data = stream.read_raw_bytes()
    return pdf.make_stream(data, Filter=earlier).read_bytes() if len(earlier) else data


def _decoded(stream: Object, pdf: pikepdf.Pdf) -> bytes:
    if not isinstance(stream, Stream):
        raise ValueError("a stream is missing")
    if filters_of(stream)[-1:] != [Name.FlateDecode]:
        return stream.read_bytes()
    # qpdf forgives a wrong checksum, which is the only sign of many a changed byte.
    packed = before_last_filter(stream, pdf)
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    data = inflater.decompress(packed[2:])
    checksum = inflater.unused_data[:4]
    ended = inflater.eof or not packed.strip() or packed.rstrip(b"\r\n").endswith(_FLUSHED)
    if not ended or (len(checksum) == 4 and int.from_bytes(checksum) != zlib.adler32(data)):
        raise ValueError("a stream is cut short or changed")
    return data
