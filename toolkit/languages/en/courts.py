"""How judges and officials are named in a decision."""

from toolkit.languages.court_rules import CourtRules
from toolkit.languages.rules import cue
from toolkit.regex import regex

_OFFICES = (
    r"judges?|justices?|hhj|d?dj|ej|utj|ftj|recorder|sheriff|magistrates?|coroner|registrar|"
    r"adjudicator|ombudsman|(?:traffic|information) commissioner|(?:planning|examining) inspector|"
    r"(?:town|parish|court|justices'?|committee) clerk|clerk to the [a-z]+|"
    r"(?:tribunal|panel|lay|specialist|valuer) members?|legal (?:adviser|officer)|"
    r"(?:returning|monitoring|proper|presiding|case|planning|licensing) officer|chief executive|"
    r"(?:lord )?mayor|provost|(?:section|vice).president|president of the [a-z]+|"
    r"(?:his|her) honou?r|notary public|official receiver"
)
_GRADES = (
    r"(?:the|an?|hm|deputy|assistant|senior|area|acting|chief|district|circuit|regional|"
    r"employment|upper|first.tier|tribunal|immigration|superintendent|section)\s"
)
_HONORIFICS = r"mr|mrs|ms|miss|mx|dr|sir|dame|lord|lady|the|rt|hon|honourable|cllr|councillor"

RULES = CourtRules(
    official_cue=cue(_OFFICES, rf"(?::\s{{1,3}}| )(?:(?:{_HONORIFICS})\.? ){{0,4}}"),
    office_after=regex(
        r" (?:ljj?|cj|jsc|jp|j(?= (?:in|at|held|said|stated|observed|found|gave|sitting)))\b"
        rf"|(?: [kq]c)?,?\s{{1,3}}\(?(?:sitting as )?(?:{_GRADES}){{0,4}}(?:{_OFFICES})"
        r"(?= ?(?:[,.;)\n]|\Z)| (?:of|for|sitting|appointed)\b)"
    ),
)
