"""Draws values of their originals' magnitude and roundness, so that relations among them hold."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache

from toolkit.dice import Dice
from toolkit.surrogates.amount_reading import CENT, UNIT
from toolkit.surrogates.amount_relations import Relation, grain
from toolkit.surrogates.keys import NoSurrogateError

Values = dict[int, int]  # New by old.
_TRIES = 24
_EFFORT = 160  # Whole groups are drawn again until about so many values have been.
_BROKEN = 1000  # A relation that does not hold outweighs any blemish.


@lru_cache(maxsize=4096)
def _shape(value: int) -> tuple[int, int, int]:
    """The lowest value of its magnitude, its grain, and the finest grain that it can be given."""
    step = grain(value)
    return 10 ** (len(str(value)) - 1), step, UNIT if step >= UNIT else min(step, CENT)


def _near(value: int, dice: Dice, looseness: int = 0) -> int:
    """From half to twice the value, at first; then any of its magnitude; then less round."""
    low, step, finest = _shape(value)
    step = max(step // 10 ** max(looseness // 2, 0), finest) if looseness > 1 else step
    first, last = low // step, 10 * low // step - 1
    if looseness % 2 == 0:
        count = value // step
        first, last = max(first, count // 2 - 1), min(last, 2 * count + 1)
    return step * dice.randint(first, last)


class Drawer:
    def __init__(
        self,
        given: Values,
        is_taken: Callable[[int], bool],
        originals: Collection[int],
        reads_worse: Callable[[int, int], bool] | None,
    ) -> None:
        """It adds to `given`. `is_taken` knows the values that earlier texts were given."""
        self._given, self._is_taken, self._originals = given, is_taken, originals
        self._reads_worse = reads_worse
        self._used = set(given.values())

    def draw_one(self, value: int, dice: Dice) -> None:
        best = None
        for attempt in range(8 * _TRIES):
            looseness = attempt // (_TRIES // 2)
            new = _near(value, dice, looseness)
            if looseness > 9:  # Its magnitude is full.
                new += _shape(value)[0] * dice.randrange(10 ** (looseness - 9))
            blemish = self._blemish(value, new)
            if blemish < _BROKEN and (not best or blemish < best[0]):
                best = blemish, new
            if best and best[0] <= looseness // 2:
                break
        if not best:
            raise NoSurrogateError
        self._keep({value: best[1]})

    def draw_related(self, relations: Sequence[Relation], dice: Dice) -> None:
        """A relation that cannot be made to hold is given up, and its values are left undrawn."""
        for group in _groups(relations):
            size = sum(len(relation.parts) + 1 for relation in group)
            best: tuple[int, Values] | None = None
            for attempt in range(max(_EFFORT // size, 2)):
                faults, values, broken = self._attempt(group, dice)
                if not best or faults < best[0]:
                    best = faults, values
                if best[0] <= attempt // 2:
                    break
                if attempt % 2:
                    group = broken + [relation for relation in group if relation not in broken[:9]]
            self._keep(best[1] if best else {})

    def _keep(self, values: Values) -> None:
        self._given.update(values)
        self._used.update(values.values())

    def _blemish(self, old: int, new: int) -> int:
        low, step, finest = _shape(old)
        if new <= 0 or new == old or new % finest or new in self._used or self._is_taken(new):
            return _BROKEN
        blemish = 0 if low <= new < 10 * low else 4 if old < 4 * new < 16 * old else 8
        blemish += 2 if new % step else 0 if new % (10 * step) else 1
        blemish += 3 * (new in self._originals)
        return blemish + bool(self._reads_worse and self._reads_worse(old, new))

    def _attempt(self, group: list[Relation], dice: Dice) -> tuple[int, Values, list[Relation]]:
        drawn: Values = {}
        used: set[int] = set()
        faults, broken = 0, []
        for relation in group:
            members = {relation.total, *relation.parts}
            known = {v: new for v in members if (new := drawn.get(v) or self._given.get(v))}
            best: tuple[int, Values] = _BROKEN, {}
            solve = _scaled if relation.ratio else _added if relation.parts[1:] else _ordered
            choices = len(members) - len(known) - (solve is not _ordered)
            for attempt in range(_TRIES if choices > 0 else 1):
                values = solve(relation, known, dice, 2 * (attempt >= _TRIES * 2 // 3))
                if values is None or not used.isdisjoint(values.values()):
                    continue
                self._separate(values, relation)
                if len(set(values.values())) == len(values):
                    blemishes = [self._blemish(old, new) for old, new in values.items()]
                    if _BROKEN not in blemishes and min(sum(blemishes), _BROKEN - 1) < best[0]:
                        best = min(sum(blemishes), _BROKEN - 1), values
                if best[0] <= attempt // 6 + len(values) // 6:
                    break
            faults += best[0]
            broken += [relation] * (best[0] == _BROKEN)
            drawn.update(best[1])
            used.update(best[1].values())
        return faults, drawn, broken[:9]

    def _separate(self, values: Values, relation: Relation) -> None:
        """In a long column some parts are bound to clash; move them, and let another make up."""
        parts = [part for part, count in Counter(relation.parts).items() if count == 1]
        parts = sorted((p for p in parts if p in values), key=lambda p: (-grain(p), p))
        if len(parts) < 4:
            return
        seen = {values.get(relation.total)}
        for part in parts[:-1]:
            low, step, finest = _shape(part)
            nudges = (
                n * sign * size for size in (step, finest) for n in range(9) for sign in (1, -1)
            )
            for nudge in nudges:
                new = values[part] + nudge
                if new >= low and new not in seen and self._blemish(part, new) < 3:
                    values[part], values[parts[-1]] = new, values[parts[-1]] - nudge
                    break
            seen.add(values[part])


def _groups(relations: Sequence[Relation]) -> Iterator[list[Relation]]:
    """Those that share values, directly or through others, each in its order."""
    leaders: dict[int, int] = {}

    def leader(value: int) -> int:
        while (above := leaders.setdefault(value, value)) != value:
            leaders[value] = leaders[above]
            value = above
        return value

    for relation in relations:
        for part in relation.parts:
            leaders[leader(part)] = leader(relation.total)
    groups: dict[int, list[Relation]] = {}
    for relation in relations:
        groups.setdefault(leader(relation.total), []).append(relation)
    return iter(groups.values())


def _ordered(relation: Relation, known: Values, dice: Dice, looseness: int) -> Values | None:
    """The ends that a range still lacks."""
    top, (bottom,), _ = relation
    values = {end: _near(end, dice, looseness) for end in (top, bottom) if end not in known}
    return values if (known | values)[bottom] < (known | values)[top] else None


def _scaled(relation: Relation, known: Values, dice: Dice, looseness: int) -> Values | None:
    """The values that a multiple or a percentage still lacks."""
    big, (small,), ratio = relation
    up, down = ratio or (1, 1)
    rounding = 1 if big * down == small * up else CENT
    values = dict(known)
    if not known:
        first = dice.choice((big, small))
        values[first] = _near(first, dice, looseness)
    if small not in values:
        values[small] = _rounded(values[big] * down, up * rounding) * rounding
    if big not in values:
        values[big] = _rounded(values[small] * up, down * rounding) * rounding
    if 2 * abs(values[big] * down - values[small] * up) > (rounding > 1) * CENT * max(up, down):
        return None
    return {old: new for old, new in values.items() if old not in known}


def _added(relation: Relation, known: Values, dice: Dice, looseness: int) -> Values | None:
    """The values that a sum still lacks: each part drawn, then all eased towards the total."""
    total, counts = relation.total, Counter(relation.parts)
    free = sorted((part for part in counts if part not in known), key=lambda p: (-grain(p), p))
    values = {part: _near(part, dice, looseness) for part in free}
    reached = sum(count * (known.get(part) or values[part]) for part, count in counts.items())
    target = known.get(total, reached)
    if total not in known:
        if free and not looseness:
            target = _rounded(reached, grain(total)) * grain(total)
        elif free:
            target = _rounded(reached, _shape(total)[2]) * _shape(total)[2]
        values[total] = target
    gap, weight = target - reached, sum(counts[part] * part for part in free)
    for part in free:
        step = grain(part) if part != free[-1] else _shape(part)[2]
        change = _rounded(gap * part, weight * step) * step
        values[part] += change
        gap -= change * counts[part]
        weight -= part * counts[part]
    return None if gap else values


def _rounded(numerator: int, denominator: int) -> int:
    return (2 * numerator + denominator) // (2 * denominator)
