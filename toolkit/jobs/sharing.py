"""Shares the documents of one CoNLL-U file among processes, and joins what they draft."""

import shutil
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from pathlib import Path

from toolkit.jobs.job import PRIVATE, Job, Product, Share, Work
from toolkit.readers.conllu import read_conllu
from toolkit.readers.stretches import Stretch, stretches_of
from toolkit.readers.text import stream_text
from toolkit.stages.iob import Tagging
from toolkit.stages.language import Usual
from toolkit.system.executor import InProcess
from toolkit.writers.conllu import header

_OPENS = "newdoc"


def shared_out(work: Work, job: Job) -> Product:
    """The same as `work` gives for the whole file."""
    (path, name), encoding = job.input, job.options.encoding
    if not _may_have_several(path, encoding):  # One long document has its own ways to share.
        return work(job)
    stretches = stretches_of(path, encoding, job.scratch)
    first = list(islice(stretches, 2))
    if len(first) == 1:
        first[0].file.unlink()
        return work(job)
    usual, _ = Usual.of(read_conllu(path, name, encoding))
    alone, files = replace(job, pool=InProcess()), deque[Path]()

    def task(stretch: Stretch) -> Callable[[], tuple[Product, Tagging]]:
        files.append(stretch.file)
        return partial(_do, work, alone, Share(stretch, usual, Tagging()))

    # Any one of them may hold nearly all.
    done = job.pool.run(map(task, chain(first, stretches)), job.steps)
    whole, tagging = next(done)
    for product, own in done:
        whole = _joined(whole, product)
        tagging.add(own)
        files.popleft().unlink()
    files.pop().unlink()
    tagging.check()
    return whole


def _may_have_several(path: Path, encoding: str | None) -> bool:
    """Whether a document may open below a sentence. It saves copying a file that has one."""
    tail, is_below = "", False
    for piece in stream_text(path, encoding):
        text = tail + piece
        if not is_below:
            _, tab, text = text.partition("\t")
            is_below = bool(tab)
        if _OPENS in text:
            return True
        tail = text[-len(_OPENS) :]
    return False


def _do(work: Work, job: Job, share: Share) -> tuple[Product, Tagging]:
    return work(replace(job, share=share)), share.tagging


def _joined(whole: Product, more: Product) -> Product:
    whole.summary.add(more.summary)
    for suffix, draft in more.drafts.items():
        if whole.drafts.setdefault(suffix, draft) != draft:
            with draft.open("rb") as own, whole.drafts[suffix].open("ab") as file:
                opening = own.readline()
                if suffix not in PRIVATE and opening != header(more.layout).encode():
                    file.write(opening)
                shutil.copyfileobj(own, file)
            draft.unlink()
    return whole._replace(layout=more.layout)
