"""Refuses a PDF that unpacks to too much. The audit asks too, and loads no reader for it."""

from collections.abc import Iterator
from contextlib import contextmanager

import pikepdf
from pikepdf import Name, Stream

from toolkit import limits
from toolkit.readers.refusals import check_limit, check_unpacked

ONE_STREAM = "data in one stream"


@contextmanager
def bounded_decoding() -> Iterator[None]:
    """qpdf's limits are the process's, and a picture may rightly be larger."""
    most = limits.PDF_STREAM_BYTES
    before = pikepdf.settings.set_qpdf_limits(flate_max_memory=most, run_length_max_memory=most)
    try:
        yield
    finally:
        pikepdf.settings.set_qpdf_limits(**before)  # type: ignore[arg-type]


def check_sizes(pdf: pikepdf.Pdf) -> list[Stream]:
    """Return its pictures, which are not unpacked.

    Damage is passed over here: most of it is in what is removed, or in what viewers mend.
    """
    check_limit(len(pdf.pages), limits.PAGES, "pages")
    total, pictures = 0, []
    for stream in (it for it in pdf.objects if isinstance(it, Stream)):
        if stream.get("/Subtype") == Name.Image:
            pictures.append(stream)
        else:
            size = _unpacked_size(stream)
            total += size
            check_unpacked(size, limits.PDF_STREAM_BYTES, ONE_STREAM)
            check_unpacked(total, limits.UNPACKED_BYTES, "data")
    return pictures


def _unpacked_size(stream: Stream) -> int:
    try:
        return len(memoryview(stream.get_stream_buffer(pikepdf.StreamDecodeLevel.specialized)))
    except pikepdf.PdfError as error:
        return limits.PDF_STREAM_BYTES + 1 if "memory limit" in cause_of(error) else 0


def cause_of(error: pikepdf.PdfError) -> str:
    """qpdf tells its causes apart only in words, after the file's name."""
    return str(error).rpartition(": ")[2]
