"""Gives an image file back, repainted, with nothing in it but its pages' pixels."""

import io
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import IO, Any

from PIL import Image, PngImagePlugin, TiffImagePlugin

from toolkit.readers.image_files import PICTURE_FORMATS, displayed, opened, opened_at
from toolkit.readers.page import Page
from toolkit.writers.raster import jpeg, mark_notices, repaint
from toolkit.writers.raster.modes import canvas_of, restored
from toolkit.writers.raster.notice import write_notice
from toolkit.writers.revision import Patch, Revision

_JPEG = "JPEG", "MPO"  # A phone's JPEG has further pictures after its own.
_COMPRESSIONS = {"tiff_jpeg": "jpeg", "tiff_ccitt": "group4", "tiff_thunderscan": "tiff_lzw"}


def write(revision: Revision, draft: Path) -> list[str]:
    with opened(revision.path) as file:
        kind = _kind(file)
    work = partial(_encoded, revision.path, revision.statement, revision.notice)
    files = revision.on_pages(range(1, len(revision.pages) + 1), work)
    if kind != "TIFF":
        draft.write_bytes(next(files))
    else:
        with draft.open("w+b") as tiff:
            _append_pages(tiff, files)
    return mark_notices(revision.pages)


def _append_pages(tiff: IO[bytes], files: Iterable[bytes]) -> None:
    """Pillow's writer seeks once more when it is freed, so it must go before its file closes."""
    pages = TiffImagePlugin.AppendingTiffWriter(tiff)
    for data in files:
        pages.write(data)
        pages.newFrame()


def revised(revision: Revision, page: Page) -> tuple[Image.Image, dict[str, Any]]:
    """With the options to save it with."""
    patches = revision.patches_on(page.number)
    return _revised(revision.path, revision.statement, revision.notice, page, patches)


def _encoded(
    path: Path, statement: str, notice: bool, page: Page, patches: Sequence[Patch]
) -> bytes:
    """Return the page as a file of its own."""
    image, options = _revised(path, statement, notice, page, patches)
    image.save(file := io.BytesIO(), **options)
    return file.getvalue()


def _revised(
    path: Path, statement: str, notice: bool, page: Page, patches: Sequence[Patch]
) -> tuple[Image.Image, dict[str, Any]]:
    with opened_at(path, page.number) as file:
        options = {"format": _kind(file)} | _encoding(file) | _stating(statement, _kind(file))
        image, dpi = displayed(file)
    canvas = canvas_of(image, page.displayed)
    repaint(canvas, page, patches)
    if notice:
        write_notice(canvas, page, statement)
    return restored(canvas, image), options | ({"dpi": dpi} if min(dpi) > 1 else {})


def repainted(data: bytes, page: Page, patches: Sequence[Patch]) -> bytes:
    """Return a picture that `read_picture` has read, in its format and without its metadata."""
    with opened(io.BytesIO(data), PICTURE_FORMATS) as image:
        kind, options = _kind(image), _encoding(image)
        image.load()
    if kind == "JPEG" and not patches and not any(mark.blank for mark in page.marks):
        return jpeg.stripped(data)
    canvas = canvas_of(image, page.displayed)
    repaint(canvas, page, patches)
    if min(image.info.get("dpi", (0,))) > 1:
        options["dpi"] = image.info["dpi"]
    restored(canvas, image).save(output := io.BytesIO(), kind, **options)
    return output.getvalue()


def _kind(file: Image.Image) -> str:
    return "JPEG" if file.format in _JPEG else str(file.format)


def _encoding(file: Image.Image) -> dict[str, Any]:
    if file.format in _JPEG:
        return jpeg.settings_of(file)
    if file.format == "TIFF":
        compression = file.info.get("compression", "raw")
        return {"compression": _COMPRESSIONS.get(compression, compression)}
    return {"quality": 90} if file.format == "WEBP" else {}


def _stating(statement: str, kind: str) -> dict[str, Any]:
    if kind == "PNG":
        info = PngImagePlugin.PngInfo()
        info.add_itxt("Description", statement)
        return {"pnginfo": info}
    return {"comment" if kind == "JPEG" else "description": statement.encode()}
