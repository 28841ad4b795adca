"""Writes a metafile again, with its strings and bitmaps as they have become."""

import io
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from struct import pack, unpack_from

from PIL import ImageFont

from toolkit.readers.docx import emf, wmf
from toolkit.readers.docx.metafile import Bitmap, Metafile, Text
from toolkit.readers.docx.pictures import decoded

_FONT = Path(__file__).parent.parent / "fonts" / "PseudokitSans-Regular.ttf"
_INFO_SIZE, _CLIPS_OR_FILLS = 40, 6


def to_bytes(metafile: Metafile, bitmaps: Mapping[bytes, bytes]) -> bytes:
    """`bitmaps` has those that were repainted."""
    is_emf, records = metafile.format == "emf", []
    for record in metafile.records:
        if isinstance(record, Text) and record.spot.read() != record.old:
            record = (_emf_text if is_emf else _wmf_text)(record, record.spot.read())
        elif isinstance(record, Bitmap) and record.file in bitmaps:
            record = (_emf_bitmap if is_emf else _wmf_bitmap)(record, _dib(bitmaps[record.file]))
        records.append(record if isinstance(record, bytes) else record.raw)
    header, size = bytearray(records[0]), sum(map(len, records))
    if is_emf:
        header[48:56] = pack("<II", size, len(records))
    else:
        header[-12:-8] = pack("<I", (size - len(header) + 18) // 2)
        header[-6:-2] = pack("<I", max(map(len, records[1:])) // 2)
    return b"".join([header, *records[1:]])


@cache
def _length(character: str) -> float:
    return ImageFont.truetype(_FONT, 100).getlength(character)


def _widths(text: Text, new: str) -> list[int]:
    scale = text.width / (sum(map(_length, text.old)) or 1)
    return [round(_length(character) * scale) for character in new if text.width]


def _emf_text(text: Text, new: str) -> bytes:
    kind, letters = unpack_from("<I", text.raw)[0], new.encode("utf_16_le")
    count, letters = len(letters) // 2, letters + bytes(-len(letters) % 4)
    if kind == emf.SMALL_TEXT:
        body = pack("<iiII", *text.place, count, 0x100) + text.raw[24:36] + letters
    else:
        kind, options = emf.TEXT, unpack_from("<I", text.raw, 52)[0]
        widths = pack(f"<{count}i", *(_widths(text, new) + [0] * count)[:count]) * bool(text.width)
        body = pack("<4i", 0, 0, -1, -1) + text.raw[24:44]  # With no bounds, which give a width.
        body += pack("<III", count, 76, options & _CLIPS_OR_FILLS) + text.raw[56:72].ljust(16)
        body += pack("<I", (76 + len(letters)) * bool(widths)) + letters + widths
    return pack("<II", kind, 8 + len(body)) + body


def _wmf_text(text: Text, new: str) -> bytes:
    letters = new.encode(text.codec, "replace")
    is_extended = unpack_from("<H", text.raw, 4)[0] == wmf.EXTENDED_TEXT_OUT
    options = text.raw[12] & _CLIPS_OR_FILLS * is_extended
    body = pack("<hhHH", *text.place[::-1], len(letters), options) + text.raw[14:22] * bool(options)
    body += letters + bytes(len(letters) % 2)
    body += b"".join(pack("<H", width & 0xFFFF) for width in _widths(text, new))
    return pack("<IH", 3 + len(body) // 2, wmf.EXTENDED_TEXT_OUT) + body


def _dib(file: bytes) -> bytes:
    decoded(file).convert("RGBA").save(dib := io.BytesIO(), "DIB")
    return dib.getvalue()


def _emf_bitmap(bitmap: Bitmap, dib: bytes) -> bytes:
    head = bytearray(bitmap.raw[: max(unpack_from("<I", bitmap.raw, bitmap.at)[0], bitmap.at + 16)])
    offsets = len(head), _INFO_SIZE, len(head) + _INFO_SIZE, len(dib) - _INFO_SIZE
    head[bitmap.at : bitmap.at + 16] = pack("<4I", *offsets)
    head[4:8] = pack("<I", len(head) + len(dib))
    return bytes(head) + dib


def _wmf_bitmap(bitmap: Bitmap, dib: bytes) -> bytes:
    return pack("<I", (bitmap.at + len(dib)) // 2) + bitmap.raw[4 : bitmap.at] + dib
