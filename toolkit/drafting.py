"""Writes one input's results into drafts, a part at a time."""

from collections.abc import Iterable
from contextlib import ExitStack
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from toolkit import labels
from toolkit.document import Part
from toolkit.job import REPORT, Job, Product
from toolkit.readers import PAGED, Format
from toolkit.readers.conllu import read_conllu
from toolkit.stages.pseudonymize import Released
from toolkit.summary import Message, Summary
from toolkit.writers import report
from toolkit.writers.comtext import to_comtext
from toolkit.writers.conllu import header, to_conllu
from toolkit.writers.files import new_draft, open_draft


def draft_conllu(job: Job, parts: Iterable[Part], summary: Summary) -> Product:
    """Without the layout's header. It still holds the originals."""
    draft = new_draft(job.scratch, private=True)
    with open_draft(draft) as file:
        for part in parts:
            file.write(to_conllu(part.sentences))
    return Product(job.input.name, summary, {".conllu": draft}, part.document.layout)


def draft_release(job: Job, released: Iterable[Released], summary: Summary) -> Product:
    """What is released is used up."""
    text_suffix = job.input.path.suffix.lower() if job.format is Format.TEXT else ""
    suffixes = filter(None, (text_suffix, ".conllu", REPORT))
    drafts = {suffix: new_draft(job.scratch, private=suffix == REPORT) for suffix in suffixes}
    name, comtext = "", job.options.format == "comtext"
    with ExitStack() as stack:
        files = {suffix: stack.enter_context(open_draft(d)) for suffix, d in drafts.items()}
        files[REPORT].write(report.HEADER)
        for part, changes, dropped_comments in released:
            if not name:
                name = part.document.file_name or "_"
                files[".conllu"].write("" if comtext else header(part.document.layout))
            files[".conllu"].write(to_comtext(part) if comtext else to_conllu(part.sentences))
            files[REPORT].write(report.to_tsv(changes))
            if text_suffix:
                files[text_suffix].write(part.text)
            summary.dropped_comments |= dropped_comments
            summary.replacements.update(map(attrgetter("entity_group"), changes))
            summary.notices += [_clash(job, c) for c in filter(attrgetter("clash"), changes)]
            # Now, and not when the next part is done: its memory is used again while it is cached.
            part.sentences.clear()
            changes.clear()
    del summary.replacements[labels.AGREEMENT], summary.replacements[labels.FILE_NAME]
    if job.format in PAGED:
        drafts = {".pdf": draft_pdf(job, read_conllu(drafts[".conllu"], name), summary)} | drafts
    return Product(name, summary, drafts)


def _clash(job: Job, change: report.Change) -> Message:
    return Message(
        job.input.path,
        f"document {change.doc_id}, sentence {change.sentence_id}: an original "
        f"{change.entity_group} is also a surrogate that this case has released",
    )


def draft_pdf(job: Job, parts: Iterable[Part], summary: Summary) -> Path:
    from toolkit.writers.pdf import to_pdf  # A third of a second that text need not pay.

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
