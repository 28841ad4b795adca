"""Every choice comes from a keyed hash of the secret, the document and the thing replaced."""

import hmac
import json
from collections.abc import Callable, Hashable, Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T")
_ATTEMPTS = 200


class Keys:
    def __init__(self, secret: str, document_id: str, source_hash: str = "") -> None:
        scope = json.dumps([document_id, source_hash]).encode()
        self._key = hmac.digest(secret.encode("utf-8", "surrogateescape"), scope, "sha256")

    def digest(self, *about: object) -> bytes:
        return hmac.digest(self._key, ascii(about).encode(), "sha256")

    def rng(self, *about: object) -> Random:
        return Random(self.digest(*about))

    def ordered(self, things: Iterable[T], *about: object) -> list[T]:
        """A shuffle that does not depend on the order in which the things came."""
        return sorted(things, key=lambda thing: self.digest(*about, thing))


def other_number(digits: str, rng: Random) -> str:
    """Of the same length. With one `rng`, no two such numbers get the same one."""
    low = 10 ** (len(digits) - 1)
    return str(low + (int(digits) - low + rng.randrange(1, 9 * low)) % (9 * low))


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
        invent: Callable[[Random, int], T],
        identity: Callable[[T], Hashable] = str,
    ) -> T:
        """`invent` gets the attempt's number, to widen its choice when clashes go on.

        A thing gets the same random numbers each time, whichever spelling of it is invented.
        """
        if thing in self._attempt:
            attempt = self._attempt[thing]
            return invent(self._keys.rng(self._topic, thing, attempt), attempt)
        for attempt in range(_ATTEMPTS):
            surrogate = invent(self._keys.rng(self._topic, thing, attempt), attempt)
            if identity(surrogate) not in self._taken:
                self._taken.add(identity(surrogate))
                self._attempt[thing] = attempt
                return surrogate
        raise NoSurrogateError
