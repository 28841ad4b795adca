"""Numbers written out in Spanish words."""

import re
from functools import cache

from unicode_rbnf import RbnfEngine

from toolkit.spelling import fold

_SMALL = (
    "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince "
    "dieciseis diecisiete dieciocho diecinueve veinte veintiuno veintidos veintitres "
    "veinticuatro veinticinco veintiseis veintisiete veintiocho veintinueve"
)
_TENS = "treinta cuarenta cincuenta sesenta setenta ochenta noventa"
_HUNDREDS = "doscient trescient cuatrocient quinient seiscient setecient ochocient novecient"
_VALUES = {
    **{word: n for n, word in enumerate(_SMALL.split())},
    **{word: 10 * n for n, word in enumerate(_TENS.split(), 3)},
    **{s + end: 100 * n for n, s in enumerate(_HUNDREDS.split(), 2) for end in ("os", "as")},
    **{"un": 1, "una": 1, "veintiun": 21, "veintiuna": 21, "cien": 100, "ciento": 100},
}
_WORD = "(?:" + "|".join([*_VALUES, "mil", "millon", "millones"]) + r")\b"

NUMERAL = rf"{_WORD}(?:\s(?:y\s)?{_WORD}){{0,14}}"
DAY = "(?:treinta y uno|primero|treinta|" + "|".join(_SMALL.split()[1:]) + r")\b"


def read(words: str) -> int:
    total = group = 0
    for word in re.findall(r"\w+", fold(words)):
        if word == "mil":
            group = max(group, 1) * 1000
        elif word.startswith("millon"):
            total, group = max(group, 1) * 10**6, 0
        else:
            group += 1 if word == "primero" else _VALUES.get(word, 0)
    return total + group


@cache
def _engine() -> RbnfEngine:
    return RbnfEngine.for_language("es")


def spell(number: int, gender: str = "") -> str:
    """`gender` is that of the noun after it, masculine or feminine."""
    rules = f"spellout-cardinal-{gender}" if gender else "spellout-numbering"
    return _engine().format_number(number, ruleset_names=[rules]).text.replace("\u00ad", "")
