"""Where a language's corpora count the town as a part of the address, so do we."""

from collections.abc import Iterable, Iterator

from toolkit.detect.passage import Passage
from toolkit.document import Mention


def with_towns(passage: Passage, mentions: Iterable[Mention]) -> Iterator[Mention]:
    """`mentions` are in order."""
    run: list[Mention] = []
    for mention in mentions:
        if run and not _continues(passage, run, mention):
            yield from _as_one(run)
            run = []
        run.append(mention)
    yield from _as_one(run)


def _continues(passage: Passage, run: list[Mention], mention: Mention) -> bool:
    last, link = run[-1], passage.language.places.town_link
    if not {last.label, mention.label} <= {"ADR", "TOP"}:
        return False
    # A street after a town that closed an address is the next address.
    if mention.label == "ADR" and last.label == "TOP" and any(it.label == "ADR" for it in run):
        return False
    return bool(link.fullmatch(passage.folded, last.end, mention.start))


def _as_one(run: list[Mention]) -> list[Mention]:
    streets = [mention for mention in run if mention.label == "ADR"]
    if len(run) == 1 or not streets:
        return run
    surest = max(streets, key=lambda street: street.confidence)
    return [surest.at(run[0].start, run[-1].end)._replace(kind="")]
