"""Python's search for cycles takes a fifth of our time, and our many small objects have none."""

import gc
import threading
from collections.abc import Iterator
from contextlib import contextmanager

SELDOM = 500_000  # New objects between two searches.
_lock = threading.Lock()
_saved: list[int] = []  # An entry for each call that is under way. The first is the caller's own.


@contextmanager
def collected_seldom() -> Iterator[None]:
    """For work in somebody else's process, whose setting comes back afterwards."""
    with _lock:
        _saved.append(usual := gc.get_threshold()[0])
        gc.set_threshold(usual and max(usual, SELDOM))
    try:
        yield
    finally:
        with _lock:
            gc.set_threshold(_saved.pop())
