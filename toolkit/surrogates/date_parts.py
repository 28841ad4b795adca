"""Finds the numbers and names in a date's text, and says what each one is."""

import re
from typing import NamedTuple

from toolkit.languages.date_rules import ROMAN, DateRules
from toolkit.languages.number_words import Names
from toolkit.regex import regex
from toolkit.spelling import nearest

_TOKEN = regex(
    r"(\d\d?|\d{4})( ?[./-] ?| )/?(\d\d?|[ivx]{1,4})( ?[./-] ?| )/?(\d{4}|[12]\.\d{3}|\d\d?)"
    r"(?![\d:])|\d\d?(?::\d\d){1,2}(?!\d)|([12]\.[089]\d\d(?!\d)|\d+)|([a-z]+)"
)
_WORDS = regex(r"[a-z]+")
_NEXT_WORD = regex(r"([.,]\d\d|st|nd|rd|th|(?: ?- ?| [a-z]{1,3} )\d\d?)?( ?\.)?[ -]?([a-z]+)")
_ROMAN = {name.lower(): number for number, name in enumerate(ROMAN, 1)}
_YEARS = range(1000, 2200)
_COMPACT = {
    8: [("year", 4, "month", "day"), ("day", 2, "month", "year")],
    6: [("day", 2, "month", "year"), ("year", 2, "month", "day")],
}


class Part(NamedTuple):
    start: int
    end: int
    role: str  # day, month, year, season, decade, or number where it is none of them
    value: int
    names: Names = ()  # The series of a part that is written by name.
    bound: bool = False  # Whether it is of one date with the part before it, whatever their order.


def parts_of(folded: str, rules: DateRules, month_first: bool) -> list[Part]:
    """In order. Lengths of time and hours are left out."""
    parts: list[Part] = []
    at, spelt = 0, False
    while match := _TOKEN.search(folded, at):
        at = match.end()
        if word := match[7]:
            if word in rules.by_name:
                parts.append(Part(match.start(), at, *rules.by_name[word]))
            elif word not in rules.units and word not in rules.links:
                spelt = True
                parts += _unlisted_month(match, rules)
        elif match[6]:
            parts += _number(match.start(), match[6])
        elif match[1]:
            whole = _in_figures(match, month_first)
            parts += whole or _number(match.start(), match[1])
            at = at if whole else match.end(1)
    if spelt:
        for start, end, value in rules.numerals.find(folded):
            if not any(part.start < end and start < part.end for part in parts):
                parts.append(Part(start, end, "", value))
        parts.sort()
    # A day is known by the month or the day after it, and a short year by the month before it.
    for index in reversed(range(len(parts))):
        if not parts[index].role:
            _settle(parts, index, folded, rules, month_first)
    return [part for part in parts if part.role]


def _unlisted_month(match: re.Match[str], rules: DateRules) -> list[Part]:
    """A Roman or a misspelt one, before its year."""
    word, text = match[0], match.string
    if not re.match(r"[ ./,-]{1,3}\d{4}", text[match.end() :]):
        return []
    # Serbian "i" is "and".
    if word in _ROMAN and word not in rules.numerals.joiners:
        return [Part(*match.span(), "month", _ROMAN[word], ROMAN)]
    after_day = re.search(r"(?<!\d)\d\d?\D{1,5}\Z", text[: match.start()])
    near = nearest(word, list(rules.by_name)) if after_day and len(word) > 4 else []
    return [Part(*match.span(), *rules.by_name[name]) for name in near[:1]]


def _is_date(parts: list[Part]) -> bool:
    for start, end, role, value, *_ in parts:
        if role == "year":
            if end - start != 2 and value not in _YEARS:
                return False
        elif not 0 < value <= (31 if role == "day" else 12):
            return False
    return True


def _in_figures(match: re.Match[str], month_first: bool) -> list[Part]:
    first, second, third = match[1], match[3], match[5]
    marks = match[2].strip(), match[4].strip()
    roman = not second.isdigit()
    if len(first) + len(third) < 5 and marks[0] != marks[1] and not roman:
        return []  # The end of one date and the start of the next: 01.02-05.02.2011.
    if roman and (second not in _ROMAN or (second == "i" and len(third) < 4 and not marks[1])):
        return []
    values = int(first), _ROMAN.get(second) or int(second), int(third.replace(".", ""))
    orders = [("day", "month", "year"), ("month", "day", "year")]
    if len(first) == 4:
        orders = [("year", "month", "day")]
    elif roman:
        del orders[1]
    elif month_first:
        orders.reverse()
    for roles in orders:
        parts = [
            Part(*match.span(1), roles[0], values[0]),
            Part(*match.span(3), roles[1], values[1], ROMAN if roman else (), True),
            Part(*match.span(5), roles[2], values[2], (), True),
        ]
        if _is_date(parts):
            return parts
    return []


