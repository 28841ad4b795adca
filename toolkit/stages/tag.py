"""Tags a document's personal data."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import pairwise

from toolkit import misc
from toolkit.cleaned import Cleaned
from toolkit.detect import detect
from toolkit.detect.passage import Passage
from toolkit.document import Document, Mention, Sentence, Token
from toolkit.languages.rules import Language
from toolkit.stages.iob import is_tagged, write_mentions


def tag(document: Document, language: Language) -> None:
    cleaned = Cleaned(document.text)
    mentions = [
        found.at(*cleaned.raw_span(found.start, found.end))
        for found in detect(Passage(cleaned.text, language))
    ]
    if _is_as_extracted(document):
        _fit_to(document, mentions)
        document.sentences[0].set_comment("lang", language.code)
    layout = document.layout
    if not layout.tag_column and "MISC" not in layout.columns:
        document.layout = layout._replace(columns=(*layout.columns, "NER"), tag_column="NER")
    write_mentions(document, mentions)


def _is_as_extracted(document: Document) -> bool:
    """Only the tokens and sentences that `extract` made, and nobody built on, are ours to mend."""
    rows = (row for sentence in document.sentences for row in sentence.rows)
    ours = bool(document.comment("source_hash") and document.comment("lang"))
    return ours and not is_tagged(document) and all(r.is_word and not r.annotation for r in rows)


def _fit_to(document: Document, mentions: Sequence[Mention]) -> None:
    """A token ends where a mention does, and a sentence does not end inside one."""
    edges = [edge for mention in mentions for edge in mention[:2]]
    sentences: list[Sentence] = []
    at = len(document.leading_space)
    for sentence in document.sentences:
        inside = bisect_left(edges, at) % 2 and bisect_right(edges, at) % 2
        joined = bool(inside) and sentence.comment("newpar") is None
        rows = []
        for token in sentence.rows:
            end = at + len(token.form)
            cuts = edges[bisect_right(edges, at) : bisect_left(edges, end)]
            following = end + len(token.after)
            rows += _cut(token, [cut - at for cut in cuts]) if cuts else [token]
            at = following
        if joined or len(rows) > len(sentence.rows):
            first = sentences.pop() if joined else Sentence(sentence.comments, [])
            sentence = Sentence(first.comments, first.rows + rows)
            for number, row in enumerate(sentence.rows, 1):
                row.id = str(number)
            sentence.refresh_text()
        sentences.append(sentence)
    document.sentences = sentences


def _cut(token: Token, cuts: Sequence[int]) -> list[Token]:
    forms = [token.form[a:b] for a, b in pairwise(sorted({0, *cuts, len(token.form)}))]
    later = misc.put(token.misc, "SpacesBefore", "")
    pieces = [Token("", form, later if at else token.misc) for at, form in enumerate(forms)]
    for piece in pieces[:-1]:
        piece.after = ""
    return pieces
