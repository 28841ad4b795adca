"""Words that announce a code in a document of any language: forms and letters borrow them."""

from functools import partial

from toolkit.languages.code_cue import code_cue
from toolkit.languages.rules import CodeCue
from toolkit.text.regex import regex

_NUMBER_SIGN = (
    r"(?:n\.? ?[º°]s?\.?|n\.? ?os?\.|no(?= ?[:#])|nr\.?|nro\.?|num(?:eros?|bers?|bered|mer|s)?\.?|"
    r"broj(?:em|a|u)?|br\.|br(?=[ :])|r(?:h?if(?:au)?)|#|№)"
)
_cue = partial(code_cue, _NUMBER_SIGN, "is|es|je|yw|ydy")
_SIGN = regex(rf"(?<![^\W_]){_NUMBER_SIGN}[\s:.=(«\"“„#-]{{0,6}}\Z")
_REFERENCE = _cue(
    r"ref(?:s|[aª]|erences?|erencias?|erenc[aeu])?|r\.?ª|(?:[cg]|ch|ngh)yf(?:eirnod(?:au)?)?|"
    r"expediente|expte|aktenzeichen|az(?=\.)|dossier|(?:nas|vas) znak|poziv na broj"
)
_PHONE = _cue(r"tel|tele(?:phone|fon[oa]?)|tfno|phone|ffon|fax|ffacs|faks|whatsapp|viber")
_ACCOUNT = _cue(r"iban|(?:account|cuenta|racuna?|[cg]yfrif|konto)(?= ?[:#]| n| br| rh)")
_PASSPORT = _cue(r"passport|pasaporte|pasos|pasbort|passeport|reisepass")

# They are tried after a language's own, but for its weakest.
CUES = [
    CodeCue(_ACCOUNT, "NUMACC", "account", 6, 0.85),
    CodeCue(_PASSPORT, "NUMDOC", "passport", 5, 0.92),
    CodeCue(_PHONE, "CONTACT", "phone", 6),
    CodeCue(_REFERENCE, "REF", "file", 3, 0.89),
    CodeCue(_cue(r"id|codigo|sifra"), "IDOTH", "", 5, 0.72),
    CodeCue(_SIGN, "IDOTH", "", 4, 0.58),
]

_LAWS = (
    r"ley|reglamento|directiva|real decreto|ordenanza|norma|act|law|decree|regulations?|directive|"
    r"rules?|by-?e?laws?|s\.?i\.?|statutory instruments?|zakon\w{0,2}|uredb\w{1,2}|"
    r"pravilnik\w{0,2}|direktiv\w{1,2}|d?deddf|r(?:h?eoliad(?:au)?)|o\.?s\.?|offeryn statudol"
)
_PARTS = (
    r"articulos?|arts?|apartado|punto|clausula|anexo|capitulo|pagina|tabla|figura|lote|modelo|"
    r"articles?|sections?|paragraphs?|clauses?|items?|agenda|schedule|annex|appendix|chapter|page|"
    r"table|figure|question|amendment|clan\w{0,2}|stav\w{0,2}|"
    r"tack\w{1,2}|prilog\w{0,2}|tabel\w{1,2}|obra[sz]a?c\w{0,2}|redn\w{1,2}|erthygl|adran|paragraff|"
    r"cymal|eitem|atodlen|atodiad|pennod|tudalen|tabl|cwestiwn"
)
_GAZETTES = (
    r"b\.?o\.?e\.?|doue|boletin oficial del estado|gazette|official journal|oj|"
    r"(?:glasni[kc]|sluzben\w{1,3} list|sl\. ?list|novin)\w{0,2}(?: [a-z]{2,12}){0,3}"
)
# What follows numbers a law, a part of a text or a gazette, and is nobody's.
PUBLIC_NUMBER = regex(
    rf"\b(?:{_LAWS}|{_PARTS}|{_GAZETTES})(?: \((?:eu|ue|e?e?c|cee?)\)| (?:19|20)\d\d)?[»\"“”]?,?\s"
    rf"(?:{_NUMBER_SIGN}|no)[\s.]{{0,2}}\Z"
)
