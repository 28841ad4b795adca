"""Trains the shipped tagger from nothing: `python -m toolkit.training CORPORA`."""

from functools import partial
from pathlib import Path
from random import Random

import click

from toolkit.errors import ToolkitError
from toolkit.tagger import SHIPPED, store
from toolkit.training.adapt import to_sample
from toolkit.training.fitting import fit
from toolkit.training.lesson import LABELS, lesson_of
from toolkit.training.recipe import own_text, training_text

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_RATE, _BATCH = 0.004, 48
_SAMPLE = 800  # Passages.


@click.command()
@click.argument("corpora", type=_FOLDER, required=False)
@click.option("--own", type=_FOLDER, default="corpus", show_default=True)
@click.option("-o", "--output", type=click.Path(path_type=Path), default=SHIPPED)
@click.option("--copies", default=28, show_default=True, help="Of the project's own text.")
@click.option("--passes", default=1.6, show_default=True)
@click.option("--new-vectors", is_flag=True, help="Download the word pieces' vectors again.")
def main(
    corpora: Path | None, own: Path, output: Path, copies: int, passes: float, new_vectors: bool
) -> None:
    """CORPORA is the folder of public corpora that docs/tagger.md describes."""
    if new_vectors:
        from toolkit.training.vectors import piece_vectors

        pieces, vectors = piece_vectors()
    else:
        _, pieces, vectors, *_ = store.read(SHIPPED)
    try:
        if not (documents := own_text(own)):
            raise ToolkitError(f"{own} has no labelled text in LANG/train")
        text = training_text(documents, corpora, copies)
    except ToolkitError as error:
        raise click.ClickException(str(error)) from None
    sample = to_sample(Random(0).sample(documents, min(_SAMPLE, len(documents))))
    untrained = store.Stored(LABELS, pieces, vectors, b"", {}, sample)
    lesson = lesson_of(text, untrained)
    del text
    click.echo(f"{len(lesson.opens):,} words")
    checkpoint = output.with_name(f"checkpoint-{output.name}")
    trained = fit(untrained, lesson, passes, _RATE, _BATCH, partial(store.write, path=checkpoint))
    store.write(trained, output)
    checkpoint.unlink(missing_ok=True)


main()
