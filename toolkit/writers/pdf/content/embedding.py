"""Embeds our typefaces in a PDF, each with the glyphs that are used and no others."""

import zlib
from string import ascii_uppercase

from fontTools.ttLib import TTFont
from pikepdf import Array, Dictionary, Name, Pdf

from toolkit.writers.pdf.content.cmaps import to_unicode
from toolkit.writers.pdf.content.programs import for_text
from toolkit.writers.pdf.content.syntax import packed
from toolkit.writers.typefaces import Typeface

_FLAGS = {"Mono": 1, "Serif": 2, "Sans": 0}
_SYMBOLIC, _ITALIC = 4, 64


def subset_tag(number: int) -> str:
    return "".join(ascii_uppercase[number // 26**place % 26] for place in range(6)) + "+"


class OwnFont:
    def __init__(self, pdf: Pdf, typeface: Typeface) -> None:
        self._pdf, self._typeface = pdf, typeface
        self._codes: dict[str, int] = {}
        self.dictionary = pdf.make_indirect(
            Dictionary(Type=Name.Font, Subtype=Name.Type0, Encoding=Name("/Identity-H"))
        )

    def encode(self, text: str) -> bytes:
        codes, printable = self._codes, self._typeface.printable(text)
        return b"".join(codes.setdefault(char, len(codes) + 1).to_bytes(2) for char in printable)

    def finish(self) -> None:
        pdf, typeface, chars = self._pdf, self._typeface, "".join(self._codes)
        name = Name(f"/{subset_tag(zlib.crc32(chars.encode()))}{typeface.name}")
        with TTFont(typeface.path, recalcBBoxes=False, recalcTimestamp=False) as font:
            program, glyphs = for_text(font, chars)
            descriptor = self._descriptor(font, program, name)
        self.dictionary.BaseFont = name
        self.dictionary.ToUnicode = packed(pdf, to_unicode(dict(enumerate(chars, 1)), 2))
        carrier = Dictionary(
            Type=Name.Font,
            Subtype=Name.CIDFontType2,
            BaseFont=name,
            CIDSystemInfo=Dictionary(Registry="Adobe", Ordering="Identity", Supplement=0),
            FontDescriptor=pdf.make_indirect(descriptor),
            W=Array([1, [round(1000 * typeface.width(char)) for char in chars]]),
            CIDToGIDMap=packed(pdf, b"".join(glyph.to_bytes(2) for glyph in (0, *glyphs))),
        )
        self.dictionary.DescendantFonts = Array([pdf.make_indirect(carrier)])

    def _descriptor(self, font: TTFont, program: bytes, name: Name) -> Dictionary:
        typeface, head, stream = self._typeface, font["head"], packed(self._pdf, program)
        stream.Length1 = len(program)
        lengths = (
            head.xMin,
            head.yMin,
            head.xMax,
            head.yMax,
            font["hhea"].ascent,
            font["hhea"].descent,
        )
        *box, ascent, descent = (round(1000 * length / head.unitsPerEm) for length in lengths)
        return Dictionary(
            Type=Name.FontDescriptor,
            FontName=name,
            Flags=_SYMBOLIC | _FLAGS[typeface.family] | _ITALIC * typeface.italic,
            FontBBox=box,
            ItalicAngle=round(font["post"].italicAngle),
            Ascent=ascent,
            Descent=descent,
            CapHeight=round(1000 * typeface.metrics.cap_height),
            StemV=140 if typeface.bold else 80,
            FontFile2=stream,
        )


class OwnFonts(dict[Typeface, OwnFont]):
    """Gives the font of each typeface. They are whole only after `finish`."""

    def __init__(self, pdf: Pdf) -> None:
        self._pdf = pdf

    def __missing__(self, typeface: Typeface) -> OwnFont:
        self[typeface] = OwnFont(self._pdf, typeface)
        return self[typeface]

    def finish(self) -> None:
        for font in self.values():
            font.finish()
