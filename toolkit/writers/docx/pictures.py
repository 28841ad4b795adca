"""Repaints the pictures, and puts a grey box in the place of each that cannot be cleaned."""

import io
import re

from PIL import Image

from toolkit.readers.docx.contents import Contents
from toolkit.readers.docx.package import Part
from toolkit.readers.page import Page
from toolkit.writers.docx.metafiles import to_bytes
from toolkit.writers.image import repainted
from toolkit.writers.raster import mark_notices
from toolkit.writers.revision import Revision

_DRAWN = "a drawing was removed, whose lines show a name, a number, a code or a signature"


def revise_pictures(revision: Revision, contents: Contents) -> tuple[dict[Part, str], list[str]]:
    """Returns the format of each, and the notices for the summary."""
    pages = dict(zip(contents.rasters, revision.pages, strict=True))
    changed = {data for data, page in pages.items() if is_changed(revision, page)}

    def revised(data: bytes) -> bytes:
        return repainted(data, pages[data], revision.patches_on(pages[data].number))

    removed = changed.intersection(picture.sketch for picture in contents.pictures)
    marked = mark_notices(page for data, page in pages.items() if data not in removed)
    formats, notices = {}, [re.sub("^page", "picture", it) for it in marked]
    for picture in contents.pictures:
        part, formats[picture.part] = picture.part, picture.format
        if not picture.format or picture.sketch in removed:
            part.data, formats[part] = grey_box(), "png"
            if picture.format:
                notices.append(f"picture {pages[picture.sketch].number}: {_DRAWN}")
        elif picture.metafile:
            bitmaps = {data: revised(data) for data in changed.intersection(picture.rasters)}
            part.data = to_bytes(picture.metafile, bitmaps)
        else:
            part.data = revised(picture.rasters[0])
    return formats, notices


def is_changed(revision: Revision, page: Page) -> bool:
    return bool(revision.patches_on(page.number)) or any(mark.blank for mark in page.marks)


def grey_box() -> bytes:
    Image.new("RGBA", (8, 8), (128, 128, 128, 40)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()
