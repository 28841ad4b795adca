"""Finds again what a stored decision is about, or says that it is not there."""

from collections import Counter
from collections.abc import Iterable, Sequence

from toolkit.review.decisions import Area, DecisionError, Decisions, Seen, UnmatchedError, Who
from toolkit.review.draft import Draft
from toolkit.review.entities import Entity, Spot
from toolkit.review.paper import Paper
from toolkit.review.state import State

_HASH = 12  # Digits.
_ABSENT = "it is not in these documents"


class ChangedError(UnmatchedError):
    """Any of the papers may be the reviewed one saved again, and would lack its boxes."""

    def __init__(self, papers: Sequence[Paper]) -> None:
        super().__init__(
            "it is not a file that was reviewed, and one that had areas blanked is missing; "
            "give that one too, or review this one"
        )
        self.papers = papers


def who_is(entity: Entity, spot: Spot) -> Who:
    return Who(entity=entity.id, text=spot.form, document=spot.paper.name, at=spot.mention.start)


def seen_of(spots: Iterable[Spot]) -> Seen:
    seen: Seen = {}
    for (digest, form), count in Counter(map(_sighting, spots)).items():
        seen.setdefault(digest, {})[form] = count
    return seen


def unseen_among(spots: Sequence[Spot], seen: Seen) -> list[Spot]:
    counts = Counter(map(_sighting, spots))
    more = {(doc, form) for (doc, form), n in counts.items() if n > seen.get(doc, {}).get(form, 0)}
    return [spot for spot in spots if _sighting(spot) in more]


def _sighting(spot: Spot) -> tuple[str, str]:
    return spot.paper.read.digest[:_HASH], spot.form


class References:
    def __init__(self, draft: Draft, stored: Decisions) -> None:
        self._draft, self._documents = draft, stored.documents
        tables = (it for topic, it in stored.tables.items() if topic.startswith("entity "))
        self._fixed = {name for table in tables for name in table.values()}

    def paper(self, name: str | None) -> Paper | None:
        """A file is known by its hash, under any name."""
        papers, digest = self._draft.papers, self._documents.get(name or "")
        same = [paper for paper in papers if digest in (paper.read.digest, None)]
        named = [paper for paper in same if paper.name == name]
        renamed = [it for it in same if digest and self._documents.get(it.name) != digest]
        return next(iter(named or renamed), None)

    def paper_for(self, area: Area) -> Paper:
        if paper := self.paper(area.document):
            return paper
        known = set(self._documents.values())
        others = [it for it in self._draft.papers if it.read.sizes and it.read.digest not in known]
        if others and area.action == "blank":
            raise ChangedError(others)
        raise UnmatchedError("its document is not among the inputs")

    def spot(self, state: State, who: Who) -> Spot:
        if not (spot := self._exactly(state, who)):
            raise UnmatchedError(_ABSENT)
        return spot

    def entity(self, state: State, who: Who) -> Entity:
        """A guess could keep the wrong person, so a form alone must be one person's only."""
        # The ledger fixes its own ids. Those that decisions make may shift.
        meant = who.entity and state.heads.get(who.entity, who.entity)
        if spot := self._exactly(state, who):
            if meant in (None, spot.own.entity) or self._fixed.isdisjoint((meant, spot.own.entity)):
                return state.entities[spot.own.entity]
            raise UnmatchedError("that mention is now somebody else's")
        if meant:
            entity = state.entities.get(meant)
            if entity and (not who.text or who.entity in self._fixed or who.text in entity.forms):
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
