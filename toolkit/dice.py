"""Random choices from a hash. Seeding a `random.Random` takes longer than drawing a surrogate."""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """The methods mean what those of `random.Random` do."""

    __slots__ = ("_rest", "_seed")

    def __init__(self, seed: bytes) -> None:
        self._seed = seed
        self._rest = int.from_bytes(seed)

    def randrange(self, start: int, stop: int | None = None) -> int:
        start, size = (0, start) if stop is None else (start, stop - start)
        while self._rest < size << 32:  # Spare bits keep the choice even.
            self._seed = blake2b(self._seed).digest()
            self._rest = self._rest << 512 | int.from_bytes(self._seed)
        self._rest, drawn = divmod(self._rest, size)
        return start + drawn

    def randint(self, low: int, high: int) -> int:
        return self.randrange(low, high + 1)

    def choice(self, things: Sequence[T]) -> T:
        return things[self.randrange(len(things))]

    def choices(self, things: Sequence[T], k: int) -> list[T]:
        return [self.choice(things) for _ in range(k)]

    def digits(self, count: int) -> str:
        return str(self.randrange(10**count, 2 * 10**count))[1:]
