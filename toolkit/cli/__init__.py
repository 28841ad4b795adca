"""The `pseudokit` command."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

import toolkit
from toolkit import Options, Summary
from toolkit.cli import options
from toolkit.cli.audit import audit
from toolkit.cli.effort import effort_for
from toolkit.cli.installation import completion, doctor
from toolkit.cli.learning import evaluate, train
from toolkit.cli.restore import restore
from toolkit.cli.serve import serve
from toolkit.cli.streams import Streams
from toolkit.cli.terminal import finish, working
from toolkit.system.own_process import set_up_process


@click.group(cls=options.Group, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(toolkit.__version__, prog_name="pseudokit")
def main() -> None:
    """Take the personal data out of legal and administrative documents.

    `run` does the whole job, whose stages are `extract`, `tag`, `pseudonymize` and `render`;
    `audit` checks it, and `restore` undoes it. `serve` lets a person review it in the browser.
    """
    set_up_process()


@main.command()
@options.inputs
@options.out_folder
@options.layout
@options.notice
@options.replacing
@options.case
@options.knowledge
@options.model
@options.reading
@options.fields
@options.ocr
@click.option(
    "--decisions", type=options.PATH, metavar="FILE",
    help="Carry out a review from `serve`, with the options that it was made under.",
)  # fmt: skip
@options.force
@options.as_json
def run(
    inputs: Sequence[Path],
    report: Path | None,
    decisions: Path | None,
    as_json: bool,
    **chosen: Any,
) -> None:
    """Pseudonymise documents or folders of them.

    INPUTS are PDFs, scans, Word files, text, translation memories, JSON Lines or CoNLL-U; - is
    standard input.
    """
    with working() as progress, Streams(as_json) as streams:
        inputs = streams.inputs(inputs)
        if decisions:
            output, settings = options.reviewed(decisions, effort_for(inputs), **chosen)
        else:
            chosen = options.settled(effort_for(inputs), **chosen)
            output, settings = chosen.pop("output"), Options(**chosen)
        folder = streams.folder(output, inputs, settings.case, report)
        summary = streams.sent(toolkit.run(inputs, folder, settings, progress))
    finish(summary, as_json, output, quiet=streams.has_output)


@main.command()
@options.inputs
@options.out_file
@options.config
@options.reading
@options.fields
@options.ocr
@options.as_json
def extract(**chosen: Any) -> None:
    """Write text and tokens as CoNLL-U, by OCR where needed."""
    _to_conllu(toolkit.extract, **chosen)


@main.command()
@options.inputs
@options.out_file
@options.strict
@options.knowledge
@options.model
@options.reading
@options.fields
@options.ocr
@options.as_json
def tag(**chosen: Any) -> None:
    """Write CoNLL-U with the personal data tagged in IOB2."""
    _to_conllu(toolkit.tag, **chosen)


def _to_conllu(
    stage: Callable[..., Summary],
    inputs: Sequence[Path],
    output: Path,
    as_json: bool,
    **chosen: Any,
) -> None:
    with working() as progress, Streams(as_json) as streams:
        inputs, output = streams.inputs(inputs), streams.file(output)
        settings = Options(**options.settled(effort_for(inputs), **chosen))
        summary = streams.sent(stage(inputs, output, settings, progress))
    finish(summary, as_json, quiet=streams.has_output)


@main.command()
@click.option(
    "-i", "--input", "inputs", required=True, multiple=True, type=options.PATH,
    help="Tagged CoNLL-U, or a folder of it; - for standard input.",
)  # fmt: skip
@options.out_folder
@options.out_format
@options.replacing
@options.case
@options.knowledge
@options.reading
@options.force
@options.as_json
def pseudonymize(inputs: Sequence[Path], report: Path | None, as_json: bool, **chosen: Any) -> None:
    """Replace what is tagged; write CoNLL-U and a report."""
    with working() as progress, Streams(as_json) as streams:
        inputs = streams.inputs(inputs)
        chosen = options.settled(effort_for(inputs, tagged=True), **chosen)
        output, settings = chosen.pop("output"), Options(**chosen)
        folder = streams.folder(output, inputs, settings.case, report)
        summary = streams.sent(toolkit.pseudonymize(inputs, folder, settings, progress))
    finish(summary, as_json, output, settings.format == "comtext", quiet=streams.has_output)


@main.command(short_help="Make a PDF of CoNLL-U, or put its surrogates into the source.")
@click.argument("conllu", type=options.PATH)
@options.out_file
@click.option("--source", type=options.PATH, help="The original, to put the surrogates into.")
@click.option("--report", type=options.PATH, help="With --source: the release's report.")
@options.notice
@options.config
@options.reading
@options.fields
@options.ocr
@options.as_json
def render(
    conllu: Path,
    output: Path,
    source: Path | None,
    report: Path | None,
    as_json: bool,
    **chosen: Any,
) -> None:
    """Typeset CoNLL-U as a searchable PDF, or give its source back with the surrogates in place."""
    with working(), Streams(as_json) as streams:
        conllu = streams.input(conllu)
        source, report = (path and streams.input(path) for path in (source, report))
        output = streams.file(output, source.suffix if source else ".pdf")
        settings = Options(**options.settled(effort_for([source] if source else []), **chosen))
        summary = streams.sent(toolkit.render(conllu, output, settings, source, report))
    finish(summary, as_json, quiet=streams.has_output)


for command in (audit, restore, serve, evaluate, train, doctor, completion):
    main.add_command(command)
