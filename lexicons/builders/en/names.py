"""Builds given_names.tsv and surnames.tsv: the written bands first, then a tail from packages."""

import re
from collections.abc import Iterator

from ..tables import fold
from .sources import ENGLISH, Sources

_NAME = re.compile(r"(?:O')?[^\W\d_]{3,}(?:-[^\W\d_]{2,})?")
_GENDERS = {"f": "female", "m": "male"}
_GIVEN_LISTS = {"en_GB": 3000, "en_NZ": 500, "en_IE": 200, "pl_PL": 200}
_GIVEN_LISTS |= dict.fromkeys(("en_IN", "en_NG", "yo_NG", "ro_RO"), 100)
_SURNAME_LISTS = {"en_NZ": 2000, "en_IE": 500}
_SURNAME_LISTS |= dict.fromkeys(("en_IN", "en_NG", "ro_RO", "tr_TR"), 200)
_BEARERS_PER_PERCENT = 600_000
# A name that is common in America, but is in no written band, is taken to be rare in Britain.
_AMERICAN_BEARERS_PER_PERCENT = 50_000
_MAX_AMERICAN_BEARERS = 2000
_MIN_BEARERS = 20
_CENSUS_SURNAMES = 25_000


def build(sources: Sources) -> None:
    given = sorted(_given_names(sources), key=lambda row: (-row[2], row[0], row[1]))
    ENGLISH.write_rows("given_names.tsv", ("name", "gender", "count", "vetted"), given)
    surnames = sorted(_surnames(sources), key=lambda row: (-row[1], row[0]))
    ENGLISH.write_rows("surnames.tsv", ("name", "count", "vetted"), surnames)


def _given_names(sources: Sources) -> Iterator[tuple[str, str, int, int]]:
    settled = set(map(fold, ENGLISH.read_words("written/not_given_names.txt")))
    for gender, count, vetted, names in ENGLISH.read_rows("written/given_names.tsv"):
        for name in names.split():
            settled.add(fold(name))
            yield name, gender, int(count), int(vetted)
    for gender, word in _GENDERS.items():
        tail = [
            (name, bearers)
            for locale, bearers in _GIVEN_LISTS.items()
            for name in sources.faker(locale, f"first_names_{word}")
        ]
        census = sources.census(f"{word}.first")
        tail += [(name.title(), _american_bearers(share / 2)) for name, share in census.items()]
        for name, bearers in _unsettled(tail, settled):
            yield name, gender, bearers, 0


def _surnames(sources: Sources) -> Iterator[tuple[str, int, int]]:
    british = {
        _cased(name): round(share * _BEARERS_PER_PERCENT)
        for name, share in sources.faker("en_GB", "last_names").items()
    }
    settled = set(map(fold, ENGLISH.read_words("written/not_surnames.txt")))
    for count, vetted, names in ENGLISH.read_rows("written/surnames.tsv"):
        for name in names.split():
            settled.add(fold(name))
            yield name, british.get(name, int(count)), int(vetted)
    tail = list(british.items())
    for locale, bearers in _SURNAME_LISTS.items():
        tail += [(_cased(name), bearers) for name in sources.faker(locale, "last_names")]
    tail += [(name, 200) for name in sources.faker("pl_PL", "male_last_names")]
    # The census drops apostrophes.
    spelt = {name.replace("'", "") for name in (*settled, *(fold(name) for name, _ in tail))}
    census = list(sources.census("all.last").items())[:_CENSUS_SURNAMES]
    tail += [
        (_cased(name.title()), _american_bearers(share))
        for name, share in census
        if name not in spelt
    ]
    for name, bearers in _unsettled(tail, settled):
        yield name, bearers, 0


def _unsettled(tail: list[tuple[str, int]], settled: set[str]) -> list[tuple[str, int]]:
    """Return the first entry of each well-formed name that no written list has."""
    first: dict[str, tuple[str, int]] = {}
    for name, bearers in tail:
        if fold(name) not in settled and _NAME.fullmatch(name) and name[0].isupper():
            first.setdefault(fold(name), (name, bearers))
    return list(first.values())


def _american_bearers(percentage: float) -> int:
    bearers = round(percentage * _AMERICAN_BEARERS_PER_PERCENT)
    return min(max(bearers, _MIN_BEARERS), _MAX_AMERICAN_BEARERS)


def _cased(surname: str) -> str:
    return re.sub(r"^(Mc|O')(.)", lambda found: found[1] + found[2].upper(), surname)
