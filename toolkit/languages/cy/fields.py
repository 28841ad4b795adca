"""The labels of Welsh forms and the headings of tables."""

from toolkit.languages.en import fields as english
from toolkit.languages.rules import Field
from toolkit.text.regex import regex

_ROLES = (
    r"(?:ymgeisydd|ceisydd|apelydd|hawlydd|diffynnydd|ymatebydd|atebydd|achwynydd|gwrthwynebydd|"
    r"perchennog|deiliad|meddiannydd|trwyddedai|cyflogai|gweithiwr|claf|disgybl|myfyriwr|plentyn|"
    r"rhiant|gwarcheidwad|[mf]am|tad|priod|gofalwr|tyst|gyrrwr|cleient|cwsmer|preswylydd|aelod|"
    r"cynghorydd|swyddog|arolygydd|rheolwr|cyfarwyddwr|asiant|cynrychiolydd|cyfreithiwr|barnwr|"
    r"meddyg|nyrs|athro|athrawes|pennaeth|awdur|dyledwr|ymadawedig|ysgutor|buddiolwr|cynigydd|"
    r"eilydd|cadeirydd|clerc|canolwr|gwirfoddolwr|cyswllt|tenant|landlord|perthynas agosaf)"
)
_WHO = rf"(?:yr? )?{_ROLES}(?: [a-z]+)?(?: \d)?"
_OF = rf"(?: (?:r )?{_WHO})?"  # The key of "enw'r claf" is "enw r claf".
_YOUR = r"(?:eich |ei )?"
_NUMBER = r"(?:rhif|cyfeirnod) (?:yr? )?"
_SUMS = r"swm|cyfanswm|balans|rhent|ol ddyledion|blaendal|cyflog|ffi|cost|pris|tal|taliad"

# Each is matched against the whole label as `spelling.key` gives it; the first match wins.
_LABELS = {
    rf"{_YOUR}(?:[cg]yfenw(?: blaenorol)?|enw (?:teuluol|olaf|cyn priodi)){_OF}": "PER surname",
    rf"{_YOUR}enw(?: ?au)? (?:cyntaf|blaen|bedydd|canol){_OF}": "PER given",
    r"(?:enw (?:r )?)?(?:cwmni|busnes|cyflogwr|sefydliad|banc|cyflenwr)|enw masnachu": "COM",
    rf"{_YOUR}enw(?:au)?(?: llawn| mewn (?:priflythrennau|llythrennau bras))?{_OF}": "PER",
    rf"{_WHO}|llofnod{_OF}|(?:yn )?[pb]resennol|ymddiheuriadau|oddi wrth|gan|at|at sylw": "PER",
    r"(?:llofnodwyd|paratowyd|cwblhawyd|cymeradwywyd|cynigiwyd|eiliwyd)(?: gan)?": "PER",
    r"gofynnwch am|gerbron|copi i": "PER",
    rf"{_YOUR}(?:cyfeiriad )?e ?bost{_OF}": "CONTACT email",
    rf"{_YOUR}cyfeiriad(?! ip| gwe)(?: [a-z]+){{0,3}}|(?:yr? )?(?:eiddo|safle|lleoliad)": "ADR",
    r"(?:enw r )?(?:stryd|ty)": "ADR street",
    r"rhif y (?:ty|fflat)": "ADR door",
    r"cod post": "TOP postcode",
    r"tref(?: (?:neu )?d?dinas)?|dinas|pentref|sir|cymuned|plwyf|(?:man|lle) geni": "TOP",
    r"(?:rhif )?yswiriant (?:gwladol|cenedlaethol)|rhif (?:yg|(?:y )?gig)": "IDPER",
    r"rhif (?:cofrestru )?taw|cyfeirnod treth": "IDTAX",
    rf"{_NUMBER}(?:cofrestru r )?(?:cwmni|elusen)": "IDCOM",
    rf"(?:{_NUMBER})?pasbort": "NUMDOC passport",
    rf"(?:{_NUMBER})?[td]rwydded yrru": "NUMDOC",
    r"(?:rhif )?(?:ffon(?: [a-z]+){0,2}|symudol|ffacs)|rhif cyswllt": "CONTACT phone",
    r"rhif cofrestru(?: r cerbyd)?|rhif y (?:cerbyd|car)": "NUMCAR plate",
    rf"cod didoli|{_NUMBER}cyfrif": "NUMACC account",
    rf"{_NUMBER}teitl": "NUMPLOT plot",
    rf"{_NUMBER}(?:cyflogai|staff|cyflogres|claf|ysbyty|disgybl|myfyriwr|aelod(?:aeth)?)": "IDOTH",
    r"(?:ein |eich )?(?:cyf|cyfeirnod)(?: [a-z]+){0,2}|fy nghyf(?:eirnod)?": "REF file",
    rf"{_NUMBER}(?:achos|hawliad|apel|cais|anfoneb|polisi|[td]rwydded)": "REF file",
    rf"{_YOUR}d?dyddiad geni{_OF}|ganwyd": "DATE birth",
    rf"(?:yr? )?(?:{_SUMS})(?: dyledus| a dalwyd| sy n ddyledus)?": "MONEY",
}

FIELDS = [
    *(Field(regex(pattern), *what.split()) for pattern, what in _LABELS.items()),
    *english.FIELDS,
]
