"""Welsh dates."""

import re
from dataclasses import replace
from datetime import date

from toolkit.languages.adding import extended
from toolkit.languages.clue import NEAR_DIGITS
from toolkit.languages.cy import numerals
from toolkit.languages.cy.agreement import small_word_before
from toolkit.languages.cy.demutation import mutation_after
from toolkit.languages.cy.mutation import ASPIRATE, NASAL, RADICAL, SOFT, any_form, mutate
from toolkit.languages.date_feasts import easter, fixed
from toolkit.languages.date_rules import DAY, END, SHORTEST, START, YEAR, named, same_clause, years
from toolkit.languages.en import dates as english
from toolkit.languages.number_words import any_of, cased_as, names
from toolkit.languages.rules import Phrase, cue, word_set
from toolkit.text.regex import regex

_FULL = names(
    "Ionawr Chwefror Mawrth Ebrill Mai Mehefin Gorffennaf Awst Medi Hydref Tachwedd Rhagfyr"
)
_SERIES = {how: tuple(mutate(m, how) for m in _FULL) for how in (RADICAL, SOFT, NASAL, ASPIRATE)}
_SHORT = names("Ion Chwef Maw Ebr Mai Meh Gorff Awst Medi Hyd Tach Rhag")
_SEASONS = names("gaeaf gwanwyn haf hydref")
_ENDINGS = dict(
    enumerate(names("af il ydd ydd ed ed fed fed fed fed eg fed eg eg fed eg eg fed eg fed"), 1)
) | dict.fromkeys(range(21, 32), "ain")
_OTHER_ENDINGS = _ENDINGS | {2: "ail", 3: "edd", 4: "edd"}

_MONTH, _SHORT_MONTH = named(*_SERIES.values()), named(_SHORT)
_ENDING = any_of([*_ENDINGS.values(), *_OTHER_ENDINGS.values()])
_DAY = rf"{DAY}(?:{_ENDING}|st|nd|rd|th)?"
_YEAR = rf"(?:{YEAR}\b|'\d\d\b|(?=d?dwy\sfil|[mf]il\s(?:naw|wyth)){numerals.CARDINAL})"
_OF_YEAR = rf"(?:\.?,?\s{{1,3}}(?:yn\sy\sflwyddyn\s)?|[/-]){_YEAR}"
_AND = r"(?:,\s|\s?[/-]\s?|,?\s(?:ac?|i|hyd(?:\sat)?|tan|neu|&)(?:\syr?|'r)?\s)"
_OF_MONTH = rf"\s{{1,3}}(?:(?:d?dydd\s|d?diwrnod\s)?o\s(?:fis\s)?)?{_MONTH}"
# Mai is "that" too.
_NO_CLAUSE = r"(?!mai\s(?:dyma|dyna|hwn|hon|ef|hi|chi|fi)\b)"
_DAYS = rf"(?:{_DAY}{_AND}){{0,6}}{_DAY}(?!\s(?!{_NO_CLAUSE})){_OF_MONTH}"
_FORMATS = [
    rf"(?=\d){START}(?:{_DAYS}{_AND}){{0,4}}{_DAYS}(?:{_OF_YEAR})?",
    rf"(?=\d){START}{_DAY}[\s/.-]?(?:{_MONTH[:-2]}|{_SHORT_MONTH[:-2]})\.?[\s/.-]?{YEAR}\b",
    rf"(?=\d){START}{DAY}-{_SHORT_MONTH}-\d\d\b",
    rf"(?=\d){START}{_DAY} (?!hyd|rhag){_SHORT_MONTH}",
    rf"\b{numerals.ORDINAL}\s(?:d?dydd\s|d?diwrnod\s)?o\s(?:fis\s)?{_MONTH}(?:{_OF_YEAR})?",
    rf"\b(?<!dydd )(?<!nos )(?<!bore )(?<![hn]awn ){_MONTH}(?:'r)?\s"
    rf"(?:yr?\s(?={DAY}[a-z])|(?<!mai\s)|(?={DAY}[a-z,]))"
    rf"{_DAY}(?:\s?-\s?{_DAY})?{END}\b(?!{_OF_MONTH})(?:{_OF_YEAR})?",
    rf"\b(?:{_MONTH}{_AND}){{0,4}}(?:{_MONTH}|(?!hyd|rhag){_SHORT_MONTH}){_OF_YEAR}",
]
_YEARS = years(r",?\s(?:ac?|i|neu|hyd)\s")
_UNITS = (
    r"(?!\s?(?:m[2²3]?|km|kg|mg|ml|metr|milltir|punt|awr|erw|o\s(?:bobl|bunnoedd|oriau|dai))\b|"
    r"\s?%)"
)
_WEEKDAY = (
    r"\b(?:d?dydd|nos|[bf]ore|[pb](?:rynh|n)awn)\s"
    r"(?:sul|l?lun|[mf]awrth|[mf]ercher|iau|g?wener|sadwrn)\b"
)
_FEASTS = {
    r"noswyl\snadolig": fixed(12, 24),
    r"(?:d?dydd\s|d?diwrnod\s)?nadolig": fixed(12, 25),
    r"g?wyl\ssan\ssteffan": fixed(12, 26),
    r"nos\sgalan(?!\sgaeaf)": fixed(12, 31),
    r"d?dydd\scalan": fixed(1, 1),
    r"(?:d?dydd\s)?g?wyl\sd?dewi": fixed(3, 1),
    r"(?:nos\s)?[cg]alan\sgaeaf": fixed(10, 31),
    r"(?:d?dydd\s)?gwener\sy\sgroglith": easter(-2),
    r"(?:d?dydd\s)?llun\sy\spasg": easter(1),
    r"(?:sul\sy\s)?[pb]asg": easter(),
}
_FEAST = regex(rf"(?:{'|'.join(_FEASTS)})\b")

