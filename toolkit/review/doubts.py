"""What a reviewer should look at first: names that were left, unsure finds and unread ink."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from toolkit import labels
from toolkit.detect.passage import Passage
from toolkit.detect.proper_nouns import ProperNouns
from toolkit.document import Mention
from toolkit.knowledge.spans import merged, touching
from toolkit.readers.page import CHOSEN, Mark
from toolkit.regex import regex
from toolkit.review.entities import Entity, Status
from toolkit.review.paper import Paper
from toolkit.review.state import State
from toolkit.script import in_latin
from toolkit.spelling import key

_SURE = 0.7
_LONG_NUMBER = regex(r"(?<![\w./-])[A-Z]{0,3}\d(?:[ .-]?\d){6,}[A-Z]?(?![\w/])")


@dataclass
class Left:
    """Words that may name somebody, and that nothing replaces."""

    text: str
    likelihood: int
    places: list[tuple[Paper, Mention]] = field(default_factory=list)


class Ink(NamedTuple):
    """A mark, and all the pages that have it in the same place: a logo is looked at once."""

    paper: Paper
    mark: Mark
    pages: list[int]
    is_decided: bool


def suspects(papers: Sequence[Paper]) -> dict[str, Left]:
    """By their keys, the likeliest first."""
    found: dict[str, Left] = {}
    for paper in papers:
        closed = merged([*paper.tagged, *(it.mention for it in paper.drawn)])
        for cleaned, passage in paper.passages:
            own = [it.at(*cleaned.clean_span(*it[:2])) for it in closed]
            for mention, likelihood in _suspects_in(passage, own):
                mention = mention.at(*cleaned.raw_span(*mention[:2]))
                text = paper.words(*mention[:2])
                left = found.setdefault(key(in_latin(text)), Left(text, likelihood))
                left.places.append((paper, mention))
    return dict(sorted(found.items(), key=lambda pair: -pair[1].likelihood))


def _suspects_in(passage: Passage, closed: Sequence[Mention]) -> Iterator[tuple[Mention, int]]:
    forms = passage.lexicon
    for mention in ProperNouns(passage, closed).find():
        if mention.label == "INST" or mention.kind == labels.COUNTRY or touching(closed, mention):
            continue
        words = [it for it in passage.words_in(*mention[:2]) if it.capitalised and len(it.text) > 2]
        rare = [it for it in words if not forms.is_ordinary(it.folded)]
        if any(forms.bearers(it.folded) for it in rare):
            yield mention, 3
        elif mention.label == "TOP" or any(not it.shouts or len(it.text) > 5 for it in rare):
            yield mention, 1
    for number in _LONG_NUMBER.finditer(passage.text):
        if not touching(closed, mention := Mention(*number.span(), "IDOTH")):
            yield mention, 2


def still_left(found: dict[str, Left], state: State) -> Iterator[Left]:
    taken: dict[Paper, list[Mention]] = {}
    for name, left in found.items():
        for paper in {paper for paper, _ in left.places} - taken.keys():
            staying = [it.mention for it in state.spots_in(paper) if it.status != Status.REPLACED]
            taken[paper] = sorted(staying + [it.mention for it in state.changes_in(paper)])
        places = [(paper, it) for paper, it in left.places if not touching(taken[paper], it)]
        if places and name not in state.seen:
            yield Left(left.text, left.likelihood, places)


def unsure(state: State) -> list[Entity]:
    own = (it for it in state.entities.values() if not it.is_decided and it.confidence < _SURE)
    return sorted(own, key=lambda it: it.confidence)


def ink(papers: Sequence[Paper], state: State) -> list[Ink]:
    alike: dict[object, Ink] = {}
    for paper in papers:
        for page in range(1, len(paper.read.marks) + 1):
            for mark in state.marks_on(paper, page):
                is_decided = mark.kind == CHOSEN or (paper, page, mark.box) in state.seen
                same = paper, mark.kind, mark.blank, is_decided, *(round(it, 1) for it in mark.box)
                alike.setdefault(same, Ink(paper, mark, [], is_decided)).pages.append(page)
    return list(alike.values())
