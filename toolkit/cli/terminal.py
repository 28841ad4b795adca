"""What a command shows: progress, failures and the closing summary."""

import io
import json
import signal
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import click

from toolkit import Message, Summary, UsageError
from toolkit.errors import explain_with_path
from toolkit.summary import Progress
from toolkit.system.interrupts import STOPS

if TYPE_CHECKING:
    from tqdm import tqdm


@contextmanager
def working() -> Iterator[Progress | None]:
    """Shows a progress bar on a terminal, and turns wrong usage into exit code 2."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # A file's name may be outside its encoding.
        sys.stdout.reconfigure(errors="backslashreplace")
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            # So that a run that is told to stop still removes its drafts.
            for stop in (it for it in STOPS if signal.getsignal(it) == signal.SIG_DFL):
                signal.signal(stop, lambda number, _: sys.exit(128 + number))
                stack.callback(signal.signal, stop, signal.SIG_DFL)
        try:
            yield _bar(stack) if sys.stderr.isatty() else None
        except UsageError as error:
            raise click.UsageError(str(error)) from None
        except (click.ClickException, BrokenPipeError):
            raise
        except Exception as error:  # A traceback could quote a document.
            click.echo(f"error: {explain_with_path(error)}", err=True)
            sys.exit(1)
        except KeyboardInterrupt:
            click.echo("\nStopped. What has been written is whole.", err=True)
            sys.exit(128 + signal.SIGINT)


def _bar(stack: ExitStack) -> Progress:
    """It appears with the first step that is not also the last."""
    bars: list[tqdm[NoReturn]] = []
    lock = threading.Lock()

    def show(done: float, total: int) -> None:
        with lock:
            if not bars and done < total:
                from tqdm import tqdm

                shape = "{percentage:3.0f}% |{bar}| {desc} [{elapsed}<{remaining}]"
                files = f"{int(done)}/{total} files"
                bars.append(stack.enter_context(tqdm(None, files, 1, False, bar_format=shape)))
            for bar in bars:
                bar.set_description_str(f"{int(done)}/{total} files", refresh=False)
                bar.update(min(done / total, 1) - bar.n)

    return show


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def tell(notices: Iterable[Message], failures: Iterable[Message]) -> None:
    for notice in notices:
        click.echo(f"note: {notice}", err=True)
    for failure in failures:
        click.echo(f"error: {failure}", err=True)


def finish(
    summary: Summary,
    as_json: bool = False,
    folder: Path | None = None,
    side_by_side: bool = False,
    quiet: bool = False,
) -> None:
    """`quiet` leaves standard output to the document."""
    tell(summary.notices, summary.failures)
    if as_json:
        click.echo(json.dumps(summary.as_dict(), indent=1))
    elif not quiet:
        _describe(summary, folder, side_by_side)
    sys.exit(1 if summary.failures else 0)


def _describe(summary: Summary, folder: Path | None, side_by_side: bool) -> None:
    done = _count(summary.documents, "document")
    if summary.pages:
        done += f", {_count(summary.pages, 'page')} ({summary.ocr_pages} by OCR)"
    failed = f"; {len(summary.failures)} failed" * bool(summary.failures)
    click.echo(f"Done: {done}{failed}")
    if summary.skipped:
        skipped = _count(len(summary.skipped), "file")
        click.echo(f"Skipped, as done by an earlier run: {skipped}; --force does them again")
    if folder and summary.written:
        by_label = ", ".join(f"{label} {n}" for label, n in summary.replacements.most_common())
        click.echo(
            f"Replacements: {summary.replacements.total()}" + f" ({by_label})" * bool(by_label)
        )
        if summary.segments:
            kept = summary.segments - summary.dropped_segments
            share = 10_000 * kept // summary.segments / 100  # Never rounded up to all.
            listed = f"; the rest are listed in {folder / 'private' / '*_dropped.tsv'}"
            click.echo(
                f"Segments kept: {kept} of {summary.segments} ({share:g}%)"
                + listed * bool(summary.dropped_segments)
            )
        if summary.dropped_comments:
            click.echo(f"Comments dropped: {', '.join(sorted(summary.dropped_comments))}")
        release, report = folder / "release", folder / "private"
        if side_by_side:
            alone = len(summary.written) == 2
            patterns = (folder / "*.conllu", folder / "*_replacements.tsv")
            release, report = summary.written if alone else patterns
        click.echo(f"To hand over, after reading: {release}")
        click.echo(f"To keep secret (reports):    {report}")
        if side_by_side:
            click.echo(
                "The report holds every original and lies beside the release: do not send it."
            )
    elif summary.written:
        click.echo(f"Written: {summary.written[0]}")
