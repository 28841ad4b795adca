"""Arithmetic on mentions that are in order and do not overlap."""

from collections.abc import Iterator, Sequence

from toolkit.document import Mention
from toolkit.overlaps import overlapping
from toolkit.text.regex import regex

_WORDS = regex(r"(?s)[^\W_](?:.*[^\W_])?")


def touching(mentions: Sequence[Mention], span: Mention) -> Sequence[Mention]:
    return overlapping(mentions, span.start, span.end)


def holds(outer: Mention, inner: Mention) -> bool:
    return outer.start <= inner.start and inner.end <= outer.end


def without(text: str, mention: Mention, holes: Sequence[Mention]) -> Iterator[Mention]:
    """What is left of a mention beside some spans, from a letter or digit to another."""
    if not (holes := touching(holes, mention)):
        yield mention
        return
    starts = [mention.start, *(hole.end for hole in holes)]
    ends = [*(hole.start for hole in holes), mention.end]
    for start, end in zip(starts, ends, strict=True):
        if words := _WORDS.search(text, start, end):
            yield mention.at(*words.span())


def merged(spans: Sequence[Mention]) -> list[Mention]:
    """Those that overlap become one, which is described as the first and longest is."""
    joined: list[Mention] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end, not span.label)):
        if joined and span.start < joined[-1].end:
            joined[-1] = joined[-1].at(joined[-1].start, max(span.end, joined[-1].end))
        else:
            joined.append(span)
    return joined
