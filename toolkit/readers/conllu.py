"""CoNLL-U: ten columns, CoNLL-U Plus, and the five of COMtext.SR and Universal NER."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby, islice, repeat
from pathlib import Path
from typing import NamedTuple

from toolkit import columns
from toolkit.columns import Layout
from toolkit.document import PART_WORDS, Document, Part, in_parts
from toolkit.errors import LineError, ToolkitError
from toolkit.readers.rows import Block, blocks, line_of, read_comments, read_sentence
from toolkit.readers.text import stream_text, text_hash
from toolkit.sentence import Comments, Sentence
from toolkit.text.regex import regex

OPENING = 100  # The sentences that tell a file's columns, and seed a document without an id.
_TAG = regex(r"(?i)\s*(?:O|[BIESLU]\s*[-_].+)\s*")
_TAG_COLUMN = regex(r"(?i)(^|:)(NE|NER|IOB2?|BIO)$")


class Opening(NamedTuple):
    layout: Layout
    text_hash: str


def read_conllu(
    path: Path, name: str, encoding: str | None = None, size: int = PART_WORDS
) -> Iterator[Part]:
    """Yield each document's parts. One without a `# newdoc id` is called `name`."""
    rest = blocks(stream_text(path, encoding))
    opening, first = read_opening(list(islice(rest, OPENING)))
    sentences = chain(first, map(read_sentence, rest, repeat(opening.layout)))
    yield from parts_of(sentences, opening, name, size)


def read_opening(first: Sequence[Block]) -> tuple[Opening, list[Sentence]]:
    if not first:
        raise ToolkitError("holds no tokens")
    layout = _layout(first)
    sentences = [read_sentence(block, layout) for block in first]
    return Opening(layout, text_hash("".join(it.text for it in sentences))), sentences


def opens_document(comments: Comments) -> bool:
    return "newdoc id" in comments or "newdoc" in comments


def parts_of(
    sentences: Iterable[Sentence], opening: Opening, name: str, size: int, count: int = 0
) -> Iterator[Part]:
    """`count` is that of the file's earlier documents."""
    document = None

    def document_of(sentence: Sentence) -> Document:
        nonlocal document, count
        if document is None or opens_document(sentence.comments):
            count += 1
            own_id, source_hash, lang = map(sentence.comment, ("newdoc id", "source_hash", "lang"))
            document = Document(
                own_id or (name if count == 1 else f"{name}-{count}"),
                opening.layout,
                source_hash if own_id else opening.text_hash,
                lang,
                extracted=bool(source_hash and lang),
                scope=sentence.comment("scope") if "segment" in sentence.comments else "",
            )
        return document

    for owner, own in groupby(sentences, document_of):
        yield from in_parts(owner, own, size)


def _layout(opening: Sequence[Block]) -> Layout:
    """By most rows, so that an odd first one decides nothing."""
    if declared := read_comments(opening[0]).get("global.columns"):
        names = tuple(declared.partition("=")[2].split())
        names = names if "FORM" in names else tuple(map(str.upper, names))
        if "FORM" not in names or len(set(names)) < len(names):
            raise LineError(1, "the declared columns lack FORM, or have a name twice")
        return Layout(names, next(filter(_TAG_COLUMN.search, names), None), declared=True)
    lines = (
        (block, at, row.rstrip().split("\t"))
        for block in opening
        for at, row in enumerate(block[0]["rows"].split("\n")[:-1])
    )
    sample = list(islice(lines, 500))
    rows = [row for _, _, row in sample]
    [(width, _)] = Counter(map(len, rows)).most_common(1)
    if width == 5:
        third, fifth = (_tags(row[at] for row in rows if len(row) == 5) for at in (2, 4))
        return columns.UNIVERSAL_NER if third > fifth else columns.COMTEXT
    if width not in (3, 10):
        line = next(line_of(block) + at for block, at, row in sample if len(row) == width)
        raise LineError(line, f"{width} columns; CoNLL-U has 10, 5 or 3, parted by tabs")
    return columns.UD if width == 10 else columns.TAGS_ONLY


def _tags(cells: Iterable[str]) -> int:
    return sum(bool(_TAG.fullmatch(cell)) for cell in cells)
