"""Writes one input's results into drafts, a part at a time."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from toolkit import labels
from toolkit.change import Change
from toolkit.document import Document, Part
from toolkit.jobs.job import DROPPED, PRIVATE, REPORT, Job, Product
from toolkit.languages import SUPPORTED
from toolkit.readers import LAID_OUT, Format
from toolkit.readers.conllu import read_conllu
from toolkit.segment import Outcome
from toolkit.stages.memory.pieces import Dropped, Segments
from toolkit.stages.pseudonymize import Released
from toolkit.summary import Message, Summary
from toolkit.system.files import new_draft, open_draft
from toolkit.writers import report
from toolkit.writers.comtext import to_comtext
from toolkit.writers.conllu import header, to_conllu


def draft_conllu(job: Job, parts: Iterable[Part], summary: Summary) -> Product:
    """Without the layout's header. It still holds the originals."""
    draft = new_draft(job.scratch, private=True)
    with open_draft(draft) as file:
        for part in parts:
            file.write(to_conllu(part.sentences))
    return Product(job.input.name, summary, {".conllu": draft}, part.document.layout)


class Drafted(NamedTuple):
    """A released part as text, which crosses between processes cheaply."""

    document: Document
    conllu: str
    text: str
    changes: list[Change]
    dropped_comments: set[str]
    segments: Segments | None


def drafted(released: Released, comtext: bool = False) -> Drafted:
    """What is released is used up."""
    part = released.part
    conllu = to_comtext(part) if comtext else to_conllu(part.sentences)
    done = Drafted(part.document, conllu, part.text, *released[1:])
    # Now, and not when the next part is done: its memory is used again while it is cached.
    part.sentences.clear()
    return done


def draft_release(job: Job, released: Iterable[Released], summary: Summary) -> Product:
    """All but a laid-out file itself, which `given_back` adds."""
    comtext = job.options.format == "comtext"
    return draft_parts(job, (drafted(part, comtext) for part in released), summary)


def draft_parts(job: Job, parts: Iterable[Drafted], summary: Summary) -> Product:
    own_suffix = job.input.path.suffix.lower()
    text_suffix = own_suffix if job.format is Format.TEXT else ""
    suffixes = filter(None, (text_suffix, ".conllu", REPORT))
    drafts = {suffix: new_draft(job.scratch, private=suffix in PRIVATE) for suffix in suffixes}
    documents: list[Document] = []  # The first.

    def outcomes() -> Iterator[Outcome]:
        line = 2  # Of the report's next row.
        for document, conllu, text, changes, dropped_comments, segments in parts:
            if not documents:
                documents.append(document)
                files[".conllu"].write("" if job.options.format else header(document.layout))
            files[".conllu"].write(conllu)
            files[REPORT].write(report.to_tsv(changes))
            if text_suffix:
                files[text_suffix].write(text)
            summary.dropped_comments |= dropped_comments
            summary.replacements.update(map(attrgetter("entity_group"), changes))
            summary.notices += [_clash(job, *it) for it in enumerate(changes, line) if it[1].clash]
            line += len(changes)
            if segments:
                summary.segments += segments.pairs
                summary.dropped_segments += len(segments.dropped)
                if DROPPED not in files:
                    drafts[DROPPED] = new_draft(job.scratch, private=True)
                    files[DROPPED] = stack.enter_context(open_draft(drafts[DROPPED]))
                    files[DROPPED].write(report.to_tsv([Dropped._fields]))
                files[DROPPED].write(report.to_tsv(segments.dropped))
                yield from segments.outcomes

    with ExitStack() as stack:
        files = {suffix: stack.enter_context(open_draft(d)) for suffix, d in drafts.items()}
        files[REPORT].write(report.HEADER)
        if job.memory:
            drafts = {own_suffix: _draft_memory(job, outcomes())} | drafts
        else:
            deque(outcomes(), maxlen=0)
    if DROPPED in drafts and not summary.segments:
        drafts.pop(DROPPED).unlink()
    del summary.replacements[labels.AGREEMENT], summary.replacements[labels.FILE_NAME]
    return Product(documents[0].file_name or "_", summary, drafts, documents[0].layout)


def given_back(job: Job, product: Product) -> Product:
    """It needs only the drafts, so any process can do it."""
    if job.format not in LAID_OUT:
        return product
    name, summary, drafts = product[:3]
    released = read_conllu(drafts[".conllu"], name)
    if job.options.layout == "plain":
        own = {".pdf": draft_pdf(job, released, summary)}
    else:
        from toolkit.jobs.in_place import draft_revised
        from toolkit.readers.report import stream_report

        rows = stream_report(drafts[REPORT])
        own = {job.input.path.suffix.lower(): draft_revised(job, released, rows, summary)}
    return product._replace(drafts=own | drafts)


def _draft_memory(job: Job, outcomes: Iterable[Outcome]) -> Path:
    from toolkit.writers.bitext import write_memory

    draft, options = new_draft(job.scratch), job.options
    write_memory(
        job.input.path, job.memory, options.encoding, SUPPORTED, outcomes, draft, options.fields
    )
    return draft


def _clash(job: Job, line: int, change: Change) -> Message:
    """A document's or a sentence's id may hold a name."""
    return Message(
        job.input.path,
        f"the report's line {line}: an original {change.entity_group} is also a surrogate that "
        "this case has released",
    )


def draft_pdf(job: Job, parts: Iterable[Part], summary: Summary) -> Path:
    from toolkit.writers.plain_pdf import to_pdf  # A third of a second that text need not pay.

    data, missing = to_pdf(
        [sentence for part in own for sentence in part.sentences]
        for _, own in groupby(parts, attrgetter("document"))
    )
    if missing:
        notice = f"the PDF shows □ for {missing} character(s) that its font lacks"
        summary.notices.append(Message(job.input.path, notice))
    draft = new_draft(job.scratch)
    draft.write_bytes(data)
    return draft
