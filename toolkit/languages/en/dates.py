"""English dates."""

from toolkit.languages.clue import NEAR_DIGITS
from toolkit.languages.date_feasts import easter, fixed
from toolkit.languages.date_rules import (
    DAY,
    END,
    ENGLISH_MONTHS,
    IN_FIGURES,
    MONTH,
    SHORTEST,
    START,
    YEAR,
    DateRules,
    named,
    same_clause,
    years,
)
from toolkit.languages.en import numerals
from toolkit.languages.number_words import any_of, names
from toolkit.languages.rules import Phrase, cue, word_set
from toolkit.text.regex import regex

_SHORT = [names(f"Jan Feb Mar Apr May Jun Jul Aug {s} Oct Nov Dec") for s in ("Sep", "Sept")]
_SEASONS = [names(f"winter spring summer {third}") for third in ("autumn", "fall")]
_MONTH, _ANY_MONTH = named(ENGLISH_MONTHS), named(ENGLISH_MONTHS, *_SHORT)
_DAY = rf"{DAY}(?:st|nd|rd|th)?"
_DAY_IN_WORDS = rf"(?:(?:twenty|thirty)[ -])?{any_of(numerals.ORDINALS)}"
_YEAR = rf"(?:{YEAR}\b|'\d\d\b|(?=two\sthousand|nineteen\s){numerals.CARDINALS.pattern})"
_OF_YEAR = rf"(?:\.?,?\s{{1,3}}(?:of\s)?|[/-]){_YEAR}"
_AND = r"(?:,\s|\s?[/-]\s?|,?\s(?:and|to|or|until|&)\s(?:the\s)?)"
# "Section 5 may apply" and "20 march on" hold no date.
_NO_VERB = r"(?!may\s(?:\([a-z]|(?:not|be|have|also|only|apply|include|require|make|then|well)\b))"
_DAYS = rf"(?:{_DAY}{_AND}){{0,6}}{_DAY}\s{{1,3}}(?:(?:day\s)?of\s)?{_NO_VERB}{_ANY_MONTH}"
_FORMATS = [
    rf"(?=\d){START}(?:{_DAYS}{_AND}){{0,4}}{_DAYS}(?:{_OF_YEAR})?",
    rf"(?=\d){START}{_DAY}[/.-]?{_ANY_MONTH[:-2]}[/.-]?(?:{YEAR}|\d\d)\b",
    rf"(?=\d){START}{DAY} {named(*_SHORT)} \d\d\b(?![:.,]\d| {_ANY_MONTH})",
    rf"\b{_DAY_IN_WORDS}\s(?:day\s)?of\s{_MONTH}(?:{_OF_YEAR})?",
    rf"\b{_ANY_MONTH}\.?\s(?:the\s)?(?:{_DAY}(?:\s?-\s?{_DAY}|\sand\s{_DAY}(?=,))?{END}\b"
    rf"|(?<!may\s){_DAY_IN_WORDS}\b)(?:{_OF_YEAR})?",
    rf"\b(?:{_MONTH}{_AND}){{0,4}}{_ANY_MONTH}{_OF_YEAR}",
    rf"(?=\d){START}{MONTH}[/-](?:1[3-9]|2\d|3[01])[/-](?:{YEAR}|\d\d){END}",
    *IN_FIGURES,
]
_YEARS = years(r",?\s(?:and|to|or)\s")
_UNITS = (
    r"(?!\s?(?:m[2²3]?|km|kg|mg|ml|cc|g|metres|miles|pounds|euros|hours|hrs|people|act|rules|"
    r"regulations|order|convention)\b|\s?%)"
)
_WEEKDAY = r"\b(?:mon|tues|wednes|thurs|fri|satur|sun)day\b"
# What may follow a day on its own, unlike "the 3rd floor" and "the 5th of each month".
_NO_NOUN = (
    r"(?=\s?[,.;:)](?!\d)|\s*\Z|\s(?:i|s?he|it|we|they|you|the|an?|his|her|my|our|their|mrs?|ms|"
    r"at|in|when|but|that|there|was|inst|of\s(?:that|this|the\ssame)\smonth|"
    r"(?:and|or|to)(?!\s(?:the\s)?\d))\b)"
)
_FEASTS = {
    r"christmas\seve": fixed(12, 24),
    r"(?:christmas|xmas)(?:\sday)?": fixed(12, 25),
    r"boxing\sday": fixed(12, 26),
    r"new\syear ?['’]?s\seve|hogmanay": fixed(12, 31),
    r"new\syear(?: ?['’]?s\sday)?": fixed(1, 1),
    r"(?:st\.?\s)?valentine ?['’]?s\sday": fixed(2, 14),
    r"st\.?\spatrick ?['’]?s\sday": fixed(3, 17),
    r"hallowe'?en": fixed(10, 31),
    r"bonfire\snight": fixed(11, 5),
    r"good\sfriday": easter(-2),
    r"easter\smonday": easter(1),
    r"easter(?:\ssunday|\sday)?": easter(),
}
_FEAST = rf"(?:{'|'.join(_FEASTS)})\b"

