"""The two ways to lay out releases and their reports in the output folder."""

import shutil
import time
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path

from toolkit.inputs import Input
from toolkit.jobs.job import PRIVATE, REPORT, Product
from toolkit.summary import Message
from toolkit.system.files import digest_of, make_private_folder, new_draft, publish

KEPT = "_kept.tsv"  # Beside the report: the originals that the release keeps on purpose.
SECRET = (*PRIVATE, KEPT)
_NONE: Mapping[Path, Path] = {}


class Split:
    """Two folders, so that nobody sends the key with the lock."""

    def __init__(self, out: Path) -> None:
        self._release, self._private = out / "release", out / "private"
        self.records = self._private / "done"
        self._made: set[Path] = set()

    def place_of(self, name: str, suffix: str) -> Path:
        """Of an output that has not been held back."""
        return (self._private if suffix in SECRET else self._release) / (name + suffix)

    def outputs(self, inputs: Sequence[Path]) -> list[Path]:
        """Where no input may be."""
        return [self._release, self._private]

    def put(
        self,
        given: Input,
        product: Product,
        record: Mapping[Path, Path] = _NONE,
        outdated: Sequence[Path] = (),
    ) -> None:
        """One with a failure has not passed its audit, and is held back.

        `record` is written last. `outdated` is a release that this one takes the place of.
        """
        name, summary, held = product.name, product.summary, self._private / "held"
        drafts: dict[Path, Path] = {}
        stale = [self._private / (name + KEPT)] * (KEPT not in product.drafts) + [*outdated]
        old = dict.fromkeys(outdated, "release")
        for suffix, draft in product.drafts.items():
            place = self.place_of(name, suffix)
            if suffix not in SECRET:
                other = held / (name + suffix)
                place, other = (other, place) if summary.failures else (place, other)
                if other.is_file():  # It would pass for this run's.
                    stale.append(other)
                    old |= {other: "release"} if summary.failures else {}
            if summary.failures or suffix in SECRET:
                self._make_private(place, draft)
            drafts[place] = draft
        for place, draft in record.items():
            self._make_private(place, draft)
        report = self.place_of(name, REPORT)
        # A report that this one replaces is the only key to a release that may have gone out.
        if report.is_file() and digest_of(report) != digest_of(drafts[report]):
            old[report] = "report"
        earlier = dict(self._earlier(path, drafts[report].parent) for path in old)
        publish({**earlier, report: drafts[report], **drafts, **record})
        for path in stale:
            path.unlink(missing_ok=True)
        summary.notices += [
            Message(given.path, f"the {what} that was there is now {path}")
            for what, path in zip(old.values(), earlier, strict=True)
        ]
        if not summary.failures:
            summary.written += drafts

    def _make_private(self, place: Path, draft: Path) -> None:
        draft.chmod(0o600)
        if place.parent not in self._made:
            for folder in reversed(place.relative_to(self._private).parents):
                make_private_folder(self._private / folder)
            self._made.add(place.parent)

    def _earlier(self, path: Path, scratch: Path) -> tuple[Path, Path]:
        """Where a copy of a file is kept, and its draft."""
        make_private_folder(self._private / "earlier")
        copy = shutil.copyfile(path, new_draft(scratch, private=True))
        return self._private / "earlier" / f"{path.stem}.{digest_of(path)[:8]}{path.suffix}", copy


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
