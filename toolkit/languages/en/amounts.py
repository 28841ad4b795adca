"""Sums of money in English."""

from functools import partial

from toolkit.languages.amount_rules import FIGURE, SIGNS, START, AmountRules, nouns
from toolkit.languages.clue import NEAR_DIGITS, clue
from toolkit.languages.en.numerals import CARDINALS
from toolkit.languages.number_words import any_of
from toolkit.languages.rules import phrase, word_set
from toolkit.text.regex import regex

_CODES = nouns("gbp eur usd chf cad aud pln sek nok dkk trl rub frf dem")
_CURRENCIES = _CODES | nouns(
    """pound/pounds euro/euros dollar/dollars franc/francs lira/liras zloty/zlotys rouble/roubles
    dinar/dinars krona/kronor krone/kroner rupee/rupees guinea/guineas quid yen sterling"""
)
_HUNDREDTHS = nouns("penny/pence cent/cents p", power=-2)
_SCALES = {
    **nouns("thousand k", power=3),
    **nouns("million m mn", power=6),
    **nouns("billion bn b", power=9),
    **nouns("trillion tn", power=12),
}
_NATION = r"(?:(?:us|turkish|polish|swiss|french|swedish|danish|norwegian|russian|cyprus)\s)?"
_CURRENCY = rf"{_NATION}{any_of(_CURRENCIES)}\b(?:\ssterling)?"
_SCALE = rf"(?:\s?{any_of(_SCALES)}\b)?"
_NUMERAL = rf"(?:(?:half\s)?a\s(?=hundred|thousand|[mb]illion))?{CARDINALS.pattern}"
_PENCE = r"\s(?:pence|penny|cents?)\b"
_NOT_MONEY = r"(?![\w/]|[.,]\d|\s?%|\s(?:m[2²3]?|km|kg|kwh?|metres|miles|hours|per\scent|[ap]m)\b)"

_money = partial(phrase, "MONEY")

PHRASES = [
    _money(
        rf"(?:{SIGNS}|\b{any_of(_CODES)})\s?(?!0(?:\.0+)?(?![\d.,])){FIGURE}{_SCALE}"
        r"(?:p\b|\s?-\s?\d[\d,.]{0,12}(?<=\d)(?:[km]|\smillion)?\b(?![/%]))?"
        r"(?!\d*/\d+[a-z])",  # CAD 4418/31AUG22 is a police log.
        0.95,
        NEAR_DIGITS,
    ),
    _money(rf"{START}{FIGURE}{_SCALE}(?:\s?{_CURRENCY}|\s?€(?!\s?\d)|{_PENCE})", 0.94),
    _money(rf"{START}\d\d?(?:\.\d\d?)?p\b(?!\.m)", 0.8),
    _money(rf"\b{_NUMERAL}(?:\s{_CURRENCY}(?:\s(?:and\s)?{_NUMERAL}{_PENCE})?|{_PENCE})", 0.94),
    _money(rf"{START}\d{{1,3}}(?:,\d{{3}})+(?=\s(?:each|apiece)\b)", 0.65),
    _money(rf"\b(?P<it>{_NUMERAL})\s\({SIGNS}\s?\d", 0.9, clue(rf"\({SIGNS}", 200)),
    _money(rf"{START}\d{{1,3}}(?:,\d{{3}})+\.\d\d{_NOT_MONEY}", 0.65),
    _money(
        r"\b(?:amount|(?:sub)?total|price|sum|balance|debt|vat|salary|pay|fees?|rent|deposit|"
        rf"fine|tax|arrears|costs?)\b[^\d\n]{{0,40}}{START}(?P<it>\d{{1,12}}\.\d\d){_NOT_MONEY}",
        0.65,
        clue(r"\.\d\d", 64),
    ),
]

RULES = AmountRules(
    numerals=CARDINALS,
    nouns=_CURRENCIES | _HUNDREDTHS | _SCALES,
    form_for=lambda number: int(number != 1),
    decimal_mark=".",
    cents_joiners=word_set("and"),
    echo_cue=regex(r"in words|in figures|that is|i\.e\.|say"),
    range_gap=regex(rf"(?: ?- ?| (?:to|and) ){SIGNS}?"),
    total_cue=regex(
        r"total|balance|remain|differen|altogether|outstanding|leaving|compris|made up|of which|"
        r"\b(?:sum|net|rest|in all|plus|less)\b"
    ),
    percent=r"per ?cent",
    factors={"half": 2, "halves": 2, "twice": 2, "double": 2, "third": 3, "quarter": 4},
)
