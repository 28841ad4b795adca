"""Plain text, whole or as a stream."""

import codecs
import hashlib
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from pathlib import Path

from toolkit import limits
from toolkit.errors import LineError, ToolkitError
from toolkit.text.regex import regex

_SAMPLE, _CHUNK = 1 << 18, 1 << 15
_MARKED = ("utf_8", "utf_32_le", "utf_32_be", "utf_16_le", "utf_16_be")
_CONTINUING = range(0x80, 0xC0)  # The later bytes of a character in UTF-8.
_REMEDY = "save it as UTF-8 or give --encoding"
# Almost any bytes are valid Windows-1252, and a garbled name would not be found: Mu¤oz, Petroviæ.
_GARBLED = regex("[a-z](?:Ã[^\\sA-Z]|[¤‚¢£‡Ž])[a-z]|[a-z]iæ")
_LINE_OPENING_MARK = regex("(?<![^\r\n])\ufeff")


def text_hash(text: str) -> str:
    """Of the words, so that a file gets the same surrogates however it was saved."""
    words = unicodedata.normalize("NFC", " ".join(text.split()))
    return hashlib.sha256(words.encode(errors="surrogatepass")).hexdigest()


def read_text(path: Path, encoding: str | None = None) -> str:
    if path.stat().st_size > limits.TEXT_BYTES:
        raise ToolkitError(
            f"larger than {limits.TEXT_BYTES // 10**6} MB; split it into several files"
        )
    return _decoded(path.read_bytes(), encoding)[0]


def stream_text(path: Path, encoding: str | None = None) -> Iterator[str]:
    """In pieces, with "\\n" for every line end."""
    for text in stream_verbatim(path, codec_of(path, encoding)):
        if "\ufeff" in text:  # Files that were joined have one each.
            text = _LINE_OPENING_MARK.sub("", text)
        yield text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def codec_of(path: Path, encoding: str | None = None) -> str:
    """The codec that reads and writes the file as it is, mark and all. Its beginning tells."""
    with path.open("rb") as file:
        data = file.read(_SAMPLE)
        # The sample must not end inside a character. UTF-16 and UTF-32 are in step already.
        if b"\0" not in data:
            data += file.readline(_SAMPLE)
            if data[-1:] > b"\x7f":
                data += bytes(list(takewhile(_CONTINUING.__contains__, file.read(3))))
    if marked := marked_codec(data):
        return marked
    codec = _decoded(data, encoding)[1].removesuffix("_sig")
    return f"{codec}_le" if codec in ("utf_16", "utf_32") else codec


def marked_codec(data: bytes) -> str | None:
    """The one that a byte order mark names."""
    return next((codec for codec in _MARKED if data.startswith("\ufeff".encode(codec))), None)


def stream_verbatim(path: Path, codec: str) -> Iterator[str]:
    """In pieces that never part a "\\r" from its "\\n"."""
    decoder = codecs.getincrementaldecoder(codec)()
    held = ""
    with path.open("rb") as file:
        while True:
            data = file.read(_CHUNK)
            try:
                text = held + decoder.decode(data, final=not data)
            except UnicodeDecodeError as error:
                line = _line_at(path, file.tell() - len(error.object) + error.start)
                raise LineError(line, f"not in the encoding of those above; {_REMEDY}") from None
            if "\0" in text:
                raise ToolkitError(f"not text in a known encoding; {_REMEDY}")
            held = "\r" if data and text.endswith("\r") else ""
            yield text.removesuffix(held)
            if not data:
                return


def _line_at(path: Path, offset: int) -> int:
    with path.open("rb") as file:
        sizes = (min(_CHUNK, offset - at) for at in range(0, offset, _CHUNK))
        return 1 + sum(file.read(size).count(b"\n") for size in sizes)


def _decoded(data: bytes, encoding: str | None) -> tuple[str, str]:
    """The text and its encoding."""
    if not encoding and b"\0" not in data:
        with suppress(UnicodeDecodeError):  # Nothing else is valid UTF-8 by chance.
            return data.decode("utf_8_sig"), "utf_8_sig"
    from charset_normalizer import from_bytes

    encodings = [encoding] if encoding else ["utf_16", "utf_32", "cp1252"]
    # Forms are full of dots and rules, which the default threshold takes for a wrong decoding.
    # Its own ranking may put Windows-1252 before UTF-16, so the first that fits is taken.
    fitting = (from_bytes(data, cp_isolation=[one], threshold=10).best() for one in encodings)
    best = next((match for match in fitting if match is not None), None)
    if best is None or "\0" in str(best):
        raise ToolkitError(f"not text in a known encoding; {_REMEDY}")
    if not encoding and best.encoding == "cp1252" and _GARBLED.search(str(best)):
        raise ToolkitError(f"its accents are in a mixed or old encoding; {_REMEDY}")
    return str(best), "utf_8_sig" if best.encoding == "utf_8" else best.encoding
