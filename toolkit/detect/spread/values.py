"""Untagged copies of dates and amounts. One that stayed would show how the others moved."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache, lru_cache

from toolkit.detect.passage import Passage, Span, joined
from toolkit.detect.patterns import find_phrases
from toolkit.detect.vocabulary import FIGURE, SHORT_YEAR
from toolkit.document import Mention
from toolkit.languages import amount_reading, amount_rules, date_reading
from toolkit.languages.clue import AT_DIGITS
from toolkit.languages.rules import Language
from toolkit.system.lazy import lazy
from toolkit.text.regex import regex
from toolkit.text.spelling import WORD, fold, key

_FIGURE = regex(
    rf"{amount_rules.START}(?<!-){amount_rules.FIGURE}"
    r"(?![\d/]|[.,-]\d|\s?(?:%|(?:k?m[2²3]?|kg|ha)\b))"
)
_LIKE_MONEY = regex(rf"{amount_rules.SIGNS}|\d[., ]?\d{{3}}|\d[.,]\d\d")
_THOUSANDS, _NEXT_WORD = regex(r"\d[.,]\d{3}"), regex(r"\s([a-z]+)")
_DIGITS = regex(r"\d{1,8}")
_CONFIDENCE = 0.8


def _days(language: Language, text: str) -> list[tuple[int, ...]]:
    """Year, month and day of each date in it; 0 for what it does not say."""
    return [point[1:] for point in date_reading.read(text, language.dates, False).points]


def _values(language: Language, text: str) -> set[int]:
    return {amount.value for amount in amount_reading.read(text, language.amounts).amounts} - {0}


@lru_cache(maxsize=512)
def _signs(language: Language, text: str, label: str) -> list[str]:
    """The vocabulary's keys for the figures of a copy."""
    if label == "DATE":
        years = [str(year) for year, _, _ in _days(language, text) if year]
        return [sign for year in years for sign in (FIGURE + year, SHORT_YEAR + year[2:])]
    # Its thousands may be parted by spaces.
    figures = [f"{value // amount_reading.UNIT:,}" for value in _values(language, text)]
    return [FIGURE + sign for it in figures for sign in (it.replace(",", ""), it.split(",")[0])]


@cache
def _words(language: Language, label: str) -> frozenset[str]:
    """A copy in words has one of these."""
    if label == "MONEY":
        return frozenset(word for word, noun in language.amounts.nouns.items() if not noun.power)
    months = language.dates.months
    return frozenset(
        fold(name) for names in months for name in names if len(name) > 3 or names is months[0]
    )


class KnownValues:
    """Of one label, DATE or MONEY."""

    def __init__(self, language: Language, label: str, mentions: dict[str, Mention]) -> None:
        self._language, self._label, self._mentions = language, label, mentions

    @lazy
    def _figures(self) -> set[str]:
        return {it for text in self._mentions for it in _signs(self._language, text, self._label)}

    @lazy
    def _known_values(self) -> set[int]:
        return {value for text in self._mentions for value in _values(self._language, text)}

    @lazy
    def _known_days(self) -> dict[tuple[int, ...], Mention]:
        """Each also without its year and without its day, as it may be said again."""
        return {
            part: mention
            for text, mention in self._mentions.items()
            for year, month, day in _days(self._language, text)
            for part in ((year, month, day), (0, month, day), (year, month, 0))
            if any(part)
        }

    def spots(self, passage: Passage) -> Iterator[Span]:
        language, label, vocabulary = self._language, self._label, passage.vocabulary
        words = _words(language, label)
        yield from passage.spans_of(
            chunk
            for chunk in vocabulary.chunks_with(words)
            if not words.isdisjoint(WORD.findall(key(chunk)))
        )
        for start, end in passage.spans_of(vocabulary.chunks_with(self._figures)):
            near = passage.text[max(start - 4, 0) : end + 4]
            is_enough = _LIKE_MONEY.search(near) if label == "MONEY" else self._may_be_date(near)
            if is_enough:
                yield start, end

    def _may_be_date(self, near: str) -> bool:
        """Without a month in figures or in words, it can only be the copy of a bare year."""
        numbers = _DIGITS.findall(near)
        return len(numbers) > 1 or any((int(year), 0, 0) in self._known_days for year in numbers)

    def find(self, passage: Passage) -> Iterator[Mention]:
        finds = list(find_phrases(passage, {self._label}))
        if self._label == "MONEY":
            finds += _bare_figures(passage)
        laws = joined((law[:2] for law in find_phrases(passage, {"LAW"})), 0) if finds else []
        for find in finds:
            known = self._copied(passage.text[find.start : find.end])
            if known and not _is_in_law(laws, find):
                confidence = min(find.confidence, _CONFIDENCE)
                yield Mention(find.start, find.end, self._label, known.kind, "repeat", confidence)

    def _copied(self, text: str) -> Mention | None:
        if self._label == "DATE":
            days = _days(self._language, text)
            return next(filter(None, map(self._known_days.get, days)), None)
        is_known = not self._known_values.isdisjoint(_values(self._language, text))
        return next(iter(self._mentions.values())) if is_known else None


def _is_in_law(laws: list[Span], find: Mention) -> bool:
    after = bisect_left(laws, (find.start + 1,))
    return after > 0 and find.start < laws[after - 1][1]


def _bare_figures(passage: Passage) -> Iterator[Mention]:
    """Without its currency, a figure is an amount if it is long and odd, or counts nothing."""
    units = passage.language.amounts.units
    for figure in passage.matches(_FIGURE, passage.text, AT_DIGITS):
        digits = "".join(filter(str.isdigit, figure[0]))
        is_odd = len(digits) > 4 and (figure["cents"] or len(digits.rstrip("0")) > 2)
        following = _NEXT_WORD.match(passage.folded, figure.end())
        counts = following and following[1] in units
        if is_odd or (_THOUSANDS.search(figure[0]) and not counts):
            yield Mention(*figure.span(), "MONEY", confidence=0.7)
