"""How judges and officials are named in a decision."""

from toolkit.languages.court_rules import CourtRules
from toolkit.languages.rules import cue
from toolkit.regex import regex

_OFFICES = (
    r"magistrad[oa]s?(?:.jueza?)?|jueza?|jueces|ponente|fiscal|president[ea] de (?:la )?sala|"
    r"letrad[oa] de la administracion de justicia|secretari[oa] (?:judicial|general|municipal)|"
    r"abogad[oa] del estado|alcalde(?:sa)?(?:.president[ea])?|interventora?|notari[oa]"
)
_HONORIFICS = (
    r"(?:il|exc)m[oa]s?|sr(?:a|es|as)?|don|dona|dna|d\.?ª|d|fdo|titular|sustitut[oa]|el|la"
)

RULES = CourtRules(
    official_cue=cue(_OFFICES, rf"(?:[\s,:/.-]{{1,3}}(?:{_HONORIFICS})){{0,5}}[\s,:.]{{1,4}}"),
    office_after=regex(rf",?\s{{1,3}}\(?(?:el\s|la\s)?(?:{_OFFICES})\b"),
)
