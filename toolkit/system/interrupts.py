"""Keeps Ctrl-C out of the few steps that must be done whole."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

STOPS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


@contextmanager
def uninterrupted() -> Iterator[None]:
    """A signal to stop that comes meanwhile takes effect afterwards."""
    came: list[int] = []
    is_main = threading.current_thread() is threading.main_thread()
    handled = [stop for stop in STOPS if is_main and callable(signal.getsignal(stop))]
    handlers = [signal.signal(stop, lambda number, _: came.append(number)) for stop in handled]
    try:
        yield
    finally:
        for stop, handler in zip(handled, handlers, strict=True):
            signal.signal(stop, handler)
        for number in came[:1]:
            signal.raise_signal(number)
