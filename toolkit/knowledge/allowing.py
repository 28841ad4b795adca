"""Spares what an allow list names, and nothing beside it."""

from collections.abc import Iterable, Iterator

from toolkit import labels
from toolkit.detect.passage import Passage
from toolkit.document import Annotation, Mention
from toolkit.knowledge.listed import Match, plain
from toolkit.knowledge.spans import merged, touching, without
from toolkit.text.regex import regex
from toolkit.text.spelling import NAME_WORD, key

_DIVISIBLE = labels.ORGANISATIONS | {"ADR", "TOP", "PROPN"}
_OPENS_PART, _ENDS_PART = regex(r"(?:[,;:(\n\t]|\s-|\d{5})\s*\Z"), regex(r"[ .]*[,;()\n]|\s+-\s")
_AROUND = 48


class Allowed:
    def __init__(self, passage: Passage, matches: Iterable[Match]) -> None:
        self._passage = passage
        self._matches: dict[int, list[Match]] = {}
        for match in matches:
            self._matches.setdefault(match.start, []).append(match)
        every = [Mention(*m[:2], "") for same in self._matches.values() for m in same]
        self._stretches = merged(every)

    def left_of(self, mention: Mention) -> Iterator[Mention]:
        """What is still to be replaced of a mention.

        "Ana Gil Soto" is somebody else than "Ana Gil", and "Calle de Madrid 5" is no town, so they
        go whole. Only a part that stands by itself stays: "Calle Mayor 5, Madrid".
        """
        text = self._passage.text
        spans = merged(
            [
                Mention(match.start, match.end, "")
                for stretch in touching(self._stretches, mention)
                for start in range(stretch.start, stretch.end)
                for match in self._matches.get(start, ())
                if self._applies(match, mention)
            ]
        )
        if not touching(spans, mention):
            yield mention
        elif not all(map(self._says_nothing, without(text, mention, spans))):
            apart = [span for span in spans if self._stands_apart(span, mention)]
            yield from without(text, mention, apart)

    def _applies(self, match: Match, mention: Mention) -> bool:
        label = match.entry.label
        is_same_kind = (
            label in ("", "PROPN", *labels.REPLACED_INSIDE, *labels.KEPT)
            or mention.label == "PROPN"
            or labels.group(label) == labels.group(mention.label)
        )
        return is_same_kind and not (
            match.inflected and mention.label == "PER" and self._is_another(match)
        )

    def _is_another(self, match: Match) -> bool:
        """Ivana Petrović is spelt with the forms of Ivan Petrović's two names."""
        text, start, end = self._passage.text, match.start, match.end
        words = tuple(map(Annotation, NAME_WORD.findall(text, start, end)))
        before, after = text[max(start - _AROUND, 0) : start], text[end : end + _AROUND]
        best = self._passage.language.grammar.read_name(words, before, after)[0]
        return plain(key(" ".join(best.lemmas))) != plain(key(match.entry.text))

    def _says_nothing(self, piece: Mention) -> bool:
        """A title, a legal form, an ending or a small word."""
        passage, language = self._passage, self._passage.language
        if piece.label not in _DIVISIBLE | {"PER"}:
            return False
        text = passage.text[piece.start : piece.end]
        if piece.label in labels.ORGANISATIONS:
            form = language.organisations.legal_form.match(passage.text, piece.start)
            if form and form.end() >= piece.end:
                return True
        if text.islower() and len(text) < 4 and passage.text[piece.start - 1] in "'’-":
            return True
        return all(
            (word in language.function_words and text.islower())
            or (
                word in language.names.never_names
                and len(word) > 1
                and not passage.lexicon.bearers(word)
            )
            for word in key(text).split()
        )

    def _stands_apart(self, span: Mention, mention: Mention) -> bool:
        text = self._passage.text
        if mention.label not in _DIVISIBLE or text[span.start : span.end].isdigit():
            return False
        opens = _OPENS_PART.search(text, max(span.start - 12, mention.start), span.start)
        ends = span.end >= mention.end - 1 or _ENDS_PART.match(text, span.end)
        # The first part of an address or a company is the street or the company itself.
        return bool(ends and (opens or (mention.label == "TOP" and span.start <= mention.start)))
