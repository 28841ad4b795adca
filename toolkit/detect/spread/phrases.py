"""Known places, streets and organisations, in any case and in their short forms."""

from collections.abc import Iterator, Sequence

from toolkit import labels
from toolkit.detect.passage import Passage, Word
from toolkit.document import Mention

_LONGEST = 10
_LABELS = labels.ORGANISATIONS | {"TOP", "PROPN", "ADR"}


class KnownPhrases:
    def __init__(self, passage: Passage, mentions: Sequence[Mention]) -> None:
        self._known: dict[str, Mention] = {}
        for mention in mentions:
            for form in _forms(passage, mention) if mention.label in _LABELS else ():
                if len(phrase := " ".join(word.folded for word in form)) > 2:
                    self._known.setdefault(phrase, mention)
        self._openings = {phrase.partition(" ")[0] for phrase in self._known}

    def find(self, passage: Passage) -> Iterator[Mention]:
        for index, first in enumerate(passage.words):
            if first.folded not in self._openings:
                continue
            for last in range(index, min(index + _LONGEST, len(passage.words))):
                if last > index and len(passage.gap(last).strip()) > 1:
                    break
                words = passage.words[index : last + 1]
                known = self._known.get(" ".join(word.folded for word in words))
                if known and _is_meant(passage, words, known):
                    # One word gives way to a person's name; a longer phrase does not.
                    confidence = min(0.82 if last > index else 0.74, known.confidence)
                    yield Mention(
                        first.start, words[-1].end, known.label, known.kind, "repeat", confidence
                    )


def _forms(passage: Passage, mention: Mention) -> Iterator[list[Word]]:
    """A street without its number or its type; a company without its legal form or its trade."""
    language, (start, end) = passage.language, mention[:2]
    if mention.label == "ADR":
        tail = language.places.street_number.search(passage.folded, start, end)
    else:
        tail = language.organisations.legal_form.search(passage.text, start, end)
    words = passage.words_in(start, tail.start() if tail else end)
    if mention.label != "ADR" or not _is_everyday(passage, words[:1]) or len(words) > 1:
        yield words
    if mention.label == "ADR" and len(words) > 1 and not _is_everyday(passage, words[1:]):
        yield [word for word in words[1:] if word.folded not in language.places.street_links]
    if mention.label in labels.ORGANISATIONS:
        own = [word for word in words if not language.is_trade_word(word.folded)]
        if len(own) > 1 or not _is_everyday(passage, own):
            yield own
        elif len(words) > 2 and words[0].folded in passage.lexicon.trades:
            yield words[1:]  # "Los Olivos"


def _is_everyday(passage: Passage, words: list[Word]) -> bool:
    return all(len(word.text) < 3 or passage.lexicon.is_ordinary(word.folded) for word in words)


def _is_meant(passage: Passage, words: list[Word], known: Mention) -> bool:
    if not _is_everyday(passage, words):
        return words[0].capitalised or known.label != "PROPN"
    return words[-1].capitalised and (len(words) > 1 or passage.is_proper(words[0]))
