"""Turns the files and folders that a user gives into named inputs."""

import os
import re
import stat
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from pathlib import Path, PurePath
from typing import NamedTuple

from toolkit.errors import UsageError, explain

NO_FILES = "the folders given hold no files"
# What systems and editors leave in folders.
_LITTER = re.compile(
    r"\..*|~\$.*|thumbs\.db|desktop\.ini|__macosx|lost\+found|\$recycle\.bin", re.IGNORECASE
)
_SPACES = re.compile(r"[\s\x00-\x1f]+")
# With bytes that are not UTF-8. What is left of a surname would no longer be known for one.
_GARBLED = re.compile(r"[^\W_]*(?:[\ud800-\udfff][^\W_]*)+")
PassesOver = Callable[[Path, bool], bool]  # A folder or an output, and whether it is an output.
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

    @property
    def is_garbled(self) -> bool:
        return any(map(_GARBLED.search, self.path.parts[-1 - self.name.count("/") :]))


def gather(
    paths: Iterable[Path], outputs: Sequence[Path], passes_over: PassesOver | None = None
) -> list[Input]:
    """In the order given, a folder's files by name. `outputs` in a folder are passed over.

    A batch gives `passes_over` to decide that. A sub-folder that cannot be read is then an input,
    which will fail alone, and there may be none.
    """
    walk, found = _Walk(outputs, passes_over), dict[_Parts, tuple[Path, int]]()
    for given in paths:
        above, known = Path(os.path.normpath(given.absolute())).parts, len(given.parts)
        for path in walk.files_of(given):
            below = path.parts[known:]
            found.setdefault(above + below, (path, len(below) or 1))
    if not (found or passes_over):
        raise UsageError(NO_FILES)
    names = _distinct({full: depth for full, (_, depth) in found.items()})
    return [Input(path, names[full]) for full, (path, _) in found.items()]


class _Walk:
    def __init__(self, outputs: Sequence[Path], passes_over: PassesOver | None) -> None:
        self._outputs = tuple(_real(output) for output in outputs)
        self._files = [output for output in outputs if os.path.isfile(output)]  # noqa: PTH113
        self._passes_over = passes_over

    def files_of(self, given: Path) -> list[Path]:
        try:
            is_folder = stat.S_ISDIR(given.stat().st_mode)
            # Where case is not told apart, a file has many real paths.
            if _real(given).startswith(self._outputs) or any(map(given.samefile, self._files)):
                raise UsageError(f"{given}: the output would overwrite it; choose another -o")
            return list(self._under(given, frozenset())) if is_folder else [given]
        except (FileNotFoundError, NotADirectoryError):
            raise UsageError(f"{given}: no such file or folder") from None
        except OSError as error:
            raise UsageError(f"{error.filename or given}: {explain(error)}") from None

    def _under(self, folder: Path, above: Set[str]) -> Iterator[Path]:
        """`above` are real paths, which a link may lead back to."""
        try:
            entries = sorted(os.scandir(folder), key=lambda entry: os.path.normcase(entry.name))
        except OSError:
            if not (above and self._passes_over):
                raise
            yield folder
            return
        here = _real(folder)
        above = above | {here}
        for entry in entries:
            path = folder / entry.name
            real = _real(path) if entry.is_symlink() else here + entry.name + os.sep
            if _LITTER.fullmatch(entry.name) or real in above:
                continue
            is_folder = os.path.isdir(path)  # noqa: PTH112 It never raises.
            is_output = real.startswith(self._outputs)
            asks = self._passes_over if is_folder or is_output else None
            if not (asks(path, is_output) if asks else is_output):
                yield from self._under(path, above) if is_folder else [path]


def _real(path: Path) -> str:
    """It ends in a separator, so it is the start of all that lies in it, and of nothing else."""
    return os.path.realpath(path).rstrip(os.sep) + os.sep


def _name(full: _Parts, depth: int, step: int) -> str:
    """Ever longer: the stem, then with its extension, then with the folders above."""
    step = min(step, 2 * (len(full) - depth) - 1)
    *folders, file = full[-depth - step // 2 :]
    return "/".join(map(_tidy, [*folders, file if step % 2 else PurePath(file).stem]))


def _tidy(name: str) -> str:
    """Of one file or folder. It is never one that leads elsewhere, as ".." does."""
    name = _SPACES.sub(" ", _GARBLED.sub("_", unicodedata.normalize("NFC", name))).strip()
    return name if name.strip(".") else "_"


def _distinct(depths: dict[_Parts, int]) -> dict[_Parts, str]:
    """The first name of each file that no other has, even where case is not told apart."""
    names: dict[_Parts, str] = {}
    for step in range(2 * max(map(len, depths), default=0)):
        wanted = {it: _name(it, depth, step) for it, depth in depths.items() if it not in names}
        if not wanted:
            break
        counts = Counter(name.lower() for name in [*wanted.values(), *names.values()])
        names |= {full: name for full, name in wanted.items() if counts[name.lower()] == 1}
    alike = enumerate(sorted(depths.keys() - names.keys()), 1)
    return names | {full: f"{_name(full, depths[full], 1)}-{n}" for n, full in alike}
