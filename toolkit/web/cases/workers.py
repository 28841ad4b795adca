"""The processes behind the page. Reading has its own, so that OCR never holds up a picture."""

from collections.abc import Callable
from typing import TypeVar

from toolkit.options import TIMEOUT
from toolkit.pools.processes import Processes

T = TypeVar("T")
_NICENESS = 10  # Reading, and the Tesseracts that it starts, give way to the page.
_DRAWERS = 2  # An original and its result at once.


class Workers:
    def __init__(self, jobs: int) -> None:
        self.reading = Processes(jobs, TIMEOUT, _NICENESS)
        self._drawing = Processes(_DRAWERS, TIMEOUT)

    def warm_up(self) -> None:
        for _ in range(_DRAWERS):
            self._drawing.start(_import_writers)

    def draw(self, task: Callable[[], T]) -> T:
        return self._drawing.start(task).result()

    def close(self) -> None:
        self.reading.close()
        self._drawing.close()


def _import_writers() -> None:
    import toolkit.review.proofs  # noqa: F401
