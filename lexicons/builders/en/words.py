"""Builds words.tsv: English word forms, and how often each is a word rather than a name."""

import re
from collections import Counter

from ..tables import fold
from .sources import ENGLISH, Sources

_WORD = re.compile("[a-z]+")
# The corpus is informal web text, where a name is often typed in lower case, and a word has a
# capital when it opens a sentence or stands in a title.
_CARELESS = 0.2
_TITLES = 0.15
# Frequencies are uses per million tokens.
_MIN_UNLISTED = 0.25
_MOSTLY_LOWER = 0.75
# The floor makes up for a corpus that seldom names private people or British towns. The ceiling
# stops a rare surname from taking the credit for the capitals of Court or Street.
_MIN_USES_PER_BEARER = 5e-5
_MAX_USES_PER_BEARER = 2e-3
_MIN_USES_FOR_CEILING = 5.0
_VILLAGE_BEARERS = 200
_LARGE_PLACE_BEARERS = 20_000
_MIN_SHARE = 5


def build(sources: Sources) -> None:
    uses = sources.word_frequencies
    bearers = _bearers()
    listed = {fold(word) for word in sources.dictionary if word.islower()}
    proper = {fold(word) for word in sources.dictionary if not word.islower()}
    unlisted = {
        word
        for word, lower in uses.items()
        if lower >= _MIN_UNLISTED
        and lower >= _MOSTLY_LOWER * (lower + uses.get(word.title(), 0))
        and word not in bearers
        and word not in proper
        and len(word) > 3
    }
    shares = {
        word: _share(uses.get(word, 0), uses.get(word.title(), 0), bearers[word])
        for word in listed | unlisted
        if _WORD.fullmatch(word)
    }
    for share, words in ENGLISH.read_rows("written/word_shares.tsv"):
        shares |= dict.fromkeys(words.split(), int(share))
    rows = [(word, share) for word, share in sorted(shares.items()) if share >= _MIN_SHARE]
    ENGLISH.write_rows("words.tsv", ("word", "lower"), rows)


def _bearers() -> Counter[str]:
    """Return how many people bear each name or live in a place of that name."""
    bearers: Counter[str] = Counter()
    for name, _, count, _ in ENGLISH.read_rows("given_names.tsv"):
        bearers[fold(name)] += int(count)
    for name, count, _ in ENGLISH.read_rows("surnames.tsv"):
        bearers[fold(name)] += int(count)
    for _, name, _, population, *_ in ENGLISH.read_rows("municipalities.tsv"):
        bearers[fold(name)] += max(int(population), _VILLAGE_BEARERS)
    for name in {row[0] for row in ENGLISH.read_rows("localities.tsv")}:
        bearers[fold(name)] += _VILLAGE_BEARERS
    for file, column in (("foreign_towns", 0), ("countries", 0), ("provinces", 1), ("regions", 1)):
        for row in ENGLISH.read_rows(f"{file}.tsv"):
            bearers[fold(row[column])] += _LARGE_PLACE_BEARERS
    return bearers


def _share(lower: float, capital: float, bearers: int) -> int:
    """Return the percentage of a word's uses in which it is not a name."""
    if not bearers:
        return 100
    as_name = max(capital - _TITLES * lower, bearers * _MIN_USES_PER_BEARER)
    if lower >= _MIN_USES_FOR_CEILING:
        as_name = min(as_name, bearers * _MAX_USES_PER_BEARER)
    as_word = max(lower - _CARELESS * as_name, 0)
    return round(100 * as_word / (as_word + as_name))
