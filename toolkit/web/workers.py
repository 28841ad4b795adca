"""The processes behind the page. Reading has its own, so that OCR never holds up a picture."""

import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TypeVar

from toolkit.processes import Processes

T = TypeVar("T")
_NICENESS = 10
_DRAWERS = 2  # An original and its result at once.


class Workers:
    def __init__(self, jobs: int) -> None:
        self.reading = _Yielding(jobs)
        self._drawing = Processes(_DRAWERS)

    def warm_up(self) -> None:
        list(self._drawing.run([_import_writers] * _DRAWERS))

    def draw(self, task: Callable[[], T]) -> T:
        return next(self._drawing.run([task]))

    def close(self) -> None:
        self.reading.close()
        self._drawing.close()


class _Yielding(Processes):
    """They, and the Tesseracts that they start, give way to the page."""

    def run(self, tasks: Iterable[Callable[[], T]]) -> Iterator[T]:
        return super().run(partial(_nicely, task) for task in tasks)


def _nicely(task: Callable[[], T]) -> T:
    if hasattr(os, "nice"):
        os.nice(max(_NICENESS - os.nice(0), 0))
    return task()


def _import_writers() -> None:
    import toolkit.review.proofs  # noqa: F401
