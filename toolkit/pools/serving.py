"""Inside a worker process: it does one task at a time, and may hand tasks back to its parent."""

import multiprocessing
import os
import shutil
import signal
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from multiprocessing.connection import Connection
from typing import NamedTuple, TypeVar

from toolkit.pools.parcels import Elsewhere, outcome_of
from toolkit.system.executor import Executor, Pending, timekeepers
from toolkit.system.hush import hushed
from toolkit.system.own_process import set_up_process

T = TypeVar("T")


class Setting(NamedTuple):
    """What a worker starts with."""

    niceness: int = 0
    directory: str = ""  # That relative paths count from, if it is not its parent's.
    idle: float | None = None  # The seconds after which it ends, if it has had no task.


class Start(NamedTuple):
    """Asks the parent to start a task of the worker's own."""

    number: int
    task: bytes
    steps: float


class Await(NamedTuple):
    """Asks the parent for the outcome of one."""

    number: int


class Timed(NamedTuple):
    """Says whether the time from now on is the task's. It is the first message too."""

    counts: bool


_parent: Connection
_numbers = count()


def serve(pipe: Connection, folder: str, setting: Setting) -> None:
    """`folder` is for temporary files, so that they go with the worker, however it ends."""
    global _parent
    _parent, tempfile.tempdir = pipe, folder
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    signal.signal(signal.SIGTERM, lambda *_: _end(folder))  # Its parent may have got one too.
    if os.name == "posix":
        os.setpgrp()  # So that Tesseract and Poppler are stopped with it.
        os.nice(setting.niceness)
    with suppress(OSError):  # Another machine may lack it, which absolute paths do not mind.
        os.chdir(setting.directory)
    threading.Thread(target=_end_with_parent, args=[folder], daemon=True).start()
    set_up_process()
    timekeepers.append(lambda counts: pipe.send(Timed(counts)))
    with suppress(EOFError, OSError), hushed():
        pipe.send(Timed(True))
        while pipe.poll(setting.idle):
            pipe.send(outcome_of(pipe.recv_bytes()))
    _end(folder)


def _end_with_parent(folder: str) -> None:
    """One that is killed cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        _end(folder)


def _end(folder: str) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    kill_group(os.getpid())
    os._exit(1)


def kill_group(leader: int) -> None:
    if os.name == "posix":
        with suppress(OSError):  # It has ended, or has not begun.
            os.killpg(leader, signal.SIGKILL)


def conducted(work: Callable[[Executor], T], slots: int) -> T:
    return work(_Borrowed(slots))


class _Borrowed(Elsewhere):
    """The parent's executor."""

    def __init__(self, slots: int) -> None:
        self.slots = slots

    def send(self, task: bytes, steps: float) -> Pending[bytes]:
        number = next(_numbers)
        _parent.send(Start(number, task, steps))
        return _Promised(number)


class _Promised(NamedTuple):
    number: int

    def result(self) -> bytes:
        _parent.send(Await(self.number))
        return _parent.recv_bytes()

    def cancel(self) -> None:
        """The parent cancels what is left when the work ends."""
