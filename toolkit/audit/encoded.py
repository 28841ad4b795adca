"""Text that is escaped, encoded, or lies among binary data."""

import html
import re
from base64 import b64decode
from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import unquote_to_bytes

from toolkit.audit.pieces import APART, Packed, Piece, Sort
from toolkit.readers.text import marked_codec
from toolkit.text.regex import regex

# Each choice opens with a plain character, which `re` looks for many times faster.
_ESCAPE = regex(
    r"%[\dA-Fa-f]{2}(?:%[\dA-Fa-f]{2})*|&#?\w{2,8};|\\u[\dA-Fa-f]{4}|\\'[\da-f]{2}|_x[\dA-F]{4}_"
)
_TAG = regex(r"</?[A-Za-z][\w:]{0,20}(?: [^<>\n]{0,200})?/?>")
_BREAKING_TAG = regex(r"(?i)</?(?:br|p|div|li|t[dhr])\b")
_ESCAPES_DEEP = 3
# Long lines of it run on over their ends.
_BASE64 = regex(r"(?<![\w+/-])(?:[\w+/-]{60,}+\s{1,12}+(?=[\w+/-]))*[\w+/-]{12,}+={0,2}", re.ASCII)
_PLAIN_WORDS = regex(r"(?:[A-Z]?[a-z]{2,}+|[A-Z]{2,}+|\d++|[_/+-])*+")
_HEX = regex(r"(?:[\dA-Fa-f]{2})+")
_SURELY_ENCODED = 120  # Characters. No word or path is as long.
_LONGEST_ID = 1000
_MACHINE_MADE = regex(
    r"D:\d{8}\S*|\d{4}[-:]\d\d[-:]\d\d[T ]\d\d:\S*|[-\d.,/]{1,5}|\d+\.\d+"
    r"|\S*[\da-fA-F]{8}-?[\da-fA-F]{4}-?[\da-fA-F]{4}\S*|[a-z]+/[-+.\w]+"
)
_CONTROL = regex(r"[\x00-\x08\x0e-\x1a\ud800-\udfff]")
_NOT_EUROPEAN = regex(r"[^\0\t\n\r -\u04ff\u1e00-\u2bff]")
_ASCII = bytes(range(128))
_SAMPLE = 4000  # The bytes that tell text from binary data.
_CYRILLIC = re.compile(rb"[\x80-\xff][\x80-\xff ,]{6,}")  # In Windows-1251.
_RUNS = {
    "utf-8": re.compile(rb"[ -~\x80-\xff]{7,}"),
    "utf-16-le": re.compile(rb"(?:[ -~\xa0-\xff]\0|[\0-\x7f][\1\4]){5,}"),
    "utf-16-be": re.compile(rb"(?:\0[ -~\xa0-\xff]|[\1\4][\0-\x7f]){5,}"),
}


def is_machine_made(text: str) -> bool:
    """A time stamp, an id or a small count, such as programs leave in metadata."""
    return len(text := text.strip()) <= _LONGEST_ID and bool(_MACHINE_MADE.fullmatch(text))


def as_text(data: bytes) -> str | None:
    """None if the bytes are binary data."""
    sample, codec = data[:_SAMPLE], marked_codec(data)
    if codec:
        text = data.decode(codec, "replace").lstrip("\ufeff")
    elif 4 * sample.count(0) > len(sample):
        codec = "utf-16-be" if sample[::2].count(0) > sample[1::2].count(0) else "utf-16-le"
        text = data.decode(codec, "ignore")
        return None if _NOT_EUROPEAN.search(text, 0, _SAMPLE) else text
    else:
        text = in_eight_bits(data)
        if len(text) == len(data) and 3 * len(sample.translate(None, _ASCII)) > len(sample):
            return None
    return (
        None if 200 * len(_CONTROL.findall(text.rstrip("\0"), 0, _SAMPLE)) > len(sample) else text
    )


def in_eight_bits(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def readable_in(data: bytes) -> str:
    """The stretches of binary data that may be text, in any usual encoding."""
    texts = [
        in_eight_bits(run) if codec == "utf-8" else run.decode(codec)
        for codec, pattern in _RUNS.items()
        for run in dict.fromkeys(pattern.findall(data))
    ]
    return APART.join(texts + [run.decode("cp1251", "replace") for run in _CYRILLIC.findall(data)])


def unescaped(text: str) -> Iterator[str]:
    """Without percent signs, entities and backslashes; then without tags. The lines stay."""
    plain = text
    for _ in range(_ESCAPES_DEEP):
        plain, count = _ESCAPE.subn(lambda escape: _meaning(escape[0]).replace("\n", " "), plain)
        if not count:
            break
    if plain != text:
        yield plain
    if "<" in plain and _TAG.search(plain):
        yield _TAG.sub(lambda tag: " " * bool(_BREAKING_TAG.match(tag[0])), plain)


def _meaning(escape: str) -> str:
    match escape[0]:
        case "%":
            return in_eight_bits(unquote_to_bytes(escape))
        case "&":
            return html.unescape(escape)
    return chr(int(escape[2:].rstrip("_"), 16))


def without_blobs(piece: Piece) -> tuple[Piece, list[Packed]]:
    """Its base64 and hexadecimal, decoded. Long ones go, since they spell short names by chance."""
    text, packed, kept = piece.text, list[Packed](), list[str]()
    done = line = counted = 0
    for blob in _BASE64.finditer(text):
        is_long = len(blob[0]) >= _SURELY_ENCODED
        for data in _decodings("".join(blob[0].split())):
            if is_long or as_text(data):
                line, counted = line + text.count("\n", counted, blob.start()), blob.start()
                place = f"{piece.place_of(line)}, encoded"
                packed.append(Packed(place, data, sort=Sort.DATA))
                if is_long:
                    kept += text[done : blob.start()], APART + "\n" * blob[0].count("\n")
                    done = blob.end()
    return piece._replace(text="".join([*kept, text[done:]])), packed


def _decodings(blob: str) -> Iterator[bytes]:
    if _HEX.fullmatch(blob):
        yield bytes.fromhex(blob)
    elif not _PLAIN_WORDS.fullmatch(blob):
        with suppress(ValueError):  # No base64 has its length.
            yield b64decode(f"{blob}==".replace("-", "+").replace("_", "/"))
