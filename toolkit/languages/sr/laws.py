"""Citations of law and of official gazettes, whose numbers and dates stay as they are."""

from toolkit.languages.rules import Phrase
from toolkit.regex import regex

_ISSUE = r"\d{1,3} ?/ ?\d{2,4}(?![\d/])"
# "83/2014 - dr. zakon", "13/2017 - odluka US".
_NOTE = r"(?: ?,? ?- ?[a-z][a-z. ]{1,30}?(?= ?[,)]| i \d))?"
_DAY = r"(?: od \d{1,2}\. ?(?:\d{1,2}\.|[a-z]{3,9}) ?\d{4}\b\.?(?: godine)?)?"
_GAZETTE = (
    r"(?:sluzben\w{1,3}|sl\.) ?(?:glasni[kc]|list|novin|vjesnik)\w{0,3}[^\d\n()]{0,60}?"
    rf"{_ISSUE}{_NOTE}{_DAY}(?:(?: ?,| i|;)\s{{0,2}}{_ISSUE}{_NOTE}){{0,40}}"
)
_NUMBERS = r"\d{1,4}[a-z]?\b\.?(?:(?:,| i| do| ?-) ?\d{1,4}[a-z]?\b(?![./]\d)\.?){0,8}"
_ARTICLE = (
    rf"(?:clan(?:a|u|om|ov[aei]|ovima)?|cl\.) ?{_NUMBERS}"
    rf"(?:,? (?:stav\w{{0,2}}|st\.|tack\w{{1,2}}|tac\.) ?{_NUMBERS}){{0,3}}"
    r"(?= (?:\w+ )?(?:zakon|ustav|uredb|pravilnik|statut|z[a-z]{1,4}\b))"
)
_STANDARD = r"(?:srps|iso|iec)(?:[ /](?:en|iso|iec)){0,3} \d[\d.:-]{1,14}\d"
_EUROPEAN = r"(?:uredb|direktiv)\w{1,2} (?:\((?:eu|ez)\) )?(?:br\. )?\d{2,4}/\d{1,4}(?:/e[uzc])?"

PHRASES = [
    Phrase(regex(rf"\b{citation}"), "LAW", "", 0.96)
    for citation in (_GAZETTE, _ARTICLE, _STANDARD, _EUROPEAN)
]
