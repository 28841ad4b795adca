"""Tags a document's personal data."""

from bisect import bisect_right
from collections.abc import Sequence

from toolkit.detect import detect
from toolkit.detect.passage import Passage
from toolkit.document import Document, Mention, Sentence
from toolkit.languages.rules import Language
from toolkit.spelling import Cleaned
from toolkit.stages.iob import write_mentions


def tag(document: Document, language: Language) -> None:
    cleaned = Cleaned(document.text)
    mentions = [
        found.at(*cleaned.raw_span(found.start, found.end))
        for found in detect(Passage(cleaned.text, language))
    ]
    # Only the sentences that `extract` made are ours to mend.
    if document.comment("source_hash") and document.comment("lang"):
        _join_split_sentences(document, mentions)
        document.sentences[0].set_comment("lang", language.code)
    layout = document.layout
    if not layout.tag_column and "MISC" not in layout.columns:
        document.layout = layout._replace(columns=(*layout.columns, "NER"), tag_column="NER")
    write_mentions(document, mentions)


def _join_split_sentences(document: Document, mentions: Sequence[Mention]) -> None:
    """A sentence cannot end inside a mention: that was an abbreviation or a wrapped line."""
    starts = [mention.start for mention in mentions]
    sentences: list[Sentence] = []
    at = len(document.leading_space)
    for sentence in document.sentences:
        index = bisect_right(starts, at - 1) - 1
        split = index >= 0 and mentions[index].end > at
        at += sum(len(token.form) + len(token.after) for token in sentence.tokens)
        rows = sentences[-1].rows + sentence.rows if split else []
        if (
            split
            and sentence.comment("newpar") is None
            and all(r.is_word and not r.annotation for r in rows)
        ):
            for number, row in enumerate(rows, 1):
                row.id = str(number)
            sentences[-1] = Sentence(sentences[-1].comments, rows)
            sentences[-1].refresh_text()
        else:
            sentences.append(sentence)
    document.sentences = sentences
