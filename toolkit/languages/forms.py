"""The lexicon and the gazetteer, asked about words in whatever form a text has them."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import repeat

from toolkit.gazetteer import TOWN
from toolkit.languages.rules import Language
from toolkit.text.spelling import key

_REMEMBERED = 4096  # Words. The bases of one take 600 bytes, and a number about it far less.
_LONGEST, _MOST_READINGS = 8, 200
_BY_BASE = 90  # The share of a word that is listed only in another form.
_BY_ENDING = 300  # The bearers of a surname that only its ending shows.


class NameList:
    """Names of one or more words, as `spelling.key` gives them."""

    def __init__(self, names: Collection[str], forms: "Forms") -> None:
        self._names, self._bases, self._heads = names, forms.bases, forms.heads
        self._words = frozenset(" ".join(names).split())
        self._first_words = {name.partition(" ")[0] for name in names}
        self.choices = lru_cache(_REMEMBERED)(self._choices)
        self.opens = lru_cache(3 * _REMEMBERED)(self._opens)

    def _opens(self, word: str) -> bool:
        return not self._first_words.isdisjoint(self._heads(word))

    def _choices(self, word: str) -> list[str]:
        """What a word may stand for in any of the names; the word itself first."""
        if self._words.isdisjoint(self._heads(word)):
            return []
        bases = [base.replace("'", " ") for base in (word, *sorted(self._bases(word) - {word}))]
        return [base for base in bases if base.partition(" ")[0] in self._words]

    def opening(self, words: Sequence[str]) -> Iterator[tuple[int, str]]:
        """The names that some folded words start with, longest first, and how many they take."""
        found: list[tuple[int, str]] = []
        if not (words and self.opens(words[0])):
            return iter(found)
        phrases = [""]
        for count, word in enumerate(words[:_LONGEST], 1):
            phrases = [f"{start} {base}" for start in phrases for base in self.choices(word)][
                :_MOST_READINGS
            ]
            if not phrases:
                break
            found[:0] = [(count, phrase[1:]) for phrase in phrases if phrase[1:] in self._names]
        return iter(found)

    def whole(self, words: Sequence[str]) -> list[str]:
        if not (words and self.opens(words[0])):
            return []
        return [name for count, name in self.opening(words) if count == len(words)]


class Forms:
    """Words are folded."""

    def __init__(self, language: Language) -> None:
        self._language, self._lexicon = language, language.lexicon
        self.bases = lru_cache(_REMEMBERED)(self._bases)
        self.heads = lru_cache(_REMEMBERED)(self._heads)
        self.own_bases = lru_cache(_REMEMBERED)(self._own_bases)
        self.words_of_bases = lru_cache(2 * _REMEMBERED)(self._words_of_bases)
        self._counts = lru_cache(3 * _REMEMBERED)(self._count)
        self.opens_business = lru_cache(_REMEMBERED)(self._opens_business)
        self.share = lru_cache(3 * _REMEMBERED)(self._share)

    @cached_property
    def places(self) -> NameList:
        return NameList(self._language.gazetteer.by_name, self)

    @cached_property
    def countries(self) -> NameList:
        return NameList(self._lexicon.countries, self)

    @cached_property
    def companies(self) -> NameList:
        return NameList(self._lexicon.known_companies, self)

    def _bases(self, word: str) -> frozenset[str]:
        return frozenset(self._language.grammar.bases(word))

    def _heads(self, word: str) -> frozenset[str]:
        """The first word of itself and of each base, as a name's key has it."""
        bases = self.bases(word)
        if word in bases and "".join(bases).isalnum():
            return bases
        return frozenset(base.replace("'", " ").partition(" ")[0] for base in (word, *bases))

    def _words_of_bases(self, word: str) -> frozenset[str]:
        """A base may have several: that of "novosadski" has two."""
        bases = self.bases(word)
        words = " ".join(bases).split()
        return bases if len(words) == len(bases) else bases.union(words)

    def _own_bases(self, word: str) -> frozenset[str]:
        """Without what an adjective is made from: poštanski is no form of Pošta."""
        bases, adjective = self.bases(word), self._language.places.adjective.search(word)
        stem = word[: adjective.start("ending")] if adjective else ""
        return frozenset(base for base in bases if base.startswith(stem)) if stem else bases

    def _count(self, word: str) -> tuple[int, int]:
        lexicon = self._lexicon
        # An everyday word is seldom a name with more than a short ending: stanova, marketing.
        bases: Collection[str] = self.own_bases(word)
        others = len(bases) > 1 or word not in bases
        if others and lexicon.words.get(word) > 95:  # Nor another first letter: "fair" for Mair.
            bases = [base for base in bases if len(base) >= len(word) - 2 and base[:1] == word[:1]]
        given = max(map(lexicon.given_count, bases))
        surname = max(map(lexicon.surnames.get, bases, repeat(0)))
        ending = self._language.names.surname_ending
        if not (given or surname) and ending.search(word) and word not in lexicon.words:
            return 0, _BY_ENDING
        return given, surname

    def _share(self, word: str) -> int:
        """The percentage of a word's uses in which it is no name."""
        words = self._lexicon.words
        listed = words.get(self._bare(word), -1)
        if listed >= 0 or not self._language.grammar.inflects:
            return max(listed, 0)
        # No list has every form of every word.
        bases = [base for base in self.bases(word) if len(base) > max(3, len(word) - 4)]
        share = max([words.get(base, 0) for base in bases], default=0)
        is_name = share and (
            self.bearers(word) or any(name not in words for name in self.places.whole([word]))
        )
        return 0 if is_name else min(share, _BY_BASE)

    def _bare(self, word: str) -> str:
        language = self._language
        return language.grammar.without_clitic(word).removesuffix(language.names.possessive)

    def given_count(self, word: str) -> int:
        return self._counts(word)[0]

    def surname_count(self, word: str) -> int:
        return self._counts(word)[1]

    def bearers(self, word: str) -> int:
        """How many people have the word in its commoner use, as given name or as surname."""
        return max(self._counts(word))

    def is_ordinary(self, word: str) -> bool:
        return self.share(word) >= 50

    def is_word(self, word: str) -> bool:
        """Whether, in lower case, it is an everyday one. Inflected words often look like names."""
        return self.share(word) >= (1 if self._language.grammar.inflects else 50)

    def is_derived(self, word: str) -> bool:
        """Whether it is everyday only by another form that the list has."""
        inflects = self._language.grammar.inflects
        return inflects and self._bare(word) not in self._lexicon.words and self.is_ordinary(word)

    def is_known(self, word: str) -> bool:
        return word in self._lexicon.words or self.share(word) > 0 or self.bearers(word) > 0

    def _opens_business(self, word: str) -> bool:
        return any(map(self._lexicon.trades.get, self.bases(word)))

    def is_trade_word(self, word: str) -> bool:
        listed = not self._lexicon.trades.keys().isdisjoint(self.bases(word))
        return listed or self._language.is_trade_word(word)

    def is_town(self, words: Sequence[str]) -> bool:
        """More than a village."""
        by_name = self._language.gazetteer.by_name
        return any(
            place.kind == TOWN for name in self.places.whole(words) for place in by_name[name]
        )

    def is_country(self, text: str) -> bool:
        words = key(self._language.grammar.without_clitic(text)).split()
        state_words = self._language.places.state_words
        if not words or not (words[0] in state_words or self.countries.choices(words[0])):
            return False
        bare = [word for word in words if word not in state_words]
        names = self.countries.whole(words) or self.countries.whole(bare)
        # Only an accent tells Inđija from Indija, and nothing tells one Granada from the other.
        by_name = self._language.gazetteer.by_name
        return bool(names) and not any(
            place.kind == TOWN and place.name.isascii() >= text.isascii()
            for place in (by_name.get(names[0], ()) if len(words) == 1 else ())
        )


@cache
def forms_of(language: Language) -> Forms:
    return Forms(language)
