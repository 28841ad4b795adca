"""Numbers written out in English words."""

from collections.abc import Sequence
from dataclasses import replace

from toolkit.languages.number_words import Manner, Numerals, decimal_total, names

_SMALL = names(
    """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen"""
)
_TENS = names("twenty thirty forty fifty sixty seventy eighty ninety")
_SCALES = {"trillion": 10**12, "billion": 10**9, "million": 10**6, "thousand": 1000, "hundred": 100}
_VALUES = {word: n for n, word in enumerate(_SMALL)} | {w: 10 * n for n, w in enumerate(_TENS, 2)}
_IRREGULAR = {
    "one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth",
    "nine": "ninth", "twelve": "twelfth", "twenty": "twentieth", "thirty": "thirtieth",
}  # fmt: skip
ORDINALS = {_IRREGULAR.get(word, word + "th"): n for word, n in _VALUES.items() if 0 < n <= 30}
_ORDINAL_OF = {n: word for word, n in ORDINALS.items()}


def _cardinal(number: int) -> str:
    for name, scale in _SCALES.items():
        if number >= scale:
            count, rest = divmod(number, scale)
            tail = f"{' and' * (rest < 100)} {_cardinal(rest)}" if rest else ""
            return f"{_cardinal(count)} {name}{tail}"
    if number < 20:
        return _SMALL[number]
    tens, units = divmod(number, 10)
    return _TENS[tens - 2] + f"-{_SMALL[units]}" * bool(units)


def spell(number: int, manner: Manner) -> str:
    words = _cardinal(number)
    if "hundred " in manner.like and " and " not in manner.like:
        words = words.replace(" and ", " ")
    if manner.like.startswith("a ") and words.startswith("one "):
        return "a" + words.removeprefix("one")
    return words


def spell_in_date(role: str, number: int, manner: Manner) -> str:
    if role == "year":
        century, rest = divmod(number, 100)
        if century % 10 == 0 and (rest < 10 or "thousand" in manner.like):
            return _cardinal(number)
        if "thousand" in manner.like and "hundred" in manner.like:
            return _cardinal(number)
        hundred = " hundred" + " and" * bool(rest) if rest < 10 or "hundred" in manner.like else ""
        return _cardinal(century) + hundred + f" {_cardinal(rest)}" * bool(rest)
    if not manner.like.endswith(tuple(ORDINALS)):
        return _cardinal(number)
    return _ORDINAL_OF.get(number) or f"{_TENS[number // 10 - 2]}-{_ORDINAL_OF[number % 10]}"


def _total_in_date(values: Sequence[int]) -> int | None:
    """Reads "nineteen ninety-five" too."""
    if len(values) > 1 and values[0] in (18, 19, 20) and 10 <= values[1] < 100:
        rest = decimal_total(values[1:])
        return values[0] * 100 + rest if rest and rest < 100 else None
    return decimal_total(values)


CARDINALS = Numerals(_VALUES | _SCALES, frozenset({"and"}), spell, openers={"a": 1, "half": 2})
IN_DATES = replace(CARDINALS, words={**CARDINALS.words, **ORDINALS}, total=_total_in_date)
