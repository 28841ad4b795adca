"""Surrogate sums of money. Each is drawn on its own: one common factor is easy to undo."""

import itertools
from functools import cached_property

from toolkit.document import Mention
from toolkit.languages.amount_reading import UNIT, Reading, read, repeats, write
from toolkit.surrogates.amount_drawing import Drawer
from toolkit.surrogates.amount_order import Order
from toolkit.surrogates.amount_ratios import ratio_of
from toolkit.surrogates.amount_relations import Placed, Relation, grain
from toolkit.surrogates.amount_sums import sums
from toolkit.surrogates.context import Context
from toolkit.surrogates.drawn import Surrogate
from toolkit.text.spelling import fold, key

_ECHO_REACH = 32


class Amounts:
    def __init__(self, context: Context) -> None:
        self._context, self._rules = context, context.language.amounts
        self._assigned = context.ledger.assignments("amount")
        self._readings = {
            mention: read(context.text_of(mention), self._rules)
            for mention in context.labelled(("MONEY",))
        }
        self._new: dict[int, int] | None = None

    def says_nothing(self, mention: Mention) -> bool:
        """Whether it is zero, or only the name of a currency."""
        reading = self._readings[mention]
        if reading.amounts:
            return not any(amount.value for amount in reading.amounts)
        return all(word in self._rules.nouns for word in key(reading.text).split())

    def replace(self, mention: Mention) -> Surrogate:
        if self._new is None:
            self._new = self._draw()
        reading = self._readings[mention]
        old = [amount.value for amount in reading.amounts]
        text = write(reading, [self._new[v] for v in old], self._rules, self._context.text)
        return Surrogate(text, " ".join(map(str, dict.fromkeys(old))) or key(text))

    def _draw(self) -> dict[int, int]:
        context, assigned = self._context, self._assigned
        placed = self._placed()
        originals = {a.value for reading in self._readings.values() for a in reading.amounts}
        new = {v: int(assigned.given[str(v)]) for v in originals if str(v) in assigned.given}
        new[0] = 0
        if originals <= new.keys():
            return new
        in_words = self._changes_word_count if context.options.keep_tokens else None
        drawer = Drawer(new, assigned.taken, originals, Order(a.value for a in placed), in_words)
        dice = context.keys.dice("amounts", len(assigned.given))
        if len(placed) > 1:
            found = self._relations(placed) + self._ranges(placed)
            for at, relation in enumerate(found):
                # A rate of exchange may be given as an amount, and then it is replaced too.
                rate, unit = relation.ratio or (0, 0)
                if relation.converts and unit == UNIT and rate in originals:
                    if rate not in new:
                        drawer.draw_one(rate, dice)
                    found[at] = relation._replace(ratio=(new[rate], UNIT))
            drawer.draw_related(found, dice)
        for value in sorted(originals - new.keys(), key=lambda value: (-grain(value), value)):
            drawer.draw_one(value, dice)
        for value in sorted(originals):
            assigned.give(str(value), str(new[value]))
        return new

    def _placed(self) -> list[Placed]:
        """The amounts in order, without zeros and without those that repeat one in words."""
        text, placed, last = self._context.text, [], None
        for mention in list(self._readings):
            amounts = self._readings[mention].amounts
            if last and len(amounts) == 1 and mention.start - last.end < _ECHO_REACH:
                first, gap = self._readings[last].amounts[0], fold(text[last.end : mention.start])
                if repeats(first, amounts[0], gap, self._rules):
                    value = (first if first.whole.figure else amounts[0]).value
                    for one in (last, mention):
                        reading = self._readings[one]
                        agreed = reading.amounts[0]._replace(value=value)
                        self._readings[one] = reading._replace(amounts=(agreed,))
                    if first.value:
                        placed.pop()
                    placed += [Placed(last.start, mention.end, value, first.currency)] * bool(value)
                    last = None
                    continue
            for index, amount in enumerate(amounts):
                if amount.value and not amount.echo:
                    start = mention.start + amount.whole.start * bool(index)
                    closes = all(later.echo for later in amounts[index + 1 :])
                    end = mention.end if closes else mention.start + amount.whole.end
                    placed.append(Placed(start, end, amount.value, amount.currency))
            last = mention if len(amounts) == 1 else None
        return placed

    def _relations(self, placed: list[Placed]) -> list[Relation]:
        """In the order in which the text completes them."""
        text, rules = self._context.text, self._rules
        found: dict[Relation, tuple[int, int]] = {}
        for index, amount in enumerate(placed):
            for other in placed[max(index - 3, 0) : index]:
                if ratio := ratio_of(other, amount, text, rules):
                    found.setdefault(ratio, (amount.start, 0))
        for total, parts in sums(placed, text, rules) if len(placed) > 2 else ():
            last = max(total.start, max(parts).start)
            values = tuple(sorted(part.value for part in parts))
            found.setdefault(Relation(total.value, values), (last, len(parts)))
        return sorted(found, key=found.__getitem__)

    def _ranges(self, placed: list[Placed]) -> list[Relation]:
        text = self._context.text
        return [
            Relation(top.value, (bottom.value,))
            for bottom, top in itertools.pairwise(placed)
            if top.start - bottom.end < 9
            and bottom.value < top.value
            and self._rules.range_gap.fullmatch(text[bottom.end : top.start].lower())
        ]

    def _changes_word_count(self, old: int, new: int) -> bool:
        return any(
            len(write(reading, [new] * len(reading.amounts), self._rules).split())
            != len(reading.text.split())
            for reading in self._spelt.get(old, ())
        )

    @cached_property
    def _spelt(self) -> dict[int, set[Reading]]:
        """The readings that have a value in words."""
        spelt: dict[int, set[Reading]] = {}
        for reading in self._readings.values():
            for amount in reading.amounts:
                if not amount.whole.figure:
                    spelt.setdefault(amount.value, set()).add(reading)
        return spelt
