"""A case: inputs that share their surrogates, with each other and with earlier runs.

Reading, tagging and giving back are done apart for each input. Replacing is done here, in the order
of their names, so that neither the order of the arguments nor the number of processes counts.
"""

import hashlib
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from toolkit.batches import case_file
from toolkit.batches.batch import Batch
from toolkit.batches.done import Done
from toolkit.document import Part
from toolkit.errors import explain
from toolkit.inputs import Input
from toolkit.jobs.drafting import draft_release
from toolkit.jobs.job import Finish, Job, Product
from toolkit.jobs.spool import Spool
from toolkit.options import Options
from toolkit.pipeline import TaggedParts
from toolkit.stages.plan import Scope
from toolkit.stages.pseudonymize import Pseudonymizer
from toolkit.summary import Message, Summary
from toolkit.surrogates.keys import Keys
from toolkit.system.executor import InProcess
from toolkit.system.files import digest_of
from toolkit.text.spacing import visible

T = TypeVar("T")
_Drafts = Iterable[tuple[Job, Product | Message]]


class _Spooled(NamedTuple):
    job: Job
    summary: Summary
    parts: Spool
    fingerprint: str  # Of its name and text, but not its tags, which a later run may correct.


def products(
    batch: Batch, tagged: TaggedParts, finish: Finish, private: Path, done: Done | None
) -> Generator[tuple[Input, Product | Message], None, None]:
    """The ledger is on disk before the first is given, and stays locked until the last is taken."""
    name = case_file.name_of(batch.options.case or "")
    path = case_file.path_of(name, private)
    load = partial(case_file.load, path, name, batch.secret)
    load()  # A damaged one is told before an hour of OCR.
    skipped = _earlier(done, batch.inputs, path) if done else {}
    work: Callable[[Job], _Spooled | Product] = partial(_spool, tagged)
    read: dict[Input, _Spooled | Product | Message] = dict(batch.products(work, skipped.get))
    if not _spooled_in(read):
        yield from _others_in(read)
        return
    with case_file.locked(path):
        case = load()
        drafted: _Drafts = _drafted(_spooled_in(read), case, batch.options)
        if skipped:
            drafted = list(drafted)
            if case.tables != load().tables:  # What those name is looked for in these too.
                read |= batch.products(work, inputs=skipped)
                case = load()
                drafted = _drafted(_spooled_in(read), case, batch.options)
        yield from _others_in(read)
        finishing = {}
        for job, product in drafted:
            if isinstance(product, Message):
                yield job.input, product
            else:
                finishing[job.input] = batch.go_on(partial(finish, product), job)
        case_file.save(case, path, batch.scratch)
        if done:
            done.context = _context(done, batch.inputs, path)
        yield from ((it, finishing.pop(it).result()) for it in batch.inputs if it in finishing)


def _spooled_in(read: Mapping[Input, object]) -> dict[Input, _Spooled]:
    return {given: own for given, own in read.items() if isinstance(own, _Spooled)}


def _others_in(
    read: Mapping[Input, _Spooled | Product | Message],
) -> Iterator[tuple[Input, Product | Message]]:
    return ((given, own) for given, own in read.items() if not isinstance(own, _Spooled))


def in_turn(
    pseudonymizer: Pseudonymizer,
    parts: Mapping[Input, Iterable[Part]],
    work: Callable[[Input, Iterable[Part]], T],
) -> Iterator[tuple[Input, T | Message]]:
    """All are surveyed before the work on any, by name. One that fails costs only itself."""
    surveyed = []
    for given in sorted(parts, key=lambda given: given.name):
        try:
            deque(pseudonymizer.survey(parts[given]), maxlen=0)
            surveyed.append(given)
        except Exception as error:
            yield given, Message(given.path, explain(error))
    for given in surveyed:
        try:
            yield given, work(given, parts[given])
        except Exception as error:
            yield given, Message(given.path, explain(error))


def _earlier(done: Done, inputs: Sequence[Input], ledger: Path) -> dict[Input, Product]:
    done.context = _context(done, inputs, ledger)
    return {given: product for given in inputs if (product := done.earlier(given))}


def _context(done: Done, inputs: Sequence[Input], ledger: Path) -> str:
    """A document's release depends on all the others, those of earlier runs included."""
    digests = sorted((given.name, done.digest(given)) for given in inputs)
    about = digests, ledger.exists() and digest_of(ledger)
    return hashlib.sha256(ascii(about).encode()).hexdigest()


def _spool(tagged: TaggedParts, job: Job) -> _Spooled:
    summary, digest = Summary(), hashlib.sha256(job.input.name.encode())

    def hashed(parts: Iterable[Part]) -> Iterator[Part]:
        for part in parts:
            digest.update(visible(part.text).encode())
            yield part

    parts = Spool(job.scratch, hashed(tagged(job, summary)))
    return _Spooled(replace(job, source=None, pool=InProcess()), summary, parts, digest.hexdigest())


def _drafted(
    spooled: Mapping[Input, _Spooled], case: case_file.CaseFile, options: Options
) -> _Drafts:
    """When the last is taken, `case` has all that they were given. They can be drafted again."""
    scope = Scope(Keys(case.key, case.case), options, case.tables)
    pseudonymizer = Pseudonymizer(scope, options)

    def draft(given: Input, parts: Iterable[Part]) -> Product:
        job, summary, _, fingerprint = spooled[given]
        product = draft_release(job, pseudonymizer.release(parts), deepcopy(summary))
        name = product.name if options.format else case.name_for(product.name, fingerprint)
        if name != product.name:
            notice = f"another document of the case has its name, so it is released as {name}"
            product.summary.notices.append(Message(given.path, notice))
        return product._replace(name=name)

    parts = {given: own.parts for given, own in spooled.items()}
    for given, product in in_turn(pseudonymizer, parts, draft):
        yield spooled[given].job, product
    case.tables = scope.tables
