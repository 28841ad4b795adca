"""Everything that has been drawn for one document or one case. Nothing in it changes later."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar, cast

from toolkit.dice import Dice
from toolkit.surrogates.keys import Keys, NoSurrogateError

Tables = dict[str, dict[str, str]]  # By topic, then by the thing replaced. Stored as they are.
T = TypeVar("T")
_ATTEMPTS = 200


class Assignments:
    """One topic's surrogates. Each is neither an original nor given to something else."""

    def __init__(
        self, keys: Keys, topic: str, given: dict[str, str], identity: Callable[[str], str]
    ) -> None:
        self._keys, self._topic, self._identity = keys, topic, identity
        self.given = given
        self.taken = set(map(identity, given.values()))

    def avoid(self, originals: Iterable[str]) -> None:
        """`originals` are in the form that `identity` gives."""
        self.taken.update(originals)

    def give(self, thing: str, surrogate: str) -> str:
        self.given[thing] = surrogate
        self.taken.add(self._identity(surrogate))
        return surrogate

    def draw(self, thing: str, invent: Callable[[Dice, int], str]) -> str:
        """`invent` gets the attempt's number, to widen its choice; it may pass by giving ""."""
        if thing in self.given:
            return self.given[thing]
        dice = self._keys.dice(self._topic, thing)
        for attempt in range(_ATTEMPTS):
            surrogate = invent(dice, attempt)
            if surrogate and self._identity(surrogate) not in self.taken:
                return self.give(thing, surrogate)
        raise NoSurrogateError


class Ledger:
    def __init__(self, keys: Keys, tables: Tables) -> None:
        self.keys = keys
        self.tables = tables
        self._indexes: dict[Callable[[Ledger], Any], Any] = {}
        self._assignments: dict[str, Assignments] = {}

    def table(self, topic: str) -> dict[str, str]:
        """For choices that need not differ from each other."""
        return self.tables.setdefault(topic, {})

    def assignments(self, topic: str, identity: Callable[[str], str] = str) -> Assignments:
        """`identity` gives what two surrogates may not share."""
        if topic not in self._assignments:
            self._assignments[topic] = Assignments(self.keys, topic, self.table(topic), identity)
        return self._assignments[topic]

    def index(self, build: "Callable[[Ledger], T]") -> T:
        """Something built from the tables once, and then kept in step with them by its user."""
        if build not in self._indexes:
            self._indexes[build] = build(self)
        return cast(T, self._indexes[build])
