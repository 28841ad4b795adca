"""Runs tasks on a Dask cluster.

Each of a Dask worker's threads hands its tasks to a process of ours. So a crash or a hang costs
what it costs on one machine, and PDFium, which is not thread-safe, has a process to itself.
"""

import logging
import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from distributed import Client, Future, KilledWorker

from toolkit.errors import ToolkitError, UsageError
from toolkit.installed import installed
from toolkit.pools.crew import DIED, Crew
from toolkit.pools.parcels import failure
from toolkit.pools.processes import Pool
from toolkit.pools.serving import Setting
from toolkit.system.executor import Pending

_IDLE = 120  # Seconds until the processes of a run that was killed end by themselves.
_PATIENCE = 5  # Seconds between looks at whether any worker is left.
_LOST = "the cluster was lost; run the command again when it is back"


@dataclass(frozen=True)
class _Run:
    id: str
    version: str
    shared: str
    setting: Setting


@dataclass(frozen=True)
class _Errand:
    """Dask logs and shows a task's arguments, so this one has nothing to show."""

    run: _Run = field(repr=False)
    task: bytes = field(repr=False)
    timeout: float


class Cluster(Pool):
    def __init__(self, address: str, jobs: int, timeout: float, shared: Path | None) -> None:
        """It counts on `jobs` slots at least, for a cluster that grows."""
        super().__init__(jobs, timeout)
        setting = self._setting._replace(directory=str(Path.cwd()), idle=_IDLE)
        folder = str(shared.absolute()) if shared else ""
        self._run = _Run(os.urandom(8).hex(), installed(), folder, setting)
        self._staffed = time.monotonic()
        # It warns of every task that it runs again, or that is stopped.
        logging.getLogger("distributed.client").setLevel(logging.ERROR)
        try:
            self._client = Client(address, set_as_default=False)
        except Exception as error:
            cause = str(error).partition("\n")[0]
            raise UsageError(f"cannot reach the scheduler at {address}: {cause}") from None
        try:
            # Twice its threads, since each task spends a while on the way.
            self.slots = max(2 * self._threads(), jobs)
        except BaseException:
            self._client.close()
            raise

    def _threads(self) -> int:
        try:
            complaints = self._client.run(_complaint, self._run)
        except Exception:
            raise UsageError("install pseudokit on the scheduler and on every worker") from None
        for worker, complaint in sorted(complaints.items()):
            if complaint:
                raise UsageError(f"the worker at {worker} {complaint}")
        return int(sum(self._client.nthreads().values()))

    def send(self, task: bytes, steps: float) -> Pending[bytes]:
        errand = _Errand(self._run, task, self._timeout * steps)
        try:
            return _Sent(self._client.submit(pseudokit, errand, pure=False), self._is_deserted)
        except Exception:
            raise ToolkitError(_LOST) from None

    def _is_deserted(self) -> bool:
        """Whether it has had no worker for all of the time limit."""
        now = time.monotonic()
        if now - self._staffed > min(_PATIENCE, self._timeout) and self._client.nthreads():
            self._staffed = now
        return now - self._staffed > self._timeout

    def close(self) -> None:
        super().close()
        with suppress(Exception):  # It may be gone.
            self._client.run(_end, self._run.id, callback_timeout=_PATIENCE)
        self._client.close()


class _Sent(NamedTuple):
    future: Future
    is_deserted: Callable[[], bool]

    def result(self) -> bytes:
        try:
            while not self.is_deserted():
                with suppress(TimeoutError):
                    return bytes(self.future.result(_PATIENCE))
        except KilledWorker:
            raise ToolkitError(DIED) from None
        except Exception:
            raise ToolkitError(_LOST) from None
        finally:
            self.cancel()
        raise ToolkitError("the cluster has no workers; start some, and run the command again")

    def cancel(self) -> None:
        self.future.release()


# From here on, in a Dask worker.
_CREWS: dict[str, Crew] = {}


def pseudokit(errand: _Errand) -> bytes:
    """Dask's dashboard calls the tasks by this name."""
    run = errand.run
    if run.id not in _CREWS and (complaint := _complaint(run)):  # It has joined since the start.
        return failure(ToolkitError(f"a worker {complaint}"))
    try:
        return _CREWS.setdefault(run.id, Crew(run.setting)).outcome(errand.task, errand.timeout)
    except Exception as error:
        return failure(error)


def _complaint(run: _Run) -> str:
    if installed() != run.version:
        return "has another version of pseudokit; install the same one everywhere"
    if run.shared and not os.access(run.shared, os.W_OK):
        return "cannot write to the output folder; share it at the same path, for the same user"
    return ""


def _end(run_id: str) -> None:
    """The closed crew stays, to turn away the run's tasks that are still queued."""
    if crew := _CREWS.get(run_id):
        crew.close()
