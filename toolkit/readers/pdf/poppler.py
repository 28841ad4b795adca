"""Page images from Poppler, through pdf2image. They pass through a pipe, never the disk."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pdf2image
from pdf2image import exceptions
from pdf2image import pdf2image as converter
from PIL import Image

from toolkit.errors import PageError, ToolkitError

# Poppler also complains of fonts, cross-references and bare JPEG 2000 that it has coped with.
_LOST_CONTENT = re.compile(
    r"flate|DCT|JBIG2|CCITT|JPX(?! Stream as JP2)|LZW"
    r"|page contents|unknown operator|XObject|bad image|end of file",
    re.IGNORECASE,
)
_DAMAGED = "the page is damaged; get a fresh copy of the PDF, or scan the page again"
_PDFINFO = converter.pdfinfo_from_path


def render(
    path: Path, number: int, dpi: int, timeout: float, grey: bool, strict: bool = True
) -> Image.Image:
    try:
        with _counted(number):
            images = pdf2image.convert_from_path(
                path,
                dpi,
                first_page=number,
                last_page=number,
                use_cropbox=True,
                grayscale=grey,
                strict=strict,
                timeout=timeout,  # type: ignore[arg-type]
            )
    except FileNotFoundError as error:
        raise ToolkitError("Poppler is not installed; install it (poppler-utils)") from error
    except exceptions.PDFPopplerTimeoutError as error:
        raise PageError(number, "drawing the page for OCR timed out; allow more time") from error
    except exceptions.PDFSyntaxError as error:
        if _LOST_CONTENT.search(str(error)):
            raise PageError(number, _DAMAGED) from None  # The complaint can quote the page.
        return render(path, number, dpi, timeout, grey, strict=False)
    if len(images) != 1 or images[0].size == (1, 1):
        raise PageError(number, "Poppler returned no page; repair the PDF or update Poppler")
    return images[0]


@contextmanager
def _counted(pages: int) -> Iterator[None]:
    """pdf2image would ask pdfinfo, with no timeout, and take a title's "Pages:" for its answer."""
    converter.pdfinfo_from_path = lambda *_, **__: {"Pages": pages}
    try:
        yield
    finally:
        converter.pdfinfo_from_path = _PDFINFO
