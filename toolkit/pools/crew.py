"""Worker processes as their parent sees them. One that hangs or dies costs only its task."""

import multiprocessing
import shutil
import signal
import threading
from multiprocessing import resource_tracker
from tempfile import mkdtemp

from toolkit.errors import ToolkitError
from toolkit.pools.parcels import Elsewhere, failure
from toolkit.pools.serving import Await, Setting, Start, Timed, kill_group, serve
from toolkit.system.executor import Pending

DIED = "the process working on it died; the file is damaged, or too large for the memory"
_TIMED_OUT = "timed out after {:g} s; it may be damaged; if not, raise --timeout"
_STILLBORN = 'no worker process starts; a script needs a file, with `if __name__ == "__main__":`'
_TRIES = 2  # A worker may be killed for what another has done.
_LOADING = 600  # Seconds, at least, for a worker to start or to load a model.
_LONGEST = 1_000_000  # Seconds that a system can wait for.


class Crew:
    """It has as many workers as it has had tasks at once."""

    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self._lock = threading.Lock()
        self._all: set[_Worker] = set()
        self._idle: list[_Worker] = []
        self._refusal = ""

    def outcome(self, task: bytes, timeout: float, lent: Elsewhere | None = None) -> bytes:
        """Waits for it. The task's own tasks go to `lent`, and their time is not counted."""
        for _ in range(_TRIES):
            worker = self._take()
            try:
                outcome = worker.outcome(task, timeout, lent)
            except (EOFError, OSError):
                if worker.could_not_start():  # No file is to blame, and none would fare better.
                    self._refusal = _STILLBORN
                self._dismiss(worker)
                continue
            if outcome is None:
                self._dismiss(worker)
                return failure(ToolkitError(_TIMED_OUT.format(round(timeout, 1))))
            self._idle.append(worker)
            return outcome
        return failure(ToolkitError(DIED))

    def _take(self) -> "_Worker":
        with self._lock:
            if self._refusal:
                raise ToolkitError(self._refusal)
            while self._idle:
                if (worker := self._idle.pop()).is_alive:
                    return worker
                self._all.remove(worker)
                worker.stop()
            self._all.add(worker := _Worker(self._setting))
            return worker

    def _dismiss(self, worker: "_Worker") -> None:
        with self._lock:
            if worker in self._all:
                self._all.remove(worker)
                worker.stop()

    def close(self) -> None:
        with self._lock:
            self._refusal = "the run was stopped"
            while self._all:
                self._all.pop().stop()


class _Worker:
    def __init__(self, setting: Setting) -> None:
        context = multiprocessing.get_context("spawn")  # Forking with threads can hang.
        self._has_begun = False
        self._folder = mkdtemp(prefix="pseudokit-")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(
            target=serve, args=(theirs, self._folder, setting), daemon=True
        )
        # A daemon, as this may be, can have no children lest they outlive it. Ours do not.
        multiprocessing.current_process().daemon = False
        with theirs:
            try:
                _start_deaf(self._process)
            except BaseException:
                shutil.rmtree(self._folder)
                raise

    @property
    def is_alive(self) -> bool:
        return self._process.is_alive()

    def outcome(self, task: bytes, timeout: float, lent: Elsewhere | None) -> bytes | None:
        """None if it has been silent for too long."""
        started: dict[int, Pending[bytes]] = {}
        counts = self._has_begun
        try:
            self._pipe.send_bytes(task)
            while self._pipe.poll(min(timeout if counts else max(timeout, _LOADING), _LONGEST)):
                match self._pipe.recv():
                    case Start(number, own, steps) if lent:
                        started[number] = lent.send(own, steps)
                    case Await(number):
                        self._pipe.send_bytes(_waited_for(started.pop(number)))
                    case bytes(outcome):
                        return outcome
                    case Timed(counts):
                        self._has_begun = True
            return None
        finally:
            for pending in started.values():
                pending.cancel()

    def could_not_start(self) -> bool:
        """Of one that has fallen silent. It was not killed."""
        self._process.join(0 if self._has_begun else 5)
        return not self._has_begun and self._process.exitcode == 1

    def stop(self) -> None:
        assert self._process.pid
        self._process.kill()
        kill_group(self._process.pid)
        self._process.join()
        shutil.rmtree(self._folder, ignore_errors=True)


def _waited_for(pending: Pending[bytes]) -> bytes:
    try:
        return pending.result()
    except Exception as error:
        return failure(error)


def _start_deaf(process: multiprocessing.process.BaseProcess) -> None:
    """It inherits the mask. A Ctrl-C while its Python starts would print a traceback."""
    if not hasattr(signal, "pthread_sigmask"):
        return process.start()
    resource_tracker.ensure_running()  # Or `start` would, which clears the mask.
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        process.start()
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
