"""A document's own fonts: how their strings split into glyphs, and how wide each glyph is."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from fontTools.agl import toUnicode
from fontTools.encodings.StandardEncoding import StandardEncoding
from pikepdf import Array, Dictionary, Name, Object, Stream

from toolkit.writers.pdf.content import cmaps
from toolkit.writers.pdf.content.syntax import dictionary_in, floats, list_in
from toolkit.writers.typefaces import Typeface

_CODECS = {"/WinAnsiEncoding": "cp1252", "/MacRomanEncoding": "mac_roman"}
_MONO = re.compile(r"courier|mono(?!type)|consol|typewriter|cousine|^(cm|sf|ec)tt", re.I)
_SANS = re.compile(
    r"sans|arial|arimo|helvet|calibri|carlito|aptos|verdana|tahoma|segoe|trebuc|gothic|grotes|"
    r"futura|frutiger|myriad|univers|roboto|lato|swis|nimbussan|^(cm|sf|ec)ss",
    re.I,
)
_SERIF = re.compile(
    r"serif|times|tinos|roman|cambria|caladea|garamond|georgia|palat|antiqua|minion|century|"
    r"book(man)?old|baskerv|nimbusrom|^(cm|sf|ec)(r|bx|ti|sl|c[cs])",
    re.I,
)
_BOLD = re.compile(r"bold|black|heavy|demi|-medi(?!um)|[-,]bd|^(cm|sf|ec)(ss)?bx", re.I)
_ITALIC = re.compile(r"ital|obli|slant|[-,](bold)?it$|^(cm|sf|ec)(bx)?(ti|sl)", re.I)
_FIXED_PITCH, _SERIFED, _SLANTED, _FORCE_BOLD = 1, 2, 1 << 6, 1 << 18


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
        self.name = dictionary.get("/BaseFont", Name("/None")).unparse().decode().split("+")[-1]
        self.name = self.name.lstrip("/")
        encoding = dictionary.get("/Encoding") if self.is_composite else None
        self._cmap = encoding.read_bytes() if isinstance(encoding, Stream) else b""
        self._ranges = cmaps.code_ranges(self._cmap)
        self.is_vertical = bool(re.search(rb"/WMode\s+1", self._cmap)) or (
            isinstance(encoding, Name) and str(encoding).endswith("V")
        )
        self.used: set[bytes] = set()  # The codes that the new file shows.
        self.lost: set[bytes] = set()  # Those that were removed somewhere.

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
    def differences(self) -> dict[int, Name]:
        names, code = {}, 0
        for item in list_in(dictionary_in(self.dictionary, "/Encoding"), "/Differences"):
            if isinstance(item, Name):
                names[code], code = item, code + 1
            else:
                code = int(item)
        return names

    @cached_property
    def encoded(self) -> dict[int, str]:
        """The text of a simple font's codes, by its encoding."""
        if self.is_composite:
            return {}
        base = self.dictionary.get("/Encoding")
        codec = _CODECS.get(
            str(base.get("/BaseEncoding") if isinstance(base, Dictionary) else base)
        )
        texts = (
            bytes(range(256)).decode(codec, "replace")
            if codec
            else map(toUnicode, StandardEncoding)
        )
        named = {
            code: toUnicode(name.unparse()[1:].decode()) for code, name in self.differences.items()
        }
        return {code: text for code, text in enumerate(texts) if code >= 32} | named

    @cached_property
    def named_family(self) -> str | None:
        families = ("Mono", _MONO), ("Sans", _SANS), ("Serif", _SERIF)
        return next((family for family, names in families if names.search(self.name)), None)

    @cached_property
    def typeface(self) -> Typeface:
        """The nearest of ours, going by what the font says of itself."""
        flags = int(self.descriptor.get("/Flags", 0))
        flagged = "Mono" if flags & _FIXED_PITCH else "Serif" if flags & _SERIFED else "Sans"
        heavy = flags & _FORCE_BOLD or float(self.descriptor.get("/FontWeight", 400)) >= 600
        slanted = flags & _SLANTED or abs(float(self.descriptor.get("/ItalicAngle", 0))) > 4
        bold, italic = heavy or _BOLD.search(self.name), slanted or _ITALIC.search(self.name)
        return Typeface(self.named_family or flagged, bool(bold), bool(italic))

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

    def __init__(self) -> None:
        self.known: dict[tuple[int, int] | bytes, Font] = {}

    def __getitem__(self, dictionary: Object | None) -> Font:
        if not isinstance(dictionary, Dictionary):  # Viewers fall back on this one.
            dictionary = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)
        key = dictionary.objgen if dictionary.is_indirect else dictionary.unparse()
        if key not in self.known:
            self.known[key] = Font(dictionary)
        return self.known[key]


def _by_cid(listed: list[Any], each: int) -> Iterator[tuple[int, list[float]]]:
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
