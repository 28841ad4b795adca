"""Puts outputs on disk whole or not at all."""

import os
import secrets
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple


class Output(NamedTuple):
    path: Path
    data: bytes
    private: bool = False


def make_private_folder(folder: Path) -> None:
    if not folder.parent.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
    folder.mkdir(mode=0o700, exist_ok=True)
    folder.chmod(0o700)


def write_together(outputs: Iterable[Output]) -> None:
    """Write everything under other names first, so that a full disk leaves no half of a set."""
    drafts: dict[Path, Path] = {}
    try:
        for path, data, private in outputs:
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.is_dir():
                raise IsADirectoryError(21, "a folder has that name", str(path))
            drafts[path] = draft = path.with_name(f".{secrets.token_hex(8)}.part")
            flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
            with os.fdopen(os.open(draft, flags, 0o600 if private else 0o666), "wb") as file:
                file.write(data)
        for path, draft in drafts.items():
            draft.replace(path)
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)
