"""The two ways to lay out releases and their reports in the output folder."""

import hashlib
import shutil
import time
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from toolkit.inputs import Input
from toolkit.job import PRIVATE, REPORT, Product
from toolkit.summary import Message
from toolkit.writers.files import make_private_folder, new_draft, publish


class Split:
    """Two folders, so that nobody sends the key with the lock."""

    def __init__(self, out: Path) -> None:
        self._release, self._private = out / "release", out / "private"

    def outputs(self, inputs: Sequence[Path]) -> list[Path]:
        """Where no input may be."""
        return [self._release, self._private]

    def put(self, given: Input, product: Product) -> None:
        drafts = {
            (self._private if suffix in PRIVATE else self._release) / (product.name + suffix): draft
            for suffix, draft in product.drafts.items()
        }
        report = self._private / (product.name + REPORT)
        for folder in reversed(report.relative_to(self._private).parents):
            make_private_folder(self._private / folder)
        earlier = self._earlier(report, drafts[report])
        publish(earlier | {report: drafts[report]} | drafts)
        product.summary.written += drafts
        product.summary.notices += [
            Message(given.path, f"the report that was there is now {path}") for path in earlier
        ]

    def _earlier(self, report: Path, draft: Path) -> dict[Path, Path]:
        """A report that this one replaces is the only key to a release that may have gone out."""
        if not report.is_file() or (digest := _digest(report)) == _digest(draft):
            return {}
        make_private_folder(self._private / "earlier")
        copy = shutil.copyfile(report, new_draft(draft.parent, private=True))
        return {self._private / "earlier" / f"{report.stem}.{digest[:8]}.tsv": copy}


class Beside:
    """As COMtext.SR's tool does: a release and its report side by side, named by the clock."""

    def __init__(self, out: Path) -> None:
        self._out, self._started = out, int(time.time())

    def outputs(self, inputs: Sequence[Path]) -> list[Path]:
        """Nothing is overwritten, so the inputs may be in the folder."""
        inside = any(path.resolve().is_relative_to(self._out.resolve()) for path in inputs)
        return [self._out / "private" / "cases" if inside else self._out]

    def put(self, given: Input, product: Product) -> None:
        (self._out / product.name).parent.mkdir(parents=True, exist_ok=True)
        for second in count(self._started):
            stem = product.name + time.strftime("_%Y_%m_%d__%H_%M_%S", time.localtime(second))
            release, report = self._out / f"{stem}.conllu", self._out / (stem + REPORT)
            if not release.exists() and _claim(report):
                break
        try:
            publish({report: product.drafts[REPORT], release: product.drafts[".conllu"]})
        except BaseException:
            report.unlink()
            raise
        product.summary.written += [release, report]


def _claim(path: Path) -> bool:
    """Of two runs in one second, only one gets a name."""
    try:
        path.touch(0o600, exist_ok=False)
    except FileExistsError:
        return False
    return True


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
