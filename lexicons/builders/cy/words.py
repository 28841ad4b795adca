"""Builds words.tsv: Welsh word forms with their mutations, and how often each is no name."""

import re
from collections.abc import Iterable, Iterator

from toolkit.languages.cy.mutation import MUTATIONS, RADICAL, mutate

from ..sources import Packages
from ..tables import fold
from .folders import ENGLISH, WELSH

_DICTIONARY = "techiaith/g2p/data/geiriadur-ynganu-bangor/bangordict.dict"
_WORD = re.compile("[a-z]+")
# The files that hold names, and the columns that do.
_NAMES = {
    ENGLISH: {
        "given_names": [0], "surnames": [0], "countries": [0], "foreign_towns": [0],
        "localities": [0], "municipalities": [1, 2], "provinces": [1, 2], "regions": [1, 2],
        "known_companies": [0],
    },
    WELSH: {
        "given_names": [0], "surnames": [0], "countries": [0], "place_names": [2],
        "landmarks": [0, 2],
    },
}  # fmt: skip
_PLACE = re.compile("(?:aber|llan|caer|pont|rhyd)[a-z]{4,}")
_ARTICLE = re.compile("^Yr? ")


def build(packages: Packages) -> None:
    """The dictionary is in lower case and has names too, so all that may be one is left out."""
    entries = packages.from_wheel("techiaith_g2p", "1.4.0", _DICTIONARY).decode().splitlines()
    listed = {fold(entry.split()[0]).partition("'")[0] for entry in entries if entry}
    listed.update(WELSH.read_words("written/ordinary_words.txt"))
    written = {
        word: int(share)
        for share, words in WELSH.read_rows("written/word_shares.tsv")
        for word in words.split()
    }
    english = dict(ENGLISH.read_rows("words.tsv"))
    names = {*_names(), *WELSH.read_words("written/not_words.txt")}
    names.update(filter(_PLACE.fullmatch, listed))
    mutated_names = _with_mutations((names & listed) - written.keys() - english.keys())
    plain = listed - names - mutated_names - _with_mutations(written)
    # A form that is a mutation already has no further one.
    plain |= _with_mutations(plain - {f for w in plain for f in _with_mutations([w]) if f != w})
    shares = {
        form: share
        for word, share in written.items()
        for form in _with_mutations([word]) - names - mutated_names
    }
    shares |= dict.fromkeys(filter(_WORD.fullmatch, plain - names - mutated_names), 100)
    # An English word keeps its share, unless it is written here.
    shares = {word: share for word, share in shares.items() if word not in english} | written
    WELSH.write_rows("words.tsv", ("word", "lower"), sorted(shares.items()))


def _names() -> Iterator[str]:
    for folder, files in _NAMES.items():
        for file, columns in files.items():
            for row in folder.read_rows(f"{file}.tsv"):
                for name in "|".join(row[column] for column in columns).split("|"):
                    yield fold(_ARTICLE.sub("", name))


def _with_mutations(words: Iterable[str]) -> set[str]:
    return {mutate(word, mutation) for word in words for mutation in (RADICAL, *MUTATIONS)}
