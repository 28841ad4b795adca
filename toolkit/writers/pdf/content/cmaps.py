"""Reads CMaps: how a string splits into codes, and the CID or the text of each."""

import re
from collections.abc import Iterator
from itertools import islice

_SECTION = rb"begin%b(.*?)(?:end%b|\Z)"
_TOKEN = re.compile(rb"<([0-9A-Fa-f\s]*)>|(\d+)|\[([^][]*)\]|/\S+")
_LONGEST_RANGE = 1 << 16
MOST_ENTRIES = 1 << 18  # Ranges that give more only repeat each other.
_Token = bytes | int | list["_Token"] | None


def code_ranges(cmap: bytes) -> list[tuple[bytes, bytes]]:
    rows = _rows(cmap, b"codespacerange", 2)
    return [(low, high) for low, high in rows if isinstance(low, bytes) and isinstance(high, bytes)]


def cids(cmap: bytes) -> dict[int, int]:
    return {
        code: cid
        for code, cid in islice(_entries(cmap, b"cid"), MOST_ENTRIES)
        if isinstance(cid, int)
    }


def texts(cmap: bytes) -> dict[int, str]:
    return {
        code: text.rjust(2, b"\0").decode("utf-16-be", "replace")
        for code, text in islice(_entries(cmap, b"bf"), MOST_ENTRIES)
        if isinstance(text, bytes)
    }


def to_unicode(texts: dict[int, str], code_length: int) -> bytes:
    """The CMap that gives these codes their text."""
    rows = [
        f"<{code:0{2 * code_length}X}> <{text.encode('utf-16-be').hex().upper()}>\n"
        for code, text in sorted(texts.items())
    ]
    sections = (rows[start : start + 100] for start in range(0, len(rows), 100))
    return (
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
        f"1 begincodespacerange <{'00' * code_length}> <{'FF' * code_length}> endcodespacerange\n"
        + "".join(f"{len(own)} beginbfchar\n{''.join(own)}endbfchar\n" for own in sections)
        + "endcmap CMapName currentdict /CMap defineresource pop end end\n"
    ).encode()


def _entries(cmap: bytes, kind: bytes) -> Iterator[tuple[int, _Token]]:
    for low, high, first in _rows(cmap, kind + b"range", 3):
        if isinstance(low, bytes) and isinstance(high, bytes):
            codes = range(int.from_bytes(low), int.from_bytes(high) + 1)[:_LONGEST_RANGE]
            yield from zip(codes, _counting(first), strict=False)
    for code, value in _rows(cmap, kind + b"char", 2):
        if isinstance(code, bytes):
            yield int.from_bytes(code), value


def _counting(first: _Token) -> Iterator[_Token]:
    if isinstance(first, list):
        yield from first
    elif isinstance(first, int):
        yield from range(first, first + _LONGEST_RANGE)
    elif first:
        yield from (n.to_bytes(len(first)) for n in range(int.from_bytes(first), 256 ** len(first)))


def _rows(cmap: bytes, section: bytes, width: int) -> Iterator[list[_Token]]:
    for body in re.findall(_SECTION % (section, section), cmap, re.DOTALL):
        tokens = _tokens(body)
        yield from (tokens[at : at + width] for at in range(0, len(tokens) - width + 1, width))


def _tokens(body: bytes) -> list[_Token]:
    tokens: list[_Token] = []
    for match in _TOKEN.finditer(body):
        string, number, array = match.groups()
        if string is not None:
            digits = b"".join(string.split()).decode()
            tokens.append(bytes.fromhex(digits + "0" * (len(digits) % 2)))
        else:
            tokens.append(int(number) if number else None if array is None else _tokens(array))
    return tokens
