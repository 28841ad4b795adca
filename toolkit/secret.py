"""The secret that every surrogate is drawn from."""

import contextlib
import os
from pathlib import Path

import click

from toolkit.errors import UsageError
from toolkit.options import Options
from toolkit.system.files import make_private_folder, new_draft, write_durably


def secret_for(options: Options) -> str:
    if options.fresh:
        return _new()
    return options.seed or os.environ.get("PSEUDOKIT_SEED") or _stored()


def _new() -> str:
    return os.urandom(32).hex()


def secret_path() -> Path:
    return Path(click.get_app_dir("pseudokit"), "secret")


def _stored() -> str:
    path = secret_path()
    try:
        if not path.exists():
            _create(path)
        secret = path.read_text("utf-8-sig", errors="replace").strip()
    except OSError as error:
        raise UsageError(
            f"cannot keep the secret in {path}: {error.strerror}; give --seed or --fresh"
        ) from None
    if not secret:
        raise UsageError(f"the secret in {path} is empty; restore it, or delete it for a new one")
    return secret


def _create(path: Path) -> None:
    make_private_folder(path.parent)
    draft = new_draft(path.parent, private=True)
    try:
        write_durably(draft, f"{_new()}\n")
        # A link never overwrites, so two first runs at once end with the same secret.
        with contextlib.suppress(FileExistsError):
            os.link(draft, path)
    finally:
        draft.unlink()
