"""Tells one installed version, or one model, from another of the same name."""

import os
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from zlib import crc32

from toolkit.options.given import StrPath
from toolkit.version import __version__

# A checkout and a wheel must agree. Only a wheel has the lexicons inside the package.
_APART = ("__pycache__", "lexicons", "builders", "written")
_SHAPING = (".py", ".toml", ".tsv", ".tagger", ".onnx", ".npz", ".ttf")
_END = 1 << 15  # Bytes: all of a module, or the checksums of an archive's members.


@cache
def installed() -> str:
    """By each file's size and end. All of them would slow every start, and dates tell nothing."""
    folders = (str(Path(__file__).parent), *import_module("toolkit.lexicons").__path__[:1])
    marks = [sorted(_marks(folder)) for folder in folders]
    return f"{__version__}+{sha256(ascii(marks).encode()).hexdigest()[:12]}"


def _marks(folder: str) -> Iterator[tuple[str, int, int]]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir():
                yield from () if entry.name in _APART else _marks(entry.path)
            elif entry.name.endswith(_SHAPING):
                with open(entry, "rb", buffering=0) as file:  # noqa: PTH123 Paths cost more.
                    start = file.seek(max(entry.stat().st_size - _END, 0))
                    yield entry.name, start, crc32(file.read(_END))


def files_of(model: StrPath | None) -> list[Path]:
    """Its name may be a path's, a package's, or both."""
    places = [] if model is None else [Path(model)]
    if model and str(model).isidentifier() and (package := find_spec(str(model))):
        places += map(Path, package.submodule_search_locations or ())
    paths = (path for place in places for path in (place, *sorted(place.rglob("*"))))
    return [path for path in paths if path.is_file() and path.suffix != ".pyc"]
