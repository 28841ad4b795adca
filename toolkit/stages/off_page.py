"""Scraps of text that are on no page: a list's choices, a note of one word, an author.

With nothing round them the tagger guesses, so they are searched apart, and no guess spreads.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from toolkit import labels, languages
from toolkit.detect.file_names import find_in_file_name
from toolkit.detect.passage import Passage
from toolkit.detect.spread import Known
from toolkit.document import BY_TAGGER, Mention, Part
from toolkit.options import Options
from toolkit.overlaps import overlapping
from toolkit.source import Role
from toolkit.stages.accounts import account_in
from toolkit.stages.finding import find_mentions

_WORDS, _SURE, _DIGITS = 3, 0.7, 4


class Scraps:
    def __init__(self, part: Part) -> None:
        self._text, self._lang = part.text, part.document.lang
        self._spans = list(_scraps(part))

    @property
    def rest(self) -> str:
        """The part's text with the scraps blanked."""
        pieces, done = list[str](), 0
        for start, end, _ in self._spans:
            pieces += self._text[done:start], "\n" * (end - start)
            done = end
        return "".join(pieces) + self._text[done:]

    def added_to(self, mentions: Sequence[Mention], options: Options) -> Sequence[Mention]:
        if not self._spans:
            return mentions
        text, language = self._text, languages.load(self._lang)
        found = find_mentions(
            "".join(text[it[0] : it[1]] for it in self._spans), self._lang, options
        )
        known = Known(Passage(text, language), mentions)
        added, at = list[Mention](), 0
        for start, end, role in self._spans:
            moved, at, scrap = start - at, at + end - start, text[start:end].rstrip()
            own = [
                it.at(max(it.start + moved, start), min(it.end + moved, start + len(scrap)))
                for it in overlapping(found, start - moved, at)
            ]
            own = [it for it in own if not _is_guess(it, text[it.start : it.end])]
            if role == Role.AUTHOR:  # It goes whole. Just a name keeps that person's surrogate.
                author = account_in(text, start, end)
                own = [it for it in own if it[:2] == author[:2]] or [author]
            elif not own and scrap.isascii() and " " not in scrap:
                named = find_in_file_name(scrap, language, known)
                own = [it.at(start + it.start, start + it.end) for it in named]
            added += own
        return sorted([*mentions, *added])


def _scraps(part: Part) -> Iterator[tuple[int, int, str]]:
    sentences = part.sentences
    opening = [at for at, sentence in enumerate(sentences) if "newpar" in sentence.comments]
    for first, stop in pairwise([*opening, len(sentences)]):
        if (role := sentences[first].comment("region")) in (Role.AUTHOR, Role.OFF_PAGE):
            start, end = part.starts[first], part.starts[stop]
            if role == Role.AUTHOR or len(part.text[start:end].split()) <= _WORDS:
                yield start, end, role


def _is_guess(find: Mention, words: str) -> bool:
    """At a short code, such as a rank or a size."""
    is_weak = find.found_by in (BY_TAGGER, "repeat") and find.confidence < _SURE
    is_name = find.label in labels.NAMES and (len(words) > _DIGITS or words.istitle())
    return is_weak and not is_name and sum(map(str.isdigit, words)) < _DIGITS
