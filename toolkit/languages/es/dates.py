"""Spanish dates: finding them, and moving them in the format they were written in."""

import calendar
import re
from collections.abc import Callable, Sequence
from datetime import date

from toolkit.languages.date_rules import DateRules
from toolkit.languages.es import numerals
from toolkit.languages.rules import Phrase, cue
from toolkit.regex import regex
from toolkit.spelling import cased_like, fold

_MONTHS = (
    "enero", "febrero", "marzo", "abril", "mayo", "junio", "julio", "agosto", "septiembre",
    "octubre", "noviembre", "diciembre",
)  # fmt: skip
_MONTH_NUMBERS = {name[:3]: n for n, name in enumerate(_MONTHS, 1)} | {"set": 9}
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")
_MONTH = rf"(?:{'|'.join(_MONTHS)}|setiembre)\b"
_SHORT_MONTH = rf"(?:{'|'.join(_MONTH_NUMBERS)}|sept)\b"
_D, _M = r"(?:[12]\d|3[01]|0?[1-9])", r"(?:1[0-2]|0?[1-9])"
_Y = r"(?:1\.?[89]|2\.?0)\d\d"
_DAY = rf"(?P<day>{_D}(?:\.?[º°])?|{numerals.DAY})"
_YEAR = rf"(?P<year>{_Y}\b|(?<=del\s)\d\d(?=[,.]\s|\Z)|(?=mil\snov|dos\smil)(?:{numerals.NUMERAL}))"
_OF_YEAR = rf"(?:,?\s{{1,3}}(?:del?\s{{1,3}})?(?:ano\s)?|[/-]){_YEAR}"
_START, _END = r"(?<![\w/])(?<!\d[.,-])", r"(?![\d/]|[.,-]\d)"
_EARLIER_DAYS = rf"(?P<days>(?:{_D}(?:,\s|\s(?:y|al|a)\s|-)){{1,6}})?"

_FORMATS = [
    rf"{_START}{_EARLIER_DAYS}{_DAY}\s{{1,3}}(?:(?:dias\s)?del\smes\s)?(?:de\s{{1,3}})?"
    rf"(?P<month>{_MONTH})(?:{_OF_YEAR})?",
    rf"{_START}(?P<day>{_D})(?:[ /.-]|\sde\s)?(?P<month>{_MONTH}|{_SHORT_MONTH})"
    rf"\.?(?:[ /.-]|\sde\s)(?P<year>{_Y}|\d\d)\b",
    rf"(?<![\w/])(?<!\d[.,])(?P<day>{_D})(?: ?[/-] ?|\.)(?P<month>{_M})(?: ?[/-] ?|\.)"
    rf"(?P<year>{_Y}|(?<!\b\d\.\d\.)\d\d)(?![\d/]|[.,]\d)",
    rf"{_START}(?P<day>{_D})[/.-](?P<month>{'|'.join(_ROMAN)})[/.-](?P<year>{_Y}|\d\d){_END}",
    rf"{_START}(?<!\d )(?=\d\d \d\d )(?P<day>{_D}) (?P<month>{_M}) (?P<year>{_Y})\b(?! \d)",
    rf"{_START}(?P<day>{_D})\sde\s(?P<month>{_SHORT_MONTH})(?=\.)",
    rf"{_START}(?P<month>0[1-9])/(?P<year>{_Y}){_END}",
    rf"{_START}(?P<year>{_Y})[/.-](?P<month>{_M})[/.-](?P<day>{_D}){_END}",
    rf"{_START}(?P<year>20[0-3]\d)(?P<month>0[1-9]|1[0-2])(?P<day>[0-2]\d|3[01])(?<!00)\b(?!-?\w\b)",
    rf"\b(?P<month>{_MONTH})\s(?P<day>{_D}),?\s(?:de\s)?(?P<year>{_Y})\b",
    rf"\b(?P<month>{_MONTH}|{_SHORT_MONTH}(?=\.?[ /-]\d{{4}}))\.?{_OF_YEAR}",
]
# Too plain to be dates wherever they stand.
_FRAGMENTS = [
    rf"{_START}(?P<month>{_M})[/-](?P<year>{_Y}){_END}",
    rf"{_START}(?P<day>{_D})[/-](?P<month>{_M}){_END}",
    rf"\b(?P<month>{_MONTH})",
    rf"(?<!\d){_YEAR}",
]
_PATTERNS = [regex(pattern) for pattern in _FORMATS + _FRAGMENTS]
_YEARS = regex(r"\d{4}(?:\D{1,4}\d{4})*")
_SCHOOL_YEAR = regex(r"\d\d(\d\d)[/-](\d\d)")
_UNITS = r"(?!\s?(?:m[2²3]?|km|kg|mg|ml|cc|g|ui|metros|euros?|horas|litros|habitantes)\b|\s?[€%])"

