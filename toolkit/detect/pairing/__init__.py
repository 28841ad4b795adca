"""Makes the two sides of a translation agree on what is replaced."""

from collections.abc import Iterator, Sequence
from itertools import islice

from toolkit import labels
from toolkit.detect.pairing.doubts import (
    BY_PAIRING,
    NAMED,
    SHORT,
    VALUES,
    is_bare_day,
    is_kept,
    is_month,
    is_no_name,
    is_slight,
    may_withdraw,
)
from toolkit.detect.pairing.leftovers import (
    countries_in,
    distance,
    unexplained,
    without_translated_word,
)
from toolkit.detect.pairing.names import own_words, same_name
from toolkit.detect.pairing.side import Side, overlap
from toolkit.detect.pairing.values import same_figures, same_value, verbatim
from toolkit.detect.passage import Span, joined
from toolkit.document import Mention

__all__ = ["Pairing", "Side"]

# These point at one person, so the other side must be seen to lose them too.
_DIRECT = labels.NUMBERS | {"PER", "ADR", "CONTACT"}


class Pairing:
    """Changes the sides' `targets`."""

    def __init__(self, one: Side, other: Side) -> None:
        self._sides = one, other
        self._links: list[dict[Side, Span]] = []
        self._tied: dict[Side, set[Span]] = {one: set(), other: set()}
        ways = (one, other), (other, one)
        for step in (self._trim, self._echo, self._pair_off, self._guess):
            takes_all = step in (self._trim, self._echo)
            for own, side in ways:
                for mention in own.targets:
                    if mention in own.targets and (takes_all or self._is_alone(own, mention)):
                        step(mention, own, side)
        for mention, twins in self.twins().items():
            self._agree_on_label(mention, twins)

    def twins(self) -> dict[Mention, list[Mention]]:
        """For each target of the second side, those of the first that say the same."""
        one, other = self._sides
        twins: dict[Mention, set[Mention]] = {}
        for link in self._links:
            for mention in other.targets_at(link[other]):
                twins.setdefault(mention, set()).update(one.targets_at(link[one]))
        return {mention: sorted(own) for mention, own in twins.items() if own}

    def unsettled(self) -> Iterator[tuple[Side, Mention]]:
        """The other side may still have these, in a form that nothing here knows."""
        for side in self._sides:
            for mention in side.targets:
                if mention.label in _DIRECT and self._is_alone(side, mention):
                    yield side, mention

    def _is_alone(self, side: Side, mention: Mention) -> bool:
        return not any(overlap(span, mention) for span in self._tied[side])

    def _echo(self, mention: Mention, own: Side, side: Side) -> None:
        """Where the other side has the same words, the same place or the same value."""
        if not (spans := _echoes(mention, own, side)):
            return
        found = [span for span in spans if side.targets_at(span)]
        kept = [span for span in spans if span not in found and is_kept(side, span, mention)]
        if may_withdraw(mention) and not found and (kept == spans or is_slight(mention, own)):
            return own.replace([mention])
        # A short number may also stand there for something else.
        if mention.label not in NAMED and mention.end - mention.start < SHORT:
            spans = found or [min(spans, key=lambda it: distance(it, side, mention[:2], own))]
        for span in [span for span in spans if span not in kept] or spans:
            self._tie(mention, own, span, side)

    def _tie(self, mention: Mention, own: Side, span: Span, side: Side) -> None:
        self._links.append({own: mention[:2], side: span})
        self._tied[own].add(mention[:2])
        self._tied[side].add(span)
        there = side.targets_at(span)
        if len(there) > 1 or any(not side.targets_at(it[:2]) for it in side.tokens_in(span)):
            [whole] = joined([span, *(it[:2] for it in there)], 1)
            side.replace(there, mention.at(*whole)._replace(found_by=BY_PAIRING))

    def _pair_off(self, mention: Mention, own: Side, side: Side) -> None:
        """With one that the other side has found by itself, and that is alone too."""
        family = NAMED if mention.label in NAMED else {mention.label}
        family = labels.NUMBERS | {"REF"} if labels.group(mention.label) == "ID" else family
        alone = [it for it in side.targets if it.label in family and self._is_alone(side, it)]
        if is_month(mention, own):
            months = (it for it in side.targets if is_month(it, side) and self._is_alone(side, it))
            alone = list(months) or alone
        if alike := [it for it in alone if it.label == mention.label] or alone:
            nearest = min(alike, key=lambda it: distance(it[:2], side, mention[:2], own))
            self._tie(mention, own, nearest[:2], side)

    def _guess(self, mention: Mention, own: Side, side: Side) -> None:
        """Either it is translated, or it was nothing personal."""
        is_name = mention.label in NAMED
        runs = unexplained(side, own) if is_name else []
        likely = [run for run in runs if any(map(side.is_odd, run))]
        if may_withdraw(mention) and (
            is_slight(mention, own)
            or (is_bare_day(mention, own) and bool(same_figures(mention, own, side)))
            or (is_name and countries_in(side) > countries_in(own))
            or (is_name and is_no_name(mention, own, bool(runs), bool(likely)))
        ):
            return own.replace([mention])
        if spans := [(run[0].start, run[-1].end) for run in likely or runs]:
            nearest = min(spans, key=lambda span: distance(span, side, mention[:2], own))
            self._tie(mention, own, nearest, side)

    def _trim(self, mention: Mention, own: Side, side: Side) -> None:
        if mention.label == "PER" and may_withdraw(mention):
            for rest in islice(without_translated_word(mention, own, side), 1):
                own.replace([mention], rest)

    def _agree_on_label(self, mention: Mention, twins: Sequence[Mention]) -> None:
        """One name gets one kind of surrogate."""
        (one, other), twin = self._sides, twins[0]
        names = {mention.label, twin.label}
        for side, own in ((one, twin), (other, mention)) if "DATE" in names else ():
            if own in side.targets and is_month(own, side):  # April is Ebrill, so nobody.
                side.replace([own], own._replace(label="DATE", kind=""))
        if len(twins) > 1 or len(names) < 2 or not names <= labels.NAMES or twin not in one.targets:
            return
        if len(own_words(one, twin)) == len(own_words(other, mention)):
            best = max(twin, mention, key=lambda it: (it.label != "PROPN", it.confidence))
            for side, old in ((one, twin), (other, mention)):
                side.replace([old], old._replace(label=best.label, kind=best.kind))


def _echoes(mention: Mention, own: Side, side: Side) -> list[Span]:
    text, label = own.text_of(mention), mention.label
    spans = [it[:2] for it in side.targets if side.text_of(it) == text]
    if not spans and label in VALUES:
        spans = verbatim(text, side) if len(text) >= SHORT else []
        spans = spans or same_value(mention, own, side)
    if not spans and label in NAMED and any(map(str.isalpha, text)):
        spans = same_name(mention, own, side)
    if spans or is_bare_day(mention, own):
        return spans
    return verbatim(text, side) or same_figures(mention, own, side)
