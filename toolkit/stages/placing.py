"""Finds the sentences and words that each replacement falls in."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass

from toolkit import labels
from toolkit.document import Part, Replacement


@dataclass(slots=True)
class Placed:
    """A replacement, or the share of one that is in one sentence."""

    replacement: Replacement
    sentence: int
    start: int  # In the sentence's text.
    end: int
    first_word: int
    end_word: int
    page: str
    text: str
    lemma: str


def place(
    part: Part, replacements: Iterable[Replacement], keep_tokens: bool, with_lemmas: bool = True
) -> list[Placed]:
    """In order. White space around a mention is not part of it."""
    placed: list[Placed] = []
    sentences, starts, paged = part.sentences, part.starts, part.document.layout.misc is not None
    for replacement in replacements:
        mention, text = replacement.mention, replacement.text
        # A small word that had joined the original may stand apart from the surrogate.
        joined = mention.label == labels.AGREEMENT and part.text[mention.start - 1].isalpha()
        text = text if joined else text.strip()
        lemma = replacement.lemma if with_lemmas else ""
        index = bisect_right(starts, mention.start) - 1
        while starts[index] < mention.end:
            sentence, base = sentences[index], starts[index]
            index += 1
            start = max(mention.start - base, 0)
            share = sentence.text[start : mention.end - base]
            if not (original := share.strip()):
                continue
            start += share.index(original[0])
            end, ends = start + len(original), sentence.ends
            first = bisect_right(ends, start)
            end_word = bisect_right(ends, ends[bisect_left(ends, end)])
            own = text
            if starts[index] < mention.end and part.text[starts[index] : mention.end].strip():
                # Each sentence gets as many words as it had, and the last one the rest.
                count, words = len(original.split()), text.split()
                own, text, lemma = " ".join(words[:count]), " ".join(words[count:]), ""
            # Where tokens must stay, a small word is better left than made "del …" or "dela".
            if keep_tokens and mention.label == labels.AGREEMENT:
                fused = "" in sentence.forms[first:end_word]
                if fused or len(own.split()) != len(original.split()):
                    break
            page = sentence.page(first) if paged else ""
            placed.append(
                Placed(replacement, index - 1, start, end, first, end_word, page, own, lemma)
            )
    return placed
