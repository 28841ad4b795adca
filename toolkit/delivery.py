"""Where each command's results go."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from toolkit.batch import Batch, explain
from toolkit.document import Layout
from toolkit.errors import UsageError
from toolkit.inputs import gather
from toolkit.options import Options
from toolkit.pipeline import Work, render_input
from toolkit.readers import Format
from toolkit.secret import secret_for
from toolkit.summary import Message, Progress, Summary
from toolkit.writers.conllu import header
from toolkit.writers.files import Output, make_private_folder, write_together


def to_folder(
    work: Work,
    paths: Sequence[Path],
    out: Path,
    options: Options,
    progress: Progress | None,
    read_as: Format | None = None,
) -> Summary:
    """Two folders, so that nobody sends the key with the lock."""
    release, private = out / "release", out / "private"
    inputs = gather(paths, [release, private])
    _check_folder(out)
    summary, taken = Summary(), set[str]()
    for given, product in Batch(inputs, options, progress, secret_for(options), read_as).products(
        work
    ):
        if isinstance(product, Message):
            summary.failures.append(product)
            continue
        if product.name.lower() in taken:
            advice = "its pseudonymised name is another input's; rename it"
            summary.failures.append(Message(given.path, advice))
            continue
        taken.add(product.name.lower())
        report = Output(private / f"{product.name}_replacements.tsv", product.report.encode(), True)
        files = [
            Output(release / f"{product.name}{s}", data) for s, data in product.release.items()
        ]
        try:
            for folder in reversed(report.path.relative_to(private).parents):
                make_private_folder(private / folder)
            earlier = _earlier(report, private)
            write_together([*earlier, report, *files])
        except OSError as error:
            summary.failures.append(Message(given.path, f"cannot write to {out}: {explain(error)}"))
        else:
            summary.add(product.summary)
            summary.notices += [
                Message(given.path, f"the report that was there is now {e.path}") for e in earlier
            ]
            summary.written += [output.path for output in [*files, report]]
    return summary


def _earlier(report: Output, private: Path) -> list[Output]:
    """A report that this one replaces is the only key to a release that may have gone out."""
    if not report.path.is_file() or (data := report.path.read_bytes()) == report.data:
        return []
    make_private_folder(private / "earlier")
    name = f"{report.path.stem}.{hashlib.sha256(data).hexdigest()[:8]}.tsv"
    return [Output(private / "earlier" / name, data, private=True)]


def to_conllu(
    work: Work, paths: Sequence[Path], out: Path, options: Options, progress: Progress | None
) -> Summary:
    inputs = gather(paths, [_check_file(out)])
    summary, texts = Summary(), []
    layout: Layout | None = None
    for given, product in Batch(inputs, options, progress).products(work):
        if isinstance(product, Message):
            summary.failures.append(product)
        elif product.layout != (layout := layout or product.layout):
            advice = "its columns differ from the first input's; give it an output of its own"
            summary.failures.append(Message(given.path, advice))
        else:
            summary.add(product.summary)
            texts.append(product.conllu)
    if layout:
        # It still holds the originals.
        _write(Output(out, "".join([header(layout), *texts]).encode(), private=True), summary)
    return summary


def to_pdf(conllu: Path, out: Path, options: Options) -> Summary:
    if conllu.is_dir():
        raise UsageError(f"{conllu} is a folder; give one CoNLL-U file")
    inputs = gather([conllu], [_check_file(out)])
    [(_, product)] = Batch(inputs, options, read_as=Format.CONLLU).products(render_input)
    if isinstance(product, Message):
        return Summary(failures=[product])
    _write(Output(out, product.release[".pdf"]), product.summary)
    return product.summary


def _write(output: Output, summary: Summary) -> None:
    try:
        write_together([output])
    except OSError as error:
        summary.failures.append(Message(output.path, f"cannot be written: {explain(error)}"))
    else:
        summary.written.append(output.path)


def _check_file(out: Path) -> Path:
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
