"""What each command does to one input. What is written here is only a draft."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import groupby
from operator import attrgetter

from toolkit.document import PART_WORDS, Part, Store, in_parts
from toolkit.errors import explained
from toolkit.jobs.drafting import draft_conllu, draft_parts, draft_pdf, draft_release
from toolkit.jobs.job import Job, Product, Work
from toolkit.languages.identify import identify
from toolkit.options import Options
from toolkit.readers import PAGED, Format
from toolkit.readers.conllu import read_conllu
from toolkit.readers.plain import read_plain
from toolkit.readers.text import text_hash
from toolkit.stages.iob import only_tagged
from toolkit.stages.language import with_language
from toolkit.stages.memory.pieces import PER_SEGMENT
from toolkit.stages.pseudonymize import Released, pseudonymize
from toolkit.summary import Message, Summary
from toolkit.system.executor import Executor, InProcess, importing
from toolkit.system.files import digest_of

TaggedParts = Callable[[Job, Summary], Iterator[Part]]
_TAGGED_WORDS = 30_000  # At once. A longer document is searched in parts, and then for repeats.


def extract_input(job: Job) -> Product:
    summary = Summary()
    return draft_conllu(job, _headed(_read(job, summary, PART_WORDS)), summary)


def tag_input(job: Job) -> Product:
    return _by_documents(_tag, job)


def _tag(job: Job) -> Product:
    summary = Summary()
    return draft_conllu(job, tagged_by_us(job, summary), summary)


def render_input(job: Job) -> Product:
    summary = Summary()
    drafts = {".pdf": draft_pdf(job, _read(job, summary, PART_WORDS), summary)}
    return Product(job.input.name, summary, drafts)


def release_input(tagged: TaggedParts, job: Job) -> Product:
    return _by_documents(partial(_release, tagged), job)


def _by_documents(work: Work, job: Job) -> Product:
    if job.format is not Format.CONLLU or job.pool.slots == 1:
        return work(job)
    from toolkit.jobs.sharing import shared_out

    return shared_out(work, job)


def _release(tagged: TaggedParts, job: Job) -> Product:
    summary, spool = Summary(), partial(_spool, job)
    if job.memory:
        from toolkit.jobs import memories

        if memories.scope_of(job) == PER_SEGMENT:
            return draft_parts(job, memories.released(job, summary), summary)
    return draft_release(
        job, pseudonymize(tagged(job, summary), job.secret, job.options, spool), summary
    )


def extracted(job: Job) -> Iterator[Part]:
    return _read(job, Summary(), _TAGGED_WORDS)


def tagged_by_us(job: Job, summary: Summary) -> Iterator[Part]:
    if job.memory:
        from toolkit.jobs import memories

        return memories.parts(job, summary, with_tags=True)
    parts = _headed(_read(job, summary, _TAGGED_WORDS))
    return _tagged(_with_language(job, parts), job.options, partial(_spool, job), job.pool)


def tagged_already(job: Job, summary: Summary) -> Iterator[Part]:
    checked = job.share.tagging.watch if job.share else only_tagged
    return _with_language(job, checked(_read(job, summary, PART_WORDS)))


def _with_language(job: Job, parts: Iterator[Part]) -> Iterator[Part]:
    return with_language(parts, job.options.one_lang, job.share.usual if job.share else None)


def run_text(text: str, name: str, secret: str, options: Options) -> Iterator[Released]:
    with explained():
        parts = with_language(_text_parts(text, name, options, _TAGGED_WORDS), options.one_lang)
        yield from pseudonymize(_tagged(parts, options, list, InProcess()), secret, options, list)


def _spool(job: Job, parts: Iterable[Part]) -> Iterator[Part]:
    from toolkit.jobs.spool import Spool

    return Spool(job.scratch, parts).once()


def _read(job: Job, summary: Summary, size: int) -> Iterator[Part]:
    path, name = job.input
    if job.memory:
        from toolkit.jobs import memories

        yield from memories.parts(job, summary, with_tags=False)
        return
    if job.share:
        parts = job.share.stretch.parts(name, size)
    elif job.format is Format.CONLLU:
        parts = read_conllu(path, name, job.options.encoding, size)
    elif job.format is Format.TEXT:
        parts = _text_parts(read_plain(path, job.options.encoding), name, job.options, size)
    else:
        parts = _laid_out_parts(job, summary, size)
    for part in parts:
        if not (summary.documents or (job.share and job.share.stretch.documents)):
            part.document.file_name = name
        summary.documents += not part.before
        yield part


def _text_parts(text: str, name: str, options: Options, size: int) -> Iterator[Part]:
    from toolkit.source import Source
    from toolkit.stages.extract import extract

    return extract(Source(text), name, text_hash(text), options.one_lang or identify(text), size)


def _laid_out_parts(job: Job, summary: Summary, size: int) -> Iterator[Part]:
    from toolkit.jobs.in_place import source_of
    from toolkit.stages.extract import extract

    (path, name), source = job.input, source_of(job)
    if job.format in PAGED:
        summary.pages, summary.ocr_pages = len(job.pages), source.ocr_pages
    summary.notices += [Message(path, notice) for notice in source.notices]
    lang = job.options.one_lang or identify(source.on_pages)
    return extract(source, name, digest_of(path), lang, size)


def _headed(parts: Iterable[Part]) -> Iterator[Part]:
    """In a file with others, a document needs its id, and the hash that seeds it."""
    for part in parts:
        document, first = part.document, part.sentences[0]
        if not part.before and not first.comment("newdoc id"):
            about = {"newdoc id": document.id, "source_hash": document.source_hash}
            own = {k: line for k, line in first.comments.items() if k not in (*about, "newdoc")}
            first.comments = {key: f"# {key} = {value}" for key, value in about.items()} | own
        yield part


def _tagged(
    parts: Iterator[Part], options: Options, store: Store, pool: Executor
) -> Iterator[Part]:
    """Cut afresh, as they would be if they were read from a file."""
    with importing("toolkit.stages.tag"):
        from toolkit.stages.tag import tag

    for document, own in groupby(parts, attrgetter("document")):
        tagged = tag(own, options, store, pool)
        yield from in_parts(document, (s for part in tagged for s in part.sentences))
