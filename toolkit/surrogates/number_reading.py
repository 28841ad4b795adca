"""What a tagged number is made of: its kind, the words that stay, its serial numbers and years."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from toolkit.languages import load
from toolkit.languages.identifier import Identifier
from toolkit.text.regex import regex
from toolkit.text.spelling import compact, figures, fold

# The parts of a code. A detail is a short number that hangs on another: the 2 of 4881/2.
SERIAL, DETAIL, YEAR = "serial", "detail", "year"
WORD = "\0"  # Stands in a frame for a word that stays.

_LONGEST = 500  # Anything longer is no number, and gets a label.
_LETTERS_STAY = {"REF", "NUMPLOT", "IDCOM"}  # They name a register.
_DATED = {"REF", "IDOTH", "IDCOM", "IDTAX", "NUMDOC"}
DIGITS = regex(r"\d+")
_BETWEEN_NUMBERS = regex(rf"/|\d[^\d{WORD},]*[{WORD},]\D*\d")
_FULL_YEAR = r"(?:19[2-9]\d|20[0-3]\d)(?!\d)"
# In 2035/96 and 1998/2005 the year is the second number. In 2024/56 it is the first.
_YEAR = regex(
    rf"(?<!\d){_FULL_YEAR}(?:(?<=20[12]\d)(?= ?/ ?[4-9]\d\b)|(?! ?/ ?(?:\d\d\b|{_FULL_YEAR})))"
)
# After a slash, or after a space as Bosnian courts write it.
_SHORT_YEARS = regex(r"(?s:.*)(?:\d ?/ ?|\b\d{6} (?=[0-3]\d\Z))(\d\d)(?!\d)(?: ?- ?(\d\d)(?!\d))?")
_LEADING_YEAR = regex(r"(?<!\d)[012]\d(?=/\d{4})")  # 23/01234/FUL
# A court's register may end in a digit: P1 234/20.
_REGISTER = r"(?<![^\W_])[^\W\d_]{1,4}[1-4](?=[\s./-]\D*\d)"
_LETTERS = regex(r"[^\W\d_]+")
_REGISTER_OR_LETTERS = regex(rf"{_REGISTER}|[^\W\d_]+")
_WORDS = regex(r"(?<![^\W_])(?:[^\W\d_]+(?![^\W_])|[Xx]{3,})")
_NAME_LIKE = regex(r"[^\W\d_]{5,}|[^\W\d_]{3,4}+(?!\. ?\w)")
_MIXED = regex(r"\d[^\W\d_]+\d")
ROMAN = regex(r"(?<![^\W_])[IVX]{1,6}(?![^\W_])")


class Part(NamedTuple):
    role: str
    digits: str  # A year has four, however it is written.
    width: int


class Reading(NamedTuple):
    """A number of a known kind, or a code in `parts`, or else a code that is replaced whole."""

    identity: str
    frame: str  # The text, with `WORD` for each of `words`.
    words: tuple[str, ...] = ()
    number: str = ""  # What the frame holds, compact.
    identifier: Identifier | None = None
    parts: tuple[Part, ...] = ()  # One for each run of digits in the frame.


@lru_cache(maxsize=8192)
def read_number(language: str, label: str, text: str) -> Reading:
    if len(text) > _LONGEST:
        return Reading(text, "")
    own, others = _identifiers(language, label)
    if reading := _identified(own, text):
        return reading
    numbered = label in _LETTERS_STAY and DIGITS.search(text) and not _MIXED.search(text)
    if (numbered or _years(text, label)) and (label == "REF" or not _names(language, text)):
        letters = _REGISTER_OR_LETTERS if label == "REF" else _LETTERS
        frame, words = letters.sub(WORD, text), tuple(letters.findall(text))
        return _mislabelled(others, label, text) or _code(frame, words, label)
    frame, words = _without_words(language, label, text)
    reading = (_identified(own, frame) if words else None) or _mislabelled(others, label, frame)
    return reading._replace(words=words) if reading else _code(frame, words, label)


@cache
def _identifiers(language: str, label: str) -> tuple[list[Identifier], list[Identifier]]:
    """The label's own, and the others."""
    every = load(language).identifiers
    return [i for i in every if i.label == label], [i for i in every if i.label != label]


