"""Builds words.tsv: Spanish word forms, and how often each is a word rather than a name."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from ..tables import fold
from .inflection import nominal_forms, official_forms, verb_forms
from .sources import FOLDER, Sources

_SPANISH = re.compile("[a-záéíóúüñ]+")
_DERIVED = re.compile(".{3,}(cion|sion|dad|miento|mente|dor|dora|ble|ivo|ico|ica|ismo|ista|aje)")
# The corpus is web text, where about one mention of a name in ten is typed in lower case,
# and about one use of a word in ten opens a sentence or stands in a title.
_CARELESS = 0.12
_TITLES = 0.12
# Below this share in lower case, a token may be only a carelessly typed name.
_MOSTLY_CAPITAL = 0.25
_MOSTLY_LOWER = 0.6
# Frequencies are uses per million tokens. These floors keep the file under 1.8 MB.
_MIN_INFLECTED = 0.035
_MIN_UNLISTED = 0.15
# Uses of a name for each bearer. The floor is half of García's rate, as the corpus under-counts
# people who are not famous. The ceiling stops a rare surname from taking the credit for the
# capitals of Centro or Escuela.
_MIN_USES_PER_BEARER = 2.4e-5
_MAX_USES_PER_BEARER = 5e-4
_MIN_USES_FOR_CEILING = 1.0
_MIN_TOWN_BEARERS = 100
_LARGE_PLACE_BEARERS = 10_000
_MIN_SHARE = 5


@dataclass(frozen=True)
class Uses:
    """How often the corpus has a folded word in lower case, and with a capital."""

    lower: float = 0
    capital: float = 0

    def is_lower(self, share: float) -> bool:
        return self.lower > 0 and self.lower >= share * (self.lower + self.capital)


def build(sources: Sources) -> None:
    uses = _uses(sources)
    bearers = _bearers()
    shares = {
        word: _share(uses[word], bearers[word]) if word in bearers else 100
        for word in _forms(sources, uses)
    }
    shares |= dict.fromkeys(map(fold, FOLDER.read_words("written/ordinary_words.txt")), 100)
    for share, words in FOLDER.read_rows("written/word_shares.tsv"):
        shares |= dict.fromkeys(words.split(), int(share))
    rows = [(word, share) for word, share in sorted(shares.items()) if share >= _MIN_SHARE]
    FOLDER.write_rows("words.tsv", ("word", "lower"), rows)


def _uses(sources: Sources) -> defaultdict[str, Uses]:
    uses: defaultdict[str, Uses] = defaultdict(Uses)
    for token, frequency in sources.word_frequencies.items():
        if _SPANISH.fullmatch(token.lower()) and not token.isupper():
            word = fold(token)
            old = uses[word]
            if token.islower():
                uses[word] = Uses(old.lower + frequency, old.capital)
            else:
                uses[word] = Uses(old.lower, old.capital + frequency)
    return uses


def _forms(sources: Sources, uses: Mapping[str, Uses]) -> set[str]:
    """Return the headwords and their inflections that the corpus attests."""
    listed = {fold(word) for word in sources.dictionary if _SPANISH.fullmatch(word)}
    # The dictionary is old: it lacks programacion and privacidad.
    unlisted = {
        word
        for word, found in uses.items()
        if found.lower >= _MIN_UNLISTED
        and found.is_lower(_MOSTLY_CAPITAL if _DERIVED.fullmatch(word) else _MOSTLY_LOWER)
    }
    attested = {
        word
        for word, found in uses.items()
        if found.lower >= _MIN_INFLECTED and found.is_lower(_CARELESS)
    }
    forms = unlisted | {word for word in listed if word in uses and uses[word].lower}
    for word in listed | unlisted:
        forms |= attested.intersection((*nominal_forms(word), *verb_forms(word)))
    for verb in FOLDER.read_words("written/official_verbs.txt"):
        forms.update(official_forms(fold(verb)))
    return forms


def _bearers() -> Counter[str]:
    """Return how many people bear each name or live in a place of that name."""
    bearers: Counter[str] = Counter()
    for name, _, count, _ in FOLDER.read_rows("given_names.tsv"):
        bearers[fold(name)] += int(count)
    for name, count, _ in FOLDER.read_rows("surnames.tsv"):
        bearers[fold(name)] += int(count)
    for _, name, aliases, population, _ in FOLDER.read_rows("municipalities.tsv"):
        for spelling in {fold(name), *fold(aliases).split("|")}:
            bearers[spelling] += max(int(population), _MIN_TOWN_BEARERS)
    large = [row[0] for row in FOLDER.read_rows("countries.tsv")]
    for name, _, aliases in FOLDER.read_rows("foreign_towns.tsv"):
        large += [name, *filter(None, aliases.split("|"))]
    large += [row[1] for row in FOLDER.read_rows("provinces.tsv") + FOLDER.read_rows("regions.tsv")]
    for name in large:
        bearers[fold(name)] += _LARGE_PLACE_BEARERS
    return bearers


def _share(uses: Uses, bearers: int) -> int:
    """Return the percentage of a word's uses in which it is not a name."""
    as_name = max(uses.capital - _TITLES * uses.lower, bearers * _MIN_USES_PER_BEARER)
    if uses.is_lower(_MOSTLY_CAPITAL) and uses.lower >= _MIN_USES_FOR_CEILING:
        as_name = min(as_name, bearers * _MAX_USES_PER_BEARER)
    as_word = max(uses.lower - _CARELESS * as_name, 0)
    return round(100 * as_word / (as_word + as_name))
