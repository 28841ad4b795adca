"""The nearest of our typefaces to a font, going by what the font says of itself."""

import re

from pikepdf import Object

from toolkit.writers.typefaces import Typeface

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


def named_family(name: str) -> str | None:
    families = ("Mono", _MONO), ("Sans", _SANS), ("Serif", _SERIF)
    return next((family for family, names in families if names.search(name)), None)


def described(name: str, descriptor: Object) -> Typeface:
    flags = int(descriptor.get("/Flags", 0))
    flagged = "Mono" if flags & _FIXED_PITCH else "Serif" if flags & _SERIFED else "Sans"
    heavy = flags & _FORCE_BOLD or float(descriptor.get("/FontWeight", 400)) >= 600
    slanted = flags & _SLANTED or abs(float(descriptor.get("/ItalicAngle", 0))) > 4
    bold, italic = heavy or _BOLD.search(name), slanted or _ITALIC.search(name)
    return Typeface(named_family(name) or flagged, bool(bold), bool(italic))
