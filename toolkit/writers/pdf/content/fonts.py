"""A document's own fonts: how their strings split into glyphs, and how wide each glyph is."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import Any, NamedTuple

from fontTools.agl import toUnicode
from fontTools.encodings.StandardEncoding import StandardEncoding
from pikepdf import Array, Dictionary, Name, Object, Pdf, Stream

from toolkit.writers.pdf.content import cmaps
from toolkit.writers.pdf.content.font_names import described
from toolkit.writers.pdf.content.syntax import copy_of, dictionary_in, floats, list_in
from toolkit.writers.typefaces import Typeface

_CODECS = {"/WinAnsiEncoding": "cp1252", "/MacRomanEncoding": "mac_roman"}
_PROGRAMS = "/FontFile", "/FontFile2", "/FontFile3"


class Character(NamedTuple):
    code: bytes
    width: float  # In ems.
    is_space: bool


class Font(dict[bytes, Character]):
    """Gives the character of each code."""

    def __init__(self, dictionary: Object) -> None:
        self.dictionary = dictionary
        self.is_composite = dictionary.get("/Subtype") == Name.Type0
        self.is_type3 = dictionary.get("/Subtype") == Name.Type3
        self.carrier = (
            list_in(dictionary, "/DescendantFonts")[0] if self.is_composite else dictionary
        )
        self.descriptor = dictionary_in(self.carrier, "/FontDescriptor")
        name = dictionary.get("/BaseFont")
        self.full_name = name.unparse()[1:].decode() if isinstance(name, Name) else ""
        self.name = self.full_name.split("+")[-1]
        files = ((key, self.descriptor.get(key)) for key in _PROGRAMS)
        self.program = next(((key, it) for key, it in files if isinstance(it, Stream)), None)
        encoding = dictionary.get("/Encoding")
        base = encoding.get("/BaseEncoding") if isinstance(encoding, Dictionary) else encoding
        self.codec = _CODECS.get(str(base)) if isinstance(base, Name) else None
        self._cmap = encoding.read_bytes() if isinstance(encoding, Stream) else b""
        self._ranges = cmaps.code_ranges(self._cmap)
        self.is_vertical = bool(re.search(rb"/WMode\s+1", self._cmap)) or (
            isinstance(encoding, Name) and str(encoding).endswith("V")
        )
        self.used: set[bytes] = set()  # The codes that the new file shows.
        self.lost: set[bytes] = set()  # Those that were removed somewhere.
        self.new_codes: dict[bytes, bytes] | None = None  # If it is numbered afresh.

    def __missing__(self, code: bytes) -> Character:
        number = int.from_bytes(code)
        text = self.texts.get(number) or self.encoded.get(number, "")
        self[code] = Character(code, self._width(number), text.isspace())
        return self[code]

    def characters(self, string: bytes) -> Iterator[Character]:
        step, start = 1 + self.is_composite, 0
        while start < len(string):
            size = self._code_length(string[start : start + 4]) if self._ranges else step
            yield self[string[start : start + size]]
            start += size

    def cid(self, number: int) -> int:
        return self._cids.get(number, number)

    def glyph_number(self, number: int) -> int:
        """In a composite font's TrueType program."""
        cid, table = self.cid(number), self._glyph_numbers
        return cid if table is None else int.from_bytes(table[2 * cid : 2 * cid + 2])

    def vertical_metrics(self, character: Character) -> list[float]:
        """The advance, and where the pen stands from the glyph's origin, in ems."""
        height, advance = floats(list_in(self.carrier, "/DW2")) or (880, -1000)
        usual = [advance, character.width * 500, height]
        own = self._vertical.get(self.cid(int.from_bytes(character.code)), usual)
        return [value / 1000 for value in own]

    @cached_property
    def texts(self) -> dict[int, str]:
        cmap = self.dictionary.get("/ToUnicode")
        return cmaps.texts(cmap.read_bytes()) if isinstance(cmap, Stream) else {}

    @cached_property
    def differences(self) -> dict[int, str]:
        names, code = {}, 0
        for item in list_in(dictionary_in(self.dictionary, "/Encoding"), "/Differences"):
            if isinstance(item, Name):
                names[code], code = item.unparse()[1:].decode(), code + 1
            else:
                code = int(item)
        return names

    @cached_property
    def encoded(self) -> dict[int, str]:
        """The text of a simple font's codes, by its encoding."""
        if self.is_composite:
            return {}
        named = {code: toUnicode(name) for code, name in self.differences.items()}
        texts = "".join(toUnicode(name) or "\0" for name in StandardEncoding)
        if self.codec:
            texts = bytes(range(256)).decode(self.codec, "replace")
        return {code: text for code, text in enumerate(texts) if code >= 32} | named

    @cached_property
    def typeface(self) -> Typeface:
        return described(self.name, self.descriptor)

    @cached_property
    def widths(self) -> dict[int, float]:
        """In the font's own units, by code or CID."""
        if self.is_composite:
            return {cid: width for cid, (width,) in _by_cid(list_in(self.carrier, "/W"), 1)}
        listed = (width or 0 for width in list_in(self.dictionary, "/Widths"))
        return dict(enumerate(floats(listed), int(self.dictionary.get("/FirstChar", 0))))

    @cached_property
    def _cids(self) -> dict[int, int]:
        return cmaps.cids(self._cmap)

    @cached_property
    def _glyph_numbers(self) -> bytes | None:
        table = self.carrier.get("/CIDToGIDMap")
        return table.read_bytes() if isinstance(table, Stream) else None

    @cached_property
    def _vertical(self) -> dict[int, list[float]]:
        return dict(_by_cid(list_in(self.carrier, "/W2"), 3))

    def _code_length(self, start: bytes) -> int:
        for low, high in self._ranges:
            if low and all(a <= b <= c for a, b, c in zip(low, start, high, strict=False)):
                return len(low)
        return 1

    def _width(self, number: int) -> float:
        if self.is_composite:
            return self.widths.get(self.cid(number), float(self.carrier.get("/DW", 1000))) / 1000
        if self.is_type3:
            return self.widths.get(number, 0) * float(list_in(self.dictionary, "/FontMatrix")[0])
        if self.widths:
            return self.widths.get(number, float(self.descriptor.get("/MissingWidth", 0))) / 1000
        if self.name in ("Symbol", "ZapfDingbats"):
            from fpdf.fonts import CORE_FONTS_CHARWIDTHS

            return float(CORE_FONTS_CHARWIDTHS[self.name.lower()][chr(number)]) / 1000
        return self.typeface.width(self.encoded.get(number, "").replace("\xad", "-"))


