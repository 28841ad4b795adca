"""Finds the totals, multiples and percentages among a document's amounts, in linear time.

Round numbers add up by chance all the time, so the rounder they are, the more the text must show.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from math import gcd
from typing import NamedTuple

from toolkit.languages.amount_reading import CENT
from toolkit.languages.amount_rules import AmountRules
from toolkit.regex import Pattern, regex
from toolkit.spelling import fold

_NEIGHBOURS = 5
_NEAR = 400  # Characters between two amounts of one passage.
_AROUND = 90
_LONGEST_ROUND_RUN = 12
_FEW = 48  # Among so few amounts, a total may stand anywhere.
_MOST_TIMES = 400


class Placed(NamedTuple):
    start: int
    end: int
    value: int


Sum = tuple[Placed, Sequence[Placed]]  # A total and its parts.


class Relation(NamedTuple):
    """`total` is the sum of several `parts`; or `ratio` times one; or, with no ratio, above it."""

    total: int
    parts: tuple[int, ...]
    ratio: tuple[int, int] | None = None  # Numerator and denominator.


@lru_cache(maxsize=4096)
def grain(value: int) -> int:
    """The largest power of ten that divides it."""
    digits = str(value)
    return int(10 ** (len(digits) - len(digits.rstrip("0"))))


def relations(amounts: Sequence[Placed], text: str, rules: AmountRules) -> list[Relation]:
    """In the order in which the text completes them."""
    found: dict[Relation, tuple[int, int]] = {}
    for index, amount in enumerate(amounts):
        for other in amounts[max(index - 3, 0) : index]:
            if ratio := _ratio(other, amount, text, rules):
                found.setdefault(ratio, (amount.start, 0))
    if len(amounts) > 2:
        for total, parts in _sums(amounts, text, rules):
            last = max(total.start, max(parts).start)
            values = tuple(sorted(part.value for part in parts))
            found.setdefault(Relation(total.value, values), (last, len(parts)))
    return sorted(found, key=found.__getitem__)


def _precision(parts: Sequence[Placed]) -> int:
    """Chance gives such a sum about once in so many tries."""
    values = [part.value for part in parts]
    return max(values) // gcd(*values)


def _sums(amounts: Sequence[Placed], text: str, rules: AmountRules) -> Iterator[Sum]:
    places: dict[int, list[Placed]] = {}
    for amount in amounts:
        places.setdefault(amount.value, []).append(amount)

    def cued(*members: Placed) -> bool:
        mentions = (place for member in members for place in places[member.value][:_NEIGHBOURS])
        around = (text[max(m.start - _AROUND * 2 // 3, 0) : m.end + 16] for m in mentions)
        return any(rules.total_cue.search(fold(words)) for words in around)

    explained = set()
    for series in (amounts, *_columns(amounts, text)):
        for total, parts in (*_runs(series), *_runs(series[::-1])):
            short = len(parts) <= _LONGEST_ROUND_RUN and _near(total, *parts)
            if short or _precision(parts) >= 100 * len(parts) or cued(total):
                explained.add(total.value)
                yield total, parts
    firsts = [mentions[0] for mentions in places.values()]
    few = len(firsts) <= 2 * _NEIGHBOURS
    for index, total in enumerate(firsts if few else amounts):
        around = firsts if few else amounts[max(index - _NEIGHBOURS, 0) : index + _NEIGHBOURS + 1]
        for parts in _subsets(total, around, 2 if total.value in explained else 3):
            # Among many amounts, even exact ones add up by chance.
            tries = len(around) ** (len(parts) - 1) * (1 if few else len(amounts))
            sure = _precision(parts) >= 5 * tries
            shown = (few and len(parts) == 2) or (len(amounts) <= _FEW and _near(total, *parts))
            if sure or (shown and total.value not in explained and cued(total, *parts)):
                explained.add(total.value)
                yield total, parts
    if _NEIGHBOURS < len(amounts) <= _FEW:
        yield from _far_sums(amounts, explained)


def _near(*members: Placed) -> bool:
    return all(b.start - a.end < _NEAR for a, b in pairwise(sorted(members)))


def _subsets(total: Placed, around: Sequence[Placed], most: int) -> Iterator[list[Placed]]:
    smaller = {amount.value: amount for amount in around if amount.value < total.value}
    for size in range(1, min(most, len(smaller))):
        for some in combinations(sorted(smaller), size):
            rest = total.value - sum(some)
            if rest > some[-1] and rest in smaller:
                yield [smaller[value] for value in (*some, rest)]


def _runs(series: Sequence[Placed]) -> Iterator[Sum]:
    """Each amount that is the sum of those just before it, or of their subtotals."""
    running, starts = 0, {0: 0}
    allowance = 4 * len(series)  # For long runs, which could otherwise overlap without end.
    stack: list[Placed] = []
    stacked, heights = 0, {0: 0}
    for index, amount in enumerate(series):
        start, height = starts.get(running - amount.value), heights.get(stacked - amount.value)
        if height is not None and len(stack) - height > 1:
            yield amount, stack[height:]
            while len(stack) > height:
                del heights[stacked]
                stacked -= stack.pop().value
        elif start is not None and 1 < index - start <= allowance + _LONGEST_ROUND_RUN:
            allowance -= max(index - start - _LONGEST_ROUND_RUN, 0)
            yield amount, series[start:index]
        running += amount.value
        starts[running] = index + 1
        stack.append(amount)
        stacked += amount.value
        heights[stacked] = len(stack)


def _columns(amounts: Sequence[Placed], text: str) -> list[list[Placed]]:
    """The amounts that stand at the same place in their lines, from the left or the right."""
    rows: list[list[Placed]] = []
    for index, amount in enumerate(amounts):
        if not index or text.find("\n", amounts[index - 1].end, amount.start) >= 0:
            rows.append([])
        rows[-1].append(amount)
    if len(rows) < 3 or len(rows) > len(amounts) - 2:
        return []
    columns: dict[int, list[Placed]] = {}
    for row in rows:
        for index, amount in enumerate(row):
            columns.setdefault(index, []).append(amount)
            columns.setdefault(index - len(row), []).append(amount)
    return [column for column in columns.values() if len(column) > 2]


def _far_sums(amounts: Sequence[Placed], explained: set[int]) -> Iterator[Sum]:
    """A judgment states its total pages before it lists the costs."""
    totals = {amount.value: amount for amount in amounts if amount.value not in explained}
    for start in range(len(amounts) - 1):
        running = amounts[start].value
        for end in range(start + 1, min(start + _LONGEST_ROUND_RUN, len(amounts))):
            running += amounts[end].value
            parts = amounts[start : end + 1]
            if running in totals and _precision(parts) >= 20 * len(amounts):
                yield totals.pop(running), parts


@lru_cache(maxsize=8)
def _shown(percent: str) -> Pattern:
    return regex(rf"(?<![\d.,])(\d{{1,3}}(?:[.,]\d\d?)?)(?![.,]?\d)( ?(?:%|\)? ?(?:{percent})))?")


def _ratio(first: Placed, second: Placed, text: str, rules: AmountRules) -> Relation | None:
    small, big = sorted((first.value, second.value))
    if small == big or second.start - first.end > _NEAR:
        return None
    times = 0 if big % small or big > _MOST_TIMES * small else big // small
    if 0 < times <= 12 and small // grain(small) >= 1000:
        return Relation(big, (small,), (times, 1))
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
    counts = Counter[int]()
    for number, percent in _shown(rules.percent).findall(words):
        thousandths = round(10 * float(number.replace(",", ".")))
        if percent and thousandths in rates:
            return Relation(big, (small,), rates[thousandths])
        counts[thousandths] += not percent
    if times and (counts[10 * times] or _says(times, words, rules)):
        return Relation(big, (small,), (times, 1))
    return None


def _says(times: int, words: str, rules: AmountRules) -> bool:
    present = set(words.split())
    if any(rules.factors[word] == times for word in present & rules.factors.keys()):
        return True
    return any(rules.numerals.words[w] == times for w in present & rules.numerals.words.keys())
