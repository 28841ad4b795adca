"""Tasks and their outcomes as bytes, which whoever only passes them on need not open."""

import pickle
from abc import abstractmethod
from collections.abc import Callable
from typing import Generic, TypeVar, cast

from toolkit.errors import ToolkitError, explain
from toolkit.system.executor import Executor, Pending, untimed

T = TypeVar("T")


def outcome_of(task: bytes) -> bytes:
    try:
        with untimed():  # It imports what the task needs.
            work = pickle.loads(task)
        return pickle.dumps(work())
    except Exception as error:
        return failure(error)


def failure(error: Exception) -> bytes:
    """Another library's error may quote the document, and only here is its place known."""
    is_plain = isinstance(error, ToolkitError) or (isinstance(error, OSError) and error.strerror)
    return pickle.dumps(error if is_plain else ToolkitError(explain(error)))


def opened(outcome: bytes) -> object:
    result = pickle.loads(outcome)
    if isinstance(result, Exception):
        raise result
    return result


class Elsewhere(Executor):
    """Its tasks run in other processes."""

    @abstractmethod
    def send(self, task: bytes, steps: float) -> Pending[bytes]: ...

    def start(self, task: Callable[[], T], steps: float = 1) -> Pending[T]:
        return _Unopened(self.send(pickle.dumps(task), steps))


class _Unopened(Generic[T]):
    def __init__(self, outcome: Pending[bytes]) -> None:
        self._outcome = outcome

    def result(self) -> T:
        return cast(T, opened(self._outcome.result()))

    def cancel(self) -> None:
        self._outcome.cancel()
