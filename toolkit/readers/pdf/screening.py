"""Refuses a PDF that is past a limit or has damaged content, before any page of it is drawn."""

import io
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path

import pikepdf
from pikepdf import Name, Object, Stream

from toolkit.errors import PageError, ToolkitError
from toolkit.readers.image_files import DamagedImageError, opened
from toolkit.readers.pdf.layers import check_expressions
from toolkit.readers.pdf.objects import Identity, descendants, dictionaries, integer, open_pdf
from toolkit.readers.pdf.streams import (
    DAMAGE,
    before_last_filter,
    check_picture,
)
from toolkit.readers.pdf.workload import Workload
from toolkit.readers.pdf_sizes import bounded_decoding, cause_of, check_sizes, filters_of
from toolkit.readers.refusals import (
    Signature,
    check_file,
    check_pixels,
)

DAMAGED = "the PDF is damaged; get a fresh copy, or repair it with qpdf"
LOCKED = "the PDF is password-protected; save a copy without the password"
ENCRYPTED = "the PDF is encrypted in an unsupported way; save an unprotected copy"
_NO_PDF = "does not start as a PDF does; open it in a viewer, and save it again as PDF"
_CUT_SHORT = "the PDF is damaged: its end is missing; get a fresh copy"
_ENDING = 1024  # Bytes.


def screen(path: Path) -> int:
    """Return the number of its pages."""
    if not check_file(path, Signature.PDF):
        raise ToolkitError(_NO_PDF)
    try:
        with bounded_decoding(), open_pdf(path) as pdf:
            for picture in check_sizes(pdf):
                _check_pixels(picture, pdf)
            check_expressions(pdf)
            workload = Workload(pdf)
            for number, page in enumerate(pdf.pages, 1):
                with on_page(number):
                    if not workload.of_page(page.obj, page.obj.get("/Resources")).is_whole:
                        raise ToolkitError(DAMAGED)
            return len(pdf.pages)
    except pikepdf.PasswordError as error:
        raise ToolkitError(LOCKED) from error
    except pikepdf.PdfError as error:
        raise ToolkitError(
            ENCRYPTED if "encrypt" in cause_of(error) else damage_of(path)
        ) from error


def damage_of(path: Path) -> str:
    with path.open("rb") as file:
        file.seek(max(path.stat().st_size - _ENDING, 0))
        return DAMAGED if b"%%EOF" in file.read() else _CUT_SHORT


def check_pictures(path: Path, number: int) -> None:
    """Of one page. It costs too much to do for all in one process."""
    try:
        with open_pdf(path, inherit_page_attributes=False) as pdf:
            workload = Workload(pdf)
            workload.of_page(*_page(pdf, path, number))
            for picture in workload.pictures.values():
                check_picture(picture, pdf)
    except (*DAMAGE, DamagedImageError) as error:
        raise ToolkitError(DAMAGED) from error


@contextmanager
def on_page(number: int) -> Iterator[None]:
    """A refusal gets the page's number."""
    try:
        yield
    except ToolkitError as error:
        raise PageError(number, str(error)) from error


def _check_pixels(picture: Stream, pdf: pikepdf.Pdf) -> None:
    """A JPEG is decoded at the size that its own header gives."""
    check_pixels(integer(picture.get("/Width")), integer(picture.get("/Height")))
    if filters_of(picture)[-1:] in ([Name.DCTDecode], [Name.JPXDecode]):
        with (
            suppress(pikepdf.PdfError, DamagedImageError),
            opened(io.BytesIO(before_last_filter(picture, pdf)), ["JPEG", "JPEG2000"]) as image,
        ):
            check_pixels(*image.size)


@lru_cache(maxsize=8)
def _page_objects(path: Path, _changed: int, _bytes: int) -> list[Identity]:
    """qpdf reads all the pages to find one, which is too slow to do for each of a long file's."""
    with open_pdf(path, inherit_page_attributes=False) as pdf:
        return [page.obj.objgen for page in pdf.pages]


def _page(pdf: pikepdf.Pdf, path: Path, number: int) -> tuple[Object, Object | None]:
    """Return a page and its resources, which it may inherit."""
    about = path.stat()
    listed = pdf.get_object(_page_objects(path, about.st_mtime_ns, about.st_size)[number - 1])
    # qpdf makes a page that is not there as it mends the list of pages.
    [page] = dictionaries(listed) or [pdf.pages[number - 1].obj]
    holders = (node for node in descendants([page], "/Parent") if "/Resources" in node)
    return page, next(holders, page).get("/Resources")
