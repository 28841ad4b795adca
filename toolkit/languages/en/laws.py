"""Citations of British and European law, whose numbers and dates stay as they are."""

from toolkit.languages.clue import clue
from toolkit.languages.rules import phrase

_YEAR = r"(?:1[2-9]|20)\d\d"
_MONTH = (
    r"(?:january|february|march|april|may|june|july|august|september|october|november|december)"
)
_DATE = rf"\d{{1,2}}(?:st|nd|rd|th)?\s{_MONTH}\s{_YEAR}"
_DAY = rf"\sof\s{_DATE}"
_NUMBER_SIGN = r"(?:no\.?\s?)"
_EXTENT = r"\((?:england|wales|scotland|northern\sireland|england\sand\swales)\)\s"

_CITATIONS = [
    rf"(?:{_EXTENT})?(?:acts?|regulations|rules|order|measure|convention|directions?)"
    rf"(?:\s\(northern\sireland\))?,?\s(?:of\s)?{_YEAR}(?![/-]\d)(?:\s\(c\.\s?\d{{1,3}}\))?",
    rf"{_YEAR}\s(?:act|regulations|rules|order|convention|c\.\s?\d{{1,3}})",
    rf"(?:s\.?\s?s?\.?i\.?|s\.r\.)\s{_YEAR}(?:/|\s{_NUMBER_SIGN})\d{{1,4}}",
    rf"(?:directive|regulation|decision)\s(?:\((?:eu|ec|eec)\)\s{_NUMBER_SIGN}?\d{{1,4}}/\d{{1,4}}"
    rf"|\d{{2,4}}/\d{{1,4}}/(?:eu|ec|eec))(?:{_DAY})?",
    rf"(?:council|commission)\s(?:directive|regulation)\s{_NUMBER_SIGN}?\d{{1,4}}/\d{{1,4}}",
    rf"\((?:eu|ec|eec)\)\s{_NUMBER_SIGN}?\d{{1,4}}/\d{{1,4}}|\d{{2,4}}/\d{{1,4}}/(?:eu|ec|eec)",
    rf"european\sparliament\sand\s(?:of\s)?the\scouncil{_DAY}",
    rf"(?:oj|official\sjournal)\s{_NUMBER_SIGN}?[lc]\s?\d{{1,3}}(?:/\d{{1,3}})?"
    r"(?:,\s\d\d?\.\d\d?\.(?:\d\d){1,2})?",
    rf"{_YEAR}\s{_NUMBER_SIGN}\d{{1,4}}(?=\s\([wcls]\.\s?\d|\s?\n)",
    rf"(?:law|decree|act|protocol)\s{_NUMBER_SIGN}\d{{1,5}}(?:/\d{{2,4}})?(?:{_DAY})?",
    rf"(?:act|law|code|convention|constitution){_DAY}",
    # So do technical standards.
    r"(?:bs|iso|iec)(?:\s(?:en|iso|iec)){0,3}\s\d{3,5}(?:-\d{1,2})?(?::\d{4})?",
]

# A court's order and a contract come into force too, on a day that is somebody's.
_LAW = rf"(?:act\b|regulations?|rules|directive|(?:section|article)\s\d|order\s{_YEAR})"
_IN_FORCE = (
    rf"\b(?<!under\s)(?<!under\sthe\s){_LAW}(?:(?:(?!agreement|contract|tenancy|order)[^.;\n]|\.\d){{0,100}}?"
    r"\sinto?\s(?:force|effect|operation)"
    r"(?:\sin\s[a-z\s]{1,24}?)?|(?:\s\d{4})?\s(?:was|were)\s(?:laid|passed|enacted)|"
    r"(?:\s\d{4})?\swere\smade)"
    rf"\s(?:on|from)\s(?P<it>{_DATE})"
)
_TAKES_EFFECT = clue(r"\s(?:force|effect|operation|laid|made|passed|enacted)\s[ofi]", 130)
_PASSAGE = (
    r"\b(?:royal\sassent|(?:first|second|third)\sreading|(?m:^)coming\sinto\sforce|"
    rf"laid\sbefore\s(?:parliament|senedd\scymru))(?:\son|[\s:.-]{{0,24}})\s(?P<it>{_DATE})"
)

PHRASES = [
    phrase("LAW", rf"(?<!\w)(?:{'|'.join(_CITATIONS)})(?!\w)", 0.96),
    phrase("LAW", _IN_FORCE, 0.96, _TAKES_EFFECT),
    phrase("LAW", _PASSAGE, 0.96, clue("assent|reading|coming|laid", 8)),
]
