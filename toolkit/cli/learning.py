"""The commands that take labelled text: `evaluate` and `train`."""

import json
import sys
from pathlib import Path
from typing import Any

import click

import toolkit
from toolkit.api import EPOCHS
from toolkit.cli import options
from toolkit.cli.effort import effort_for
from toolkit.cli.terminal import finish, tell, working


@click.command(cls=options.Command)
@click.argument("gold", nargs=-1, required=True, type=options.PATH)
@click.option(
    "--predicted", type=options.PATH, metavar="FILE",
    help="Score these tags of the same text, in place of ours.",
)  # fmt: skip
@options.as_json
@click.option(
    "--misses", type=options.PATH, metavar="FILE",
    help="Write the misses and false finds to this private TSV file.",
)  # fmt: skip
@options.types("Score only these labels, such as PER TOP COM.")
@options.knowledge
@options.model
@options.reading
def evaluate(
    gold: tuple[Path, ...],
    predicted: Path | None,
    as_json: bool,
    misses: Path | None,
    **chosen: Any,
) -> None:
    """Score what is found against labelled text.

    GOLD is tagged CoNLL-U, JSON Lines of text and spans, text marked as ⟦PER|Ana Gil⟧, or a folder
    of them.
    """
    with working() as progress:
        settled = toolkit.Options(**options.settled(effort_for(gold), **chosen))
        evaluation = toolkit.evaluate(gold, settled, predicted, misses, progress)
    tell(evaluation.notices, evaluation.failures)
    click.echo(json.dumps(evaluation.as_dict(), indent=1) if as_json else evaluation.as_table())
    sys.exit(1 if evaluation.failures else 0)


@click.command()
@options.inputs
@click.option("-o", "--output", required=True, type=options.PATH, help="The .tagger file to write.")
@click.option(
    "--epochs",
    type=int,
    default=EPOCHS,
    show_default=True,
    metavar="N",
    help="Passes over the text.",
)
@click.option(
    "--model", metavar="FILE", help="A .tagger file to start from, in place of the shipped one."
)
@options.lang
@options.encoding
def train(inputs: tuple[Path, ...], output: Path, epochs: int, **chosen: Any) -> None:
    """Adapt the tagger to your own labelled text, for --model.

    INPUTS are as for `evaluate`, and the output's name ends in .tagger.
    """
    with working():
        summary = toolkit.train(inputs, output, toolkit.Options(**chosen), epochs)
    finish(summary)
