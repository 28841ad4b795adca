"""One case on disk. Everything about it is in its folder, which is under `private/`."""

import filecmp
import os
import re
import shutil
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from toolkit import limits
from toolkit.errors import ToolkitError
from toolkit.review.reading import SHELF
from toolkit.system.files import make_private_folder, new_draft

_NOT_IN_NAME = re.compile(r'[\x00-\x1f\x7f<>:"|?*\ud800-\udfff\u202a-\u202e\u2066-\u2069]')
_HIDES = re.compile(r"(?i)^(?=\.|~\$|(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))")


class CaseFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.decisions = path / "decisions.json"
        self.uploads, self.shelf = path / "inputs", path / SHELF
        self.export, self.scratch = path / "export", path / "scratch"

    def create(self) -> None:
        for folder in (self.path, self.uploads, self.scratch):
            make_private_folder(folder)

    def clear_scratch(self) -> None:
        """A server that was killed may have left drafts."""
        shutil.rmtree(self.scratch, ignore_errors=True)
        for draft in self.path.glob(".*.part"):
            draft.unlink()
        self.create()

    def files(self) -> list[Path]:
        return sorted(self.uploads / name for name in self._names())

    def _names(self) -> list[str]:
        """Not what a file manager leaves in a folder that it has shown."""
        if not self.uploads.is_dir():
            return []
        with os.scandir(self.uploads) as entries:
            return [it.name for it in entries if it.is_file() and not it.name.startswith(".")]

    @contextmanager
    def removing(self, path: Path) -> Iterator[None]:
        """It comes back if what goes with its removal fails."""
        aside = path.replace(new_draft(self.scratch, private=True))
        try:
            yield
        except BaseException:
            aside.replace(path)
            raise
        aside.unlink()

    def received(self, data: IO[bytes]) -> Path:
        draft = new_draft(self.scratch, private=True)
        try:
            with draft.open("wb") as file:
                shutil.copyfileobj(data, file)
                file.flush()
                os.fsync(file.fileno())
        except BaseException:
            draft.unlink()
            raise
        return draft

    def store(self, name: str, draft: Path) -> Path:
        """Another file of that name stays, and the same file is taken once."""
        taken, wanted = {it.lower(): it for it in self._names()}, Path(name)
        own, number = name, 1
        while other := taken.get(own.lower()):
            if filecmp.cmp(self.uploads / other, draft, shallow=False):
                return self.uploads / other
            own = f"{wanted.stem} ({(number := number + 1)}){wanted.suffix}"
        if len(taken) >= limits.CASE_FILES:
            raise ToolkitError(f"a case holds {limits.CASE_FILES} files at most; start another")
        return draft.replace(self.uploads / own)


def file_name(given: str) -> str:
    """One that any system can hold, and that leads nowhere."""
    name = re.split(r"[/\\]", unicodedata.normalize("NFC", given))[-1]
    name = _NOT_IN_NAME.sub("_", name).strip().rstrip(". ")
    if not name:
        raise ToolkitError("the file has no name")
    if len(name.encode()) > limits.UPLOADED_NAME_BYTES:
        raise ToolkitError("the file's name is too long; shorten it")
    return _HIDES.sub("_", name)
