"""Gives each value one of its own, as like it as can be, so that relations among them hold."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import chain, count, islice

from toolkit.dice import Dice
from toolkit.languages.amount_reading import CENT
from toolkit.surrogates.amount_order import Order
from toolkit.surrogates.amount_relations import Relation
from toolkit.surrogates.amount_solving import Values, near, proposals, shape

_TRIES = 12  # For one value, at each looseness.
_EFFORT = 400  # A group is drawn again until about so many values have been.
_MOST_ORDERED = 6  # Of the values of one relation. More would seldom fall in order.
# How much each fault counts.
_ROUNDER, _OTHER_WORD_COUNT, _LESS_ROUND, _AN_ORIGINAL, _OTHER_MAGNITUDE = 1, 2, 2, 3, 4
_OUT_OF_ORDER, _GAINS_CENTS, _BROKEN = 3, 50, 10**6


class Drawer:
    def __init__(
        self,
        given: Values,
        taken: Collection[str],
        originals: Collection[int],
        order: Order,
        changes_word_count: Callable[[int, int], bool] | None,
    ) -> None:
        """It adds to `given`. `taken` are the surrogates of the texts before this one."""
        self._given, self._taken, self._originals = given, taken, originals
        self._order, self._changes_word_count = order, changes_word_count
        self._used: set[int] = set()

    def draw_one(self, value: int, dice: Dice) -> None:
        """Less and less like it, for as long as all that are like it are taken."""
        least, best, attempt = _BROKEN, 0, 0
        room = self._order.room(value, self._given)
        while least > attempt // _TRIES:
            looseness = attempt // _TRIES
            new = near(value, dice, min(looseness, 9), room if looseness < _OUT_OF_ORDER else None)
            if looseness > 9:
                new += shape(value).low * dice.randrange(2 ** (looseness - 6))
            faults = self._faults(value, new)
            if room and new not in room:
                faults += _OUT_OF_ORDER * self._order.is_broken(value, new, self._given)
            if faults < least:
                least, best = faults, new
            attempt += 1
        self._keep({value: best})

    def draw_related(self, relations: Sequence[Relation], dice: Dice) -> None:
        """A relation that cannot be made to hold is given up, and its values are left undrawn."""
        for group in _groups(relations):
            size = sum(len(relation.parts) + 1 for relation in group)
            best: tuple[int, Values] | None = None
            for attempt in range(max(_EFFORT // size, 2)):
                faults, values, broken = self._attempt(group, dice)
                if not best or faults < best[0]:
                    best = faults, values
                if best[0] <= attempt + size // 8:
                    break
                if attempt % 4 == 3:  # What comes first has the freest choice.
                    group = sorted(group, key=lambda relation: relation not in broken)
            self._keep(best[1] if best else {})

    def _keep(self, values: Values) -> None:
        self._given.update(values)
        self._used.update(values.values())

    def _faults(self, old: int, new: int) -> int:
        low, step, finest = shape(old)
        if new <= 0 or new == old or new in self._used or str(new) in self._taken:
            return _BROKEN
        faults = _LESS_ROUND if new % step else 0 if new % (10 * step) else _ROUNDER
        if new % finest:
            faults += _BROKEN if new % CENT else _GAINS_CENTS
        if not low <= new < 10 * low:
            faults += _OTHER_MAGNITUDE * (1 if old < 4 * new < 16 * old else 2)
        if new in self._originals:
            faults += _AN_ORIGINAL
        if self._changes_word_count and self._changes_word_count(old, new):
            faults += _OTHER_WORD_COUNT
        return faults

    def _attempt(self, group: list[Relation], dice: Dice) -> tuple[int, Values, set[Relation]]:
        drawn: Values = {}
        all_faults, broken = 0, set()
        for relation in group:
            members = relation.total, *relation.parts
            known = {v: new for v in members if (new := drawn.get(v) or self._given.get(v))}
            least, best = _BROKEN, {}
            tries = islice(proposals(relation, known, dice), 2 + 4 * _EFFORT // len(members))
            for attempt, values in enumerate(tries):
                if len(values) > 5:
                    self._separate(values, relation, dice)
                faults = sum(map(self._faults, values, values.values()))
                if faults < least and len(values) <= _MOST_ORDERED:
                    faults += _OUT_OF_ORDER * any(
                        self._order.is_broken(old, new, values, drawn, self._given)
                        for old, new in values.items()
                    )
                if faults < least and len(set(values.values())) == len(values):
                    least, best = faults, values
                if least <= (attempt + 2) // 3 + len(values) // 3:
                    break
            all_faults += least
            if least == _BROKEN:
                broken.add(relation)
            drawn.update(best)
            self._used.update(best.values())
        self._used.difference_update(drawn.values())
        return all_faults, drawn, broken

    def _separate(self, values: Values, relation: Relation, dice: Dice) -> None:
        """In a long column some parts are bound to clash. One that moves passes on the change."""
        counts = Counter(relation.parts)
        parts = sorted(
            (part for part in counts if part in values),
            key=lambda part: (counts[part] == 1, -shape(part).grain, part),
        )
        seen, owed = {values.get(relation.total)}, 0
        for part in parts[:-1]:
            _, step, finest = shape(part)
            start = values[part]
            if counts[part] == 1 and abs(owed) >= step:
                start += int(max(min(owed, part // 4), -part // 4) / step) * step
            tries = chain(
                (start + n * step for n in (0, 1, -1, 2, -2)),
                (near(part, dice, looseness) for looseness in (0, 0, 1, 2, 2, 3, 4, 4, 5, 6)),
            )
            fit = (n for n in tries if n not in seen and self._faults(part, n) < _AN_ORIGINAL)
            free = (n for n in count(max(start, step), finest) if n not in seen)
            new = next(fit, 0) or next(n for n in free if self._faults(part, n) < _BROKEN)
            owed -= (new - values[part]) * counts[part]
            values[part] = new
            seen.add(new)
        # A part that occurs twice cannot take an odd remainder: 0 is never accepted.
        share, left = divmod(owed, counts[parts[-1]])
        values[parts[-1]] = 0 if left else values[parts[-1]] + share


def _groups(relations: Sequence[Relation]) -> Iterable[list[Relation]]:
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
    return groups.values()
