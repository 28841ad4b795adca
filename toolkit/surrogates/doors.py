"""Surrogate house numbers, floors and doors."""

from bisect import bisect_right
from collections.abc import Sequence

from toolkit.dice import Dice
from toolkit.document import Mention
from toolkit.surrogates.context import Context
from toolkit.surrogates.drawn import Edit
from toolkit.surrogates.number_reading import DIGITS
from toolkit.surrogates.place_words import FLOOR, LETTER, NUMBER, ROMAN, SPELT, floors
from toolkit.text.spelling import cased_like, fold

_RINGS = {
    LETTER: tuple("ABCDEFGH"),
    ROMAN: ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"),
}


def new_door(context: Context, street: str, role: str, old: str) -> str:
    """In one street, neighbouring numbers all move round by one step, as do the letters.

    So a short form of an address agrees with it, and two doors stay two.
    """
    if role == SPELT:
        numerals = context.language.amounts.numerals
        return numerals.rewrite(old, lambda n: int(new_door(context, street, NUMBER, str(n))))
    doors, thing = context.ledger.table("door"), f"{street}|{old.lower()}"
    if thing not in doors:
        dice = context.keys.dice("door", street, role)
        if role == NUMBER:
            doors[thing] = str(_nearby(int(old[:9]), dice))
        else:
            ring = floors(context.language)[fold(old)] if role == FLOOR else _RINGS[role]
            folded = [*map(fold, ring)]
            at = folded.index(fold(old)) if fold(old) in folded else ord(old[-1])
            doors[thing] = ring[(at + dice.randrange(1, len(ring))) % len(ring)]
    new = doors[thing].zfill(len(old) * old.startswith("0"))
    return new.capitalize() if role == FLOOR and old.istitle() else cased_like(old, new)


def other_numbers(
    context: Context, mention: Mention, edits: Sequence[Edit], street: str = ""
) -> list[Edit]:
    """Those in a name that no edit has taken change as doors do: "PC 1234 Young"."""
    return [
        Edit(*number.span(), new_door(context, street, NUMBER, number[0]))
        for number in DIGITS.finditer(context.text, mention.start, mention.end)
        if not any(edit.start <= number.start() < edit.end for edit in edits)
    ]


def _nearby(number: int, dice: Dice) -> int:
    """Another between the same two of the bounds, since few houses have 90 floors."""
    bounds = [0, 10, 20, 50, 100, 200, 500, *(10**power for power in range(3, 10))]
    at = bisect_right(bounds, number)
    low, size = bounds[at - 1] or 1, bounds[at] - (bounds[at - 1] or 1)
    return low + (number - low + dice.randrange(1, size)) % size
