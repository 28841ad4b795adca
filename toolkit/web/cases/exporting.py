"""The export: `run` with the case's decisions, in another process, and its files to download."""

import math
import shutil
import threading
import zipfile
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import IO

from toolkit.delivery import to_folder
from toolkit.errors import explain
from toolkit.options import Options
from toolkit.pipeline import tagged_by_us
from toolkit.review import decisions
from toolkit.review.decisions import Decisions
from toolkit.summary import Message, Summary
from toolkit.system.files import make_private_folder
from toolkit.system.garbage import collected_seldom
from toolkit.web.cases.folder import CaseFolder
from toolkit.web.cases.workers import Workers


class Exporter:
    def __init__(self, folder: CaseFolder, workers: Workers) -> None:
        self._folder, self._workers = folder, workers
        self._thread: threading.Thread | None = None
        self._made_from: object = None
        self.summary: Summary | None = None

    @property
    def is_running(self) -> bool:
        return bool(self._thread and self._thread.is_alive())

    @property
    def has_begun(self) -> bool:
        """Ever, in this case. Its surrogates may have gone out."""
        return self._folder.export.exists()

    def is_current(self, paths: Sequence[Path], stored: Decisions) -> bool:
        return self._made_from == (list(paths), stored)

    def start(self, paths: Sequence[Path], stored: Decisions, options: Options) -> None:
        is_done = self.summary and not self.summary.failures and self.is_current(paths, stored)
        if self.is_running or is_done:
            return
        # Decisions that are made meanwhile must not reach half of the files.
        copy = self._folder.decisions.with_name("exported.json")
        decisions.save(stored, copy)
        self.discard()
        make_private_folder(self._folder.export)
        options = replace(options, decided=copy, scheduler=None, timeout=None)
        task = partial(_export, paths, self._folder.export, options)
        self._made_from = list(paths), stored
        self._thread = threading.Thread(target=self._run, args=[task], daemon=True)
        self._thread.start()

    def _run(self, task: "partial[Summary]") -> None:
        try:
            self.summary = self._workers.reading.start(task, steps=math.inf).result()
        except Exception as error:
            self.summary = Summary(failures=[Message(self._folder.export, explain(error))])
        if self._made_from is None:  # A file was removed meanwhile, and its text must go.
            with suppress(OSError):
                self._clear()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def discard(self) -> None:
        self._made_from = None
        if not self.is_running:
            self._clear()

    def _clear(self) -> None:
        self.summary = None
        for folder in filter(Path.is_dir, self._folder.export.glob("*")):
            shutil.rmtree(folder)

    def written(self, under: str) -> dict[str, Path]:
        """By their paths in the export folder."""
        paths = self.summary.written if self.summary else []
        named = {path.relative_to(self._folder.export).as_posix(): path for path in paths}
        return {name: named[name] for name in sorted(named) if name.startswith(f"{under}/")}


@collected_seldom()
def _export(paths: Sequence[Path], out: Path, options: Options) -> Summary:
    return to_folder(tagged_by_us, paths, out, options, None)


def write_zip(file: IO[bytes], members: Iterable[tuple[str, Path | Iterable[str]]]) -> None:
    """With no dates, so the same files give the same bytes."""
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in members:
            member = zipfile.ZipInfo(name)
            member.compress_type = zipfile.ZIP_DEFLATED
            member.external_attr = (0o644 if name.startswith("release/") else 0o600) << 16
            if isinstance(content, Path):
                member.file_size = content.stat().st_size
                with content.open("rb") as source, archive.open(member, "w") as target:
                    shutil.copyfileobj(source, target)
            else:
                archive.writestr(member, "".join(content))
