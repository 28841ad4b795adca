"""Finds again what a stored decision is about, or says that it is not there."""

from collections.abc import Mapping

from toolkit.review.decisions import Area, DecisionError, UnmatchedError, Who
from toolkit.review.draft import Draft
from toolkit.review.entities import Entity, Spot
from toolkit.review.paper import Paper
from toolkit.review.state import State

_ABSENT = "it is not in these documents"


class ChangedError(UnmatchedError):
    """Its areas would fall in the wrong places."""

    def __init__(self, paper: Paper) -> None:
        super().__init__("it is not the file that was reviewed, so its boxes would not fit")
        self.paper = paper


def who_is(entity: Entity, spot: Spot) -> Who:
    return Who(entity=entity.id, text=spot.form, document=spot.paper.name, at=spot.mention.start)


class References:
    def __init__(self, draft: Draft, documents: Mapping[str, str]) -> None:
        """`documents` has each reviewed file's hash, by which it is known under another name."""
        self._draft, self._documents = draft, documents
        self._drawn = draft.state.entities.keys()

    def paper(self, name: str | None) -> Paper | None:
        papers, digest = self._draft.papers, self._documents.get(name or "")
        same = [paper for paper in papers if digest in (paper.read.digest, None)]
        named = [paper for paper in same if paper.name == name]
        renamed = [it for it in same if digest and self._documents.get(it.name) != digest]
        return next(iter(named or renamed), None)

    def paper_for(self, area: Area) -> Paper:
        if paper := self.paper(area.document):
            return paper
        for paper in self._draft.papers:
            if paper.name == area.document:
                raise ChangedError(paper)
        raise UnmatchedError("its document is not among the inputs")

    def spot(self, state: State, who: Who) -> Spot:
        if not (spot := self._exactly(state, who)):
            raise UnmatchedError(_ABSENT)
        return spot

    def entity(self, state: State, who: Who) -> Entity:
        """A guess could keep the wrong person, so a form alone must be one person's only."""
        # The ledger fixes the ids that were drawn. Those that decisions make may shift.
        meant = who.entity and state.heads.get(who.entity, who.entity)
        if spot := self._exactly(state, who):
            if meant in (None, spot.own.entity) or self._drawn.isdisjoint((meant, spot.own.entity)):
                return state.entities[spot.own.entity]
            raise UnmatchedError("that mention is now somebody else's")
        if meant:
            entity = state.entities.get(meant)
            if entity and (not who.text or who.entity in self._drawn or who.text in entity.forms):
                return entity
            raise UnmatchedError(_ABSENT)
        if not who.text:
            raise DecisionError("say whom it is about: give an entity or a text")
        text = " ".join(who.text.split())
        bearers = [it for it in state.entities.values() if text in (it.name, *it.forms)]
        if len(bearers) > 1:
            raise DecisionError("several have that form; give the entity too")
        if not bearers:
            raise UnmatchedError(_ABSENT)
        return bearers[0]

    def _exactly(self, state: State, who: Who) -> Spot | None:
        paper = self.paper(who.document) if who.at is not None else None
        spots = (it for it in state.spots_in(paper) if it.mention.start == who.at) if paper else ()
        return next((spot for spot in spots if who.text in (None, spot.form)), None)
