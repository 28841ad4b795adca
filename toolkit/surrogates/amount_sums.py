"""Finds the totals among a document's amounts, in linear time.

Round numbers add up by chance all the time, so the rounder they are, the more the text must show.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from math import gcd

from toolkit.languages.amount_rules import AmountRules
from toolkit.surrogates.amount_relations import NEAR, Placed
from toolkit.text.spelling import fold

_NEIGHBOURS = 5
_BEFORE, _AFTER = 60, 16
_LONGEST_ROUND_RUN = 12
_FEW = 48  # Among so few amounts, a total may stand anywhere.

Sum = tuple[Placed, Sequence[Placed]]  # A total and its parts.


def _precision(parts: Sequence[Placed]) -> int:
    """Chance gives such a sum about once in so many tries."""
    values = [part.value for part in parts]
    return max(values) // gcd(*values)


def sums(amounts: Sequence[Placed], text: str, rules: AmountRules) -> Iterator[Sum]:
    places: dict[int, list[Placed]] = {}
    for amount in amounts:
        places.setdefault(amount.value, []).append(amount)

    def cued(*members: Placed) -> bool:
        mentions = (place for member in members for place in places[member.value][:_NEIGHBOURS])
        around = (text[max(m.start - _BEFORE, 0) : m.end + _AFTER] for m in mentions)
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
    return all(b.start - a.end < NEAR for a, b in pairwise(sorted(members)))


def _subsets(total: Placed, around: Sequence[Placed], most: int) -> Iterator[list[Placed]]:
    smaller = {amount.value: amount for amount in around if amount.value < total.value}
    values = sorted(smaller)
    # Not even the greatest may come to the total.
    for size in range(1, min(most, len(values))) if sum(values[-most:]) >= total.value else ():
        for some in combinations(values[:-1], size):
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
