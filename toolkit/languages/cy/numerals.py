"""Numbers written out in Welsh words. Both systems are read; the decimal one is written."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from toolkit.languages.cy.mutation import mutated
from toolkit.languages.en import numerals as english
from toolkit.languages.number_words import Manner, Numeral, Numerals, any_of, names
from toolkit.text.regex import Pattern, regex

_UNITS = names("dim un dau tri pedwar pump chwech saith wyth naw")
_FEMININE = {"dau": "dwy", "tri": "tair", "pedwar": "pedair"}
_BEFORE_NOUN = {"pump": "pum", "chwech": "chwe", "cant": "can"}
_SCALES = {"biliwn": 10**9, "miliwn": 10**6, "mil": 1000}
_CARDINALS = {
    **{word: value for value, word in enumerate(_UNITS) if value},
    **{"dwy": 2, "tair": 3, "pedair": 4, "pum": 5, "chwe": 6, "deg": 10, "deng": 10},
    **{"deuddeg": 12, "deuddeng": 12, "pymtheg": 15, "pymtheng": 15, "deunaw": 18},
    **{"ugain": 20, "hugain": 20, "deugain": 40, "trigain": 60, "cant": 100, "can": 100},
    **{"deucant": 200, "deugant": 200, "trichant": 300},
    **_SCALES,
}
_FIRST_TEN = names("cyntaf ail trydydd pedwerydd pumed chweched seithfed wythfed nawfed degfed")
_TEENS = {12: "deuddegfed", 15: "pymthegfed", 18: "deunawfed", 20: "ugeinfed"}
_ORDINALS = {
    **{word: value for value, word in enumerate(_FIRST_TEN, 1)},
    **{word: value for value, word in _TEENS.items()},
    **{"unfed": 1, "trydedd": 3, "pedwaredd": 4},
}
# Filiwn is taken for a million, which is listed after the billion.
_VALUES = {form: n for word, n in (_CARDINALS | _ORDINALS).items() for form in mutated([word])}
_HALF = "hanner"
_CARDINAL = rf"(?:{_HALF}\s)?{any_of(mutated(_CARDINALS))}\b"
_OVER = r"\sar\s(?:ddeg|bymtheg|hugain)\b"
CARDINAL = rf"{_CARDINAL}(?:{_OVER}|,?\s(?:ac?\s)?{_CARDINAL}|\sdim\b){{0,24}}(?:\sa\s{_HALF}\b)?"
ORDINAL = rf"{any_of(mutated(_ORDINALS))}\b(?:{_OVER}){{0,2}}"
_WORD = regex("[a-z]+")


def is_cardinal(word: str) -> bool:
    """In its dictionary form."""
    return word in _CARDINALS


def _numbers(words: Sequence[str]) -> Iterator[tuple[int, int, int]]:
    """The first word, the end and the value of each number in a run of number words."""
    first = total = group = last = 0
    link = ""
    for at, word in enumerate(words):
        if word in ("a", "ac", "ar", _HALF):
            link = word if word != _HALF else link
            continue
        value = _VALUES.get(word, 0)
        halved = at > 0 and words[at - 1] == _HALF
        if value >= 1000 and not link:
            total, group = total + (value // 2 if halved else (group or 1) * value), 0
        elif link == "ar" and last >= 1000 and (total, value) != (2000, 20):  # That is the year.
            total += value * last  # "Deng mil ar hugain" is 30,000.
        elif value in (10, 20, 100) and 0 < last < 10 and not link and not halved:
            group += last * (value - 1)
        elif _goes_on(total + group, value // (1 + halved), link):
            group += value // (1 + halved)
        else:
            start = at - halved
            yield first, start - bool(link), total + group
            first, total, group = start, 0, value // (1 + halved)
        last, link = value, ""
    if words[-1] == _HALF:  # "Cant a hanner" is 150.
        group += last // 2
    yield first, len(words), total + group


def _goes_on(so_far: int, value: int, link: str) -> bool:
    """As in "cant a thri", "tri ar ddeg" and "tri a deugain", but not in "tri a phedwar"."""
    if link == "ar" or so_far % 100 == 0:
        return True
    return (so_far % 10 == 0 and value < 10) or (bool(link) and so_far % 100 < 20 <= value)


def _year_by_figures(words: Sequence[str]) -> int:
    """As in "mil naw saith pump" and "mil naw saith deg pump"; else 0."""
    values = [_VALUES.get(word, 0) for word in words]
    if len(words) < 4 or values[0] != 1000 or values[1] not in (8, 9) or values[2] > 9:
        return 0
    return 1000 + 100 * values[1] + 10 * values[2] + values[-1] % 10


@dataclass(frozen=True, eq=False)
class _Bilingual(Numerals):
    """English numbers, and those that a Welsh pattern matches."""

    welsh: str = CARDINAL

    @cached_property
    def _welsh(self) -> Pattern:
        return regex(rf"\b(?:{self.welsh})")

    def find(self, folded: str, nouns: Container[str] = ()) -> Iterator[Numeral]:
        found = list(super().find(folded, nouns))
        for match in self._welsh.finditer(folded):
            words = list(_WORD.finditer(folded, *match.span()))
            spelt = [word[0] for word in words]
            year = _year_by_figures(spelt)
            for first, end, value in [(0, len(words), year)] if year else _numbers(spelt):
                found.append(Numeral(words[first].start(), words[end - 1].end(), value))
        return iter(sorted(found))


def _times(count: int, noun: str, is_feminine: bool) -> str:
    """Dau gant, tri chant, dwy fil, pum mil."""
    if count == 1:
        return noun
    words = cardinal(count, is_feminine).split()
    if words[-1] in ("dau", "dwy", "un"):
        noun = {"cant": "gant", "mil": "fil", "miliwn": "filiwn", "deg": "ddeg"}.get(noun, noun)
    elif words[-1] in ("tri", "chwech") and noun == "cant":
        noun = "chant"
    return " ".join([*words[:-1], before_noun(words[-1]), noun])


def before_noun(word: str) -> str:
    """Pump, chwech and cant lose their end, in any mutation."""
    for whole, short in _BEFORE_NOUN.items():
        if word.lower() in mutated([whole]):
            return word[: len(short) - len(whole)]
    return word


def cardinal(number: int, is_feminine: bool = False) -> str:
    for noun, scale in (*_SCALES.items(), ("cant", 100)):
        if number >= scale:
            count, rest = divmod(number, scale)
            head, tail = _times(count, noun, scale > 100), cardinal(rest, is_feminine)
            if not 0 < rest <= 10:
                return f"{head} {tail}" if rest else head
            if rest in (1, 8):
                return f"{head} ac {tail}"
            return f"{head} a {tail[0]}h{tail[1:]}" if tail[0] in "pt" else f"{head} a {tail}"
    tens, units = divmod(number, 10)
    unit = _FEMININE.get(_UNITS[units], _UNITS[units]) if is_feminine else _UNITS[units]
    if not tens:
        return unit
    head = "un deg" if tens == 1 and units else _times(tens, "deg", False)
    return f"{head} {unit}" if units else head


def _ordinal(day: int) -> str:
    if day in _TEENS or day <= 10:
        return _TEENS.get(day) or _FIRST_TEN[day - 1]
    over, name = (20, "hugain") if day > 20 else (15, "bymtheg") if day > 15 else (10, "ddeg")
    return f"{'unfed' if day - over == 1 else _ordinal(day - over)} ar {name}"


def _is_welsh(manner: Manner) -> bool:
    return not _VALUES.keys().isdisjoint(manner.like.split())


def spell(number: int, manner: Manner) -> str:
    if not _is_welsh(manner):
        return english.spell(number, manner)
    return cardinal(number, bool(manner.feminine))


def spell_in_date(role: str, number: int, manner: Manner) -> str:
    if not _is_welsh(manner):
        return english.spell_in_date(role, number, manner)
    if role != "year":
        is_ordinal = manner.like.partition(" ")[0] in mutated(_ORDINALS)
        return _ordinal(number) if is_ordinal else cardinal(number)
    if number >= 2000 or number < 1000:
        return cardinal(number)
    return " ".join(["mil", *(_UNITS[int(figure)] for figure in str(number)[1:])])


def _with_welsh(numerals: Numerals, welsh: str) -> Numerals:
    words, joiners, openers = numerals.words, numerals.joiners, numerals.openers
    return _Bilingual(words, joiners, spell, openers, total=numerals.total, welsh=welsh)


CARDINALS = _with_welsh(english.CARDINALS, CARDINAL)
IN_DATES = _with_welsh(english.IN_DATES, f"{ORDINAL}|{CARDINAL}")
