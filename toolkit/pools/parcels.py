"""Tasks and their outcomes as bytes, which whoever only passes them on need not open."""

import io
import pickle
from abc import abstractmethod
from collections.abc import Callable
from typing import Any, Generic, TypeVar, cast

from toolkit.errors import ToolkitError, explain
from toolkit.system.executor import Executor, Pending, importing

T = TypeVar("T")


class _Opener(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        with importing(module):
            return super().find_class(module, name)


def outcome_of(task: bytes) -> bytes:
    try:
        return pickle.dumps(_Opener(io.BytesIO(task)).load()())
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
