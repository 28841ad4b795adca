"""Where tasks run: in this process, in others, or on a cluster."""

import sys
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from itertools import islice
from typing import Generic, Protocol, TypeVar

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)
timekeepers: list[Callable[[bool], object]] = []  # In a worker: told whether its time now counts.


class Pending(Protocol[T_co]):
    def result(self) -> T_co:
        """Waits for it. To be asked for once."""
        ...

    def cancel(self) -> object: ...


class Executor(ABC):
    """Serves several threads at once. Tasks and results can be pickled, and may be run twice."""

    slots = 1  # The tasks that run at once.

    @property
    def ahead(self) -> int:
        """The tasks to start beyond the one that is waited for, so that no slot is idle."""
        return 4 * (self.slots - 1)

    @abstractmethod
    def start(self, task: Callable[[], T], steps: float = 1) -> Pending[T]:
        """Where there is a time limit, the task may take it so many times."""

    def run(self, tasks: Iterable[Callable[[], T]], steps: float = 1) -> Iterator[T]:
        """The tasks' results in order, working a few ahead."""
        return in_order((self.start(task, steps) for task in tasks), self.ahead)

    def conduct(self, work: Callable[["Executor"], T], steps: float = 1) -> T:
        """Does work that has tasks of its own for this executor."""
        return work(self)

    def close(self) -> None:  # noqa: B027
        """Stops what is under way."""


class _Deferred(Generic[T]):
    def __init__(self, task: Callable[[], T]) -> None:
        self._task = task

    def result(self) -> T:
        return self._task()

    def cancel(self) -> None:
        pass


class InProcess(Executor):
    """It has no time limit, since only a process can be stopped wherever it is."""

    def start(self, task: Callable[[], T], steps: float = 1) -> Pending[T]:
        return _Deferred(task)


@contextmanager
def untimed() -> Iterator[None]:
    """For loading that a worker does once. It is not the fault of the file that comes first."""
    for tell in timekeepers:
        tell(False)
    try:
        yield
    finally:
        for tell in timekeepers:
            tell(True)


def importing(module: str) -> AbstractContextManager[None]:
    """Untimed, the first time. To say so for every task would wake the parent each time."""
    return nullcontext() if module in sys.modules else untimed()


def in_order(started: Iterable[Pending[T]], ahead: int) -> Iterator[T]:
    """`started` starts each as it is asked for."""
    started, waiting = iter(started), deque[Pending[T]]()
    try:
        while True:
            waiting.extend(islice(started, ahead + 1 - len(waiting)))
            if not waiting:
                return
            yield waiting.popleft().result()
    finally:
        for pending in waiting:
            pending.cancel()
