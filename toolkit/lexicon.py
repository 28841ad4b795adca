"""Reads the word lists that are installed as toolkit.lexicons."""

from collections.abc import Iterator
from functools import cache, cached_property
from importlib.resources import files

from toolkit.spelling import fold, key


class Lexicon:
    """One language's lists. Each is loaded on first use; words are looked up folded."""

    def __init__(self, code: str) -> None:
        self.code = code

    def rows(self, name: str) -> Iterator[list[str]]:
        text = (files("toolkit.lexicons") / self.code / f"{name}.tsv").read_text("utf-8")
        return (line.split("\t") for line in text.splitlines()[1:])

    def _folded_rows(self, name: str) -> Iterator[list[str]]:
        return ([fold(first), *rest] for first, *rest in self.rows(name))

    @cached_property
    def given(self) -> dict[str, dict[str, int]]:
        """How many people of each gender bear a given name."""
        bearers: dict[str, dict[str, int]] = {}
        for name, gender, count, _ in self._folded_rows("given_names"):
            by_gender = bearers.setdefault(name, {"f": 0, "m": 0})
            by_gender[gender] += int(count)
        return bearers

    @cached_property
    def surnames(self) -> dict[str, int]:
        # Backwards, so that of Marín and Marin the commoner one is kept.
        return {fold(name): int(count) for name, count, _ in reversed([*self.rows("surnames")])}

    @cached_property
    def words(self) -> dict[str, int]:
        """The percentage of a word's uses in which it is no name."""
        return {word: int(share) for word, share in self.rows("words")}

    @cached_property
    def trades(self) -> dict[str, bool]:
        """Words of business names, and whether each shows by itself that a name is one."""
        return {word: opens == "1" for word, opens in self._folded_rows("trades")}

    @cached_property
    def countries(self) -> frozenset[str]:
        return frozenset(key(name) for (name,) in self.rows("countries"))

    @cached_property
    def brands(self) -> list[str]:
        return [name for (name,) in self.rows("brands")]

    def given_count(self, word: str) -> int:
        return sum(self.given[word].values()) if word in self.given else 0

    def bearers(self, word: str) -> int:
        """How many people have the word in its commoner use, as given name or as surname."""
        return max(self.given_count(word), self.surnames.get(word, 0))

    def is_ordinary(self, word: str) -> bool:
        return self.words.get(word, 0) >= 50

    def is_known(self, word: str) -> bool:
        return word in self.words or word in self.surnames or word in self.given


@cache
def lexicon(code: str) -> Lexicon:
    return Lexicon(code)
