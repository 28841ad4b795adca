"""Which words a text has, found out without walking through them.

A text is cut only at its spaces, into chunks. Each chunk is read once, whichever text it first
comes in, and is filed under its keys: the folded names that its words may be forms of, and
the keys that the constants below open.
"""

from collections import defaultdict
from collections.abc import Sequence, Set
from itertools import chain, filterfalse

from toolkit.languages.forms import forms_of
from toolkit.languages.rules import Language
from toolkit.system.lazy import lazy
from toolkit.text.regex import regex
from toolkit.text.spelling import NAME_WORD, UPPER, fold, slips

FIGURE = "#"  # And a group of digits, or the whole part of an amount without its punctuation.
SHORT_YEAR = "'"  # And the two digits that may be the year of a date.
INITIAL = "."  # And the letter that may open somebody's initials.
_STEM = "~"  # And the start of an everyday word in lower case, which is not worth declining.

_MOST_CHUNKS = 40_000  # At about 500 bytes each.
_DIGITS, _NOT_DIGIT = regex(r"\d+"), regex(r"\D")
_AMOUNT = regex(r"\d{1,3}(?:[.,]\d{3})+(?!\d)")
_SHORT_YEAR = regex(r"(?:\d[./-]\d\d?|[a-z]{3}\.?)[./-](\d\d)(?!\d)")
_INITIALS = regex(rf"(?<![\w.])[{UPPER}](?:[jž]?\.|[{UPPER}]{{2,3}}\b)")


def with_stems(names: frozenset[str]) -> frozenset[str]:
    """The keys that find some names even where they are everyday words in lower case."""
    return names | {_STEM + name[:3] for name in names}


class _Index:
    def __init__(self, language: Language) -> None:
        self.forms = forms_of(language)
        self._everyday, self._adjective = language.lexicon.words, language.places.adjective
        self.keys_of: dict[str, Sequence[str]] = {}  # By chunk.
        self.by_key: dict[object, list[str]] = defaultdict(list)
        self.strange: set[str] = set()
        self.slipped: set[str] = set()

    def add(self, chunks: set[str]) -> None:
        if not (new := chunks.difference(self.keys_of)):
            return
        by_key, share, is_adjective = self.by_key, self._everyday.get, self._adjective.search
        for chunk, folded in zip(new, fold("\n".join(new)).split("\n"), strict=True):
            bare = folded.strip(".,;:()")
            if share(bare) == 100 and chunk.islower() and not is_adjective(bare):
                keys: Sequence[str] = bare, _STEM + bare[:3]
            else:
                keys = self._keys(chunk, folded, bare)
            self.keys_of[chunk] = keys
            for key in keys:
                by_key[key].append(chunk)

    def _keys(self, chunk: str, folded: str, bare: str) -> list[str]:
        words = [bare] if bare.isalpha() else NAME_WORD.findall(folded)
        keys: list[str] = []
        for word in words:
            keys += self.forms.bases(word)
        if " " in "".join(keys):
            keys += [word for base in keys if " " in base for word in base.split()]
        if words and not chunk.islower():
            if not all(self.forms.is_known(word) for word in words if len(word) > 3):
                self.strange.add(chunk)
            keys += [INITIAL + fold(found[0]) for found in _INITIALS.findall(chunk)]
        if not bare.isalpha() and (groups := _DIGITS.findall(chunk)):
            groups += [_NOT_DIGIT.sub("", amount) for amount in _AMOUNT.findall(chunk)]
            # The short groups of references and section numbers would only crowd the index.
            is_figure = chunk.isdigit() or any(sign in chunk for sign in "€$£")
            keys += [FIGURE + group for group in groups if is_figure or len(group) > 2]
            keys += [SHORT_YEAR + year for year in _SHORT_YEAR.findall(chunk)]
            if words and slips(chunk):
                self.slipped.add(chunk)
        return keys


_indexes: dict[Language, _Index] = {}


class Vocabulary:
    """`in` tells whether the text has a folded word, or has a name in any of its forms."""

    def __init__(self, text: str, language: Language) -> None:
        self._language, self._chunks = language, set(text.split())
        self._blanked: set[str] = set()

    @lazy
    def _index(self) -> _Index:
        index = _indexes.get(self._language)
        if not index or len(index.keys_of) > _MOST_CHUNKS:
            index = _indexes[self._language] = _Index(self._language)
        index.add(self._chunks)
        return index

    def __contains__(self, word: object) -> bool:
        filed = self._index.by_key.get(word)
        return word in self._blanked or not (filed is None or self._chunks.isdisjoint(filed))

    def spelt_out(self) -> set[str]:
        """Its words and their bases, to be kept for longer than one text."""
        return self._blanked | self._bases_in(" ".join(self._chunks))

    def add_blanked(self, text: str) -> None:
        """What was taken out of the text: it has these words, but they stand in no chunk."""
        self._blanked |= self._bases_in(text)

    def _bases_in(self, text: str) -> set[str]:
        chunks = set(fold(text).split())
        others = " ".join(filterfalse(str.isalpha, chunks))
        words = chain(filter(str.isalpha, chunks), NAME_WORD.findall(others))
        return set().union(*map(forms_of(self._language).bases, words))

    def chunks_with(self, keys: Set[str]) -> set[str]:
        if len(keys) > len(self._chunks):  # A case has ever more of them.
            keys_of = self._index.keys_of
            return {chunk for chunk in self._chunks if not keys.isdisjoint(keys_of[chunk])}
        filed = filter(None, map(self._index.by_key.get, keys))
        return self._chunks.intersection(chain.from_iterable(filed))

    @property
    def strange(self) -> set[str]:
        """The chunks with a capital and a word that no lexicon has."""
        return self._chunks & self._index.strange

    @property
    def slipped(self) -> set[str]:
        """The chunks where OCR may have put a letter for a digit."""
        return self._chunks & self._index.slipped
