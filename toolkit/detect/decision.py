"""One decision from the rules and the tagger: from the words' chances to mentions."""

from collections.abc import Iterator, Sequence
from functools import cache

import numpy as np

from toolkit import labels
from toolkit.detect.doubts import Votes, is_nobodys, is_word_beside_contact
from toolkit.detect.evidence import CERTAIN, ENOUGH, Chances, Evidence
from toolkit.detect.extent import pieces, span_of
from toolkit.detect.overlaps import settle
from toolkit.detect.passage import Passage
from toolkit.document import BY_TAGGER, Mention
from toolkit.tagger import Tagger
from toolkit.text.regex import regex

_CLEAR_KIND = 0.4  # A name's likeliest label has this share, or it is PROPN.
_OPENS, _OPENS_OTHER_KIND = 0.5, 0.3
_SUREST = 0.98  # Under a right check digit.
_DIGIT = regex(r"\d")


def decide(passage: Passage, proposed: Sequence[Mention], tagger: Tagger) -> list[Mention]:
    evidence = Evidence(passage, proposed, tagger)
    certain = [find for find in evidence.ruled if find.confidence >= CERTAIN]
    others = settle(passage, _mentions(evidence), certain)
    return sorted([*certain, *(it for it in others if not is_word_beside_contact(passage, it))])


def _mentions(evidence: Evidence) -> Iterator[Mention]:
    votes, groups = Votes(evidence), _groups(tuple(evidence.labels))
    stretches = [piece for run in _runs(evidence, groups) for piece in pieces(evidence, *run)]
    for (first, last), verdict in zip(
        stretches, _verdicts(evidence, groups, stretches), strict=True
    ):
        mention = _mention(evidence, first, last, *verdict)
        if is_nobodys(evidence.passage, mention):
            yield from filter(None, map(evidence.starting.get, range(first, last)))
        elif not votes.are_against(mention):
            yield mention


@cache
def _groups(names: tuple[str, ...]) -> Chances:
    """A matrix that adds up like labels: a code is a code, even if its kind is unclear."""
    groups = np.array([labels.group(name) for name in names])
    return np.array(groups[:, None] == sorted(set(groups[1:])), np.float32)


def _runs(evidence: Evidence, groups: Chances) -> Iterator[tuple[int, int]]:
    personal = evidence.personal > ENOUGH
    # Of the labels that are not replaced whole, a guess would only shield what is inside.
    marked = np.flatnonzero(personal | (evidence.chances[:, 0] < ENOUGH))
    if len(marked):
        kinds = (evidence.chances[marked] @ groups).argmax(axis=1)
        opens = evidence.opens[marked[1:]] > np.where(np.diff(kinds), _OPENS_OTHER_KIND, _OPENS)
        apart = np.flatnonzero((np.diff(marked) > 1) | opens | np.diff(personal[marked]))
        firsts, lasts = marked[np.append(0, apart + 1)], marked[np.append(apart, -1)] + 1
        yield from zip(firsts.tolist(), lasts.tolist(), strict=True)


def _knows_better(rule: Mention, label: str) -> bool:
    """A form's label, or a number's shape, says what kind it is."""
    is_alike = bool(rule.kind) and {rule.label, label} <= labels.NUMBERS
    return rule.label == label or is_alike or rule.found_by == "field"


def _verdicts(
    evidence: Evidence, groups: Chances, stretches: Sequence[tuple[int, int]]
) -> Iterator[tuple[str, float]]:
    """The label of each stretch, and the sum of its words' chances."""
    if not stretches:
        return
    chances = np.array([np.add.reduce(evidence.chances[first:last]) for first, last in stretches])
    is_personal = evidence.personal[[first for first, _ in stretches]] > ENOUGH
    chances *= evidence.hidden == is_personal[:, None]
    chances[:, 0] = 0
    by_group, totals = chances @ groups, chances.sum(axis=1).tolist()
    columns = (chances * groups.T[by_group.argmax(axis=1)]).argmax(axis=1).tolist()
    for column, likeliest, total in zip(columns, by_group.max(axis=1), totals, strict=True):
        label = evidence.labels[column]
        yield "PROPN" if label in labels.NAMES and likeliest < _CLEAR_KIND * total else label, total


def _mention(evidence: Evidence, first: int, last: int, label: str, total: float) -> Mention:
    span = span_of(evidence, first, last)
    if label == "REF" and not _DIGIT.search(evidence.passage.text, *span):
        label = "IDOTH"  # Only the numbers in a REF are replaced.
    confidence = round(min(total / (last - first), _SUREST), 2)
    if (rule := evidence.rule(first, last)) and _knows_better(rule, label):
        agrees = any(evidence.is_learned[first:last])
        found_by = f"{rule.found_by}+{BY_TAGGER}" if agrees else rule.found_by
        return rule._replace(found_by=found_by, confidence=confidence)
    return Mention(*span, label, "", BY_TAGGER, confidence)
