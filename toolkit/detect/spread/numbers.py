"""A known number's characters, however they are grouped."""

from collections.abc import Iterator, Sequence

from toolkit import labels
from toolkit.detect.passage import Passage
from toolkit.document import Mention
from toolkit.regex import regex
from toolkit.spelling import compact

_GROUP = regex(r"[0-9A-Z]+")
_GAP = regex(r"[\s./_-]{1,3}")
_SHORTEST, _LONGEST = 5, 40
_LABELS = labels.NUMBERS | {"REF", "CONTACT"}


class KnownNumbers:
    def __init__(self, passage: Passage, mentions: Sequence[Mention]) -> None:
        self._known: dict[str, Mention] = {}
        for mention in mentions:
            if mention.label in _LABELS or mention.kind == "postcode":
                number = compact(passage.figures[mention.start : mention.end])
                shorter = [
                    identifier.identity(number)
                    for identifier in passage.language.identifiers
                    if identifier.label == mention.label and identifier.pattern.fullmatch(number)
                ]
                for form in [number, *shorter]:
                    if len(form) >= _SHORTEST and not form.isalpha():
                        self._known.setdefault(form, mention)
        self._openings = {number[:n] for number in self._known for n in (1, 2, 3)}

    def find(self, passage: Passage) -> Iterator[Mention]:
        for first in _GROUP.finditer(passage.figures) if self._known else ():
            number, last = "", first if first[0][:3] in self._openings else None
            while last and len(number) < _LONGEST:
                number += last[0]
                start, end = first.start(), last.end()
                # A short number grouped otherwise is another number: 12/2024 is not 122.024.
                if number in self._known and (
                    len(number) > 6 or "." not in passage.text[start:end]
                ):
                    known = self._known[number]
                    yield Mention(start, end, known.label, known.kind, "repeat", 0.75)
                gap = _GAP.match(passage.figures, end)
                last = _GROUP.match(passage.figures, gap.end()) if gap else None
