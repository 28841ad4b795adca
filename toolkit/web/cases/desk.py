"""All the cases in an output folder, of which a few are open."""

import re
import secrets
import shutil
import threading
import time
from dataclasses import replace
from pathlib import Path

from toolkit.batches import case_file
from toolkit.options import Options
from toolkit.review import decisions
from toolkit.review.decisions import Decisions
from toolkit.review.settings import stored, with_chosen
from toolkit.secret import secret_for
from toolkit.web.cases.casework import Casework
from toolkit.web.cases.errors import NotFoundError
from toolkit.web.cases.folder import CaseFolder
from toolkit.web.cases.workers import Workers

_ID = re.compile("[0-9a-f]{12}")
_DELETED = "deleted"
_OPEN = 4  # Cases in memory, besides those that are at work.


class Desk:
    def __init__(self, folder: Path, options: Options) -> None:
        """No other server uses the `folder`. `options` are those of a new case."""
        self.folder, self.options = folder, replace(options, seed=secret_for(options), fresh=False)
        for marker in self.folder.glob(f"*/{_DELETED}"):  # A server was killed while it deleted.
            shutil.rmtree(marker.parent)
        self.workers = Workers(options.jobs)
        self._open: dict[str, Casework] = {}  # The one used last comes last.
        self._lock = threading.Lock()

    def cases(self) -> list[CaseFolder]:
        folders = (CaseFolder(path) for path in self.folder.iterdir() if _ID.fullmatch(path.name))
        return [folder for folder in folders if folder.decisions.is_file()]

    def create(self, name: str, **chosen: object) -> Casework:
        options = with_chosen(self.options, chosen)
        folder = CaseFolder(self.folder / secrets.token_hex(6))
        # The name seeds the case, so two without one must not share it.
        name = case_file.name_of(name) or f"{time.strftime('%Y-%m-%d')} {folder.path.name[:6]}"
        key = case_file.key_of(name, options.seed or "")
        new = Decisions(case=name, options=stored(options), key=key)
        try:
            folder.create()
            decisions.save(new, folder.decisions)
        except OSError:
            shutil.rmtree(folder.path, ignore_errors=True)
            raise
        return self.case(folder.path.name)

    def case(self, name: str) -> Casework:
        with self._lock:
            work = self._open.pop(name, None)
            work = self._open[name] = work or Casework(self._find(name), self.options, self.workers)
            for other in [it for it, own in self._open.items() if own.is_idle][:-_OPEN]:
                self._open.pop(other).close()
            return work

    def delete(self, name: str) -> None:
        """A damaged one too."""
        with self._lock:
            # Its decisions go first, so that no request can open it again.
            folder, work = self._find(name), self._open.pop(name, None)
            folder.decisions.rename(folder.path / _DELETED)
        if work:
            work.close()
        shutil.rmtree(folder.path)

    def close(self) -> None:
        self.workers.close()

    def _find(self, name: str) -> CaseFolder:
        folder = CaseFolder(self.folder / name)
        if not (_ID.fullmatch(name) and folder.decisions.is_file()):
            raise NotFoundError("there is no such case")
        return folder
