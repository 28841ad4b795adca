"""Turns the files and folders that a user gives into named inputs."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence, Set
from pathlib import Path, PurePath
from typing import NamedTuple

from toolkit.errors import UsageError

# What systems and editors leave in folders.
_LITTER = re.compile(r"\..*|~\$.*|thumbs\.db|desktop\.ini|__macosx", re.IGNORECASE)
_UNPRINTABLE = re.compile(r"[\s\ud800-\udfff]+")
_Parts = tuple[str, ...]  # Of an absolute path, which an archive has too many of for `Path`.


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
    found: dict[_Parts, tuple[Path, int]] = {}
    for given in paths:
        if not given.exists():
            raise UsageError(f"{given}: no such file or folder")
        if any(map(given.resolve().is_relative_to, outputs)):
            raise UsageError(f"{given}: the output would overwrite it; choose another -o")
        above, known = Path(os.path.normpath(given.absolute())).parts, len(given.parts)
        for path in _walk(given, {*map(str, outputs)}) if given.is_dir() else [given]:
            below = path.parts[known:]
            found.setdefault(above + below, (path, len(below) or 1))
    if not found:
        raise UsageError("the folders given hold no files")
    names = _distinct({full: depth for full, (_, depth) in found.items()})
    return [Input(path, names[full]) for full, (path, _) in found.items()]


def _walk(folder: Path, barred: Set[str]) -> Iterator[Path]:
    """`barred` are real paths: the outputs, and the folders above, which a link may lead to."""
    try:
        entries = sorted(os.scandir(folder), key=lambda entry: os.path.normcase(entry.name))
    except OSError as error:
        raise UsageError(f"{folder}: {error.strerror}") from None
    here = os.path.realpath(folder)
    barred = barred | {here}
    for entry in entries:
        real = os.path.realpath(entry) if entry.is_symlink() else f"{here}{os.sep}{entry.name}"
        if not _LITTER.fullmatch(entry.name) and real not in barred:
            path = folder / entry.name
            yield from _walk(path, barred) if path.is_dir() else [path]


def _name(full: _Parts, depth: int, step: int) -> str:
    """Ever longer: the stem, then with its extension, then with the folders above."""
    step = min(step, 2 * (len(full) - depth) - 1)
    *folders, file = full[-depth - step // 2 :]
    name = "/".join([*folders, file if step % 2 else PurePath(file).stem])
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub(" ", name).strip()) or "_"


def _distinct(depths: dict[_Parts, int]) -> dict[_Parts, str]:
    """The first name of each file that no other has, even where case is not told apart."""
    names: dict[_Parts, str] = {}
    for step in range(2 * max(map(len, depths))):
        wanted = {it: _name(it, depth, step) for it, depth in depths.items() if it not in names}
        if not wanted:
            break
        counts = Counter(name.lower() for name in [*wanted.values(), *names.values()])
        names |= {full: name for full, name in wanted.items() if counts[name.lower()] == 1}
    alike = enumerate(sorted(depths.keys() - names.keys()), 1)
    return names | {full: f"{_name(full, depths[full], 1)}-{n}" for n, full in alike}
