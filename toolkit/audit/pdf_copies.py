"""Copies of a PDF in which Poppler sees what the file keeps out of sight. Each uses it up."""

import warnings
from contextlib import suppress
from pathlib import Path

import pikepdf
from pikepdf import Array, Dictionary, Name, Page, Pdf, Stream

from toolkit.audit.pdf_objects import SHOWS_TEXT, decoded, is_picture, size_of

_EVERYWHERE = [-15_000, -15_000, 15_000, 15_000]
PICTURE_DPI = 72  # At which a picture's page has a pixel for each of its own.


def save_revealed(pdf: Pdf, path: Path) -> list[int]:
    """Every layer shows, on a page without edges, and no ActualText speaks for the glyphs.

    Each other stream that shows text gets a page at the end. Returns their object numbers.
    """
    contents = set()
    for page in pdf.pages:
        page.obj.MediaBox = page.obj.CropBox = Array(_EVERYWHERE)
        own = page.obj.get("/Contents")
        listed = own if isinstance(own, Array) else [own]
        contents |= {it.objgen for it in listed if isinstance(it, Stream)}
    if "/OCProperties" in pdf.Root:
        del pdf.Root.OCProperties
    usual = pdf.pages[0].obj.get("/Resources", Dictionary()) if pdf.pages else Dictionary()
    numbers = []
    for stream in [it for it in pdf.objects if isinstance(it, Stream)]:
        if is_picture(stream):
            stream.write(b"")
            continue
        with suppress(pikepdf.PdfError, pikepdf.DataDecodingError):  # It has been reported.
            data = decoded(stream)
            if b"/ActualText" in data:
                stream.write(data.replace(b"/ActualText", b"/UnusedText"))
            is_loose = stream.objgen not in contents and "/Length1" not in stream
            if is_loose and b"Tf" in data and SHOWS_TEXT.search(data):
                _add_page(pdf, _EVERYWHERE, stream, stream.get("/Resources", usual))
                numbers.append(stream.objgen[0])
    _save(pdf, path)
    return numbers


def save_pictures(pdf: Pdf, path: Path) -> list[int]:
    """A page for each picture, drawn or not, and without its mask. Returns their object numbers."""
    pictures = [it for it in pdf.objects if isinstance(it, Stream) and is_picture(it)]
    count = len(pdf.pages)
    for picture in pictures:
        for key in {"/SMask", "/Mask", "/OC"}.intersection(picture.keys()):
            del picture[key]
        picture.Subtype = Name.Image  # A thumbnail need not say so.
        width, height = size_of(picture)
        drawing = Stream(pdf, f"{width} 0 0 {height} 0 0 cm /It Do".encode())
        _add_page(pdf, [0, 0, width, height], drawing, Dictionary(XObject=Dictionary(It=picture)))
    del pdf.pages[:count]
    _save(pdf, path)
    return [picture.objgen[0] for picture in pictures]


def _add_page(pdf: Pdf, box: list[int], contents: Stream, resources: pikepdf.Object) -> None:
    page = Dictionary(Type=Name.Page, MediaBox=box, Contents=contents, Resources=resources)
    pdf.pages.append(Page(pdf.make_indirect(page)))


def _save(pdf: Pdf, path: Path) -> None:
    level = pikepdf.StreamDecodeLevel.none
    with warnings.catch_warnings(action="ignore"):  # Of how the copy would look in a viewer.
        pdf.save(
            path, compress_streams=False, stream_decode_level=level, fix_metadata_version=False
        )
