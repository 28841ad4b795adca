"""Where tasks run: in this process, or in others."""

import atexit
import gc
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Protocol, TypeVar

T = TypeVar("T")


class Executor(Protocol):
    def run(self, tasks: Iterable[Callable[[], T]]) -> Iterator[T]:
        """Yield the tasks' results in order, working a few ahead. Both can be pickled."""
        ...

    def close(self) -> None: ...


class InProcess:
    def run(self, tasks: Iterable[Callable[[], T]]) -> Iterator[T]:
        return (task() for task in tasks)

    def close(self) -> None:
        pass


def executor(jobs: int) -> Executor:
    if jobs == 1:
        return InProcess()
    from toolkit.processes import Processes  # Not for a job that starts none.

    return Processes(jobs)


def collect_garbage_seldom() -> None:
    """For a process of our own. Lexicons and tokens are many small objects with no cycles."""
    gc.set_threshold(500_000)
    atexit.register(_leave_memory)


@contextmanager
def torch_hidden() -> Iterator[None]:
    """For a process of our own. spaCy imports torch if it is installed: 2 s and 200 MB."""
    sys.modules.setdefault("torch", None)  # type: ignore[arg-type]
    try:
        yield
    finally:
        if sys.modules.get("torch") is None:
            sys.modules.pop("torch", None)


def _leave_memory() -> None:
    """The system takes it back at once, where Python would free it an object at a time."""
    ours = [module for name, module in sys.modules.items() if name.startswith(f"{__package__}.")]
    held: list[object] = [vars(module).copy() for module in ours]
    held.append(held)
    gc.freeze()
