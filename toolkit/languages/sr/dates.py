"""Serbian dates."""

from datetime import date

from toolkit.languages.clue import NEAR_DIGITS
from toolkit.languages.date_feasts import easter, fixed
from toolkit.languages.date_rules import (
    DAY,
    END,
    IN_FIGURES,
    MONTH,
    ROMAN,
    SHORTEST,
    START,
    YEAR,
    DateRules,
    named,
    same_clause,
    years,
)
from toolkit.languages.number_words import any_of, names
from toolkit.languages.rules import Phrase, cue, word_set
from toolkit.languages.sr import numerals
from toolkit.text.regex import NOTHING, regex

_NAMES = "januar februar mart april maj jun jul avgust septembar oktobar novembar decembar"
_BOSNIAN = _NAMES.replace("avgust", "august")
_WESTERN = "siječnj veljač ožujk travnj svibnj lipnj srpnj kolovoz rujn listopad studen prosinc"
_WESTERN_LEMMAS = names(
    "siječanj veljača ožujak travanj svibanj lipanj srpanj kolovoz rujan listopad studeni prosinac"
)
_LONG = [
    names(_NAMES),
    names(_NAMES.replace("jun jul", "juni juli")),
    names(_BOSNIAN.replace("jun jul", "juni juli")),
    *(
        tuple(name.replace("bar", "br") + ending for name in series.split())
        for series in (_NAMES, _BOSNIAN)
        for ending in ("a", "u", "om")
    ),
    names(f"{_WESTERN} ".replace(" ", "a ").replace("ača", "ače").replace("ena", "enoga")),
    names(f"{_WESTERN} ".replace(" ", "a ").replace("ača", "ače").replace("ena", "enog")),
    names(f"{_WESTERN} ".replace(" ", "u ").replace("aču", "ači").replace("enu", "enome")),
]
_SHORT = [
    names(f"jan feb mar apr maj jun jul {late} okt nov dec")
    for late in ("avg sep", "avg sept", "aug sep")
]
_MONTH, _SHORT_MONTH = named(*_LONG), named(*_SHORT)
_DOT = r" ?\.\s{0,2}"
# The word for "year" is a part of the date, as COMtext.SR marks it.
_YEAR_WORD = r"\s{0,2}(?:godin(?:[aeiu]|om)\b|god\b\.?|g\.)"
_AFTER_YEAR = rf"(?:(?: ?\.)?{_YEAR_WORD}|\.(?=\s?[,;)]| [a-z]))?"
_ORDINAL = rf"{any_of(numerals.ORDINAL_STEMS)}(?:[oe]ga?|[oe]m|i|e|oj)\b"
_YEAR_IN_WORDS = r"(?=hiljadu\s?devet|dv(?:ij)?e\s?hiljad)(?:[a-z]+\s){0,5}?[a-z]+(?=\sgodin)"
_OF_YEAR = rf"(?:\s(?:mj?esec[au]?\b))?\.?,?\s{{1,3}}(?:{YEAR}\b|{_YEAR_IN_WORDS}){_AFTER_YEAR}"
_AND = r"(?:,\s|\s?-\s?|\s(?:i|do|ili)\s)"
_EARLIER_DAYS = rf"(?:{DAY}(?:{_DOT}{MONTH}\.|\.?(?:\s{_MONTH})?){_AND}){{0,6}}"
_DAY_AND_MONTH = (
    rf"(?=\d){START}{_EARLIER_DAYS}{DAY}(?:{_DOT}|\s|-o?g\s)(?:{_MONTH}|{_SHORT_MONTH})"
)
_WEEKDAY = r"\b(?:(?:ponedj?elj|utor|cetvrt|pet)(?:ak|ka)|(?:sr(?:ij)?ed|subot|nedj?elj)[aeu])\b"
_FEASTS = {
    r"katolick\w+\sbozic(?:a|u|em)?": fixed(12, 25),
    r"bozic(?:a|u|em)?": fixed(1, 7),
    r"badnj\w+\s(?:dan[au]?|vece(?:ri)?)": fixed(1, 6),
    r"(?:srpsk|pravoslavn)\w+\snov\w+\sgodin[aeiu]": fixed(1, 14),
    r"nov(?:[aeu]|oj)\sgodin[aeiu]": fixed(1, 1),
    r"jovanj?dan[au]?": fixed(1, 20),
    r"savindan[au]?": fixed(1, 27),
    r"sretenj[aeu]": fixed(2, 15),
    r"dj?urdj?evdan[au]?": fixed(5, 6),
    r"vidovdan[au]?": fixed(6, 28),
    r"petrovdan[au]?": fixed(7, 12),
    r"ilindan[au]?": fixed(8, 2),
    r"mitrovdan[au]?": fixed(11, 8),
    r"arandj?elovdan[au]?": fixed(11, 21),
    r"nikolj?dan[au]?": fixed(12, 19),
    r"velik\w+\spet(?:ak|k[au])": easter(-2, orthodox=True),
    r"(?:us|vas)krs(?:a|u|om)?": easter(orthodox=True),
}
_FEAST = rf"(?:{'|'.join(_FEASTS)})\b"
_FORMATS = [
    _DAY_AND_MONTH + _OF_YEAR,
    rf"(?=\d){START}{_EARLIER_DAYS}{DAY}{_DOT}(?:{MONTH}{_DOT}|(?:{MONTH}|{named(ROMAN)})\.?\s)"
    rf"(?:{YEAR}{END}|\d\d(?=\.?{_YEAR_WORD})){_AFTER_YEAR}",
    rf"\b(?:(?:dva|tri)deset\s?)?{_ORDINAL}\s{_MONTH}(?:{_OF_YEAR})?",
    rf"\b(?:{_MONTH}{_AND}){{0,4}}(?:{_MONTH}|{_SHORT_MONTH}){_OF_YEAR}",
    *(pattern + _AFTER_YEAR for pattern in IN_FIGURES),
]
_YEARS = years(r"\.?,?\s(?:i|do|ili)\s|\.,\s|\.\s?-\s?")
_UNITS = r"(?!\s?(?:m[2²3]?|km|kg|mg|ml|din|dinara|evra|eura|eur|metara|litara|komada)\b|\s?[€%])"

