"""What a command or a call costs, with every process that works for it."""

import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

import psutil

Command = Sequence[str | Path]

PSEUDOKIT = sys.executable, "-m", "toolkit"
CORES = sorted(os.sched_getaffinity(0))[-2:]  # A larger machine lends only two.
_LAUNCHER = Path(__file__).with_name("launcher.py")


class FailedError(Exception):
    """The work that was to be timed was not done."""

    def __init__(self, cause: str, output: str = "") -> None:
        super().__init__(cause)
        self.output = output


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float = 0  # The peak of the largest process. Unknown for a call.

    @classmethod
    def parse(cls, figures: str) -> "Cost":
        return cls(*map(float, figures.split()))

    def cells(self) -> dict[str, float]:
        return {"CPU s": self.cpu, "Wall s": self.wall, "Peak MB": round(self.megabytes)}


def cost(command: Command, cores: int = 1) -> Cost:
    """From process start."""
    launch = sys.executable, "-S", _LAUNCHER, ",".join(map(str, CORES[-cores:]))
    return Cost.parse(output_of([*launch, *command]))


def output_of(command: Command) -> str:
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        lines = done.stderr.strip().splitlines()
        cause = next((it for it in lines if it.lower().startswith("error")), "".join(lines[-1:]))
        raise FailedError(f"exit code {done.returncode}: {cause[:300]}", done.stdout)
    return done.stdout


def cost_of_call(call: Callable[[], object]) -> Cost:
    """In this process and all under it, such as a server that is running already."""
    others = _cpu_of_descendants()
    own, start = time.process_time(), time.perf_counter()
    call()
    own, wall = time.process_time() - own, time.perf_counter() - start
    return Cost(own + _cpu_of_descendants() - others, wall)


def _cpu_of_descendants() -> float:
    seconds = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(process.cpu_times()[:4])  # With that of its own ended children.
    return seconds


def typical(costs: Iterable[Cost]) -> Cost:
    return Cost(*map(median, zip(*costs, strict=True)))
