"""Sums of money in Serbian."""

from toolkit.languages.amount_rules import FIGURE, SIGNS, START, AmountRules, nouns
from toolkit.languages.number_words import any_of
from toolkit.languages.rules import Phrase, word_set
from toolkit.languages.sr.numerals import CARDINALS, form_for
from toolkit.text.regex import regex

_CODES = nouns("rsd eur usd chf gbp dem dm ffr ff csd yum") | nouns("km bam hrk", feminine=True)
_CURRENCIES = {
    **_CODES,
    **nouns("dinar/dinara/dinara din evro/evra/evra euro/eura/eura dolar/dolara/dolara"),
    **nouns("franak/franka/franaka"),
    **nouns("marka/marke/maraka funta/funte/funti kuna/kune/kuna", feminine=True),
}
# One table holds each adjective in the gender of the currency that it goes with.
_ADJECTIVES = {
    **nouns(" ".join(f"{s}i/{s}a/{s}ih" for s in ("američk", "švajcarsk", "francusk", "srpsk"))),
    **nouns(
        " ".join(f"{s}a/{s}e/{s}ih" for s in ("nemačk", "njemačk", "konvertibiln", "britansk"))
    ),
}
_SCALES = {
    **nouns("hiljada/hiljade/hiljada tisuća/tisuće/tisuća hilj", feminine=True, power=3),
    **nouns("milion/miliona/miliona milijun/milijuna/milijuna mil", power=6),
    **nouns("milijarda/milijarde/milijardi mlrd", feminine=True, power=9),
}
# In small letters, KM is a distance.
_CURRENCY = rf"(?:{SIGNS}|(?:{any_of(_ADJECTIVES)}\s)?{any_of(_CURRENCIES.keys() - {'km'})}\b)"
_NUMERAL = CARDINALS.pattern
_CENTS = rf"(?:\si\s(?:\d\d?/100|(?:\d\d?|{_NUMERAL})\s(?:par[ae]|centi|centa)\b))?"
_ECHO = r"\s?,?\s?\(\s?(?:(?:i\s)?slovima\s?:?[^()\n]{3,160}|" rf"{_NUMERAL}[a-z\s\d/]{{0,40}})\)"
_NOT_MONEY = r"(?![\w/]|[.,]\d|\s?%|\s(?:m[2²3]?|kg|kwh?|ha|ari|metara|casova|sati|bodova)\b)"
# A count is followed by what it counts.
_NO_NOUN = r"(?=\s?[^\w\s%/]\D|\.?\Z|\n|\s(?:do|od|sa?|na|za|i|u|po|uz|je|kao|odnosno|mj?esecno)\b)"

PHRASES = [
    Phrase(regex(pattern), "MONEY", "", confidence)
    for pattern, confidence in [
        (
            rf"{START}{FIGURE}(?:\s{any_of(_SCALES)}\b\.?)?(?:{_ECHO})?(?:,?-)?\s?"
            rf"(?:{_CURRENCY}|(?:(?<=,\d\d\s)|(?<=\.\d{{3}}\s))km\b)(?:{_ECHO})?",
            0.95,
        ),
        (rf"(?<!\d)(?<!\d )(?:{SIGNS}|\b(?:rsd|eur|usd|chf|din\.))\s?{START}{FIGURE}", 0.94),
        (rf"\b{_NUMERAL}\s{_CURRENCY}{_CENTS}", 0.94),
        (rf"\b{any_of(CARDINALS.words)}{{1,16}}+(?:dinar|evr|eur)[ao]?\b{_CENTS}", 0.9),
        (rf"{START}\d{{1,3}}(?:\.\d{{3}})+,\d\d{_NOT_MONEY}", 0.65),
        (
            rf"\b(?:od|izmedj?u)\s{START}(?P<it>{FIGURE})\s(?:do|i)\s[\d.,]{{1,14}}\s?{_CURRENCY}",
            0.9,
        ),
        (
            r"\b(?:iznos|ukupn|cij?en|zbir|saldo|dug|pdv|osnovic|zarad|plat|naknad|kazn|zakupnin|"
            rf"taks)[^\d\n]{{0,40}}{START}(?P<it>\d+,\d\d{_NOT_MONEY}|\d+\skm\b)",
            0.65,
        ),
        (
            r"\b(?:dosudj?en|trazen|potrazivan|[iu]s?placen|placen|ugovoren|dugovan|pozajmljen|"
            r"iznos|sum|svot|cij?en|dug|kazn|zarad|naknad|zakupnin|vrij?ednost|vrednost)[a-z]{0,3}"
            rf"(?:\s(?:od|je|iznosi|spora))?:?\s(?P<it>\d{{1,3}}(?:\.\d{{3}})+){_NO_NOUN}",
            0.7,
        ),
        (
            r"\bsvak(?:o[mj]\w?|[iae])\s(?:[a-z]+\s){0,3}po\s"
            rf"(?P<it>\d{{1,3}}(?:\.\d{{3}})+){_NO_NOUN}",
            0.65,
        ),
    ]
]

RULES = AmountRules(
    numerals=CARDINALS,
    nouns={
        **_CURRENCIES,
        **_ADJECTIVES,
        **_SCALES,
        **nouns("para/pare/para", feminine=True, power=-2),
        **nouns("cent/centa/centi fening/feninga/feninga", power=-2),
    },
    form_for=form_for,
    decimal_mark=",",
    cents_joiners=word_set("i"),
    echo_cue=regex(r"slovima|rij?ecima|brojem|brojkama"),
    range_gap=regex(r" ?- ?| (?:do|i) "),
    total_cue=regex(r"ukupn|svega|zbir|ostat|preostal|razlik|saldo|od cega|od toga|\bi to\b|neto"),
    units=word_set(
        """komada kom tona t litara l kilograma grama metara kilometara kvadrata kvadratnih kubnih
        ari hektara kwh kw casova sati dana bodova akcija dionica primeraka primjeraka stanovnika
        ljudi lica gradana glasova potpisa"""
    ),
    percent=r"odsto|posto|procen[a-z]+",
    factors={
        **dict.fromkeys(["pola", "polovina", "polovinu", "polovine", "dvostruki", "duplo"], 2),
        **dict.fromkeys(["trecina", "trecinu", "trecine", "trostruki"], 3),
        **dict.fromkeys(["cetvrtina", "cetvrtinu", "cetvrtine"], 4),
    },
)
