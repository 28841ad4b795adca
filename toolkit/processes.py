"""Runs tasks in a pool of processes."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack
from itertools import islice
from typing import TypeVar

from toolkit.errors import ToolkitError
from toolkit.executor import collect_garbage_seldom, torch_hidden

T = TypeVar("T")
_AHEAD = 4  # Tasks for each process.
_FOR_LIFE = ExitStack()


class Processes:
    """Serves several threads at once. Processes start when there is work for them."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._lock = threading.Lock()
        self._pool = _pool(count)
        self._closed = False

    def run(self, tasks: Iterable[Callable[[], T]]) -> Iterator[T]:
        submitted = ((task, self._submit(task)) for task in tasks)
        waiting: deque[tuple[Callable[[], T], Future[T]]] = deque()
        try:
            waiting.extend(islice(submitted, _AHEAD * self._count))
            while waiting:
                task, future = waiting.popleft()
                waiting.extend(islice(submitted, 1))
                try:
                    yield future.result()
                except BrokenProcessPool:
                    yield self._alone(task)
        finally:
            for _, future in waiting:
                future.cancel()

    def _submit(self, task: Callable[[], T]) -> Future[T]:
        with self._lock:
            try:
                return self._pool.submit(task)
            except BrokenProcessPool:
                self._pool = _pool(self._count)
                return self._pool.submit(task)

    def _alone(self, task: Callable[[], T]) -> T:
        """A dead worker fails every task in its pool; only its own fails again."""
        if not self._closed:
            with _pool(1) as pool:
                try:
                    return pool.submit(task).result()
                except BrokenProcessPool:
                    pass
        raise ToolkitError("the process reading it died; the file is damaged or too large")

    def close(self) -> None:
        self._closed = True
        self._pool.shutdown(cancel_futures=True)


def _pool(count: int) -> ProcessPoolExecutor:
    # Forking a process that has threads can hang.
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(count, context, _start_worker, (sys.modules.get("torch") is None,))


def _start_worker(hide_torch: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    collect_garbage_seldom()
    if hide_torch:  # The parent has loaded the user's pipeline, if there is one.
        _FOR_LIFE.enter_context(torch_hidden())


def _end_with_parent() -> None:
    """One that is killed cannot stop its workers, which would wait for ever with its text."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
