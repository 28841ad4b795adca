"""All the ways in which a PDF is read."""

import os
import shutil
from collections.abc import Iterator
from math import prod
from pathlib import Path
from tempfile import TemporaryDirectory

import pikepdf

from toolkit import limits
from toolkit.audit.pdf_copies import PICTURE_DPI, save_pictures, save_revealed
from toolkit.audit.pdf_objects import read_leftovers, read_objects, revision_ends, size_of
from toolkit.audit.pdf_pages import page_image, page_texts
from toolkit.audit.pictures import read_pixels
from toolkit.audit.pieces import EARLIER, UNSEEN, Depth, Flaw, Found, Piece, Sort, inside
from toolkit.audit.programs import UnreadError
from toolkit.errors import ToolkitError
from toolkit.readers.pdf_sizes import bounded_decoding, check_sizes

_DPI = 300
_RUN_ON = 2  # Words of a name that a page may take over from the one before.
_LARGE = 100_000  # Pixels. A smaller picture is seldom more than a logo.


def read_pdf(source: Path | bytes, place: str, depth: Depth) -> Iterator[Found]:
    with TemporaryDirectory(prefix="pseudokit-") as name:
        folder, known = Path(name), set[int]()
        path = folder / "whole.pdf"
        if isinstance(source, bytes):
            path.write_bytes(source)
        elif str(source).isprintable():
            path = source
        else:  # pikepdf takes no path that is not UTF-8.
            shutil.copyfile(source, path)
        try:
            yield from _read_revision(path, place, depth, known, folder)
            yield from _read_earlier(path, place, depth, known, folder)
        except pikepdf.PasswordError:
            raise UnreadError("it needs a password; save it without one") from None
        except pikepdf.PdfError:
            yield Flaw(place, "cannot be read: the PDF is damaged")
        yield from read_leftovers(path, place, known)


def _read_revision(
    path: Path, place: str, depth: Depth, known: set[int], folder: Path
) -> Iterator[Found]:
    copy = folder / "copy.pdf"
    _check_size(path)
    with pikepdf.open(path) as pdf:
        places = [inside(place, f"page {number}") for number in range(1, len(pdf.pages) + 1)]
        yield from _read_pages(pdf, path, places, depth)
        yield from read_objects(pdf, place, known)
        places += [inside(place, f"object {number}") for number in save_revealed(pdf, copy)]
    # In the order of drawing, which keeps apart two texts that lie on each other.
    for own, text in zip(places, page_texts(copy, len(places), "-raw"), strict=True):
        yield Piece(own, text, hidden=UNSEEN)
    if depth.models and depth.every_page:
        with pikepdf.open(path) as pdf:
            numbers = save_pictures(pdf, copy)
        for page, number in enumerate(numbers, 1):
            image = page_image(copy, page, PICTURE_DPI, depth.timeout)
            yield from read_pixels(image, inside(place, f"object {number} (a picture)"), depth)


def _check_size(path: Path) -> None:
    """Before Poppler, which would unpack anything."""
    with bounded_decoding(), pikepdf.open(path) as pdf:
        try:
            check_sizes(pdf)
        except ToolkitError as error:
            raise UnreadError(f"it {error}") from None


def _read_pages(pdf: pikepdf.Pdf, path: Path, places: list[str], depth: Depth) -> Iterator[Found]:
    texts = page_texts(path, len(places), "-cropbox")
    ending: list[str] = []
    for number, (place, text) in enumerate(zip(places, texts, strict=True), 1):
        yield Piece(place, text)
        words = text.split()
        yield Piece(place, " ".join(ending + words[:_RUN_ON]), Sort.SCRAPS)
        ending = words[-_RUN_ON:]
        if depth.models and (
            depth.every_page or not text.strip() or _has_scan(pdf.pages[number - 1])
        ):
            yield from read_pixels(page_image(path, number, _DPI, depth.timeout), place, depth)
        if depth.hidden_ink:
            from toolkit.audit.pdf_ink import hidden_words

            yield from hidden_words(path, number, place, depth.timeout)


def _has_scan(page: pikepdf.Page) -> bool:
    pictures = page.get_images().values()
    return sum(prod(size_of(it)) for it in pictures) > _LARGE


def _read_earlier(
    path: Path, place: str, depth: Depth, known: set[int], folder: Path
) -> Iterator[Found]:
    with pikepdf.open(path) as pdf:
        ends = revision_ends(path) if "/Prev" in pdf.trailer or not pdf.pages else []
    if len(ends) > limits.PDF_REVISIONS:
        raise UnreadError(f"it has over {limits.PDF_REVISIONS} revisions")
    earlier = shutil.copyfile(path, folder / "earlier.pdf") if ends else path
    depth = depth._replace(models=depth.models if depth.every_page else (), hidden_ink=False)
    for number, end in reversed(list(enumerate(ends, 1))):
        os.truncate(earlier, end)
        own = inside(place, f"revision {number}")
        for found in _read_revision(earlier, own, depth, known, folder):
            yield found._replace(hidden=EARLIER) if isinstance(found, Piece) else found
