"""Changes a labelled text, and keeps its mentions in step."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator

from toolkit.labelled import Labelled

Edit = tuple[int, int, str]
_PASSAGE = re.compile(r"(?s).{1200}.*?\n")
_SENTENCE = re.compile(r"(?s).{20}.*?(?:\n|[^\W\d]{4}[.?!] )")


def edited(document: Labelled, edits: Iterable[Edit]) -> Labelled:
    """`edits` are in order, and do not overlap."""
    pieces: list[str] = []
    ends, shifts = [0], [0]
    for start, end, new in edits:
        pieces += (document.text[ends[-1] : start], new)
        ends.append(end)
        shifts.append(shifts[-1] + len(new) - (end - start))

    def moved(offset: int) -> int:
        return offset + shifts[bisect_right(ends, offset) - 1]

    return document._replace(
        text="".join([*pieces, document.text[ends[-1] :]]),
        mentions=[it.at(moved(it.start), moved(it.end)) for it in document.mentions],
    )


def passages(document: Labelled) -> Iterator[Labelled]:
    """A long text in stretches of whole lines, so that each can be varied in its own way."""
    return _pieces(document, _PASSAGE)


def sentences(document: Labelled) -> Iterator[Labelled]:
    """Roughly. Whole documents end in a signature, and would teach that a last word is a name."""
    return _pieces(document, _SENTENCE)


def _pieces(document: Labelled, piece: re.Pattern[str]) -> Iterator[Labelled]:
    text, start, at = document.text, 0, 0
    while start < len(text):
        match = piece.match(text, start)
        end, own = match.end() if match else len(text), []
        while at < len(document.mentions) and (mention := document.mentions[at]).start < end:
            own.append(mention.at(mention.start - start, mention.end - start))
            end, at = max(end, mention.end), at + 1
        yield document._replace(text=text[start:end], mentions=own)
        start = end
