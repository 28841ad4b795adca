"""Sums of money in Spanish."""

from functools import partial

from toolkit.languages.amount_rules import FIGURE, SIGNS, START, AmountRules, nouns
from toolkit.languages.clue import NEAR_DIGITS, clue
from toolkit.languages.es.numerals import CARDINALS, NUMERAL
from toolkit.languages.number_words import any_of
from toolkit.languages.rules import phrase, word_set
from toolkit.text.regex import regex

_CURRENCIES = nouns("euro/euros eur dólar/dólares usd gbp") | nouns(
    "peseta/pesetas pta ptas pts libra/libras", feminine=True
)
_CURRENCY = rf"(?:{SIGNS}|{any_of(_CURRENCIES)}\b)"
_NOT_MONEY = r"(?![\w/]|[.,]\d|\s?%|\s(?:m[2²3]?|km|kg|kw\w?|ha|h|metros|horas|puntos|por)\b)"

_money = partial(phrase, "MONEY")
_BRACKETED = clue(r"\(\d", 200)

PHRASES = [
    _money(
        rf"{START}{FIGURE}(?:\s(?:mil|millon|millones))?(?:\sde|k|\))?\s?(?:[.,]?-\s?)?{_CURRENCY}",
        0.95,
    ),
    _money(rf"(?<!\d)(?<!\d )(?:[€$£]|\b(?:eur|usd|gbp|chf))\s?{START}{FIGURE}", 0.94, NEAR_DIGITS),
    _money(
        rf"\b{NUMERAL}\s(?:de\s|con\s{NUMERAL}\s)?{_CURRENCY}"
        rf"(?:\s(?:con|y)\s{NUMERAL}\scentimos?(?:\sde\seuro)?)?",
        0.94,
    ),
    _money(rf"{START}\d{{1,3}}(?:\.\d{{3}})+,\d\d{_NOT_MONEY}", 0.65),
    _money(
        rf"\b(?:de|entre)\s{START}(?P<it>{FIGURE})\s[ay]\s[\d.,]{{1,12}}\s?{_CURRENCY}",
        0.9,
        NEAR_DIGITS,
    ),
    _money(
        rf"\b(?P<it>{NUMERAL})\s\([\d.,]{{1,12}}(?:(?:\s?€)?\)\s|\s?){_CURRENCY}", 0.9, _BRACKETED
    ),
    _money(rf"{START}\d{{1,3}}(?:\.\d{{3}})+(?=\s(?:a\s|para\s|por\s)?cada\sun[oa]\b)", 0.65),
    # In accounts, after a leader or a sign, or too large for a mark or a rate.
    _money(
        rf"(?=\d)(?:(?<=\.\.)|(?<=\.\.\s)|(?<=[\s;][+-])|(?=\d{{3}})){START}\d{{1,3}},\d\d{_NOT_MONEY}",
        0.6,
    ),
    _money(
        r"\b(?:importe|total|cuota|precio|suma|saldo|deuda|iva|base imponible|salario|"
        r"cargos?|plus|complemento|multa|fianza|renta|factura|recibo)\b"
        rf"[^\d\n]{{0,40}}{START}(?P<it>\d{{1,12}},\d\d){_NOT_MONEY}",
        0.65,
        clue(r",\d\d", 68),
    ),
]

RULES = AmountRules(
    numerals=CARDINALS,
    nouns={
        **_CURRENCIES,
        **nouns("céntimo/céntimos centavo/centavos cts", power=-2),
        **nouns("mil k", power=3),
        **nouns("millón/millones m", power=6),
    },
    form_for=lambda number: int(number != 1),
    decimal_mark=",",
    cents_joiners=word_set("con y"),
    echo_cue=regex(r"en letras?|en cifras?|es decir|esto es"),
    range_gap=regex(r" ?- ?| (?:a|hasta|y) "),
    total_cue=regex(r"total|suma|rest[oa]|saldo|diferencia|pendiente|liquido|neto|de los cuales"),
    percent=r"por ?ciento|por 100",
    factors={"mitad": 2, "mitades": 2, "doble": 2, "tercio": 3, "triple": 3, "cuarta": 4},
    partitive="de",
)