PHRASES = [
    Phrase(regex(rf"\b{_FEAST}{_OF_YEAR}"), "DATE", "", 0.93),
    Phrase(regex(rf"\b(?:on|dated?|born|dob|since|until|{_WEEKDAY}):?\s{SHORTEST}"),
           "DATE", "", 0.8, NEAR_DIGITS),
    Phrase(
        regex(
            rf"(?:{_WEEKDAY},?(?:\sthe)?|\b(?:on|by|until|till|since|from|dated)\sthe(?=\s\d+[a-z]))"
            rf"\s(?P<it>(?:{_DAY}{_AND}){{0,6}}{_DAY}){_NO_NOUN}"
        ),
        "DATE", "", 0.7, NEAR_DIGITS,
    ),
    Phrase(regex(rf"{_WEEKDAY},?\s(?:the\s)?(?P<it>{DAY}(?:st|nd|rd|th))\b"),
           "DATE", "", 0.7, NEAR_DIGITS),
    *(Phrase(regex(pattern), "DATE", "", 0.93) for pattern in _FORMATS),
    Phrase(
        regex(
            r"\b(?:in|since|until|till|from|between|during|before|after|by|of|years?|early|late|"
            rf"mid|born|around|throughout|the|for|{named(*_SEASONS)})[\s-](?P<it>{_YEARS}){_UNITS}"
        ),
        "DATE", "year", 0.7, NEAR_DIGITS,
    ),
    Phrase(regex(r"(?=\d)\b(?:19|20)\d0'?s\b"), "DATE", "year", 0.6),
    Phrase(regex(rf"\bon\s(?P<it>{DAY}/(?:0[1-9]|1[0-2])){END}"), "DATE", "", 0.7, NEAR_DIGITS),
    Phrase(
        regex(
            r"\b(?:in|since|until|during|last|next|early|late|mid|(?:month|end|start|beginning)\sof)"
            rf"[\s-](?P<it>{_NO_VERB}{_MONTH})"
        ),
        "DATE", "month", 0.55,
    ),
]  # fmt: skip

_SAME_CLAUSE = same_clause(
    r"(?:,| and| but| who) (?:was|were|has|had|on(?= \Z)(?<!, on)|[a-z]{2,}ed (?:on|in|to|at))\b"
)

RULES = DateRules(
    months=[ENGLISH_MONTHS, *_SHORT],
    numerals=numerals.IN_DATES,
    spell=numerals.spell_in_date,
    links=word_set("of the day in year inst ult prox"),
    units=word_set(
        """year years month months week weeks day days hour hours hrs minute minutes night nights
        am pm a p o noon century centuries decades quarter half anniversary birthday working"""
    ),
    hour_cues=word_set("at"),
    birth_cue=cue(
        r"born\b|birth(?:day|date)?\b(?! certificate)|d\.? ?o\.? ?b\b ?\.?|b ?\.(?= ?\Z)|"
        r"childbirth|delivered of|(?:had|delivered) (?:a|her|their|the) (?:baby|son|daughter)\b",
        _SAME_CLAUSE,
    ),
    birth_after=regex(r" ?[,(]? ?(?:(?:his |her |my )?date of birth|d\.?o\.?b\.?) ?[,.)]"),
    private_cue=cue(
        r"died|death|deceased|passed away|killed|buried|funeral|married|marriage|wedding|"
        r"divorced|separated|civil partnership|baptised|d\.o\.d\.",
        _SAME_CLAUSE,
    ),
    list_gap=regex(r" ?(?:,|,? ?and) (?:on |in )?"),
    range_gap=regex(r" ?[,/-] ?|,? (?:and|to|or|until|till|&) (?:the )?"),
    weekday=regex(rf"{_WEEKDAY}|\b(?:tues|weds|thurs?|fri)\b"),
    feasts=_FEASTS,
    plain_day=lambda day, _: f"{day.day} {ENGLISH_MONTHS[day.month - 1]}",
    law_links=("of", "the"),
    law_cue=regex(
        r"(?:Acts?|Law|Code|Convention|Constitution|Decree|Directive|Regulations?|Rules|Protocol|"
        r"Treaty|Statute)(?: \( ?[A-Za-z ]{2,20}\))?(?: [Nn]o ?\.?)?"
        r"(?: \d[\d/ ]{0,12}(?:E[EUC]{1,2})?(?: ,)?)? of(?: the)?\s\Z"
    ),
    law_after=regex(
        r"(?<=\d{4})(?: (?:Act|Regulations|Rules|Convention|Constitution)\b|"
        r"(?<=Act .{4})|(?<=Regulations .{4})|(?<=Rules .{4}))"
    ),
    period_after=regex(r" (?:to|until) \d"),
    decade=regex(r"\d+ ?'?s\b"),
    decades=[
        names(
            "noughties tens twenties thirties forties fifties sixties seventies eighties nineties"
        )
    ],
    seasons=_SEASONS,
    day_endings=[
        dict.fromkeys(range(1, 32), "th")
        | {1: "st", 2: "nd", 3: "rd", 21: "st", 22: "nd", 23: "rd", 31: "st"}
    ],
    month_may_lead=True,
)
