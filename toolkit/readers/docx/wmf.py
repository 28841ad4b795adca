"""Reads a Windows metafile. Escapes go, with the EMF copies and equations that they hold."""

from heapq import heappop, heappush
from itertools import accumulate, pairwise
from struct import iter_unpack, unpack_from

from toolkit.readers.docx.metafile import LARGEST_PATTERN, Metafile, UnreadableError, codec_of
from toolkit.readers.docx.sketch import Outline, Sketch, grey_of, rectangle
from toolkit.readers.page import Point

PLACEABLE = b"\xd7\xcd\xc6\x9a"
TEXT_OUT, EXTENDED_TEXT_OUT = 0x521, 0xA32
_FONT, _BRUSH, _PEN = 0x2FB, 0x2FC, 0x2FA
_PATTERNS, _OTHER_OBJECTS = (0x142, 0x1F9), (0x0F7, 0x6FF)
_BITMAP_AT = {0x940: 22, 0xB41: 26, 0xD33: 24, 0xF43: 28}
_DEVICE_BITMAPS = (0x922, 0xB23)
_SHAPES_AND_STATE = {
    *(0x000, 0x01E, 0x035, 0x037, *range(0x102, 0x109), 0x127, *range(0x12A, 0x12F), 0x139, 0x149),
    *(0x1F0, 0x201, *range(0x209, 0x210), 0x211, 0x213, 0x214, 0x220, 0x228, 0x231, 0x234, 0x324),
    *(0x325, 0x410, 0x412, 0x415, 0x416, 0x418, 0x419, 0x41B, 0x41F, 0x429, 0x436, 0x538, 0x548),
    *(0x61C, 0x61D, 0x817, 0x81A, 0x830, _BRUSH, _PEN, *_PATTERNS, *_OTHER_OBJECTS),
}


def is_wmf(data: bytes) -> bool:
    return data.startswith((PLACEABLE, b"\1\0\x09\0", b"\2\0\x09\0"))


def read_wmf(data: bytes) -> Metafile:
    at = 40 if data.startswith(PLACEABLE) else 18
    metafile, codec, kind = Metafile("wmf", [data[:at]]), codec_of(0), None
    drawing = _Drawing(metafile.sketch)
    while kind != 0:
        words, kind = unpack_from("<IH", data, at)
        raw, at = data[at : at + 2 * words], at + 2 * words
        has_bitmap = words > (kind >> 8) + 3
        is_large = kind in _PATTERNS and len(raw) > LARGEST_PATTERN
        if words < 3 or at > len(data) or is_large or (has_bitmap and kind in _DEVICE_BITMAPS):
            raise UnreadableError
        drawing.follow(kind, raw)
        if kind == _FONT:
            codec = codec_of(raw[19])
            metafile.records.append(
                (raw[:24] + raw[24:].partition(b"\0")[0]).ljust(len(raw), b"\0")
            )
        elif kind in (TEXT_OUT, EXTENDED_TEXT_OUT):
            _add_text(metafile, kind, raw, codec)
        elif kind in _BITMAP_AT and has_bitmap:
            metafile.add_bitmap(raw, _BITMAP_AT[kind], raw[_BITMAP_AT[kind] :])
        elif kind in _SHAPES_AND_STATE or kind in _BITMAP_AT or kind in _DEVICE_BITMAPS:
            metafile.records.append(raw)
    return metafile


def _add_text(metafile: Metafile, kind: int, raw: bytes, codec: str) -> None:
    if kind == TEXT_OUT:
        count, start, width = unpack_from("<H", raw, 6)[0], 8, 0
        y, x = unpack_from("<hh", raw, start + count + count % 2)
    else:
        y, x, count, options = unpack_from("<hhHH", raw, 6)
        start = 22 if options & 6 else 14  # After a rectangle, if it is filled or clips.
        widths = raw[start + count + count % 2 :]
        width = sum(unpack_from(f"<{count}h", widths)) if len(widths) >= 2 * count else 0
        if options & 0x10:
            raise UnreadableError
    metafile.add_text(raw, raw[start : start + count].decode(codec, "replace"), codec, x, y, width)


class _Drawing:
    """A file keeps to one window, so only its direction matters."""

    def __init__(self, sketch: Sketch) -> None:
        self._sketch, self._down, self._place = sketch, 1, (0.0, 0.0)
        self._objects: dict[int, bytes] = {}  # A new one takes the lowest free number.
        self._free: list[int] = []
        self._brush: int | None = 255
        self._has_pen = True

    def follow(self, kind: int, raw: bytes) -> None:
        values: tuple[int, ...] = unpack_from(f"<{min(len(raw) // 2 - 3, 6)}h", raw, 6)
        match kind, values:
            case _ if kind in (_FONT, _BRUSH, _PEN, *_PATTERNS, *_OTHER_OBJECTS):
                self._objects[heappop(self._free) if self._free else len(self._objects)] = raw
            case 0x1F0, (number, *_) if number in self._objects:
                del self._objects[number]
                heappush(self._free, number)
            case 0x12D, (number, *_) if number in self._objects:
                self._select(self._objects[number])
            case 0x20C, (height, *_):
                self._down = -1 if height < 0 else 1
            case 0x213 | 0x214, (y, x, *_):
                self._draw([[self._place, (x, y)]] * (kind == 0x213), False)
                self._place = x, y
            case 0x41B, (bottom, right, top, left, *_):
                self._draw([rectangle(left, top, right, bottom)], True)
            case 0x61D, (_, _, height, width, y, x):
                self._draw([rectangle(x, y, x + width, y + height)], True, False)
            case 0x324 | 0x325, _:
                self._draw([_points(raw[8:])], kind == 0x324)
            case 0x538, (count, *_) if count > 0:
                ends = accumulate(unpack_from(f"<{count}H", raw, 8), initial=0)
                points = _points(raw[8 + 2 * count :])
                self._draw([points[start:end] for start, end in pairwise(ends)], True)

    def _select(self, raw: bytes) -> None:
        kind, style = unpack_from("<HH", raw, 4)
        if kind == _BRUSH:
            self._brush = None if style else grey_of(raw[8:])
        elif kind == _PEN:
            self._has_pen = style & 15 != 5

    def _draw(self, outlines: list[Outline], is_filled: bool, is_stroked: bool = True) -> None:
        outlines = [[(x, y * self._down) for x, y in outline] for outline in outlines]
        if is_filled and self._brush is not None:
            self._sketch.add(outlines, self._brush)
        if is_stroked and self._has_pen:
            self._sketch.add(outlines)


def _points(data: bytes) -> list[Point]:
    return list(iter_unpack("<hh", data[: len(data) // 4 * 4]))