PHRASES = [
    *(Phrase(pattern, "DATE", "", 0.93) for pattern in _PATTERNS[: len(_FORMATS)]),
    Phrase(
        regex(
            r"\b(?:anos?|ejercicios?|curso|campana|temporada|anualidad|en|del?|desde|hasta|entre|"
            rf"para)(?:\s(?:el|fiscal|escolar|academico))?\s(?P<it>(?:19|20)\d\d"
            rf"(?:(?:[/-]|,\s|\s(?:y|a)\s)(?:19|20)\d\d|[/-]\d\d){{0,6}}){_END}\b{_UNITS}"
        ),
        "DATE", "year", 0.7,
    ),
    Phrase(regex(rf"(?:\b(?:el|dia)\s|(?m:^)(?=\d\d/))(?P<it>{_D}/(?:0[1-9]|1[0-2])){_END}"),
           "DATE", "", 0.7),
    Phrase(
        regex(rf"\b(?:mes(?:es)?\sde|partir\sde|de(?=\s[a-z]+\sa\s[a-z]+\sde\s\d)|en|desde|hasta)\s(?P<it>(?!julio\s[a-z]{{4}}){_MONTH})"),
        "DATE", "month", 0.55,
    ),
]  # fmt: skip


def _number(text: str) -> int:
    figures = re.sub(r"\D", "", text)
    return int(figures) if figures else numerals.read(text)


def _day_of(parts: dict[str, str | None], known: Sequence[date]) -> date:
    """Fill in what is not written from the document's other dates."""
    year = month = None
    if text := parts.get("year"):
        year = _number(text)
        year += 0 if year > 99 else 2000 if year < 45 else 1900
    if text := parts.get("month"):
        month = _ROMAN.index(text) + 1 if text in _ROMAN else _MONTH_NUMBERS.get(text[:3])
        month = month or int(text)
    alike = (d for d in known if year in (None, d.year) and month in (None, d.month))
    model = next(alike, None) or date(known[0].year if known else 2023, 7, 15)
    year, month = min(year or model.year, 9000), month or model.month
    day = _number(parts.get("day") or str(model.day))
    return date(year, month, min(day, calendar.monthrange(year, month)[1]))


def _write(part: str, original: str, day: date, padded: bool) -> str:
    value = getattr(day, part)
    if part == "month" and original.lower() in _ROMAN:
        return _ROMAN[value - 1].upper()
    if part == "month" and not original.isdigit():
        name = _MONTHS[value - 1]
        name = name if re.match(_MONTH, fold(original)) else name[:3]
        return name.capitalize() if original.istitle() else cased_like(original, name)
    if not original[0].isdigit():
        return cased_like(original, numerals.spell(value))
    if part == "year":
        return f"{value:,}".replace(",", ".") if "." in original else str(value)[-len(original) :]
    return f"{value:02d}" if padded else str(value)


def _moved(
    match: re.Match[str], text: str, move: Callable[[date], date], known: Sequence[date]
) -> str:
    parts = match.groupdict()
    old = _day_of(parts, known)
    new = move(old)
    small = [parts.get(part) or "" for part in ("day", "month")]
    padded = any(p.startswith("0") for p in small) or all(
        p.isdigit() and len(p) == 2 for p in small
    )
    edits = {
        match.span(part): _write(part, text[slice(*match.span(part))], new, padded)
        for part in ("day", "month", "year")
        if parts.get(part)
    }
    for earlier in re.finditer(r"\d+", parts.get("days") or ""):
        day = move(_day_of({**parts, "day": earlier[0]}, [old]))
        # "Del 3 al 7 de mayo" may come to span two months.
        month = f" de {_MONTHS[day.month - 1]}" * (day.month != new.month)
        at = match.start("days")
        edits[at + earlier.start(), at + earlier.end()] = f"{day.day}{cased_like(text, month)}"
    written = text[: match.end()]
    for (start, end), part in sorted(edits.items(), reverse=True):
        written = written[:start] + part + written[end:]
    return written[match.start() :]


def move(text: str, shift: Callable[[date], date], known: Sequence[date]) -> str:
    school_year = _SCHOOL_YEAR.fullmatch(text)
    if _YEARS.fullmatch(text) or (school_year and int(school_year[2]) == int(school_year[1]) + 1):
        # By one step, or 2019/2020 could become 2016/2016.
        step = shift(_day_of({"year": text[:4]}, known)).year - int(text[:4])
        return re.sub(r"\d+", lambda y: f"{(int(y[0]) + step) % 10 ** len(y[0]):02d}", text)
    for pattern in _PATTERNS:
        if match := pattern.search(fold(text)):
            before, after = text[: match.start()], text[match.end() :]
            written = _moved(match, text, shift, known)
            return move(before, shift, known) + written + move(after, shift, known)
    return text


def read(text: str) -> date | None:
    for pattern in _PATTERNS:
        if match := pattern.search(fold(text)):
            parts = match.groupdict()
            return _day_of(parts, []) if parts.get("day") and parts.get("year") else None
    return None


RULES = DateRules(
    birth_cue=cue(r"nacid[oa]|nacio|naci|nacimiento|nac\.", r"[^\d\n]{0,50}"), read=read, move=move
)
