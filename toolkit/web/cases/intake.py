"""A case's uploads, and the reading of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from toolkit import limits
from toolkit.batches.batch import Batch
from toolkit.errors import ToolkitError
from toolkit.inputs import Input, gather
from toolkit.options import Options
from toolkit.readers import LAID_OUT_SUFFIXES
from toolkit.review.reading import TOO_LONG, Read, Shelf, read_all
from toolkit.summary import Message
from toolkit.system.executor import Executor
from toolkit.system.files import scratch_in
from toolkit.web.cases.errors import NotFoundError
from toolkit.web.cases.folder import CaseFolder

_GONE = "the case has no such document"
_TOO_LARGE = f"larger than {limits.UPLOADED_TEXT_BYTES // 10**6} MB; split it into several files"
_TOO_MANY_PAGES = f"it has over {limits.UPLOADED_PAGES} pages; split it into several files"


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

    @property
    def waiting(self) -> list[Upload]:
        """The small ones come first."""
        own = (it for it in self.uploads.values() if it.is_waiting)
        return sorted(own, key=lambda it: it.given.size)

    def upload(self, name: str) -> Upload:
        if name not in self.uploads:
            raise NotFoundError(_GONE)
        return self.uploads[name]

    def take(self, path: Path) -> None:
        """It has its name after the next `look`. One that has failed is tried again."""
        if path.name not in self.uploads or self.uploads[path.name].error:
            self.uploads = self.uploads | {path.name: Upload(Input(path, ""))}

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

    def read(self, waiting: Sequence[Upload], shelf: Shelf, options: Options) -> Iterator[None]:
        """Yields whenever a file has been read while others wait. Some may be left waiting."""
        for upload in waiting:
            is_text = upload.given.path.suffix.lower() not in LAID_OUT_SUFFIXES
            if is_text and upload.given.size > limits.UPLOADED_TEXT_BYTES:
                upload.error = _TOO_LARGE
        unread = {it.given: it for it in waiting if it.is_waiting}
        room = limits.CASE_TOKENS - sum(it.tokens for it in self.reads)

        def on_page(given: Input, done: int, count: int) -> None:
            if count > limits.UPLOADED_PAGES:
                raise ToolkitError(_TOO_MANY_PAGES)
            if not self._has([unread[given]]):
                raise NotFoundError(_GONE)
            unread[given].pages_read, unread[given].pages = done, count

        with (
            scratch_in(self._folder.scratch) as scratch,
            Batch(list(unread), options, scratch, pool=self._pool, on_page=on_page) as batch,
        ):
            for number, (given, read, is_new) in enumerate(read_all(batch, shelf, room), 1):
                if not self._has(waiting):
                    return
                if isinstance(read, Message):
                    unread[given].error = read.text
                elif read.tokens > room:
                    unread[given].error = TOO_LONG
                    return  # The rest start again with what room is left, and fail sooner.
                else:
                    if is_new:
                        shelf.put(read)
                    unread[given].read, room = read, room - read.tokens
                    if is_new and number < len(unread):
                        yield

    def _has(self, uploads: Sequence[Upload]) -> bool:
        return any(self.uploads.get(it.given.path.name) is it for it in uploads)
