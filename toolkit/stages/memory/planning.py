"""Decides the replacements of a segment, in all its languages together."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from toolkit import languages, limits
from toolkit.detect.overlaps import settle
from toolkit.detect.pairing import Pairing, Side
from toolkit.detect.spread import Known
from toolkit.document import Mention, Replacement
from toolkit.profiles import PROFILES
from toolkit.segment import KEY, SIDE, USER
from toolkit.stages.accounts import is_account
from toolkit.stages.memory.pieces import Laid, Piece, without_placeholders
from toolkit.stages.plan import Plan, Scope
from toolkit.stages.tagged import Tagged
from toolkit.stages.targets import Targets
from toolkit.surrogates.twins import Twins
from toolkit.text.regex import regex

_TOO_LONG = (
    f"a side has over {limits.PAIRED_MENTIONS} mentions or {limits.PAIRED_CHARACTERS:,} "
    "characters, too many to pair; split it into sentences"
)
_APART = "\n\n"
_NUMBER = regex(r"\d+")


class UnsettledError(Exception):
    """The segment cannot be released. It holds the reason, which quotes nothing."""


class Joined(NamedTuple):
    """A segment's texts in one language, the sides first."""

    tagged: Tagged
    pieces: list[Piece]
    starts: list[int]  # Of each piece, in the tagged text.
    sides_end: int

    def in_part(self, replacement: Replacement) -> Replacement:
        start, end = replacement.mention[:2]
        at = bisect_right(self.starts, start) - 1
        piece = self.pieces[at]
        moved = piece.start - self.starts[at]
        if end + moved > piece.end:
            raise UnsettledError("a mention runs from one of its texts into another")
        return replacement._replace(mention=replacement.mention.at(start + moved, end + moved))


def by_language(segment: Laid, text: str, mentions: Sequence[Mention]) -> Iterator[Joined]:
    """`text` and `mentions` are the part's."""
    pieces = [
        piece
        for piece in segment.pieces
        # A key stays as programs know it, though "Unit Price" repeats a word of somebody's name.
        if piece.role != USER and (piece.role != KEY or within(mentions, piece.start, piece.end))
    ]
    for lang in sorted({piece.lang for piece in pieces}, key=_rank):
        own = sorted((it for it in pieces if it.lang == lang), key=lambda it: it.role != SIDE)
        joined, starts, found, sides_end = "", [], [], 0
        for piece in own:
            starts.append(len(joined))
            moved = len(joined) - piece.start
            found += [
                mention.at(mention.start + moved, min(mention.end, piece.end) + moved)
                for mention in within(mentions, piece.start, piece.end)
                if not is_account(mention)
            ]
            joined += without_placeholders(text[piece.start : piece.end])
            sides_end = len(joined) if piece.role == SIDE else sides_end
            joined += _APART
        yield Joined(Tagged(joined, found, languages.load(lang)), own, starts, sides_end)


def _rank(lang: str) -> int:
    """The first of a segment's languages draws the surrogates. English can take any as it is."""
    return -PROFILES[lang].inflection if lang in PROFILES else 1


def within(mentions: Sequence[Mention], start: int, end: int) -> Sequence[Mention]:
    return mentions[bisect_left(mentions, (start,)) : bisect_left(mentions, (end,))]


def plan_segment(texts: Sequence[Joined], scope: Scope) -> Plan:
    """With offsets in the part."""
    texts = sorted(texts, key=lambda text: not text.sides_end)
    targets = [scope.targets(text.tagged) for text in texts]
    plan = Plan([], {}, [])
    if not any(own.mentions for own in targets):
        return plan
    for own in targets:
        scope.avoid(own)
    ends = [own.cleaned.clean_offset(it.sides_end) for own, it in zip(targets, texts, strict=True)]
    sides = [_side(own, end) for own, end in zip(targets, ends, strict=True) if end]
    links = _paired(sides)
    twins = Twins(texts[0].tagged.language, _translations(sides[1], links[0])) if links else None
    written = []
    for at, (text, own) in enumerate(zip(texts, targets, strict=True)):
        if twins and at:
            twins.follow(links[at - 1] if at < len(sides) else {})
        planned = scope.plan_for(_with(own, sides[at]) if links and at < len(sides) else own, twins)
        plan.replacements.extend(map(text.in_part, planned.replacements))
        plan.clashes.extend(map(text.in_part, planned.clashes))
        written.append(planned.replacements)
    _check_numbers(texts[: len(sides)], written)
    return plan


def _side(targets: Targets, end: int) -> Side:
    def is_allowed(mention: Mention) -> bool:
        left = targets.ruling.final([mention]) if targets.ruling else [mention]
        return not any(it.start < mention.end and mention.start < it.end for it in left)

    return Side(targets.passage, end, targets.marked, targets.mentions, is_allowed)


def _paired(sides: Sequence[Side]) -> list[dict[Mention, list[Mention]]]:
    """The twins of each side but the first."""
    for side in sides if len(sides) > 1 else ():  # Each mention is sought among all the words.
        if len(side.targets) > limits.PAIRED_MENTIONS or side.end > limits.PAIRED_CHARACTERS:
            raise UnsettledError(_TOO_LONG)
    for other in sides[1:] if len(sides) > 2 else ():  # One translation may add to the others.
        Pairing(sides[0], other)
    pairings = [Pairing(sides[0], other) for other in sides[1:]]
    for pairing in pairings:
        for side, mention in pairing.unsettled():
            raise UnsettledError(
                f"a {mention.label} on the {side.language.code} side is not found on the other"
            )
    return [pairing.twins() for pairing in pairings]


def _translations(side: Side, links: dict[Mention, list[Mention]]) -> dict[Mention, str]:
    translations: dict[Mention, str] = {}
    for mention, twins in links.items():
        for twin in twins:
            translations[twin] = f"{translations.get(twin, '')} {side.text_of(mention)}"
    return translations


def _with(targets: Targets, side: Side) -> Targets:
    """What the other side has added is looked for in the notes too."""
    passage = targets.passage
    mentions = side.targets + [it for it in targets.mentions if it.start >= side.end]
    added = [mention for mention in side.targets if mention not in targets.mentions]
    if added and passage.text[side.end :].strip():
        repeats = [it for it in Known(passage, added).find(passage) if it.start >= side.end]
        mentions = sorted(mentions + settle(passage, repeats, mentions))
    return targets._replace(mentions=mentions)


def _check_numbers(texts: Sequence[Joined], written: Sequence[Sequence[Replacement]]) -> None:
    def numbers(text: Joined, replacements: Sequence[Replacement]) -> frozenset[str]:
        side = text.tagged.text[: text.sides_end]
        for mention, new, entity, *_ in reversed(replacements):
            if mention.start < text.sides_end:
                new = "" if entity in new else new  # A label's count is no number of the text.
                side = side[: mention.start] + new + side[mention.end :]
        return frozenset(number.lstrip("0") for number in _NUMBER.findall(side))

    if len({numbers(text, ()) for text in texts}) == 1 < len(set(map(numbers, texts, written))):
        raise UnsettledError("its numbers would no longer match")
