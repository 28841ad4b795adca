"""Runs a command on the given cores, and prints its CPU seconds, wall seconds and peak megabytes.

    python -S launcher.py 0,1 COMMAND...

It is a small process of its own, since a child inherits its parent's peak of memory.
"""

import contextlib
import ctypes
import os
import resource
import subprocess
import sys
import time

PR_SET_CHILD_SUBREAPER = 36


def main() -> int:
    cores, *command = sys.argv[1:]
    os.sched_setaffinity(0, map(int, cores.split(",")))
    # A worker that the command does not wait for becomes our child, so that its time counts too.
    ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    start = time.perf_counter()
    code = subprocess.call(command, stdout=sys.stderr)
    wall = time.perf_counter() - start
    with contextlib.suppress(ChildProcessError):
        while True:
            os.wait()
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(used.ru_utime + used.ru_stime, wall, used.ru_maxrss / 1024)
    return code


if __name__ == "__main__":
    sys.exit(main())
