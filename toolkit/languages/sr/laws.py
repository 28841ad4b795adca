"""Citations of law and of official gazettes, whose numbers and dates stay as they are."""

from toolkit.languages.clue import clue
from toolkit.languages.rules import phrase, word_set

PROVISIONS = word_set(
    """cl. clan clana clanu clanom clanova clanovima st. stav stava stavu stavom tac. tacka tacke
    tacki tacku tackom al. alineja alineje"""
)

_ISSUE = r"\d{1,3} ?/ ?\d{2,4}(?![\d/])"
# "83/2014 - dr. zakon", "13/2017 - odluka US".
_NOTE = r"(?: ?,? ?- ?[a-z][a-z. ]{1,30}?(?= ?[,)]| i \d))?"
_DATE = r"\d{1,2}\. ?(?:\d{1,2}\.|[a-z]{3,9}) ?\d{4}\b\.?(?: godine)?"
_DAY = rf"(?: od {_DATE})?"
_GAZETTE = (
    r"(?:sluzben\w{1,3}|sl\.) ?(?:glasni[kc]|list|novin|vjesnik)\w{0,3}[^\d\n()]{0,60}?"
    rf"(?:{_ISSUE}|\d{{1,3}}(?= od \d)){_NOTE}{_DAY}"
    rf"(?:(?: ?,| i|;)\s{{0,2}}{_ISSUE}{_NOTE}){{0,40}}"
)
_NUMBERS = r"\d{1,4}[a-z]?\b\.?(?:(?:,| i| do| ?-) ?\d{1,4}[a-z]?\b(?![./]\d)\.?){0,8}"
_ARTICLE = (
    rf"(?:clan(?:a|u|om|ov[aei]|ovima)?|cl\.) ?{_NUMBERS}"
    rf"(?:,? (?:stav\w{{0,2}}|st\.|tack\w{{1,2}}|tac\.) ?{_NUMBERS}){{0,3}}"
    r"(?= (?:\w+ )?(?:zakon|ustav|uredb|pravilnik|statut|z[a-z]{1,4}\b))"
)
_STANDARD = r"(?:srps|iso|iec)(?:[ /](?:en|iso|iec)){0,3} \d[\d.:-]{1,14}\d"
_EUROPEAN = r"(?:uredb|direktiv)\w{1,2} (?:\((?:eu|ez)\) )?(?:br\. )?\d{2,4}/\d{1,4}(?:/e[uzc])?"

# The gazette that amended a law, with its page: "vidi član 3. Zakona - 144/2020-14".
_AMENDMENT = rf"zakona ?- ?{_ISSUE}(?: ?- ?\d{{1,3}}\b)?"
_APPLIES = r"prim[ij]{0,2}enj\w{2,6}"
_IN_FORCE = (
    r"\b(?:zakon|uredb|pravilnik)\w{0,2}\b(?:(?!ugovor|aneks)[^.;\n]|(?<=\d)\.){0,160}?"
    rf"(?:stup\w{{1,3}}(?: je| ce)? na snagu|{_APPLIES}(?: ce)? se|se {_APPLIES})"
    rf"(?: pocev)?(?: od| dana)? (?P<it>{_DATE})"
)
# What a law threatens, and not what somebody was fined.
_SUM = r"\d{1,3}(?:\.\d{3}){0,3}(?:,00)?"
_FINE = (
    r"\bkaznom (?:u iznosu )?"
    rf"(?P<it>(?:od {_SUM} (?:dinara )?)?do {_SUM} dinara|od {_SUM} dinara(?= kaznice))"
)

PHRASES = [
    *(
        phrase("LAW", rf"\b{citation}", 0.96)
        for citation in (_GAZETTE, _ARTICLE, _STANDARD, _EUROPEAN, _AMENDMENT)
    ),
    phrase("LAW", _IN_FORCE, 0.96, clue(f"snagu|{_APPLIES}", 190)),
    phrase("LAW", _FINE, 0.96, clue("kaznom")),
]
