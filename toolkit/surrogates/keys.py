"""Every choice comes from a keyed hash of the secret, the document and the thing replaced."""

import hmac
import json
from collections.abc import Callable, Hashable, Iterable
from hashlib import blake2b
from typing import TypeVar

from toolkit.dice import Dice

T = TypeVar("T")
_ATTEMPTS = 200


class Keys:
    def __init__(self, secret: str, document_id: str, source_hash: str = "") -> None:
        scope = json.dumps([document_id, source_hash]).encode()
        key = hmac.digest(secret.encode("utf-8", "surrogateescape"), scope, "sha256")
        self._keyed = blake2b(key=key)

    def digest(self, *about: object) -> bytes:
        keyed = self._keyed.copy()
        keyed.update(ascii(about).encode())
        return keyed.digest()

    def dice(self, *about: object) -> Dice:
        return Dice(self.digest(*about))

    def ordered(self, things: Iterable[T], *about: object) -> list[T]:
        """A shuffle that does not depend on the order in which the things came."""
        return sorted(things, key=lambda thing: self.digest(*about, thing))


def other_number(digits: str, dice: Dice) -> str:
    """Of the same length. With one `dice`, no two such numbers get the same one."""
    low = 10 ** (len(digits) - 1)
    return str(low + (int(digits) - low + dice.randrange(1, 9 * low)) % (9 * low))


class NoSurrogateError(Exception):
    """Nothing fitting is left, so the mention gets its label."""


class Distinct:
    """Draws surrogates that are neither an original nor given to something else."""

    def __init__(self, keys: Keys, topic: str, originals: Iterable[Hashable] = ()) -> None:
        self._keys, self._topic = keys, topic
        self._taken = set(originals)
        self._attempt: dict[Hashable, int] = {}

    def draw(
        self,
        thing: Hashable,
        invent: Callable[[Dice, int], T],
        identity: Callable[[T], Hashable] = str,
    ) -> T:
        """`invent` gets the attempt's number, to widen its choice when clashes go on.

        A thing gets the same random numbers each time, whichever spelling of it is invented.
        """
        if thing in self._attempt:
            attempt = self._attempt[thing]
            return invent(self._keys.dice(self._topic, thing, attempt), attempt)
        for attempt in range(_ATTEMPTS):
            surrogate = invent(self._keys.dice(self._topic, thing, attempt), attempt)
            if identity(surrogate) not in self._taken:
                self._taken.add(identity(surrogate))
                self._attempt[thing] = attempt
                return surrogate
        raise NoSurrogateError
