"""Turns the files and folders that a user gives into named inputs."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from toolkit.errors import UsageError

# What systems and editors leave in folders.
_LITTER = re.compile(r"\..*|~\$.*|thumbs\.db|desktop\.ini|__macosx", re.IGNORECASE)


class Input(NamedTuple):
    path: Path
    name: str  # With its sub-folders; no two inputs have the same.

    @property
    def size(self) -> int:
        try:
            return self.path.stat().st_size
        except OSError:  # Reading it will say why.
            return 0


def gather(paths: Iterable[Path], outputs: Sequence[Path]) -> list[Input]:
    """In the order given, a folder's files by name. `outputs` in a folder are passed over."""
    outputs = [output.resolve() for output in outputs]
    found: dict[Path, tuple[Path, int]] = {}
    for given in paths:
        if not given.exists():
            raise UsageError(f"{given}: no such file or folder")
        if any(given.resolve().is_relative_to(output) for output in outputs):
            raise UsageError(f"{given}: the output would overwrite it; choose another -o")
        for path in _walk(given, outputs) if given.is_dir() else [given]:
            depth = len(path.relative_to(given).parts) or 1
            found.setdefault(Path(os.path.normpath(path.absolute())), (path, depth))
    if not found:
        raise UsageError("the folders given hold no files")
    names = _distinct({full: _names(full, depth) for full, (_, depth) in found.items()})
    return [Input(path, names[full]) for full, (path, _) in found.items()]


def _walk(folder: Path, outputs: Sequence[Path], above: tuple[Path, ...] = ()) -> Iterator[Path]:
    try:
        entries = sorted(folder.iterdir())
    except OSError as error:
        raise UsageError(f"{folder}: {error.strerror}") from None
    above = (*above, folder.resolve())
    for path in entries:
        if not _LITTER.fullmatch(path.name) and Path(os.path.realpath(path)) not in (
            *outputs,
            *above,
        ):
            yield from _walk(path, outputs, above) if path.is_dir() else [path]


def _names(full: Path, depth: int) -> list[str]:
    """Ever longer names: the stem, then with its extension, then with the folders above."""
    names = []
    for count in range(depth, len(full.parts)):
        relative = Path(*full.parts[-count:])
        names += [relative.with_name(relative.stem).as_posix(), relative.as_posix()]
    printable = (re.sub(r"[\s\ud800-\udfff]+", " ", name).strip() for name in names)
    return [unicodedata.normalize("NFC", name) or "_" for name in printable]


def _distinct(choices: dict[Path, list[str]]) -> dict[Path, str]:
    """The first name of each file that no other has, even where case is not told apart."""
    names: dict[Path, str] = {}
    for step in range(max(map(len, choices.values()))):
        wanted = {
            path: c[min(step, len(c) - 1)] for path, c in choices.items() if path not in names
        }
        counts = Counter(name.lower() for name in [*wanted.values(), *names.values()])
        names |= {path: name for path, name in wanted.items() if counts[name.lower()] == 1}
    alike = sorted(choices.keys() - names.keys())
    return names | {path: f"{choices[path][1]}-{n}" for n, path in enumerate(alike, 1)}
