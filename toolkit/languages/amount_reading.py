"""Takes an amount's text apart, and writes another value in the same way. Draws nothing."""

import itertools
import re
from functools import lru_cache
from typing import NamedTuple

from toolkit.languages.amount_rules import FIGURE, AmountRules, Noun
from toolkit.languages.number_words import Manner, cased_as, with_digits
from toolkit.text.regex import regex
from toolkit.text.spelling import fold

UNIT = 10_000  # Values are whole numbers of ten-thousandths.
CENT = UNIT // 100
_FIGURE = regex(FIGURE)
_NOUN = regex(r"[ ).]{0,3}(?:(de|of?) )?([a-z]+)")
_WORDS = regex(r"[a-z]+")
_BESIDE = regex(r"([€$£]|\b[a-z]{3}\b)")
_NO_SUM = regex(r" ?%")


class Number(NamedTuple):
    start: int
    end: int
    value: int  # As written, before any noun multiplies it.
    figure: tuple[str, str, int] | None  # Its group mark, its decimal mark and how many decimals.
    nouns: tuple[tuple[int, int, Noun], ...]  # Those that follow it, with their places.
    power: int


class Amount(NamedTuple):
    value: int
    whole: Number
    cents: Number | None = None  # Where they are a number of their own: "and ten pence".
    echo: bool = False  # Whether it only repeats the amount before it.
    currency: str = ""  # Its sign, code or name.


class Reading(NamedTuple):
    text: str
    amounts: tuple[Amount, ...]
    feminine: bool  # Whether its currency is.


