"""The Welsh words that announce a code. The shapes of British numbers are those of English."""

from functools import partial

from toolkit.languages.clue import NEAR_DIGITS
from toolkit.languages.code_cue import code_cue
from toolkit.languages.cy.mutation import any_form
from toolkit.languages.en import codes as english
from toolkit.languages.rules import CodeCue, Phrase
from toolkit.text.regex import regex

_NUMBER = r"(?:rh?if(?:au)?)"
_cue = partial(code_cue, _NUMBER, r"yw|ydy|oedd|sef|yma|hwn|cyf\.?|cyfeirnod")


def _number_of(words: str) -> str:
    """As in "rhif y cyfrif" and "cyfrif rhif"."""
    noun = any_form(words)
    return rf"{_NUMBER}(?:\s(?:yr?|eich|ei|fy|cofrestru(?:'r)?))?\s{noun}|{noun}(?=,?\s{_NUMBER}|:)"


_INSURANCE = _cue(rf"yswiriant (?:gwladol|cenedlaethol)|{_NUMBER} yg", 2)
_HEALTH = _cue(rf"gig|{_number_of('ysbyty claf')}")
_PAPERS = _cue(rf"{any_form('pasbort')}|{any_form('trwydded')} yrru|{_number_of('gyrrwr')}")
_COMPANY = _cue(
    rf"{_number_of('cwmni elusen')}|(?:elusen|cwmni) [cg]ofrestredig|"
    r"[cg]ofrestr(?:wyd|edig|u) yng nghymru(?: a lloegr)?"
)
_TAX = _cue(r"taw|cyfeirnod (?:unigryw y )?treth(?:dalwr)?")
_VEHICLE = _cue(rf"{_number_of('cerbyd car')}|(?:{_NUMBER}|marc|nod) cofrestru")
_PLOT = _cue(rf"{_number_of('teitl daliad cae')}|l?lain")
_PHONE = _cue(r"ffon(?:iwch|io)?(?: symudol)?(?: [a-z]+ ar)?|symudol|ffacs|llinell uniongyrchol")
_FILE = _cue(
    rf"{any_form('cyfeirnod cyf')}|(?:eich|ein) cyfeiriad(?=:)|"
    + _number_of(
        "achos hawliad cais apel ffeil cwyn trosedd digwyddiad penderfyniad gorchymyn contract "
        "trwydded hysbysiad tystysgrif caniatad"
    )
)
_HOLDER = _cue(
    rf"{any_form('polisi anfoneb derbynneb cyfrinair')}|"
    + _number_of(
        "aelod aelodaeth cwsmer cleient cyflogai gweithiwr cyflogres staff myfyriwr disgybl "
        "bathodyn tocyn mesurydd cyfresol adnabod archeb tenantiaeth"
    )
)

# The first that fits wins, so the cues of any number come after those of English.
CUES = [
    CodeCue(_INSURANCE, "IDPER", "national_insurance", 6, 0.92),
    CodeCue(_HEALTH, "IDPER", "health", 5, 0.92),
    CodeCue(_PAPERS, "NUMDOC", "passport", 5, 0.92),
    CodeCue(_TAX, "IDTAX", "", 7, 0.91),
    CodeCue(_COMPANY, "IDCOM", "company", 5, 0.91),
    CodeCue(_cue(any_form("cyfrif"), 1), "NUMACC", "account", 6, 0.85),
    CodeCue(_cue(rf"{any_form('cerdyn')}|g?orffen (?:yn|gyda|a)|n gorffen", 1), "NUMDOC", "card"),
    CodeCue(_VEHICLE, "NUMCAR", "plate", 4, 0.85),
    CodeCue(_PLOT, "NUMPLOT", "plot", 1, 0.85),
    CodeCue(_PHONE, "CONTACT", "phone", 6),
    CodeCue(_cue(r"estyniad|est\.?"), "CONTACT", "extension", 3, 0.6),
    CodeCue(_FILE, "REF", "file", 3, 0.89),
    CodeCue(_HOLDER, "IDOTH", "", 4, 0.8),
    *english.CUES,
    CodeCue(_cue(any_form("cais apel ffeil achos hawliad"), 1), "REF", "file", 6, 0.75),
    CodeCue(_cue(r"[cg]od(?! post)", 1), "IDOTH", "", 5, 0.72),
    CodeCue(_cue(_NUMBER), "IDOTH", "", 4, 0.58),
]

# Without its cue it would pass for a date.
_SORT_CODE = regex(r"\b[cg]od didoli(?: yw| ydy)?[\s:.,]{0,4}(?P<it>\d\d[ -]?\d\d[ -]?\d\d)\b")
PHRASES = [Phrase(_SORT_CODE, "NUMACC", "sort code", 0.97, NEAR_DIGITS)]
