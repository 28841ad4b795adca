"""Keeps what libraries say of a file out of the log: tags, names of objects, missing letters."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_LIBRARIES = ("PIL", "charset_normalizer", "fontTools", "fpdf", "pikepdf", "pypdfium2")
_lock = threading.Lock()
_saved: list[list[int]] = []  # An entry for each call that is under way. The first is the caller's.


@contextmanager
def hushed() -> Iterator[None]:
    """The process may be somebody else's, whose settings come back afterwards."""
    loggers = [*map(logging.getLogger, _LIBRARIES)]
    with _lock:
        _saved.append([logger.level for logger in loggers])
        for logger in loggers:
            logger.setLevel(logging.CRITICAL + 1)
    try:
        yield
    finally:
        with _lock:
            for logger, level in zip(loggers, _saved.pop(), strict=True):
                logger.setLevel(level)
