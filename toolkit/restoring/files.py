"""Reads the file and its reports, and writes the restored file."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from toolkit import readers
from toolkit.batch import explain
from toolkit.delivery import check_file
from toolkit.document import Part
from toolkit.errors import ToolkitError, UsageError
from toolkit.inputs import gather
from toolkit.job import REPORT
from toolkit.options import Options
from toolkit.readers.conllu import read_conllu
from toolkit.readers.report import read_report
from toolkit.readers.text import read_text
from toolkit.restoring import tokens
from toolkit.restoring.accounts import Account, accounts_in
from toolkit.restoring.edits import Squeezed, edited
from toolkit.restoring.release import Releases
from toolkit.summary import Message, Summary
from toolkit.writers.conllu import header, to_conllu
from toolkit.writers.files import new_draft, open_draft, publish, scratch_in


class _Failed(Exception):
    """Holds the Message."""


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except (_Failed, UsageError):
        raise
    except Exception as error:
        raise _Failed(Message(path, explain(error))) from None


def restore(
    file: Path, reports: Sequence[Path], out: Path, options: Options, document: str | None
) -> Summary:
    reports = _checked(file, reports, out)
    summary = Summary()
    try:
        releases = Releases(_accounts(reports, document))
        with _blaming(out), scratch_in(out.parent) as scratch:
            draft = new_draft(scratch, private=True)
            with open_draft(draft) as written:
                written.writelines(_restored(file, out, options, releases, summary))
            publish({out: draft})
    except _Failed as failed:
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
    if file.is_dir() or _is(file, *readers.PAGED):
        raise UsageError(f"{file}: give one text or CoNLL-U file; a PDF's release has a .conllu")
    conllu = readers.Format.CONLLU
    if _is(out, *readers.PAGED) or (_is(out, conllu) and not _is(file, conllu)):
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


def _accounts(reports: Sequence[Path], document: str | None) -> list[Account]:
    accounts: list[Account] = []
    for report in reports:
        with _blaming(report):
            accounts += accounts_in(report, read_report(report))
    if document is None:
        return accounts
    if chosen := [account for account in accounts if document in (account.id, account.released_id)]:
        return chosen
    raise UsageError("--document: no row of the reports has that doc_id or released_doc_id")


def _restored(
    file: Path, out: Path, options: Options, releases: Releases, summary: Summary
) -> Iterator[str]:
    with _blaming(file):
        fitted = False
        parts: Sequence[Part | None] | Iterator[Part] = [None]
        if _is(file, readers.Format.CONLLU):
            parts = read_conllu(file, file.stem, options.encoding, sys.maxsize)
        for part in parts:
            text = Squeezed(part.text if part else read_text(file, options.encoding))
            name = part.document.id if part else file.stem
            fit = releases.exact(name, text, part)
            if not fit and releases.named(name):
                raise ToolkitError("the report does not fit it")
            fitted = fitted or bool(fit)
            edits = fit.edits if fit else []
            summary.replacements.update(edit.label for edit in edits)
            if not part or _is(out, readers.Format.TEXT):
                yield edited(text, edits)
            else:
                if fit:
                    tokens.rename(part, fit.account)
                yield "" if summary.documents else header(part.document.layout)
                yield to_conllu(tokens.put_back(part, text, edits))
            summary.documents += 1
        if releases.accounts and not fitted:
            raise ToolkitError("the report belongs to another file")
