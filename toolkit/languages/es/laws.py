"""Citations of Spanish law, whose numbers and dates stay as they are."""

from toolkit.languages.es.codes import NUMBER_SIGN
from toolkit.languages.rules import Phrase
from toolkit.regex import regex

_TYPE = (
    r"ley(?:\sorganica|\sforal)?|real\sdecreto(?:[\s-]?(?:ley|legislativo))?|l\.o\.|"
    r"r\.? ?d\.?(?: ?l(?:eg)?\.?)?|decreto[\s-]?(?:ley|legislativo|foral)|norma\sforal|directiva|"
    r"reglamento|orden(?:\sministerial|\sforal)?|circular|instruccion|stc|sts"
)
_DAY = r",?\s(?:del parlamento europeo y\s)?(?:del consejo,?\s)?de\s\d{1,2}\sde\s[a-z]{4,10}\b"
_YEAR = r"\sde\s(?:1[89]|20)\d\d\b"
_NUMBER = r"\d{1,4}/\d{1,4}"
_REGIONS = (
    r"andalucia|aragon|asturias|(?:illes\sb|islas\sb)alears?e?s?|canarias|cantabria|cataluna|"
    r"castilla(?:\sy\sleon|.la\smancha)|extremadura|galicia|la\srioja|pais\svasco|euskadi|"
    r"comuni[dt]a[dt]\svalenciana|comunidad\s(?:foral\s)?de\s(?:madrid|navarra)|region\sde\smurcia"
)
_REGIONAL_TITLE = rf",\s(?:del?|reguladora)\s[a-z\s]{{0,80}}?\b(?:{_REGIONS})\b"

_CITATIONS = [
    rf"(?:{_TYPE})\s(?:\((?:ue|ce|cee)\)\s)?(?:{NUMBER_SIGN} ?)?(?:[a-z]{{2,4}}/)?{_NUMBER}"
    rf"(?:/(?:cee|ce|ue))?(?:{_DAY}(?:{_YEAR})?)?(?:{_REGIONAL_TITLE})?",
    # A mayor's decrees are numbered like laws, but have no articles and no such date.
    rf"decreto\s\d{{1,3}}/\d{{4}}{_DAY}(?!{_YEAR})",
    rf"(?:art\.|articulo|anexo)\s[\d.]{{1,8}}\sdel\sdecreto\s{_NUMBER}(?:{_DAY}(?:{_YEAR})?)?",
    rf"(?:ley|real\sdecreto|constitucion|codigo\s[a-z]+|decreto(?={_DAY}\sde\s19[0-7]))"
    rf"(?:\sespanola|\shipotecaria)?(?:{_DAY})?{_YEAR}",
    # So are the state's gazette, technical standards and public classifications.
    rf"(?:boe|doue)[»\"]?,?\s{NUMBER_SIGN}\s?\d{{1,3}}{_DAY}(?:{_YEAR})?",
    r"h[am]-\d\d/[a-z]/\d\d/\w{1,4}",
    r"(?:une|iso|iec|din|cpv|cnae|ral)(?:[ -](?:en|iso|iec)){0,3}:?[ -]\d[\d.:-]{1,14}\d",
]

PHRASES = [Phrase(regex(rf"\b(?:{'|'.join(_CITATIONS)})"), "LAW", "", 0.96)]
