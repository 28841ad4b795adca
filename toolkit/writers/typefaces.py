"""The typefaces that surrogates are set in. They measure as Arial, Times and Courier do."""

import unicodedata
from functools import cache
from pathlib import Path
from typing import NamedTuple

FAMILIES = "Sans", "Serif", "Mono"
_MISSING = "□"


class Metrics(NamedTuple):
    """In ems."""

    widths: dict[str, float]
    x_height: float
    cap_height: float


class Typeface(NamedTuple):
    family: str = "Sans"
    bold: bool = False
    italic: bool = False

    @property
    def style(self) -> str:
        return "Bold" * self.bold + "Italic" * self.italic or "Regular"

    @property
    def name(self) -> str:
        return f"Pseudokit{self.family}-{self.style}"

    @property
    def path(self) -> Path:
        return Path(__file__).with_name("fonts") / f"{self.name}.ttf"

    @property
    def metrics(self) -> Metrics:
        return _metrics(self)

    def printable(self, text: str) -> str:
        """A letter that the typeface lacks loses its accents, or else becomes a box."""
        widths = self.metrics.widths
        if text.isascii() and text.isprintable():
            return text
        return "".join(
            char if char in widths else _plainer(char, widths)
            for char in unicodedata.normalize("NFC", text)
            if unicodedata.category(char) != "Cf"
        )

    def width(self, text: str) -> float:
        """In ems."""
        return sum(map(self.metrics.widths.__getitem__, self.printable(text)))


def _plainer(char: str, widths: dict[str, float]) -> str:
    if char.isspace():
        return " "
    return "".join(filter(widths.__contains__, unicodedata.normalize("NFKD", char))) or _MISSING


@cache
def _metrics(face: Typeface) -> Metrics:
    from fontTools.ttLib import TTFont

    with TTFont(face.path, lazy=True) as font:
        em, advances, heights = font["head"].unitsPerEm, font["hmtx"], font["OS/2"]
        # Whole thousandths, which is all that some viewers take from a PDF's list of widths.
        widths = {
            chr(code): round(advances[glyph][0] / em, 3)
            for code, glyph in font.getBestCmap().items()
        }
        return Metrics(widths, heights.sxHeight / em, heights.sCapHeight / em)
