"""How a British decision names its court, its officials and its parties."""

from toolkit.languages.court_rules import (
    CLOSES,
    COURT,
    GAP,
    ID,
    NAME,
    NO_NAME_NEXT,
    OPENS,
    STREET,
    TOWN,
    CourtRules,
    ending,
)
from toolkit.languages.rules import word_set
from toolkit.text.regex import regex

_GRADES = (
    r"(?:(?:hm|deputy|assistant|senior|area|acting|chief|district|circuit|regional|employment|"
    r"upper|first.tier|tribunal|immigration|high court|costs|icc|presiding|trial|lord)\s){0,4}"
)
# These stand before nothing but a judge's name.
_STYLE = (
    r"(?:the\s)?(?:(?:rt|right)\.?\s)?(?:hon(?:ourable)?\.?\s)?"
    r"(?:(?:mrs?|ms|miss|lord|lady|chief)\.?\sjustice|(?:his|her)\shonou?r(?:\sjudge)?|"
    r"hhj|ddj|ej|utj|ftj|(?:mrs?|ms|miss)\.?\srecorder)"
)
# A hospital too has a registrar, and a company a chief executive.
_OFFICE = (
    rf"{_GRADES}(?:judge|recorder|sheriff|magistrate|coroner|adjudicator|ombudsman|mayor|"
    r"(?:superintendent|district|bankruptcy|court) registrar|(?:traffic|information) commissioner|"
    r"(?:planning|examining) inspector|(?:town|parish|court|justices'?|committee) clerk|"
    r"clerk (?:to|of) the (?:court|council|tribunal|justices)|legal officer|notary public|"
    r"(?:tribunal|lay|specialist|valuer) member|(?:returning|"
    r"monitoring|planning|licensing) officer|"
    r"president of the (?:[a-z']+ ){0,2}(?:division|tribunals?|court|chamber)|official receiver)\b"
)
_OFFICES = (
    rf"(?:(?:lords?|lady)\sjustices|{_GRADES}(?:judges|justices|magistrates)|"
    r"(?:tribunal|lay|specialist) members)\b"
)
_HONOURS = r"(?:(?:mrs?|ms|miss|mx|dr|prof|professor|sir|dame|lord|lady|cllr|councillor)\.?\s){0,3}"
_LETTERS = r"(?: (?:[kq]c|[cmod]be))?"
_COURT = (
    r"(?:(?:crown|county|magistrates ?'?|family|youth|sheriff|coroner ?'?s|combined|district|high)"
    r"\scourt(?:\scentre|\sof\sjustice)?|(?:civil\s(?:and\sfamily\s)?)?justice\scentre|"
    r"(?:employment|first.tier|upper)\stribunals?|district\sregistry|court\sof\sappeal)\b"
)
_SITTING = rf"(?:\s(?:of|for|at|in)\s(?:the\s)?(?:{TOWN}++|{COURT}++|{_COURT})){{0,2}}"
_PARTY = (
    r"(?:(?:co-?)?(?:defendant|respondent|claimant|applicant|appellant)|plaintiff|petitioner|"
    r"complainant|victim|suspect|offender|prisoner|pursuer|defender|debtor|creditor|tenant|"
    r"landlord|employee|patient|client|driver|solicitor|barrister|son|daughter|father|mother|"
    r"brother|sister|husband|partner|widow|neighbour)s?|witness(?:es)?|accused|deceased|counsel|"
    r"wife|child|party"
)
_AGAINST = (
    r"(?<!appeal )(?<!appeals )against|v\.?|versus|on behalf|"
    r"evidence (?:of|from)|former|retired|ex|"
    r"(?:convict|acquitt|sentenc|arrest|charg|prosecut|assault|su)(?:ed|ing)"
)
_DETAILS = (
    r"born\b|d\.?o\.?b\b|date of birth|aged? \d|\d\d ?(?:[,)]|"
    r"years)|(?:lives|lived|living) (?:at|in)|"
    r"resid(?:es|ing)|home address|national insurance|nhs n|retired|by profession|represented by"
)

