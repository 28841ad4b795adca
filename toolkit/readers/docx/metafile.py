"""A Windows metafile, EMF or WMF, as a list of the records that are understood."""

import struct
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from lxml import etree

from toolkit.readers.bitext.sharing import words_part
from toolkit.readers.docx.markup import Spot
from toolkit.readers.docx.passages import Passage, Piece, piece_at
from toolkit.readers.docx.sketch import Sketch
from toolkit.source import Role

LARGEST_PATTERN = 600  # Bytes of a brush's bitmap. Text does not fit in it.
_MOST_STRIPS, _WIDE = 3, 200


class UnreadableError(ValueError):
    """The picture may show text that cannot be got at."""


class Text(NamedTuple):
    raw: bytes
    old: str
    codec: str
    place: tuple[int, int]
    width: int  # 0 if the font decides.
    spot: Spot  # Holds it for editing.


class Bitmap(NamedTuple):
    raw: bytes
    at: int  # Where in the record the bitmap is, in WMF, or its offsets are, in EMF.
    file: bytes  # As a BMP.


@dataclass
class Metafile:
    format: str
    records: list[bytes | Text | Bitmap] = field(default_factory=list)
    sketch: Sketch = field(default_factory=Sketch)

    def add_text(self, raw: bytes, text: str, codec: str, x: int, y: int, width: int) -> None:
        element = etree.Element("text")
        element.text = text = "".join(it if it.isprintable() else " " for it in text)
        self.records.append(Text(raw, text, codec, (x, y), width, Spot(element)))

    def add_bitmap(self, raw: bytes, at: int, info: bytes, bits: bytes = b"") -> None:
        start = 14 + len(info) if bits else 0  # Given 0, Pillow takes the end of the colours.
        header = struct.pack("<2sI4xI", b"BM", 14 + len(info + bits), start)
        self.records.append(Bitmap(raw, at, header + info + bits))

    @property
    def bitmaps(self) -> list[bytes]:
        files = [record.file for record in self.records if isinstance(record, Bitmap)]
        widths = [int.from_bytes(file[18:22], "little") for file in dict.fromkeys(files)]
        if any(width > _WIDE and widths.count(width) > _MOST_STRIPS for width in set(widths)):
            raise UnreadableError  # One picture in strips, which cut through its lines.
        return files

    def passage(self) -> Passage:
        texts = [record for record in self.records if isinstance(record, Text)]
        pieces = [piece_at(text.spot) for text in texts[:1]]
        for before, text in pairwise(texts):
            pieces += Piece(_gap(before, text)), piece_at(text.spot)
        return Passage(pieces, Role.BODY)


def codec_of(charset: int) -> str:
    return {204: "cp1251", 238: "cp1250"}.get(charset, "cp1252")


def _gap(before: Text, text: Text) -> str:
    if before.place[1] != text.place[1] or text.place[0] < before.place[0]:
        return "\n"
    is_spaced = before.old.endswith(" ") or text.old.startswith(" ")
    if not before.width:
        is_spelt = len(before.old) == len(text.old) == 1 or text.place == before.place
        return "" if is_spaced or is_spelt else " "
    letters = (text.place[0] - before.place[0] - before.width) * len(before.old) / before.width
    if not -1 < letters < 2:
        return "\t"
    return " " * (not is_spaced and (letters > 0.3 or words_part(before.old, text.old)))
