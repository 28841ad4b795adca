"""One decision where finds overlap."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from toolkit import labels
from toolkit.detect.passage import Passage
from toolkit.document import BY_TAGGER, Mention
from toolkit.text.regex import regex

# A find this sure owns whatever lies inside it: a name in a street, a date in a law.
_OWNS = 0.8
_FREE, _PART = re.compile(b"\0+"), regex(r"[^\W_]+")
_FIGURE = regex(r"\d{3}")


def settle(
    passage: Passage, finds: Iterable[Mention], fixed: Sequence[Mention] = ()
) -> list[Mention]:
    """Return mentions that overlap neither each other nor the `fixed` ones, in order.

    The surer find wins, and what it leaves of a name or a number is still a mention.
    """
    finds = sorted(finds)
    if not fixed and all(first.end <= second.start for first, second in pairwise(finds)):
        return finds
    taken = bytearray(len(passage.text))
    for mention in fixed:
        taken[mention.start : mention.end] = b"\1" * (mention.end - mention.start)
    settled = []
    for find in sorted(_outermost(finds), key=_precedence):
        for free in _FREE.finditer(taken[find.start : find.end]):
            piece: Mention | None = find
            if len(free[0]) < find.end - find.start:
                piece = _remainder(
                    passage, find, find.start + free.start(), find.start + free.end()
                )
            if piece:
                taken[piece.start : piece.end] = b"\1" * (piece.end - piece.start)
                settled.append(piece)
    return sorted(settled)


def _precedence(find: Mention) -> tuple[float, int, Mention]:
    return -find.confidence, find.start - find.end, find


def _outermost(finds: Iterable[Mention]) -> Iterable[Mention]:
    owner = None
    for find in sorted(set(finds), key=lambda m: (m.start, -m.end, -m.confidence, m)):
        if owner and find.end <= owner.end and find[:2] != owner[:2]:
            continue
        if find.confidence >= _OWNS and (not owner or find.end > owner.end):
            owner = find
        yield find


def _remainder(passage: Passage, find: Mention, start: int, end: int) -> Mention | None:
    # A rule may know only the end of a sum with odd spaces: "1 .605 ,19 €".
    is_figure = find.found_by == BY_TAGGER and _FIGURE.search(passage.text, start, end)
    if find.label in labels.KEPT | {"DATE"} or (find.label == "MONEY" and not is_figure):
        return None
    small = passage.language.stop_words
    parts = [part for part in _PART.finditer(passage.folded, start, end) if part[0] not in small]
    if sum(len(part[0]) for part in parts) < 2:
        return None
    return find._replace(start=parts[0].start(), end=parts[-1].end())
