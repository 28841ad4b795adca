"""Changes to a text, at offsets that white space does not move."""

from collections.abc import Iterable
from typing import NamedTuple

from toolkit.text.squeezed import Squeezed


class Edit(NamedTuple):
    """Offsets count the characters that are not white space."""

    start: int
    end: int
    text: str
    label: str
    lemma: str = ""
    spaces: tuple[str, ...] = ()  # If given, all the white space before it and all that after it.
    sentence_id: str = ""
    tokens: int = 0  # How many the original had, where the release shows nothing of its cuts.


def edited(squeezed: Squeezed, edits: Iterable[Edit]) -> str:
    """`edits` are in order."""
    raw, at, gap = squeezed.raw, 0, None
    pieces: list[str] = []
    for edit in edits:
        if edit.spaces:
            start, end = squeezed.raw_end(edit.start), squeezed.raw_start(edit.end)
            if gap is not None and start <= at:  # Two that touch have one gap between them.
                pieces.pop()
            before, gap = edit.spaces
            pieces += raw[at:start], before, edit.text, gap
        else:
            start, end, gap = squeezed.raw_start(edit.start), squeezed.raw_end(edit.end), None
            pieces += raw[at:start], edit.text
        at = end
    return "".join(pieces) + raw[at:]
