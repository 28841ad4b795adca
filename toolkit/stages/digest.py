"""The distinct mentions of a case or a long document, in one short text."""

import re
from collections.abc import Iterator, Sequence

from toolkit.document import Annotation, Mention
from toolkit.languages.rules import Language
from toolkit.stages.tagged import Tagged
from toolkit.text.spelling import fold

_AROUND = 64


class Digest:
    """Grows with the people and things that are mentioned, not with the texts."""

    def __init__(self) -> None:
        self._seen: set[tuple[str, str]] = set()
        self._excerpts: list[str] = []
        self._length = 0
        self._mentions: list[Mention] = []
        self._annotations: dict[int, Annotation] = {}

    def add(self, tagged: Tagged) -> None:
        """Neighbouring mentions stay together: a postcode says which town is meant."""
        for cluster in _clusters([m for m in tagged.mentions if _is_telling(tagged, m)]):
            texts = {(m.label, tagged.text[m.start : m.end]) for m in cluster}
            if texts <= self._seen:
                continue
            self._seen |= texts
            start = max(cluster[0].start - _AROUND, 0)
            moved = self._length - start
            self._excerpts.append(f"{tagged.text[start : cluster[-1].end + _AROUND]}\n\n")
            self._length += len(self._excerpts[-1])
            for mention in cluster:
                self._mentions.append(mention.at(mention.start + moved, mention.end + moved))
                if tagged.annotation:
                    for word in re.finditer(r"\w+", tagged.text[mention.start : mention.end]):
                        at = mention.start + word.start()
                        self._annotations[at + moved] = tagged.annotation(at)

    def as_tagged(self, language: Language) -> Tagged:
        annotations, nothing = self._annotations, Annotation("")
        text = "".join(self._excerpts)
        return Tagged(text, self._mentions, language, (), lambda at: annotations.get(at, nothing))


def _is_telling(tagged: Tagged, mention: Mention) -> bool:
    """Whether it bears on the surrogates of the other texts."""
    if mention.label == "DATE":
        before = fold(tagged.text[max(mention.start - _AROUND, 0) : mention.start])
        return mention.kind == "birth" or bool(tagged.language.dates.birth_cue.search(before))
    return mention.label not in ("MONEY", "LAW")


def _clusters(mentions: Sequence[Mention]) -> Iterator[Sequence[Mention]]:
    first = 0
    for at, mention in enumerate(mentions, 1):
        if at == len(mentions) or mentions[at].start - mention.end > _AROUND // 2 or at - first > 7:
            yield mentions[first:at]
            first = at
