"""Surrogate sums of money. Each is drawn on its own: one common factor is easy to undo."""

from decimal import Decimal

from toolkit.dice import Dice
from toolkit.document import Mention
from toolkit.surrogates.context import Context, Surrogate
from toolkit.surrogates.keys import Distinct


class Amounts:
    def __init__(self, context: Context) -> None:
        self._context = context
        originals = [value for m in context.labelled({"MONEY"}) for value in self._values(m)]
        self._distinct = Distinct(context.keys, "amount", originals)

    def _values(self, mention: Mention) -> list[Decimal]:
        values = []

        def note(value: Decimal) -> Decimal:
            values.append(value.normalize())
            return value

        self._context.language.amounts.rewrite(self._context.text_of(mention), note)
        return values

    def replace(self, mention: Mention) -> Surrogate:
        text = self._context.language.amounts.rewrite(self._context.text_of(mention), self._draw)
        return Surrogate(text, tuple(self._values(mention)))

    def _draw(self, value: Decimal) -> Decimal:
        value = value.normalize()
        _, digits, exponent = value.as_tuple()

        def invent(dice: Dice, attempt: int) -> Decimal:
            """As many digits and as many closing zeros, until those run out."""
            finer = min(attempt // 20, max(int(exponent), 0))
            low = 10 ** (len(digits) + finer + attempt // 100 - 1)
            near = int(value.scaleb(finer - int(exponent)))
            spread = near // 2 + 2 + attempt
            number = dice.randint(
                max(low, near - spread), min(max(low, near) + spread, 10 * low - 1)
            )
            return Decimal(number).scaleb(int(exponent) - finer).normalize()

        return self._distinct.draw(value, invent, Decimal.normalize)
