"""The initials of known organisations."""

from collections.abc import Iterable, Iterator

from toolkit import labels
from toolkit.detect.passage import Passage, Span
from toolkit.document import Mention
from toolkit.languages.acronyms import ACRONYM, initials_of, letters_of
from toolkit.text.regex import regex
from toolkit.text.spelling import HYPHENATED_ENDING

# ("TVCH"), (en adelante, BBVA)
_DEFINED = regex(
    r"""[\s,.“”"»]{0,4}\(\s?(?:[^\W\d]{1,12}[\s:,]{1,3}){0,3}?[„“"«‘']?\s?(?=[A-Z][.&]?[A-Z])"""
)
_FEW = 50  # So many are sooner looked for one by one.


class KnownAcronyms:
    """Three initials or more count anywhere; others only where a bracket defines them."""

    LABELS = labels.ORGANISATIONS

    def __init__(self, passage: Passage, mentions: Iterable[tuple[str, Mention]]) -> None:
        language, self._known = passage.language, dict[str, Mention]()
        for text, mention in mentions:
            ways = initials_of(language, text)
            for letters in ways:
                if len(letters) > 2 and not language.lexicon.is_known(letters):
                    self._known.setdefault(letters.upper(), mention)
            if (defined := _defined(passage, mention.end)) and _fits(letters_of(defined), ways):
                self._known.setdefault(defined, mention)

    def spots(self, passage: Passage) -> Iterator[Span]:
        return (find[:2] for find in self.find(passage))

    def find(self, passage: Passage) -> Iterator[Mention]:
        text, inflects = passage.text, passage.language.grammar.inflects
        if len(self._known) < _FEW and not any(map(text.__contains__, self._known)):
            return
        for match in ACRONYM.finditer(text):
            if known := self._known.get(match[0]):
                end = ((inflects and HYPHENATED_ENDING.match(text, match.end())) or match).end()
                confidence = min(0.8, known.confidence)
                yield Mention(match.start(), end, known.label, "", "repeat", confidence)


def _defined(passage: Passage, offset: int) -> str:
    opening = _DEFINED.match(passage.text, offset)
    acronym = opening and ACRONYM.match(passage.text, opening.end())
    return acronym[0] if acronym and not passage.lexicon.is_country(acronym[0]) else ""


def _fits(letters: str, ways: tuple[str, ...]) -> bool:
    """It need not be made of initials alone, but it has the first two."""
    return any(len(way) > 1 and letters[0] == way[0] and way[1] in letters[1:] for way in ways)
