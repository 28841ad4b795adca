"""The `pseudokit` command."""

from pathlib import Path
from typing import Any

import click

import toolkit
from toolkit import Options
from toolkit.cli import options
from toolkit.cli.audit import audit
from toolkit.cli.learning import evaluate, train
from toolkit.cli.restore import restore
from toolkit.cli.serve import serve
from toolkit.cli.terminal import finish, working
from toolkit.system.own_process import set_up_process


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(toolkit.__version__, prog_name="pseudokit")
def main() -> None:
    """Take the personal data out of legal and administrative documents.

    `run` does the whole job, whose stages are `extract`, `tag`, `pseudonymize` and `render`;
    `audit` checks it, and `restore` undoes it. `serve` lets a person review it in the browser.
    """
    set_up_process()


main.command_class = options.Command
for command in (audit, restore, serve, evaluate, train):
    main.add_command(command)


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
def run(inputs: tuple[Path, ...], decisions: Path | None, as_json: bool, **chosen: Any) -> None:
    """Pseudonymise PDFs, scans, text files or folders of them."""
    with working() as progress:
        if decisions:
            output, settings = options.reviewed(decisions, **chosen)
        else:
            chosen = options.settled(**chosen)
            output, settings = chosen.pop("output"), Options(**chosen)
        summary = toolkit.run(inputs, output, settings, progress)
    finish(summary, as_json, output)


@main.command()
@options.inputs
@options.out_file
@options.config
@options.reading
@options.fields
@options.ocr
@options.as_json
def extract(inputs: tuple[Path, ...], output: Path, as_json: bool, **chosen: Any) -> None:
    """Write text and tokens as CoNLL-U, by OCR where needed."""
    with working() as progress:
        summary = toolkit.extract(inputs, output, Options(**options.settled(**chosen)), progress)
    finish(summary, as_json)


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
def tag(inputs: tuple[Path, ...], output: Path, as_json: bool, **chosen: Any) -> None:
    """Write CoNLL-U with the personal data tagged in IOB2."""
    with working() as progress:
        summary = toolkit.tag(inputs, output, Options(**options.settled(**chosen)), progress)
    finish(summary, as_json)


@main.command()
@click.option(
    "-i", "--input", "inputs", required=True, multiple=True, type=options.PATH,
    help="Tagged CoNLL-U, or a folder of it.",
)  # fmt: skip
@options.out_folder
@options.out_format
@options.replacing
@options.case
@options.knowledge
@options.reading
@options.force
@options.as_json
def pseudonymize(inputs: tuple[Path, ...], as_json: bool, **chosen: Any) -> None:
    """Replace what is tagged; write CoNLL-U and a report."""
    with working() as progress:
        chosen = options.settled(**chosen)
        output = chosen.pop("output")
        summary = toolkit.pseudonymize(inputs, output, Options(**chosen), progress)
    finish(summary, as_json, output, side_by_side=chosen["format"] == "comtext")


@main.command()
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
    with working():
        summary = toolkit.render(
            conllu, output, Options(**options.settled(**chosen)), source, report
        )
    finish(summary, as_json)
