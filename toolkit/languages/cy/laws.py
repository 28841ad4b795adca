"""Citations of law in Welsh, whose numbers and dates stay as they are."""

from toolkit.languages.clue import NEAR_DIGITS
from toolkit.languages.cy.mutation import any_form
from toolkit.languages.rules import Phrase
from toolkit.text.regex import regex

_YEAR = r"(?:1[2-9]|20)\d\d(?![/-]?\d)"
_KINDS = any_form("Deddf Deddfau Rheoliadau Mesur Gorchymyn Rheolau Cyfarwyddydau Confensiwn")
_SMALL = r"(?:y|yr|a|ac|ag|â|i|o|ar|am|at|yn|ym|yng|gan|dros|drwy|er|etc\.|mewn|rhag|[aio]['’]r)"
# A title, a month or "yn" before the year shows that a sentence goes on, and no law's name.
_WORD = (
    r"(?!(?:Mr|Mrs|Ms|Miss|Dr|Llys|Barnwr|Ionawr|Chwefror|Mawrth|Ebrill|Mai|Mehefin|Gorffennaf|"
    r"Awst|Medi|Hydref|Tachwedd|Rhagfyr)\b)[A-ZÂÊÎÔÛŴŶ][\w'’-]{1,30},?"
)
_BRACKETS = r"\([^()\n]{1,120}\)"
_NAME = (
    rf"(?<!\w)(?:{_KINDS}|DEDDF|RHEOLIADAU|MESUR|GORCHYMYN)"
    rf"(?:(?:\s{_SMALL}){{0,2}}\s(?:{_WORD}|[AIOY]['’]?R?(?= )|{_BRACKETS})){{0,16}}\s{_YEAR}"
)
_WALES, _UNION = r"(?:\s\(cy\.\s?\d{1,4}\))?", "(?:eu|ec|ue|ce|eec)"
_NUMBER = (
    rf"(?<!\w)(?:o\.?\s?s\.?\s\d{{4}}(?:/|\srhif\s)\d{{1,4}}{_WALES}"
    rf"(?:(?:,|,?\sac?)\s\d{{4}}/\d{{1,4}}{_WALES}){{0,40}}"
    r"|oj\s(?:rhif\s)?[lc]\s?\d{1,3},?\s\d\d?\.\d\d?\.\d{2,4}"
    rf"|{_YEAR}\s(?:rhif\s\d{{1,4}}\s\(cy\.\s?\d{{1,4}}\)|\(?(?:p|dccc|dsc|mccc)\.?\s\d{{1,3}}\b\)?)"
    rf"|{any_form('rheoliad cyfarwyddeb penderfyniad')}(?:\s[a-z']+){{0,4}}\s"
    rf"(?:\({_UNION}\)\s(?:rhif\s)?\d{{1,4}}/\d{{1,4}}|\d{{2,4}}/\d{{1,4}}/{_UNION})"
    rf"(?:\sdyddiedig\s\d\d?\s[a-z]{{3,10}}\s{_YEAR})?|{any_form('rheoliad')}\s\d{{2,4}}/\d{{2,4}})"
)

PHRASES = [
    Phrase(regex(_NAME), "LAW", "", 0.96, as_written=True),
    Phrase(regex(_NUMBER), "LAW", "", 0.96, NEAR_DIGITS._replace(lead=60)),
]
