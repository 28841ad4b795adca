"""The people and things of a case, each with every place where it is mentioned."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from toolkit import labels
from toolkit.document import Mention, Replacement
from toolkit.languages.rules import Language
from toolkit.review.paper import Paper
from toolkit.surrogates.wishes import Wish
from toolkit.text.spelling import key

BY_REVIEW = "review"  # What found a mention that was added or relabelled.


class Status(StrEnum):
    REPLACED = "replaced"
    KEPT = "kept"
    DISMISSED = "dismissed"  # It is no personal data, so it loses its tag too.


class Spot(NamedTuple):
    """A mention, and what takes its place unless it stays."""

    paper: Paper
    own: Replacement
    agreeing: tuple[Replacement, ...] = ()  # The small words beside it that change with it.
    status: Status = Status.REPLACED

    @property
    def mention(self) -> Mention:
        return self.own.mention

    @property
    def place(self) -> tuple[int, int]:
        return self.paper.number, self.own.mention.start

    @property
    def form(self) -> str:
        return self.paper.words(*self.own.mention[:2])

    @property
    def language(self) -> Language:
        return self.paper.language_at(self.own.mention.start)

    def replaced(self) -> "Spot":
        return self._replace(status=Status.REPLACED)

    def labelled(self, label: str) -> "Spot":
        if label == self.mention.label:
            return self
        mention = Mention(*self.mention[:2], label, found_by=BY_REVIEW)
        return self._replace(own=self.own._replace(mention=mention))


def spot_at(paper: Paper, mention: Mention, status: Status = Status.REPLACED) -> Spot:
    """Nothing is drawn for it yet."""
    return Spot(paper, Replacement(mention, "", ""), (), status)


def in_dictionary_form(spots: Iterable[Spot]) -> str:
    """What takes their place, on one line."""
    return " ".join(" ".join(it.own.lemma or it.own.text for it in spots).split())


def grouped(text: str, planned: Sequence[Replacement]) -> list[list[Replacement]]:
    """Each mention's replacement, followed by those of the small words that agree with it."""
    groups: list[list[Replacement]] = []
    waiting: list[Replacement] = []
    for at, replacement in enumerate(planned, 1):
        start, end, label = replacement.mention[:3]
        if label != labels.AGREEMENT:
            groups.append([replacement, *waiting])
            waiting = []
            continue
        precedes = at < len(planned) and not text[end : planned[at].mention.start].strip()
        follows = groups and (not precedes or groups[-1][0].mention.end == start)
        (groups[-1] if follows else waiting).append(replacement)
    return groups


@dataclass(frozen=True)
class Entity:
    id: str  # As in the report: PER-2.
    spots: tuple[Spot, ...]  # In order.
    wish: Wish | None = None
    is_decided: bool = False
    fixed: tuple[int, int] | None = None  # Where its name is, whatever was merged into it.

    @cached_property
    def forms(self) -> Counter[str]:
        return Counter(spot.form for spot in self.spots)

    @cached_property
    def fullest(self) -> Sequence[Spot]:
        """One mention, or the cells of a row that hold a name between them."""
        first = {tuple(spot.form for spot in run): run for run in reversed([*self._runs()])}

        def merit(forms: tuple[str, ...]) -> tuple[object, ...]:
            text, spot = " ".join(forms), first[forms][0]
            in_text = spot.mention.start < spot.paper.starts[-1]
            words = [word for word in key(text).split() if len(word) > 1 or word.isdigit()]
            is_plain = "," not in text, not text.isupper(), not text.islower()
            is_uninflected = spot.own.original_lemma in ("", forms[0])
            order = [-at for at in spot.place]
            rank = in_text, len(words), is_plain, is_uninflected, self.forms[forms[0]], order
            return spot.place == self.fixed, *rank

        return first[max(first, key=merit)]

    def _runs(self) -> Iterator[list[Spot]]:
        run = [self.spots[0]]
        for spot in self.spots[1:]:
            if not _goes_on(run, spot):
                yield run
                run = []
            run.append(spot)
        yield run

    @property
    def label(self) -> str:
        return self.fullest[0].mention.label

    @cached_property
    def name(self) -> str:
        return " ".join(spot.own.original_lemma or spot.form for spot in self.fullest)

    @cached_property
    def surrogate(self) -> str:
        return in_dictionary_form(self.fullest)

    @cached_property
    def statuses(self) -> frozenset[Status]:
        return frozenset(spot.status for spot in self.spots)

    @property
    def is_mixed(self) -> bool:
        """Some of it stays, as when a later document mentions somebody who was kept."""
        return len(self.statuses) > 1

    @cached_property
    def confidence(self) -> float:
        return max(spot.mention.confidence for spot in self.spots)


def _goes_on(run: Sequence[Spot], spot: Spot) -> bool:
    last = run[-1]
    if spot.mention.label != "PER" or spot.paper is not last.paper:
        return False
    gap = spot.paper.text[last.mention.end : min(spot.mention.start, last.mention.end + 5)]
    words = {word for it in run for word in key(it.form).split()}
    is_cell = "\n" not in gap and len(gap) < 5 and not gap.strip(" \t|;,")
    return is_cell and words.isdisjoint(key(spot.form).split())


def in_order(spots: Iterable[Spot]) -> tuple[Spot, ...]:
    return tuple(sorted(spots, key=lambda spot: spot.place))


def by_entity(spots: Iterable[Spot]) -> dict[str, list[Spot]]:
    groups: dict[str, list[Spot]] = {}
    for spot in spots:
        groups.setdefault(spot.own.entity, []).append(spot)
    return groups
