"""Writes a PDF again with its surrogates in place."""

from collections.abc import Set
from pathlib import Path
from tempfile import TemporaryDirectory

import pikepdf

from toolkit.errors import PageError, ToolkitError
from toolkit.readers.notices import by_page
from toolkit.readers.pdf.layers import Layers
from toolkit.readers.pdf.objects import open_pdf
from toolkit.readers.pdf.screening import DAMAGED
from toolkit.system.files import failing_late
from toolkit.writers.pdf.ahead import scans_repainted
from toolkit.writers.pdf.checking import Expected, wrong_pages
from toolkit.writers.pdf.content.fonts import Fonts
from toolkit.writers.pdf.content.interpreter import FAULTS
from toolkit.writers.pdf.content.streams import Streams
from toolkit.writers.pdf.content.subsets import trim_fonts
from toolkit.writers.pdf.pictures import Pictures
from toolkit.writers.pdf.sheet import Sheet, Workshop
from toolkit.writers.pdf.structure import Parts
from toolkit.writers.revision import Revision

RASTERISED = "could not be edited safely, so it was made a picture with a new text layer"
UNTRIMMED = "a damaged font was left whole, so it still has the shapes of removed letters"
UNREAD = "text that could not be read was removed"


def write(revision: Revision, draft: Path, only: int = 0) -> list[str]:
    """Return the notices for the summary. With `only`, the draft is a proof of that one page."""
    try:
        notices, expected = _write(revision, draft, set(), only)
        if wrong := set(wrong_pages(draft, expected)):
            notices, expected = _write(revision, draft, {only} if only else wrong, only)
            for number in wrong_pages(draft, expected):
                raise PageError(only or number, "it could not be edited safely; use --layout plain")
    except pikepdf.PdfError as error:
        raise ToolkitError(DAMAGED) from error
    return notices


def _write(
    revision: Revision, draft: Path, unsafe: Set[int], only: int
) -> tuple[list[str], list[Expected]]:
    with TemporaryDirectory(prefix="pseudokit-") as folder, open_pdf(revision.path) as pdf:
        if len(pdf.pages) != len(revision.pages):
            raise ToolkitError(DAMAGED)
        # What is not on the pages shows in a proof only through annotations.
        parts = Parts(pdf, revision) if not only or "/Annots" in pdf.pages[only - 1] else None
        notice = revision.statement if revision.notice else ""
        pictures = Pictures(pdf, revision, Path(folder))
        shop = Workshop(Streams(pdf), Fonts(pdf), Layers(pdf), notice)
        expected = []
        said: list[tuple[int, str]] = []
        sources = list(pdf.pages)
        numbers = [only] if only else range(1, len(sources) + 1)
        for number, ready in zip(numbers, scans_repainted(revision, numbers), strict=True):
            source, page = sources[number - 1], revision.pages[number - 1]
            for as_picture in (True,) if page.number in unsafe else (False, True):
                try:
                    sheet = Sheet(shop, source.obj, page, as_picture)
                    sheet.revise(revision.patches_on(page.number), pictures, ready)
                    expected.append(sheet.save())
                    break
                except FAULTS as error:
                    if as_picture:
                        raise PageError(page.number, DAMAGED) from error
            said += [(page.number, RASTERISED)] * as_picture
            said += [(page.number, UNREAD)] * sheet.has_lost_text
        shop.streams.finish()
        is_any_picture = any(notice == RASTERISED for _, notice in said)
        is_trimmed = trim_fonts(pdf, shop.fonts.known.values(), is_any_picture)
        notices = by_page(said) + [UNTRIMMED] * (not is_trimmed)
        notices += [] if only else pictures.finish()
        notices += parts.clean() if parts else []
        if only:
            pdf.Root.Pages.Kids, pdf.Root.Pages.Count = [pdf.pages[only - 1].obj], 1
        if "/ID" in pdf.trailer:
            del pdf.trailer.ID
        with failing_late(draft) as file:
            pdf.save(
                file,
                deterministic_id=True,
                fix_metadata_version=False,
                object_stream_mode=pikepdf.ObjectStreamMode.generate,
            )
    return notices, expected
