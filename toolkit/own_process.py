"""Settings for a process that is ours alone: a command's or a worker's."""

import atexit
import gc
import os
import sys


def set_up_process() -> None:
    # Lexicons and tokens are many small objects with no cycles.
    gc.set_threshold(500_000)
    # NumPy's threads take longer to start than our small sums do.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    atexit.register(_leave_memory)


def _leave_memory() -> None:
    """The system takes it back at once, where Python would free it an object at a time."""
    ours = [module for name, module in sys.modules.items() if name.startswith(f"{__package__}.")]
    held: list[object] = [vars(module).copy() for module in ours]
    held.append(held)
    gc.freeze()
