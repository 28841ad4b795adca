"""The people of a document or a case, filed so that nobody is found by going through them all."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass

from toolkit.surrogates.ledger import Ledger

FIXED = 7  # The sureness of a gender that nothing can change any more.
ANY_LETTER = "?"
_LOOKALIKES = str.maketrans("l10cg5", "iioeqs")


@dataclass(eq=False, slots=True)
class Person:
    identity: str
    given: tuple[str, ...]
    surnames: tuple[str, ...]
    number: int  # In the cast.
    gender: str = ""
    sureness: int = 0

    def suggest(self, gender: str, sureness: int) -> None:
        if gender and sureness > self.sureness:
            self.gender, self.sureness = gender, sureness


Group = Collection[Person]  # It keeps their order, and tells at once whether it has somebody.


class _Register:
    """Groups of people, by keys that their names give. They are filed when it is next asked."""

    def __init__(
        self, people: list[Person], keys_of: Callable[[tuple[str, ...]], Iterable[str]]
    ) -> None:
        self._people, self._keys_of, self._filed = people, keys_of, 0
        self._groups: dict[str, dict[Person, None]] = {}

    def __getitem__(self, key: str) -> Group:
        while self._filed < len(self._people):
            person = self._people[self._filed]
            for own in self._keys_of(person.given + person.surnames):
                self._groups.setdefault(own, {})[person] = None
            self._filed += 1
        return self._groups.get(key, ())


class Cast:
    def __init__(self, ledger: Ledger) -> None:
        self._stored = ledger.table("person")
        self._people: list[Person] = []
        self._by_look: dict[str, str] = {}
        self.by_name: dict[str, Person] = {}
        self.by_word = _Register(self._people, _words_and_letters)
        self.by_ends = _Register(self._people, lambda words: map(ends_of, words))
        self.by_initials = _Register(self._people, _initials)
        for name, stored in self._stored.items():
            given, surnames, _ = (tuple(words.split()) for words in name.split("|"))
            gender, identity = stored.split(":")
            self.add(name, identity, given, surnames).suggest(gender, FIXED)

    def add(
        self, name: str, identity: str, given: tuple[str, ...], surnames: tuple[str, ...]
    ) -> Person:
        person = self.by_name[name] = Person(identity, given, surnames, len(self._people))
        self._people.append(person)
        for word in given + surnames:
            self._by_look.setdefault(_look(word), word)
        return person

    def store(self, name: str) -> None:
        """From now on their gender, and so their surrogate, stays as it is."""
        person = self.by_name[name]
        person.sureness = FIXED * bool(person.gender)
        self._stored[name] = f"{person.gender}:{person.identity}"

    def looking_like(self, word: str) -> str:
        """The word of somebody's name that OCR may have misread as this one, or else itself."""
        return self._by_look.get(_look(word), word)


def in_all(*groups: Group) -> Iterator[Person]:
    """In the order of the smallest."""
    smallest, *others = sorted(groups, key=len)
    people = iter(smallest)
    for group in others:
        people = filter(group.__contains__, people)
    return people


def ends_of(word: str) -> str:
    return word[0] + word[-1]


def _words_and_letters(words: tuple[str, ...]) -> list[str]:
    return [*words, *[word[0] for word in words]]


def _initials(words: tuple[str, ...]) -> list[str]:
    """The first few, the first and the last, or both of two with a middle name's between them."""
    letters = "".join([word[0] for word in words])
    if len(letters) < 3:
        return [letters, ANY_LETTER.join(letters)]
    return [letters[:2], letters[:3], letters[:4], ends_of(letters)]


def _look(word: str) -> str:
    return word.replace("rn", "m").replace("nn", "m").translate(_LOOKALIKES)
