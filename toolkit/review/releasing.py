"""Writes a reviewed case: what `run --decisions` does, for the page too."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from toolkit.batches.batch import Batch
from toolkit.document import Replacement
from toolkit.errors import UsageError, explain
from toolkit.inputs import Input
from toolkit.jobs.drafting import draft_release
from toolkit.jobs.job import Finish, Product
from toolkit.review.decisions import UnmatchedError, load
from toolkit.review.draft import sound_draft
from toolkit.review.entities import Status
from toolkit.review.history import Review
from toolkit.review.pages import reviewed_job
from toolkit.review.paper import Paper
from toolkit.review.reading import SHELF, Read, Shelf, read_all
from toolkit.review.references import ChangedError
from toolkit.review.state import State
from toolkit.review.tags import correct
from toolkit.stages.memory.releasing import respliced
from toolkit.stages.pseudonymize import Planned
from toolkit.summary import Message, Summary


def products(
    batch: Batch, finish: Finish, summary: Summary
) -> Iterator[tuple[Input, Product | Message]]:
    """The decisions that are about nothing in these inputs are told in `summary`."""
    options = batch.options
    path = Path(options.decided or "")
    stored, shelf = load(path), Shelf(path.with_name(SHELF), batch.secret, options)
    failures: dict[Path, Message] = {}
    reads: list[Read] = []
    for given, read, _ in read_all(batch, shelf):
        if isinstance(read, Message):
            failures[given.path] = read
        else:
            reads.append(read)
    draft = sound_draft(reads, stored, options)
    review = Review(draft, stored)
    failures |= {failure.path: failure for failure in draft.failures}
    for number, error in review.passed_over.items():
        if isinstance(error, ChangedError):
            changed = (paper.read.job.input.path for paper in error.papers)
            failures |= {own: Message(own, str(error)) for own in changed}
        elif isinstance(error, UnmatchedError):
            summary.notices.append(Message(path, f"decision {number} was passed over: {error}"))
        else:
            raise UsageError(f"{path}: decision {number}: {error}")
    spared, finishing = _spared(review), {}
    for paper in draft.papers:
        job = replace(reviewed_job(paper, review.state), scratch=batch.scratch)
        if job.input.path not in failures:
            try:
                released = draft.pseudonymizer.write(_planned(paper, review.state))
                product = draft_release(job, released, paper.read.summary)._replace(spared=spared)
                finishing[job.input.path] = batch.go_on(partial(finish, product), job)
            except Exception as error:
                failures[job.input.path] = Message(job.input.path, explain(error))
    for given in batch.inputs:
        yield given, failures.get(given.path) or finishing.pop(given.path).result()


def _planned(paper: Paper, state: State) -> Iterator[Planned]:
    """The paper's parts are used up."""
    changes = state.changes_in(paper)
    starts = [change.mention.start for change in changes]

    def between(start: int, end: int) -> list[Replacement]:
        own = changes[bisect_left(starts, start) : bisect_left(starts, end)]
        return [change.moved(-start) for change in own]

    for at, (part, plan, segments) in enumerate(paper.planned):
        correct(part, paper.starts[at], state.spots_in(paper), with_repeats=False)
        own = between(*paper.starts[at : at + 2])
        titles = {it.text: between(it.start, it.end) for it in paper.titles if it.part == at}
        segments = segments and respliced(part, own, segments)
        yield Planned(part, plan._replace(replacements=own, titles=titles), segments)


def _spared(review: Review) -> str:
    """What the decisions keep. The audit knows of what the options keep."""

    def staying(state: State) -> set[str]:
        spots = (spot for entity in state.entities.values() for spot in entity.spots)
        return {spot.form for spot in spots if spot.status is not Status.REPLACED}

    forms = staying(review.state) - staying(review.draft.state)
    return "\n".join(f"{form}\t" for form in sorted(forms))
