"""The `restore` command."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

import toolkit
from toolkit.cli import options
from toolkit.cli.streams import Streams
from toolkit.cli.terminal import finish, working


@click.command(short_help="Put the originals back into a release.")
@click.argument("file", type=options.PATH)
@click.option(
    "--report", "reports", required=True, multiple=True, type=options.PATH,
    help="The release's report, or a folder of reports. May be given several times.",
)  # fmt: skip
@options.out_file
@click.option("--document", metavar="ID", help="Use only this document's rows of the reports.")
@options.lang
@options.encoding
@options.fields
def restore(
    file: Path, reports: Sequence[Path], output: Path, document: str | None, **chosen: Any
) -> None:
    """Put the originals back into a release, or into text derived from it.

    FILE is text, a memory, JSON Lines or CoNLL-U, which is written as text if the output ends in
    .txt. What cannot be settled is left as it is and listed, and the exit code is then 1.
    """
    with working(), Streams() as streams:
        file, reports = streams.input(file), streams.inputs(reports)
        output, settings = streams.file(output, file.suffix), toolkit.Options(**chosen)
        summary = streams.sent(toolkit.restore(file, reports, output, settings, document))
    finish(summary, quiet=streams.has_output)
