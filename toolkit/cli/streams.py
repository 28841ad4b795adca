"""`-` for standard input and output. Private files stand in, since inputs are read twice."""

import re
import shutil
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from types import TracebackType
from typing import Self

from toolkit import Message, Summary, ToolkitError, UsageError

STANDARD = Path("-")
_NAME = "stdin"
_OPENING = 1 << 15  # Bytes.
_SIGNATURES = {
    b"%PDF-": ".pdf",
    b"PK\x03\x04": ".docx",
    b"\x89PNG": ".png",
    b"\xff\xd8\xff": ".jpg",
    b"II*\0": ".tif",
    b"MM\0*": ".tif",
}
_OPENINGS = {
    r"\s*(?:#.*\n\s*)*1(?:-\d+)?\t.*\t|# (?:global\.columns|newdoc id) =": ".conllu",
    r'\s*\{\s*"': ".jsonl",
    r"\s*(?:<[?!][^>]*>\s*)*<tmx\b": ".tmx",
    r"\s*(?:<[?!][^>]*>\s*)*<xliff\b": ".xlf",
}


class Streams:
    def __init__(self, as_json: bool = False) -> None:
        self._as_json, self._stack = as_json, ExitStack()
        self._input: Path | None = None
        self._output: Path | None = None
        self._report: Path | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: TracebackType | None) -> None:
        self._stack.close()
        if isinstance(error, UsageError):
            raise UsageError(self._told(str(error))) from None

    def input(self, path: Path) -> Path:
        if path != STANDARD:
            return path
        if self._input:
            raise UsageError("standard input can be read only once; give - for one input")
        try:
            copy = self._folder() / _NAME
            with copy.open("wb") as file:
                shutil.copyfileobj(sys.stdin.buffer, file)
        except OSError as error:
            raise ToolkitError(f"cannot keep a copy of standard input: {error.strerror}") from None
        self._input = copy.rename(copy.with_suffix(_suffix_for(copy)))
        return self._input

    def inputs(self, paths: Sequence[Path]) -> list[Path]:
        return [*map(self.input, paths)]

    def file(self, output: Path, suffix: str = "") -> Path:
        if output != STANDARD:
            return output
        if self._as_json:
            raise UsageError("--json and -o - both need standard output; give one of them")
        self._output = self._folder() / f"stdout{suffix}"
        return self._output

    def folder(
        self, output: Path, inputs: Sequence[Path], case: str | None, report: Path | None
    ) -> Path:
        """With `-`, the one release is sent, and nothing stays but the report, if it is wanted."""
        if output != STANDARD:
            if report:
                raise UsageError("--report is for -o -; a folder gets its reports under private/")
            return output
        if len(inputs) > 1 or inputs[0].is_dir() or case is not None:
            raise UsageError("-o - is for one file; give several, or a case, an output folder")
        if report:
            from toolkit.batches.results import is_report
            from toolkit.inputs import gather
            from toolkit.outputs import check_file

            if report == STANDARD:
                raise UsageError("the report must not go out with the release; give it a file")
            gather(inputs, [check_file(report)])
            if report.exists() and report.stat().st_size and not is_report(report):
                raise UsageError(f"{report} is no report, and --report would overwrite it")
        self._report = report
        return self.file(output)

    def sent(self, summary: Summary) -> Summary:
        """Writes what is for standard output. The summary then names `-`, not the stand-ins."""
        if self._output and summary.written:
            release = self._release(summary) if self._output.is_dir() else self._output
            self._send(release)
            summary.written = []
        elif self._output and summary.held:
            advice = "with -o - a held release is not kept; give a folder to look at it"
            summary.notices.append(Message(STANDARD, advice))
        summary.notices = [*map(self._named, summary.notices)]
        summary.failures = [*map(self._named, summary.failures)]
        summary.skipped = [*map(self._path, summary.skipped)]
        summary.outputs = {self._path(path): own for path, own in summary.outputs.items()}
        summary.held = {self._path(path): own for path, own in summary.held.items()}
        return summary

    @property
    def has_output(self) -> bool:
        return self._output is not None

    def _release(self, summary: Summary) -> Path:
        """The document in its own format. Its report is put away first."""
        from toolkit.jobs.job import REPORT

        [report] = (path for path in summary.written if path.name.endswith(REPORT))
        if self._report:
            try:
                summary.notices += _keep(report, self._report)
            except OSError as error:
                raise ToolkitError(f"cannot write {self._report}: {error.strerror}") from None
        else:
            summary.notices.append(Message(STANDARD, "no report is kept; --report FILE keeps one"))
        shared = (it for it in summary.written if it != report and it.parent.name != "private")
        return min(shared, key=lambda path: path.suffix == ".conllu")

    def _send(self, path: Path) -> None:
        stdout = sys.stdout.buffer
        if stdout.isatty() and path.suffix.lower() in _SIGNATURES.values():
            raise UsageError(f"a terminal cannot show a {path.suffix} file; redirect the output")
        try:
            with path.open("rb") as file:
                shutil.copyfileobj(file, stdout)
            stdout.flush()
        except BrokenPipeError:
            raise  # As after `| head`; click ends quietly.
        except OSError as error:
            raise ToolkitError(f"cannot write to standard output: {error.strerror}") from None

    def _folder(self) -> Path:
        from tempfile import TemporaryDirectory

        return Path(self._stack.enter_context(TemporaryDirectory(prefix="pseudokit-")))

    def _path(self, path: Path) -> Path:
        return STANDARD if path in (self._input, self._output) else path

    def _told(self, text: str) -> str:
        for path in filter(None, (self._input, self._output)):
            text = text.replace(str(path), str(STANDARD))
        return text

    def _named(self, message: Message) -> Message:
        return Message(self._path(message.path), self._told(message.text))


def _keep(report: Path, place: Path) -> list[Message]:
    """One that is there is the only key to a release that may have gone out, so it stays too."""
    from toolkit.system.files import digest_of, keep_copy, publish

    differs = place.exists() and place.stat().st_size and digest_of(place) != digest_of(report)
    earlier = [keep_copy(place, place.parent, report.parent)] if differs else []
    publish({place: report})
    return [Message(place, f"the report that was there is now {path}") for path in earlier]


def _suffix_for(path: Path) -> str:
    """A stream has no name to go by. A table is told from other text later, by its content."""
    from toolkit.readers.text import marked_codec

    with path.open("rb") as file:
        start = file.read(_OPENING)
    for signature, suffix in _SIGNATURES.items():
        if start.startswith(signature):
            return suffix
    # Only what is ASCII tells, so the encoding can be left to the reader, which has --encoding.
    text = start.decode(marked_codec(start) or "ascii", "ignore").replace("\0", "")
    opening = text.removeprefix("\ufeff").replace("\r", "\n")
    return next((it for pattern, it in _OPENINGS.items() if re.match(pattern, opening)), ".txt")
