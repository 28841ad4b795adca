"""How a decision in Welsh names its court, its officials and its parties."""

from toolkit.languages.adding import extended
from toolkit.languages.court_rules import CLOSES, GAP, OPENS, ending
from toolkit.languages.cy.mutation import any_form
from toolkit.languages.en import courts as english
from toolkit.languages.rules import word_set
from toolkit.text.regex import regex

_OFFICE = (
    r"(?:(?:d?dirprwy|uwch|prif)\s)?"
    r"(?:[bf]arnwr(?:\s(?:rhanbarth|cylchdaith|cyflogaeth|(?:y\s)?tribiwnlys))?|[cg]rwner|ynad|"
    r"[cg]ofiadur|ombwdsmon|arolygydd\scynllunio|swyddog\s(?:monitro|canlyniadau))"
)
_COURT = (
    r"(?:l?lys\s(?:y\sgoron|ynadon|sirol|teulu|y\scrwner|apel)|uchel\slys|"
    r"[td]ribiwnlys(?:\scyflogaeth)?|[cg]anolfan\s[cg]yfiawnder(?:\ssifil)?)\b"
)
_PARTY = any_form(
    """diffynnydd ymatebydd atebydd hawlydd ymgeisydd ceisydd apelydd achwynydd dioddefwr tyst
    tystion troseddwr dyledwr cyflogai claf gyrrwr cyfreithiwr bargyfreithiwr mab merch tad mam
    brawd chwaer gwr gwraig cymydog plentyn ymadawedig"""
)
_HONOURS = r"(?:(?:mrs?|ms|miss|dr|syr)\.?\s){0,2}"

RULES = extended(
    english.RULES,
    # "Gerbron y barnwr dywedodd Huw" has a verb between the two.
    office_cue=ending(rf"{_OFFICE}(?: ?:{GAP}{_HONOURS}|\s)"),
    office_after=regex(rf" ?[,(]{GAP}(?:yr?\s)?{_OFFICE}{CLOSES}"),
    private_cue=ending(
        rf"(?:{_PARTY}|yn erbyn|ar ran|tystiolaeth|cyn[ -]{_OFFICE})(?: ?[,:(-])?{GAP}"
        rf"(?:(?:yw|oedd|sef)\s)?{_HONOURS}"
    ),
    private_after=regex(
        rf" ?[,(]{GAP}(?:(?:yr?|sef|sy ?'n)\s){{0,2}}"
        rf"(?:{_PARTY}\b|ganwyd|a aned|dyddiad geni|\d\d oed|(?:yn )?byw)|\syn\s(?:euog|erbyn)"
    ),
    list_cue=ending(r"gerbron\s"),
    beside_signature=word_set("llofnod llofnodwyd syr"),
    court_name=regex(rf"\b{_COURT}"),
    seat_link=regex(r"(?: ?,)?\s(?:(?:yn\seistedd\s)?y[nm]g?\s{1,8})?"),
    dateline_cue=ending(rf"{OPENS}(?:dyddiedig|llofnodwyd)\sy[nm]g?\s"),
    letterhead_words=word_set("ffon ffacs bost ebost cyfeiriad"),
)
