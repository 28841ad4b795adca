"""A case's ledger on disk: what its documents have been given, for the runs to come."""

import hashlib
import json
import re
import unicodedata
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from toolkit.errors import UsageError
from toolkit.surrogates.keys import Keys
from toolkit.surrogates.ledger import Tables
from toolkit.system import locks
from toolkit.system.files import make_private_folder, new_draft, publish, write_durably

VERSION = 1


@dataclass
class CaseFile:
    case: str
    key: str = field(repr=False)  # Drawn from the first run's secret; it does not give that away.
    tables: Tables = field(repr=False)
    released: dict[str, str]  # Each release's name, and the fingerprint of its input.

    def name_for(self, name: str, fingerprint: str) -> str:
        """A later run's scan.pdf must not take the place of an earlier one's."""
        names = (name if number == 1 else f"{name}-{number}" for number in count(1))
        return next(
            n for n in names if self.released.setdefault(n.lower(), fingerprint) == fingerprint
        )


def path_of(case: str, private: Path) -> Path:
    readable = re.sub(r"[^A-Za-z0-9]+", "-", case)[:40].strip("-") or "case"
    digest = hashlib.sha256(case.encode(errors="surrogatepass")).hexdigest()
    return private / "cases" / f"{readable}.{digest[:12]}.json"


def name_of(case: str) -> str:
    return unicodedata.normalize("NFC", case.strip())


def key_of(case: str, secret: str) -> str:
    return Keys(secret, case).digest("case").hex()


def load(path: Path, case: str, secret: str) -> CaseFile:
    """A new one where there is none. One that cannot be used is left as it is."""
    try:
        stored = json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return CaseFile(case, key_of(case, secret), {}, {})
    except OSError as error:
        raise UsageError(f"cannot read the case's ledger {path}: {error.strerror}") from None
    except (ValueError, RecursionError):
        stored = None
    match stored:
        case {"version": int(version)} if version > VERSION:
            raise UsageError(
                f"the case's ledger {path} is from a newer pseudokit; upgrade this one"
            )
        case {"version": int(), "key": str(key), "tables": dict(tables), "released": released} if (
            key and all(map(_is_table, [released, *tables.values()]))
        ):
            return CaseFile(case, key, tables, released)
    raise UsageError(
        f"the case's ledger {path} is damaged; put back a copy of it, or start the case afresh "
        "under another name"
    )


def _is_table(table: object) -> bool:
    return isinstance(table, dict) and all(isinstance(value, str) for value in table.values())


def save(case_file: CaseFile, path: Path, scratch: Path) -> None:
    write(json.dumps({"version": VERSION, **vars(case_file)}, indent=1), path, scratch)


def write(text: str, path: Path, scratch: Path) -> None:
    """Privately, and so that a power cut leaves either the old ledger or the new."""
    draft = new_draft(scratch, private=True)
    try:
        write_durably(draft, text)
        publish({path: draft})
    finally:
        draft.unlink(missing_ok=True)


def locked(path: Path, refusal: str = "") -> AbstractContextManager[None]:
    make_private_folder(path.parent.parent)
    make_private_folder(path.parent)
    return locks.locked(path, refusal)
