"""Spanish dates."""

from dataclasses import replace

from toolkit.languages.clue import NEAR_DIGITS, clue
from toolkit.languages.date_feasts import easter, fixed
from toolkit.languages.date_rules import (
    DAY,
    END,
    IN_FIGURES,
    MONTH,
    PROGRAMS_MONTHS,
    SHORTEST,
    START,
    YEAR,
    DateRules,
    named,
    same_clause,
    years,
)
from toolkit.languages.es import numerals
from toolkit.languages.number_words import names
from toolkit.languages.rules import Phrase, cue, word_set
from toolkit.text.regex import NOTHING, regex

_FULL = names(
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"
)
_LONG = [_FULL, (*_FULL[:8], "setiembre", *_FULL[9:])]
_SHORT = [names(f"ene feb mar abr may jun jul ago {s} oct nov dic") for s in ("sep", "sept", "set")]
_CATALAN = names(
    "gener febrer març abril maig juny juliol agost setembre octubre novembre desembre"
)
_GALICIAN = names(
    "xaneiro febreiro marzo abril maio xuño xullo agosto setembro outubro novembro decembro"
)
_MONTH, _SHORT_MONTH = named(*_LONG), named(*_SHORT)
_YEAR = rf"(?:{YEAR}\b|(?<=del\s)\d\d(?=[,.]\s|\Z)|(?=mil\snov|dos\smil){numerals.NUMERAL})"
_OF_YEAR = rf"(?:,?\s{{1,3}}(?:del?\s{{1,3}})?(?:ano\s)?|[/-]){_YEAR}"
_EARLIER_DAYS = rf"(?:{DAY}(?:,\s|\s(?:y|al|a)\s|-)){{0,6}}"
_WEEKDAY = r"\b(?:lunes|martes|miercoles|jueves|viernes|sabado|domingo)\b"
_UNTIL = r"\s(?:y|o|al?|hasta)\s(?:el\s)?(?:dia\s)?"
_FEASTS = {
    r"(?:dia\sde\s)?nochebuena": fixed(12, 24),
    r"(?:dia\sde\s)?navidad(?:es)?": fixed(12, 25),
    r"(?:dia\sde\s)?nochevieja": fixed(12, 31),
    r"(?:dia\sde\s)?ano\snuevo": fixed(1, 1),
    r"dia\sde\sreyes": fixed(1, 6),
    r"dia\sde\ssan\sjose": fixed(3, 19),
    r"(?:dia|noche)\sde\ssan\sjuan": fixed(6, 24),
    r"dia\sdel\spilar": fixed(10, 12),
    r"(?:dia\sde\s)?todos\slos\ssantos": fixed(11, 1),
    r"domingo\sde\sramos": easter(-7),
    r"jueves\ssanto": easter(-3),
    r"viernes\ssanto|semana\ssanta": easter(-2),
    r"lunes\sde\spascua": easter(1),
    r"domingo\sde\s(?:resurreccion|pascua)|pascua": easter(),
}
_FEAST = rf"(?:{'|'.join(_FEASTS)})\b"
_FORMATS = [
    # "El artículo 20 y el 30 de junio" has one day only.
    rf"\b(?:d?el|dias?)\s(?P<it>(?:{DAY}(?:,\s(?:el\s)?|{_UNTIL})){{1,6}}{DAY}\sde\s{_MONTH}"
    rf"(?:{_OF_YEAR})?)",
    rf"{START}{_EARLIER_DAYS}(?:{DAY}(?:\.?[º°])?|{numerals.DAY})\s{{1,3}}"
    rf"(?:(?:dias\s)?del\smes\s)?(?:de\s{{1,3}})?{_MONTH}(?:{_OF_YEAR})?",
    rf"(?=\d){START}{DAY}(?:[ /.-]|\sde\s)?(?:{_MONTH}|{_SHORT_MONTH})"
    rf"\.?(?:[ /.-]|\sde\s)(?:{YEAR}|\d\d)\b",
    *IN_FIGURES,
    rf"(?=\d){START}{DAY}\s(?:(?:de\s|d'){named(_CATALAN, _GALICIAN)}(?:{_OF_YEAR})?"
    rf"|del?\s{MONTH}\sdel?\s(?:{YEAR}|(?<=del\s)\d\d)\b)",
    rf"(?=\d){START}{DAY}\sde\s{_SHORT_MONTH}(?=\.)",
    rf"\b{_MONTH}\s{DAY},?\s(?:de\s)?{YEAR}\b",
    rf"\b(?:{_MONTH}|{_SHORT_MONTH}(?=\.?[ /-]\d{{4}}))\.?{_OF_YEAR}",
]
_YEARS = years(r"\s(?:y|a)\s")
_UNITS = r"(?!\s?(?:m[2²3]?|km|kg|mg|ml|cc|g|ui|metros|euros?|horas|litros|habitantes)\b|\s?[€%])"