PHRASES = [
    *(Phrase(regex(pattern), "DATE", "", 0.93) for pattern in _FORMATS),
    # Božić is a surname too.
    Phrase(
        regex(
            rf"\b(?:na|za|o|uoci|oko|posle|poslije|pre|prije|od|do)\s(?P<it>{_FEAST}{_OF_YEAR})"
        ),
        "DATE", "", 0.8,
    ),
    Phrase(regex(rf"\b(?:dana?|datum|rodj?ena?):?\s{SHORTEST}"), "DATE", "", 0.8, NEAR_DIGITS),
    Phrase(regex(rf"{_WEEKDAY},?\s(?P<it>{DAY}\.)(?!\s?\d)"),
           "DATE", "", 0.7, NEAR_DIGITS),
    Phrase(regex(rf"(?=\d){START}{DAY}\.(?=\s(?:istog|tog|ovog)a?\smj?eseca)"), "DATE", "", 0.7),
    # Streets and schools are named after days.
    Phrase(regex(_DAY_AND_MONTH), "DATE", "", 0.75),
    Phrase(regex(rf"(?=\d){START}{_YEARS}(?: ?\.)?{_YEAR_WORD}"), "DATE", "year", 0.8),
    Phrase(
        regex(
            r"\b(?:(?:godin[aeiu](?:\s[a-z]+nja|\s[a-z]+nje)?|godiste):?|u|od|do|iz|za|tok(?:u|om)|"
            r"krajem|pocetkom|sredinom|rodj?ena?)\s"
            rf"(?P<it>{_YEARS}(?:\.(?=\s?[,;)]| [a-z]))?){_UNITS}"
        ),
        "DATE", "year", 0.7,
    ),
    Phrase(regex(rf"\b(?:dana|dan)\s(?P<it>{DAY}{_DOT}{MONTH}\.)(?!\s?\d)"),
           "DATE", "", 0.7, NEAR_DIGITS),
    Phrase(
        regex(
            # "Od Maja" and "za Maju" name a woman.
            r"\b(?:u|tokom|krajem|pocetkom|sredinom|mj?esec[au]?|(?:od|do|za)(?!\s(?:ma[jr]|jul)))\s"
            rf"(?P<it>{_MONTH})"
        ),
        "DATE", "month", 0.55,
    ),
]  # fmt: skip

_SAME_CLAUSE = same_clause(r", (?:[a-z]+ )?(?:je|su) ")


