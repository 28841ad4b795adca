"""Welsh street types, which come first, and the names of houses."""

from toolkit.gazetteer import without_article
from toolkit.languages.adding import either
from toolkit.languages.cy.mutation import VOWELS, any_form, mutated
from toolkit.languages.en import streets as english
from toolkit.languages.rules import Phrase, cue, word_set
from toolkit.text.regex import regex
from toolkit.text.spelling import fold

STREETS, HOUSES = "cy", "cartref"  # The pools of streets.tsv.

_SURE = any_form("stryd heol hewl ffordd rhodfa teras cilgant")
_OTHERS = any_form("lon clos sgwar llwybr feidr ystad stad gerddi cwrt maes llys parc rhes")
# These open a name and are part of it. Some of their mutations are other words.
_HOUSES = (
    any_form("ty tyddyn bwthyn bryn plas fferm hafod hendre llwyn trem llety ysgubor beudy cefn")
    + "|[cg]ae|nghae|erw|dol|tyn|awel|[bfm]ro|glan|garreg|nant|pant|fron|gwel|rh?iw|allt"
)
_NO_ADDRESS = (
    r"(?!(?:'r)?\s(?:y\sgoron|yr?\s(?:ynadon|cyffredin|arglwyddi)|cyffredin|arglwyddi|ynadon|sirol|"
    r"teulu|apel|crwner|gwarchod|ieuenctid|parcio|awyr|chwarae|cenedlaethol|cyhoeddus|llafur|"
    r"ymlaen|osgoi|y\sgyfraith|cwmniau|amlfeddiannaeth|wynt|solar|gwlad|bwyta|morgannwg)\b)"
)
TYPE = regex(
    rf"(?<![\w/'])(?:(?P<sure>{_SURE}\b|{english.BOX}|blwch\s(?:post|sp)\b)|"
    rf"{_OTHERS}\b|rue\b|(?P<house>(?:{_HOUSES})\b)){_NO_ADDRESS}(?:'r\b)?"
)
_AFTER_TYPE = regex(rf"(?<!\w)(?:{_SURE}|{_OTHERS})(?:'r|\syr?)?\s\Z")

_FLOORS = "cyntaf ail trydydd pedwerydd pumed chweched seithfed wythfed nawfed degfed"
FLOOR_WORDS = [_FLOORS.split()]
_PARTS = "fflat fflatiau uned unedau ystafell swyddfa llain bloc"
ADDRESS_WORDS = mutated("llawr gwaelod tir blwch") | word_set(
    f"""{_PARTS} {_FLOORS} rhif rhifau ger gerllaw gyferbyn oddi ac ag i o safle rhan post cod sp
    cymru lloegr"""
)
_WITHIN = (
    rf"(?:(?:{_PARTS.replace(' ', '|')}) (?:rhif )?(?:{english.COUNT}|[a-z]\d{{0,3}})\b"
    rf"|llawr (?:\d\d?|gwaelod|cyntaf|uchaf|isaf)\b|(?:{_FLOORS.replace(' ', '|')}) l?lawr\b)"
)
BEFORE_STREET = english.before_street(f"(?:{english.WITHIN}|{_WITHIN})", "|rhif ")
NUMBER = either(english.NUMBER, regex(r"(?:(?<=blwch post)|(?<=blwch sp)) \d{1,6}\b"))
NO_STREET = cue(
    rf"{any_form('adran erthygl rheol rheoliad paragraff tudalen rhan atodlen pennod cymal tabl')}"
    r" \d{1,4}[a-z]?,?(?: [a-z']+){1,3}|(?:eitem|cam|blwyddyn) \d{1,4},?(?: [a-z']+){1,3}",
    "",
)
PHRASES = [Phrase(regex(rf"\bfflat (?:rhif )?{english.COUNT}\b(?![.,]\d)"), "ADR", "door", 0.7)]


def pool_for(before: str, after: str, is_welsh: bool) -> str:
    """For a name with this text around it. Empty where the English rules choose."""
    if _AFTER_TYPE.search(fold(before)):
        return STREETS
    has_type = english.SUFFIX.match(f"aa{fold(after)}", 3)
    return HOUSES if is_welsh and not has_type else ""


def with_type(street_type: str, name: str) -> str | None:
    """Rhodfa'r Coed and Heol y Coed; in a bilingual address, Coed Road."""
    stem = street_type[:-2] if fold(street_type).endswith("'r") else street_type
    if not TYPE.match(fold(stem)):
        return f"{without_article(name)} {street_type}" if street_type else None
    if without_article(name) != name and fold(stem[-1]) in VOWELS:
        article = street_type[len(stem) :] or "'r"
        return f"{stem}{article} {without_article(name)}"
    return f"{stem} {name}"
