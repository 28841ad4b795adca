"""How a language inflects names. The engine reads a name, replaces its base form and inflects that.

Text is in Latin letters here, whatever its script in the document.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from toolkit.document import Annotation

GIVEN, SURNAME, PLACE, STREET, ORGANISATION = "given", "surname", "place", "street", "organisation"
BASE = ""  # The inflection of a dictionary form. A language names its others as it likes.


class NameReading(NamedTuple):
    """One way to take the words of a personal name, with a lemma and an inflection for each."""

    lemmas: tuple[str, ...]
    inflections: tuple[str, ...]
    gender: str = ""  # f or m, where the tags or the endings show it.
    roles: tuple[str, ...] = ()  # GIVEN or SURNAME for each word, where the endings show it.
    doubt: float = 0.0  # The natural log of how much less likely it is than the best reading.


class Reading(NamedTuple):
    """The name of a place, a street or an organisation, which inflects as a whole."""

    lemma: str
    inflection: str = BASE
    pattern: str = ""  # For a street: the pool in `streets.tsv` whose names inflect like it.


class Grammar:
    """As it stands, that of a language whose names do not change.

    `before` and `after` are up to 48 characters of the text around the words.
    """

    inflects = False  # If not, nobody need look up the words' annotation.
    agrees_inside = False  # Whether `agree_before` holds for each name inside a mention, too.

    def read_name(
        self, words: tuple[Annotation, ...], before: str, after: str
    ) -> Sequence[NameReading]:
        """The likeliest first. `words` has no titles and no initials."""
        return [NameReading(tuple(word.form for word in words), (BASE,) * len(words))]

    def read(self, kind: str, words: tuple[Annotation, ...], before: str, after: str) -> Reading:
        """`words` has no street type, trade word or legal form."""
        return Reading(" ".join(word.form for word in words))

    def inflect(self, kind: str, lemma: str, inflection: str, gender: str = "") -> str:
        """`gender` is that of the person whose given name or surname it is."""
        return lemma

    def lemma_of(self, kind: str, lemma: str, inflection: str, gender: str = "") -> str:
        """What a treebank has as LEMMA for that form: an adjective is a word of its own."""
        return lemma

    def hides_case(self, name: str, inflection: str) -> bool:
        """Whether a man's name, folded, has that form in another case too."""
        return False

    def family_name(self, surname: str) -> str:
        """What a man's surname and his wife's share, where they differ. Both are folded."""
        return surname

    def bases(self, word: str) -> Collection[str]:
        """Every name that a word may be a form of, itself included. All are folded."""
        return (word,)

    def without_clitic(self, word: str) -> str:
        """Without a small word that has joined it: the 'n of Welsh "Dewi'n"."""
        return word

    def stem(self, name: str) -> str:
        """What all forms of a folded name share, where `read` cannot tell its dictionary form."""
        return name

    def is_local(self, name: str) -> bool:
        """Whether a folded name is the language's own, where its lists add to another's.

        Its surrogate then comes from those lists alone.
        """
        return False

    def fitted(self, label: str, before: str, original: str, surrogate: str) -> str:
        """A date or an amount in the form that its words need after `before`."""
        return surrogate

    def street_with_type(self, old_type: str, pool: str, name: str) -> str | None:
        """Only where the type of a street must change with the pool that its name is from."""
        return None

    def agree_before(
        self, label: str, before: str, original: str, surrogate: str
    ) -> tuple[str, str] | None:
        """The last words of `before` that depend on the mention, as they were and must be."""
        return None

    def agree_after(
        self, label: str, after: str, original: str, surrogate: str
    ) -> tuple[str, str] | None:
        """The same for the start of `after`."""
        return None
