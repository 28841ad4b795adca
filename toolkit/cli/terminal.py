"""What a command shows: progress, failures and the closing summary."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from toolkit import Summary, UsageError
from toolkit.summary import Progress


@contextmanager
def working() -> Iterator[Progress | None]:
    """Shows a progress bar on a terminal, and turns wrong usage into exit code 2."""
    try:
        if not sys.stderr.isatty():
            yield None
            return
        from tqdm import tqdm

        shape = "{percentage:3.0f}% |{bar}| {desc} [{elapsed}<{remaining}]"
        with tqdm(total=1, leave=False, bar_format=shape) as bar:

            def show(done: float, total: int) -> None:
                bar.set_description_str(f"{int(done)}/{total} files", refresh=False)
                bar.update(min(done / total, 1) - bar.n)

            yield show
    except UsageError as error:
        raise click.UsageError(str(error)) from None


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def finish(summary: Summary, folder: Path | None = None) -> None:
    for notice in summary.notices:
        click.echo(f"note: {notice}", err=True)
    for failure in summary.failures:
        click.echo(f"error: {failure}", err=True)
    done = _count(summary.documents, "document")
    if summary.pages:
        done += f", {_count(summary.pages, 'page')} ({summary.ocr_pages} by OCR)"
    failed = f"; {len(summary.failures)} failed" * bool(summary.failures)
    click.echo(f"Done: {done}{failed}")
    if folder and summary.written:
        by_label = ", ".join(f"{label} {n}" for label, n in summary.replacements.most_common())
        click.echo(
            f"Replacements: {summary.replacements.total()}" + f" ({by_label})" * bool(by_label)
        )
        if summary.dropped_comments:
            click.echo(f"Comments dropped: {', '.join(sorted(summary.dropped_comments))}")
        click.echo(f"To hand over, after reading: {folder / 'release'}")
        click.echo(f"To keep secret (reports):    {folder / 'private'}")
    elif summary.written:
        click.echo(f"Written: {summary.written[0]}")
    sys.exit(1 if summary.failures else 0)