RULES = CourtRules(
    # "Before the judge Mr Hale said" speaks of two people.
    office_cue=ending(
        rf"{_STYLE}(?: ?:)?{GAP}(?:(?:sir|dame|dr)\.?\s)?|"
        rf"(?:{OPENS}the\s|(?P<idle>(?:the|an?)\s))?(?P<title>(?P<many>{_OFFICES})|{_OFFICE})"
        rf"(?: ?:{GAP}{_HONOURS}|{GAP}(?:(?:sir|dame|dr|cllr|councillor)\.?\s)?)"
    ),
    apposition_cue=ending(rf"{OPENS}(?:the\s)?{_OFFICE}{_SITTING}(?: ?,)?{GAP}{_HONOURS}"),
    chair_cue=ending(rf"{OPENS}(?:chair(?:man|woman)?|president) ?:{GAP}{_HONOURS}"),
    # A lone J may be an initial.
    office_after=regex(
        rf" (?:(?:lj|cj|jsc)\b|(?P<many>l?jjs?c?\b)|"
        r"j(?= (?:in|at|held|said|stated|observed|found|gave|sitting|agreed|concluded)\b))|"
        rf"{_LETTERS}(?: ?,)?\s\(? ?sitting as (?:an? )?{_OFFICE}|"
        rf"{_LETTERS} ?[,(]{GAP}(?:the\s(?=[a-z ]{{1,40}} ?[.)]))?(?P<title>{_OFFICE}){_SITTING}"
        rf"(?:{CLOSES}|(?= (?:sitting|appointed)\b))"
    ),
    private_cue=ending(
        rf"(?P<governed>(?:for|by|from|with)\sthe\s)?(?:{_PARTY}|"
        rf"{_AGAINST})(?: ?[,:(-])?{GAP}(?:(?:is|was|are|"
        rf"were|of|the|one)\s){{0,2}}{_HONOURS}"
    ),
    private_after=regex(
        rf"{_LETTERS}(?: ?[,(]|\s(?=is|was|as|who)){GAP}"
        r"(?:(?:who|is|was|as|the|an?|now|first|second|third|prosecution|defence)\s|[\"“‘] ?){0,4}"
        rf"(?:{_PARTY})\b{NO_NAME_NEXT}(?:{CLOSES}|\s(?:in|for|and)\b| ?[\"”’])|"
        rf"{_LETTERS}(?: ?,)?\s(?:who\s)?(?:(?:is|was|ha[sd] been)\s(?:charged|convicted|acquitted|"
        r"arrested|accused|sentenced|sued|prosecuted|assaulted|injured|dismissed|negligent)|"
        r"plead(?:ed|s)|sue[sd]|gave evidence|testified|v\.?(?=\s))\b|"
        rf"{_LETTERS}(?: ?,)?{GAP}(?:(?:who|was|is|whose)\s){{0,2}}\(? ?(?:{_DETAILS})|"
        rf"[^{NAME}\n]{{0,24}}{ID}|[ ,(]{{1,3}}(?:of )?{STREET}| ?\( ?\d{{1,2}}[./-]\d"
    ),
    list_cue=ending(rf"{OPENS}|[:(] ?|(?:before|per|by)\s"),
    list_gap=regex(rf"{_LETTERS}(?: ?[,;])?{GAP}(?P<last>(?:and|&)\s)?{_HONOURS}"),
    caption=regex(
        rf"(?:the\s)?(?:(?:first|second|third)\s)?"
        rf"(?:(?P<office>{_OFFICES}|{_OFFICE})|(?P<party>{_PARTY})|(?P<clerk>clerk|registrar))\b"
    ),
    beside_signature=word_set("signed mr mrs ms miss mx dr sir dame kc qc jp"),
    court_name=regex(rf"\b(?:{_COURT}|(?:court|tribunal)(?=\ssitting)|sheriffdom|heard(?=\sat))"),
    seat_link=regex(r"(?: ?,)?\s(?:sitting\s)?(?:at|in|of)(?: ?:)?\s{1,8}| ?[(-] ?"),
    seat_after=regex(rf"\s(?:{_COURT}|{COURT})"),
    dateline_cue=ending(rf"{OPENS}(?:(?:dated|signed|given|done)\s(?:at|in)\s)?"),
    bench_gap=regex(
        rf"{_LETTERS}[\s.,]{{1,4}}(?:members?|sitting with(?: members)?)(?: ?:)?{GAP}{_HONOURS}"
    ),
    letterhead_words=word_set("tel telephone phone fax email e mail address"),
    office_suffix=regex(r" (?:(?:lj|cj|jsc)\.?|j)\Z"),
)
