"""Every choice comes from a keyed hash of the secret, the document and the thing replaced."""

import json
from hashlib import blake2b

from toolkit.dice import Dice


class Keys:
    def __init__(self, secret: str, document_id: str, source_hash: str = "") -> None:
        scope = json.dumps([document_id, source_hash]).encode()
        key = blake2b(secret.encode("utf-8", "surrogateescape")).digest()
        self._keyed = blake2b(key=blake2b(scope, key=key).digest())

    def digest(self, *about: object) -> bytes:
        keyed = self._keyed.copy()
        keyed.update(ascii(about).encode())
        return keyed.digest()

    def within(self, *about: object) -> "Keys":
        """For a part that draws on its own."""
        return Keys(self.digest(*about).hex(), "")

    def dice(self, *about: object) -> Dice:
        return Dice(self.digest(*about))


class NoSurrogateError(Exception):
    """Nothing fitting is left, so the mention gets its label."""
