"""The labels of British forms and the headings of tables."""

from toolkit.languages.rules import Field
from toolkit.text.regex import regex

_ROLES = (
    r"(?:applicant|appellant|claimant|defendant|respondent|petitioner|complainant|objector|tenant|"
    r"landlord|guarantor|owner|occupier|leaseholder|licensee|employee|patient|pupil|student|child|"
    r"parent|guardian|mother|father|spouse|partner|carer|witness|driver|keeper|client|customer|"
    r"resident|candidate|member|councillor|officer|inspector|manager|supervisor|director|agent|"
    r"representative|solicitor|counsel|judge|doctor|gp|consultant|nurse|worker|teacher|author|"
    r"debtor|payee|holder|deceased|executor|beneficiary|proposer|seconder|chair|clerk|referee|"
    r"attendee|volunteer|signatory|person|contact|next of kin)"
)
_WHO = rf"(?:[a-z]+ )?{_ROLES}(?: ?s)?(?: \d)?"
_WHOSE = rf"(?:(?:your|his|her|their|{_WHO}) )?"
_NUMBER = r"(?: (?:no|nos|num|number|ref|reference|id))"
_SUMS = "amount|balance|rent|arrears|deposit|salary|pay|fee|cost|price|charge|payment|premium"

# Each is matched against the whole label as `spelling.key` gives it; the first match wins.
_LABELS = {
    rf"{_WHOSE}(?:surname|(?:last|family|maiden|previous|former) name)(?: ?s)?": "PER surname",
    rf"{_WHOSE}(?:forename|(?:first|given|middle|christian|preferred) name)(?: ?s)?": "PER given",
    r"(?:company|business|trading|employer|firm|organisation|bank)(?: s)?(?: name)?": "COM",
    r"name of (?:the )?(?:company|business|employer|firm|bank)|supplier|contractor": "COM",
    rf"{_WHOSE}(?:full |print |printed |account )?names?(?: in full| of (?:the )?{_WHO})?": "PER",
    rf"{_WHO}|signed|signature|present|apologies|in attendance|from|to|cc|fao|before": "PER",
    r"(?:signed|prepared|completed|approved|checked|reported|witnessed|issued) by": "PER",
    rf"{_WHOSE}e ?mail(?: address)?": "CONTACT email",
    r"(?!ip |web |mac )(?:[a-z]+ ){0,3}address(?: line \d| of [a-z ]{3,30})?": "ADR",
    r"(?:the )?(?:property|premises|site|location)": "ADR",
    r"(?:street|road|house)(?: name)?|address \d": "ADR street",
    r"(?:house|flat)(?: name or)? (?:no|number)": "ADR door",
    r"post ?code|postal code": "TOP postcode",
    r"(?:post )?town(?: (?:or )?city)?|city|village|county|parish|ward|locality": "TOP",
    r"(?:place|town) of (?:birth|death|residence)|birthplace": "TOP",
    rf"(?:national insurance|ni|nhs|chi){_NUMBER}|nino|national insurance": "IDPER",
    rf"vat(?: reg| registration)?{_NUMBER}|utr|unique taxpayer reference": "IDTAX",
    rf"(?:company|charity)(?: registration)?{_NUMBER}": "IDCOM",
    rf"passport{_NUMBER}?": "NUMDOC passport",
    rf"(?:driving licence|driver){_NUMBER}|driving licence": "NUMDOC",
    rf"(?:[a-z]+ )?(?:telephone|tel|phone|mobile|mob|fax){_NUMBER}?": "CONTACT phone",
    r"(?:vehicle )?reg(?:istration)?(?: mark)?|vr[mn]|number plate": "NUMCAR plate",
    rf"iban|sort code|(?:bank )?account{_NUMBER}": "NUMACC account",
    rf"title{_NUMBER}|uprn": "NUMPLOT plot",
    rf"(?:employee|staff|payroll|patient|hospital|pupil|student|member(?:ship)?){_NUMBER}": "IDOTH",
    rf"(?:[a-z]+ ){{0,2}}ref(?:erence)?{_NUMBER}?": "REF file",
    rf"(?:case|claim|appeal|application|invoice|policy|licence|permit|pcn){_NUMBER}": "REF file",
    rf"{_WHOSE}(?:date of birth|d ?o ?b|birth date)|born": "DATE birth",
    rf"(?:[a-z]+ )?(?:{_SUMS})s?(?: due| paid| owed| outstanding)?": "MONEY",
}

FIELDS = [Field(regex(pattern), *what.split()) for pattern, what in _LABELS.items()]
