"""English codes without a shape of their own, which the words before them announce."""

from functools import partial

from toolkit.languages.clue import NEAR_DIGITS
from toolkit.languages.code_cue import code_cue
from toolkit.languages.rules import CodeCue, Phrase
from toolkit.text.regex import regex

NUMBER_SIGN = r"(?:numbers?|nos?\.?|num\.?|nr\.?|n[º°]|#)"
_cue = partial(code_cue, NUMBER_SIGN, r"is|was|being|under|ref(?:erence)?\.?")

_INSURANCE = _cue(r"national insurance|nino|n\.?i\.?(?= n|:)|social security|ssn")
_HEALTH = _cue(r"nhs|chi|h&c|(?:hospital|patient)(?= n| id|:)(?: id)?|mrn")
_PAPERS = _cue(
    r"passports?|driving licen[cs]e|driver(?:'s licen[cs]e)?|visa(?= n)|brp|residence permit|"
    r"identity card|id card"
)
_COMPANY = _cue(
    r"(?:company|charity)(?: registration| reg\.?)?(?= ?n| ?#|:)|crn|registered(?= n)|"
    r"registered in (?:england(?: (?:and|&) wales)?|wales|scotland|northern ireland)(?: with)?"
)
_TAX = _cue(r"vat(?: reg(?:istration|\.)?)?|utr|(?:unique )?tax(?:payer)? reference|paye|eori")
_ACCOUNT = _cue(r"iban|accounts?|acc(?:oun)?t\.?|acc\.?|a/c|roll(?= n)")
_VEHICLE = _cue(
    r"(?:number|licen[cs]e|registration) plates?|registration(?: marks?)?(?! n)|vrm|vrn|vin|"
    r"chassis|(?:vehicle|car|van) reg(?:istration|\.)?|engine(?= n)|index(?= n| mark)(?: mark)?"
)
_PLOT = _cue(r"titles?(?= n|:)|folios?|plots?|parcels?(?= n)|uprn|cph")
_PHONE = _cue(r"(?:tele)?phone|tel|mob(?:ile)?|fax|cell|whatsapp|(?:call|ring|text)(?: \w+ on)?")
_FILE = _cue(
    r"(?:claim|case|application|appeal|file|petition|indictment|complaint|matter|docket|crime|"
    r"incident|decision|judgment|order|contract|licen[cs]e|permit|notice|certificate)s?"
    r"(?= \(?(?:n[ou]|ref|id\b)| ?[#:])(?: id)?|ref(?:erence)?s?|urn"
)
_HOLDER = _cue(
    r"policy|invoice|receipt|member(?:ship)?|customer|client(?= n|:)|employee|payroll|staff(?= n)|"
    r"student|badge|collar|warrant|prison(?:er)?(?= n)|serial|imei|meter|mpan|mprn|booking|ticket|"
    r"pcn|gmc|nmc|sra|id|password|passcode|username|pin"
)

# The first that fits wins.
CUES = [
    CodeCue(_INSURANCE, "IDPER", "national_insurance", 6, 0.92),
    CodeCue(_HEALTH, "IDPER", "health", 5, 0.92),
    CodeCue(_PAPERS, "NUMDOC", "passport", 5, 0.92),
    CodeCue(_TAX, "IDTAX", "", 7, 0.91),
    CodeCue(_COMPANY, "IDCOM", "company", 5, 0.91),
    CodeCue(_ACCOUNT, "NUMACC", "account", 6, 0.85),
    CodeCue(_cue(r"card|visa|mastercard", 1), "NUMDOC", "card", 8),
    CodeCue(_cue(r"ending(?: in| with)?(?<!year ending)(?<!period ending)"), "NUMDOC", "card"),
    CodeCue(_VEHICLE, "NUMCAR", "plate", 4, 0.85),
    CodeCue(_PLOT, "NUMPLOT", "plot", 1, 0.85),
    CodeCue(_PHONE, "CONTACT", "phone", 6),
    CodeCue(_cue(r"extension|ext\.?"), "CONTACT", "extension", 3, 0.6),
    CodeCue(_FILE, "REF", "file", 3, 0.89),
    CodeCue(_HOLDER, "IDOTH", "", 4, 0.8),
    CodeCue(_cue(r"code"), "IDOTH", "", 5, 0.72),
    CodeCue(regex(rf"(?<!\w){NUMBER_SIGN}[\s:]{{0,3}}\Z"), "IDOTH", "", 4, 0.58),
]

# Without its cue it would pass for a date.
_SORT_CODE = regex(
    r"\b(?:sort(?:ing)?[ -]?code|s/c)(?: is| no\.?)?[\s:.]{0,4}(?P<it>\d\d[ -]?\d\d[ -]?\d\d)\b"
)
_OLDER_PLATE = regex(
    r"\b(?:registration|reg\.?|plates?|vrm)(?: mark| number| no\.?)?(?: is| was)?[\s:]{1,3}"
    r"(?P<it>[a-z]\d{1,3} ?[a-z]{3}|(?!was|the|for|and)[a-z]{3} ?\d{1,4}[a-z]?)\b"
)
# Strasbourg numbers its applications by year.
_TAX_YEAR = "|".join(f"{year}/{(year + 1) % 100:02d}" for year in range(1990, 2040))
_APPLICATION = regex(rf"(?=\d)(?<![\w/.-])(?!{_TAX_YEAR})\d{{3,5}}/\d\d(?![\w/])")
_NEUTRAL_CITATION = regex(
    r"\bneutral citation(?: number| no\.?)?[\s:]{1,4}"
    r"(?P<it>\[\d{4}\] [a-z]{4,6}(?: civ| crim)? \d{1,5}(?: \([a-z]{2,6}\))?)"
)
# KB-2023-001234, CO/1234/2019.
_COURT_FILE = regex(r"\b[a-z]{2}-20\d\d-(?:[a-z]{3}-)?\d{6}\b|\b[a-z]{2,5}/\d{3,5}/(?:19|20)\d\d\b")
# Planning applications and appeals: 24/00312/FUL, 3/2024/0412, APP/X1234/W/24/3312345.
_PLANNING = regex(
    r"(?<![\w/.-])(?:[a-z0-9]{1,5}/){0,3}"
    r"(?:[012]\d/\d{3,7}/[a-z]{1,6}\d?|(?<=/)20[012]\d/\d{4,7}|(?<=[a-z]/)[012]\d/\d{4,7})"
    r"(?:/[a-z]{1,6})?(?![\w/])(?<!/ec)(?<!/eu)(?<!/eec)"
)
# No month is above 12.
_BARE_SORT_CODE = regex(r"(?=\d)(?<![\w/-])\d\d-(?:[2-9]\d|1[3-9]|00)-\d\d(?![\w/-])")

PHRASES = [
    Phrase(_SORT_CODE, "NUMACC", "sort code", 0.97, NEAR_DIGITS),
    Phrase(_OLDER_PLATE, "NUMCAR", "plate", 0.86),
    Phrase(_NEUTRAL_CITATION, "REF", "file", 0.96),
    Phrase(_COURT_FILE, "REF", "file", 0.88, NEAR_DIGITS),
    Phrase(_PLANNING, "REF", "file", 0.79, NEAR_DIGITS),
    Phrase(_APPLICATION, "REF", "file", 0.7),
    Phrase(_BARE_SORT_CODE, "NUMACC", "sort code", 0.6),
]
