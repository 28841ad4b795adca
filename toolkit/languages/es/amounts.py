"""Sums of money, in figures and in words."""

import re
from collections.abc import Callable
from decimal import Decimal

from toolkit.languages.amount_rules import AmountRules
from toolkit.languages.es import numerals
from toolkit.languages.rules import Phrase
from toolkit.regex import regex
from toolkit.spelling import fold

_FIGURE = (
    r"(?P<whole>\d{1,3}(?P<group>[., ])\d{3}(?:(?P=group)\d{3}){0,3}(?!\d)|\d{1,12})"
    r"(?:(?P<mark>[,.'´])(?P<cents>\d{1,4})(?!\d))?"
)
_CURRENCY = r"(?:[€$£]|(?:euros?|eur|pesetas?|ptas?|pts|dolares|libras|usd|gbp)\b)"
_IN_WORDS = (
    rf"\b(?P<whole>{numerals.NUMERAL})(?P<noun>\s(?:de\s)?{_CURRENCY})?"
    rf"(?:\s(?:con|y)\s(?P<cents>{numerals.NUMERAL})(?=\scentimo|\s{_CURRENCY}))?"
)
_START = r"(?<![\w/])(?<!\d[.,])(?!0(?:[.,]0+)?(?![\d.,]))"
_NOT_MONEY = r"(?![\w/]|[.,]\d|\s?%|\s(?:m[2²3]?|km|kg|kw\w?|ha|h|metros|horas|puntos|por)\b)"

PHRASES = [
    Phrase(regex(pattern), "MONEY", "", confidence)
    for pattern, confidence in [
        (
            rf"{_START}{_FIGURE}(?:\s(?:mil|millon|millones))?(?:\sde|k|\))?\s?(?:[.,]?-\s?)?{_CURRENCY}",
            0.95,
        ),
        (rf"(?<!\d)(?<!\d )(?:[€$£]|\b(?:eur|usd|gbp|chf))\s?{_START}{_FIGURE}", 0.94),
        (
            rf"\b{numerals.NUMERAL}\s(?:de\s|con\s{numerals.NUMERAL}\s)?{_CURRENCY}"
            rf"(?:\s(?:con|y)\s{numerals.NUMERAL}\scentimos?(?:\sde\seuro)?)?",
            0.94,
        ),
        (rf"{_START}\d{{1,3}}(?:\.\d{{3}})+,\d\d{_NOT_MONEY}", 0.65),
        (rf"\b(?:de|entre)\s{_START}(?P<it>{_FIGURE})\s[ay]\s[\d.,]{{1,12}}\s?{_CURRENCY}", 0.9),
        (rf"\b(?P<it>{numerals.NUMERAL})\s\([\d.,]{{1,12}}(?:\s?€)?\)\s{_CURRENCY}", 0.9),
        (rf"\b(?P<it>{numerals.NUMERAL})\s\([\d.,]{{1,12}}\s?{_CURRENCY}", 0.9),
        # In accounts, after a leader or a sign, or too large for a mark or a rate.
        (rf"(?:\.\.\s?|[\s;][+-]|(?=\d{{3}})){_START}(?P<it>\d{{1,3}},\d\d){_NOT_MONEY}", 0.6),
        (
            r"\b(?:importe|total|cuota|precio|suma|saldo|deuda|iva|base imponible|salario|"
            r"cargos?|plus|complemento|multa|fianza|renta|factura|recibo)\b"
            rf"[^\d\n]{{0,40}}{_START}(?P<it>\d+,\d\d){_NOT_MONEY}",
            0.65,
        ),
    ]
]


def _in_figures(match: re.Match[str], change: Callable[[Decimal], Decimal]) -> str:
    cents = match["cents"] or ""
    value = change(Decimal(re.sub(r"\D", "", match["whole"]) + f".{cents}"))
    whole, _, fraction = f"{value:,.{len(cents)}f}".partition(".")
    return whole.replace(",", match["group"] or "") + (match["mark"] or "") + fraction


def _in_words(match: re.Match[str], text: str, change: Callable[[Decimal], Decimal]) -> str:
    cents = numerals.read(match["cents"] or "")
    value = change(numerals.read(match["whole"]) + Decimal(cents) / 100)
    words = numerals.spell(
        int(value), "feminine" if re.search("peseta|libra", fold(text)) else "masculine"
    )
    if match["noun"]:
        noun = text[slice(*match.span("noun"))]
        words += noun + "s" * (noun.lower().endswith(("euro", "peseta")) and int(value) != 1)
    if match["cents"]:
        words += " con " + numerals.spell(int(value * 100) % 100, "masculine")
    original = text[slice(*match.span("whole"))]
    if original.isupper():
        return words.upper()
    return words[0].upper() + words[1:] if original[0].isupper() else words


def rewrite(text: str, change: Callable[[Decimal], Decimal]) -> str:
    if re.search(r"\d", text):
        return re.sub(_FIGURE, lambda match: _in_figures(match, change), text)
    if match := re.search(_IN_WORDS, fold(text)):
        return text[: match.start()] + _in_words(match, text, change) + text[match.end() :]
    return text


RULES = AmountRules(rewrite)
