"""Runs one command over many inputs, so that a bad one costs only itself."""

import shutil
import stat
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeVar

from toolkit import readers
from toolkit.batches.results import is_report
from toolkit.errors import ToolkitError, explain
from toolkit.inputs import Input
from toolkit.jobs.job import BYTES_A_STEP, Job
from toolkit.options import Options
from toolkit.pools import pool_for
from toolkit.readers import Format
from toolkit.summary import Message, Progress
from toolkit.system.executor import Executor, InProcess, Pending, in_order
from toolkit.system.files import new_draft, new_folder
from toolkit.system.hush import hushed
from toolkit.system.interrupts import uninterrupted

if TYPE_CHECKING:
    from concurrent.futures import ThreadPoolExecutor

T = TypeVar("T")
PageProgress = Callable[[Input, int, int], None]  # Pages read, and pages in all.
_AHEAD = 200  # Inputs for each slot that may be done while an earlier one is still at work.


class Batch:
    """A context, at whose end all of its work stops."""

    def __init__(
        self,
        inputs: Sequence[Input],
        options: Options,
        scratch: Path,
        progress: Progress | None = None,
        secret: str = "",
        read_as: Format | None = None,
        pool: Executor | None = None,
        on_page: PageProgress | None = None,
    ) -> None:
        """A `pool` that is given does all the work, and is left open."""
        self.inputs, self.options, self.secret, self._read_as = inputs, options, secret, read_as
        self.scratch, self._progress, self._on_page = scratch, progress, on_page
        self._hush = ExitStack()
        self._begun: dict[Input, float] = {}
        self._finished: set[Input] = set()
        self._folders: dict[Input, Path] = {}  # For each one's drafts.
        self._spare: list[Path] = []  # Empty ones. A new folder costs as much as a short file.
        self._bytes = sum(given.size for given in inputs)
        is_long = self._bytes > BYTES_A_STEP or any(readers.has_pages(it.path) for it in inputs)
        jobs = options.jobs if len(inputs) > 1 or is_long else 1
        self._pool, self._is_lent = pool or pool_for(options, jobs, scratch), bool(pool)
        self._threads: ThreadPoolExecutor | None = None  # Each only waits for one input's tasks.
        if not isinstance(self._pool, InProcess):
            from concurrent import futures

            self._threads = futures.ThreadPoolExecutor(self._pool.slots + 1)

    def __enter__(self) -> Self:
        self._hush.enter_context(hushed())
        return self

    def __exit__(self, *_: object) -> None:
        with uninterrupted(), self._hush:
            self._progress = None
            if self._threads:
                self._threads.shutdown(wait=False, cancel_futures=True)
            if not self._is_lent:
                self._pool.close()

    def products(
        self,
        work: Callable[[Job], T],
        earlier: Callable[[Input], T | None] | None = None,
        inputs: Iterable[Input] | None = None,
    ) -> Iterator[tuple[Input, T | Message]]:
        """In the order of the inputs, by default all. One with an `earlier` product is not read."""

        def attempt(given: Input) -> tuple[Input, T | Message]:
            kept = earlier(given) if earlier else None
            product = kept or _or_message(given, partial(self._read, work, given))
            if isinstance(product, Message):
                self.clear(given)
            self._finished.add(given)
            self._begun.pop(given, None)
            self._tell()
            return given, product

        chosen = self.inputs if inputs is None else inputs
        started = (self._start(partial(attempt, given)) for given in chosen)
        return in_order(started, _AHEAD * self._pool.slots if self._threads else 0)

    def go_on(self, work: Callable[[Job], T], job: Job) -> Pending[T | Message]:
        """More work on an input that has been read."""
        return self._start(partial(_or_message, job.input, partial(self._do, work, job)))

    def clear(self, given: Input) -> None:
        """Removes what is left of its drafts, which may be what has filled the disk."""
        if folder := self._folders.pop(given, None):
            if any(folder.glob("*")):
                shutil.rmtree(folder, ignore_errors=True)
            else:
                self._spare.append(folder)

    def _empty_folder(self) -> Path:
        try:
            return self._spare.pop()
        except IndexError:
            return new_folder(self.scratch)

    def _start(self, attempt: Callable[[], T]) -> Pending[T]:
        return self._threads.submit(attempt) if self._threads else self._pool.start(attempt)

    def _tell(self) -> None:
        if progress := self._progress:
            done = len(self._finished) + sum(self._begun.copy().values())
            progress(min(done, len(self.inputs)), len(self.inputs))

    def _read(self, work: Callable[[Job], T], given: Input) -> T:
        _check(given.path)
        encoding, has_pair = self.options.encoding, bool(self.options.pair)
        memory = "" if self._read_as else readers.memory_kind(given.path, encoding, has_pair)
        kind = self._read_as or (Format.MEMORY if memory else readers.format_of(given.path))
        scratch = self._folders[given] = self._empty_folder()
        job = Job(given, kind, self.options, scratch, self.secret, memory=memory)
        if kind not in readers.PAGED:
            return self._do(work, job)
        from toolkit.jobs.paging import read_pages

        file, on_page = new_draft(scratch, private=True), partial(self._advance, given)
        try:
            job.pages = read_pages(given.path, file, self.options, self._pool, on_page)
            return self._do(work, job)
        finally:
            if self.options.case is None:  # A case writes its documents when all are read.
                file.unlink(missing_ok=True)

    def _advance(self, given: Input, done: int, count: int) -> None:
        self._begun[given] = 0.95 * done / count
        self._tell()
        if self._on_page:
            self._on_page(given, done, count)

    def _do(self, work: Callable[[Job], T], job: Job) -> T:
        slots = self._pool.slots
        # Among many of its size, a long file is better left to one process.
        if slots > 1 and job.length > 1 and 2 * slots * job.input.size > self._bytes:
            return self._pool.conduct(partial(_with_pool, work, job), job.steps)
        return self._pool.start(partial(work, job), job.steps).result()


def _check(path: Path) -> None:
    """Before it is opened, which a pipe or a device may never end."""
    mode = path.stat().st_mode
    if stat.S_ISDIR(mode):
        raise ToolkitError("a folder that cannot be read; check its permissions")
    if not stat.S_ISREG(mode):
        raise ToolkitError("not an ordinary file")
    if is_report(path):
        raise ToolkitError("a report, which pairs originals with surrogates, is never released")


def _with_pool(work: Callable[[Job], T], job: Job, pool: Executor) -> T:
    return work(replace(job, pool=pool))


def _or_message(given: Input, attempt: Callable[[], T]) -> T | Message:
    try:
        return attempt()
    except Exception as error:
        return Message(given.path, explain(error))
