"""Says of each lone number in a date whether it is a day, a month or a year."""

from typing import NamedTuple

from toolkit.languages.date_rules import DateRules
from toolkit.languages.number_words import Names
from toolkit.text.regex import regex

YEARS = range(1000, 2200)
_WORDS = regex(r"[a-z]+")
# It looks past the rest of an hour, an ordinal's ending and the other end of a range.
_NEXT_WORD = regex(
    r"(?:[.,]\d\d|st|nd|rd|th|\.?(?:er|[º°ª])|(?: ?- ?| [a-z]{1,3} )\d\d?)?( ?\.)?[ -]?([a-z]+)"
)
_MARKS = (".", "/", "-")


class Part(NamedTuple):
    start: int
    end: int
    role: str  # day, month, year, season, decade, or number where it is none of them
    value: int
    names: Names = ()  # The series of a part that is written by name.
    bound: bool = False  # Whether it is of one date with the part before it, whatever their order.


_NOTHING = Part(0, 0, "nothing", 0)


def can_be_date(parts: list[Part]) -> bool:
    for part in parts:
        if part.role == "year":
            if part.end - part.start != 2 and part.value not in YEARS:
                return False
        elif not 0 < part.value <= (31 if part.role == "day" else 12):
            return False
    return True


class Roles:
    def __init__(self, parts: list[Part], folded: str, rules: DateRules, month_first: bool) -> None:
        self._parts = [_NOTHING, _NOTHING, *parts, _NOTHING]
        self._text, self._rules, self._month_first = folded, rules, month_first
        self._has_names = any(part.names for part in parts)

    def settled(self) -> list[Part]:
        """Without the numbers that stay: lengths of time, hours and quarters."""
        if whole := self._year_first():
            return whole
        # Backwards, because a day is known by the month or the day after it.
        for at in reversed(range(2, len(self._parts) - 1)):
            if not self._parts[at].role:
                self._settle(at)
        return [part for part in self._parts[2:-1] if part.role]

    def _year_first(self) -> list[Part]:
        """As in 2023-May-03."""
        if len(parts := self._parts[2:-1]) != 3:
            return []
        year, month, day = parts
        marks = {self._text[year.end : month.start], self._text[month.end : day.start]}
        whole = [year._replace(role="year"), month._replace(bound=True)]
        whole.append(day._replace(role="day", bound=True))
        fits = month.role == "month" and year.value in YEARS and not (year.role or day.role)
        return whole if fits and len(marks) == 1 and can_be_date(whole) else []

    def _settle(self, at: int) -> None:
        text, rules, parts = self._text, self._rules, self._parts
        part = parts[at]
        following = _NEXT_WORD.match(text, part.end)
        dot, word = following.groups("") if following else ("", "")
        if role := self._plain_role(at, word):
            parts[at] = part._replace(role=role)
        elif (word in rules.units and not dot) or word in rules.periods:
            return
        elif not text[part.start].isdigit():
            parts[at] = part._replace(role=self._role_in_words(at))
        elif part.end - part.start > 2:
            parts[at] = part._replace(role="number")
        elif not text.endswith("q", 0, part.start) and not self._settle_pair(at):
            is_day, is_year = 0 < part.value <= 31, part.end - part.start == 2
            parts[at] = part._replace(role="day" if is_day else "year" if is_year else "number")

    def _plain_role(self, at: int, word: str) -> str:
        """The role that its size or a month beside it gives it, whatever `word` follows."""
        text, rules = self._text, self._rules
        earlier, before, part, after = self._parts[at - 2 : at + 2]
        value = part.value
        is_round = value % 10 == 0 and (value < 100 or value in YEARS)
        if is_round and rules.decade.match(text, part.start):
            return "decade"
        if value in YEARS:
            return "year"
        if 0 < value <= 31 and after.role == "month" and after.names and self._linked(part, after):
            return "day"
        if 0 < value <= 12 and rules.month_ordinal and rules.month_ordinal.match(text, part.start):
            return "month"
        two_digits = part.end - part.start == 2 and text[part.start].isdigit()
        if two_digits and text.endswith("'", 0, part.start):
            return "year"
        if two_digits and after is _NOTHING and self._is_short_year(at, word):
            return "year"
        if before.role != "month" or not self._linked(before, part) or value > 99:
            return ""
        has_day = earlier.role in ("", "day") and earlier.value <= 31
        if has_day and self._linked(earlier, before):
            is_hour = word in rules.units and len(word) < 3
            return "year" if two_digits and not is_hour else ""
        return "day" if 0 < value <= 31 and (rules.month_may_lead or not two_digits) else "year"

    def _is_short_year(self, at: int, word: str) -> bool:
        """As in "May 3rd 23", and in a spreadsheet's "May-23"."""
        earlier, before, part = self._parts[at - 2 : at + 1]
        gap = self._text[before.end : part.start]
        if word:
            return False
        if before.role == "month":
            return gap == "-" and earlier is _NOTHING
        is_next = gap == " " or (gap.endswith(" ") and gap[:-1] in self._rules.by_ending)
        return is_next and earlier.role == "month" and not before.role

    def _role_in_words(self, at: int) -> str:
        part, after = self._parts[at : at + 2]
        rest = f"{self._text[: part.start]} {self._text[part.end :]}"
        alone = len(self._parts) == 4 and self._are_links(rest)
        return "day" if 0 < part.value <= 31 and (alone or after.role == "day") else ""

    def _settle_pair(self, at: int) -> bool:
        """Two numbers with a mark between them: 2019/20, 2019-05, 5/2019 and 15/5."""
        parts, text = self._parts, self._text
        before, part, after = parts[at - 1 : at + 2]
        value, mark = part.value, text[before.end : part.start].strip()
        joined = not before.role and text[before.start].isdigit() and mark in _MARKS
        if joined and before.value in YEARS and mark != ".":
            if 0 < value <= 12 and value != (before.value + 1) % 100:
                parts[at] = part._replace(role="month", bound=True)
            else:
                year = before.value + (value - before.value) % 100
                parts[at] = part._replace(role="year", value=year)
            return True
        before_year = after.role == "year" and text[part.end : after.start].strip() in ("", *_MARKS)
        if 0 < value <= 12 and before_year:
            parts[at] = part._replace(role="month")
            return True
        orders = [("day", "month"), ("month", "year")]
        if self._month_first:
            orders = [("month", "day"), ("day", "month")]
        for first, second in orders if joined and not self._has_names else ():
            pair = [before._replace(role=first), part._replace(role=second, bound=True)]
            if can_be_date(pair):
                parts[at - 1 : at + 1] = pair
                return True
        return False

    def _linked(self, first: Part, second: Part) -> bool:
        """Whether what stands between them lets them be of one date."""
        return self._are_links(self._text[first.end : second.start])

    def _are_links(self, text: str) -> bool:
        links, endings = self._rules.links, self._rules.by_ending
        return all(word in links or word in endings for word in _WORDS.findall(text))
