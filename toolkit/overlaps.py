"""Which of some spans share a character with a range. They are in order and do not overlap."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from operator import attrgetter, itemgetter
from typing import Protocol, TypeVar

from toolkit.document import Mention


class _AtMention(Protocol):
    @property
    def mention(self) -> Mention: ...


_Span = TypeVar("_Span", bound=tuple[object, ...])
_Placed = TypeVar("_Placed", bound=_AtMention)
_START, _END = itemgetter(0), itemgetter(1)
_MENTION_START, _MENTION_END = attrgetter("mention.start"), attrgetter("mention.end")


def overlapping(spans: Sequence[_Span], start: int, end: int) -> Sequence[_Span]:
    """Each is a tuple that begins with its start and its end."""
    return spans[bisect_right(spans, start, key=_END) : bisect_left(spans, end, key=_START)]


def overlapping_by_mention(placed: Sequence[_Placed], start: int, end: int) -> Sequence[_Placed]:
    first = bisect_right(placed, start, key=_MENTION_END)
    return placed[first : bisect_left(placed, end, key=_MENTION_START)]
