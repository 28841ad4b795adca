"""A law is kept whole, so what passes for one must hold nobody's name, address or contact."""

from bisect import bisect_left
from collections.abc import Sequence

from toolkit import labels
from toolkit.document import Mention

PRIVATE = ("PER", "ADR", "CONTACT")
_SURE = 0.8


def is_private(find: Mention) -> bool:
    return find.label in PRIVATE and find.confidence >= _SURE


def without_false_laws(finds: Sequence[Mention], private_words: Sequence[Mention]) -> list[Mention]:
    """A link to a law is the whole of its find, and stays."""
    private = sorted([*filter(is_private, finds), *private_words])
    links = {find[:2] for find in private if find.label == "CONTACT"}

    def is_false(law: Mention) -> bool:
        inside = private[bisect_left(private, (law.start,)) : bisect_left(private, (law.end,))]
        return law[:2] not in links and bool(inside)

    return [find for find in finds if not (find.label in labels.KEPT and is_false(find))]
