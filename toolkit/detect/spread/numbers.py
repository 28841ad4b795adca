"""A known number's or e-mail address's characters, however they are grouped."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import lru_cache
from string import ascii_uppercase

from toolkit import labels
from toolkit.detect.passage import Passage, Span
from toolkit.document import Mention
from toolkit.languages.rules import Language
from toolkit.system.lazy import lazy
from toolkit.text.regex import regex
from toolkit.text.spelling import WORD, compact, figures, fold

_GROUP, _DIGIT, _RUN = regex(r"[0-9A-Z]+"), regex(r"[0-9]"), regex(r"[0-9]+")
_GAP = regex(r"[\s./_@:-]{1,3}")
_NOT_DIGITS = bytes(code for code in range(256) if not 48 <= code < 58)
_SHORTEST, _LONGEST = 5, 80
_FEW = 200  # So many numbers are sooner looked for one by one than by reading the text's.


def _digits(text: str) -> bytes:
    return text.encode("ascii", "ignore").translate(None, _NOT_DIGITS)


@lru_cache(maxsize=512)
def _spellings(language: Language, text: str, label: str) -> list[tuple[str, bytes]]:
    """Each compact spelling of a number, and its digits."""
    number = compact(figures(text))
    shorter = [
        identifier.identity(number)
        for identifier in language.identifiers
        if identifier.label == label and identifier.pattern.fullmatch(number)
    ]
    if label == "REF":  # A case is cited without the letters of its register too.
        shorter.append(number.lstrip(ascii_uppercase))
    is_address = label == "CONTACT" and "." in text.strip(".")
    # A parcel's number is often short, but may not be mistaken for a year.
    is_parcel = label == "NUMPLOT" and text.isdigit() and text[:2] not in ("19", "20")
    return [
        (form, _digits(form))
        for form in dict.fromkeys([number, *shorter])
        if len(form) >= _SHORTEST - is_parcel and (is_address or not form.isalpha())
    ]


class KnownNumbers:
    LABELS = labels.NUMBERS | {"REF", "CONTACT", "TOP"}

    def __init__(self, language: Language, mentions: Iterable[tuple[str, Mention]]) -> None:
        self._known: dict[str, Mention] = {}
        self._digits: set[bytes] = set()
        self._words: set[str] = set()  # One of each address that has no digits.
        for text, mention in mentions:
            if mention.label != "TOP" or mention.kind == "postcode":
                for form, digits in _spellings(language, text, mention.label):
                    self._known.setdefault(form, mention)
                    if digits:
                        self._digits.add(digits)
                    else:
                        self._words.add(max(WORD.findall(fold(text)), key=len, default=""))

    @lazy
    def _in_order(self) -> list[str]:
        return sorted(self._known)

    def _opens_one(self, start: str) -> bool:
        at = bisect_left(self._in_order, start)
        return at < len(self._in_order) and self._in_order[at].startswith(start)

    @lazy
    def _openings(self) -> set[str]:
        return {number[:n] for number in self._known for n in (1, 2, 3)}

    def spots(self, passage: Passage) -> Iterator[Span]:
        if not self._known:
            return
        vocabulary = passage.vocabulary
        yield from passage.spans_of(vocabulary.slipped | vocabulary.chunks_with(self._words))
        if len(self._digits) > _FEW:
            yield from self._among_runs(passage.text)
            return
        digits = _digits(passage.text)
        if present := [number for number in self._digits if number in digits]:
            offsets = [digit.start() for digit in _DIGIT.finditer(passage.text)]
            for number in present:
                at = -1
                while (at := digits.find(number, at + 1)) >= 0:
                    start, end = offsets[at], offsets[at + len(number) - 1] + 1
                    if end - start < 2 * _LONGEST:
                        yield start, end

    def _among_runs(self, text: str) -> Iterator[Span]:
        """Where neighbouring runs of digits are those of a known number."""
        runs = list(_RUN.finditer(text))
        for at, first in enumerate(runs):
            digits = b""
            for last in runs[at : at + _LONGEST]:
                if last.end() - first.start() >= 2 * _LONGEST:
                    break
                if (digits := digits + last[0].encode()) in self._digits:
                    yield first.start(), last.end()

    def find(self, passage: Passage) -> Iterator[Mention]:
        for first in _GROUP.finditer(passage.figures) if self._known else ():
            number, last = "", first if first[0][:3] in self._openings else None
            while last and len(number) < _LONGEST and self._opens_one(number := number + last[0]):
                start, end = first.start(), last.end()
                # A short number grouped otherwise is another number: 12/2024 is not 122.024.
                if number in self._known and (
                    len(number) > 6 or "." not in passage.text[start:end]
                ):
                    known = self._known[number]
                    yield Mention(start, end, known.label, known.kind, "repeat", 0.75)
                gap = _GAP.match(passage.figures, end)
                last = _GROUP.match(passage.figures, gap.end()) if gap else None