PHRASES = [
    *(Phrase(regex(pattern), "DATE", "", 0.93) for pattern in _FORMATS),
    Phrase(regex(rf"\b{_FEAST.pattern}{_OF_YEAR}"), "DATE", "", 0.93, NEAR_DIGITS),
    Phrase(
        regex(rf"\b(?:ar|dyddiad|dyddiedig|ganwyd|ers|tan|erbyn):?\s{SHORTEST}"),
        "DATE", "", 0.8, NEAR_DIGITS,
    ),
    Phrase(
        regex(
            rf"(?:{_WEEKDAY},?(?:\syr?)?|\b(?:ar|erbyn|tan|ers)\syr?(?=\s\w+\s?[,.;)]))"
            rf"\s(?P<it>{DAY}{_ENDING})\b"
        ),
        "DATE", "", 0.7, NEAR_DIGITS,
    ),
    Phrase(
        regex(
            r"\b(?:y[nm]|ers|erbyn|tan|hyd|rhwng|ystod|cyn|ol|o|i|tua|[bf]lwyddyn|ganwyd|"
            rf"{any_form('dechrau diwedd canol')}|{any_form(' '.join(_SEASONS))})"
            rf"\s(?P<it>{_YEARS}){_UNITS}"
        ),
        "DATE", "year", 0.7, NEAR_DIGITS,
    ),
    Phrase(
        regex(rf"\b(?:ar|tan|erbyn)\s(?P<it>{DAY}/(?:0[1-9]|1[0-2])){END}"),
        "DATE", "", 0.7, NEAR_DIGITS,
    ),
    Phrase(regex(rf"\b[mf]is\s(?P<it>{_MONTH})"), "DATE", "month", 0.8),  # Medi is a name too.
    Phrase(regex(r"(?=\d)\b(?:19|20)\d0'?au\b"), "DATE", "year", 0.6),
    Phrase(
        regex(
            rf"\b(?:{any_form('dechrau diwedd canol')}|ers|erbyn|ystod|y[nm]g?)\s"
            rf"(?P<it>{_MONTH})"
        ),
        "DATE", "month", 0.55,
    ),
]  # fmt: skip

