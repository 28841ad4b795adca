"""Carries mentions over to the gold's own spacing and tokens."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from toolkit.document import Mention, Part
from toolkit.errors import ToolkitError
from toolkit.labelled import Labelled
from toolkit.text.spacing import visible


def aligned(predicted: Sequence[Labelled], golds: Iterable[Labelled]) -> Iterator[list[Mention]]:
    """The predicted mentions of each gold document, found by the characters that are no space.

    So the ids, the tokens, and either the documents' order or their borders may differ.
    """
    texts = [visible(document.text) for document in predicted]
    bases = [0, *accumulate(map(len, texts))]
    whole, opening = "".join(texts), dict(zip(texts, bases, strict=False))
    mentions = []
    for document, base in zip(predicted, bases, strict=False):
        offsets = _visible_offsets(document.text)
        mentions += [
            mention.at(*(base + bisect_left(offsets, edge) for edge in mention[:2]))
            for mention in document.mentions
        ]
    starts, at = [mention.start for mention in mentions], 0
    for number, gold in enumerate(golds, 1):
        text, offsets = visible(gold.text), _visible_offsets(gold.text)
        if not whole.startswith(text, at):
            if text not in opening:
                raise ToolkitError(f"it lacks the text of gold document {number}")
            at = opening[text]
        own = mentions[bisect_left(starts, at) : bisect_left(starts, at + len(text))]
        yield [
            m.at(offsets[m.start - at], offsets[min(m.end - at, len(text)) - 1] + 1) for m in own
        ]
        at += len(text)


def _visible_offsets(text: str) -> list[int]:
    return [at for at, character in enumerate(text) if not character.isspace()]


def on_tokens(mentions: Sequence[Mention], part: Part) -> list[Mention]:
    """As `tag` writes them into a treebank: in whole tokens, and each within one sentence."""
    ends, placed = [mention.end for mention in mentions], list[Mention]()
    for sentence, base in zip(part.sentences, part.starts, strict=False):
        last = None
        for form, end in zip(sentence.forms, sentence.ends, strict=True):
            start, end = base + end - len(form), base + end
            at = bisect_right(ends, start)
            if form and at < len(mentions) and mentions[at].start < end:
                placed.append(mentions[at].at(placed.pop().start if at == last else start, end))
                last = at
    return placed
