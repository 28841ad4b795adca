"""Where each command's results go."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path

from toolkit.batches.batch import Batch
from toolkit.batches.done import Done
from toolkit.batches.folders import Beside, Split
from toolkit.batches.results import gather_documents
from toolkit.errors import UsageError, explain
from toolkit.inputs import Input, gather
from toolkit.jobs.job import Finish, Job, Product, Work
from toolkit.options import Options
from toolkit.options.given import paths_of
from toolkit.outputs import check_file, check_folder
from toolkit.pipeline import TaggedParts, release_input, render_input
from toolkit.readers import Format
from toolkit.secret import secret_for
from toolkit.summary import Message, Progress, Summary
from toolkit.system.files import fitted, new_draft, publish, scratch_in
from toolkit.system.interrupts import uninterrupted
from toolkit.writers.conllu import header


def to_folder(
    tagged: TaggedParts,
    paths: Sequence[Path],
    out: Path,
    options: Options,
    progress: Progress | None,
    read_as: Format | None = None,
) -> Summary:
    """What we have tagged ourselves is audited, and held back if it fails."""
    from toolkit.checking.holding import finished

    folder = Beside(out) if options.format == "comtext" else Split(out)
    check_folder(out)
    summary = Summary(notices=[*options.notices])
    inputs = gather_documents(paths, folder.outputs(paths), summary.notices, not options.format)
    secret = secret_for(options)
    finish, done = partial(finished, read_as is None), None
    put: Callable[[Input, Product], None] = folder.put
    if isinstance(folder, Split) and not (options.fresh or options.decided):
        done = Done(folder, options, secret, tagged.__name__)
        put = done.put
    with _failing_into(summary, out), ExitStack() as stack:
        scratch = stack.enter_context(scratch_in(out))
        batch = stack.enter_context(Batch(inputs, options, scratch, progress, secret, read_as))
        if options.decided:
            from toolkit.review import releasing

            products = releasing.products(batch, finish, summary)
        elif options.case is not None:
            from toolkit.batches import case

            own = case.products(batch, tagged, finish, out / "private", done)
            products = stack.enter_context(closing(own))
        else:
            products = batch.products(
                partial(_whole, tagged, finish), done.earlier if done else None
            )
        taken = set[str]()
        for given, product in products:
            if isinstance(product, Product):
                product = _named(given, product, folder.ending, taken)
            try:
                # Without drafts, an earlier run has put it there.
                if isinstance(product, Product) and product.drafts:
                    with folder.turn(), uninterrupted():
                        put(given, product)
            except OSError as error:
                product = Message(given.path, f"cannot write to {out}: {explain(error)}")
            batch.clear(given)
            _count(given, product, summary)
    return summary


def _named(given: Input, product: Product, ending: int, taken: set[str]) -> Product | Message:
    *folders, file = product.name.split("/")
    name = "/".join([*map(fitted, folders), fitted(file, ending)])
    if name.lower() in taken:
        return Message(given.path, "its pseudonymised name is another input's; rename it")
    taken.add(name.lower())
    if name != product.name:
        product.summary.notices.append(Message(given.path, "its name is too long, and is cut"))
    return product._replace(name=name)


def _count(given: Input, product: Product | Message, summary: Summary) -> None:
    if isinstance(product, Message):
        summary.failures.append(product)
    else:
        summary.add(product.summary)
        if product.summary.written:
            summary.outputs[given.path] = product.summary.written


def _whole(tagged: TaggedParts, finish: Finish, job: Job) -> Product:
    return finish(release_input(tagged, job), job)


def to_conllu(
    work: Work, paths: Sequence[Path], out: Path, options: Options, progress: Progress | None
) -> Summary:
    summary, done = Summary(notices=[*options.notices]), dict[Path, Product]()
    inputs = gather_documents(paths, [check_file(out)], summary.notices)
    _spare_lists(options, out)
    with _failing_into(summary, out), scratch_in(out.parent) as scratch:
        with Batch(inputs, options, scratch, progress) as batch:
            for given, product in batch.products(work):
                if isinstance(product, Message):
                    summary.failures.append(product)
                elif product.layout != next(iter(done.values()), product).layout:
                    advice = "its columns differ from the first input's; give it its own output"
                    summary.failures.append(Message(given.path, advice))
                else:
                    summary.add(product.summary)
                    done[given.path] = product
        if done:
            publish({out: _joined([*done.values()], scratch)})
            summary.written.append(out)
            summary.outputs = {path: [out] for path in done}
    return summary


def _spare_lists(options: Options, out: Path) -> None:
    if lists := [*paths_of(options.deny), *paths_of(options.allow)]:
        gather(lists, [out])


def _joined(products: Sequence[Product], scratch: Path) -> Path:
    draft = new_draft(scratch, private=True)  # It still holds the originals.
    with draft.open("wb") as whole:
        whole.write(header(products[0].layout).encode())
        for product in products:
            with product.drafts[".conllu"].open("rb") as own:
                shutil.copyfileobj(own, whole)
    return draft


def to_pdf(conllu: Path, out: Path, options: Options) -> Summary:
    [given, *_] = gather([conllu], [check_file(out)])
    if given.path != conllu:
        raise UsageError(f"{conllu} is a folder; give one CoNLL-U file")
    return to_file(render_input, given, out, options, Format.CONLLU)


def to_file(
    work: Work, given: Input, out: Path, options: Options, read_as: Format | None = None
) -> Summary:
    """For work that gives one draft."""
    summary = Summary()
    with _failing_into(summary, out), _scratch_away_from(out.parent, options) as scratch:
        with Batch([given], options, scratch, read_as=read_as) as batch:
            [(_, product)] = batch.products(work)
        if isinstance(product, Message):
            summary.failures.append(product)
        else:
            [draft] = product.drafts.values()
            publish({out: draft})
            summary.add(product.summary)
            summary.written.append(out)
            summary.outputs[given.path] = [out]
    return summary


@contextmanager
def _scratch_away_from(folder: Path, options: Options) -> Iterator[Path]:
    """The folder will be sent out, with any original pages that a killed run has left in it."""
    from tempfile import TemporaryDirectory

    # The first tells at once of a folder that cannot be written. A cluster sees only that one.
    with scratch_in(folder) as shared, TemporaryDirectory(prefix="pseudokit-") as own:
        yield shared if options.scheduler else Path(own)


@contextmanager
def _failing_into(summary: Summary, out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        summary.failures.append(Message(out, f"cannot be written: {explain(error)}"))
