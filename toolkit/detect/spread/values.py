"""Untagged copies of dates and amounts. One that stayed would show how the others moved."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache

from toolkit.detect.passage import Passage, Span
from toolkit.detect.patterns import find_phrases
from toolkit.detect.vocabulary import FIGURE, SHORT_YEAR
from toolkit.document import Mention
from toolkit.languages.rules import Language
from toolkit.regex import regex
from toolkit.spelling import WORD, fold, key

_YEAR = regex(r"(?<!\d)(?:1[89]|20)\d\d(?!\d)|(?<=[./'-])\d\d(?=\D*\Z)")
_NUMBER, _NOT_DIGIT = regex(r"\d{1,4}"), regex(r"\D")
_AMOUNT = regex(
    r"(?<![\w/.,-])(?P<whole>\d{1,3}(?:[., ]\d{3})+(?!\d)|\d+)(?:[.,](?P<cents>\d\d?))?"
    r"(?![\d/]|[.,-]\d)"
)
_CONFIDENCE = 0.8


def _value(amount: str) -> str:
    figure = _AMOUNT.search(amount)
    if not figure:
        return key(amount)
    return f"{_NOT_DIGIT.sub('', figure['whole'])}.{(figure['cents'] or '').rstrip('0')}"


@lru_cache(maxsize=20_000)
def _signs(language: Language, text: str, label: str) -> list[str]:
    """The vocabulary's keys, of which a copy has at least one."""
    if label == "MONEY":
        if not (figure := _AMOUNT.search(text)):
            return WORD.findall(fold(text))[:1]
        whole = figure["whole"]
        return [FIGURE + _NOT_DIGIT.sub("", whole), FIGURE + whole.partition(" ")[0]]
    if not (year := _YEAR.search(text)):
        return [FIGURE + str(number) for number in _numbers(language, text) if number > 1800]
    short = year[0][-2:]
    years = [year[0]] if len(year[0]) > 2 else [f"19{short}", f"20{short}"]
    return [SHORT_YEAR + short, *[FIGURE + digits for digits in years]]


@cache
def _month_names(language: Language) -> list[str]:
    names = language.dates.by_name.items()
    return [name for name, (role, *_) in names if role == "month" and len(name) > 2]


def _numbers(language: Language, date: str) -> list[int]:
    """Its day, month and year, however each is written."""
    rules, folded = language.dates, fold(date)
    named = [rules.by_name[word] for word in WORD.findall(folded) if word in rules.by_name]
    return [
        *map(int, _NUMBER.findall(folded)),
        *(number for role, number, _ in named if role == "month"),
        *(value for *_, value in rules.numerals.find(folded)),
    ]


@lru_cache(maxsize=20_000)
def _parts(language: Language, date: str) -> Counter[int]:
    return Counter(number % 100 for number in _numbers(language, date))


class KnownValues:
    LABELS = frozenset({"DATE", "MONEY"})

    def __init__(self, language: Language, mentions: Sequence[tuple[str, Mention]]) -> None:
        self._language, self._mentions = language, mentions
        self._signs: dict[str, set[str]] = {"DATE": set(), "MONEY": set()}
        for text, mention in mentions:
            self._signs[mention.label].update(_signs(language, text, mention.label))
        if any(mention.label == "DATE" for _, mention in mentions):
            self._signs["DATE"].update(_month_names(language))

    @cached_property
    def _amounts(self) -> set[str]:
        return {_value(text) for text, mention in self._mentions if mention.label == "MONEY"}

    def _date_like(self, text: str) -> Mention | None:
        """The known date that it is, or whose day and month or month and year it is."""
        parts = _parts(self._language, text)
        for known, mention in self._mentions:
            whole = _parts(self._language, known) if mention.label == "DATE" else None
            if whole and (parts == whole or (parts.total() > 1 and parts <= whole)):
                return mention
        return None

    def spots(self, passage: Passage) -> Iterator[Span]:
        vocabulary = passage.vocabulary
        yield from passage.spans_of(vocabulary.chunks_with(self._signs["DATE"]))
        for start, end in passage.spans_of(vocabulary.chunks_with(self._signs["MONEY"])):
            figure = _AMOUNT.search(passage.text, start, end + 24)
            if not figure or figure.start() >= end or _value(figure[0]) in self._amounts:
                yield start, end

    def find(self, passage: Passage) -> Iterator[Mention]:
        if not self._mentions:
            return
        phrases = list(find_phrases(passage, {"LAW", *filter(self._signs.get, self.LABELS)}))
        laws = [find for find in phrases if find.label == "LAW"]
        for find in (*phrases, *self._bare_figures(passage)):
            text = passage.text[find.start : find.end]
            if any(law.start <= find.start < law.end for law in laws):
                continue
            if find.label == "MONEY" and _value(text) in self._amounts:
                yield find._replace(found_by="repeat", confidence=min(find.confidence, _CONFIDENCE))
            elif find.label == "DATE" and (known := self._date_like(text)):
                yield find._replace(kind=known.kind, found_by="repeat", confidence=_CONFIDENCE)

    def _bare_figures(self, passage: Passage) -> Iterator[Mention]:
        """Without its currency, a figure is an amount if it has cents or is no round number."""
        for figure in _AMOUNT.finditer(passage.text) if self._signs["MONEY"] else ():
            digits = _NOT_DIGIT.sub("", figure[0])
            is_long = len(digits) > 4 and (figure["cents"] or len(digits.rstrip("0")) > 2)
            if is_long and not passage.text[figure.end() : figure.end() + 2].strip().startswith(
                "%"
            ):
                yield Mention(*figure.span(), "MONEY", confidence=0.7)
