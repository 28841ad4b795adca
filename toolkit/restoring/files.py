"""Reads the file and its reports, and writes the restored file."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from toolkit import labels, readers
from toolkit.errors import ToolkitError, UsageError, explain
from toolkit.inputs import gather
from toolkit.jobs.job import REPORT
from toolkit.options import Options
from toolkit.outputs import check_file
from toolkit.readers.conllu import read_conllu
from toolkit.readers.report import read_report
from toolkit.readers.text import read_text
from toolkit.restoring import tokens
from toolkit.restoring.accounts import Account, accounts_in
from toolkit.restoring.edits import Edit, edited
from toolkit.restoring.outcomes import outcomes
from toolkit.restoring.release import Given
from toolkit.segment import Splice
from toolkit.summary import Message, Summary
from toolkit.system.files import new_draft, open_draft, publish, scratch_in
from toolkit.text.squeezed import Squeezed
from toolkit.writers.conllu import header, to_conllu

_REMOVED = "what was removed has no sure place in this format; restore its released .conllu"


class _FailedError(Exception):
    """Holds the Message."""


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except (_FailedError, UsageError):
        raise
    except Exception as error:
        raise _FailedError(Message(path, explain(error))) from None


def restore(
    file: Path, reports: Sequence[Path], out: Path, options: Options, document: str | None
) -> Summary:
    reports = _checked(file, reports, out)
    summary = Summary()
    try:
        accounts = _accounts(reports, document, options.encoding)
        with _blaming(out), scratch_in(out.parent) as scratch:
            draft = new_draft(scratch, private=True)
            if memory := _memory_kind(file, options):
                _restore_memory(file, memory, draft, options, accounts, summary)
            else:
                with open_draft(draft) as written:
                    written.writelines(_restored(file, out, options, accounts, summary))
            publish({out: draft})
    except _FailedError as failed:
        return Summary(failures=list(failed.args))
    summary.written.append(out)
    return summary


def _is(path: Path, *formats: readers.Format) -> bool:
    try:
        return readers.format_of(path) in formats
    except ToolkitError:
        return False


def _checked(file: Path, reports: Sequence[Path], out: Path) -> list[Path]:
    """Return the reports' files. In a folder, those that later runs replaced are passed over."""
    if file.is_dir() or _is(file, *readers.LAID_OUT):
        advice = "give one text, memory or CoNLL-U file; every release has a .conllu"
        raise UsageError(f"{file}: {advice}")
    conllu = readers.Format.CONLLU
    if _is(out, *readers.LAID_OUT) or (_is(out, conllu) and not _is(file, conllu)):
        raise UsageError(f"{out}: text is restored as text, and CoNLL-U as itself or as .txt")
    gather([file, *reports], [check_file(out)])
    found = [
        path
        for given in reports
        for path, _ in gather([given], [given / "earlier"])
        if path == given or path.name.endswith(REPORT)
    ]
    if not found:
        raise UsageError(f"give a report, or a folder that holds some (*{REPORT})")
    if out.exists() and any(map(out.samefile, [file, *found])):
        raise UsageError(f"{out}: the output would overwrite an input; choose another -o")
    return list({path.resolve(): path for path in found}.values())


def _accounts(reports: Sequence[Path], document: str | None, encoding: str | None) -> list[Account]:
    accounts: list[Account] = []
    for report in reports:
        with _blaming(report):
            accounts += accounts_in(report, read_report(report, encoding))
    if document is None:
        return accounts
    if chosen := [account for account in accounts if document in (account.id, account.released_id)]:
        return chosen
    raise UsageError("--document: no row of the reports has that doc_id or released_doc_id")


def _restored(
    file: Path, out: Path, options: Options, accounts: Sequence[Account], summary: Summary
) -> Iterator[str]:
    with _blaming(file):
        documents = partial(_documents, file, options.encoding)
        for document, account, edits in outcomes(
            file, documents, accounts, options.one_lang, summary
        ):
            part = document.part
            if not part or _is(out, readers.Format.TEXT):
                yield "\n" * bool(summary.documents) + _as_text(document, edits)
            else:
                if account:
                    tokens.rename(part, account)
                yield "" if summary.documents else header(part.document.layout)
                yield to_conllu(tokens.put_back(part, document.text, edits))
            _count(edits, summary)


def _memory_kind(file: Path, options: Options) -> str:
    """A sentence a line is text like any other."""
    with _blaming(file):
        return readers.memory_kind(file, options.encoding)


def _restore_memory(
    file: Path,
    kind: str,
    draft: Path,
    options: Options,
    accounts: Sequence[Account],
    summary: Summary,
) -> None:
    from toolkit.writers.memory_text import MemoryText

    with _blaming(file):
        memory = MemoryText(file, kind, options)
        given = Given(file.stem, text := Squeezed(memory.text), None)
        [done] = outcomes(file, lambda: iter([given]), accounts, options.one_lang, summary)
        if any(edit.start == edit.end for edit in done.edits):
            raise ToolkitError(_REMOVED)
        splices = (
            Splice(text.raw_start(it.start), text.raw_end(it.end), it.text) for it in done.edits
        )
        memory.write(splices, draft)
    _count(done.edits, summary)


def _count(edits: Sequence[Edit], summary: Summary) -> None:
    summary.documents += 1
    summary.replacements.update(edit.label for edit in edits if edit.label != labels.AGREEMENT)


def _as_text(document: Given, edits: Sequence[Edit]) -> str:
    """Where a release has got Windows line ends since, those inside its originals get them too."""
    raw, text = document.text.raw, edited(document.text, edits)
    had_them = any("\r" in "".join([edit.text, *edit.spaces]) for edit in edits)
    if not had_them and 0 < raw.count("\r\n") == raw.count("\n"):
        return text.replace("\r\n", "\n").replace("\n", "\r\n")
    return text


def _documents(file: Path, encoding: str | None) -> Iterator[Given]:
    if _is(file, readers.Format.CONLLU):
        for number, part in enumerate(read_conllu(file, file.stem, encoding, sys.maxsize), 1):
            yield Given(part.document.id, Squeezed(part.text), part, number)
    else:
        yield Given(file.stem, Squeezed(read_text(file, encoding)), None)
