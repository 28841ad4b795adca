"""Blanks an area of a page, or brings back a mark that was blanked."""

from dataclasses import replace

from toolkit.readers.boxes import area, shared
from toolkit.readers.page import CHOSEN, Mark
from toolkit.review.decisions import Area, DecisionError, UnmatchedError
from toolkit.review.paper import Paper
from toolkit.review.state import State
from toolkit.source import Box

_SAME = 0.9  # The share of the larger that two boxes of one mark have in common.


def with_area(state: State, paper: Paper, decision: Area) -> State:
    marks, seen, blank = dict(state.marks), set(state.seen), decision.action == "blank"
    for page in decision.pages:
        if not 0 < page <= len(paper.read.sizes):
            raise DecisionError("the document has no such page")
        box = shared(Box(*decision.box), Box(0, 0, *paper.read.sizes[page - 1]))
        if area(box) < 1:
            raise DecisionError("the box is empty, or lies off the page")
        own = list(state.marks_on(paper, page))
        at = next((at for at, mark in enumerate(own) if _is_same(mark.box, box)), None)
        if at is None and not blank:
            raise UnmatchedError("there is no mark in that box")
        if at is None:
            own.append(Mark(CHOSEN, box, blank=True))
        elif own[at].kind == CHOSEN and not blank:
            del own[at]
        else:
            own[at] = own[at]._replace(blank=blank)
            seen.add((paper, page, own[at].box))
        marks[paper, page] = tuple(own)
    return replace(state, marks=marks, seen=frozenset(seen))


def _is_same(one: Box, other: Box) -> bool:
    return area(shared(one, other)) > _SAME * max(area(one), area(other))