PHRASES = [
    Phrase(regex(rf"\b{_FEAST}{_OF_YEAR}"), "DATE", "", 0.93, clue(r"\d\d+|mil\b", 44)),
    *(Phrase(regex(pattern), "DATE", "", 0.93) for pattern in _FORMATS),
    Phrase(
        regex(
            r"\b(?:anos?|ejercicios?|curso|campana|temporada|anualidad|en|del?|desde|hasta|entre|"
            rf"para)(?:\s(?:el|fiscal|escolar|academico))?\s(?P<it>{_YEARS}){_UNITS}"
        ),
        "DATE", "year", 0.7, NEAR_DIGITS,
    ),
    Phrase(regex(rf"\bel\sano\s(?P<it>[4-9]\d){END}\b"), "DATE", "year", 0.7, NEAR_DIGITS),
    Phrase(regex(rf"\b(?:el|dia|fecha|{_WEEKDAY}):?\s{SHORTEST}"), "DATE", "", 0.8, NEAR_DIGITS),
    Phrase(
        regex(
            rf"(?:{_WEEKDAY}(?=,?\s\d+(?!\d|\s(?:a|y|h|horas)\s\d))|\bel\sdia),?\s(?P<it>{DAY})\b{END}"
            r"(?![:º°]|\s(?:de|del)\s(?!ese|este|dicho|mismo)|\sprimeros?\b)"
        ),
        "DATE", "", 0.7, NEAR_DIGITS,
    ),
    Phrase(regex(rf"(?:\b(?:el|dia)\s|(?m:^)(?=\d\d/))(?P<it>{DAY}/(?:0[1-9]|1[0-2])){END}"),
           "DATE", "", 0.7, NEAR_DIGITS),
    Phrase(
        regex(
            r"\b(?:mes(?:es)?\sde|partir\sde|de(?=\s[a-z]+\sa\s[a-z]+\sde\s\d)|en|desde|hasta)\s"
            rf"(?P<it>(?!julio\s[a-z]{{4}}){_MONTH})"
        ),
        "DATE", "month", 0.55,
    ),
]  # fmt: skip

_SAME_CLAUSE = same_clause(r" y (?:se |fue )?[a-z]{3,}(?:da|o) e[ln] ")

RULES = DateRules(
    months=[*_LONG, *_SHORT],
    numerals=replace(numerals.CARDINALS, words={**numerals.CARDINALS.words, "primero": 1}),
    spell=lambda _, number, manner: numerals.spell(number, manner),
    borrowed_months=[*PROGRAMS_MONTHS, _CATALAN, _GALICIAN],
    # Only the first of a month is an ordinal.
    day_endings=[dict.fromkeys(range(2, 32), "") | {1: it} for it in names("º .º ° .° ro ero")],
    links=word_set("de del dia dias mes ano"),
    units=word_set(
        "ano anos mes meses semana semanas dia dias hora horas h minutos trimestre semestre"
    ),
    hour_cues=word_set("las"),
    birth_cue=cue(
        r"nacid[oa]s?|nacio\b|nacieron|naci\b|nacimiento|nac\b ?\.?|f\. ?n\.|"
        r"d(?:io?|ar|ado) a luz|alumbr(?:o|amiento)\b|parto\b|pario\b|vino al mundo",
        _SAME_CLAUSE,
    ),
    birth_after=regex(r" ?[,(]? ?(?:fecha de (?:su )?nacimiento(?! ?:)\b[,.)]|nacio\b|dio a luz)"),
    private_cue=cue(
        r"fallec[a-z]+|murio|muerte|defuncion|matrimonio|casad[oa]s?|casaron|caso con|boda|"
        r"divorciad[oa]s?|divorciaron|separaron|adoptad[oa]|bautizad[oa]",
        _SAME_CLAUSE,
    ),
    list_gap=regex(r" ?(?:,|,? ?y) (?:el |en )?"),
    range_gap=regex(rf" ?[,-] ?(?:el )?|{_UNTIL}"),
    weekday=regex(_WEEKDAY),
    feasts=_FEASTS,
    plain_day=lambda day, _: f"{day.day} de {_FULL[day.month - 1]}",
    law_links=("de", "/"),
    law_cue=regex(
        r"(?:[Ll]ey(?: [Oo]rgánica| [Ff]oral| Hipotecaria| de Enjuiciamiento \w+)?|LEY|LO|RDL?|"
        r"Real [Dd]ecreto|Decreto(?= ?-? ?[Ll]e)|Constitución(?: [Ee]spañola)?|Código \w+|"
        r"Directiva|Reglamento)(?: ?-? ?(?:[Ll]ey|[Ll]egislativo))?(?: \( ?[UC]E{1,2} ?\))?"
        r"(?: \d{1,4} ?/ ?\d{1,4}(?: ?/ ?[UC]E{1,2})?)?(?: ?,? de\s| \d{1,4} ?/ ?)\Z"
    ),
    law_after=NOTHING,
    period_after=regex(r" (?:al?|hasta el) \d"),
    decade=regex(r"(?<=anos )(?!\d{4})|(?<=decada de )|(?<=decada de los )|(?<=decada del )"),
)
