"""Settings for a process that is ours alone: a command's or a worker's."""

import atexit
import ctypes
import gc
import os
import sys

from toolkit.system.garbage import SELDOM

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3  # As malloc.h numbers them.


def set_up_process() -> None:
    gc.set_threshold(SELDOM)
    # NumPy's threads take longer to start than our small sums do.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _keep_freed_memory()
    _dump_no_core()
    atexit.register(_leave_memory)


def _keep_freed_memory() -> None:
    """glibc would give back each page's pixels, and fault them in again for the next."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_MMAP_THRESHOLD, 32 << 20)
        mallopt(_TRIM_THRESHOLD, 256 << 20)


def _dump_no_core() -> None:
    """A crash, of ours or of Tesseract's, would leave a file with the documents and the secret."""
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, resource.getrlimit(resource.RLIMIT_CORE)[1]))


def _leave_memory() -> None:
    """The system takes it back at once, where Python would free it an object at a time."""
    ours = [module for name, module in sys.modules.items() if name.startswith("toolkit.")]
    held: list[object] = [vars(module).copy() for module in ours]
    held.append(held)
    gc.freeze()
