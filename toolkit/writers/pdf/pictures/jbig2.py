"""Lossless JBIG2 with each distinct mark stored once, in the standard Huffman tables of T.88.

A scan that came coded in symbols repeats them exactly, and would be several times larger as a fax.
"""

import math
import struct
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

import numpy as np
from PIL import Image

from toolkit.readers.pixels.ink import Mask, connect, roots_of, runs
from toolkit.writers.pdf.pictures.fax import group_4

Shape = tuple[int, int, bytes]  # Height, width, and a byte a pixel.
MOST_SHAPES = 20_000
_DICTIONARY, _TEXT, _PAGE = 0, 6, 48  # Types of segment.
_STRIP_BITS = 1
_STRIP = 1 << _STRIP_BITS  # Rows in which the marks of one strip end.


def _prefixes(lengths: Sequence[int]) -> list[str]:
    """Shorter codes come first, and then earlier ones."""
    codes, code, last = [""] * len(lengths), 0, 0
    for length, at in sorted((length, at) for at, length in enumerate(lengths)):
        code <<= length - last
        codes[at], code, last = _bits(code, length), code + 1, length
    return codes


def _bits(value: int, count: int) -> str:
    return f"{value:0{count}b}" if count else ""


class _Table:
    """Each range follows the last, and has the length of its prefix and its own in bits."""

    def __init__(self, lowest: int, ranges: str, above: int, below: int = 0, end: int = 0) -> None:
        pairs = [[int(part) for part in pair.split(":")] for pair in ranges.split()]
        others = [length for length in (below, above, end) if length]
        codes = _prefixes([length for length, _ in pairs] + others)
        self._ranges, self._lowest = [], lowest
        for code, (_, bits) in zip(codes, pairs, strict=False):
            self._ranges.append((lowest, bits, code))
            lowest += 1 << bits
        self._ranges.append((lowest, 32, codes[len(pairs) + bool(below)]))
        self._below, self.end = codes[len(pairs)], codes[-1]

    def __call__(self, value: int) -> str:
        if value < self._lowest:
            return self._below + _bits(self._lowest - 1 - value, 32)
        start, bits, code = next(it for it in reversed(self._ranges) if it[0] <= value)
        return code + _bits(value - start, bits)


_COUNT = _Table(0, "1:4 2:8 3:16", 3)  # B.1
_WIDER = _Table(0, "1:0 2:0 3:0 4:3 5:6", 6, end=6)  # B.2
_TALLER = _Table(1, "1:0 2:0 3:0 4:3 5:6", 5)  # B.4
_FIRST = _Table(-2048, "5:10 4:9 4:8 4:7 5:6 5:5 4:5 2:7 3:7 3:8 4:9 4:10", 6, 6)  # B.6
_GAP = _Table(  # B.8
    -15, "8:3 9:1 8:1 9:0 7:0 4:0 2:1 5:0 6:0 3:4 6:1 4:4 4:5 5:6 5:7 6:7 7:8 6:10", 9, 9, 2
)
_LOWER = _Table(1, "1:0 2:1 4:0 4:1 5:1 5:2 6:2 7:2 7:3 7:4 7:5 7:6", 7)  # B.11


def symbols(ink: Mask) -> bytes | None:
    """Return the segments of a PDF's stream, unless the page is blank or all specks."""
    marks = _marks(ink)
    counts = Counter(shape for _, _, shape in marks)
    if not 0 < len(counts) <= MOST_SHAPES:
        return None
    shapes, (height, width) = sorted(counts), ink.shape
    lengths = [max(math.ceil(math.log2(len(marks) / counts[shape])), 1) for shape in shapes]
    codes = dict(zip(shapes, _prefixes(lengths), strict=True))
    # The lengths of the shapes' codes are themselves coded, here in 5 plain bits each.
    table = _bits(5, 4) * 32 + _bits(0, 4) * 3 + "".join(_bits(it, 5) for it in lengths)
    text = struct.pack(">4IBHHI", width, height, 0, 0, 0, 1 | _STRIP_BITS << 2, 0, len(marks))
    return b"".join(
        [
            _segment(0, _PAGE, struct.pack(">4IBH", width, height, 0, 0, 1, 0)),
            _segment(1, _DICTIONARY, _dictionary(shapes)),
            _segment(2, _TEXT, text + _packed(table) + _packed(_places(marks, codes)), refers_to=1),
        ]
    )


def _marks(ink: Mask) -> list[tuple[int, int, Shape]]:
    """Return each connected mark's last row, first column and shape."""
    rows, starts, ends = runs(ink)
    if not len(rows):
        return []
    labels, roots = np.zeros(ink.shape, np.int32), roots_of(rows, starts, ends)
    labels[ink] = np.repeat(roots + 1, ends - starts)
    marks, boxes = [], connect(rows, starts, ends).boxes.tolist()
    for root, (left, top, right, bottom) in zip(np.unique(roots), boxes, strict=True):
        own = labels[top:bottom, left:right] == root + 1
        marks.append((bottom - 1, left, (bottom - top, right - left, own.tobytes())))
    return marks


def _dictionary(shapes: Sequence[Shape]) -> bytes:
    """The shapes of each height stand side by side in one fax image."""
    data, last_height = struct.pack(">HII", 1, len(shapes), len(shapes)), 0
    for height, group in groupby(shapes, key=lambda shape: shape[0]):
        bitmaps = [np.frombuffer(pixels, bool).reshape(height, -1) for _, _, pixels in group]
        steps = np.diff([0, *(bitmap.shape[1] for bitmap in bitmaps)]).tolist()
        fax = _unended(group_4(Image.fromarray(np.hstack(bitmaps))))
        head = _TALLER(height - last_height) + "".join(map(_WIDER, steps)) + _WIDER.end
        data, last_height = data + _packed(head + _COUNT(len(fax))) + fax, height
    return data + _packed(_COUNT(0) + _COUNT(len(shapes)))  # All are exported.


def _unended(fax: bytes) -> bytes:
    """PDFium goes on reading where the last row ends, so the 24 bits that end a fax must go."""
    return _packed(_bits(int.from_bytes(fax), 8 * len(fax)).rstrip("0")[:-24])


def _places(marks: list[tuple[int, int, Shape]], codes: dict[Shape, str]) -> str:
    bits, last_strip, first = [_LOWER(1)], -1, 0
    marks = sorted(marks, key=lambda mark: (mark[0] // _STRIP, mark[1]))
    for strip, group in groupby(marks, key=lambda mark: mark[0] // _STRIP):
        bits.append(_LOWER(strip - last_strip))
        last_strip, edge = strip, None
        for row, column, shape in group:
            bits.append(_FIRST(column - first) if edge is None else _GAP(column - edge))
            bits += _bits(row % _STRIP, _STRIP_BITS), codes[shape]
            first, edge = column if edge is None else first, column + shape[1] - 1
        bits.append(_GAP.end)
    return "".join(bits)


def _packed(bits: str) -> bytes:
    count = -(-len(bits) // 8)
    return int(bits.ljust(8 * count, "0"), 2).to_bytes(count)


def _segment(number: int, kind: int, data: bytes, refers_to: int | None = None) -> bytes:
    referred = b"\0" if refers_to is None else bytes([1 << 5, refers_to])
    return struct.pack(">IB", number, kind) + referred + struct.pack(">BI", 1, len(data)) + data
