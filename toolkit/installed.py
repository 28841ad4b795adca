"""Tells one installed version from another, also between two releases."""

import os
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from importlib import import_module

import toolkit

# A checkout and a wheel must agree. Only a wheel has the lexicons inside the package.
_APART = ("__pycache__", "lexicons", "builders")


@cache
def installed() -> str:
    """By the files' sizes. Reading them would slow every start, and their dates tell nothing."""
    folders = (*toolkit.__path__, *import_module("toolkit.lexicons").__path__[:1])
    sizes = [sorted(_sizes(folder)) for folder in folders]
    return f"{toolkit.__version__}+{sha256(ascii(sizes).encode()).hexdigest()[:12]}"


def _sizes(folder: str) -> Iterator[tuple[str, int]]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir():
                yield from () if entry.name in _APART else _sizes(entry.path)
            elif entry.name.endswith((".py", ".tsv", ".tagger", ".onnx", ".npz", ".ttf")):
                yield entry.name, entry.stat().st_size
