"""Tags a document's personal data."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from toolkit import languages, misc
from toolkit.cleaned import Cleaned
from toolkit.columns import UD, Layout
from toolkit.detect import detect
from toolkit.detect.passage import Passage
from toolkit.document import Mention, Part
from toolkit.sentence import Sentence
from toolkit.stages.extract import sentence_of
from toolkit.stages.iob import write_mentions


def tag(part: Part) -> Part:
    """The part given is used up."""
    document, sentences = part.document, part.sentences
    cleaned = Cleaned(part.text)
    mentions = [
        found.at(*cleaned.raw_span(found.start, found.end))
        for found in detect(Passage(cleaned.text, languages.load(document.lang)))
    ]
    # Only the tokens and sentences that `extract` made, and nobody built on, are ours to mend.
    if document.extracted and document.layout == UD and all(map(_is_bare, sentences)):
        sentences = _fitted(part, mentions)
        if not part.before:
            sentences[0].set_comment("lang", document.lang)
    layout = sentences[0].layout
    if layout.tag is None and layout.misc is None:
        document.layout = Layout((*layout.columns, "NER"), "NER", declared=True)
        sentences = [_with_tag_column(sentence, document.layout) for sentence in sentences]
    tagged = replace(part, sentences=sentences)
    write_mentions(tagged, mentions)
    return tagged


def _is_bare(sentence: Sentence) -> bool:
    annotated = any(set(sentence.column(at)) != {"_"} for at in range(2, len(UD.columns) - 1))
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
    sentences: list[Sentence] = []
    for sentence, base in zip(part.sentences, part.starts, strict=False):
        inside = bisect_left(edges, base) % 2 and bisect_right(edges, base) % 2
        words: list[tuple[str, str]] = []
        for (form, items), end in zip(_words(sentence), sentence.ends, strict=True):
            start = base + end - len(form)
            cuts = edges[bisect_right(edges, start) : bisect_left(edges, base + end)]
            words += _cut(form, items, [cut - start for cut in cuts]) if cuts else [(form, items)]
        if inside and "newpar" not in sentence.comments:
            earlier = sentences.pop()
            sentence = sentence_of(earlier.comments, [*_words(earlier), *words])
        elif len(words) > len(sentence.forms):
            sentence = sentence_of(sentence.comments, words)
        sentences.append(sentence)
    return sentences


def _words(sentence: Sentence) -> Iterator[tuple[str, str]]:
    return zip(sentence.forms, sentence.column(UD.misc), strict=True)


def _cut(form: str, items: str, cuts: Sequence[int]) -> list[tuple[str, str]]:
    later = misc.put(items, "SpacesBefore", "")
    pieces = []
    for start, end in pairwise(sorted({0, *cuts, len(form)})):
        own = later if start else items
        pieces.append(
            (form[start:end], own if end == len(form) else misc.with_spaces_after(own, ""))
        )
    return pieces
