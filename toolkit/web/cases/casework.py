"""One open case: its files are read in the background while decisions are made."""

import io
import logging
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import IO

from toolkit import limits
from toolkit.errors import ToolkitError
from toolkit.options import Options
from toolkit.readers.text import read_text
from toolkit.review import decisions
from toolkit.review.decisions import Area, Decision, DecisionError, Decisions
from toolkit.review.reading import Shelf
from toolkit.review.settings import settings_of, stored, with_chosen
from toolkit.surrogates.ledger import Tables
from toolkit.web.cases.errors import BusyError, NotFoundError, told
from toolkit.web.cases.exporting import Exporter
from toolkit.web.cases.folder import CaseFolder, file_name
from toolkit.web.cases.intake import Intake, Upload
from toolkit.web.cases.loaded import Loaded, load
from toolkit.web.cases.workers import Workers

_PATIENCE = 3  # A case is drawn again when this many times the last drawing's time has passed.
_PAGES_A_JOB = 10  # That repay starting a process for an export.


class Casework:
    def __init__(self, folder: CaseFolder, server: Options, workers: Workers) -> None:
        """`server` has the secret, and what does not shape the result."""
        self.folder, self._server = folder, server
        self.stored = decisions.load(folder.decisions)
        self.options = self._options(self.stored)
        self.intake, self.exporter = Intake(folder, workers.reading), Exporter(folder, workers)
        self.lock = threading.RLock()
        self.loaded: Loaded | None = None
        self.undone: list[Decision] = []
        self.revision = time.time_ns() // 1000  # It grows with each change, across restarts too.
        self.error = ""
        self._reader: threading.Thread | None = None
        self._is_outdated = self._is_closed = False
        self._due = 0.0  # When the case may be drawn again while files keep coming.
        folder.clear_scratch()
        with self.lock:
            self.intake.look()
            self._changed_files()

    def _options(self, stored: Decisions) -> Options:
        own = {key: getattr(self._server, key) for key in ("seed", "jobs", "ocr_timeout")}
        return Options(**settings_of(stored, self.folder.decisions, own))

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
                self.intake.take(path := self.folder.store(name, draft))
                self._changed_files()
        finally:
            draft.unlink(missing_ok=True)
        return path.name

    def recode(self, name: str, encoding: str) -> None:
        """Our copy becomes UTF-8. As the case's option, the encoding would garble other files."""
        with self._changing():
            upload = self.intake.upload(name)
            if not upload.error:
                raise ToolkitError("only a file that could not be read takes an encoding")
            text = read_text(upload.given.path, encoding, limits.UPLOADED_TEXT_BYTES)
            self.folder.received(io.BytesIO(text.encode())).replace(upload.given.path)
            self.intake.take(upload.given.path)
            self._changed_files()

    def remove(self, name: str) -> None:
        with self._changing():
            upload = self.intake.upload(name)
            with self.folder.removing(upload.given.path):
                if not upload.error:
                    # Another file may take its name, and its boxes would not fit.
                    rest = [it for it in self.stored.decisions if not _is_on(it, name)]
                    self._unload(decisions=rest)
                    self.undone.clear()
            self.intake.look()
            self._changed_files()
            if not upload.error:
                self.exporter.discard()

    def set_options(self, **chosen: object) -> None:
        """The decisions stay, and files that have failed are tried again.

        The others are read again only for another language.
        """
        with self._changing():
            table = stored(with_chosen(self.options, chosen))
            options = self._options(self.stored.but(options=table))
            self._unload(options=table)
            self.options = options
            self.intake.forget()
            self.intake.look()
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
            except BaseException:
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
        if self.is_reading:
            raise BusyError("the files are still being read")
        if self.error:  # Some file may not have been shown.
            raise ToolkitError(self.error)
        self.ready()
        pages = sum(len(read.sizes) for read in self.intake.reads)
        jobs = max(min(self.options.jobs, pages // _PAGES_A_JOB), 1)
        self.exporter.start(self._paths(), self.stored, replace(self.options, jobs=jobs))

    @property
    def is_exported(self) -> bool:
        """As it now stands."""
        return self.exporter.is_current(self._paths(), self.stored)

    def ready(self) -> Loaded:
        if self.loaded is None:
            raise BusyError("no document has been read yet")
        return self.loaded

    def close(self) -> None:
        with self.lock:
            self._is_closed, reader = True, self._reader
            self.intake.forget()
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

    def _paths(self) -> list[Path]:
        """Only what has been shown is exported."""
        return [it.given.path for it in self.intake.uploads.values() if not it.error]

    def _save(self, changed: Decisions) -> None:
        decisions.save(changed, self.folder.decisions)
        self.stored = changed

    def _tables(self) -> Tables:
        """The ledger with what the decisions have drawn, for new files to go on from."""
        return self.loaded.review.state.tables if self.loaded else self.stored.tables

    def _unload(self, **changes: object) -> None:
        """Somebody whom a decision has made keeps their id, though they may now be gone."""
        tables = self._tables() if self.stored.decisions else self.stored.tables
        self._save(self.stored.but(tables=tables, **changes))
        self.loaded = None

    def _changed_files(self) -> None:
        self._is_outdated = True
        if not self._reader:
            self._reader = threading.Thread(target=self._keep_up, daemon=True)
            self._reader.start()

    def _keep_up(self) -> None:
        while self._starts_round():
            try:
                self._read()
            except Exception as error:
                self.error = told(error)
                logging.getLogger(__name__).error("case %s: %s", self.folder.path.name, self.error)

    def _starts_round(self) -> bool:
        with self.lock:
            if self._is_closed or not self._is_outdated:
                self._reader, self.revision = None, self.revision + 1
                return False
            self._is_outdated, self.error = False, ""
            return True

    def _waiting(self) -> list[Upload]:
        """The lock is held. A file that has come or failed may change another's name."""
        if not self._is_closed:
            self.intake.look()
        return self.intake.waiting

    def _read(self) -> None:
        with self.lock:
            waiting, options = self._waiting(), self.options
        shelf = Shelf(self.folder.shelf, options.seed or "", options)
        for _ in self.intake.read(waiting, shelf, options):
            self._draw_if_due(options)
        if self._is_outdated:  # Another round follows.
            return self._draw_if_due(options)
        self._draw(options)
        with self.lock:
            self._is_outdated |= bool(self._waiting())
            if not (self._is_outdated or self._is_closed or self.exporter.is_running):
                shelf.keep_only(self.intake.reads)

    def _draw_if_due(self, options: Options) -> None:
        if (started := time.monotonic()) > self._due:
            self._draw(options)
            self._due = time.monotonic() + _PATIENCE * (time.monotonic() - started)

    def _draw(self, options: Options) -> None:
        """Until something is decided or exported, all files are drawn together, afresh.

        It is done outside the lock, and again if a decision was made meanwhile.
        """
        while not self._is_closed:
            with self.lock:
                reads, before, is_settled = self.intake.reads, self.stored, self._is_settled()
                shown = [it.read for it in self.loaded.review.draft.papers] if self.loaded else []
                if shown and _are_same(shown, reads):
                    return
                tables = self._tables() if is_settled else None
            loaded = load(reads, before, tables, options)
            with self.lock:
                if options is not self.options or not _are_same(self.intake.reads, reads):
                    return
                if before is self.stored and is_settled == self._is_settled():
                    return self._take(loaded)

    def _is_settled(self) -> bool:
        return bool(self.stored.decisions or self.undone) or self.exporter.has_begun

    def _take(self, loaded: Loaded) -> None:
        if loaded.review.stored != self.stored:
            self._save(loaded.review.stored)
        for failure in loaded.review.draft.failures:
            upload = self.intake.uploads[failure.path.name]
            upload.read, upload.error = None, failure.text
        self.loaded = loaded if loaded.review.draft.papers else None
        self.revision += 1


def _are_same(some: Iterable[object], others: Iterable[object]) -> bool:
    return set(map(id, some)) == set(map(id, others))


def _is_on(decision: Decision, name: str) -> bool:
    return isinstance(decision, Area) and decision.document == name
