"""A reader's text, cut into paragraphs, sentences and tokens by spaCy."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from toolkit import languages, misc
from toolkit.columns import UD
from toolkit.document import Document, Part, in_parts, sentence_id
from toolkit.errors import ToolkitError
from toolkit.sentence import Comments, Sentence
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


class Token(NamedTuple):
    form: str
    after: str  # Its white space.
    misc: str


def extract(source: Source, name: str, source_hash: str, lang: str, size: int) -> Iterator[Part]:
    text = source.text
    spans = list(_token_spans(text, lang))
    if not spans:
        raise ToolkitError("; ".join(["holds no text", *source.notices]))
    sizes = " ".join(f"{width:.0f}x{height:.0f}" for width, height in source.page_sizes)
    about = {"newdoc id": name, "source_hash": source_hash, "lang": lang, "page_sizes": sizes}
    sentences = (
        sentence_of(
            {key: f"# {key} = {value}" for key, value in about.items() if value and number == 1}
            | comments
            | {"sent_id": f"# sent_id = {sentence_id(name, number)}"},
            [(token.form, token.misc) for token in tokens],
        )
        for number, (comments, tokens) in enumerate(_sentences(source, spans), 1)
    )
    return in_parts(Document(name, UD, source_hash, lang, extracted=True), sentences, size)


def sentence_of(comments: Comments, words: Iterable[tuple[str, str]]) -> Sentence:
    """Ten columns from each word's form and MISC."""
    cells: list[str] = []
    for number, (form, items) in enumerate(words, 1):
        cells += (str(number), form, *"_______", items, "\n")
    return Sentence(UD, comments, cells)


def _sentences(
    source: Source, spans: Sequence[tuple[int, int]]
) -> Iterator[tuple[Comments, list[Token]]]:
    text, place = source.text, _Anchors(source)
    regions = {aside.start: aside.role for aside in source.asides}
    comments: Comments = {}
    tokens: list[Token] = []
    for (start, end), (following, _) in zip(spans, [*spans[1:], (len(text), 0)], strict=True):
        form, after = text[start:end], text[end:following]
        items = misc.with_spaces_after(place.misc(start, end), after)
        if not tokens:
            items = misc.put(items, "SpacesBefore", misc.escape(text[:start]))
        new_paragraph = not tokens or _PARAGRAPH_BREAK.search(tokens[-1].after)
        if new_paragraph or _starts_sentence(tokens, form):
            if tokens:
                yield comments, tokens
            comments, tokens = {"newpar": "# newpar"} if new_paragraph else {}, []
            if start in regions:
                comments["region"] = f"# region = {regions[start]}"
        tokens.append(Token(form, after, items))
    yield comments, tokens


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
            return misc.EMPTY
        page = anchors[0].page
        boxes = (
            f"{anchor.page}:" * (anchor.page != page) + ",".join(f"{n:.1f}" for n in anchor.box)
            for anchor in anchors
        )
        return f"Page={page}|Box={';'.join(boxes)}"
