"""Tell running text from a table: justifying, a typewriter or OCR leave wide gaps in both."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from toolkit.readers.layout.rows import Row


def reads_as_prose(rows: Sequence[Row]) -> bool:
    words = [word.text for row in rows for word in row.words]
    return len(words) >= 6 and sum(map(str.islower, words)) >= max(3, 0.3 * len(words))


def in_paragraphs(rows: Sequence[Row], edges: tuple[float, float]) -> Iterator[bool]:
    """Say of each row whether it is one of several that run on from margin to margin."""
    width = edges[1] - edges[0]
    starts = [
        index
        for index, (above, row) in enumerate(pairwise(rows), 1)
        if above.right - above.left < 0.8 * width
        or row.baseline - above.baseline > 1.8 * row.size
        or not -0.6 < (above.left - row.left) / row.size < 4
    ]
    for start, end in pairwise([0, *starts, len(rows)] if rows else []):
        block = rows[start:end]
        is_prose = len(block) > 1 and reads_as_prose(block) and not _has_gutter(block)
        yield from [is_prose] * len(block)


def _has_gutter(rows: Sequence[Row]) -> bool:
    """Say whether white runs down all the rows, with words in line beside it."""
    size = rows[0].size
    words = sorted((word for row in rows for word in row.words), key=lambda word: word.left)
    reach = words[0].right
    for word, following in pairwise(words):
        in_line = following.left - word.left < 0.2 * size
        narrowest = (1 if in_line else 1.5) * size
        if word.left - reach > narrowest and following.left < word.right:
            return True
        reach = max(reach, word.right)
    return False