def _plain_day(day: date, feast: str) -> str:
    """In the case that the feast's ending shows."""
    is_accusative = feast.endswith(("godinu", "vece", "sretenje"))
    ending = (
        ""
        if is_accusative
        else {"a": "a", "e": "a", "u": "u", "i": "u", "m": "om"}.get(feast[-1], "")
    )
    name = _LONG[0][day.month - 1]
    return f"{day.day}. {name.replace('bar', 'br') + ending if ending else name}"


RULES = DateRules(
    months=[*_LONG, *_SHORT],
    numerals=numerals.IN_DATES,
    spell=numerals.spell_in_date,
    links=word_set("dana dan meseca mjeseca mesecu mjesecu mesec mjesec og g"),
    units=word_set(
        """godina godine godinu mesec meseca meseci mjesec mjeseca mjeseci nedelje nedelja sedmice
        sedmica dan dana casova casa cas sati sata sat h minuta radnih"""
    ),
    hour_cues=word_set("u"),
    birth_cue=cue(
        # In "rođena Jović, dana …" the word gives a maiden name.
        r"(?:rodj?ena\b|rodj?\b ?\.?+)(?! ?[a-z]+(?:, | ?\) )(?:dana|je|od)\b)|"
        r"rodj?en(?:[iu]|o[gjm]?|e|j[aeu]|dan)?\b|rodi[ol]a?\b|godiste|"
        r"porodila|porodj?aj",
        _SAME_CLAUSE,
    ),
    birth_after=regex(
        r"[ .]{0,3}(?:godine )?(?:godist|(?:je |se )?(?:po)?rod(?:j?en|i[ol]))(?!\D{0,12}\d)"
    ),
    private_cue=cue(
        r"premin[a-z]+|umr[a-z]+|smrt[a-z]*|pogin[a-z]+|sahran[a-z]+|brak[au]?\b|vj?encan[a-z]*|"
        r"vj?encali|razveden[a-z]?\b|razveli|krsten[a-z]*",
        _SAME_CLAUSE,
    ),
    list_gap=regex(r"[ .]{0,2}(?:,|,? ?i|, odnosno) "),
    range_gap=regex(r"(?: ?\.)?(?: ?[,-] ?| (?:i|do|ili) )"),
    weekday=regex(_WEEKDAY),
    feasts=_FEASTS,
    plain_day=_plain_day,
    law_links=("od", "iz"),
    law_cue=regex(
        r"(?:(?:Zakon(?:ik)?|Ustav|Uredb|Konvencij|Direktiv)(?:[aeiu]|om)?"
        r"(?: (?:o|Republike|SFRJ|SRJ|RS|Srbije|BiH)"
        # A title has no verb: "po Zakonu o radu zaposlen od".
        r"(?: (?!(?:je|su|se|da|radi|\w+(?:[ae]n[aio]?|[aie]o|[aie]l[ai])) )[^\W\d]+){0,6}?)?|"
        r"(?:glasni[kc]|Sl(?:užben\w+| ?\.) list)[^\d\n]{0,32}\d+ ?/ ?\d+)"
        r" (?:od|iz)\s\Z"
    ),
    law_after=NOTHING,
    period_after=regex(r"[ .]{1,3}(?:godine )?do \d"),
    decade=regex(r"\d+ ?[.-]? ?t?i[hm]\b"),
    decades=[
        tuple(
            stem + ending
            for stem in names(
                "nult deset dvadeset trideset četrdeset pedeset šezdeset sedamdeset osamdeset "
                "devedeset"
            )
        )
        for ending in ("ih", "ima")
    ],
    month_ordinal=regex(
        r"(?:\d\d? ?\.|(?!jedn)[a-z]+[oe][gm]) (?:(?:i|ili|do) [\w.]+ (?:\. )?)?mj?esec"
    ),
    periods=word_set("vek veka veku vijek vijeka vijeku kvartal kvartala kvartalu"),
    ordinal_dot=True,
    day_endings=[dict.fromkeys(range(1, 32), "-og") | {3: it, 23: it} for it in ("-eg", "-ćeg")],
    lemmas={
        form: lemma
        for all_series, lemmas in (
            (_LONG[3:6], _LONG[0]),
            (_LONG[6:9], names(_BOSNIAN)),
            (_LONG[9:], _WESTERN_LEMMAS),
        )
        for series in all_series
        for form, lemma in zip(series, lemmas, strict=True)
    }
    | dict.fromkeys(["godine", "godini", "godinu", "godinom"], "godina"),
)
