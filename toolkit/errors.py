"""Errors that users see. Each says where, why and what to do, and never quotes a document."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


class ToolkitError(Exception):
    """One input could not be done. The caller adds the file's name."""


class UsageError(ToolkitError):
    """The options are wrong, so no input can be done."""


class PageError(ToolkitError):
    def __init__(self, page: int, advice: str) -> None:
        super().__init__(page, advice)  # Lets it cross process boundaries.

    def __str__(self) -> str:
        return "page {}: {}".format(*self.args)


class LineError(ToolkitError):
    def __init__(self, line: int, advice: str) -> None:
        super().__init__(line, advice)

    def __str__(self) -> str:
        return "line {}: {}".format(*self.args)


@contextmanager
def explained() -> Iterator[None]:
    """For work on a document whose error goes to the caller, and so perhaps into a log."""
    try:
        yield
    except ToolkitError as error:
        error.__cause__ = error.__context__ = None
        raise
    except Exception as error:
        raise ToolkitError(explain_with_path(error)) from None


def explain_with_path(error: Exception) -> str:
    """Where no caller will add one."""
    path = error.filename if isinstance(error, OSError) else None
    return f"{path}: {explain(error)}" if path else explain(error)


def explain(error: Exception) -> str:
    if isinstance(error, ToolkitError):
        return str(error)
    if isinstance(error, OSError) and error.errno in _NO_ROOM:
        cause = os.strerror(error.errno).lower()
        return f"{cause}; make room in the output folder and the temporary one, and run again"
    if isinstance(error, OSError) and error.strerror:
        return error.strerror.lower()
    if isinstance(error, MemoryError):
        return "not enough memory; split the file or lower -j"
    import traceback

    # Another library's message may quote the document, so only its place is given.
    frame = traceback.extract_tb(error.__traceback__)[-1]
    place = f"{Path(frame.filename).name}:{frame.lineno}"
    return f"internal error ({type(error).__name__} at {place}); please report it"
