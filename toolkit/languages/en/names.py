"""How British personal names are written and introduced."""

from toolkit.languages.rules import NameRules, Phrase, cue, word_set
from toolkit.text.regex import regex

_FEMALE = (
    r"mrs\.?|ms\.?|miss|mses\.?|mmes?\.?|mlle\.?|madam|madame|dame|lady|baroness|countess|duchess|"
    r"viscountess|sister|(?:mrs|ms|miss|lady)\.? justice|her honou?r(?: judge)?"
)
_MALE = (
    r"mr\.?|mister|messrs\.?|sir|lord|baron|earl|viscount|fr\.?|"
    r"(?:mr|lord)\.? justice|his honou?r(?: judge)?"
)
# Short for a rank or a calling, and so never anything but a title.
_SHORT = (
    r"(?:mx|drs?|prof|cllrs?|cll?r|revd?|sgt|insp|supt|capt|lt|col|maj|cpl|pte|hon|"
    r"w?pc|pcso|dci?|ds|di|hhj|ddj|dj|ej|utj|ftj)\.?"
)
_RANKS = (
    r"doctor|professor|councillors?|alderman|reverend|rabbi|imam|pastor|canon|constable|sergeant|"
    r"inspector|superintendent|captain|lieutenant|colonel|corporal|judges?|sheriff|recorder|"
    r"(?<!criminal )(?<!youth )justice"
)
_RELATIVES = (
    r"sons?|daughters?|father|mother|mum|dad|brothers?|sisters?|wife|husband|partner|spouse|"
    r"widow(?:er)?(?: of)?|child(?:ren)?|baby|twins?|aunt(?:ie)?|uncle|cousin|nephew|niece|"
    r"(?:grand|step-?)(?:son|daughter|father|mother|child)|[a-z]{3,8}-in-law|fiancee?|"
    r"(?:boy|girl)?friend|neighbou?r|colleague|carer|lodger"
)
_PARTIES = (
    r"applicant|appellant|claimant|defendant|respondent|petitioner|complainant|witness|victim|"
    r"deceased|the late|accused|tenant|landlord|landlady|guarantor|owner|occupier|employee|pupil|"
    r"student|patient|client|resident|driver|solicitor|barrister|counsel|advocate|executor|"
    r"executrix|officer|manager|director|secretary|treasurer|chair(?:man|woman)?|clerk|mayor|"
    r"president|minister|senator|governor|nurse|teacher|worker|surveyor|agent|spokes[a-z]{3,6}"
)
_MAKES = (
    "vauxhall|renault|peugeot|citroen|fiat|toyota|nissan|volkswagen|vw|audi|bmw|skoda|kia|hyundai|"
    "dacia|mazda|yamaha|volvo|iveco|mitsubishi|honda|suzuki|lexus|microsoft"
)
_AFTER_TITLE = r"(?:\s{1,3}|(?<=\.))"
_TITLES = """mr mrs ms miss mx mses messrs mister mme mmes mlle madam madame sir sirs dame
    lord lady baron baroness countess duchess viscount viscountess dr drs doctor prof professor cllr
    cllrs clr councillor councillors alderman rev revd reverend fr rabbi imam pastor sgt sergeant
    insp inspector supt superintendent constable detective capt captain lt lieutenant col colonel
    maj cpl corporal pte rt hon honourable honorable honour pc wpc pcso dc dci ds di hhj ddj
    dj ej utj ftj judge judges justice sheriff recorder"""
_AFTER_NAMES = """kc qc mp msp mla mep jp dl obe mbe cbe dbe kbe bem jr jnr sr snr esq esquire lj
    ljj cj jsc ii iii iv phd bsc msc llb llm mba frcs frcp mrcp mrcgp mbbs mrics frics mrtpi riba
    fca aca acca ceng rgn nee deceased decd"""
_ROLES = """hm crown academy chancellor chief
    applicant applicants appellant appellants claimant claimants defendant
    defendants respondent respondents petitioner complainant witness tenant tenants landlord
    landlords guarantor employer employee solicitor solicitors barrister counsel executor executrix
    trustee officer manager director secretary treasurer chair chairman chairwoman chairperson clerk
    mayor president minister senator governor registrar coroner magistrate commissioner ombudsman
    deputy assistant headteacher adviser advisers"""
_FORM_WORDS = """dear see ewca ewhc uksc ukut crim civ hi hello thanks regards signed signature name
    surname forename forenames address postcode tel telephone mobile fax email ref reference date
    dob nhs nino vat hmrc dwp dvla council court tribunal committee department hospital ltd plc llp
    cc re fao attn monday tuesday wednesday thursday friday saturday sunday january february
    september october november december"""

