"""Builds words.tsv: Spanish word forms, and how often each is a word rather than a name."""

import re
from collections import Counter

from .inflection import nominal_forms, official_forms, verb_forms
from .sources import Sources
from .tables import fold, read_rows, read_words, write_rows

_SPANISH = re.compile("[a-záéíóúüñ]+")
_PLAIN = re.compile("[a-z]+")
# All frequencies are uses per million tokens.
_MIN_INFLECTED = 0.02
_MIN_UNLISTED = 0.25
# A word that no dictionary vouches for must be this often in lower case; names are far below.
_MIN_UNLISTED_SHARE = 0.75
# The corpus is web text, where about one mention of a name in ten is typed in lower case,
# and one use of a word in ten opens a sentence or stands in a title.
_CARELESS = 0.12
_TITLES = 0.12
# The corpus under-counts the names of people who are not famous. García sets the scale:
# 1.5 million bearers and 70 uses; half of that rate is taken as a floor.
_USES_PER_BEARER = 2.4e-5
_TOWN_BEARERS = 100
_MIN_LOWER = 5


def build(sources: Sources) -> None:
    lower: Counter[str] = Counter()
    capital: Counter[str] = Counter()
    for token, frequency in sources.word_frequencies.items():
        if _SPANISH.fullmatch(token.lower()) and not token.isupper():
            (lower if token.islower() else capital)[fold(token)] += frequency  # type: ignore[assignment]
    bearers = _bearers()
    forms = _forms(sources, lower, capital)
    shares = {
        word: _share(lower[word], capital[word], bearers[word]) if word in bearers else 100
        for word in forms
    }
    shares |= dict.fromkeys(map(fold, read_words("written/ordinary_words.txt")), 100)
    for share, words in read_rows("written/word_shares.tsv"):
        shares |= dict.fromkeys(words.split(), int(share))
    rows = [(word, share) for word, share in sorted(shares.items()) if share >= _MIN_LOWER]
    write_rows("words.tsv", ("word", "lower"), rows)


def _forms(sources: Sources, lower: Counter[str], capital: Counter[str]) -> set[str]:
    headwords = {fold(word) for word in sources.dictionary if _SPANISH.fullmatch(word)}
    forms = set(headwords)
    for word in headwords:
        guesses = (*nominal_forms(word), *verb_forms(word))
        forms.update(form for form in guesses if lower[form] >= _MIN_INFLECTED)
    for word, uses in lower.items():
        if uses >= _MIN_UNLISTED and uses >= _MIN_UNLISTED_SHARE * (uses + capital[word]):
            forms.add(word)
    for verb in read_words("written/official_verbs.txt"):
        forms.update(official_forms(fold(verb)))
    return forms


def _bearers() -> Counter[str]:
    """Return how many people bear each name, with a nominal figure for places."""
    bearers: Counter[str] = Counter()
    for name, _, count, _ in read_rows("given_names.tsv"):
        bearers[fold(name)] += int(count)
    for name, count, _ in read_rows("surnames.tsv"):
        bearers[fold(name)] += int(count)
    places = [
        name
        for table, columns in (("municipalities.tsv", slice(1, 3)), ("provinces.tsv", slice(1, 3)))
        for row in read_rows(table)
        for name in "|".join(row[columns]).split("|")
    ]
    for place in filter(_PLAIN.fullmatch, map(fold, places)):
        bearers[place] += _TOWN_BEARERS
    return bearers


def _share(lower: float, capital: float, bearers: int) -> int:
    as_name = max(capital - _TITLES * lower, bearers * _USES_PER_BEARER)
    as_word = max(lower - _CARELESS * as_name, 0)
    return round(100 * as_word / (as_word + as_name))
