"""A reader's text, cut into paragraphs, sentences and tokens by spaCy."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from toolkit import languages, misc
from toolkit.document import Document, Sentence, Token
from toolkit.errors import ToolkitError
from toolkit.source import Source
from toolkit.stages.tokens import STANDS_ALONE

if TYPE_CHECKING:
    from spacy.tokenizer import Tokenizer

_CHUNK = re.compile(r".{1,100000}(?:\s|\Z)|\S{1,100000}", re.DOTALL)
_PARAGRAPH_BREAK = re.compile(r"(?:\r?\n|\r(?!\n))\s*[\r\n]|\f|\u2029")
_LONG_SENTENCE = 400


@cache
def _tokenizer(lang: str) -> "Tokenizer":
    import spacy  # Half a second that pseudonymize and render need not pay.

    supported = lang in languages.SUPPORTED
    tokenizer: Tokenizer = spacy.blank(lang if supported else "xx").tokenizer
    abbreviations = languages.load(lang).abbreviations if supported else frozenset()
    forms = {form for word in abbreviations for form in (word, word.capitalize(), word.upper())}
    forms |= {form for form in tokenizer.rules or () if re.fullmatch(r"[^\W\d]{2,}\.", form)}
    return type(tokenizer)(
        tokenizer.vocab,
        rules={form: [{"ORTH": form}] for form in sorted(forms)},
        prefix_search=STANDS_ALONE.match,
        infix_finditer=STANDS_ALONE.finditer,
    )


def to_document(source: Source, name: str, source_hash: str, lang: str) -> Document:
    text = source.text
    spans = list(_token_spans(text, lang))
    if not spans:
        raise ToolkitError("; ".join(["holds no text", *source.notices]))
    place = _Anchors(source)
    regions = {aside.start: aside.role for aside in source.asides}
    document = Document(name, [], source_hash=source_hash)
    rows: list[Token] = []
    for (start, end), (following, _) in zip(spans, [*spans[1:], (len(text), 0)], strict=True):
        form = text[start:end]
        new_paragraph = not rows or _PARAGRAPH_BREAK.search(rows[-1].after)
        if new_paragraph or _starts_sentence(rows, form):
            rows = []
            comments = ["# newpar"] if new_paragraph else []
            comments += [f"# region = {regions[start]}"] if start in regions else []
            document.sentences.append(Sentence(comments, rows))
        spaced = misc.with_spaces_after(place.misc(start, end), text[end:following])
        rows.append(Token(str(len(rows) + 1), form, spaced))
    for number, sentence in enumerate(document.sentences, 1):
        sentence.comments.append(f"# sent_id = {sentence_prefix(name)}-s{number}")
        sentence.refresh_text()
    first = document.sentences[0]
    first.rows[0].put("SpacesBefore", misc.escape(text[: spans[0][0]]))
    sizes = " ".join(f"{width:.0f}x{height:.0f}" for width, height in source.page_sizes)
    about = {"newdoc id": name, "source_hash": source_hash, "lang": lang, "page_sizes": sizes}
    first.comments[:0] = [f"# {key} = {value}" for key, value in about.items() if value]
    return document


def sentence_prefix(document_id: str) -> str:
    """In a sentence's id, a space is not allowed and a slash marks a parallel corpus."""
    return re.sub(r"[\s/]", "_", document_id)


def _token_spans(text: str, lang: str) -> Iterator[tuple[int, int]]:
    tokenizer = _tokenizer(lang)
    for chunk in _CHUNK.finditer(text):
        rows = tokenizer(chunk[0]).to_array(["IDX", "LENGTH"]).tolist()
        for at, length in rows:
            if not chunk[0][at].isspace():
                yield chunk.start() + at, chunk.start() + at + length


def _starts_sentence(rows: list[Token], form: str) -> bool:
    last = rows[-1]
    spaces = last.after
    if not spaces:
        return False
    if "\n" in spaces or "\r" in spaces:
        # A line that runs on ends in a small word or a comma, or the next one starts small.
        runs_on = last.form.islower() or last.form in ",-" or form[0].islower()
        if not runs_on or any("\t" in row.after for row in rows):
            return True
    stop = rows[-2] if last.form in '»”")' and len(rows) > 1 else last
    numbering = len(rows) == 2 and len(rows[0].form) < 3
    opens = form[0].isupper() or form in "¿¡«“"
    return (stop.form in ".?!" and opens and not numbering) or len(rows) >= _LONG_SENTENCE


class _Anchors:
    def __init__(self, source: Source) -> None:
        self._anchors = source.anchors
        self._starts = [anchor.start for anchor in source.anchors]
        self._ends = [anchor.end for anchor in source.anchors]

    def misc(self, start: int, end: int) -> str:
        anchors = self._anchors[bisect_right(self._ends, start) : bisect_left(self._starts, end)]
        if not anchors:
            return ""
        page = anchors[0].page
        boxes = (
            f"{anchor.page}:" * (anchor.page != page) + ",".join(f"{n:.1f}" for n in anchor.box)
            for anchor in anchors
        )
        return f"Page={page}|Box={';'.join(boxes)}"
