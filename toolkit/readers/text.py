"""From a file's bytes to its text, whole or as a stream."""

import codecs
import hashlib
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from charset_normalizer import from_bytes

from toolkit import limits
from toolkit.errors import LineError, ToolkitError
from toolkit.text.garbling import CODE_PAGES, best_spelt
from toolkit.text.regex import regex

OUR_OWN = "our own"  # In place of an encoding, for what this run has written: that is UTF-8.
_SAMPLE, _PIECE = 1 << 18, 1 << 15
_MARK = "\ufeff"
_UNICODE = ("utf_8", "utf_32_le", "utf_32_be", "utf_16_le", "utf_16_be")
_REMEDY = "save it as UTF-8 or give --encoding"
_NOT_TEXT = f"not text in a known encoding; {_REMEDY}"
_UNCLEAR = f"its accents are in a mixed or old encoding; {_REMEDY}"
_LINE_OPENING_MARK = regex(f"(?<![^\r\n]){_MARK}")
_STRETCH = regex(r"(?s)\S.{0,100000}\S*")

# No text has a NUL, so one shows where decoding failed.
_AS_NUL = "pseudokit.nul"
codecs.register_error(_AS_NUL, lambda error: ("\0", error.end))


def text_hash(text: str) -> str:
    """Of the words, so that a file gets the same surrogates however it was saved."""
    digest, space = hashlib.sha256(), ""
    for stretch in _STRETCH.finditer(text):  # All the words at once take ten times their size.
        words = unicodedata.normalize("NFC", space + " ".join(stretch[0].split()))
        digest.update(words.encode(errors="surrogatepass"))
        space = " "
    return digest.hexdigest()


def read_text(path: Path, encoding: str | None = None, most: int = limits.TEXT_BYTES) -> str:
    return decoded(bytes_of(path, most), encoding)


def stream_text(path: Path, encoding: str | None = None) -> Iterator[str]:
    """In pieces, with "\\n" for every line end."""
    for text in _pieces(path, codec_of(path, encoding), newline=None):
        # Files that were joined have a mark each.
        yield _LINE_OPENING_MARK.sub("", text) if _MARK in text else text


def stream_verbatim(path: Path, codec: str) -> Iterator[str]:
    """In pieces that never part a "\\r" from its "\\n"."""
    return _pieces(path, codec, newline="")


def codec_of(path: Path, encoding: str | None = None) -> str:
    """The codec that reads and writes the file as it is, mark and all. Its beginning tells."""
    if encoding == OUR_OWN:
        return "utf_8"
    with path.open("rb") as file:
        data = file.read(_SAMPLE + 2)
    # No codec of ours is inside a character there.
    end = next((at for at in range(_SAMPLE, 0, -4) if data[at : at + 2].isascii()), 0)
    return _codec(data[:end], encoding)


def marked_codec(data: bytes) -> str | None:
    """The one that a byte order mark names."""
    return next((codec for codec in _UNICODE if data.startswith(_MARK.encode(codec))), None)


def bytes_of(path: Path, most: int) -> bytes:
    with path.open("rb") as file:
        data = file.read(most + 1)
    if len(data) > most:
        raise ToolkitError(f"larger than {most // 10**6} MB; split it into several files")
    return data


def decoded(data: bytes, encoding: str | None) -> str:
    return _checked(data.decode(_codec(data, encoding), _AS_NUL), 1).removeprefix(_MARK)


def _codec(data: bytes, encoding: str | None) -> str:
    """`encoding` is given for many files at once, so one that is in Unicode is still read so."""
    code_page = None if codecs.lookup(encoding or "utf_8").name.startswith("utf") else encoding
    matches = from_bytes(
        data,
        cp_isolation=["ascii", *_UNICODE, *(() if encoding else CODE_PAGES)],
        threshold=100,  # The default takes the dots and rules of a form for a wrong decoding.
        preemptive_behaviour=False,
    )
    # The library's own ranking reads a third of Spanish files as Windows-1250.
    possible = sorted(codec for match in matches for codec in match.could_be_from_charset)
    if {"ascii", "utf_8"}.intersection(possible) and b"\0" not in data:
        return code_page if code_page and data.isascii() else "utf_8"
    readings = {data.decode(codec, _AS_NUL): codec for codec in possible}
    if codec := best_spelt({codec: text for text, codec in readings.items() if "\0" not in text}):
        return codec
    if not code_page or b"\0" in data:
        raise ToolkitError(_NOT_TEXT if b"\0" in data else _UNCLEAR)
    return code_page


def _pieces(path: Path, codec: str, newline: str | None) -> Iterator[str]:
    with path.open(encoding=codec, errors=_AS_NUL, newline=newline) as file:
        line = 1
        while text := file.read(_PIECE):
            while text.endswith("\r") and (following := file.read(1)):
                text += following
            yield _checked(text, line)
            line += text.count("\n")


def _checked(text: str, line: int) -> str:
    if (at := text.find("\0")) >= 0:
        line += text.count("\n", 0, at)
        raise LineError(line, f"not in the encoding of those above; {_REMEDY}")
    return text
