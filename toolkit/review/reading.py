"""Each input, read and tagged once. The result is kept, so no decision repeats the OCR."""

import hashlib
import hmac
import json
import math
import pickle
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from toolkit import limits
from toolkit.batches.batch import Batch
from toolkit.document import Part
from toolkit.errors import ToolkitError
from toolkit.inputs import Input
from toolkit.installed import files_of, installed
from toolkit.jobs.in_place import source_of
from toolkit.jobs.job import Job
from toolkit.jobs.spool import Packed
from toolkit.options import Options
from toolkit.pipeline import extracted, tagged_by_us
from toolkit.readers import LAID_OUT
from toolkit.readers.page import Mark, Size
from toolkit.readers.stored_pages import StoredPages
from toolkit.review.settings import stored
from toolkit.source import Anchor
from toolkit.summary import Message, Summary
from toolkit.surrogates.keys import Keys
from toolkit.system.executor import InProcess
from toolkit.system.files import digest_of, make_private_folder, new_draft, publish

SHELF = "read"  # The folder beside the decisions file.
_ONLY_REPLACING = {"mode", "modes", "labels", "types", "notice", "valid_ids", "preset"}
_SEAL = 64  # Bytes.
_TOKEN = 3  # Characters. Few texts have shorter ones on average, with their spaces.
TOO_LONG = (
    f"it is too long to review: a case holds {limits.CASE_TOKENS // 10**6} million words "
    "and signs; split it, or start another case"
)


class Read(NamedTuple):
    job: Job
    digest: str
    summary: Summary
    parts: list[Packed]
    tokens: int
    sizes: list[Size]  # Of each page, as it is displayed.
    marks: list[tuple[Mark, ...]]
    attached: list[Anchor]  # Text that is off the page, but goes with a field or a note on it.


class Shelf:
    """Pickles, sealed with the user's secret: one from somebody else's folder is not opened."""

    def __init__(self, folder: Path, secret: str, options: Options) -> None:
        self._folder, self._keys, self._options = folder, Keys(secret, SHELF), options
        reading = {key: it for key, it in stored(options).items() if key not in _ONLY_REPLACING}
        model = [*map(digest_of, files_of(options.model))]
        self._about = json.dumps([installed(), reading, model])

    def get(self, given: Input) -> Read | None:
        try:
            path, pages = self._paths(given, digest_of(given.path))
            data = path.read_bytes()
            if not hmac.compare_digest(data[:_SEAL], self._seal(data[_SEAL:], pages)):
                return None
            read: Read = pickle.loads(data[_SEAL:])
        except (OSError, ImportError, AttributeError, TypeError, pickle.UnpicklingError):
            return None
        if isinstance(read.job.pages, StoredPages):
            read.job.pages.file = pages
        read.job.input, read.job.options = given, self._options
        read.summary.notices[:] = [Message(given.path, it.text) for it in read.summary.notices]
        return read

    def put(self, read: Read) -> None:
        """Its pages move onto the shelf."""
        make_private_folder(self._folder)
        path, pages = self._paths(read.job.input, read.digest)
        if isinstance(read.job.pages, StoredPages):
            read.job.pages.file = read.job.pages.file.replace(pages)
        job = replace(read.job, options=Options())  # They may hold the secret.
        data, draft = pickle.dumps(read._replace(job=job)), new_draft(self._folder, private=True)
        draft.write_bytes(self._seal(data, pages) + data)
        publish({path: draft})

    def keep_only(self, reads: Sequence[Read]) -> None:
        wanted = {path for read in reads for path in self._paths(read.job.input, read.digest)}
        for path in set(self._folder.glob("*")) - wanted:
            path.unlink(missing_ok=True)

    def _paths(self, given: Input, digest: str) -> tuple[Path, Path]:
        about = given.name, given.path.suffix.lower(), digest, self._about
        path = self._folder / self._keys.digest(*about).hex()[:32]
        return path, path.with_suffix(".pages")

    def _seal(self, data: bytes, pages: Path) -> bytes:
        of_pages = digest_of(pages) if pages.exists() else ""
        return self._keys.digest(hashlib.sha256(data).hexdigest(), of_pages)


def read_all(
    batch: Batch, shelf: Shelf, room: float = math.inf
) -> Iterator[tuple[Input, Read | Message, bool]]:
    """With whether it was read just now. Those that the shelf has come first.

    One with far more tokens than there is `room` for fails before it is tagged.
    """
    shelved = {it: own for it in batch.inputs if it.path.is_file() and (own := shelf.get(it))}
    inputs = sorted(batch.inputs, key=lambda given: given not in shelved)
    for given, read in batch.products(partial(_read, room), shelved.get, inputs):
        yield given, read, given not in shelved


def _tokens_in(part: Part) -> int:
    return sum(len(sentence.forms) for sentence in part.sentences)


def _exceeds(job: Job, room: float) -> bool:
    """To count them is to cut the text twice, so it is done only where they may not fit."""
    length = len(source_of(job).text) if job.format in LAID_OUT else job.input.size
    counts = accumulate(map(_tokens_in, extracted(job))) if length > _TOKEN * room else ()
    return any(count > room for count in counts)


def _read(room: float, job: Job) -> Read:
    if _exceeds(job, room):
        raise ToolkitError(TOO_LONG)
    summary, parts, tokens = Summary(), [], 0
    for part in tagged_by_us(job, summary):
        parts.append(Packed.of(part))
        tokens += _tokens_in(part)
    sizes, marks = [], []
    for page in job.pages:
        sizes.append(page.displayed)
        marks.append(page.marks)
    path, attached = job.input.path, job.source.attached if job.source else []
    digest, job = digest_of(path), replace(job, pool=InProcess())
    return Read(job, digest, summary, parts, tokens, sizes, marks, attached)
