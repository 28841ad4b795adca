"""Reads a translation memory in batches of segments, which any process can work on."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import NamedTuple, TypeVar

from toolkit import languages
from toolkit.columns import UD
from toolkit.detect.file_names import may_name
from toolkit.document import Document, Part, is_new_batch
from toolkit.errors import ToolkitError
from toolkit.jobs.drafting import Drafted, drafted
from toolkit.jobs.job import Job
from toolkit.jobs.spool import Packed
from toolkit.languages.identify import identify
from toolkit.options import Options
from toolkit.readers.bitext import read_segments
from toolkit.readers.text import text_hash
from toolkit.segment import FIELD, KEY, LINK, MAIN, SIDE, SOURCE, TARGET, USER, VALUE, Segment, Text
from toolkit.stages.memory.pieces import PER_FILE, PER_SEGMENT, head, sentences_of
from toolkit.stages.memory.releasing import named_in_title
from toolkit.stages.pseudonymize import pseudonymize
from toolkit.summary import Message, Summary
from toolkit.system.executor import InProcess

T = TypeVar("T")
_OPENING = 200  # The segments that tell a file's languages, and seed it.


class _Batch(NamedTuple):
    document: Document
    options: Options
    columns: dict[str, str]  # The language of SOURCE and of TARGET.
    pairs: list[tuple[int, Segment]]  # Each with the count of pairs so far.
    before: int  # Segments.
    last: bool


def parts(job: Job, summary: Summary, with_tags: bool) -> Iterator[Part]:
    first = None
    for packed in _each(job, partial(_packed, with_tags), _batches(job, summary)):
        first = first or packed.document
        yield packed._replace(document=first).unpacked()


def scope_of(job: Job) -> str:
    """An XLIFF file is one translator's job, so it is a document."""
    return PER_FILE if job.memory == "xliff" else PER_SEGMENT


def released(job: Job, summary: Summary) -> Iterator[Drafted]:
    """Where each segment has its own surrogates, a batch needs nothing of the others."""
    written = 0
    for done in _each(job, partial(_release, job.secret), _named(_batches(job, summary))):
        done.changes[:] = [
            it._replace(released_start=str(written + int(it.released_start)))
            if it.released_start
            else it
            for it in done.changes
        ]
        written += sum(map(len, done.text.split()))
        yield done


def _packed(with_tags: bool, batch: _Batch) -> Packed:
    return Packed.of(_part(batch, with_tags))


def _release(secret: str, batch: _Batch) -> Drafted:
    [done] = pseudonymize([_part(batch, True)], secret, batch.options, list)
    return drafted(done)


def _part(batch: _Batch, with_tags: bool) -> Part:
    document, options, columns, pairs, before, last = batch
    pairs = [(pair, _with_languages(segment, columns, options)) for pair, segment in pairs]
    part = Part(document, list(sentences_of(document, pairs)), before, last)
    if not before:
        head(part, ("newdoc id", "source_hash", "scope"))
    if not with_tags:
        return part
    from toolkit.stages.tag import tag

    return next(tag(iter([part]), options, list, InProcess()))


def _with_languages(segment: Segment, columns: dict[str, str], options: Options) -> Segment:
    usual = options.one_lang or columns[SOURCE]
    texts = [text._replace(lang=columns.get(text.lang, text.lang)) for text in segment.texts]
    usual = next((text.lang for text in texts if text.role == SIDE and text.lang), usual)
    if values := [text.text for text in texts if text.role == VALUE]:  # It has one language.
        whole = Text("\n".join(values), VALUE, options.one_lang or "")
        lang = _language(whole, usual)
        return segment._replace(texts=[text._replace(lang=lang) for text in texts])
    return segment._replace(texts=[text._replace(lang=_language(text, usual)) for text in texts])


def _language(text: Text, usual: str) -> str:
    if text.lang in languages.SUPPORTED:
        return text.lang
    told = usual if text.role in (FIELD, KEY, LINK, USER) else identify(text.text, usual)
    return told if told in languages.SUPPORTED else usual


def _each(job: Job, work: Callable[[_Batch], T], batches: Iterator[_Batch]) -> Iterator[T]:
    return job.pool.run(partial(work, batch) for batch in batches)


def _named(batches: Iterator[_Batch]) -> Iterator[_Batch]:
    """Each batch renames the document by itself, so the later ones are told whom the first had."""
    yield (first := next(batches))
    document = first.document
    telling = [
        (pair, segment)
        for pair, segment in ([] if first.last else first.pairs)
        if any(may_name(document.id, text.text) for text in segment.texts)
    ]
    if telling:
        named = named_in_title(_part(first._replace(pairs=telling), True))
        document = replace(document, named=named)
    for batch in batches:
        yield batch._replace(document=document)


def _batches(job: Job, summary: Summary) -> Iterator[_Batch]:
    summary.documents += 1
    (path, name), options, notices = job.input, job.options, list[str]()
    read = read_segments(
        path, job.memory, options.encoding, languages.SUPPORTED, notices, options.fields
    )
    segments = (segment for segment in read if segment.texts)
    opening = list(islice(segments, _OPENING))
    if not opening:
        raise ToolkitError("; ".join(["holds no text", *notices]))
    sides = [[text for text in segment.texts if text.role in MAIN] for segment in opening]
    sample = list(chain(*islice(filter(None, sides), _OPENING // 2)))
    columns = _columns(sample, options, notices)
    digest = text_hash(" ".join(text.text for text in sample))
    lang = _with_languages(opening[0], columns, options).texts[0].lang  # As its CoNLL-U opens.
    document = Document(name, UD, digest, lang, extracted=True, file_name=name, scope=scope_of(job))
    pairs: list[tuple[int, Segment]] = []
    count = before = characters = 0
    for segment in chain(opening, segments):
        if pairs and is_new_batch(pairs[0][1].number, segment.number, characters):
            yield _Batch(document, options, columns, pairs, before, False)
            pairs, before, characters = [], before + len(pairs), 0
        count += any(text.role in MAIN for text in segment.texts)
        characters += sum(len(text.text) + 1 for text in segment.texts)  # With our line end.
        pairs.append((count, segment))
    yield _Batch(document, options, columns, pairs, before, True)
    summary.notices += [Message(path, notice) for notice in notices]


def _columns(sample: Sequence[Text], options: Options, notices: list[str]) -> dict[str, str]:
    texts = {
        column: "\n".join(text.text for text in sample if text.lang == column)
        for column in (SOURCE, TARGET)
    }
    if sample and sample[0].role == VALUE:
        lang = options.one_lang or identify("\n".join(text.text for text in sample))
        return {SOURCE: languages.load(lang).code}
    if not any(texts.values()):
        named = (text.lang for text in sample if text.lang)
        return {SOURCE: next(named, [*options.pair, options.lang or "en"][0])}
    # Welsh rules take in the English ones, so a column that tells nothing is safest with them.
    presumed = options.pair or [options.lang or "en", options.lang or "cy"]
    told = list(map(identify, texts.values(), presumed))
    if options.pair:
        if told == presumed[::-1]:
            notices.append(f"its columns are {'-'.join(told)}, and were read so")
        else:
            told = presumed
    elif options.lang:
        told = [code if code in languages.SUPPORTED else options.lang for code in told]
    return {column: languages.load(code).code for column, code in zip(texts, told, strict=True)}
