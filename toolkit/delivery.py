"""Where each command's results go."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from toolkit.batch import Batch
from toolkit.errors import UsageError, explain
from toolkit.folders import Beside, Split
from toolkit.inputs import gather
from toolkit.job import Product, Work
from toolkit.options import Options
from toolkit.pipeline import TaggedParts, release_input, render_input
from toolkit.readers import Format
from toolkit.secret import secret_for
from toolkit.summary import Message, Progress, Summary
from toolkit.writers.conllu import header
from toolkit.writers.files import new_draft, publish, scratch_in


def to_folder(
    tagged: TaggedParts,
    paths: Sequence[Path],
    out: Path,
    options: Options,
    progress: Progress | None,
    read_as: Format | None = None,
) -> Summary:
    """What we have tagged ourselves is audited, and held back if it fails."""
    from toolkit.holding import each_audited, with_audit

    holds = read_as is None
    folder = Beside(out) if options.format == "comtext" else Split(out)
    inputs = gather(paths, folder.outputs(paths))
    _check_folder(out)
    summary, secret, taken = Summary(notices=[*options.notices]), secret_for(options), set[str]()
    with failing_into(summary, out), scratch_in(out) as scratch:
        batch = partial(Batch, inputs, options, scratch, progress, secret, read_as)
        if options.decided:
            from toolkit.review import releasing

            drafted = releasing.products(inputs, options, scratch, secret, progress, summary)
            products = each_audited(drafted, options, holds)
        elif options.case is None:
            products = batch().products(partial(with_audit, partial(release_input, tagged), holds))
        else:
            from toolkit import case

            drafted = case.products(batch(), tagged, out / "private", scratch, secret, options)
            products = each_audited(drafted, options, holds)
        with closing(products):
            for given, product in products:
                if isinstance(product, Message):
                    summary.failures.append(product)
                elif product.name.lower() in taken:
                    advice = "its pseudonymised name is another input's; rename it"
                    summary.failures.append(Message(given.path, advice))
                else:
                    taken.add(product.name.lower())
                    try:
                        folder.put(given, product)
                    except OSError as error:
                        advice = f"cannot write to {out}: {explain(error)}"
                        summary.failures.append(Message(given.path, advice))
                    else:
                        summary.add(product.summary)
    return summary


def to_conllu(
    work: Work, paths: Sequence[Path], out: Path, options: Options, progress: Progress | None
) -> Summary:
    inputs = gather(paths, [check_file(out)])
    summary, done = Summary(notices=[*options.notices]), list[Product]()
    with failing_into(summary, out), scratch_in(out.parent) as scratch:
        with closing(Batch(inputs, options, scratch, progress).products(work)) as products:
            for given, product in products:
                if isinstance(product, Message):
                    summary.failures.append(product)
                elif done and product.layout != done[0].layout:
                    advice = "its columns differ from the first input's; give it its own output"
                    summary.failures.append(Message(given.path, advice))
                else:
                    summary.add(product.summary)
                    done.append(product)
        if done:
            publish({out: _joined(done, scratch)})
            summary.written.append(out)
    return summary


def _joined(products: Sequence[Product], scratch: Path) -> Path:
    draft = new_draft(scratch, private=True)  # It still holds the originals.
    with draft.open("wb") as whole:
        whole.write(header(products[0].layout).encode())
        for product in products:
            with product.drafts[".conllu"].open("rb") as own:
                shutil.copyfileobj(own, whole)
    return draft


def to_pdf(conllu: Path, out: Path, options: Options) -> Summary:
    if conllu.is_dir():
        raise UsageError(f"{conllu} is a folder; give one CoNLL-U file")
    inputs = gather([conllu], [check_file(out)])
    summary = Summary()
    with failing_into(summary, out), scratch_in(out.parent) as scratch:
        batch = Batch(inputs, options, scratch, read_as=Format.CONLLU)
        [(_, product)] = batch.products(render_input)
        if isinstance(product, Message):
            summary.failures.append(product)
        else:
            publish({out: product.drafts[".pdf"]})
            summary.add(product.summary)
            summary.written.append(out)
    return summary


@contextmanager
def failing_into(summary: Summary, out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        summary.failures.append(Message(out, f"cannot be written: {explain(error)}"))


def check_file(out: Path) -> Path:
    if out.is_dir() or (out.exists() and not out.is_file()):
        raise UsageError(f"{out} is not a file; give -o a file's name")
    _check_folder(out.parent)
    return out


def _check_folder(folder: Path) -> None:
    """Before the work, not after an hour of OCR."""
    existing = next(path for path in [folder, *folder.absolute().parents] if path.exists())
    if not existing.is_dir():
        raise UsageError(
            f"{existing} is a file, so nothing can be written under it; choose another -o"
        )
