"""Citations of British and European law, whose numbers and dates stay as they are."""

from toolkit.languages.rules import Phrase
from toolkit.regex import regex

_YEAR = r"(?:1[2-9]|20)\d\d"
_MONTH = (
    r"(?:january|february|march|april|may|june|july|august|september|october|november|december)"
)
_DAY = rf"\sof\s\d{{1,2}}\s{_MONTH}\s{_YEAR}"
_NUMBER_SIGN = r"(?:no\.?\s?)"
_EXTENT = r"\((?:england|wales|scotland|northern\sireland|england\sand\swales)\)\s"

_CITATIONS = [
    rf"(?:{_EXTENT})?(?:acts?|regulations|rules|order|measure|convention|directions?)"
    rf"(?:\s\(northern\sireland\))?,?\s(?:of\s)?{_YEAR}(?![/-]\d)(?:\s\(c\.\s?\d{{1,3}}\))?",
    rf"{_YEAR}\s(?:act|regulations|rules|order|convention|c\.\s?\d{{1,3}})",
    rf"(?:s\.?\s?s?\.?i\.?|s\.r\.)\s{_YEAR}(?:/|\s{_NUMBER_SIGN})\d{{1,4}}",
    rf"(?:directive|regulation|decision)\s(?:\((?:eu|ec|eec)\)\s{_NUMBER_SIGN}?\d{{1,4}}/\d{{1,4}}"
    rf"|\d{{2,4}}/\d{{1,4}}/(?:eu|ec|eec))(?:{_DAY})?",
    rf"(?:law|decree|act|protocol)\s{_NUMBER_SIGN}\d{{1,5}}(?:/\d{{2,4}})?(?:{_DAY})?",
    rf"(?:act|law|code|convention|constitution){_DAY}",
    # So do technical standards.
    r"(?:bs|iso|iec)(?:\s(?:en|iso|iec)){0,3}\s\d{3,5}(?:-\d{1,2})?(?::\d{4})?",
]

PHRASES = [Phrase(regex(rf"(?<!\w)(?:{'|'.join(_CITATIONS)})(?!\w)"), "LAW", "", 0.96)]
