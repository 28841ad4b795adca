"""Reads a laid-out file, and gives it back with a report's replacements in place."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from pathlib import Path

from toolkit import labels, languages
from toolkit.document import Part
from toolkit.errors import ToolkitError
from toolkit.job import Job
from toolkit.languages.identify import identify
from toolkit.languages.statements import statement
from toolkit.placeholders import is_placeholder
from toolkit.readers import Format
from toolkit.readers.flow import assemble
from toolkit.readers.page import OcrSettings
from toolkit.readers.report import Row, read_report
from toolkit.segment import Splice, spliced
from toolkit.source import Source
from toolkit.spacing import visible
from toolkit.squeezed import Squeezed
from toolkit.summary import Message, Summary
from toolkit.writers.files import new_draft
from toolkit.writers.revision import Revision

_FOREIGN = (
    "the CoNLL-U and the report are not both from this file, or one was edited after "
    "`pseudonymize`; run the stages again"
)


def source_of(job: Job) -> Source:
    if job.source is None:
        reader = import_module(f"toolkit.readers.{job.format.value}")
        if job.format is Format.DOCX:
            job.source, job.pages = reader.read_document(
                job.input.path, lambda text: _ocr(job, job.options.one_lang or identify(text))
            )
        else:
            job.source = assemble(job.pages)
            if off_page := getattr(reader, "read_off_page", None):
                job.source.add_paragraphs(off_page(job.input.path, job.source, job.pages))
    return job.source


def _ocr(job: Job, lang: str | None) -> OcrSettings:
    models = languages.OCR_MODELS
    return OcrSettings(models.get(lang, models[None]), job.options.ocr_timeout)


def draft_revised(job: Job, released: Iterable[Part], report: Path, summary: Summary) -> Path:
    source, digest, lang = source_of(job), hashlib.sha256(), ""
    for part in released:
        digest.update(visible(part.text).encode())
        lang = lang or part.document.lang
    rows = [row for row in read_report(report) if row.label != labels.FILE_NAME]
    splices = list(_splices(source.text, rows))
    if hashlib.sha256(visible(spliced(source.text, splices)).encode()).digest() != digest.digest():
        raise ToolkitError(_FOREIGN)
    invented = not rows or not all(is_placeholder(row.surrogate) for row in rows)
    said = statement(lang, source.text[:5000], invented)
    revision = Revision(
        job.input.path, source, job.pages, splices, said, job.options.notice, _ocr(job, lang)
    )
    draft = new_draft(job.scratch)
    notices = import_module(f"toolkit.writers.{job.format.value}").write(revision, draft)
    summary.notices += [Message(job.input.path, notice) for notice in notices]
    return draft


def _splices(text: str, rows: Sequence[Row]) -> Iterator[Splice]:
    """The report has places in the release, and the rows before each tell how far it has moved."""
    squeezed, moved, done = Squeezed(text), 0, 0
    for row in sorted(rows, key=lambda row: (row.start, bool(row.surrogate))):
        start, original = row.start - moved, visible(row.original)
        if start < done or not squeezed.text.startswith(original, start):
            raise ToolkitError(_FOREIGN)
        done = start + len(original)
        moved += len(visible(row.surrogate)) - len(original)
        yield Splice(squeezed.raw_start(start), squeezed.raw_end(done), row.surrogate)
