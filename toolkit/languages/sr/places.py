"""How Serbian places and addresses are written."""

from toolkit.languages.rules import PlaceRules, cue, ends_address, word_set
from toolkit.languages.sr import streets
from toolkit.languages.sr.cue_words import any_form, forms, spelt
from toolkit.text.regex import regex

_LIVES = spelt(r"(?:prebivališt|boravišt|sědišt)\w{1,2}|nastanjen\w{0,2}|živi|živim|stanuje")

RULES = PlaceRules(
    post_box=regex(r".*(?:fah|pregradak|p\. ?[fp]\.)"),
    town_link=streets.TO_TOWN,  # As in COMtext.SR.
    municipality_cue=cue(r"op[sc]t?in[aeiu]"),
    town_cue=cue(
        any_form("opština općina grad selo město varošica pokrajina zaselak/zaseok")
        + spelt(rf"|k\. ?o\.|(?:{_LIVES}|rođen\w{{0,2}}|sud(?:a|u|om)?)\su|měsn\w+ zajednic\w+"),
        r"\s{1,3}[„\"“«»]?",
    ),
    preposition_cue=cue(
        r"u|iz|za|od|do|kod|na|sa|ka|prema|preko|blizu|pored|ko|pu|ps|sup|mup|so|go|i", r"\s{1,3}"
    ),
    court_cue=cue(
        any_form("sud tužilaštvo tužiteljstvo pravobranilaštvo"),
        r"(?:\s[a-z-]{1,16}){0,5}?,?\s(?:u\s)?",
    ),
    dateline=regex(r",\s(?:dana:?\s)?\d{1,2}\.\s?(?:\d{1,2}\.|[a-z]{3,9}\s\d)"),
    # Serbia's, and those of Bosnia and Herzegovina and of Montenegro.
    postcode=regex(r"(?<![\w/])(?<!\d[.,-])(?:[1-3][1-9]|[78]\d)\d{3}(?![\w/]|[.,-]\d)"),
    postcode_cue=cue(r"postanski broj|post\. ?br\.|ptt(?: broj)?|p\. ?b\.", r"[\s:.]{0,4}"),
    address_cue=cue(
        rf"(?:{_LIVES}|adres\w{{1,2}})(?:\s(?:je|u|na|stanovanja|prebivalista)){{0,2}}:?"
        r"(?:\s[a-z]+(?:\s[a-z]+)?\s?,)?|(?:iz|u)\s[a-z]+(?:\s[a-z]+)?(?:\s\([a-z ]+\))?\s?,",
        r"\s{1,4}",
    ),
    address_end=ends_address(r"\bb\.? ?b"),
    street_type=streets.TYPE,
    street_suffix=streets.SUFFIX,
    street_number=streets.NUMBER,
    place_cue=cue(r"iz|u|k\.? ?o\.?", r"\s{1,2}"),
    landmark_cue=cue(
        any_form("rěka planina jezero banja država obala dolina naselje") + "|na", r"\s{1,2}"
    ),
    state_words=forms("republika kraljevina država savezn- narodn-") | word_set("r rep sr"),
    adjective=regex(r"[a-z]{2}[sc]k(?P<ending>[aeiou]|o[gmj]|oga|ome|i[mh]|ima)$"),
    one_capital=True,
    numbered_street=regex(r"\.? \d{1,2}\.(?= [a-z]{3})"),  # "Ul. 27. marta".
    sure_number=regex(r"\bb\.? ?b\b|\d,? (?:stan|sprat|ulaz|lokal)\b"),
    street_adjective=regex(r"(?:ih|[sc]ke|[^aeiou]ne|[oe]g)$"),
    corner=streets.CORNER,
    floor_words=streets.FLOOR_WORDS,
    number_before_street=streets.BEFORE_STREET,
    address_words=streets.TAIL_WORDS,
    links=word_set("na"),
    street_links=word_set("dr sv"),
)
