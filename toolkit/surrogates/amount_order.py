"""Keeps the greater of two amounts the greater: what is awarded stays below what was claimed."""

from collections.abc import Iterable, Mapping

from toolkit.surrogates.amount_solving import Values, shape

# With more, the amounts of a long table would hem each other in, and so stay near their originals.
_NEIGHBOURS = 8


class Order:
    """Amounts of different magnitudes keep their order anyway."""

    def __init__(self, values: Iterable[int]) -> None:
        """`values` are in the order of the text."""
        alike: dict[int, list[int]] = {}
        for value in dict.fromkeys(values):
            alike.setdefault(shape(value).low, []).append(value)
        self._rivals = {
            value: series[max(at - _NEIGHBOURS, 0) : at] + series[at + 1 : at + 1 + _NEIGHBOURS]
            for series in alike.values()
            for at, value in enumerate(series)
        }

    def is_broken(self, old: int, new: int, *drawn: Mapping[int, int]) -> bool:
        for rival in self._rivals.get(old, ()):
            for values in drawn:
                if rival in values and (rival < old) != (values[rival] < new):
                    return True
        return False

    def room(self, value: int, given: Values) -> range | None:
        """Where its surrogate should lie, leaving space for the rivals that are yet to be drawn.

        The rounder ones are drawn first, and of equally round ones the smaller.
        """
        if not (rivals := self._rivals.get(value)):
            return None
        low, step, _ = shape(value)
        high, waiting = 10 * low, 0
        for rival in rivals:
            if rival > value:
                high = min(high, given.get(rival, high))
                waiting += rival not in given and rival % step == 0
            else:
                low = max(low, given.get(rival, shape(value).low) + 1)
        return range(low, low + (high - low) * 2 // (waiting + 2))
