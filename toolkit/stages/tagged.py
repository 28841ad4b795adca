"""What the planning of replacements sees of a document."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import NamedTuple

from toolkit import languages
from toolkit.document import Annotation, Mention
from toolkit.languages.mixed import Stretch, by_language, stretches_of
from toolkit.languages.rules import Language


class Tagged(NamedTuple):
    """A document, or a part of a long one."""

    text: str
    mentions: Sequence[Mention]  # In order.
    language: Language
    titles: Sequence[str] = ()  # Its id and its file's name, which are pseudonymised too.
    # That of the token at an offset. None where the input has no lemmas, tags or features.
    annotation: Callable[[int], Annotation] | None = None

    def stretches(self) -> list[Stretch]:
        """By language. None ends inside a mention."""

        def clear(at: int) -> int:
            before = bisect_left(self.mentions, (at,))
            return max(at, self.mentions[before - 1].end) if before else at

        found = stretches_of(self.text, self.language.code)
        return [Stretch(clear(start), clear(end), lang) for start, end, lang in found]

    def split(self, stretches: Sequence[Stretch]) -> list["Tagged"]:
        """One for each language, with the same offsets. The first has the titles."""
        if [it.lang for it in stretches] == [self.language.code]:
            return [self]
        mentions: dict[str, list[Mention]] = {it.lang: [] for it in stretches}
        for start, end, lang in stretches:
            first, stop = (bisect_left(self.mentions, (at,)) for at in (start, end))
            mentions[lang] += self.mentions[first:stop]
        own = [
            Tagged(text, mentions[lang], languages.load(lang), (), self.annotation)
            for lang, text in by_language(self.text, stretches)
        ]
        return [own[0]._replace(titles=self.titles), *own[1:]]
