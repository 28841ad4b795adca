"""Locks on files, which the system frees when their holder is killed."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from toolkit.errors import UsageError


@contextmanager
def locked(path: Path, refusal: str = "") -> Iterator[None]:
    """Waits for any other holder, or gives the `refusal`."""
    lock = path.with_suffix(".lock")
    while True:
        with os.fdopen(os.open(lock, os.O_RDWR | os.O_CREAT, 0o600), "r+b") as file:
            if not _take(file.fileno(), waits=not refusal):
                raise UsageError(refusal)
            try:
                current = os.path.samestat(os.fstat(file.fileno()), lock.stat())
            except FileNotFoundError:  # The run that was waited for has removed it.
                current = False
            if current:
                try:
                    yield
                finally:
                    with suppress(OSError):
                        lock.unlink()
                return


def _take(descriptor: int, waits: bool) -> bool:
    if sys.platform == "win32":
        import msvcrt

        while True:
            with suppress(OSError):  # It gives up after ten seconds.
                msvcrt.locking(descriptor, msvcrt.LK_LOCK if waits else msvcrt.LK_NBLCK, 1)
                return True
            if not waits:
                return False
    else:
        import fcntl

        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if waits else fcntl.LOCK_NB))
        except BlockingIOError:
            return False
        return True
