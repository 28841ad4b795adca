"""A case after some decisions. A state never changes, so to undo is to go back to the last."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from toolkit import labels
from toolkit.detect.passage import joined
from toolkit.document import Mention, Replacement
from toolkit.knowledge.spans import touching
from toolkit.readers.boxes import area, shared
from toolkit.readers.page import CHOSEN, Mark
from toolkit.readers.pdf.off_page.shown import overlap
from toolkit.review.entities import BY_REVIEW, Entity, Spot, Status
from toolkit.review.paper import Paper
from toolkit.source import Anchor
from toolkit.surrogates.ledger import Tables

_COVERED = 0.3  # The share of a word's box from which an area takes it.


@dataclass(frozen=True)
class State:
    entities: Mapping[str, Entity]
    tables: Tables
    heads: Mapping[str, str] = field(default_factory=dict)  # Whom each was merged into.
    towns: Mapping[str, str] = field(default_factory=dict)  # Chosen, by the key of the drawn.
    marks: Mapping[tuple[Paper, int], tuple[Mark, ...]] = field(default_factory=dict)  # By page.
    seen: frozenset[object] = frozenset()  # The doubts about words and ink that are settled.

    @cached_property
    def _by_paper(self) -> dict[Paper, list[Spot]]:
        by_paper: dict[Paper, list[Spot]] = {}
        for entity in self.entities.values():
            for spot in entity.spots:
                by_paper.setdefault(spot.paper, []).append(spot)
        for spots in by_paper.values():
            spots.sort(key=lambda spot: spot.own.mention.start)
        return by_paper

    @cached_property
    def _changes(self) -> dict[Paper, list[Replacement]]:
        return {}

    def spots_in(self, paper: Paper) -> Sequence[Spot]:
        return self._by_paper.get(paper, ())

    def marks_on(self, paper: Paper, page: int) -> tuple[Mark, ...]:
        return self.marks.get((paper, page), paper.read.marks[page - 1])

    def changes_in(self, paper: Paper) -> list[Replacement]:
        """Every replacement, in order and without overlaps."""
        if paper not in self._changes:
            self._changes[paper] = self._worked_out(paper)
        return self._changes[paper]

    def cleared_in(self, paper: Paper) -> list[Anchor]:
        """The words that go with the chosen areas, and the rest of any mention among them.

        Paint alone would leave them in the text layer and in the CoNLL-U.
        """
        spans = {
            word[:2]
            for (own, page), marks in self.marks.items()
            if own is paper
            for mark in marks
            if mark.blank and mark not in paper.read.marks[page - 1]
            for word in paper.by_page.get(page, ())
            if area(shared(word.box, mark.box)) > _COVERED * area(word.box)
            and word.box not in mark.keep
        }
        spots = self.spots_in(paper) if spans else ()
        mentions = [spot.mention for spot in spots if spot.status is Status.REPLACED]
        words: set[Anchor] = set()
        while new := {word for span in spans for word in paper.anchors_in(*span)} - words:
            words |= new
            spans = {it[:2] for word in new for it in touching(mentions, Mention(*word[:2], ""))}
        return sorted(words)

    def _attached(self, paper: Paper) -> Iterator[Anchor]:
        """The writer removes a field or a note in a chosen area, so its text goes too."""
        for text in paper.read.attached:
            marks = self.marks.get((paper, text.page), ())
            if any(mark.kind == CHOSEN and overlap(mark.box, text.box) for mark in marks):
                yield text

    def _worked_out(self, paper: Paper) -> list[Replacement]:
        spots = [spot for spot in self.spots_in(paper) if spot.status is Status.REPLACED]
        changes = [spot.own for spot in spots]
        spans = joined((it[:2] for it in (*self.cleared_in(paper), *self._attached(paper))), 2)
        if wiped := [Mention(*span, labels.BLANKED, found_by=BY_REVIEW) for span in spans]:
            changes = [
                it._replace(text="", lemma="") if touching(wiped, it.mention) else it
                for it in changes
            ]
            mentions = [it.mention for it in changes]
            rest = (it for span in wiped for it in _beside(span, touching(mentions, span)))
            changes += [Replacement(it, "", "") for span in rest for it in paper.cut(span)]
            changes.sort()
        taken = [it.mention for it in changes]
        agreeing = {it.mention.start: it for spot in spots for it in spot.agreeing}
        free = [it for it in agreeing.values() if not touching(taken, it.mention)]
        return sorted(changes + free) if free else changes


def _beside(span: Mention, holes: Sequence[Mention]) -> Iterator[Mention]:
    starts, ends = [span.start, *(it.end for it in holes)], [*(it.start for it in holes), span.end]
    return (span.at(start, end) for start, end in zip(starts, ends, strict=True) if start < end)
