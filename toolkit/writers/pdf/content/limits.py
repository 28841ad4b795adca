"""How far a line of print may grow before it runs into something."""

from collections.abc import Iterable, Sequence

from toolkit.source import Box
from toolkit.writers.pdf.content.rows import Extent, Row, extent_of
from toolkit.writers.pdf.content.surroundings import Beside

_CLEAR_OF_WORDS, _CLEAR_OF_RULES, _CLEAR_OF_EDGE, _HAIR = 0.7, 0.25, 1.5, 0.04  # Ems.


def limits(
    span: Extent, clips: Iterable[Box], fixed: Sequence[Beside], row: Row, page: Extent
) -> tuple[Extent, Extent]:
    """The nearest things on each side, and how close to them the text may come."""
    edges = [(edge, _CLEAR_OF_EDGE) for edge in page]
    for start, end in (extent_of(clip, row) for clip in clips):
        edges += (min(start, span.start), _HAIR), (max(end, span.end), _HAIR)
    overlap = 0.2 * row.size
    for it in fixed:
        if not it.word:
            edges += (it.start, _CLEAR_OF_RULES), (it.end, _CLEAR_OF_RULES)
        elif it.end < span.start + overlap or it.start > span.end - overlap:
            edges.append((it.end if it.start < span.start else it.start, _CLEAR_OF_WORDS))
    before = [
        (span.start - edge, clear * row.size)
        for edge, clear in edges
        if edge < span.start + overlap
    ]
    after = [
        (edge - span.end, clear * row.size) for edge, clear in edges if edge > span.end - overlap
    ]
    (left, to_left), (right, to_right) = _reach(before, row.size), _reach(after, row.size)
    walls = Extent(span.start - left, span.end + right)
    return walls, Extent(span.start - to_left, span.end + to_right)


def _reach(things: Sequence[tuple[float, float]], size: float) -> tuple[float, float]:
    """From the distance to each thing and the room to leave before it."""
    free = (far - (clear if far >= clear else min(clear, 0.3 * size) / 2) for far, clear in things)
    return min((far for far, _ in things), default=0), min(free, default=0)
