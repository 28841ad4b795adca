"""Runs one command over many inputs, so that a bad one costs only itself."""

from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from toolkit import languages, readers
from toolkit.errors import ToolkitError, explain
from toolkit.executor import Executor, InProcess, executor
from toolkit.inputs import Input
from toolkit.job import Job
from toolkit.languages.identify import identify
from toolkit.options import Options
from toolkit.readers import Format
from toolkit.summary import Message, Progress
from toolkit.writers.files import new_draft

if TYPE_CHECKING:
    from toolkit.readers.stored_pages import StoredPages

T = TypeVar("T")
PageProgress = Callable[[Input, int, int], None]  # Pages read, and pages in all.
_TELLING_PAGES = 5
_SHARED_OUT = 200_000  # Bytes of a memory that repay starting processes.


class Batch:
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
        self._inputs, self._options, self._secret, self._read_as = inputs, options, secret, read_as
        self._scratch, self._progress = scratch, progress
        self._begun: dict[Input, float] = {}
        self._finished, self._on_page, self._is_lent = 0, on_page, bool(pool)
        # A lone input shares out its pages or segments, and does the rest in this process.
        first = inputs[0].path
        shares = not read_as and (readers.has_pages(first) or _is_large(first))
        self._pool = pool or executor(options.jobs if shares or len(inputs) > 1 else 1)
        self._files: Executor = self._pool if pool or len(inputs) > 1 else InProcess()

    def products(
        self, work: Callable[[Job], T]
    ) -> Generator[tuple[Input, T | Message], None, None]:
        """In the order of the inputs."""
        try:
            for given, product in zip(self._inputs, self._attempts(work), strict=True):
                self._finished += 1
                self._advance(given, 0)
                del self._begun[given]
                yield given, product
        finally:
            if not self._is_lent:
                self._pool.close()

    def _attempts(self, work: Callable[[Job], T]) -> Iterator[T | Message]:
        if isinstance(self._files, InProcess):
            yield from (self._attempt(work, given) for given in self._inputs)
            return
        from concurrent.futures import Future, ThreadPoolExecutor

        # Each thread only waits for one input's tasks.
        threads = ThreadPoolExecutor(self._options.jobs + 1)
        waiting: deque[Future[T | Message]] = deque()
        try:
            for given in self._inputs:
                waiting.append(threads.submit(self._attempt, work, given))
                if len(waiting) > 8 * self._options.jobs:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()
        finally:
            threads.shutdown(wait=False, cancel_futures=True)

    def _advance(self, given: Input, share: float) -> None:
        self._begun[given] = share
        if self._progress:
            self._progress(self._finished + sum(self._begun.copy().values()), len(self._inputs))

    def _attempt(self, work: Callable[[Job], T], given: Input) -> T | Message:
        try:
            if not given.path.is_file():
                raise ToolkitError("not an ordinary file")
            memory = "" if self._read_as else readers.memory_kind(given.path, self._options)
            kind = self._read_as or (Format.MEMORY if memory else readers.format_of(given.path))
            job = Job(given, kind, self._options, self._scratch, self._secret, memory=memory)
            if memory and _is_large(given.path):
                return work(replace(job, pool=self._pool))
            if kind not in readers.PAGED:
                return self._one(partial(work, job))
            file = new_draft(self._scratch, private=True)
            product = self._one(partial(work, replace(job, pages=self._pages(given, file))))
            if self._options.case is None:  # A case writes its documents when all are read.
                file.unlink()
            return product
        except Exception as error:
            return Message(given.path, explain(error))

    def _one(self, task: Callable[[], T]) -> T:
        return next(self._files.run([task]))

    def _pages(self, given: Input, file: Path) -> "StoredPages":
        from toolkit.readers.flow import assemble
        from toolkit.readers.page import OcrSettings
        from toolkit.readers.stored_pages import StoredPages

        lang, pages = self._options.one_lang, StoredPages(file)
        count = self._one(partial(readers.count_pages, given.path))

        def read(numbers: Sequence[int], settings: OcrSettings) -> None:
            tasks = [partial(readers.read_page, given.path, number, settings) for number in numbers]
            for page in (self._pool if len(tasks) > 1 else self._files).run(tasks):
                pages.put(page)
                self._advance(given, 0.95 * len(pages) / count)
                if self._on_page:
                    self._on_page(given, len(pages), count)

        def starting_from(usual: str) -> OcrSettings:
            return OcrSettings(_models_of(usual), timeout, partial(_models_for, usual))

        timeout, again = self._options.ocr_timeout, []
        if lang:
            settings = OcrSettings(languages.OCR_MODELS[lang], timeout)
        else:  # The first pages show the language, whose own model reads a scan better.
            first = range(1, min(count, _TELLING_PAGES) + 1)
            read(first, starting_from("es"))
            is_needed = pages.scanned or count > len(pages)
            usual = _supported(assemble(pages[:]).text, "es") if is_needed else "es"
            settings = starting_from(usual)
            again = [at for at in pages.scanned if pages[at - 1].model not in settings.models]
        read([*again, *range(len(pages) + 1, count + 1)], settings)
        return pages


def _supported(text: str, usual: str) -> str:
    lang = identify(text, usual)
    return lang if lang in languages.SUPPORTED else usual


def _models_for(usual: str, text: str) -> tuple[str, ...]:
    return _models_of(_supported(text, usual))


def _models_of(lang: str) -> tuple[str, ...]:
    """Spanish is also what a file is taken for when nothing shows its language."""
    return languages.OCR_MODELS[None if lang == "es" else lang]


def _is_large(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > _SHARED_OUT
