"""Reads every part of a Word file that holds text."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from toolkit.errors import PageError, ToolkitError
from toolkit.readers.docx.contents import Contents, contents_of
from toolkit.readers.docx.passages import Passage
from toolkit.readers.docx.pictures import decoded
from toolkit.readers.flow import assemble
from toolkit.readers.image import PICTURE_DPI, read_picture
from toolkit.readers.marks import find_codes
from toolkit.readers.page import OcrSettings, Page
from toolkit.source import Aside, Role, Slot, Source

_GAP = "\n\n"


def read_document(path: Path, ocr_for: Callable[[str], OcrSettings]) -> tuple[Source, list[Page]]:
    """The pages are its pictures, whose text comes last. Slots follow `Contents.paragraphs`."""
    contents = contents_of(path)
    source = _source([copies[0] for copies in contents.paragraphs])
    pages = list(_pages(contents, settings := ocr_for(source.text))) if contents.rasters else []
    # Pasted scans may be most of the text, and so show its language.
    if pages and (better := ocr_for(assemble(pages).text + source.text)) != settings:
        pages = list(_pages(contents, better))
    _append(source, assemble(pages))
    if removed := sorted(filter(None, contents.package.removed)):
        source.notices.append("removed: " + "; ".join(removed))
    return source, pages


def _source(passages: Sequence[Passage]) -> Source:
    texts = [passage.text.rstrip(" \n") for passage in passages]
    source, start = Source(_GAP.join(texts)), 0
    for key, (passage, text) in enumerate(zip(passages, texts, strict=True)):
        end = start + len(text)
        source.slots.append(Slot(start, end, key))
        if passage.role is not Role.BODY:
            source.asides.append(Aside(end - len(text.lstrip()), end, passage.role))
        start = end + len(_GAP)
    return source


def _pages(contents: Contents, settings: OcrSettings) -> Iterator[Page]:
    ruled = {it.sketch for it in contents.pictures if it.metafile and it.metafile.sketch.is_ruled}
    for number, (data, size) in enumerate(contents.rasters.items(), 1):
        if data in ruled:
            image = decoded(data)
            size = image.width * 72 / PICTURE_DPI, image.height * 72 / PICTURE_DPI
            yield Page(number, size, [], marks=tuple(find_codes(image, size)))
            continue
        try:
            yield replace(read_picture(decoded(data), number, settings, size), notices=())
        except PageError as error:
            raise ToolkitError(f"picture {number}: {error.args[1]}") from error


def _append(source: Source, pictured: Source) -> None:
    source.text += _GAP * bool(source.text and pictured.text)
    by = len(source.text)
    source.text += pictured.text
    source.anchors = [it._replace(start=it.start + by, end=it.end + by) for it in pictured.anchors]
    source.asides += [it._replace(start=it.start + by, end=it.end + by) for it in pictured.asides]
