"""Finds the numbers and names in a date's text."""

import re

from toolkit.languages.date_roles import Part, Roles, can_be_date
from toolkit.languages.date_rules import ODD_MARKS, ROMAN, DateRules
from toolkit.text.regex import regex
from toolkit.text.spelling import nearest

_MARK = rf"( ?[./-] ?| [a-z]{{2,3}} |[ {ODD_MARKS}])/?"
_TOKEN = regex(
    rf"(\d\d?|\d{{4}}){_MARK}(\d\d?|[ivx]{{1,4}}){_MARK}(\d{{4}}|[12]\.\d{{3}}|\d\d?)(?![\d:])"
    r"|\d\d?(?::\d\d){1,2}(?!\d)"
    r"|(?P<number>[12]\.[089]\d\d(?!\d)|\d+)|(?P<word>[a-z]+)"
)
_HOUR = regex(r" (?:[01]?\d|2[0-4])(?:[.,h][0-5]\d)?(?![\d:]| ?[./-] ?\w)(?= ?([a-z]*))")
_ROMAN = {name.lower(): number for number, name in enumerate(ROMAN, 1)}
# By length: the first part, its width, and the last. The month is between them.
_COMPACT = {
    8: [("year", 4, "day"), ("day", 2, "year")],
    6: [("day", 2, "year"), ("year", 2, "day")],
}


def parts_of(folded: str, rules: DateRules, month_first: bool) -> list[Part]:
    """In order. Lengths of time and hours are left out."""
    parts: list[Part] = []
    at, other_words = 0, False
    while match := _TOKEN.search(folded, at):
        start, at = match.span()
        if word := match["word"]:
            if name := word if word in rules.in_dates else _unglued(word, rules):
                if not rules.no_month.match(folded, start):
                    parts.append(Part(at - len(name), at, *rules.in_dates[name]))
            elif word in rules.hour_cues and parts and (hour := _HOUR.match(folded, at)):
                is_day = hour[1] in rules.by_name or hour[1] in rules.by_ending
                at = at if is_day else hour.end()
            elif word not in rules.units and word not in rules.links:
                other_words = True
                parts += _unlisted_month(match, rules)
        elif match["number"]:
            parts += _number(start, match["number"])
        elif match[1]:
            whole = _in_figures(match, month_first) if _has_marks(match, rules) else []
            parts += whole or _number(start, match[1])
            at = at if whole else match.end(1)
    if other_words:
        named = {part.start for part in parts}
        spelt = (numeral for numeral in rules.numerals.find(folded) if numeral.start not in named)
        parts = sorted([*parts, *(Part(start, end, "", value) for start, end, value in spelt)])
    if all(part.role for part in parts):
        return parts
    return Roles(parts, folded, rules, month_first).settled()


def _unglued(word: str, rules: DateRules) -> str:
    """The month of "3rdMay" and "3 demayo"."""
    for size in (2, 3):
        is_small = word[:size] in rules.links or word[:size] in rules.by_ending
        if is_small and len(word) > 4 and word[size:] in rules.by_name:
            return word[size:]
    return ""


def _has_marks(match: re.Match[str], rules: DateRules) -> bool:
    """Tells 3,5,2023 and "3 del 5 de 2023" from lists of days."""
    first, first_mark, _, second_mark, third = match.groups()[:5]
    marks = {first_mark.strip(), second_mark.strip()}
    if marks <= {"", ".", "/", "-"} or marks <= rules.links:
        return True
    return len(marks) == 1 and not marks.pop().isalpha() and max(len(first), len(third)) == 4


def _unlisted_month(match: re.Match[str], rules: DateRules) -> list[Part]:
    """A Roman or a misspelt one, before its year."""
    word, text, (start, end) = match[0], match.string, match.span()
    if not re.match(r"(?:[ ./,-]{1,3}| [a-z]{2,3} )\d{4}", text[end : end + 9]):
        return []
    if word in _ROMAN and word not in rules.numerals.joiners:
        return [Part(start, end, "month", _ROMAN[word], ROMAN)]
    after_day = re.search(r"(?<!\d)\d\d?\D{1,5}\Z", text[max(start - 8, 0) : start])
    near = nearest(word, list(rules.by_name)) if after_day and len(word) > 3 else []
    return [Part(start, end, *rules.by_name[near[0]])] if near else []


def _in_figures(match: re.Match[str], month_first: bool) -> list[Part]:
    first, first_mark, second, second_mark, third = match.groups()[:5]
    roman = not second.isdigit()
    if roman and (
        second not in _ROMAN or (second == "i" and len(third) < 4 and second_mark == " ")
    ):
        return []
    if len(first) + len(third) < 5 and first_mark.strip() != second_mark.strip() and not roman:
        return []  # The end of one date and the start of the next: 01.02-05.02.2011.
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
        if can_be_date(parts):
            return parts
    return []


def _number(start: int, digits: str) -> list[Part]:
    for first, width, last in _COMPACT.get(len(digits), ()):
        cuts = (first, 0, width), ("month", width, width + 2), (last, width + 2, len(digits))
        parts = [Part(start + a, start + b, r, int(digits[a:b]), (), a > 0) for r, a, b in cuts]
        if can_be_date(parts):
            return parts
    if len(digits) > 5:
        return [Part(start, start + len(digits), "number", 0)]
    return [Part(start, start + len(digits), "", int(digits.replace(".", "")))]