class Fonts:
    """Reads each font of a file once."""

    def __init__(self, pdf: Pdf) -> None:
        self._pdf = pdf
        self.known: dict[tuple[int, int] | bytes, Font] = {}

    def __getitem__(self, dictionary: Object | None) -> Font:
        if not isinstance(dictionary, Dictionary):  # Viewers fall back on this one.
            dictionary = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)
        key = dictionary.objgen if dictionary.is_indirect else dictionary.unparse()
        if key not in self.known:
            if not dictionary.is_indirect:  # Pages must see the changes that are made last.
                dictionary = self._pdf.make_indirect(copy_of(dictionary))
            self.known[key] = Font(dictionary)
        return self.known[key]


def _by_cid(listed: list[Any], each: int) -> Iterator[tuple[int, list[float]]]:
    return islice(_expanded(listed, each), cmaps.MOST_ENTRIES)


def _expanded(listed: list[Any], each: int) -> Iterator[tuple[int, list[float]]]:
    at = 0
    while at + 1 < len(listed):
        first, then = int(listed[at]), listed[at + 1]
        if isinstance(then, Array):
            values = floats(then)
            yield from enumerate((values[n : n + each] for n in range(0, len(values), each)), first)
            at += 2
        else:
            values = floats(listed[at + 2 : at + 2 + each])
            yield from ((cid, values) for cid in range(first, min(int(then), 0xFFFF) + 1))
            at += 2 + each