RULES = NameRules(
    title_cue=cue(rf"{_FEMALE}|{_MALE}|{_SHORT}|{_RANKS}", _AFTER_TITLE),
    # "Mr/Mrs" on a form and "Mr and Mrs" say nothing of the one name that follows.
    female_cue=cue(
        rf"(?<!/)(?<!/ )(?<!mr and )(?<!mr & )(?<!mr\. and )(?:{_FEMALE}|"
        r"(?:daughter|mother|wife|aunt|niece|widow),?)",
        _AFTER_TITLE,
    ),
    male_cue=cue(
        rf"(?<!/)(?<!/ )(?:{_MALE}|(?:son|father|husband|brother|uncle|nephew),?)", _AFTER_TITLE
    ),
    alias_cue=cue(r"known as|aka|alias|nicknamed", r"\s[\"“‘']?"),
    # Sir and Dame go with the given name.
    surname_cue=cue(
        rf"(?:mrs?|ms|messrs|mme)\.?|miss|mister|madame?|lord|lady|baroness|{_SHORT}|{_RANKS}|nee",
        _AFTER_TITLE,
    ),
    person_cue=cue(
        rf"{_RELATIVES}|{_PARTIES}|dear|hi|hello|thanks|thank you|regards|wishes|sincerely|"
        r"faithfully|cheers|signed(?: by)?|named?|called|name is|known as|aka|alias|nee|fao|attn|"
        r"attention of|c/o|pp|on behalf of|estate of|according to|contact|ask for|"
        r"(?:represented|proposed|seconded|witnessed|prepared|written|chaired) by|"
        r"(?:spoke|speak|spoken|talked) (?:to|with)|said|says|told|asked|met|v",
        r"[,:.]?\s{1,3}[\"“‘'(]?",
    ),
    saint_cue=cue(r"st\.?|saint", r"\s"),
    make_cue=cue(
        rf"{_MAKES}|(?:an?|vehicle|car|van|make|blue|red|white|black|silver|grey|green):?\s"
        r"(?:ford|mercedes(?:.benz)?|jaguar|mini|seat|tesla|(?:land|range) rover)",
        r" ?",
    ),
    namesake_cue=cue(r"brand|model|type|breed|storm|hurricane|operation|hms", r":?\s"),
    subject_cue=cue(r"(?:department|ministry|court|bill|act|freedom|power) (?:of|for)", r"\s"),
    article_cue=cue(r"the|an?|this|any|each|every|such|its|your|our|their", r"\s"),
    word_ending=regex(
        r"(?:olog(?:y|ies|ists?)|graphy|scopy|ectomy|therapy|[st]ions?|itis|osis|ments?|isms?|"
        r"ness|ities|[a-z]{3}ity|[a-z]{3}ists?|[a-z]{3}ing|i[sz]ed|ical|azole|mycin|cillin|mab)$"
    ),
    particles=word_set("ap ab ferch"),
    foreign_particles=word_set(
        "de del della di da dos du la le van von der den ter al el bin binti ibn ul ur mc mac st"
    ),
    saints=word_set("st saint"),
    conjunctions=word_set("and"),
    never_names=word_set(
        f"{_TITLES} {_AFTER_NAMES} {_ROLES} {_FORM_WORDS} {_MAKES.replace('|', ' ')}"
    ),
    short_forms={
        "wm": "william", "thos": "thomas", "chas": "charles", "robt": "robert", "jno": "john",
        "richd": "richard", "edwd": "edward", "saml": "samuel", "benj": "benjamin",
        "margt": "margaret", "eliz": "elizabeth", "mohd": "mohammed",
    },
    bare_initials=True,
    possessive="'s",
    plural_title_cue=cue(r"cllrs\.?|councillors|messrs\.?|drs\.?|judges", _AFTER_TITLE),
    shapes={
        (1, 1): 0.47, (2, 1): 0.14, (3, 1): 0.02, (0, 1): 0.22, (1, 0): 0.1, (1, 2): 0.025,
        (2, 2): 0.008, (0, 2): 0.007, (2, 0): 0.01,
    },
)  # fmt: skip

# Surnames that are titles or roles everywhere else.
_TITLE_AS_SURNAME = regex(
    r"\b(?:mrs?|ms|mx|dr|cllr|councillor|miss(?! court))\.? (?P<it>lord|judge|baron|constable|"
    r"sergeant|sheriff|pastor|imam|dear|dame|court|crown|see|nee|date)\b"
)
_NICKNAME = regex(
    r"\b(?:nicknamed|alias|aka|(?:who|he|she) (?:is|was) (?:also )?(?:called|known as))"
    r" [\"“‘'](?P<it>[a-z][a-z -]{1,24})[\"”’']"
)
PHRASES = [Phrase(_TITLE_AS_SURNAME, "PER", "surname", 0.79), Phrase(_NICKNAME, "PER", "", 0.79)]