_RADICAL_OF = {
    name.lower(): (radical, how)
    for how, series in reversed(_SERIES.items())
    for name, radical in zip(series, _FULL, strict=True)
}
_ANY_MONTH = regex(rf"(?i)\b{_MONTH}")
_DAY_OPENS = regex(rf"(?i)(?<![\w'’])(?:{DAY}{_ENDING}\b|{numerals.ORDINAL})")
_LOOSE_ARTICLE = regex(r"(?i)(?<=[b-df-hl-npr-t])['’]r\b")  # As Medi'r 4ydd leaves it.
_WEEKDAY_BEFORE = regex(r"(?i)(?:dydd|nos|[bf]ore|[hn]awn)\s\Z")


def fitted(before: str, original: str, moved: str) -> str:
    """A moved date with the mutation and the article that each of its words needs."""
    old = _ANY_MONTH.match(original)
    shown = _RADICAL_OF[old[0].lower()][1] if old else RADICAL

    def month(match: re.Match[str]) -> str:
        earlier = before + moved[: match.start()]
        if _WEEKDAY_BEFORE.search(earlier[-8:]):
            return match[0]
        mutation = mutation_after(earlier) or (RADICAL if match.start() else shown)
        name = mutate(_RADICAL_OF[match[0].lower()][0], mutation)
        return name.lower() if match[0].islower() else cased_as(match[0], name)

    moved = _LOOSE_ARTICLE.sub(" y", _ANY_MONTH.sub(month, moved))
    starts = [word.start() for it in (_DAY_OPENS, _ANY_MONTH) for word in it.finditer(moved)]
    for start in sorted(starts, reverse=True):
        if change := small_word_before("DATE", moved[:start], "", moved[start:]):
            head = moved[:start].rstrip()
            moved = head.removesuffix(change[0]) + change[1] + moved[len(head) :]
    return moved


def _plain_day(day: date, feast: str) -> str:
    if _FEAST.match(feast):
        return f"{day.day} {_FULL[day.month - 1]}"
    return english.RULES.plain_day(day, feast)


_SAME_CLAUSE = same_clause(r"(?:,| ac?| ond) (?:[br]u|roedd|mae|cafodd|chafodd|[a-z]{2,}odd)\b")

RULES = extended(
    replace(
        english.RULES,
        numerals=numerals.IN_DATES,
        spell=numerals.spell_in_date,
        plain_day=_plain_day,
    ),
    months=[*_SERIES.values(), _SHORT],
    seasons=[_SEASONS],
    day_endings=[_ENDINGS, _OTHER_ENDINGS],
    # Tuesday and "until".
    no_month=regex(
        rf"(?:(?<=dydd )|(?<=nos )|(?<=ore )|(?<=[hn]awn ))[mf]awrth|mawrth,?\s{_DAY}{_OF_MONTH}|"
        rf"hyd\s(?:at\b|yr?\b|d?diwedd|{_MONTH}|{_DAY}{_OF_MONTH}|\d\d?[./])|(?<=\d{{4}}\s)hyd"
    ),
    links=word_set("o fis mis y yr r dydd ddydd diwrnod yn flwyddyn"),
    units=word_set(
        """blynedd flynedd mlynedd blwyddyn wythnos diwrnod niwrnod awr munud noson oed canrif
        ganrif chwarter yb yp yh"""
    ),
    hour_cues=word_set("am"),
    birth_cue=cue(r"g?an(?:wyd|ed)\b|g?eni\b|genedigaeth|pen-?blwydd|g ?\.(?= ?\Z)", _SAME_CLAUSE),
    birth_after=regex(r" ?[,(]? ?(?:ei |fy )?(?:[dn]|dd)yddiad geni ?[,.)]"),
    private_cue=cue(
        r"[mf]arw(?:olaeth)?|ymadawedig|l?laddwyd|[cg]laddwyd|angladd|[pb]riod(?:odd|i|as|wyd)|"
        r"ysgar(?:u|iad|odd)|g?wahanu|[bf]edyddiwyd",
        _SAME_CLAUSE,
    ),
    list_gap=regex(r" ?,? ?ac? (?:ar |y[nm] )?"),
    range_gap=regex(rf"{_AND}"),
    weekday=regex(_WEEKDAY),
    feasts=_FEASTS,
    law_after=regex(r"(?<=Deddf .{4})|(?<=[Rr]heoliadau .{4})|(?<=\(Cymru\) .{4})"),
    decade=regex(r"\d+ ?'?au\b"),
)
