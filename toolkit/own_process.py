"""Settings for a process that is ours alone: a command's or a worker's."""

import atexit
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager


def collect_garbage_seldom() -> None:
    """Lexicons and tokens are many small objects with no cycles."""
    gc.set_threshold(500_000)
    atexit.register(_leave_memory)


@contextmanager
def torch_hidden() -> Iterator[None]:
    """spaCy imports torch if it is installed: 2 s and 200 MB."""
    sys.modules.setdefault("torch", None)  # type: ignore[arg-type]
    try:
        yield
    finally:
        if sys.modules.get("torch") is None:
            sys.modules.pop("torch", None)


def _leave_memory() -> None:
    """The system takes it back at once, where Python would free it an object at a time."""
    ours = [module for name, module in sys.modules.items() if name.startswith(f"{__package__}.")]
    held: list[object] = [vars(module).copy() for module in ours]
    held.append(held)
    gc.freeze()
