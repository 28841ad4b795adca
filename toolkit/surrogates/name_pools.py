"""The names that surrogates are drawn from."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from functools import cache
from typing import NamedTuple

from toolkit.dice import Dice
from toolkit.languages.grammar import SURNAME
from toolkit.lexicon import Lexicon
from toolkit.text.spelling import fold

_ALIKE = 3  # A surrogate is at most this many times commoner or rarer than its original,
_FEWEST = 30  # unless that leaves fewer than this on either side to choose from.
OPENS_COMPOUND = "*"


class Pool(NamedTuple):
    """Women's names (`f`), men's (`m`) or surnames; the rarest first."""

    names: list[str]
    bearers: list[int]

    def as_common_as(self, bearers: int, dice: Dice, widened: int) -> str:
        low, high = (
            bisect_left(self.bearers, bearers / _ALIKE),
            bisect_right(self.bearers, bearers * _ALIKE),
        )
        # The rarer half serves for all rare names, or a few would stand for every foreigner.
        middle, reach = (low + high) // 2, _FEWEST * (1 + widened)
        low, high = (
            max(min(low, middle - reach), 0),
            max(high, middle + reach, len(self.names) // 2),
        )
        return self.names[dice.randrange(low, min(high, len(self.names)))]


@cache
def pool(lexicon: Lexicon, kind: str, vetted_only: bool) -> Pool:
    if kind == SURNAME:
        rows = lexicon.columns("surnames", "name count vetted")
    else:
        listed = lexicon.columns("given_names", "name count vetted gender")
        rows = (row[:3] for row in listed if row[3] == kind)
    names = sorted(
        (int(count), name) for name, count, vetted in rows if vetted == "1" or not vetted_only
    )
    if kind != SURNAME:
        names = [(n, name) for n, name in names if 2 * n > lexicon.given_count(fold(name))]
    return Pool([name for _, name in names], [count for count, _ in names])


@cache
def following(lexicon: Lexicon) -> dict[tuple[str, str], list[str]]:
    """By what stands before and by pool: the names that follow a particle or a given name well."""
    names = defaultdict(list)
    for particle, name, kind in lexicon.rows("name_particles"):
        names[particle, kind].append(name)
    for first, second, gender in lexicon.rows("compound_names"):
        names[first, gender].append(second)
        names[OPENS_COMPOUND, gender].append(first)
    return dict(names)
