"""What a reviewer should look at first: names that were left, unsure finds and unread ink."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from toolkit import labels
from toolkit.detect.passage import Passage
from toolkit.detect.proper_nouns import ProperNouns
from toolkit.document import Mention
from toolkit.knowledge.spans import merged, touching
from toolkit.languages.forms import forms_of
from toolkit.readers.page import CHOSEN, Mark
from toolkit.review.entities import Entity, Status
from toolkit.review.paper import Paper
from toolkit.review.state import State
from toolkit.text.regex import regex
from toolkit.text.script import in_latin
from toolkit.text.spelling import key

UNFAMILIAR, NUMBER, NAME = range(3)  # How likely it is to be somebody's.
_SURE = 0.7
_LONG_NUMBER = regex(r"(?<![\w./-])(?!\d{4}-\d{4}\b)[A-Z]{0,3}\d(?:[ .-]?\d){6,}[A-Z]?(?![\w/])")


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
            # In a passage of its own, so that the paper's does not hold on to every word.
            for mention, likelihood in _suspects_in(Passage(passage.text, passage.language), own):
                mention = mention.at(*cleaned.raw_span(*mention[:2]))
                text = paper.words(*mention[:2])
                left = found.setdefault(key(in_latin(text)), Left(text, likelihood))
                left.places.append((paper, mention))
    return dict(sorted(found.items(), key=lambda pair: -pair[1].likelihood))


def _suspects_in(passage: Passage, closed: Sequence[Mention]) -> Iterator[tuple[Mention, int]]:
    forms = passage.lexicon
    small = {word.folded for word in passage.words if not word.capitalised}
    for mention in ProperNouns(passage, closed).find():
        if mention.label == "INST" or mention.kind == labels.COUNTRY or touching(closed, mention):
            continue
        words = [it for it in passage.words_in(*mention[:2]) if it.capitalised and len(it.text) > 2]
        rare = [it for it in words if not (forms.is_ordinary(it.folded) or it.folded in small)]
        if any(forms.bearers(it.folded) and (len(it.text) > 3 or not it.shouts) for it in rare):
            yield mention, NAME
        elif mention.label == "TOP" or any(map(passage.is_proper, rare)):
            yield mention, UNFAMILIAR
    for number in _LONG_NUMBER.finditer(passage.text):
        if not touching(closed, mention := Mention(*number.span(), "IDOTH")):
            yield mention, NUMBER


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
    own = (it for it in state.entities.values() if not it.is_decided)
    doubtful = (it for it in own if it.is_mixed or it.confidence < _SURE or _is_just_a_word(it))
    return sorted(doubtful, key=lambda it: (not it.is_mixed, it.confidence))


def _is_just_a_word(entity: Entity) -> bool:
    first = entity.spots[0]
    if len(entity.forms) > 1 or not (
        (word := next(iter(entity.forms))).isalpha() and word.islower()
    ):
        return False
    lexicon = forms_of(first.language)
    return first.mention.label not in ("DATE", "MONEY") and lexicon.is_ordinary(key(in_latin(word)))


def ink(papers: Sequence[Paper], state: State) -> list[Ink]:
    alike: dict[object, Ink] = {}
    for paper in papers:
        for page in range(1, len(paper.read.marks) + 1):
            for mark in state.marks_on(paper, page):
                is_decided = mark.kind == CHOSEN or (paper, page, mark.box) in state.seen
                same = paper, mark.kind, mark.blank, is_decided, *(round(it, 1) for it in mark.box)
                alike.setdefault(same, Ink(paper, mark, [], is_decided)).pages.append(page)
    return list(alike.values())
