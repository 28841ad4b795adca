"""How British companies and associations are named."""

from toolkit.languages.rules import OrganisationRules, cue, word_set
from toolkit.regex import regex

_SCHOOL_KIND = (
    r"(?:Primary|Secondary|Infants?|Junior|Middle|High|Grammar|Comprehensive|Community|Special|"
    r"Catholic|Church of England|C ?of ?E|CE|RC|Nursery|Day|Free|Sunday|Summer|School|Academy)"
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
        rf"(?<![\w'’])(?!{_SCHOOL_KIND}\b|(?:The|At|In|Of|Our|Your|Old)\b)"
        rf"(?P<it>[A-Z][\w'’.-]{{1,24}}(?: (?!{_SCHOOL_KIND}\b)[A-Z][\w'’-]{{1,24}}){{0,3}})"
        rf"(?: {_SCHOOL_KIND}){{0,3}} (?:School|Academy|Nursery)\b"
    ),
    trade_last=True,
    links=word_set("& and of for"),
)  # fmt: skip
