"""Proposes values of their originals' magnitude and roundness, for which one relation holds."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from toolkit.dice import Dice
from toolkit.languages.amount_reading import CENT, UNIT
from toolkit.surrogates.amount_relations import Relation, grain

Values = dict[int, int]  # New by old.
# How loose each try is; see `near`.
_TRIES = (0,) * 8 + (1,) * 6 + (2,) * 8 + (4,) * 2
_MOST_IN_ORDER = 9


class Shape(NamedTuple):
    low: int  # The lowest value of its magnitude.
    grain: int
    finest: int  # The finest grain that it can be given: whole units stay whole.


@lru_cache(maxsize=4096)
def shape(value: int) -> Shape:
    step = grain(value)
    return Shape(10 ** (len(str(value)) - 1), step, UNIT if step >= UNIT else min(step, CENT))


@lru_cache(maxsize=4096)
def _choices(value: int, looseness: int) -> range:
    low, step, finest = shape(value)
    step = max(step // 10 ** (looseness // 2), finest)
    first, last = low // step, 10 * low // step - 1
    if looseness % 2 == 0:
        count = value // step
        first, last = max(first, count // 2 - 1), min(last, 2 * count + 2)
    return range(first * step, last * step + 1, step)


def near(value: int, dice: Dice, looseness: int = 0, room: range | None = None) -> int:
    """From about half to twice the value; at 1, any of its magnitude; at 2 and 3, less round.

    Within `room`, if that has any such value.
    """
    choices = _choices(value, looseness)
    if room:
        choices = _within(choices, room) or _within(_choices(value, looseness | 1), room) or choices
    for _ in range(3):
        new = choices.start + choices.step * dice.randrange(
            (choices.stop - 1 - choices.start) // choices.step + 1
        )
        if new != value and new % (10 * choices.step):
            break
    return new


def _within(choices: range, room: range) -> range:
    first = -(-max(choices.start, room.start) // choices.step) * choices.step
    return range(first, min(choices.stop, room.stop), choices.step)


def proposals(relation: Relation, known: Values, dice: Dice) -> Iterator[Values]:
    """A few sets of the values that the relation still lacks. None, if it cannot hold."""
    if relation.ratio and relation.converts:
        return _converted(relation.total, relation.parts[0], relation.ratio, known, dice)
    if relation.ratio:
        return _scaled(relation.total, relation.parts[0], relation.ratio, known, dice)
    if len(relation.parts) == 1:
        return _ordered(relation.total, relation.parts[0], known, dice)
    return _added(relation.total, relation.parts, known, dice)


def _ordered(top: int, bottom: int, known: Values, dice: Dice) -> Iterator[Values]:
    for looseness in _TRIES:
        values = {end: near(end, dice, looseness) for end in (top, bottom) if end not in known}
        if (known | values)[bottom] < (known | values)[top]:
            yield values


def _scaled(
    big: int, small: int, ratio: tuple[int, int], known: Values, dice: Dice
) -> Iterator[Values]:
    up, down = ratio
    rounding = 1 if big * down == small * up else CENT
    for attempt, looseness in enumerate(_TRIES[: 1 if known else None]):
        values = dict(known)
        if not known:
            first = (big, small)[attempt % 2]
            values[first] = near(first, dice, looseness)
        if small not in values:
            values[small] = _rounded(values[big] * down, up * rounding) * rounding
        if big not in values:
            values[big] = _rounded(values[small] * up, down * rounding) * rounding
        if 2 * abs(values[big] * down - values[small] * up) <= (rounding > 1) * CENT * up:
            yield {old: new for old, new in values.items() if old not in known}


def _converted(
    big: int, small: int, ratio: tuple[int, int], known: Values, dice: Dice
) -> Iterator[Values]:
    """The one with fewer figures is drawn, and the other worked out as exactly as it was."""
    first, second = sorted((small, big), key=lambda v: (v not in known, v // grain(v)))
    up, down = ratio if first == small else ratio[::-1]
    finest = shape(second).finest
    if second in known:  # As a total is, whose parts have been converted.
        yield {}
        return
    for looseness in _TRIES[: 1 if known else None]:
        values = {} if known else {first: near(first, dice, looseness)}
        yield values | {second: _rounded((known | values)[first] * up, down * finest) * finest}


def _added(total: int, parts: tuple[int, ...], known: Values, dice: Dice) -> Iterator[Values]:
    """Each part is drawn on its own, and then all are eased towards a total of the right shape."""
    settled = sum(known.get(part, 0) for part in parts)
    counts: dict[int, int] = {}
    for part in parts:
        if part not in known:
            counts[part] = counts.get(part, 0) + 1
    # The least round comes last, to take what is left over.
    free = sorted(counts, key=grain, reverse=True)
    whole_weight = sum(part * count for part, count in counts.items())
    has_choice = len(free) > (total in known)
    for attempt, looseness in enumerate(_TRIES[: None if has_choice else 1]):
        values, reached = {}, settled
        for part in free:
            values[part] = new = near(part, dice, looseness)
            reached += new * counts[part]
        if total not in known:
            _, step, finest = shape(total)
            if attempt > 3 and attempt % 2:
                step = max(step // 10, finest)
            values[total] = _rounded(reached, step) * step if free else reached
        gap, weight = (known.get(total) or values[total]) - reached, whole_weight
        for part in free if gap else ():
            _, step, finest = shape(part)
            step = finest if part == free[-1] or looseness > 3 else step
            change = _rounded(gap * part, weight * step) * step
            values[part] += change
            gap -= change * counts[part]
            weight -= part * counts[part]
        if not gap:
            yield values | _in_order(values, [part for part in free if counts[part] == 1])


def _in_order(values: Values, parts: list[int]) -> Values:
    """Parts of one shape can change places, and leave the total as it is."""
    alike: dict[Shape, list[int]] = {}
    for part in sorted(parts):
        alike.setdefault(shape(part), []).append(part)
    # In a long column, that would bring each near to its original.
    few = (olds for olds in alike.values() if 1 < len(olds) <= _MOST_IN_ORDER)
    return {
        old: new
        for olds in few
        for old, new in zip(olds, sorted(map(values.__getitem__, olds)), strict=True)
    }


def _rounded(numerator: int, denominator: int) -> int:
    return (2 * numerator + denominator) // (2 * denominator)
