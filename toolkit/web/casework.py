"""One open case: its files are read in the background while decisions are made."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO

from toolkit.batch import explain
from toolkit.errors import ToolkitError
from toolkit.inputs import Input, gather
from toolkit.options import Options
from toolkit.review import decisions
from toolkit.review.decisions import Area, Decision, DecisionError, Decisions
from toolkit.review.reading import Read, Shelf, read_all
from toolkit.review.settings import stored
from toolkit.summary import Message
from toolkit.surrogates.ledger import Tables
from toolkit.web.exporting import Exporter
from toolkit.web.folder import CaseFolder, file_name
from toolkit.web.loaded import Loaded, load
from toolkit.web.workers import Workers
from toolkit.writers.files import scratch_in

_PATIENCE = 3  # A case is drawn again when this many times the last drawing's time has passed.


class NotFoundError(ToolkitError):
    pass


class BusyError(ToolkitError):
    """It may work later."""


class _StoppedError(Exception):
    pass


@dataclass
class Upload:
    given: Input
    read: Read | None = None
    error: str = ""
    pages_read: int = 0
    pages: int = 0


class Casework:
    def __init__(self, folder: CaseFolder, server: Options, workers: Workers) -> None:
        """`server` has the secret, and what does not shape the result."""
        self.folder, self._server, self._workers = folder, server, workers
        self.stored, self.options = decisions.load(folder.decisions), self._options()
        self.lock = threading.RLock()
        self.uploads: dict[str, Upload] = {}  # By file name.
        self.loaded: Loaded | None = None
        self.undone: list[Decision] = []
        self.revision = time.time_ns() // 1000  # It grows with each change, across restarts too.
        self.error = ""
        self.exporter = Exporter(folder, workers)
        self._reader: threading.Thread | None = None
        self._is_outdated = self._is_closed = False
        folder.clear_scratch()
        with self.lock:
            self._changed_files()

    def _options(self) -> Options:
        own = {key: getattr(self._server, key) for key in ("seed", "jobs", "ocr_timeout")}
        return Options.from_decisions(self.folder.decisions, **own)

    @property
    def is_reading(self) -> bool:
        return self._reader is not None

    @property
    def is_idle(self) -> bool:
        return not (self.is_reading or self.exporter.is_running)

    def add(self, name: str, data: IO[bytes]) -> str:
        name, draft = file_name(name), self.folder.received(data)
        try:
            with self._changing():
                path = self.folder.store(name, draft)
                self._changed_files()
        finally:
            draft.unlink(missing_ok=True)
        return path.name

    def remove(self, name: str) -> None:
        with self._changing():
            if name not in self.uploads:
                raise NotFoundError("the case has no such document")
            if not self.uploads[name].error:
                # Another file may take its name, and its boxes would not fit.
                self._unload(decisions=[it for it in self.stored.decisions if not _is_on(it, name)])
                self.exporter.discard()
                self.undone.clear()
            self.uploads[name].given.path.unlink()
            self._changed_files()

    def set_options(self, **chosen: object) -> None:
        """The decisions stay. Only another language reads the files again."""
        with self._changing():
            options = replace(self.options, **chosen)  # type: ignore[arg-type]
            self._unload(options=stored(options))
            self.options = self._options()
            self.uploads.clear()
            self._changed_files()

    def decide(self, decision: Decision | None = None) -> Decision:
        """Without one, the last that was undone is made again."""
        with self._changing():
            if not (decision or self.undone):
                raise DecisionError("there is nothing to redo")
            review = self.ready().review
            made = review.decide(decision or self.undone[-1])
            try:
                self._save(review.stored)
            except OSError:
                review.undo()
                raise
            del self.undone[0 if decision else -1 :]
            return made

    def undo(self) -> Decision:
        with self._changing():
            review = self.ready().review
            self._save(self.stored.but(decisions=self.stored.decisions[:-1]))
            self.undone.append(review.undo())
            return self.undone[-1]

    def export(self) -> None:
        with self.lock:
            if self.is_reading:
                raise BusyError("the files are still being read")
            self.ready()
            self.exporter.start(self._paths(), self.stored, self.options)

    @property
    def is_exported(self) -> bool:
        """As it now stands."""
        return self.exporter.is_current(self._paths(), self.stored)

    def _paths(self) -> list[Path]:
        return [upload.given.path for upload in self.uploads.values() if not upload.error]

    def ready(self) -> Loaded:
        if self.loaded is None:
            raise BusyError("no document has been read yet")
        return self.loaded

    def close(self) -> None:
        """The reading stops after the pages that are under way."""
        with self.lock:
            self._is_closed, reader = True, self._reader
        if reader:
            reader.join()
        self.exporter.wait()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self.lock:
            if self._is_closed:
                raise NotFoundError("there is no such case")
            yield
            self.revision += 1

    def _save(self, changed: Decisions) -> None:
        decisions.save(changed, self.folder.decisions)
        self.stored = changed

    def _name_uploads(self) -> None:
        """As `run` will name those that are exported. One whose name changes is read again."""
        files, old = self.folder.files(), {it.given: it for it in self.uploads.values()}
        uploads = {it.given.path: it for it in old.values() if it.error}
        sound = [path for path in files if path not in uploads]
        uploads |= {it.path: old.get(it, Upload(it)) for it in (gather(sound, []) if sound else ())}
        self.uploads = {path.name: uploads[path] for path in files}

    def _changed_files(self) -> None:
        self._name_uploads()
        self._is_outdated = True
        if not self._reader:
            self._reader = threading.Thread(target=self._keep_up, daemon=True)
            self._reader.start()

    def _keep_up(self) -> None:
        while True:
            with self.lock:
                if not self._is_closed and not self.error:
                    self._name_uploads()
                    self._is_outdated |= not all(
                        it.read or it.error for it in self.uploads.values()
                    )
                if self._is_closed or not self._is_outdated:
                    self._reader, self.revision = None, self.revision + 1
                    return
                self._is_outdated, self.error = False, ""
                options, uploads = self.options, list(self.uploads.values())
            try:
                self._read(uploads, options)
            except _StoppedError:
                pass
            except Exception as error:
                self.error = explain(error)
                logging.getLogger(__name__).error("case %s: %s", self.folder.path.name, self.error)

    def _read(self, uploads: list[Upload], options: Options) -> None:
        shelf = Shelf(self.folder.shelf, options.seed or "", options)
        unread = {it.given: it for it in sorted(uploads, key=_size) if not (it.read or it.error)}

        def on_page(given: Input, done: int, count: int) -> None:
            if self._is_closed or self.uploads.get(given.path.name) is not unread[given]:
                raise _StoppedError
            unread[given].pages_read, unread[given].pages = done, count

        due, pool = 0.0, self._workers.reading
        with scratch_in(self.folder.scratch) as scratch:
            done = read_all(list(unread), options, scratch, shelf, None, pool, on_page)
            for number, (given, read, is_new) in enumerate(done, 1):
                if self._is_closed:
                    raise _StoppedError
                if isinstance(read, Message):
                    unread[given].error = read.text
                    continue
                if is_new:
                    shelf.put(read)
                unread[given].read = read
                if is_new and number < len(unread) and (started := time.monotonic()) > due:
                    self._draw(options)
                    due = time.monotonic() + _PATIENCE * (time.monotonic() - started)
        self._draw(options)
        with self.lock:
            if not self._is_outdated and not self.exporter.is_running:
                shelf.keep_only([it.read for it in uploads if it.read])

    def _draw(self, options: Options) -> None:
        """Until something is decided or exported, all files are drawn together, afresh."""
        while True:
            with self.lock:
                reads = [it.read for it in self.uploads.values() if it.read]
                before, is_settled = self.stored, self._is_settled()
                tables = self._tables()
            loaded = load(reads, before, tables if is_settled else None, options)
            with self.lock:
                files = [it.read for it in self.uploads.values() if it.read]
                if options is not self.options or list(map(id, files)) != list(map(id, reads)):
                    return
                if before is self.stored and is_settled == self._is_settled():
                    self._take(loaded)
                    return

    def _tables(self) -> Tables:
        """The ledger with what the decisions have drawn, for new files to go on from."""
        return self.loaded.review.state.tables if self.loaded else self.stored.tables

    def _unload(self, **changes: object) -> None:
        """Somebody whom a decision has made keeps their id, though they may now be gone."""
        tables = self._tables() if self.stored.decisions else self.stored.tables
        self._save(self.stored.but(tables=tables, **changes))
        self.loaded = None

    def _is_settled(self) -> bool:
        return bool(self.stored.decisions or self.undone) or self.exporter.has_begun

    def _take(self, loaded: Loaded) -> None:
        if loaded.review.stored != self.stored:
            self._save(loaded.review.stored)
        for failure in loaded.review.draft.failures:
            self.uploads[Path(failure.path).name].error = failure.text
        self.loaded = loaded if loaded.review.draft.papers else None
        self.revision += 1


def _size(upload: Upload) -> int:
    """The small ones come first, so that there is soon something to look at."""
    try:
        return upload.given.path.stat().st_size
    except FileNotFoundError:  # It has just been removed.
        return 0


def _is_on(decision: Decision, name: str) -> bool:
    return isinstance(decision, Area) and decision.document == name
