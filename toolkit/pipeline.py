"""What each command does to one input. Nothing here writes a file."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from toolkit import labels, languages
from toolkit.document import Document, Layout
from toolkit.errors import ToolkitError
from toolkit.inputs import Input
from toolkit.languages.identify import identify
from toolkit.languages.rules import Language
from toolkit.options import Options
from toolkit.readers import Format
from toolkit.readers.conllu import read_conllu
from toolkit.readers.flow import assemble
from toolkit.readers.page import Page
from toolkit.readers.text import read_text, text_hash
from toolkit.source import Source
from toolkit.stages.extract import to_document
from toolkit.stages.iob import is_tagged
from toolkit.stages.pseudonymize import Pseudonymized, pseudonymize
from toolkit.stages.tag import tag
from toolkit.summary import Message, Summary
from toolkit.writers.conllu import header, to_conllu
from toolkit.writers.report import Change, to_tsv


@dataclass
class Job:
    input: Input
    format: Format
    options: Options
    secret: str = field(default="", repr=False)
    pages: Sequence[Page] = ()


@dataclass
class Product:
    name: str
    summary: Summary = field(default_factory=Summary)
    layout: Layout = field(default_factory=Layout)
    conllu: str = ""  # Without the layout's header.
    release: dict[str, bytes] = field(default_factory=dict)  # By suffix.
    report: str = ""


Work = Callable[[Job], Product]


def extract_input(job: Job) -> Product:
    product = Product(job.input.name)
    return _with_conllu(product, _headed(_read(job, product.summary)))


def tag_input(job: Job) -> Product:
    product = Product(job.input.name)
    return _with_conllu(product, _tagged(_read(job, product.summary), job.options))


def pseudonymize_input(job: Job) -> Product:
    product = Product(job.input.name)
    return _released(job, product, _read(job, product.summary))


def run_input(job: Job) -> Product:
    product = Product(job.input.name)
    return _released(job, product, _tagged(_read(job, product.summary), job.options))


def render_input(job: Job) -> Product:
    product = Product(job.input.name)
    product.release[".pdf"] = _typeset(job, product.summary, _read(job, product.summary))
    return product


def run_text(text: str, name: str, secret: str, options: Options) -> Pseudonymized:
    document = _text_document(text, name, options)
    language = _language(document, options)
    tag(document, language)
    return pseudonymize(document, name, language, secret, options)


def _read(job: Job, summary: Summary) -> Iterator[Document]:
    path, name = job.input
    documents: Iterable[Document]
    if job.format is Format.CONLLU:
        documents = read_conllu(path, name, job.options.encoding)
    elif job.format is Format.TEXT:
        documents = [_text_document(read_text(path, job.options.encoding), name, job.options)]
    else:
        source = assemble(job.pages)
        summary.pages, summary.ocr_pages = len(job.pages), source.ocr_pages
        summary.notices += [Message(path, notice) for notice in source.notices]
        with path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()
        documents = [to_document(source, name, digest, job.options.lang or identify(source.text))]
    for document in documents:
        summary.documents += 1
        yield document


def _text_document(text: str, name: str, options: Options) -> Document:
    return to_document(Source(text), name, text_hash(text), options.lang or identify(text))


def _language(document: Document, options: Options) -> Language:
    return languages.load(options.lang or document.comment("lang") or identify(document.text))


def _headed(documents: Iterable[Document]) -> Iterator[Document]:
    """In a file with others, a document needs its id, and the hash that seeds it."""
    for document in documents:
        if document.comment("newdoc id") is None:
            about = [f"# newdoc id = {document.id}", f"# source_hash = {document.source_hash}"]
            first = document.sentences[0]
            first.comments = about + [line for line in first.comments if line != "# newdoc"]
        yield document


def _tagged(documents: Iterable[Document], options: Options) -> Iterator[Document]:
    for document in _headed(documents):
        tag(document, _language(document, options))
        yield document


def _with_conllu(product: Product, documents: Iterable[Document]) -> Product:
    texts = []
    for document in documents:
        product.layout = document.layout
        texts.append(to_conllu(document))
    product.conllu = "".join(texts)
    return product


def _released(job: Job, product: Product, documents: Iterable[Document]) -> Product:
    summary = product.summary
    changes: list[Change] = []
    texts: list[str] = []
    for document in documents:
        if not is_tagged(document):
            raise ToolkitError("it has no entity tags; run `pseudokit tag` on it first")
        # The file's name is pseudonymised with its first document.
        name = document.id if texts else job.input.name
        done = pseudonymize(
            document, name, _language(document, job.options), job.secret, job.options
        )
        if not texts:
            product.name = done.name
            texts.append(header(document.layout))
        texts.append(to_conllu(done.document))
        changes += done.changes
        summary.dropped_comments |= done.dropped_comments
        if job.format is Format.TEXT:
            product.release[job.input.path.suffix.lower()] = done.document.text.encode()
        elif job.format is not Format.CONLLU:
            product.release[".pdf"] = _typeset(job, summary, [done.document])
    summary.replacements.update(c.entity_group for c in changes if c.entity_group in labels.ALL)
    product.release[".conllu"] = "".join(texts).encode()
    product.report = to_tsv(changes)
    return product


def _typeset(job: Job, summary: Summary, documents: Iterable[Document]) -> bytes:
    from toolkit.writers.pdf import to_pdf  # A third of a second that text need not pay.

    data, missing = to_pdf(documents)
    if missing:
        notice = f"the PDF shows □ for {missing} character(s) that its font lacks"
        summary.notices.append(Message(job.input.path, notice))
    return data
