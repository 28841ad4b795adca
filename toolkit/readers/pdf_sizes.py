"""Refuses a PDF that unpacks to too much. The audit asks too, and loads no reader for it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, Stream

from toolkit import limits
from toolkit.readers.refusals import check_limit, check_unpacked

ONE_STREAM = "data in one stream"
_CLEAR, _END, _CODES = 256, 257, 4096  # Of LZW.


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
        is_picture = stream.get("/Subtype") == Name.Image
        _check_lzw(stream, pdf, limits.UNPACKED_BYTES if is_picture else limits.PDF_STREAM_BYTES)
        if is_picture:
            pictures.append(stream)
        else:
            size = _unpacked_size(stream)
            total += size
            check_unpacked(size, limits.PDF_STREAM_BYTES, ONE_STREAM)
            check_unpacked(total, limits.UNPACKED_BYTES, "data")
    return pictures


def filters_of(stream: Stream) -> list[Object]:
    return _listed(stream.get("/Filter", Array()))


def _listed(value: Object) -> list[Object]:
    return list(value.as_list()) if isinstance(value, Array) else [value]


def _check_lzw(stream: Stream, pdf: pikepdf.Pdf, most: int) -> None:
    """It is the one filter that qpdf has no limit for."""
    filters = filters_of(stream)
    for at in (at for at, it in enumerate(filters) if it in (Name.LZWDecode, Name.LZW)):
        settings = _listed(stream.get("/DecodeParms", Array()))
        own = settings[at] if at < len(settings) else None
        is_early = not isinstance(own, Dictionary) or own.get("/EarlyChange") != 0
        earlier = pdf.make_stream(
            stream.read_raw_bytes(), Filter=Array(filters[:at]), DecodeParms=Array(settings[:at])
        )
        with suppress(pikepdf.PdfError):
            packed = earlier.read_bytes(pikepdf.StreamDecodeLevel.specialized)
            earlier.write(b"")  # The file keeps each stream that is made in it.
            if len(packed) * _CODES > most:
                check_unpacked(_lzw_size(packed, is_early, most), most, ONE_STREAM)


def _lzw_size(packed: bytes, is_early: bool, most: int) -> int:
    """Only the lengths of the table's entries are kept. The count stops once it is over `most`."""
    lengths = [1] * (_END + 1)
    size = waiting = bits = 0
    width = 9
    for byte in packed:
        waiting, bits = waiting << 8 | byte, bits + 8
        if bits < width:
            continue
        bits -= width
        code, waiting = waiting >> bits, waiting & (1 << bits) - 1
        if code == _END or code >= len(lengths) or size > most:
            break
        if code == _CLEAR:
            del lengths[_END + 1 :]
        else:
            size += lengths[code]
            if len(lengths) < _CODES:
                lengths.append(lengths[code] + 1)
        width = min((len(lengths) - 1 + is_early).bit_length(), 12)
    return size


def _unpacked_size(stream: Stream) -> int:
    try:
        return len(memoryview(stream.get_stream_buffer(pikepdf.StreamDecodeLevel.specialized)))
    except pikepdf.PdfError as error:
        return limits.PDF_STREAM_BYTES + 1 if "memory limit" in cause_of(error) else 0


def cause_of(error: pikepdf.PdfError) -> str:
    """qpdf tells its causes apart only in words, after the file's name."""
    return str(error).rpartition(": ")[2]
