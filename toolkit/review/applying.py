"""Carries out one decision. It changes the mentions that it is about, and no others."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from toolkit import labels
from toolkit.knowledge.ruling import denied_in
from toolkit.placeholders import is_placeholder
from toolkit.review.areas import with_area
from toolkit.review.choosing import another, clash_of, leak_in
from toolkit.review.decisions import (
    Add,
    Area,
    Decision,
    DecisionError,
    Leave,
    Merge,
    Relabel,
    Rename,
    Seen,
    Split,
    UnmatchedError,
    Verdict,
)
from toolkit.review.draft import Draft
from toolkit.review.entities import Entity, Spot, Status, by_entity, in_order, spot_at
from toolkit.review.references import References, seen_of, unseen_among, who_is
from toolkit.review.searching import missed_in
from toolkit.review.state import State
from toolkit.surrogates.wishes import Wish
from toolkit.text.script import in_latin
from toolkit.text.spelling import fold, key

_STATUSES = {"replace": Status.REPLACED, "keep": Status.KEPT, "dismiss": Status.DISMISSED}
_WITH_TOWNS = labels.ORGANISATIONS | {"ADR", "TOP"}


def applied(
    draft: Draft, references: References, state: State, decision: Decision, is_new: bool
) -> tuple[State, Decision]:
    """With the decision as it is stored: whom it is about, and what was drawn for it.

    One that is not new was sound when it was made, though documents have come and gone since.
    """
    match decision:
        case Area():
            return with_area(state, references.paper_for(decision), decision), decision
        case Leave():
            return replace(state, seen=state.seen | {key(in_latin(decision.text))}), decision
    change = _Change(draft, state, is_new)
    if isinstance(decision, Add):
        change.add(decision.text, decision.label)
        return change.done(), decision
    entity = references.entity(state, decision.who)
    filled: dict[str, object] = {"who": who_is(entity, entity.fullest[0])}
    match decision:
        case Verdict(action="confirm"):
            change.confirm(entity)
        case Verdict():
            change.judge(entity, _STATUSES[decision.action], decision.seen)
        case Relabel():
            change.relabel(entity, decision.label)
        case Rename():
            filled["surrogate"] = change.rename(entity, decision.surrogate)
        case Merge():
            head = references.entity(state, decision.into)
            change.merge(entity, head, decision.seen)
            filled["into"] = who_is(head, head.fullest[0])
        case Split():
            if decision.forms is None:
                leaving = [references.spot(state, decision.who)]
            else:
                leaving = [spot for spot in entity.spots if spot.form in decision.forms]
            if not leaving:
                raise UnmatchedError("it has no such form")
            surrogate = change.split(entity, leaving, decision.surrogate)
            filled = {"who": who_is(entity, leaving[0]), "surrogate": surrogate}
    if change.has_spared:
        filled["seen"] = getattr(decision, "seen", None) or seen_of(entity.spots)
    return change.done(), decision.model_copy(update=filled)


class _Change:
    def __init__(self, draft: Draft, state: State, is_new: bool) -> None:
        self._is_new, self.has_spared = is_new, False
        self._draft, self._state, self._drawer = draft, state, draft.drawer(state)
        self._entities, self._heads = dict(state.entities), dict(state.heads)

    def done(self) -> State:
        old = self._state.tables  # The states share the tables that have not changed.
        new = self._drawer.ledger.tables.items()
        tables = {topic: old[topic] if old.get(topic) == own else own for topic, own in new}
        entities, heads, towns = self._entities, self._heads, self._drawer.towns
        return replace(self._state, entities=entities, heads=heads, towns=towns, tables=tables)

    def confirm(self, entity: Entity) -> None:
        self._put(entity, entity.spots)

    def judge(self, entity: Entity, status: Status, seen: Seen | None) -> None:
        spots = self._judged(entity.spots, status, seen)
        self._put(entity, spots, is_decided=all(spot.status is status for spot in spots))

    def relabel(self, entity: Entity, label: str) -> None:
        if label == entity.label:
            return self.confirm(entity)
        del self._entities[entity.id]
        spots = (it if it.status is Status.KEPT else it.replaced() for it in entity.spots)
        self._take_in([spot.labelled(label) for spot in spots])

    def rename(self, entity: Entity, text: str | None) -> str:
        if text is None:
            text = another(self._draft, self._state, entity)
        clash = clash_of(text, entity, self._state) if self._is_new else ""
        if objection := leak_in(text, entity, self._draft) or clash:
            raise DecisionError(objection)
        wish = self._drawer.wish(entity.fullest, text)
        spots = [spot.replaced() for spot in entity.spots]
        self._put(replace(entity, wish=wish), self._drawer.drawn(spots, wish, entity.id))
        for word in (word for slots in wish.name.values() for word in " ".join(slots).split()):
            self._drawer.ledger.table("name")[f"chosen {fold(word)}"] = word
        if entity.label == "TOP" and len(wish.pieces) == 1:
            self._move_town(entity, wish)
        return text

    def merge(self, entity: Entity, head: Entity, seen: Seen | None) -> None:
        if entity is head:
            raise DecisionError("choose another to merge it with")
        wish = head.wish or Wish("")
        if not head.wish and not is_placeholder(head.fullest[0].own.text):
            is_inflected = bool(head.fullest[0].own.lemma) and head.label in labels.NAMES
            plain = self._drawer.dictionary_form(head.fullest) if is_inflected else ""
            wish = self._drawer.wish(head.fullest, plain or head.surrogate)
        # A stored merge spares only what it spared when it was made.
        stays = bool(seen) if not self._is_new else Status.REPLACED not in head.statuses
        status = min(head.statuses - {Status.REPLACED}, default=None) if stays else None
        spots = [
            it.labelled(head.label)
            for it in self._judged(entity.spots, status or Status.REPLACED, seen)
        ]
        del self._entities[entity.id]
        self._heads = {
            old: head.id if new == entity.id else new for old, new in self._heads.items()
        }
        self._heads[entity.id] = head.id
        drawn = self._drawer.drawn(spots, wish, head.id)
        self._put(replace(head, wish=wish, fixed=head.fullest[0].place), [*head.spots, *drawn])

    def split(self, entity: Entity, leaving: Sequence[Spot], text: str | None) -> str | None:
        """Return the new one's surrogate, unless it is a label."""
        places = {spot.place for spot in leaving}
        staying = [spot for spot in entity.spots if spot.place not in places]
        if self._is_new and not staying:
            raise DecisionError("leave at least one of its mentions out of the split")
        first, label = leaving[0], entity.label
        names = self._drawer.ledger.table(f"entity {label}")
        identity = f"split {first.paper.read.digest[:16]} {first.mention.start} {entity.id}"
        while names.get(identity) in self._entities:
            identity += "+"
        new = Entity(names.setdefault(identity, f"{label}-{len(names) + 1}"), tuple(leaving))
        self._heads.pop(new.id, None)
        del self._entities[entity.id]
        if staying:
            self._put(entity, staying)
        if text is None and is_placeholder(first.own.text):
            self._put(replace(new, wish=Wish("")), self._drawer.drawn(leaving, Wish(""), new.id))
            return None
        return self.rename(new, text)

    def add(self, text: str, label: str) -> None:
        spots: list[Spot] = []
        for paper in self._draft.papers:
            mentions, gone = missed_in(paper, self._state, text, label)
            spots += [spot_at(paper, mention) for mention in mentions]
            for name, own in by_entity(gone).items():
                entity, places = self._entities.pop(name), {spot.place for spot in own}
                if rest := tuple(spot for spot in entity.spots if spot.place not in places):
                    self._entities[name] = replace(entity, spots=rest)
        if not spots:
            raise UnmatchedError("that text is not in the case, or is replaced already")
        self._take_in(spots)

    def _take_in(self, spots: Sequence[Spot]) -> None:
        """Each joins whoever its words show, or founds somebody new."""
        for name, own in by_entity(self._drawer.drawn(spots)).items():
            head = self._heads.get(name, name)
            entity = self._entities.get(head, Entity(head, ()))
            if entity.wish or head != name:
                own = self._drawer.drawn(own, entity.wish, head)
            self._put(entity, [*entity.spots, *own])

    def _move_town(self, town: Entity, wish: Wish) -> None:
        """The addresses and companies that name it follow."""
        self._drawer.towns = {**self._drawer.towns, **wish.pieces}
        old = f" {key(in_latin(town.surrogate))} "
        for entity in list(self._entities.values()):
            if entity.wish or entity.spots[0].mention.label not in _WITH_TOWNS:
                continue
            texts = (it.own.lemma or it.own.text for it in entity.spots)
            if any(old in f" {key(in_latin(text))} " for text in texts):
                spots = in_order(self._drawer.drawn(entity.spots, None, entity.id))
                self._entities[entity.id] = replace(entity, spots=spots)

    def _judged(self, spots: Sequence[Spot], status: Status, seen: Seen | None) -> list[Spot]:
        if status is Status.REPLACED:
            return [spot.replaced() for spot in spots]
        unseen = {spot.place for spot in (() if seen is None else unseen_among(spots, seen))}
        if len(unseen) == len(spots):
            raise UnmatchedError("the mentions that it kept are not in these documents")
        options, self.has_spared = self._draft.options, True
        forms = {(spot.form, spot.language) for spot in spots}
        if options.denied and any(denied_in(form, language, options) for form, language in forms):
            raise DecisionError("it is on the deny list, so it cannot stay")
        return [it if it.place in unseen else it._replace(status=status) for it in spots]

    def _put(self, entity: Entity, spots: Iterable[Spot], is_decided: bool = True) -> None:
        self._entities[entity.id] = replace(entity, spots=in_order(spots), is_decided=is_decided)
