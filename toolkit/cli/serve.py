"""The `serve` command."""

from functools import partial
from pathlib import Path
from typing import Any

import click

import toolkit
from toolkit import Options
from toolkit.cli import options
from toolkit.cli.effort import all_cores
from toolkit.cli.terminal import working


@click.command()
@click.option(
    "-o", "--output", default="results", show_default=True, type=options.PATH,
    help="The folder whose private/review/ holds the cases.",
)  # fmt: skip
@click.option(
    "--port", type=click.IntRange(0, 65535), default=toolkit.api.PORT, show_default=True,
    metavar="N", help="0 takes any that is free.",
)  # fmt: skip
@click.option("--open", "opens", is_flag=True, help="Open the page in the browser.")
@options.lang
@options.replacing
@options.notice
@options.knowledge
@options.model
@options.encoding
@options.fields
@options.ocr
@click.option(
    "-j", "--jobs", type=int, default=all_cores, metavar="N",
    help="Processes that read.  [default: all cores]",
)  # fmt: skip
def serve(port: int, opens: bool, config: Path | None, **chosen: Any) -> None:
    """Review a case in the browser, person by person.

    The options are those that a new case starts with.
    """
    with working():
        chosen = options.settled({}, config, **chosen)
        output = chosen.pop("output")
        toolkit.serve(output, Options(**chosen), port, partial(_ready, output, opens))


def _ready(output: Path, opens: bool, link: str) -> None:
    folder = output.absolute() / "private" / "review"
    click.echo(f"Open {link}")
    click.echo(f"Cases are kept in {folder}. Press Ctrl-C to stop.")
    if opens:  # Through a private file, since every user can read a browser's command line.
        import html

        from toolkit.system.files import new_draft, publish

        draft = new_draft(folder, private=True)
        draft.write_text(f'<meta http-equiv="refresh" content="0;url={html.escape(link)}">')
        publish({folder / "open.html": draft})
        click.launch((folder / "open.html").as_uri())
