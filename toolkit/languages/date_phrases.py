"""Dates as programs and hurried typists write them, whatever the language of the text."""

from toolkit.languages.clue import clue
from toolkit.languages.date_rules import (
    DAY,
    END,
    MONTH,
    ODD_MARKS,
    PROGRAMS_WEEKDAYS,
    START,
    YEAR,
    DateRules,
    named,
)
from toolkit.languages.number_words import any_of
from toolkit.languages.rules import Phrase
from toolkit.text.regex import regex

_CONFIDENCE = 0.92  # Under a language's own formats, which know the words that go with a date.


def shared_phrases(rules: DateRules) -> list[Phrase]:
    month = named(*rules.months, *rules.borrowed_months).removesuffix(r"\b")
    opening_with_digit = (
        rf"{DAY}(?P<mark>[{ODD_MARKS}]){MONTH}(?P=mark){YEAR}{END}"
        rf"|{DAY} ?\. {MONTH} ?\. {YEAR}{END}"
        rf"|{DAY}[/.-]{MONTH}[/.-]'\d\d{END}"
        rf"|{DAY}(?P<gap>[ /.-]?){month}(?P=gap){YEAR}\b"
        rf"|{DAY}(?P<dash>[/-]?){month}(?P=dash)\d\d\b"
        rf"|{YEAR}[/.-]{month}[/.-]{DAY}{END}"
    )
    # As the C library prints it: Wed May  3 10:15:00 BST 2023.
    stamp = (
        rf"\b(?:{any_of(PROGRAMS_WEEKDAYS)} )?{month} {{1,2}}{DAY} \d\d:\d\d:\d\d"
        rf"(?: [a-z]{{3,4}})? {YEAR}\b"
    )
    return [
        Phrase(regex(rf"(?=\d){START}(?:{opening_with_digit})"), "DATE", "", _CONFIDENCE),
        Phrase(regex(stamp), "DATE", "", 0.95, clue(r":\d\d:", 20)),
        # No quotation mark closes it.
        Phrase(
            regex(rf"(?<![^\s(])'\d\d{END}(?![\w%]|[^\n']{{0,60}}'(?!\w))"),
            "DATE", "year", 0.7, clue(r"'\d\d"),
        ),
        # A file may be numbered so too.
        Phrase(regex(rf"(?=\d){START}20[0-3]\d-(?:0[1-9]|1[0-2]){END}\b"), "DATE", "", 0.8),
    ]  # fmt: skip
