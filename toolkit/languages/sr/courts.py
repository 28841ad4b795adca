"""How judges and officials are named in a decision."""

from toolkit.languages.court_rules import CourtRules
from toolkit.languages.rules import cue
from toolkit.languages.sr.cue_words import spelt
from toolkit.regex import regex

_OFFICES = spelt(
    r"sudij\w{1,3}(?:[ -]{1,3}(?:porotni|izvěsti|pojedin)\w{1,5})?|sudac|sutkinj\w{1,3}|"
    r"porotni[kc]\w{0,3}|zapisničar\w{0,4}|notar(?:k?[aeiu]|k?om)?|minist(?:ar|r|ark)\w{0,3}|"
    r"gradonačelni[kc]\w{0,3}|pravobrani(?:la|o)c\w{0,3}|sudsk\w{1,3} (?:savětni|saradni)\w{1,4}|"
    r"(?:javn|republičk|državn|okružn|opštinsk|vojn)\w{1,3} "
    r"(?:tuži(?:la|o)c|tužitelj|bělěžni[kc]|izvršitelj)\w{0,4}|"
    r"(?:predsědni|član|načelni|sekretar)\w{0,4} (?:věća|suda|vlade|republike|opštine|općine|"
    r"skupštine (?:opštine|grada)|(?:opštinske|gradske) uprave)"
)

RULES = CourtRules(
    official_cue=cue(
        _OFFICES, r"(?:[\s,:/.-]{1,3}(?:dr|mr|prof|s\. ?r|sudij[aei])){0,3}[\s,:.-]{1,4}"
    ),
    office_after=regex(rf"(?:,? s\. ?r\.)?\s?[,(-]?\s{{1,3}}\(?(?:kao\s)?(?:{_OFFICES})\b"),
)