@lru_cache(maxsize=8192)
def read(text: str, rules: AmountRules) -> Reading:
    text = with_digits(text)
    folded = fold(text)
    amounts: list[Amount] = []
    for number in _numbers(folded, rules):
        last = amounts[-1] if amounts else None
        if last and last.cents and number.value == 100 * UNIT and "/" in text[last.cents.end :][:2]:
            continue
        if last and not last.cents and _are_cents(last.whole, number, folded, rules):
            amounts[-1] = last._replace(value=last.value + number.value // 100, cents=number)
        else:
            value = number.value * 10 ** (number.power + 2) // 100
            amounts.append(Amount(value, number, currency=_currency(number, folded, rules)))
    for index, (first, second) in enumerate(itertools.pairwise(amounts)):
        gap = folded[(first.cents or first.whole).end : second.whole.start]
        if not amounts[index].echo and repeats(first, second, gap, rules):
            value = (first if first.whole.figure else second).value
            amounts[index : index + 2] = (
                first._replace(value=value),
                second._replace(value=value, echo=True),
            )
        elif (power := _shared_scale(first.whole, second.whole)) and rules.range_gap.fullmatch(gap):
            whole = first.whole._replace(power=power)
            amounts[index] = first._replace(value=first.value * 10**power, whole=whole)
    nouns = (noun for amount in amounts for _, _, noun in amount.whole.nouns)
    return Reading(text, tuple(amounts), any(noun.feminine and not noun.power for noun in nouns))


def _shared_scale(first: Number, second: Number) -> int:
    """The power of ten that the first leaves unsaid, as in "2 to 3 million" and "10-15,000"."""
    if not first.figure or first.power:
        return 0
    if second.power > 0:
        return second.power * (first.value < second.value)
    thousands, rest = divmod(second.value, 1000 * UNIT)
    return 3 * (not rest and not first.nouns and first.value < thousands * UNIT <= 5 * first.value)


def _currency(number: Number, folded: str, rules: AmountRules) -> str:
    for _, _, noun in reversed(number.nouns):
        if not noun.power:
            return noun.forms[0]
    before, after = folded[max(number.start - 4, 0) : number.start], folded[number.end :][:2]
    beside = _BESIDE.search(before) or _BESIDE.search(after)
    return beside[0] if beside and (len(beside[0]) == 1 or beside[0] in rules.nouns) else ""


def repeats(first: Amount, second: Amount, gap: str, rules: AmountRules) -> bool:
    """Whether one is the other in words, even if the two disagree."""
    if bool(first.whole.figure) == bool(second.whole.figure):
        return False
    if rules.echo_cue.search(gap):
        return True
    return "(" in gap and all(word in rules.nouns for word in _WORDS.findall(gap))


def _numbers(folded: str, rules: AmountRules) -> list[Number]:
    numbers = []
    for match in _FIGURE.finditer(folded):
        whole, group, mark, cents = match.groups("")
        nouns, power = _nouns(folded, match.end(), rules)
        if group == rules.decimal_mark and power > 0 and not mark and whole.count(group) == 1:
            (whole, mark, cents), group = whole.partition(group), ""
        if mark and power < 0 and re.search("[€$£]", folded[: match.start()]):
            power = 0  # £1.50p
        value = int(whole.replace(group, "")) * UNIT + int(cents.ljust(4, "0"))
        if not _NO_SUM.match(folded, match.end()):
            numbers.append(Number(*match.span(), value, (group, mark, len(cents)), nouns, power))
    if any(word not in rules.nouns for word in _WORDS.findall(folded)) or not numbers:
        scales = {start for number in numbers for start, _, _ in number.nouns}
        for start, end, value in rules.numerals.find(folded, rules.nouns):
            if start not in scales:
                nouns, power = _nouns(folded, end, rules)
                numbers.append(Number(start, end, value * UNIT, None, nouns, min(power, 0)))
    return sorted(numbers)


def _nouns(
    folded: str, at: int, rules: AmountRules
) -> tuple[tuple[tuple[int, int, Noun], ...], int]:
    found: list[tuple[int, int, Noun]] = []
    while len(found) < 3 and (match := _NOUN.match(folded, at)) and match[2] in rules.nouns:
        found.append((*match.span(2), rules.nouns[match[2]]))
        at = match.end()
    return tuple(found), found[0][2].power if found else 0


def _are_cents(whole: Number, number: Number, folded: str, rules: AmountRules) -> bool:
    if number.value >= 100 * UNIT or number.value % UNIT or whole.value % UNIT or whole.power:
        return False
    gap = folded[whole.nouns[-1][1] if whole.nouns else whole.end : number.start].strip(" ,.")
    if gap and gap not in rules.cents_joiners:
        return False
    if number.power < 0 or re.match(" ?/ ?100", folded[number.end :]):
        return True
    # "Tres euros con veinte" and "mil con veinte euros", but not "entre cinco y diez euros".
    return (
        not number.figure
        and not whole.figure
        and ((bool(whole.nouns) and not number.nouns) or gap not in (*rules.numerals.joiners, ""))
    )


def write(reading: Reading, values: list[int], rules: AmountRules, document: str = "") -> str:
    """With one of the `values` for each of its amounts."""
    text, edits = reading.text, []
    feminine = reading.feminine
    for (_, whole, cents, _, _), value in zip(reading.amounts, values, strict=True):
        if cents:
            cents_feminine = any(noun.feminine for _, _, noun in cents.nouns)
            edits += _edits(text, cents, value % UNIT * 100, cents_feminine, rules, document)
            value -= value % UNIT
        value = value * 100 // 10 ** (whole.power + 2)
        edits += _edits(text, whole, value, feminine, rules, document)
    for start, end, new in sorted(edits, reverse=True):
        text = text[:start] + new + text[end:]
    return text


def _edits(
    text: str, number: Number, value: int, feminine: bool, rules: AmountRules, document: str
) -> list[tuple[int, int, str]]:
    if value == number.value:
        return []
    old, (count, fraction) = text[number.start : number.end], divmod(value, UNIT)
    decimals = ""
    if number.figure:
        group, mark, places = number.figure
        decimals = f"{fraction:04d}".rstrip("0").ljust(places, "0")
        new = f"{count:,}".replace(",", group)
        new = new.zfill(2) if text[number.end :].lstrip().startswith("/") else new
        new += (mark or rules.decimal_mark) + decimals if decimals else ""
    else:
        new = rules.numerals.spell(count, Manner(fold(old), feminine, document))
        if number.nouns and number.nouns[0][0] == number.end:
            new = new.replace(" ", "")
        new = new.title().replace(" And ", " and ") if old.istitle() and " " in old else new
        new = cased_as(old, new)
    edits = [(number.start, number.end, new)]
    if rules.partitive and not number.figure and number.nouns:
        start, link = number.nouns[0][0], cased_as(old[-2:], f" {rules.partitive} ")
        if text[number.end : start] in (" ", link):
            edits.append((number.end, start, " " if count % 10**6 or not count else link))
    form, was = rules.form_for(count), rules.form_for(number.value // UNIT)
    for start, end, noun in number.nouns:
        word = text[start:end]
        # "A 500 pound fine" keeps its singular.
        attributive = len(noun.forms) == 2 and was and fold(word) == fold(noun.forms[0])
        if len(noun.forms) > 1 and not attributive:
            edits.append((start, end, cased_as(word, noun.forms[-1 if decimals else form])))
        if noun.power > 0:
            break
    return edits
