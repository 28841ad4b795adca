"""Builds given_names.tsv and surnames.tsv from INE's census counts."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from ..tables import fold
from .accents import unaccented, usual_spellings
from .sources import FOLDER, Sources

_Key = TypeVar("_Key", str, tuple[str, str])

_PARTICLES = frozenset(FOLDER.read_words("written/particles.txt"))
# INE lists no name with fewer than 20 bearers, so these two counts stand out as nominal.
_SECOND_NAME_COUNT = 5
_HYPOCORISTIC_COUNT = 19
# The one-word surnames down to this rank were read; the unfit ones are listed in written/.
_SURNAMES_READ = 3500


def build(sources: Sources) -> None:
    spellings = usual_spellings(sources.word_frequencies)
    _build_given_names(sources, spellings)
    _build_surnames(sources, spellings)


def _build_given_names(sources: Sources, spellings: dict[str, str]) -> None:
    vetted = {
        "m": FOLDER.read_words("written/vetted_male_names.txt"),
        "f": FOLDER.read_words("written/vetted_female_names.txt"),
    }
    hypocoristics = FOLDER.read_rows("written/hypocoristics.tsv")
    spellings = spellings | _by_key(
        [
            *(name for name, _ in hypocoristics),
            *FOLDER.read_words("written/given_name_spellings.txt"),
            *vetted["m"],
            *vetted["f"],
        ]
    )
    counts = _given_name_counts(sources)
    for name, gender in hypocoristics:
        counts.setdefault((unaccented(name), gender), _HYPOCORISTIC_COUNT)
    rows = []
    for (key, gender), count in _ranked(counts):
        name = spellings.get(key, key.title())
        rows.append((name, gender, count, int(name in vetted[gender])))
    FOLDER.write_rows("given_names.tsv", ("name", "gender", "count", "vetted"), rows)


def _given_name_counts(sources: Sources) -> Counter[tuple[str, str]]:
    counts: Counter[tuple[str, str]] = Counter()
    later: set[tuple[str, str]] = set()
    for name, count, male_share in sources.given_names:
        words = _words(name)
        men = round(count * male_share)
        for gender, bearers in (("m", men), ("f", count - men)):
            if words and bearers:
                counts[words[0], gender] += bearers
                later.update((word, gender) for word in words[1:])
    first = {word for word, _ in counts}
    counts.update({key: _SECOND_NAME_COUNT for key in later if key[0] not in first})
    return counts


def _build_surnames(sources: Sources, spellings: dict[str, str]) -> None:
    spellings = spellings | _by_key(FOLDER.read_words("written/surname_spellings.txt"))
    unfit = {fold(name) for name in FOLDER.read_words("written/unvetted_surnames.txt")}
    alone = Counter({name: count for name, count in sources.surnames if " " not in name})
    read = {name for name, _ in alone.most_common(_SURNAMES_READ)}
    counts: Counter[str] = Counter()
    for name, count in sources.surnames:
        for word in _words(name):
            counts[word] += count
    rows = [
        (spellings.get(key, key.title()), count, int(key in read and fold(key) not in unfit))
        for key, count in _ranked(counts)
    ]
    FOLDER.write_rows("surnames.tsv", ("name", "count", "vetted"), rows)


def _words(name: str) -> list[str]:
    return [word for word in name.split() if len(word) > 1 and word not in _PARTICLES]


def _by_key(names: Iterable[str]) -> dict[str, str]:
    return {unaccented(name): name for name in names}


def _ranked(counts: Counter[_Key]) -> list[tuple[_Key, int]]:
    return sorted(counts.items(), key=lambda item: (-item[1], item[0]))
