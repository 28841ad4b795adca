"""Between a document's IOB2 tags and mentions in its text."""

import re
from collections.abc import Iterable

from toolkit import labels
from toolkit.document import Document, Mention, Sentence, Token

DETAILS = ("Kind", "FoundBy", "Confidence")
_TAG = re.compile(r"(?:([BIESLU])-)?(.*)", re.IGNORECASE)
_OUTSIDE = ("", "O", "o", "0", "-", "_", "*")


def is_tagged(document: Document) -> bool:
    return any(row.get("NER") for sentence in document.sentences for row in sentence.rows)


def tag_of(sentence: Sentence, token: Token) -> str:
    """A multiword token has the first tag among its words."""
    for word in sentence.words_of(token):
        if (tag := word.get("NER")) not in _OUTSIDE:
            return tag
    return ""


def read_mentions(document: Document) -> list[Mention]:
    """A stray I- starts a mention, so that a broken tag never lets one through."""
    mentions: list[Mention] = []
    open_in = None
    for start, end, token, sentence in document.placed():
        tag = tag_of(sentence, token)
        if not (parts := _TAG.fullmatch(tag)) or not tag:
            open_in = None
            continue
        label = labels.ours(parts[2])
        continues = (parts[1] or "I").upper() in "IEL" and open_in is sentence
        if continues and mentions[-1].label == label:
            mentions[-1] = mentions[-1]._replace(end=end)
        else:
            kind, found_by, confidence = map(sentence.words_of(token)[0].get, DETAILS)
            sure = float(confidence) if re.fullmatch(r"[01](\.\d+)?", confidence) else 1.0
            mentions.append(Mention(start, end, label, kind, found_by or "input", sure))
        open_in = sentence
    return mentions


def write_mentions(document: Document, mentions: Iterable[Mention]) -> None:
    """Tag every token that a mention touches, and the rest O. Tags already there stay."""
    pending = iter(mentions)
    mention, last = next(pending, None), None
    for start, end, token, sentence in document.placed():
        while mention and mention.end <= start:
            mention = next(pending, None)
        words = sentence.words_of(token)
        if tag_of(sentence, token):
            last = None
        elif not mention or mention.start >= end:
            for word in words:
                word.put("NER", "O")
        else:
            for word in words:
                begins = last != (mention, id(sentence))
                word.put("NER", f"{'B' if begins else 'I'}-{mention.label}")
                if begins:
                    details = (mention.kind, mention.found_by, f"{mention.confidence:.2f}")
                    for key, value in zip(DETAILS, details, strict=True):
                        word.put(key, value)
                last = (mention, id(sentence))
