"""CoNLL-U: ten columns, CoNLL-U Plus, and the five of COMtext.SR and Universal NER."""

import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from conllu.exceptions import ParseException
from conllu.parser import parse_id_value

from toolkit.document import UD_COLUMNS, Document, Layout, Sentence, Token, parse_comment
from toolkit.errors import LineError, ToolkitError
from toolkit.readers.text import read_text, text_hash

_COMTEXT = Layout(("ID", "FORM", "LEMMA", "XPOS", "NER"), "NER")
_UNIVERSAL_NER = Layout(("ID", "FORM", "NER", "SOURCE:NER", "ANNOTATOR"), "NER")
_TAGS_ONLY = Layout(("ID", "FORM", "NER"), "NER")
_TAG = re.compile(r"O|[BI]-\w+")

_Block = list[tuple[int, str]]


def read_conllu(path: Path, name: str, encoding: str | None = None) -> Iterator[Document]:
    """Yield each document. One without a `# newdoc id` is called `name`."""
    text = read_text(path, encoding)
    blocks = _blocks(text)
    first = next(blocks, None)
    if first is None:
        raise ToolkitError("holds no tokens")
    layout, file_hash = _layout(first), text_hash(text)
    document, count = None, 0
    for block in chain([first], blocks):
        sentence = _sentence(block, layout)
        own_id = sentence.comment("newdoc id")
        if document is None or own_id is not None or sentence.comment("newdoc") is not None:
            if document:
                yield document
            count += 1
            document = Document(own_id or (name if count == 1 else f"{name}-{count}"), [], layout)
            document.source_hash = sentence.comment("source_hash") or ""
            if not own_id:
                document.source_hash = file_hash
        document.sentences.append(sentence)
    if document:
        yield document


def _blocks(text: str) -> Iterator[_Block]:
    """Each sentence's numbered lines. Comments set apart by a blank line join the next one."""
    block: _Block = []
    has_rows = False
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        comment = _is_comment(line)
        if has_rows and (comment or not line.strip()):
            yield block
            block, has_rows = [], False
        if line.strip():
            block.append((number, line))
            has_rows = not comment
    if has_rows:
        yield block


def _is_comment(line: str) -> bool:
    # Where FORM is the first column, a row can start with a hash.
    return line.startswith("#") and not re.match(r"#\S*\t\S", line)


def _layout(block: _Block) -> Layout:
    for number, line in block:
        if not _is_comment(line):
            cells = line.rstrip().split("\t")
            if len(cells) == len(UD_COLUMNS):
                return Layout()
            if len(cells) == 5:
                return _COMTEXT if _TAG.fullmatch(cells[4].upper()) else _UNIVERSAL_NER
            if len(cells) == 3:
                return _TAGS_ONLY
            raise LineError(number, f"{len(cells)} columns; CoNLL-U has 10, 5 or 3, parted by tabs")
        key, value = parse_comment(line)
        if key == "global.columns":
            columns = tuple(value.split())
            if "FORM" not in columns:
                raise LineError(number, "the declared columns lack FORM")
            tags = [c for c in columns if re.search(r"(^|:)(NE|NER|IOB2?|BIO)$", c)]
            return Layout(columns, tags[0] if tags else None, declared=True)
    raise AssertionError("a block has rows")


def _sentence(block: _Block, layout: Layout) -> Sentence:
    sentence = Sentence([], [])
    words = 0
    for number, line in block:
        if _is_comment(line):
            if parse_comment(line)[0] != "global.columns":
                sentence.comments.append(line)
            continue
        token = _token(line, number, layout, str(words + 1))
        if token.is_word:
            words += 1
            if int(token.id) != words:
                raise LineError(number, f"token {words} should come here; renumber the sentence")
        sentence.rows.append(token)
    if not words or any(not sentence.words_of(token) for token in sentence.tokens):
        raise LineError(block[-1][0], "the sentence lacks the rows of its words")
    if "MISC" not in layout.columns:
        _space_like_text(sentence)
    return sentence


def _token(line: str, number: int, layout: Layout, next_id: str) -> Token:
    cells = line.rstrip().split("\t")
    if len(cells) != len(layout.columns):
        raise LineError(number, f"{len(cells)} columns where {len(layout.columns)} are expected")
    filled = {c: cell for c, cell in zip(layout.columns, cells, strict=True) if cell != "_"}
    token = Token(filled.pop("ID", next_id), filled.pop("FORM", "_"), filled.pop("MISC", ""))
    try:
        readable = token.id == next_id or parse_id_value(token.id) is not None
    except ParseException:
        readable = False
    if not readable or not token.form.strip():
        raise LineError(number, "a row needs a token number and a form")
    if layout.tag_column:
        token.put("NER", filled.pop(layout.tag_column, ""))
    token.annotation = filled or None
    return token


def _space_like_text(sentence: Sentence) -> None:
    """Without MISC, only `# text` says which tokens touch."""
    text, at = sentence.comment("text") or "", 0
    for token in sentence.tokens:
        start = text.find(token.form, at)
        if start < 0:
            return
        at = start + len(token.form)
        if text[at : at + 1].strip():
            token.after = ""
