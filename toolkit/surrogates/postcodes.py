"""Surrogate postcodes."""

from collections.abc import Sequence

from toolkit.dice import Dice
from toolkit.surrogates.context import Context
from toolkit.text.spelling import cased_like, compact, punctuated_like

_ISSUED = "ABDEFGHJLNPQRSTUWXYZ"
_UNISSUED = "CIKMOV"  # No British postcode ends in these, so the address is nobody's.
_OWN = 20  # Attempts before two postcodes share one: a small town has too few to go round.


def new_postcode(context: Context, old: str, area: str, codes: Sequence[str], main: bool) -> str:
    """`codes` are the new town's, and `main` says that `area` is the old town's main one."""
    office = context.language.places.office_postcode
    areas = context.ledger.assignments("postcode")
    areas.avoid([area])

    def invent(dice: Dice, attempt: int) -> str:
        if not codes:  # Abroad.
            return "".join(dice.digits(1) if c.isdigit() else c for c in area)
        new = codes[0] if main and not attempt else dice.choice(codes)
        if attempt > _OWN and new != area:
            areas.taken.discard(new)
        return "" if office.fullmatch(new) and attempt < 2 * _OWN else new

    new, unit = areas.draw(area, invent), compact(old)[len(area) :]
    if not unit:
        return punctuated_like(old, new) if len(new) == len(area) else new
    endings = _ISSUED if context.options.valid_ids else _UNISSUED

    def with_unit(dice: Dice, _: int) -> str:
        return f"{new} {dice.digits(1)}{dice.choice(_ISSUED)}{dice.choice(endings)}"

    whole = context.ledger.assignments("postcode unit").draw(area + unit, with_unit)
    return cased_like(old, whole if len(old.split()) > 1 else whole.replace(" ", ""))
