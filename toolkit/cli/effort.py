"""How many processes a command's inputs repay, and whether they need a time limit."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from toolkit.options import TIMEOUT
from toolkit.readers import has_pages

_BYTES_A_JOB = 100_000
_BYTES_A_FILE = 1000  # Of text, which takes as long as a file does of itself.
_EASE_OF_TAGGED = 30  # Bytes of tagged CoNLL-U that take as long as one of text.


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def effort_for(paths: Sequence[Path], tagged: bool = False) -> dict[str, float | None]:
    """The defaults of `-j` and `--timeout`.

    A limit puts the work in another process, so that one file cannot take the rest with it.
    """
    several = any(islice(_files(paths), 1, 2))
    return {"jobs": _jobs(paths, tagged), "timeout": TIMEOUT if several else None}


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        yield from path.rglob("*") if os.path.isdir(path) else [path]  # noqa: PTH112


def _jobs(paths: Sequence[Path], tagged: bool) -> int:
    """A process takes half a second to start, which a little text does not repay."""
    cores, size, ease = all_cores(), 0, _EASE_OF_TAGGED if tagged else 1
    for file in _files(paths):
        with suppress(OSError):  # The batch says what is wrong with it.
            own = file.stat().st_size // ease + _BYTES_A_FILE
            size += cores * _BYTES_A_JOB if has_pages(file) else own
        if size >= cores * _BYTES_A_JOB:
            return cores
    return max(size // _BYTES_A_JOB, 1)
