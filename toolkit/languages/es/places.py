"""How Spanish places and addresses are written."""

from toolkit.languages.es import streets
from toolkit.languages.rules import PlaceRules, cue, ends_address, word_set
from toolkit.text.regex import regex

RULES = PlaceRules(
    post_box=regex(r"apartado|apdo"),
    town_cue=cue(
        r"(?:ayuntamiento|ayto\.?|concello|ajuntament|municipio|municipal|localidad|provincia|"
        r"pedania|parroquia|aldea|pueblo|villa|ciudad|isla|comarca|diputacion(?: provincial)?|"
        r"vecin[oa]s?|natural|partido judicial|alcalde(?:sa)?|concejo|nucleo|paraje|playa|termino|"
        r"sitio)\s(?:de|d'|del)|"
        r"(?:nacid[oa]|residentes?|domiciliad[oa]|empadronad[oa]|vive|vivo|reside|residencia)\sen|"
        r"paraje(?: denominado| conocido como)?|t\.m\.(?: de)?",
        r"(?:\s{1,3}[«\"“]?|(?<='))",
    ),
    preposition_cue=cue(r"en|de|d'|a|desde|hasta|hacia|por|entre|y", r"\s{0,3}"),
    court_cue=cue(r"juzgado|audiencia|tribunal|fiscalia", r"(?:\s[a-z\d.º°-]{1,16}){0,8}?\sdel?\s"),
    dateline=regex(
        r"(?:\s\([^()\n]{3,30}\))?,\s(?:a\s|en\s|el\s)?"
        r"(?:\d{1,2}[\s/.-]|(?:la\s)?fecha|[a-z]+\sde\s[a-z]+\sde\s(?:dos|\d))"
    ),
    postcode=regex(
        r"(?<![\w/])(?<!\d[.,-])(?:E-)?(?:0[1-9]|[1-4]\d|5[0-2])\.?\d{3}(?![\w/]|[.,-]\d)"
    ),
    postcode_cue=cue(r"c\.? ?p\.?|d\.p\.|(?:codigo|cod\.|c\.) ?postal|e-", r"[\s:.]{0,4}"),
    office_postcode=regex(r"\d\d0[78]\d"),
    address_cue=cue(
        r"(?:domicilio|domiciliad[oa]|sit[oa]|situad[oa]|ubicad[oa]|vive|vivo|reside|residente|"
        r"empadronad[oa]|sede)(?:\s[a-z]+){0,5}\sen(?:\s(?:el|la))?|"
        r"(?:domicilio|direccion|emplazamiento|situacion)(?:\s[a-z]+){0,3}:",
        r"\s{1,4}",
    ),
    address_end=ends_address("s/n", "[ºª]?"),
    street_type=streets.TYPE,
    street_suffix=streets.SUFFIX,
    street_number=streets.NUMBER,
    numbered_street=streets.NUMBERED,
    odd_door=streets.ODD_DOOR,
    sure_number=streets.SURE_NUMBER,
    floor_words=streets.FLOOR_WORDS,
    number_before_street=streets.BEFORE_STREET,
    address_words=streets.TAIL_WORDS,
    links=word_set("de del la las los el do da dos das dels les d l i en sa ses"),
    street_links=word_set(
        "de del la las los el al do da dos das dels les d l i sa ses o a senora sra senor"
    ),
)
