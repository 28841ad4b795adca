"""Citations of Spanish law, whose numbers and dates stay as they are."""

from toolkit.languages.clue import clue
from toolkit.languages.es.codes import NUMBER_SIGN
from toolkit.languages.rules import phrase

_TYPE = (
    r"ley(?:\sorganica|\sforal)?|real\sdecreto(?:[\s-]?(?:ley|legislativo))?|l\.o\.|"
    r"r\.? ?d\.?(?: ?l(?:eg)?\.?)?|decreto[\s-]?(?:ley|legislativo|foral)|norma\sforal|directiva|"
    r"reglamento|orden(?:\sministerial|\sforal)?|circular|instruccion|stc|sts"
)
_DAY = r",?\s(?:del parlamento europeo y\s)?(?:del consejo,?\s)?de\s\d{1,2}\sde\s[a-z]{4,10}\b"
_YEAR = r"\sde\s(?:1[89]|20)\d\d\b"
_NUMBER = r"\d{1,4}/\d{1,4}"
_DATE = rf"\d{{1,2}}\sde\s[a-z]{{4,10}}\b(?:{_YEAR})?"
_ISSUE = rf"{NUMBER_SIGN}\s?\d{{1,3}}\b"
_PRINTED = rf"(?:del?\s)?(?:fecha\s)?(?:(?:lunes|martes|miercoles|jueves|viernes|sabado)\s)?{_DATE}"
_OLD_LAWS = r"expropiacion\sforzosa|enjuiciamiento\s(?:civil|criminal)|propiedad\shorizontal"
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
    rf"(?:\sespanola|\shipotecaria|\sde\s(?:{_OLD_LAWS}))?(?:{_DAY})?{_YEAR}",
    # So are the state's gazette, technical standards and public classifications.
    rf"(?:boe|doue|boletin\soficial\sdel\sestado)[»\"]?,?\s"
    rf"(?:{_ISSUE}(?:,?\s{_PRINTED})?|{_PRINTED})",
    rf"{_ISSUE}\s(?=boletin\soficial\sdel\sestado)|{_ISSUE}\s{_PRINTED}(?=\ssec\.)",
    r"(?<!cve:\s)boe-?a-\d{4}-\d{1,6}\b",  # A page's own code would lead to its original.
    rf"{_NUMBER}/(?:cee|ce|ue)\b(?:{_DAY}(?:{_YEAR})?)?",
    r"d\.\s?l\.:\s[a-z]{1,2}-\d{1,5}/\d{4}|issn:?\s\d{4}-\d{3}[\dx]",
    r"h[am]-\d\d/[a-z]/\d\d/\w{1,4}",
    r"(?:une|iso|iec|din|cpv|cnae|ral)(?:[ -](?:en|iso|iec)){0,3}:?[ -]\d[\d.:-]{1,14}\d",
]

_IN_FORCE = (
    r"\b(?:ley|real\sdecreto|reglamento|ordenanza|articulo|disposicion|norma)\b"
    r"(?:(?!contrato|convenio|acuerdo|poliza)[^.;\n]){0,100}?"
    rf"\sen\svigor\s(?:el\s|a\spartir\sdel\s|desde\sel\s)(?:dia\s)?(?P<it>{_DATE})"
)
_AMENDED = rf"\bconsolidado\s{{1,3}}ultima\smodificacion:\s(?P<it>{_DATE})"

PHRASES = [
    phrase("LAW", rf"\b(?:{'|'.join(_CITATIONS)})", 0.96),
    phrase("LAW", _IN_FORCE, 0.96, clue("vigor", 130)),
    phrase("LAW", _AMENDED, 0.96, clue("modificacion:", 24)),
]
