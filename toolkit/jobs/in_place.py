"""Reads a laid-out file, and gives it back with a report's replacements in place."""

import hashlib
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from importlib import import_module
from itertools import chain
from pathlib import Path

from toolkit import labels, languages
from toolkit.document import Part
from toolkit.errors import ToolkitError
from toolkit.jobs.job import Job
from toolkit.jobs.paging import ocr_with
from toolkit.languages.identify import identify
from toolkit.languages.statements import statement
from toolkit.lexicon import lexicon
from toolkit.placeholders import is_placeholder
from toolkit.readers import PAGED
from toolkit.readers.flow import assemble
from toolkit.readers.page import PICTURE, OcrSettings
from toolkit.readers.report import Row
from toolkit.segment import Splice, spliced
from toolkit.source import Source
from toolkit.summary import Message, Summary
from toolkit.system.files import new_draft
from toolkit.text.spacing import visible
from toolkit.text.spelling import key
from toolkit.writers.revision import Revision

_STRETCH = 1 << 16
_OPENING = 5000  # Characters that tell a document's script.


class ForeignError(ToolkitError):
    def __init__(self, *_: object) -> None:
        super().__init__(
            "the CoNLL-U and the report are not both of this file, as `pseudonymize` wrote them; "
            "give the --lang and --field that `extract` had, or run the stages again"
        )


def source_of(job: Job) -> Source:
    if job.source is None:
        reader = import_module(f"toolkit.readers.{job.format.module}")
        if job.format not in PAGED:
            job.source, job.pages = reader.read_document(
                job.input.path, lambda text: _ocr(job, job.options.one_lang or identify(text, ""))
            )
        else:
            job.source = assemble(job.pages)
            if off_page := getattr(reader, "read_off_page", None):
                off_page(job.input.path, job.source, job.pages)
    return job.source


def _ocr(job: Job, lang: str | None) -> OcrSettings:
    models = languages.OCR_MODELS
    return ocr_with(models.get(lang, models[None]), job.options.ocr_timeout)


def draft_revised(
    job: Job, released: Iterable[Part], rows: Iterable[Row], summary: Summary
) -> Path:
    source, parts = source_of(job), iter(released)
    first = next(parts)
    lang = first.document.lang
    splices = splices_for(source.text, (part.text for part in chain([first], parts)), rows)
    is_everyday = partial(_is_everyday, lang, set(key(job.options.denied).split()))
    revision = replace(revision_of(job, lang, splices), is_everyday=is_everyday, pool=job.pool)
    draft = new_draft(job.scratch)
    notices = import_module(f"toolkit.writers.{job.format.module}").write(revision, draft)
    # The writer says what became of each picture.
    summary.notices[:] = [it for it in summary.notices if not it.text.endswith(PICTURE)]
    summary.notices += [Message(job.input.path, notice) for notice in notices]
    return draft


def revision_of(job: Job, lang: str, splices: Sequence[Splice]) -> Revision:
    source, notice = source_of(job), job.options.notice
    invented = not splices or not all(is_placeholder(splice.new) for splice in splices)
    said = statement(lang, source.text[:_OPENING], invented)
    return Revision(job.input.path, source, job.pages, splices, said, notice, _ocr(job, lang))


def _is_everyday(lang: str, denied: Container[str], word: str) -> bool:
    """Programs name things in English."""
    return word not in denied and any(lexicon(it).words.get(word) == 100 for it in (lang, "en"))


def splices_for(text: str, released: Iterable[str], rows: Iterable[Row]) -> list[Splice]:
    """Only if they make the released text of this one, so that no replacement can be left out."""
    splices = list(_splices(text, (row for row in rows if row.label != labels.FILE_NAME)))
    new = spliced(text, splices)
    if _digest(new[at : at + _STRETCH] for at in range(0, len(new), _STRETCH)) != _digest(released):
        raise ForeignError
    return splices


def _splices(text: str, rows: Iterable[Row]) -> Iterator[Splice]:
    """The report has places in the release, where what lies between two rows is as it was."""
    end = released = 0
    changes = sorted(
        (it.start, bool(it.surrogate), it.line, it.original, it.surrogate) for it in rows
    )
    for at, _, _, original, surrogate in changes:
        if at < released:
            raise ForeignError
        start = _after(text, end, at - released + 1) - 1
        end = _after(text, start, len(visible(original)))
        if visible(text[start:end]) != visible(original):
            raise ForeignError
        released = at + len(visible(surrogate))
        yield Splice(start, end, surrogate)


def _after(text: str, at: int, count: int) -> int:
    """So many more characters that are not white space."""
    while stretch := text[at : at + count]:
        at, count = at + len(stretch), count - len(visible(stretch))
    return at


def _digest(texts: Iterable[str]) -> bytes:
    digest = hashlib.sha256()
    for text in texts:
        digest.update(visible(text).encode())
    return digest.digest()
