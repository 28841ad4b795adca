"""`render --source`: the original file again, with a release's replacements in place."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from toolkit.delivery import to_file
from toolkit.document import Part
from toolkit.errors import ToolkitError, UsageError, explain
from toolkit.inputs import gather
from toolkit.jobs.in_place import ForeignError, draft_revised, splices_for
from toolkit.jobs.job import Job, Product
from toolkit.options import Options
from toolkit.outputs import check_file
from toolkit.profiles import LANGUAGES
from toolkit.readers import LAID_OUT, Format
from toolkit.readers.conllu import read_conllu
from toolkit.readers.report import Row, read_report
from toolkit.readers.text import read_text
from toolkit.summary import Message, Summary
from toolkit.system.files import new_draft


def to_source_format(
    conllu: Path, source: Path, report: Path, out: Path, options: Options
) -> Summary:
    given = [conllu, source, report]
    if any(map(os.path.isdir, given)):
        raise UsageError("give one CoNLL-U file, one source and one report, and no folder")
    if out.suffix.lower() != source.suffix.lower():
        raise UsageError(f"{out}: the source keeps its format, so end -o in {source.suffix}")
    gather(given, [check_file(out)])
    blamed = report
    try:
        rows, blamed = read_report(report, options.encoding), conllu
        told = {part.document.lang for part in _parts(conllu) if not part.document.scope}
    except Exception as error:
        return Summary(failures=[Message(blamed, explain(error))])
    if not options.lang and len(told) == 1 and told <= set(LANGUAGES):
        options = replace(options, lang=told.pop())  # A scan must be read as it was then.
    [original] = gather([source], [])
    return to_file(partial(_rendered, conllu, rows), original, out, options)


def _parts(conllu: Path) -> Iterator[Part]:
    return read_conllu(conllu, conllu.stem)


def _rendered(conllu: Path, rows: Sequence[Row], job: Job) -> Product:
    """Of several documents, the one that the source fits."""
    summary = Summary(documents=1)
    if job.format is Format.CONLLU:
        raise ToolkitError("give --source the file that this CoNLL-U was extracted from")
    for document, released in groupby(_parts(conllu), attrgetter("document")):
        own = [row for row in rows if row.released_id == document.id]
        try:
            return Product(job.input.name, summary, {"": _draft(job, released, own, summary)})
        except ForeignError:
            continue
    raise ForeignError


def _draft(job: Job, released: Iterable[Part], rows: Sequence[Row], summary: Summary) -> Path:
    if job.format in LAID_OUT:
        return draft_revised(job, released, rows, summary)
    texts, kept = list[str](), set[int]()
    for part in released:
        texts.append(part.text)
        kept.update(int(it.comment("segment") or 0) for it in part.sentences)
    draft = new_draft(job.scratch)
    if job.memory:
        from toolkit.writers.memory_text import MemoryText

        memory = MemoryText(job.input.path, job.memory, job.options, kept)
        memory.write(splices_for(memory.text, texts, rows), draft)
    else:
        splices_for(read_text(job.input.path, job.options.encoding), texts, rows)
        draft.write_bytes("".join(texts).encode())
    return draft
