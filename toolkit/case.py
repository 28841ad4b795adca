"""A case: inputs that share their surrogates, with each other and with earlier runs.

Reading and tagging are done apart for each input. Replacing is done here, in the order of their
names, so that neither the order of the arguments nor the number of processes counts.
"""

import hashlib
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from toolkit import case_file
from toolkit.batch import Batch
from toolkit.document import Part
from toolkit.drafting import draft_release
from toolkit.errors import explain
from toolkit.executor import InProcess
from toolkit.inputs import Input
from toolkit.job import Job, Product
from toolkit.options import Options
from toolkit.pipeline import TaggedParts
from toolkit.spacing import visible
from toolkit.spool import Spool
from toolkit.stages.plan import Scope
from toolkit.stages.pseudonymize import Pseudonymizer
from toolkit.summary import Message, Summary
from toolkit.surrogates.keys import Keys


class _Spooled(NamedTuple):
    job: Job
    summary: Summary
    parts: Spool
    fingerprint: str  # Of its name and text, but not its tags, which a later run may correct.


def products(
    batch: Batch, tagged: TaggedParts, private: Path, scratch: Path, secret: str, options: Options
) -> Generator[tuple[Input, Product | Message], None, None]:
    """The ledger is on disk before the first is given, and stays locked until the last is taken."""
    name = case_file.name_of(options.case or "")
    path = case_file.path_of(name, private)
    case_file.load(path, name, secret)  # A damaged one is told before an hour of OCR.
    read = dict(batch.products(partial(_spool, tagged)))
    yield from ((given, failure) for given, failure in read.items() if isinstance(failure, Message))
    spooled = [done for done in read.values() if isinstance(done, _Spooled)]
    if not spooled:
        return
    with case_file.locked(path):
        case = case_file.load(path, name, secret)
        scope = Scope(Keys(case.key, name), options, case.tables)
        done = _released(sorted(spooled, key=lambda s: s.job.input.name), scope, case, options)
        case.tables = scope.tables
        case_file.save(case, path, scratch)
        yield from ((given, done[given]) for given in read if given in done)


def _spool(tagged: TaggedParts, job: Job) -> _Spooled:
    summary, digest = Summary(), hashlib.sha256(job.input.name.encode())

    def hashed(parts: Iterable[Part]) -> Iterator[Part]:
        for part in parts:
            digest.update(visible(part.text).encode())
            yield part

    parts = Spool(job.scratch, hashed(tagged(job, summary)))
    return _Spooled(replace(job, source=None, pool=InProcess()), summary, parts, digest.hexdigest())


def _released(
    spooled: list[_Spooled], scope: Scope, case: case_file.CaseFile, options: Options
) -> dict[Input, Product | Message]:
    pseudonymizer = Pseudonymizer(scope, options)
    done: dict[Input, Product | Message] = {}
    for job, _, parts, _ in spooled:
        try:
            deque(pseudonymizer.survey(parts), maxlen=0)
        except Exception as error:
            done[job.input] = Message(job.input.path, explain(error))
    for job, summary, parts, fingerprint in spooled:
        if job.input in done:
            continue
        try:
            product = draft_release(job, pseudonymizer.release(parts), summary)
        except Exception as error:
            done[job.input] = Message(job.input.path, explain(error))
            continue
        name = case.name_for(product.name, fingerprint) if not options.format else product.name
        if name != product.name:
            notice = f"another document of the case has its name, so it is released as {name}"
            summary.notices.append(Message(job.input.path, notice))
        done[job.input] = product._replace(name=name)
    return done
