"""Numbers written out in Spanish words."""

from toolkit.languages.number_words import Manner, Numerals, names
from toolkit.text.spelling import fold

_SMALL = names(
    """cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince
    dieciséis diecisiete dieciocho diecinueve veinte veintiuno veintidós veintitrés veinticuatro
    veinticinco veintiséis veintisiete veintiocho veintinueve"""
)
_TENS = names("treinta cuarenta cincuenta sesenta setenta ochenta noventa")
_HUNDREDS = names("doscient trescient cuatrocient quinient seiscient setecient ochocient novecient")


def _words(number: int, feminine: bool | None) -> list[str]:
    if number >= 10**6:
        count, rest = divmod(number, 10**6)
        head = [*_words(count, False), "millón" if count == 1 else "millones"]
    elif number >= 1000:
        count, rest = divmod(number, 1000)
        head = [*_words(count, bool(feminine)), "mil"] if count > 1 else ["mil"]
    elif number >= 200:
        count, rest = divmod(number, 100)
        head = [_HUNDREDS[count - 2] + ("as" if feminine else "os")]
    elif number >= 100:
        rest = number - 100
        head = ["ciento" if rest else "cien"]
    elif number >= 30:
        count, rest = divmod(number, 10)
        head = [_TENS[count - 3], *["y"] * bool(rest)]
    elif number in (1, 21) and feminine is not None:
        return [_SMALL[number][:-1] + "a" if feminine else "un" if number == 1 else "veintiún"]
    else:
        return [_SMALL[number]]
    return head + _words(rest, feminine) if rest else head


def spell(number: int, manner: Manner) -> str:
    return " ".join(_words(number, manner.feminine))


CARDINALS = Numerals(
    words={
        **{fold(word): n for n, word in enumerate(_SMALL)},
        **{word: 10 * n for n, word in enumerate(_TENS, 3)},
        **{s + end: 100 * n for n, s in enumerate(_HUNDREDS, 2) for end in ("os", "as")},
        **{"un": 1, "una": 1, "veintiun": 21, "veintiuna": 21, "cien": 100, "ciento": 100},
        **{"mil": 1000, "millon": 10**6, "millones": 10**6},
    },
    joiners=frozenset({"y"}),
    spell=spell,
    openers={"medio": 2},
)
NUMERAL = CARDINALS.pattern
DAY = rf"(?:treinta y uno|primero|treinta|{fold('|'.join(_SMALL[1:]))})\b"
