"""Reads the word lists that are installed as toolkit.lexicons."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, cached_property
from importlib import import_module
from itertools import chain
from operator import add
from pathlib import Path

from toolkit.profiles import PROFILES
from toolkit.text.regex import regex
from toolkit.text.spelling import fold, key, keys

_FOLDER = Path(import_module("toolkit.lexicons").__path__[0])
_OPTIONAL = {
    "abbreviations", "compound_names", "landmarks", "pet_names", "place_names", "street_pairs",
}  # fmt: skip
# Languages whose lists only add to those of another.
_BASES = {code: profile.base for code, profile in PROFILES.items() if profile.base}
_PAGE = regex(r"(?s)([^\t]*).{0,300}[^\n]*\n")  # Some whole rows, and the word that opens them.


class Shares:
    """The percentage of each word's uses in which it is no name.

    The list is in order and is searched as a dictionary is, by the first word of each page.
    Filing all its words would take longer than a short job.
    """

    def __init__(self, listing: str, base: "Shares | None" = None) -> None:
        """`base` has the words that `listing` lacks."""
        pages = list(_PAGE.finditer(listing, listing.find("\n") + 1))
        self._first_words = [page[1] for page in pages]
        self._pages = ["", *("\n" + page[0] for page in pages)]
        self._base = base

    def get(self, word: str, default: int = 0) -> int:
        page = self._pages[bisect_right(self._first_words, word)]
        if "\t" not in word and (rest := page.partition(f"\n{word}\t")[2]):
            return int(rest[: rest.index("\n")])
        return self._base.get(word, default) if self._base else default

    def __contains__(self, word: str) -> bool:
        return self.get(word, -1) >= 0


class Lexicon:
    """One language's lists. Each is loaded on first use; words are looked up folded."""

    def __init__(self, code: str) -> None:
        self.code = code

    def _text(self, name: str) -> str:
        """A list that a language has no use for may be left out."""
        path = _FOLDER / self.code / f"{name}.tsv"
        needed = name not in _OPTIONAL and self.code not in _BASES
        return path.read_text("utf-8") if needed or path.exists() else ""

    def layer(self, is_local: bool) -> "Lexicon":
        """Where the lists add to another language's: either these alone, or those."""
        return self

    def rows(self, name: str) -> Iterator[list[str]]:
        return (line.split("\t") for line in self._text(name).splitlines()[1:])

    def columns(self, name: str, wanted: str, folded: bool = False) -> Iterator[tuple[str, ...]]:
        """The rows' cells under these headings. One that the list lacks is empty."""
        return zip(*self._columns(name, wanted, folded), strict=True)

    def _columns(self, name: str, wanted: str, folded: bool = False) -> Iterator[list[str]]:
        text = self._text(name)
        header, _, body = (fold(text) if folded else text).partition("\n")
        headings, cells = header.split("\t"), body.replace("\n", "\t").split("\t")[:-1]
        for heading in wanted.split():
            if heading in headings:
                yield cells[headings.index(heading) :: len(headings)]
            else:
                yield [""] * (len(cells) // len(headings))

    @cached_property
    def given(self) -> dict[str, dict[str, int]]:
        """How many people of each gender bear a given name."""
        bearers: dict[str, dict[str, int]] = {}
        for name, gender, count in self.columns("given_names", "name gender count", folded=True):
            by_gender = bearers.setdefault(name, {"f": 0, "m": 0})
            by_gender[gender] += int(count)
        return bearers

    @cached_property
    def surnames(self) -> dict[str, int]:
        # Backwards, so that of Marín and Marin the commoner one is kept.
        names, counts = self._columns("surnames", "name count", folded=True)
        return dict(zip(reversed(names), map(int, reversed(counts)), strict=True))

    @cached_property
    def words(self) -> Shares:
        return Shares(self._text("words"))

    @cached_property
    def pet_names(self) -> dict[str, list[str]]:
        """The given names that each may stand for."""
        names: dict[str, list[str]] = {}
        for pet, name in self.rows("pet_names"):
            names.setdefault(fold(pet), []).append(fold(name))
        return names

    @cached_property
    def trades(self) -> dict[str, bool]:
        """Words of business names, and whether each shows by itself that a name is one."""
        return {
            word: opens == "1" for word, opens in self.columns("trades", "word opens", folded=True)
        }

    @cached_property
    def countries(self) -> frozenset[str]:
        return frozenset(key(name) for (name,) in self.rows("countries"))

    @cached_property
    def brands(self) -> list[str]:
        return [name for (name,) in self.rows("brands")]

    @cached_property
    def known_companies(self) -> frozenset[str]:
        """Those that go without a legal form."""
        return frozenset(keys(name for (name,) in self.rows("known_companies")))

    def given_count(self, word: str) -> int:
        return sum(self.given[word].values()) if word in self.given else 0

    def bearers(self, word: str) -> int:
        """How many people have the word in its commoner use, as given name or as surname."""
        return max(self.given_count(word), self.surnames.get(word, 0))

    def is_ordinary(self, word: str) -> bool:
        return self.words.get(word, 0) >= 50

    def is_known(self, word: str) -> bool:
        return word in self.words or word in self.surnames or word in self.given


class Layered(Lexicon):
    """The lists of a language, after those of the one that shares its country."""

    def __init__(self, own: Lexicon, base: Lexicon) -> None:
        super().__init__(own.code)
        self.own, self.base = own, base

    def layer(self, is_local: bool) -> Lexicon:
        return self.own if is_local else self.base

    def rows(self, name: str) -> Iterator[list[str]]:
        return chain(self.base.rows(name), self.own.rows(name))

    def _columns(self, name: str, wanted: str, folded: bool = False) -> Iterator[list[str]]:
        layers = (layer._columns(name, wanted, folded) for layer in (self.base, self.own))
        return map(add, *layers)

    @cached_property
    def words(self) -> Shares:
        return Shares(self.own._text("words"), self.base.words)


@cache
def lexicon(code: str) -> Lexicon:
    return Layered(own_lexicon(code), lexicon(_BASES[code])) if code in _BASES else Lexicon(code)


@cache
def own_lexicon(code: str) -> Lexicon:
    """Without the lists that it adds to."""
    return Lexicon(code) if code in _BASES else lexicon(code)
