"""The executors that run tasks in other processes, on this machine or on a cluster."""

from pathlib import Path

from toolkit.errors import UsageError
from toolkit.options import TIMEOUT, Options
from toolkit.system.executor import Executor, InProcess


def pool_for(options: Options, jobs: int, shared: Path | None = None) -> Executor:
    """`jobs` is as many processes as the work repays. `shared` is a folder that all must see."""
    timeout = options.timeout or TIMEOUT
    if options.scheduler:
        try:
            from toolkit.pools.cluster import Cluster
        except ImportError:
            raise UsageError("--scheduler needs Dask; install the extra pseudokit[dask]") from None
        return Cluster(options.scheduler, jobs, timeout, shared)
    if jobs == 1 and options.timeout is None:
        return InProcess()
    from toolkit.pools.processes import Processes

    return Processes(jobs, timeout)
