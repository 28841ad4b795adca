"""The tags as the reviewer has left them."""

from collections.abc import Iterator, Sequence

from toolkit import labels
from toolkit.document import Part
from toolkit.jobs.spool import Packed
from toolkit.knowledge.spans import holds, touching
from toolkit.review.entities import BY_REVIEW, Spot, Status
from toolkit.review.paper import Paper
from toolkit.review.state import State
from toolkit.stages.iob import clear_mentions, read_mentions, write_mentions
from toolkit.writers.conllu import header, to_conllu


def corrected_conllu(paper: Paper, state: State) -> Iterator[str]:
    """The original text. Somebody who is kept is still tagged."""
    yield header(paper.planned[0].part.document.layout)
    for start, planned in zip(paper.starts, paper.planned, strict=False):
        part = Packed.of(planned.part).unpacked()
        correct(part, start, state.spots_in(paper), with_repeats=True)
        yield to_conllu(part.sentences)


def correct(part: Part, start: int, spots: Sequence[Spot], with_repeats: bool) -> None:
    """The part begins at `start` in its paper. A repeat is replaced though it has no tag."""
    own = [
        (spot.mention.at(spot.mention.start - start, spot.mention.end - start), spot.status)
        for spot in spots
        if 0 <= spot.mention.start - start < len(part.text)
    ]
    changed = [it for it, status in own if it.found_by == BY_REVIEW or status is Status.DISMISSED]
    if not (changed or with_repeats):
        return
    # IOB2 is flat, so a court keeps its tag whatever becomes of the town in its name.
    outdated = [
        tagged
        for tagged in read_mentions(part)
        for mention in touching(changed, tagged)
        if tagged.label in labels.REPLACED or holds(mention, tagged)
    ]
    clear_mentions(part, outdated)
    wanted = [it for it, status in own if status is not Status.DISMISSED]
    write_mentions(part, [it for it in wanted if with_repeats or it.found_by == BY_REVIEW])
