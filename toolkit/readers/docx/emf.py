"""Reads an enhanced metafile. Comments go, with the EMF+ and PDF copies that they hold."""

from struct import pack, unpack_from

from toolkit.readers.docx.emf_drawing import Drawing
from toolkit.readers.docx.metafile import LARGEST_PATTERN, Metafile, UnreadableError, codec_of

TEXT_8_BIT, TEXT, SMALL_TEXT = 83, 84, 108
_END, _COMMENT, _FONT = 14, 70, 82
_SHAPES_AND_STATE = {*range(2, 70), *range(71, 76), *range(85, 93), 95, 98, 115, 118, 120}
_PATTERNS = (93, 94)
_BITMAP_OFFSETS = {76: 84, 77: 84, 80: 48, 81: 48, 114: 84, 116: 84}
_UNREADABLE = (78, 79, 96, 97)  # Masked bitmaps, and lists of strings.
_BY_GLYPH, _NO_RECTANGLE, _SMALL_CHARACTERS = 0x10, 0x100, 0x200


def is_emf(data: bytes) -> bool:
    return data[40:44] == b" EMF"


def read_emf(data: bytes) -> Metafile:
    metafile, codec = Metafile("emf", [_header(data)]), codec_of(0)
    drawing = Drawing(metafile.sketch)
    at, kind = unpack_from("<I", data, 4)[0], 0
    while kind != _END:
        kind, size = unpack_from("<II", data, at)
        raw, at = data[at : at + size], at + size
        is_only_plus = kind == _COMMENT and raw[12:18] == b"EMF+\x01\x40" and not raw[18] & 1
        is_large = kind in _PATTERNS and size > LARGEST_PATTERN
        if size < 8 or size != len(raw) or kind in _UNREADABLE or is_only_plus or is_large:
            raise UnreadableError
        drawing.follow(kind, raw)
        if kind == _FONT:  # What follows the font's name is whatever was in the maker's memory.
            codec, face = codec_of(raw[35]), raw[40:104].decode("utf_16_le", "replace")
            name = face.partition("\0")[0].encode("utf_16_le")
            metafile.records.append((raw[:40] + name).ljust(size, b"\0"))
        elif kind in (TEXT_8_BIT, TEXT, SMALL_TEXT):
            _add_text(metafile, kind, raw, codec)
        elif (offsets := _BITMAP_OFFSETS.get(kind)) and any(raw[offsets + 12 : offsets + 16]):
            info, info_size, bits, bits_size = unpack_from("<4I", raw, offsets)
            metafile.add_bitmap(raw, offsets, raw[info:][:info_size], raw[bits:][:bits_size])
        elif kind in _SHAPES_AND_STATE or kind in _PATTERNS or offsets:
            metafile.records.append(raw)
    return metafile


def _header(data: bytes) -> bytes:
    """Without the description."""
    size, description = unpack_from("<I", data, 4)[0], unpack_from("<I", data, 64)[0]
    is_long = min(size, description or size) >= 108
    extension = bytes(12) + data[100:108] if is_long else b""
    return pack("<II", 1, 88 + len(extension)) + data[8:60] + bytes(8) + data[68:88] + extension


def _add_text(metafile: Metafile, kind: int, raw: bytes, codec: str) -> None:
    if kind == SMALL_TEXT:
        x, y, count, options = unpack_from("<iiII", raw, 8)
        start, width = 36 if options & _NO_RECTANGLE else 52, 0
        codec = "latin_1" if options & _SMALL_CHARACTERS else "utf_16_le"
    else:
        x, y, count, start, options = unpack_from("<iiIII", raw, 36)
        widths = unpack_from("<I", raw, 56 if options & _NO_RECTANGLE and start < 76 else 72)[0]
        width = sum(unpack_from(f"<{count}i", raw, widths)) if widths and count else 0
        codec = "utf_16_le" if kind == TEXT else codec
    if options & _BY_GLYPH and count:
        raise UnreadableError
    text = raw[start : start + count * len(" ".encode(codec))].decode(codec, "replace")
    metafile.add_text(raw, text, codec, x, y, width)
