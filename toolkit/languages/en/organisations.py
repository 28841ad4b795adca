"""How British companies and associations are named."""

from toolkit.languages.rules import OrganisationRules, cue, word_set
from toolkit.text.regex import regex

_INSTITUTION = (
    r"School|Academy|Nursery|Hospital|Infirmary|Hospice|"
    r"(?:Care|Nursing|Residential|Children['’]s) Home|"
    r"(?:Health|Medical|Day) Centre|Medical Practice"
)
_KIND = (
    r"(?:Primary|Secondary|Infants?|Junior|Middle|High|Grammar|Comprehensive|Community|Special|"
    r"Catholic|Church of England|C ?of ?E|CE|RC|Nursery|Day|Sunday|Summer|School|Academy|"
    r"Free(?= School)|General|University|Teaching|District|County|City|Royal(?= Inf| Hos)|NHS|"
    r"Military|Maternity|Psychiatric|Mental|Dental|Eye|Private|Children['’]s|Women['’]s|"
    r"Care|Nursing|Residential|Health|Medical)"
)

RULES = OrganisationRules(
    legal_form=regex(
        r"(?<![\w.])(?:(?:(?:&|and|AND) (?:Co\b\.?|CO\b\.?|Company|Sons?|SONS?|Partners) |Co\.? )?"
        r"(?:(?i:ltd|plc|llp|llc|cyf)\b|Limited\b|LIMITED\b|Cyfyngedig\b)(?! (?i:liab|partnership))"
        r"|(?:&|and) (?:Co|Sons?|Daughters?|Partners|Associates)\b(?!-)|& (?:CO|SONS?|Company)\b"
        r"|(?:CIC|S?CIO|LP|Inc|INC|Incorporated|Corp|GmbH|AG|BV|NV|SA|SARL|Pty|DAC)\b"
        r"|(?:p\.l\.c|C\.I\.C|L\.L\.[CP]|S\.A|B\.V|N\.V|S\.p\.A|A\.Ş)\."
        r"|Community Interest Company\b)"
    ),
    company_cue=cue(
        r"(?:company|firm|business)(?:,| called| named)|employer|contractor|supplier|insurer|"
        r"lender|retailer|newspaper|"
        r"trading as|t/a|employed by|works? for|worked for|working for|instructed by",
        r"[,:]?\s{1,3}",
    ),
    quoted_cue=cue(
        r"company|firm|business|trading|t/a|shop|pub|public house|restaurant|cafe|takeaway|hotel|"
        r"bar|club|charity|association|premises|newspaper",
        r"(?:\s[a-z]+){0,3}[,:]?\s{1,3}[\"“‘']",
    ),
    goods_endings=("ings", "ers", "ery", "ics", "ware", "works"),
    closing_trades=word_set(
        """solicitors associates partners partnership accountants architects surveyors consultants
        consulting lettings estates properties homes developments builders construction contractors
        roofing plumbing scaffolding joinery engineering motors garage haulage logistics holdings
        insurance bank brothers bros stores pharmacy surgery dental chambers inn arms hotel
        restaurant cafe bakery brewery taxis recruitment"""
    ),
    associations=word_set(
        "association society club trust foundation federation union charity league guild fc rfc"
    ),
    generic=word_set(
        """company firm employer contractor supplier between messrs client customer payee payable
        invoice account trading the"""
    ),
    roles=word_set(
        """company bank landlord tenant employer contractor supplier seller buyer purchaser vendor
        lender borrower lessor lessee licensor licensee insurer agent developer firm association
        society trust charity club group business provider consultant guarantor claimant defendant
        respondent appellant applicant council authority partnership corporation"""
    ),
    school=regex(
        rf"(?<![\w'’])(?!{_KIND}\b|(?:The|At|In|Of|Our|Your|Old|An?|To|From|This|That|Local|St)\b)"
        rf"(?P<it>[A-Z][\w'’-]{{1,24}}(?: (?!{_KIND}\b)[A-Z][\w'’-]{{1,24}}){{0,3}})"
        rf"(?: {_KIND}){{0,3}} (?:{_INSTITUTION})\b"
    ),
    trade_last=True,
    links=word_set("& and of for"),
    purposes=word_set("for"),
    bodies=word_set(
        """hospital hospitals infirmary hospice clinic centre university college school academy
        institute church party"""
    ),
    public=word_set(
        """government state republic kingdom crown ministry minister secretary department office
        court courts tribunal tribunals chamber division section panel parliament senate assembly
        house council commission committee board authority authorities directorate inspectorate
        administration police constabulary gendarmerie prosecutor treasury army navy forces
        municipality municipalities mayor prison embassy consulate ombudsman registry revenue nhs"""
    ),
    official=word_set(
        """supreme high higher grand appeal appeals assize magistrates magistrate's magistrates'
        county city borough town parish family youth labour public foreign armed first second third
        upper lower tier chief hm justice prime cabinet commonwealth customs reform
        cassation french dutch"""
    ),
    abstract_endings=(
        "al", "ive", "ary", "ory", "ion", "ment", "ity", "ance", "ence", "ic", "ish", "ian", "ese"
    ),
)  # fmt: skip
