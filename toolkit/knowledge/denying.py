"""Makes mentions of what a deny list or a user's pattern has found."""

from collections.abc import Iterator, Sequence

from toolkit import labels
from toolkit.detect.inside import find_inside
from toolkit.detect.passage import Passage
from toolkit.document import Mention
from toolkit.knowledge.spans import holds, touching, without


def imposed(passage: Passage, own: Sequence[Mention], found: Sequence[Mention]) -> list[Mention]:
    """`found` with the user's `own` finds among them. No word that was to go is set free.

    One of `own` that is only a part of a name or a number goes with the whole of it.
    """
    if not own:
        return list(found)
    found = [it for m in found for it in (_opened(passage, m) if touching(own, m) else [m])]
    found.sort()
    added = []
    for mention in own:
        under = touching(found, mention)
        if not (under and _is_part_of(passage, mention, under[0])):
            added.append(_labelled(passage, mention, under))
    rest = [
        piece
        for mention in found
        for piece in without(passage.text, mention, added)
        if piece == mention or not _is_filler(passage, piece)
    ]
    return sorted(added + rest)


def _is_part_of(passage: Passage, own: Mention, outer: Mention) -> bool:
    is_number = outer.label == "REF" and _has_digit(passage, outer)
    if not (outer.label in labels.REPLACED or is_number) or not holds(outer, own):
        return False
    is_same = not any(without(passage.text, outer, [own]))
    return not is_same or (own[:2] != outer[:2] and own.label in ("", outer.label))


def _labelled(passage: Passage, own: Mention, under: Sequence[Mention]) -> Mention:
    """A string with no label of its own is what the finders took it for, or what it looks like."""
    text, label = passage.text[own.start : own.end], own.label
    has_digit = _has_digit(passage, own)
    inside = [m for m in under if m.label in labels.REPLACED | {"REF"} and holds(own, m)]
    if not label and len({m.label for m in inside}) == 1:
        is_whole = not any(without(passage.text, own, inside))
        label = inside[0].label if is_whole or inside[0].label == "PER" else ""
    # Only a part of a court or an institution would be replaced.
    is_flat = label in labels.REPLACED_INSIDE and not (label == "REF" and has_digit)
    if not label or is_flat:
        label = "CONTACT" if "@" in text else "IDOTH" if has_digit else "PROPN"
    kind = next((m.kind for m in inside if m[:3] == (own.start, own.end, label)), "")
    return own._replace(label=label, kind=kind)


def _opened(passage: Passage, mention: Mention) -> Iterator[Mention]:
    """A container that is to be cut gives up what it holds first: its pieces would not show it."""
    inner: list[Mention] = []
    if mention.label in labels.REPLACED_INSIDE:
        text, at = passage.text[mention.start : mention.end], mention.start
        finds = find_inside(passage.language, text, mention.label)
        inner = [m.at(at + m.start, at + m.end) for m in finds]
        inner = [mention.at(*m[:2]) if m.label == mention.label else m for m in inner]
    yield from inner
    yield from without(passage.text, mention, inner)


def _has_digit(passage: Passage, mention: Mention) -> bool:
    return any(map(str.isdigit, passage.text[mention.start : mention.end]))


def _is_filler(passage: Passage, piece: Mention) -> bool:
    words = passage.text[piece.start : piece.end]
    small = passage.language.function_words.issuperset(
        passage.folded[piece.start : piece.end].split()
    )
    return small and words.islower() and piece.label not in labels.NUMBERS
