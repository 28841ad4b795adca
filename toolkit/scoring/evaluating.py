"""What `evaluate` does: reads the gold, gets what was found in it, and reports."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

from toolkit import labels
from toolkit.document import Mention, Part
from toolkit.errors import ToolkitError, UsageError, explain
from toolkit.inputs import gather
from toolkit.labelled import Labelled, read_with_tokens, with_languages
from toolkit.options import Options
from toolkit.outputs import check_file
from toolkit.pools import pool_for
from toolkit.scoring.aligning import aligned, on_tokens
from toolkit.scoring.counting import Pair, score
from toolkit.scoring.figures import Evaluation
from toolkit.scoring.misses import table_of_misses
from toolkit.summary import Message, Progress
from toolkit.system.files import new_draft, publish, scratch_in

_TASK = 200_000  # Characters, which are worth starting a process for.


def evaluate(
    paths: Sequence[Path],
    options: Options,
    predicted: Path | None,
    misses: Path | None,
    progress: Progress | None,
) -> Evaluation:
    if misses:  # Refuses to write over an input.
        gather([*paths, *filter(None, [predicted])], [check_file(misses)])
    notices = list(options.notices)
    read = [(path, *it) for path in paths for it in _read(path, options, notices)]
    golds = [gold for _, gold, _ in read]
    if not any(gold.mentions for gold in golds):
        raise ToolkitError(
            "the gold marks no mention; give tagged CoNLL-U, JSON Lines or marked text"
        )
    pairs: list[Pair] = []
    failures = []
    if predicted:
        pairs = [*zip(golds, _predicted(predicted, golds, options, notices), strict=True)]
    else:
        results = _found(with_languages(golds, options.one_lang), options, progress)
        for number, ((path, gold, part), found) in enumerate(zip(read, results, strict=True), 1):
            if isinstance(found, str):
                failures.append(Message(path, f"gold document {number} is not scored: {found}"))
            else:
                pairs.append((gold, on_tokens(found, part) if part else found))
    if misses:
        failures += _write(table_of_misses(pairs, options.types), misses)
    evaluation = score(pairs, options.types)
    unsaid = next((path for path, gold, _ in read if gold.covers is None), None)
    notices += [*_absent_labels(evaluation, unsaid)] if unsaid and not options.types else []
    return replace(evaluation, notices=notices, failures=failures)


def _read(
    path: Path, options: Options, notices: list[Message]
) -> list[tuple[Labelled, Part | None]]:
    written = set()

    def label_of(label: str) -> str:
        written.add(label.upper())
        return labels.ours_or_coarse(label)

    read = list(read_with_tokens(path, options.encoding, label_of))
    # They are not named, since a wrong column would make them the document's words.
    if unknown := written - labels.UNDERSTOOD - labels.COARSE:
        known = " ".join(sorted(labels.ALL | labels.COARSE))
        told = f"unknown labels ({len(unknown)} of them) are read as PROPN; ours are {known}"
        notices.append(Message(path, told))
    return read


def _predicted(
    path: Path, golds: Sequence[Labelled], options: Options, notices: list[Message]
) -> list[list[Mention]]:
    if options.overrules or options.model:
        raise UsageError("--predicted is scored as it is; leave out lists, patterns and --model")
    documents = [document for document, _ in _read(path, options, notices)]
    try:
        return list(aligned(documents, golds))
    except ToolkitError as error:
        raise ToolkitError(f"{path}: {error}; tag the very text of the gold") from None


def _found(
    documents: Sequence[Labelled], options: Options, progress: Progress | None
) -> Iterator[list[Mention] | str]:
    batches, room = list[list[Labelled]](), 0
    for document in documents:
        if room <= 0:
            batches.append([])
            room = _TASK
        batches[-1].append(document)
        room -= len(document.text)
    with closing(pool_for(options, min(options.jobs, len(batches)))) as pool:
        done = 0
        steps = max((len(it.text) for it in documents), default=0) / _TASK + 1
        for results in pool.run([partial(_find_in, batch, options) for batch in batches], steps):
            yield from results
            if progress:
                progress(done := done + len(results), len(documents))


def _find_in(documents: Sequence[Labelled], options: Options) -> list[list[Mention] | str]:
    """Each one's mentions, or why it has failed."""
    from toolkit.stages.finding import find_mentions

    results: list[list[Mention] | str] = []
    for document in documents:
        try:
            results.append(find_mentions(document.text, document.lang, options))
        except Exception as error:
            results.append(explain(error))
    return results


def _write(table: str, path: Path) -> list[Message]:
    try:
        with scratch_in(path.parent) as scratch:
            draft = new_draft(scratch, private=True)
            draft.write_bytes(table.encode(errors="replace"))
            publish({path: draft})
    except OSError as error:
        return [Message(path, f"cannot be written: {explain(error)}")]
    return []


def _absent_labels(evaluation: Evaluation, path: Path) -> Iterator[Message]:
    if absent := [label for label, it in evaluation.by_mention.labels.items() if not it.gold]:
        yield Message(
            path,
            f"the gold has no {', '.join(absent)}, so each one found counts as false; if it does "
            "not mark them, name the labels that it does with -t",
        )
