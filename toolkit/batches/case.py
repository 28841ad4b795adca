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


class _Spooled(NamedTuple):
    job: Job
    summary: Summary
    parts: Spool
    fingerprint: str  # Of its name and text, but not its tags, which a later run may correct.


def products(
    batch: Batch, tagged: TaggedParts, finish: Finish, private: Path, done: Done | None
) -> Generator[tuple[Input, Product | Message], None, None]:
    """The ledger is on disk before the first is given, and stays locked until the last is taken."""
    options, name = batch.options, case_file.name_of(batch.options.case or "")
    path = case_file.path_of(name, private)
    case = case_file.load(path, name, batch.secret)  # A damaged one is told before an hour of OCR.
    skipped = _earlier(done, batch.inputs, path) if done else {}
    work: Callable[[Job], _Spooled | Product] = partial(_spool, tagged)
    read: dict[Input, _Spooled | Product | Message] = dict(batch.products(work, skipped.get))
    if skipped and (others := _spooled_in(read)) and _add_to(case, name, others, options):
        read |= batch.products(work, inputs=skipped)  # What those name is looked for in these.
    yield from ((given, own) for given, own in read.items() if not isinstance(own, _Spooled))
    if not (spooled := _spooled_in(read)):
        return
    with case_file.locked(path):
        case = case_file.load(path, name, batch.secret)
        scope = Scope(Keys(case.key, name), options, case.tables)
        finishing = {}
        for job, product in _drafted(spooled, scope, case, options):
            if isinstance(product, Message):
                yield job.input, product
            else:
                finishing[job.input] = batch.go_on(partial(finish, product), job)
        case.tables = scope.tables
        case_file.save(case, path, batch.scratch)
        if done:
            done.context = _context(done, batch.inputs, path)
        yield from ((it, finishing.pop(it).result()) for it in batch.inputs if it in finishing)


def _spooled_in(read: Mapping[Input, object]) -> list[_Spooled]:
    return [own for own in read.values() if isinstance(own, _Spooled)]


def _add_to(case: case_file.CaseFile, name: str, spooled: list[_Spooled], options: Options) -> bool:
    """Whether the ledger lacks anything of these, as it does of one that failed the last time."""
    scope = Scope(Keys(case.key, name), options, deepcopy(case.tables))
    pseudonymizer = Pseudonymizer(scope, options)
    planned = in_turn(
        pseudonymizer, _parts_of(spooled), lambda _, parts: deque(pseudonymizer.plan(parts), 0)
    )
    # One that fails will fail again, and be told then.
    return any(isinstance(it, Message) for _, it in planned) or scope.tables != case.tables


def _parts_of(spooled: Iterable[_Spooled]) -> dict[Input, Spool]:
    return {own.job.input: own.parts for own in spooled}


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
    spooled: list[_Spooled], scope: Scope, case: case_file.CaseFile, options: Options
) -> Iterator[tuple[Job, Product | Message]]:
    pseudonymizer, by_input = Pseudonymizer(scope, options), {it.job.input: it for it in spooled}

    def draft(given: Input, parts: Iterable[Part]) -> Product:
        own = by_input[given]
        return draft_release(own.job, pseudonymizer.release(parts), own.summary)

    for given, product in in_turn(pseudonymizer, _parts_of(spooled), draft):
        job, summary, _, fingerprint = by_input[given]
        if isinstance(product, Message):
            yield job, product
            continue
        name = case.name_for(product.name, fingerprint) if not options.format else product.name
        if name != product.name:
            notice = f"another document of the case has its name, so it is released as {name}"
            summary.notices.append(Message(job.input.path, notice))
        yield job, product._replace(name=name)
