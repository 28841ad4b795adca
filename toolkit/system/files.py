"""Puts outputs on disk whole or not at all: they are written as drafts, and then renamed."""

import errno
import hashlib
import io
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO, TextIO

from toolkit.errors import UsageError
from toolkit.system.interrupts import uninterrupted
from toolkit.system.locks import locked

_IN_USE = "in-use"
_NAME_BYTES = 255  # What file systems allow.


@contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    """A private folder for any process's drafts. It goes at the end, with what is left in it."""
    new = [path for path in (folder, *folder.parents) if not path.exists()]
    _sweep(folder)
    scratch, held = _hidden_in(folder), ExitStack()
    try:
        scratch.mkdir(mode=0o700, parents=True)
        with suppress(OSError):  # A file system without locks is only never swept.
            held.enter_context(locked(scratch / _IN_USE))
            # Only now, or a sweep could take it for one that is left.
            (scratch / _IN_USE).touch()
        yield scratch
    finally:
        with uninterrupted():
            held.close()
            _remove(scratch)
            for path in new:
                with suppress(OSError):  # It is not empty.
                    path.rmdir()


def _sweep(folder: Path) -> None:
    """Removes the scratch folders of runs that were killed outright."""
    for scratch in folder.glob(".*.part"):
        with suppress(OSError, UsageError):
            if (scratch / _IN_USE).exists():
                with locked(scratch / _IN_USE, refusal="its run is alive"):
                    pass
                _remove(scratch)


def _remove(scratch: Path) -> None:
    """Under another name, so that a task that is still at work can add nothing to it."""
    with suppress(OSError):
        scratch = scratch.rename(_hidden_in(scratch.parent))
    shutil.rmtree(scratch, ignore_errors=True)


def new_draft(folder: Path, private: bool = False) -> Path:
    draft = _hidden_in(folder)
    draft.touch(0o600 if private else 0o666, exist_ok=False)
    return draft


def new_folder(scratch: Path) -> Path:
    (folder := _hidden_in(scratch)).mkdir(mode=0o700)
    return folder


def open_draft(draft: Path) -> TextIO:
    return draft.open("w", encoding="utf-8", newline="")


class _Deferring(io.FileIO):
    error: OSError | None = None

    def write(self, data: Any, /) -> int:
        if not self.error:
            try:
                return super().write(data)
            except OSError as error:
                self.error = error
        return len(data)


class _Buffered(io.BufferedWriter):
    """With a plain one, pikepdf would write straight to the descriptor."""


@contextmanager
def failing_late(draft: Path) -> Iterator[BinaryIO]:
    """Tells of a full disk only at the end. qpdf ends the whole process if it meets one."""
    with _Deferring(draft, "w") as raw, _Buffered(raw) as file:
        yield file
    if raw.error:
        raise raw.error


def _hidden_in(folder: Path) -> Path:
    return folder / f".{os.urandom(8).hex()}.part"


def digest_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def keep_copy(path: Path, folder: Path, scratch: Path) -> Path:
    """Where a private copy now is. It is named by its content, so it replaces no other."""
    ending = f".{digest_of(path)[:8]}{path.suffix}"
    place = folder / (fitted(path.stem, len(ending.encode())) + ending)
    publish({place: shutil.copyfile(path, new_draft(scratch, private=True))})
    return place


def make_private_folder(folder: Path) -> None:
    if not folder.parent.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
    folder.mkdir(mode=0o700, exist_ok=True)
    folder.chmod(0o700)


def write_durably(draft: Path, text: str) -> None:
    """So that a power cut cannot leave it empty under its name."""
    with open_draft(draft) as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())


def fitted(name: str, ending: int = 0) -> str:
    """Cut where a file system would refuse it with `ending` more bytes. It stays distinct."""
    data, room = name.encode(), _NAME_BYTES - ending
    if len(data) <= room:
        return name
    mark = f"~{hashlib.sha256(data).hexdigest()[:8]}"
    return data[: room - len(mark)].decode(errors="ignore") + mark


def publish(drafts: Mapping[Path, Path], outdated: Iterable[Path] = ()) -> None:
    """Give each draft the path that it is filed under, in order, once the `outdated` are gone.

    All move beside their places first, so that a full disk leaves no half of a set.
    """
    beside = {path: _hidden_in(path.parent) for path in drafts}
    try:
        for path, draft in drafts.items():
            if not path.parent.is_dir():
                path.parent.mkdir(parents=True, exist_ok=True)
            if path.is_dir():
                raise IsADirectoryError(errno.EISDIR, "a folder has that name", str(path))
            _move(draft, beside[path])
        for path in outdated:
            path.unlink(missing_ok=True)
        for path, draft in beside.items():
            draft.replace(path)
    except BaseException:
        for draft in beside.values():
            with suppress(OSError):
                draft.unlink()
        raise


def _move(draft: Path, place: Path) -> None:
    """`shutil.move` makes a copy private only at the end, and a network share may refuse that."""
    try:
        draft.rename(place)
    except OSError as error:
        if error.errno != errno.EXDEV:
            raise
        place.touch(draft.stat().st_mode & 0o777)
        shutil.copyfile(draft, place)
        draft.unlink()
