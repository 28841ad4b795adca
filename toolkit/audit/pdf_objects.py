"""Every object of a PDF with its decoded stream, and the bytes that are no object's."""

import mmap
import re
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path

import pikepdf
from pikepdf import Array, Dictionary, Name, Pdf, Stream, String

from toolkit.audit.archive import inflated
from toolkit.audit.pdf_syntax import read_drawing, read_syntax
from toolkit.audit.pictures import jpeg_notes
from toolkit.audit.pieces import ATTACHED, Flaw, Found, Packed, Sort, inside

SHOWS_TEXT = re.compile(rb"[)>\]]\s*(?:T[jJ]|['\"])(?![^\s(<\[/])")
_DRAWS = re.compile(rb"\d (?:cm|re|Tf|m|d[01])\s|\s(?:Do|BDC|BMC)\s")
_FONT_TABLE = re.compile(rb"begincmap|%!PS-AdobeFont|%!FontType")
_STREAM = re.compile(rb">>\s*stream\r?\n")
_REVISION_END = re.compile(rb"startxref\s+[1-9]\d*\s+%%EOF")
_FONT_FILES = ("/FontFile", "/FontFile2", "/FontFile3", "/CIDToGIDMap", "/CIDSet")
_KINDS = {
    "/Annot": "an annotation",
    "/Metadata": "the XMP metadata",
    "/EmbeddedFile": "an attachment",
    "/Filespec": "an attachment's name",
    "/Sig": "a digital signature",
    "/StructElem": "a tag",
}
_KINDS_BY_KEY = {
    "/FT": "a form field",
    "/Rect": "an annotation",
    "/URI": "a link",
    "/JS": "a script",
}


def is_picture(stream: Stream) -> bool:
    return "/Width" in stream and "/Height" in stream


def size_of(picture: pikepdf.Object) -> list[int]:
    sides = picture.get("/Width"), picture.get("/Height")
    return [int(side) if isinstance(side, int | Decimal) else 0 for side in sides]


def decoded(stream: Stream) -> bytes:
    return stream.read_bytes(pikepdf.StreamDecodeLevel.specialized)


def read_objects(pdf: Pdf, place: str, known: set[int]) -> Iterator[Found]:
    """`known` gathers the hashes of strings and streams, and those that it has are passed over."""
    objects = pdf.objects
    dictionaries = [it for it in objects if isinstance(it, Dictionary)]
    files = (it.get(key) for it in dictionaries for key in _FONT_FILES)
    fonts = {file.objgen for file in files if isinstance(file, Stream)}
    yield from read_syntax(pdf.trailer.unparse(resolved=True), inside(place, "the trailer"), known)
    for it in objects:
        if not isinstance(it, Dictionary | Stream | Array | String):
            continue
        own = inside(place, f"object {it.objgen[0]}{_kind_of(it, pdf)}")
        syntax = (it.stream_dict if isinstance(it, Stream) else it).unparse(resolved=True)
        yield from read_syntax(syntax, own, known)
        if isinstance(it, Stream):
            checksum = _checksum(raw := it.read_raw_bytes())
            if checksum not in known and it.objgen not in fonts:
                yield from _read_stream(it, raw, own)
            known.add(checksum)


def _kind_of(it: pikepdf.Object, pdf: Pdf) -> str:
    if isinstance(it, Array | String):
        return ""
    if it.objgen == getattr(pdf.trailer.get("/Info"), "objgen", None):
        return " (the document information)"
    kinds = [kind for key, kind in _KINDS_BY_KEY.items() if key in it]
    kinds += [kind for name, kind in _KINDS.items() if it.get("/Type") == name]
    return f" ({kinds[0]})" if kinds else ""


def _read_stream(stream: Stream, raw: bytes, place: str) -> Iterator[Found]:
    if is_picture(stream):
        yield from (Packed(f"{place}, metadata", it, sort=Sort.DATA) for it in jpeg_notes(raw))
        return
    if stream.get("/Type") in (Name.ObjStm, Name.XRef):
        return
    try:
        data = decoded(stream)
    except (pikepdf.PdfError, pikepdf.DataDecodingError):
        yield Flaw(place, "cannot be read: its stream does not decode")
        return
    if stream.get("/Type") == Name.EmbeddedFile or "/Params" in stream:
        yield Packed(place, data, ATTACHED)
    else:
        yield from _read_data(data, place)


def _read_data(data: bytes, place: str) -> Iterator[Found]:
    if data[36:40] == b"acsp" or _FONT_TABLE.search(data, 0, 2000):
        return  # A colour profile, or a font's own tables.
    is_file = data.lstrip()[:4] in (b"<?xp", b"<?xm", b"%PDF", b"PK\3\4", b"<x:x")
    if not is_file and (SHOWS_TEXT.search(data) or _DRAWS.search(data, 0, 2000)):
        yield from read_drawing(data, place)
    else:
        yield Packed(place, data)


def _checksum(raw: bytes) -> int:
    return hash(raw.strip(b"\r\n"))


def revision_ends(path: Path) -> list[int]:
    """Where the file ended before each change that was appended to it."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        return [match.end() for match in _REVISION_END.finditer(data)][:-1]


def read_leftovers(path: Path, place: str, known: set[int]) -> Iterator[Found]:
    """What no table of objects need list: old objects, comments, and bytes after the end."""
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        done = 0
        while (start := _STREAM.search(data, done)) and (
            end := data.find(b"endstream", start.end())
        ) >= 0:
            yield from read_syntax(data[done : start.end()], inside(place, f"byte {done}"), known)
            if _checksum(raw := data[start.end() : end]) not in known:
                own = inside(place, f"the unlisted stream at byte {start.end()}")
                yield from _read_data(inflated(raw) or raw, own)
            done = end
            if hasattr(mmap, "MADV_DONTNEED"):  # Or a long scan would come to lie in memory.
                data.madvise(mmap.MADV_DONTNEED)
        rest = data[done:]
        tail = rest.rpartition(b"%%EOF")[2]
        yield from read_syntax(rest, inside(place, f"byte {done}"), known)
        yield Packed(inside(place, "after the file's end"), tail, sort=Sort.DATA)
