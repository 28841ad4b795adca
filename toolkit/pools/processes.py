"""Runs tasks in processes on this machine."""

import os
import pickle
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar, cast

from toolkit.pools.crew import Crew
from toolkit.pools.parcels import Elsewhere, opened
from toolkit.pools.serving import Setting, conducted
from toolkit.system.executor import Executor, Pending

T = TypeVar("T")


class Pool(Elsewhere):
    """What it conducts has a local process besides its slots, which would otherwise all wait."""

    def __init__(self, slots: int, timeout: float, niceness: int = 0) -> None:
        self.slots, self._timeout = slots, timeout
        self._setting = Setting(niceness)
        self._conductors = Crew(self._setting)
        self._room = threading.Semaphore(os.cpu_count() or 1)

    def conduct(self, work: Callable[[Executor], T], steps: float = 1) -> T:
        task = pickle.dumps(partial(conducted, work, self.slots))
        with self._room:
            return cast(T, opened(self._conductors.outcome(task, self._timeout * steps, self)))

    def close(self) -> None:
        self._conductors.close()


class Processes(Pool):
    """They start when there is work for them."""

    def __init__(self, slots: int, timeout: float, niceness: int = 0) -> None:
        super().__init__(slots, timeout, niceness)
        self._crew, self._threads = Crew(self._setting), ThreadPoolExecutor(slots)

    def send(self, task: bytes, steps: float) -> Pending[bytes]:
        return self._threads.submit(self._crew.outcome, task, self._timeout * steps)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._crew.close()
        super().close()
