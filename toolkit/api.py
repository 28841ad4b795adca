"""The commands as functions. Heavy imports wait until one is called."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from toolkit.change import Change
from toolkit.errors import UsageError, explained
from toolkit.options.given import Paths, StrPath, paths_of
from toolkit.stored_options import Options
from toolkit.summary import Finding, Progress, Summary
from toolkit.system.garbage import collected_seldom

if TYPE_CHECKING:
    from toolkit.scoring.figures import Evaluation

EPOCHS = 10
PORT = 8417
_DEFAULTS = Options()


class PseudonymizedText(NamedTuple):
    text: str
    changes: list[Change]


@collected_seldom()
def run(
    inputs: Paths,
    out: StrPath = "results",
    options: Options = _DEFAULTS,
    progress: Progress | None = None,
) -> Summary:
    """Pseudonymise files and folders into `out/release`, with reports in `out/private`."""
    from toolkit import delivery, pipeline

    if options.format:
        raise UsageError("a format is for `pseudonymize`; `run` keeps each input's own")
    _check_model(options)
    return delivery.to_folder(pipeline.tagged_by_us, paths_of(inputs), Path(out), options, progress)


@collected_seldom()
def extract(
    inputs: Paths, out: StrPath, options: Options = _DEFAULTS, progress: Progress | None = None
) -> Summary:
    """Write the inputs' text and tokens to one CoNLL-U file."""
    from toolkit import delivery, pipeline

    return delivery.to_conllu(
        pipeline.extract_input, paths_of(inputs), Path(out), options, progress
    )


@collected_seldom()
def tag(
    inputs: Paths, out: StrPath, options: Options = _DEFAULTS, progress: Progress | None = None
) -> Summary:
    """Write the inputs to one CoNLL-U file, with their personal data tagged in IOB2."""
    from toolkit import delivery, pipeline

    _check_model(options)
    return delivery.to_conllu(pipeline.tag_input, paths_of(inputs), Path(out), options, progress)


@collected_seldom()
def pseudonymize(
    inputs: Paths,
    out: StrPath = "results",
    options: Options = _DEFAULTS,
    progress: Progress | None = None,
) -> Summary:
    """Like `run`, for CoNLL-U that is tagged already."""
    from toolkit import delivery, pipeline
    from toolkit.readers import Format

    if options.decided:
        raise UsageError("decisions are for `run`")
    tagged = pipeline.tagged_already
    return delivery.to_folder(tagged, paths_of(inputs), Path(out), options, progress, Format.CONLLU)


@collected_seldom()
def render(
    conllu: StrPath,
    out: StrPath,
    options: Options = _DEFAULTS,
    source: StrPath | None = None,
    report: StrPath | None = None,
) -> Summary:
    """Typeset a CoNLL-U file as a PDF; or, with its `report`, put its surrogates into `source`."""
    from toolkit import delivery

    if source is None and report is None:
        return delivery.to_pdf(Path(conllu), Path(out), options)
    if source is None or report is None:
        raise UsageError("give both --source and --report, or neither")
    from toolkit.rendering import to_source_format

    return to_source_format(Path(conllu), Path(source), Path(report), Path(out), options)


@collected_seldom()
def restore(
    file: StrPath,
    reports: Paths,
    out: StrPath,
    options: Options = _DEFAULTS,
    document: str | None = None,
) -> Summary:
    """Put the originals back into a release, or into text derived from it.

    What could not be settled is among the failures, and `out` is written all the same.
    """
    from toolkit.restoring import files

    return files.restore(Path(file), paths_of(reports), Path(out), options, document)


@collected_seldom()
def audit_file(
    file: StrPath, report: StrPath | None = None, options: Options = _DEFAULTS, deep: bool = False
) -> list[Finding]:
    """The report's originals that are still in a file. It passes if no finding `blocks`.

    Without a report: its personal data and its hidden text. `deep` reads all pixels by OCR.
    """
    from toolkit.checking import auditing

    return auditing.audit(Path(file), None if report is None else Path(report), deep, options)


@collected_seldom()
def pseudonymize_text(
    text: str, options: Options = _DEFAULTS, name: str = "text"
) -> PseudonymizedText:
    """Pseudonymise a string. `name` is the document's id, which the surrogates depend on."""
    from toolkit import pipeline, secret

    if options.case is not None or options.format:
        raise UsageError("a case and a format need an output folder; use `run` or `pseudonymize`")
    if not text.strip():
        return PseudonymizedText(text, [])
    done = list(pipeline.run_text(text, name, secret.secret_for(options), options))
    changes = [change for released in done for change in released.changes]
    return PseudonymizedText("".join(released.part.text for released in done), changes)


def serve(
    out: StrPath = "results",
    options: Options = _DEFAULTS,
    port: int = PORT,
    on_ready: Callable[[str], None] = print,
) -> None:
    """Serve the review page until interrupted. `on_ready` gets its link.

    Cases are kept under `out/private/review`, and a new one starts with `options`.
    """
    from toolkit.web import server

    _check_model(options)
    server.serve(Path(out), port, options, on_ready)


@collected_seldom()
@explained()
def evaluate(
    gold: Paths,
    options: Options = _DEFAULTS,
    predicted: StrPath | None = None,
    misses: StrPath | None = None,
    progress: Progress | None = None,
) -> "Evaluation":
    """Score what is found in labelled text, or else the `predicted` tags of the same text.

    `misses` is a private file for the misses and false finds.
    """
    from toolkit.scoring import evaluating

    _check_model(options)
    theirs, table = (None if path is None else Path(path) for path in (predicted, misses))
    return evaluating.evaluate(paths_of(gold), options, theirs, table, progress)


@explained()
def train(
    inputs: Paths, out: StrPath, options: Options = _DEFAULTS, epochs: int = EPOCHS
) -> Summary:
    """Adapt the shipped tagger, or the options' model, to labelled text. It needs torch."""
    from toolkit import adapting

    return adapting.train(paths_of(inputs), Path(out), options, epochs)


def _check_model(options: Options) -> None:
    if options.model is not None:
        from toolkit.stages.finding import check_model

        check_model(options)
