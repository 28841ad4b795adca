"""What a command costs, with the processes that it starts."""

import subprocess
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

_MEASURE = (
    "import resource as r, subprocess as s, sys;"
    "s.run(sys.argv[1:], stdout=s.DEVNULL, check=True);"
    "u = r.getrusage(r.RUSAGE_CHILDREN); print(u.ru_utime + u.ru_stime, u.ru_maxrss / 1024)"
)


class Cost(NamedTuple):
    seconds: float  # Of CPU.
    megabytes: float  # The peak of the largest process.


def cost(command: Sequence[str | Path]) -> Cost:
    """Through a small process, since a child inherits its parent's peak of memory."""
    figures = subprocess.check_output([sys.executable, "-S", "-c", _MEASURE, *command])
    return Cost(*map(float, figures.split()))


def typical(costs: Iterable[Cost]) -> Cost:
    return Cost(*map(median, zip(*costs, strict=True)))
