"""The section that sets two cores against one: in processes, and under a Dask scheduler."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from serving import until
from using import files_under

from . import forms
from .bench import Bench, Line, Section, failure
from .cost import CORES, Command, Cost, FailedError, cost_of_call

GOAL = 1.8
_PATIENCE = 60  # Seconds for a cluster to start.
_SHAPES = {
    "texts": (forms.DOCUMENTS, 700, "--lang", "es"),
    "scans": (forms.SCANS, 10, "--lang", "es"),
    "long-scan": (forms.SCAN, 10, "--lang", "es"),
    "long-pdf": (forms.PDF, 100, "--lang", "es"),
    "case": (forms.DOCUMENTS, 500, "--lang", "es", "--case", "a"),
    "memory": (forms.TMX, 5000),
}


def _row(form: forms.Form, amount: float, options: list[str], bench: Bench) -> list[Line]:
    if len(CORES) < 2:
        raise FailedError("this machine has one core")
    amount *= bench.scale
    source = form.make(bench.fresh(), amount, "cores")
    outs = {}

    def timed(way: str, how: Command, cores: int) -> Cost:
        outs[way] = bench.fresh()
        return bench.run([source, *options, *how], outs[way], cores)

    def on_a_cluster() -> Cost:
        with _cluster(bench.fresh()) as address:
            how, spent = ("--scheduler", address), []
            few = form.make(bench.fresh(), min(amount, 2 + amount / 100), "warming")
            bench.run([few, *options, *how], bench.fresh(), cores=2)
            whole = cost_of_call(lambda: spent.append(timed("Dask", how, 2)))
        return spent[0]._replace(cpu=whole.cpu)

    def line(way: str, spent: Cost, alone: Cost) -> Line:
        ratio = alone.wall / spent.wall
        is_same = files_under(outs[way] / "release") == files_under(outs["-j 1"] / "release")
        verdict = {"Wall ratio": ratio, "Goal": str(GOAL), "Met": is_same and ratio >= GOAL}
        return {"Way": way, **spent.cells(), "Same bytes": is_same, **verdict}

    one, two = bench.by_turns([partial(timed, f"-j {n}", ["-j", str(n)], n) for n in (1, 2)])
    lines = [{"Input": form.describe(amount), "Way": "-j 1", **one.cells()}, line("-j 2", two, one)]
    try:
        return [*lines, line("Dask", *bench.by_turns([on_a_cluster]), one)]
    except FailedError as error:
        return [*lines, {"Way": "Dask", **failure(error)}]


@contextmanager
def _cluster(folder: Path) -> Iterator[str]:
    """The address of a scheduler with two workers of one thread, all on loopback."""
    if not find_spec("distributed"):
        raise FailedError("it needs pseudokit[dask]")
    from distributed import Client

    file = folder / "scheduler.json"
    dask = "taskset", "-c", ",".join(map(str, CORES)), sys.executable, "-m", "dask"
    local = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
    roles = ("scheduler", "--port", "0"), ("worker", "--nworkers", "2", "--nthreads", "1")
    with ExitStack() as stack:
        for role in roles:
            command = [*dask, *role, *local, "--scheduler-file", file]
            process = stack.enter_context(subprocess.Popen(command, stderr=subprocess.DEVNULL))
            stack.callback(process.terminate)
            until(lambda started=process: file.exists() or started.poll() is not None)
            if not file.exists():
                raise FailedError("the scheduler did not start")
        try:
            with Client(scheduler_file=str(file), timeout=_PATIENCE) as client:
                client.wait_for_workers(2, _PATIENCE)
                address = client.scheduler.address
        except OSError as error:
            raise FailedError(f"the cluster did not start: {error}") from None
        yield address


SECTION = Section(
    "Two cores against one",
    "`run` from process start, with `-j 1` on one core and the others on two. The Dask scheduler "
    "and its two workers are on loopback, and have done a small job before; their CPU time counts, "
    "and their memory does not. The goal also needs the same release, byte for byte.",
    {name: partial(_row, form, size, rest) for name, (form, size, *rest) in _SHAPES.items()},
)
