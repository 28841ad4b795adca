"""Finds whether one amount is a multiple, a percentage or the equivalent of another."""

from functools import lru_cache

from toolkit.languages.amount_reading import CENT, UNIT
from toolkit.languages.amount_rules import AmountRules
from toolkit.surrogates.amount_relations import NEAR, Placed, Relation, grain
from toolkit.text.regex import Pattern, regex
from toolkit.text.spelling import fold

_AROUND, _SHORT_GAP = 90, 60
_MOST_TIMES = 400
_SMALL = r"\d(?<![\d.,]\d)\d{0,2}"  # A pattern that opens with a digit is found faster.
_WORDS_ONLY = regex(r"[ ,(]+(?:[^\W\d]+[ ,]+){1,5}")
_RATE = regex(rf"({_SMALL})(?:([.,])(\d{{1,4}}))?(?![.,]?\d)")
_OPENS_BRACKET = regex(r"[^\d\n;(]{0,24}[(=][^\d\n;()]*")


@lru_cache(maxsize=8)
def _shown(percent: str) -> Pattern:
    return regex(rf"({_SMALL}(?:[.,]\d\d?)?)(?![.,]?\d)( ?(?:%|\)? ?(?:{percent})))?")


@lru_cache(maxsize=8)
def _percent(words: str) -> Pattern:
    return regex(f"%|{words}")


def ratio_of(first: Placed, second: Placed, text: str, rules: AmountRules) -> Relation | None:
    if first.value == second.value or second.start - first.end > NEAR:
        return None
    small, big = sorted((first.value, second.value))
    gap = text[first.end : second.start] if second.start - first.end < _SHORT_GAP else ""
    times = 0 if big % small or big > _MOST_TIMES * small else big // small
    # A share follows what is shared: "23,000, which is 11,500 each".
    bare = gap.strip() == "," and first.currency and not second.currency
    is_share = 0 < times <= 4 and first.value == big and (bare or _WORDS_ONLY.fullmatch(gap))
    if is_share or (0 < times <= 12 and small // grain(small) >= 1000):
        return Relation(big, (small,), (times, 1))
    differ = first.currency[:3] != second.currency[:3]
    if differ and (exchange := _exchange(first, second, text, gap, rules)):
        return Relation(big, (small,), exchange, True)
    # In thousandths: the small one's share of the big, and what is added to it to give the big.
    share, added = round(1000 * small / big), round(1000 * big / small) - 1000
    rates = {}
    if abs(big * share - 1000 * small) <= 500 * CENT and 0 < share < 1000:
        rates = {1000 - share: (1000, share), share: (1000, share)}
    if abs(small * (1000 + added) - 1000 * big) <= 500 * CENT and 0 < added < 1000:
        rates[added] = (1000 + added, 1000)
    if not times and not rates:
        return None
    before = text[max(first.start - _AROUND, 0) : first.start]
    after = text[second.end : second.end + _AROUND]
    words = fold(f"{before} | {text[first.end : second.start]} | {after}")
    if not times and not _percent(rules.percent).search(words):
        return None
    counts: dict[int, int] = {}
    for number, percent in _shown(rules.percent).findall(words):
        thousandths = round(10 * float(number.replace(",", ".")))
        if percent and thousandths in rates:
            return Relation(big, (small,), rates[thousandths])
        counts[thousandths] = counts.get(thousandths, 0) + (not percent)
    if times and (counts.get(10 * times) or _says(times, words, rules)):
        return Relation(big, (small,), (times, 1))
    return None


def _exchange(
    first: Placed, second: Placed, text: str, gap: str, rules: AmountRules
) -> tuple[int, int] | None:
    """The rate between two currencies, as the text states it or as the two amounts imply it."""
    small, big = sorted((first.value, second.value))
    around = max(first.start - _AROUND, 0), second.end + _AROUND
    for whole, mark, decimals in _RATE.findall(text, *around):
        if len(decimals) == 3 and mark != rules.decimal_mark:
            continue  # Thousands.
        rate = int(whole + decimals.ljust(4, "0"))
        # Whichever was worked out from the other has been rounded.
        fits = abs(small * rate - big * UNIT) <= max(UNIT * UNIT, rate * CENT) // 2
        if fits and rate > UNIT and rate not in (small, big):
            return rate, UNIT
    # "3,000 euros, equivalent to £2,550", but not "3,000 euros and £2,550".
    restates = _WORDS_ONLY.fullmatch(gap) and rules.cents_joiners.isdisjoint(gap.split())
    if first.currency and second.currency and (restates or _OPENS_BRACKET.fullmatch(gap)):
        return big, small
    return None


def _says(times: int, words: str, rules: AmountRules) -> bool:
    present = words.split()
    return times in map(rules.factors.get, present) or times in map(
        rules.numerals.words.get, present
    )
