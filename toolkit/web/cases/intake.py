"""A case's uploads, and the reading of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from toolkit import limits
from toolkit.batches.batch import Batch
from toolkit.errors import ToolkitError
from toolkit.inputs import Input, gather
from toolkit.options import Options
from toolkit.readers import LAID_OUT_SUFFIXES
from toolkit.review.reading import Read, Shelf, read_all
from toolkit.summary import Message
from toolkit.system.executor import Executor
from toolkit.system.files import scratch_in
from toolkit.web.cases.folder import CaseFolder

_TOO_LONG = "it makes the case too long to review; split the case, or use `pseudokit run`"


@dataclass(eq=False)
class Upload:
    given: Input
    read: Read | None = None
    error: str = ""
    pages_read: int = 0
    pages: int = 0

    @property
    def is_waiting(self) -> bool:
        return not (self.read or self.error)


class Intake:
    def __init__(self, folder: CaseFolder, pool: Executor) -> None:
        self._folder, self._pool = folder, pool
        self.uploads: dict[str, Upload] = {}  # By file name. It is replaced, and never changed.

    @property
    def reads(self) -> list[Read]:
        return [upload.read for upload in self.uploads.values() if upload.read]

    def look(self) -> None:
        """Names the files as `run` will name those that are exported. A new name is read anew."""
        files, old = self._folder.files(), {it.given: it for it in self.uploads.values()}
        uploads = {it.given.path: it for it in old.values() if it.error}
        sound = [path for path in files if path not in uploads]
        uploads |= {it.path: old.get(it, Upload(it)) for it in (gather(sound, []) if sound else ())}
        self.uploads = {path.name: uploads[path] for path in files}

    def forget(self) -> None:
        """What is being read stops after the pages that are under way."""
        self.uploads = {}

    def read(self, shelf: Shelf, options: Options) -> Iterator[None]:
        """Yields whenever a file has been read while others wait. The small ones come first."""
        waiting = sorted(
            (it for it in self.uploads.values() if it.is_waiting), key=lambda it: it.given.size
        )
        for upload in waiting:
            is_text = upload.given.path.suffix.lower() not in LAID_OUT_SUFFIXES
            if is_text and upload.given.size > limits.UPLOADED_TEXT_BYTES:
                upload.error = _TOO_LONG
        unread = {it.given: it for it in waiting if it.is_waiting}

        def on_page(given: Input, done: int, count: int) -> None:
            if count > limits.UPLOADED_PAGES or not self._has([unread[given]]):
                raise ToolkitError(_TOO_LONG)
            unread[given].pages_read, unread[given].pages = done, count

        with (
            scratch_in(self._folder.scratch) as scratch,
            Batch(list(unread), options, scratch, pool=self._pool, on_page=on_page) as batch,
        ):
            for number, (given, read, is_new) in enumerate(read_all(batch, shelf), 1):
                if not self._has(waiting):
                    return
                if isinstance(read, Message):
                    unread[given].error = read.text
                elif read.tokens + sum(it.tokens for it in self.reads) > limits.CASE_TOKENS:
                    unread[given].error = _TOO_LONG
                else:
                    if is_new:
                        shelf.put(read)
                    unread[given].read = read
                    if is_new and number < len(unread):
                        yield

    def _has(self, uploads: Sequence[Upload]) -> bool:
        return any(self.uploads.get(it.given.path.name) is it for it in uploads)
