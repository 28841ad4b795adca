"""How British places and addresses are written."""

from toolkit.languages.en import streets
from toolkit.languages.rules import PlaceRules, cue, word_set
from toolkit.text.regex import regex

RULES = PlaceRules(
    post_box=regex(r".*box"),
    town_cue=cue(
        r"(?:city|town|village|hamlet|borough|parish|county|district|province|region|isle|island|"
        r"municipality|suburb|outskirts|residents?|native|mayor)\sof|"
        r"(?:born|lives?|lived|living|resides?|resided|residing|resident|based|practi[sc]ing|"
        r"domiciled|situated|located|grew up|brought up)\s(?:in|near)|(?:moved|relocated)\sto|"
        r"hm[py]|co\.",
        r"\s{1,3}",
    ),
    preposition_cue=cue(
        r"in|at|of|from|to|near|between|outside|opposite|off|along|around|towards|via", r"\s{1,3}"
    ),
    court_cue=cue(
        r"(?:court|tribunal|registry|centre)(?:\ssitting)?\s(?:at|in)|"
        r"(?:heard|held|sitting)\s(?:at|in):?|sheriffdom\sof",
        r"\s{1,3}",
    ),
    court_after=regex(
        r"\s(?:(?:crown|county|magistrates'?|family|youth|sheriff|coroner'?s|combined|district|"
        r"regional|civil|high|assize)\s(?:[a-z]+\s)?court|(?:civil\s)?justice\scentre|"
        r"(?:employment\s)?tribunal|district\sregistry|court\sof\s[a-z]+)\b"
    ),
    dateline=regex(r",\s(?:on\s)?\d{1,2}(?:st|nd|rd|th)?[\s/.-](?:\d|[a-z]{3,9},?\s\d{4})"),
    # `figures` takes an O beside a digit for a nought, as in CO10.
    postcode=regex(
        r"(?<![\w/])(?P<area>(?:[A-PR-UWYZ][A-HK-Y]?|0[LX])\d{1,2}(?:(?<=0\d)\d|[A-HJKMNPR-Y])?)"
        r"(?: {0,2}|\n)\d[ABD-HJLNP-UW-Z]{2}(?![\w/])"
    ),
    postcode_cue=cue(r"post ?code|postal code", r"(?: is)?[\s:.]{0,4}"),
    office_postcode=regex(r"(?:BX|BF|XX|XM)\d.*|[A-Z]{1,2}9[89] ?\d[A-Z]{2}"),
    address_cue=cue(
        r"(?:lives?|lived|living|resides?|resided|residing|resident|situated?|located|based|"
        r"property|premises|land|site|home|house|flat|dwelling|offices?|address)(?:\sis)?\sat|"
        r"(?:lives?|lived|living)\son|junction\s(?:with|of)|corner\sof|"
        r"(?:property|premises|land)\sknown\sas|address\s(?:is|was|of)|moved\sto|"
        r"(?:address|property|premises|site|location)(?:\s[a-z]+){0,3}(?:\s\d)?\s?:",
        r"\s{1,4}",
    ),
    street_type=streets.TYPE,
    street_suffix=streets.SUFFIX,
    street_number=streets.NUMBER,
    number_first=True,
    no_street_cue=streets.NO_STREET,
    floor_words=streets.FLOOR_WORDS,
    number_before_street=streets.BEFORE_STREET,
    address_words=streets.ADDRESS_WORDS,
    links=word_set("upon on under le la de en the y yr"),
    street_links=word_set("y yr"),
)