def _fitting(identifiers: list[Identifier], frame: str, regrouped: bool) -> Iterator[Reading]:
    text = frame.replace(WORD, " ").strip(" .:")
    # The I of NI123AB is no misread digit, so the text is tried as it stands first.
    for spelling in dict.fromkeys((fold(text).upper(), figures(text))) if identifiers else ():
        plain = compact(spelling)
        for identifier in identifiers:
            fits = identifier.pattern.fullmatch
            if fits(spelling) or (regrouped and fits(plain)):
                number = _with_accents(plain, text) if identifier.kind == "plate" else plain
                yield Reading(identifier.identity(number), frame, (), number, identifier)


def _with_accents(number: str, text: str) -> str:
    """ŠA is not SA."""
    return "".join(n if c.isascii() else c for n, c in zip(number, compact(text), strict=False))


def _identified(own: list[Identifier], frame: str) -> Reading | None:
    return next(_fitting(own, frame, regrouped=True), None)


def _mislabelled(others: list[Identifier], label: str, frame: str) -> Reading | None:
    """Another tool's label may be vaguer than a letter in the number, or a right check digit."""
    lettered = label != "REF" and len(frame) > 6 and _LETTERS.search(frame)
    if lettered or (len(frame) > 12 and "/" not in frame):
        for reading in _fitting(others, frame, regrouped=False):
            if lettered or (reading.identifier and reading.identifier.is_valid(reading.number)):
                return reading
    return None


def _names(language: str, text: str) -> list[str]:
    """Nothing else looks inside a number for them, as it does inside a reference."""
    words = _NAME_LIKE.findall(text) if not text.islower() else []
    return [
        word
        for word in words
        if (word.istitle() or (word.isupper() and len(word) > 4))
        and not load(language).lexicon.is_ordinary(fold(word))
    ]


def _without_words(language: str, label: str, text: str) -> tuple[str, tuple[str, ...]]:
    """Takes out what announces or describes the number, and what masks a part of it."""
    first = DIGITS.search(text) or ROMAN.search(text)
    if not first:
        return text, ()
    rules, names, words = load(language), _names(language, text), []

    def is_cue(end: int) -> bool:
        lead = fold(text[:end]) + " "
        cues = (cue.pattern for cue in rules.code_cues if cue.label in (label, "IDOTH"))
        return end < first.start() and any(cue.match(lead) for cue in cues)

    def take(match: re.Match[str]) -> str:
        word, (start, end) = match[0], match.span()
        apart = text[start - 1 : start] in ("", " ") and text[end : end + 1] in ("", " ", ".", ":")
        if start == first.start() or not (
            (label in _LETTERS_STAY and word not in names)
            or (len(word) > 1 and not word.strip("Xx"))
            or (apart and word.islower())
            or (len(word) > 3 and rules.lexicon.is_ordinary(fold(word)))
            or (apart and len(word) > 1 and is_cue(end))
        ):
            return word
        words.append(word)
        return WORD

    return _WORDS.sub(take, text), tuple(words)


def _years(text: str, label: str) -> dict[int, str]:
    """By offset. A number alone is a year only in a reference: [2019] EWHC 123."""
    if label not in _DATED or (label != "REF" and text.isdigit()):
        return {}
    if years := {year.start(): year[0] for year in _YEAR.finditer(text)}:
        return years if label == "REF" or re.search("[/-]", text) else {}
    if short := _SHORT_YEARS.match(text):
        century = "20" if short[1] < "36" else "19"
        years[short.start(1)] = century + short[1]
        if short[2] and 0 < int(short[2]) - int(short[1]) < 6:  # From one year to another.
            years[short.start(2)] = century + short[2]
    elif short := _LEADING_YEAR.search(text):
        years[short.start()] = f"20{short[0]}"
    return years


def _code(frame: str, words: tuple[str, ...], label: str) -> Reading:
    number = compact(frame)
    years = _years(frame, label)
    runs = list(DIGITS.finditer(frame))
    apart = len(runs) == 1 or years or _BETWEEN_NUMBERS.search(frame)
    if not (apart and number.isdecimal()):
        return Reading(compact(figures(frame)), frame, words, number)
    parts, last = [], None
    for run, following in zip(runs, [*runs[1:], None], strict=True):
        if run.start() in years:
            parts.append(Part(YEAR, years[run.start()], len(run[0])))
            continue
        digits = run[0].lstrip("0") or "0"
        hangs = last and not frame[last.end() : run.start()].strip(" /.-0123456789")
        detail = hangs and len(digits) < 3 and not (following and following.start() in years)
        parts.append(Part(DETAIL if detail else SERIAL, digits, len(run[0])))
        last = run
    return Reading("/".join(part.digits for part in parts), frame, words, number, None, (*parts,))
