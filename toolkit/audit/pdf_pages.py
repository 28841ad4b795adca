"""A PDF's pages, as Poppler reads and draws them."""

import io
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from toolkit.audit.programs import UnreadError, output_of
from toolkit.text.regex import regex

_AT_ONCE = 100  # Pages.
_TEXT_TIMEOUT = 600.0  # Seconds for them. They seldom take one.
_MOST_PIXELS = 40_000_000
_SIZE = regex(r"size: +([\d.e+]+) x ([\d.e+]+)")


def page_texts(path: Path, count: int, *options: str) -> Iterator[str]:
    for first in range(1, count + 1, _AT_ONCE):
        last = min(first + _AT_ONCE - 1, count)
        command = ["pdftotext", "-enc", "UTF-8", *options, "-f", first, "-l", last]
        text = output_of([*command, path.absolute(), "-"], _TEXT_TIMEOUT).decode(errors="replace")
        pages = text.split("\f")[:-1]
        if len(pages) <= last - first:
            raise UnreadError("Poppler finds too few pages in it")
        # A page's own text may hold a form feed.
        yield from [*pages[: last - first], "\n".join(pages[last - first :])]


def page_image(path: Path, number: int, dpi: float, timeout: float) -> Image.Image:
    """In grey. A huge page gets a lower resolution."""
    page = ["-f", number, "-l", number, path.absolute()]
    sizes = _SIZE.findall(output_of(["pdfinfo", *page], timeout).decode(errors="replace"))
    area = float(sizes[-1][0]) * float(sizes[-1][1]) if sizes else 0
    dpi = min(dpi, 72 * (_MOST_PIXELS / max(area, 1)) ** 0.5)
    if not (data := output_of(["pdftoppm", "-gray", "-cropbox", "-r", dpi, *page], timeout)):
        raise UnreadError("Poppler draws no page")
    return Image.open(io.BytesIO(data))
