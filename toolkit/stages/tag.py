"""Tags a document's personal data."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise

from toolkit import misc
from toolkit.columns import UD, Layout
from toolkit.document import Mention, Part, Store
from toolkit.options import Options
from toolkit.sentence import Sentence
from toolkit.stages.extract import sentence_of
from toolkit.stages.finding import find_mentions
from toolkit.stages.iob import write_mentions
from toolkit.stages.off_page import Scraps
from toolkit.system.executor import Executor


def tag(parts: Iterator[Part], options: Options, store: Store, pool: Executor) -> Iterator[Part]:
    """The parts of one document, which are used up."""
    first = next(parts)
    document = first.document
    if document.scope:
        from toolkit.stages.memory.finding import mentions_in

        for part in chain([first], parts):
            yield _with_tags(part, mentions_in(part, options))
        return
    if first.last:
        scraps = Scraps(first)
        found = find_mentions(scraps.rest, document.lang, options)
        yield _with_tags(first, scraps.added_to(found, options))
        return
    from toolkit.stages.long_text import LongText

    whole = LongText(document.lang, options, pool)

    def searched(part: Part) -> Part:
        whole.add(Scraps(part).rest)
        return part

    stored = store(map(searched, chain([first], parts)))
    for number, part in enumerate(stored):
        part = replace(part, document=document)
        scraps = Scraps(part)
        yield _with_tags(part, scraps.added_to(whole.mentions(number, scraps.rest), options))


def _with_tags(part: Part, mentions: Sequence[Mention]) -> Part:
    document, sentences = part.document, part.sentences
    # Only the tokens and sentences that `extract` made, and nobody built on, are ours to mend.
    if document.extracted and document.layout == UD and all(map(_is_bare, sentences)):
        sentences = _fitted(part, mentions)
        if not (part.before or document.scope):
            sentences[0].set_comment("lang", document.lang)
    layout = sentences[0].layout
    if layout.tag is None and layout.misc is None:
        document.layout = Layout((*layout.columns, "NER"), "NER", declared=True)
        sentences = [_with_tag_column(sentence, document.layout) for sentence in sentences]
    tagged = replace(part, sentences=sentences)
    write_mentions(tagged, mentions)
    return tagged


def _is_bare(sentence: Sentence) -> bool:
    columns = map(sentence.column, range(2, len(UD.columns) - 1))
    annotated = any(column.count("_") < len(column) for column in columns)
    return not (annotated or sentence.multiwords or sentence.empty_nodes or any(sentence.tags))


def _with_tag_column(sentence: Sentence, layout: Layout) -> Sentence:
    rows = [sentence.row(word) for word in range(len(sentence.forms))]
    for row in rows + sentence.other_rows():
        row.insert(-1, "_")
    cells = [cell for row in rows for cell in row]
    return Sentence(layout, sentence.comments, cells, sentence.multiwords, sentence.empty_nodes)


def _fitted(part: Part, mentions: Sequence[Mention]) -> list[Sentence]:
    """A token ends where a mention does, and a sentence does not end inside one."""
    edges = [edge for mention in mentions for edge in mention[:2]]
    runs: list[list[Sentence]] = []
    for sentence, (base, end) in zip(part.sentences, pairwise(part.starts), strict=True):
        first, after = bisect_left(edges, base), bisect_right(edges, base)
        if not (first % 2 and after % 2) or "newpar" in sentence.comments:
            runs.append([])
        own = edges[after : bisect_left(edges, end)]
        runs[-1].append(_cut_at(sentence, [edge - base for edge in own]) if own else sentence)
    return list(map(_joined, runs))


def _joined(sentences: list[Sentence]) -> Sentence:
    if len(sentences) == 1:
        return sentences[0]
    forms = [form for sentence in sentences for form in sentence.forms]
    items = [cell for sentence in sentences for cell in sentence.column(UD.misc)]
    return sentence_of(sentences[0].comments, forms, items)


def _cut_at(sentence: Sentence, offsets: Sequence[int]) -> Sentence:
    forms, ends = sentence.forms, sentence.ends
    cuts: dict[int, list[int]] = {}
    for offset in offsets:
        word = bisect_right(ends, offset)
        if word < len(ends) and (at := offset - ends[word] + len(forms[word])) > 0:
            cuts.setdefault(word, []).append(at)
    if not cuts:
        return sentence
    words: list[tuple[str, str]] = []
    for word, (form, items) in enumerate(zip(forms, sentence.column(UD.misc), strict=True)):
        words += _cut(form, items, cuts[word]) if word in cuts else [(form, items)]
    return sentence_of(sentence.comments, *zip(*words, strict=True))


def _cut(form: str, items: str, cuts: Sequence[int]) -> list[tuple[str, str]]:
    later = misc.put(items, "SpacesBefore", "")
    pieces = []
    for start, end in pairwise(sorted({0, *cuts, len(form)})):
        own = later if start else items
        pieces.append(
            (form[start:end], own if end == len(form) else misc.with_spaces_after(own, ""))
        )
    return pieces
