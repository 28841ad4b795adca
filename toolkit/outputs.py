"""Checks where results are to go: before the work, not after an hour of OCR."""

import stat
from pathlib import Path

from toolkit.errors import UsageError, explain


def check_file(out: Path) -> Path:
    if _mode_of(out) and not out.is_file():
        raise UsageError(f"{out} is not a file; give -o a file's name")
    check_folder(out.parent)
    return out


def check_folder(folder: Path) -> None:
    """It need not exist yet."""
    existing = next(path for path in [folder, *folder.absolute().parents] if _mode_of(path))
    if not stat.S_ISDIR(_mode_of(existing)):
        raise UsageError(
            f"{existing} is a file, so nothing can be written under it; choose another -o"
        )


def _mode_of(path: Path) -> int:
    """Zero where there is nothing."""
    try:
        return path.stat().st_mode
    except (FileNotFoundError, NotADirectoryError):
        return 0
    except OSError as error:
        raise UsageError(f"cannot write to {path}: {explain(error)}") from None