def _number(start: int, digits: str) -> list[Part]:
    for first, width, second, third in _COMPACT.get(len(digits), ()):
        cuts = (first, 0, width), (second, width, width + 2), (third, width + 2, len(digits))
        parts = [Part(start + a, start + b, r, int(digits[a:b]), (), a > 0) for r, a, b in cuts]
        if _is_date(parts):
            return parts
    if len(digits) > 5:
        return [Part(start, start + len(digits), "number", 0)]
    return [Part(start, start + len(digits), "", int(digits.replace(".", "")))]


def _linked(gap: str, rules: DateRules) -> bool:
    """Whether what stands between two parts lets them be of one date."""
    links, endings = rules.links, rules.day_endings.values()
    return all(word in links or word in endings for word in _WORDS.findall(gap))


def _settle(parts: list[Part], index: int, folded: str, rules: DateRules, us: bool) -> None:
    """Give a number its role, or leave it with none if it is to stay."""
    start, end, _, value, *_ = part = parts[index]
    none = Part(0, 0, "none", 0)
    before, after = parts[index - 1] if index else none, (parts[index + 1 :] or [none])[0]
    gap_before = folded[before.end : start].strip() if index else "none"
    gap_after = folded[end : after.start] if after is not none else "none"
    spelt, short = not folded[start].isdigit(), end - start <= 2
    following = _NEXT_WORD.match(folded, end)
    word, dotted = (following[3], bool(following[2])) if following else ("", False)
    is_ordinal = dotted or (spelt and folded[end - 1] in "gm")
    joined = short and not before.role and folded[before.start].isdigit()
    joined = joined and gap_before in (".", "/", "-")
    role, bound = "", False
    if value % 10 == 0 and (value < 100 or value in _YEARS) and rules.decade.match(folded, start):
        role = "decade"
    elif value in _YEARS:
        role = "year" if word not in rules.units or dotted or not word.endswith("s") else ""
    elif 0 < value <= 31 and after.role == "month" and after.names and _linked(gap_after, rules):
        role = "day"
    elif 0 < value <= 12 and is_ordinal and (word in rules.month_nouns or _lists(after, gap_after)):
        role = "month"
    elif short and _is_short_year(parts[max(index - 2, 0) : index + 1], folded, rules, word):
        role = "year"
    elif (
        (word in rules.units and not dotted)
        or word in rules.periods
        or folded[:start].endswith("q")
    ):
        return
    elif joined and before.value in _YEARS and gap_before != ".":
        is_span = value > 12 or value == (before.value + 1) % 100
        role, bound = ("year", False) if is_span or not value else ("month", True)
        value += before.value // 100 * 100 + 100 * (value < before.value % 100) if is_span else 0
    elif short and 0 < value <= 12 and after.role == "year" and gap_after.strip() in ("./-"):
        role = "month"
    elif joined and not any(other.names for other in parts) and _pair(parts, index, us):
        return
    elif spelt:
        listed = after.role == "day" or (before.role == "month" and _linked(gap_before, rules))
        alone = len(parts) == 1 and _linked(folded[:start] + " " + folded[end:], rules)
        role = "day" if 0 < value <= 31 and (listed or alone) else ""
        role = "year" if 31 < value < 100 and before.role == "month" else role
    elif short:
        role = "day" if 0 < value <= 31 else "year" if end - start == 2 else "number"
    else:
        role = "number"
    parts[index] = part._replace(role=role, value=value, bound=bound)


def _lists(after: Part, gap: str) -> bool:
    return after.role == "month" and not after.names and len(gap) < 7


def _is_short_year(parts: list[Part], folded: str, rules: DateRules, next_word: str) -> bool:
    """Whether the last part is the 05 of "3 May 05", of "May '05" or of "mayo del 05"."""
    *earlier, part = parts
    if part.end - part.start != 2:
        return False
    if folded[: part.start].endswith("'"):
        return True
    if not earlier or earlier[-1].role != "month":
        return False
    gap = folded[earlier[-1].end : part.start]
    is_hour = next_word in rules.units and len(next_word) < 3
    has_day = len(earlier) == 2 and earlier[0].role in ("", "day") and earlier[0].value <= 31
    has_day = has_day and _linked(folded[earlier[0].end : earlier[1].start], rules)
    return _linked(gap, rules) and not is_hour and (has_day or not rules.month_may_lead)


def _pair(parts: list[Part], index: int, month_first: bool) -> bool:
    """Settle two numbers such as 15/5, if they can be one date."""
    orders = [("day", "month"), ("month", "day")]
    orders = orders[::-1] if month_first else [orders[0], ("month", "year")]
    for first, second in orders:
        pair = [
            parts[index - 1]._replace(role=first),
            parts[index]._replace(role=second, bound=True),
        ]
        if _is_date(pair):
            parts[index - 1 : index + 1] = pair
            return True
    return False
