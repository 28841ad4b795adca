"""Street types, buildings, flats and house numbers."""

from toolkit.languages.rules import Phrase, any_word, cue, word_set
from toolkit.text.regex import Pattern, regex

_SURE_SUFFIXES = """road rd street avenue ave lane ln crescent cres terrace mews boulevard gardens
    gdns wynd cottage cottages villas mansions farmhouse"""
# Everyday words, which make a street only with a number or a postcode.
_OTHER_SUFFIXES = """close drive way place court square grove hill park row walk rise view green
    parade quay wharf yard gate vale croft chase mead meadow meadows fields fold bank brae loan end
    side circus approach broadway causeway embankment esplanade promenade highway passage path
    ridge mount common heights point reach dene lea garth orchard paddock ride buildings house lodge
    farm hall manor grange barn mill tower towers estate centre chambers apartments flats bungalow
    dale rectory vicarage hostel dr cl ct pl sq terr tce gr"""
_SUFFIXES = any_word(f"{_SURE_SUFFIXES} {_OTHER_SUFFIXES}")
# The last of several is the type: Green Park Road. St before a name and a type is a saint.
SUFFIX = regex(
    rf"(?<=[a-z'.]{{2}}\s)(?:(?P<sure>{any_word(_SURE_SUFFIXES)}"
    rf"|st\b(?!\.?\s[a-z']{{3,14}}\s{_SUFFIXES}))|{any_word(_OTHER_SUFFIXES)}"
    rf"|(?:business|retail|science)\spark\b|(?:industrial|trading)\sestate\b)"
    rf"(?! (?:{_SUFFIXES}|st\b(?!\.? [a-z])))"
)
_WELSH_TYPES = "heol ffordd stryd rhodfa"
_OTHER_TYPES = "lon maes clos llys cae bryn parc ty rue"
BOX = r"p\.? ?o\.? box\b"
TYPE = regex(rf"(?<![\w/])(?:(?P<sure>{any_word(_WELSH_TYPES)}|{BOX})|{any_word(_OTHER_TYPES)})")

_FLOORS = "first second third fourth fifth sixth seventh eighth ninth tenth"
FLOOR_WORDS = [_FLOORS.split()]
_PARTS = "flat flats apartment apt unit units suite room studio plot block maisonette office pitch"
_STOREYS = "ground top lower upper basement garden rear front"
ADDRESS_WORDS = word_set(
    f"""{_PARTS} {_STOREYS} {_FLOORS} floor floors flr level no nos number numbers of the and at to
    in on near nr off opposite adjacent adjoining behind land site part county co po p o box c
    left right annexe building north south east west uk united kingdom england wales
    scotland northern ireland postcode"""
)

COUNT = r"\d{1,4}[a-h]?(?:(?: ?[-/&] ?| (?:and|to) )\d{1,4}[a-h]?)?"
WITHIN = (
    rf"(?:{any_word(_PARTS)}\.? (?:no\.? ?)?(?:{COUNT}|[a-z]\d{{0,3}}|\d[a-z]\d)\b"
    rf"|(?:(?:lower|upper) )?(?:{any_word(f'{_STOREYS} {_FLOORS}')}|\d\d?(?:st|nd|rd|th))"
    r" (?:floor(?: flat)?|flat)\b|(?:floor|level) \d\d?\b)"
)
# What follows the name: a box's number, a point of the compass, or a flat that is given last.
NUMBER = regex(
    r"(?<=box) \d{1,6}\b| (?:north|south|east|west)(?=[,.;)\t\n]|\Z| [a-z]{1,2}\d)|"
    rf"(?:,? {WITHIN}){{1,3}}(?!,?\s\d{{1,4}}[a-h]?,? [a-z])"
)


def before_street(within: str, signs: str = "") -> Pattern:
    """As in "Flat 2, 14 " and "Second Floor, Unit 3". `signs` are more words for "number"."""
    return regex(
        rf"(?<![\w£$€/:.-])(?<!\d,)(?P<it>(?:{within}(?:,?\s{{1,2}}| at | of )){{0,3}}"
        rf"(?:{within}(?=,?\s)|(?:nos?\.? ?|number {signs})?{COUNT}(?=,? )))(?:,?\s{{1,2}}| at )\Z"
    )


BEFORE_STREET = before_street(WITHIN)
_COURTS = """high crown county supreme magistrates'? family youth sheriff coroner'?s district
    regional divisional appeal appeals administrative constitutional european criminal civil
    commercial security assize federal circuit labour military provincial municipal"""
_COUNTED = """section sections s article articles art rule regulation reg paragraph para page part
    schedule chapter clause table figure annex appendix option item step stage phase tier level
    grade class band type year week question"""
NO_STREET = cue(
    rf"{any_word(_COURTS)} court|(?:companies|public|clearing|white|upper|lower) house|"
    r"(?:town|city|village|sports|church) hall|(?:car|national|theme) park|"
    r"(?:real|residuary|personal|crown) estate|(?:day|call|health|job|contact|leisure) centre|"
    rf"(?:central|world|high|food) bank|"
    rf"{any_word(_COUNTED)}\.? \d{{1,4}}[a-z]?,?(?: [a-z']+){{1,3}}",
    "",
)
# A flat or a house that is spoken of without its street.
PHRASES = [
    Phrase(regex(pattern), "ADR", "door", 0.7)
    for pattern in (
        rf"\b(?:flats?|apartment) (?:no\.? ?)?{COUNT}\b(?![.,]\d|\s?%| per\b)",
        r"\b(?:at|outside|opposite|adjoining|behind|door to) "
        rf"(?P<it>(?:nos?\.? ?|numbers? ){COUNT})\b(?![./,]\d)",
    )
]
