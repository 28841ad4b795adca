"""The two ways to lay out releases and their reports in the output folder."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from itertools import count
from pathlib import Path

from toolkit.inputs import Input
from toolkit.jobs.job import PRIVATE, REPORT, Product
from toolkit.summary import Message
from toolkit.system.files import digest_of, keep_copy, make_private_folder, publish
from toolkit.system.locks import locked

KEPT = "_kept.tsv"  # Beside the report: the originals that the release keeps on purpose.
SECRET = (*PRIVATE, KEPT)
_NONE: Mapping[Path, Path] = {}
_CLOCK = "_%Y_%m_%d__%H_%M_%S"
_SLACK = 5  # Seconds by which a file system's times may lag.


class Split:
    """Two folders, so that nobody sends the key with the lock."""

    ending = len(REPORT)  # The most that follows a name.

    def __init__(self, out: Path) -> None:
        self._release, self._private = out / "release", out / "private"
        self.records, self._held = self._private / "done", self._private / "held"
        self._made: set[Path] = set()
        self._listed: dict[Path, tuple[float, set[str]]] = {}  # When, and the suffixes there.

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
        name, summary, report = product.name, product.summary, self.place_of(product.name, REPORT)
        folder = self._held if summary.failures else self._release
        drafts: dict[Path, Path] = {}
        for suffix, draft in product.drafts.items():
            place = (self._private if suffix in SECRET else folder) / (name + suffix)
            if summary.failures or suffix in SECRET:
                self._make_private(place, draft)
            drafts[place] = draft
        for place, draft in record.items():
            self._make_private(place, draft)
        gone, kept = self._superseded(product, drafts)
        kept += outdated
        earlier = [self._keep(path, drafts[report].parent) for path in kept]
        publish({report: drafts[report], **drafts, **record}, [*gone, *outdated])
        for path, copy in zip(kept, earlier, strict=True):
            what = "report" if path == report else "release"
            summary.notices.append(Message(given.path, f"the {what} that was there is now {copy}"))
        if not summary.failures:
            summary.written += drafts

    def _superseded(
        self, product: Product, drafts: Mapping[Path, Path]
    ) -> tuple[list[Path], list[Path]]:
        """The files that would pass for this run's; and those of which a copy is to be kept.

        A report that is replaced is the only key to a release that may have gone out.
        """
        name, report = product.name, self.place_of(product.name, REPORT)
        gone = [self.place_of(name, suffix) for suffix in SECRET if suffix not in product.drafts]
        signs = [path for path in (report, self.place_of(name, ".conllu")) if path.is_file()]
        if not (signs or product.summary.failures):
            return gone, []
        is_same = report in signs and digest_of(report) == digest_of(drafts[report])
        written, kept = max((path.stat().st_ctime for path in signs), default=0), []
        for folder in (self._release, self._held):
            others = set() if is_same else self._suffixes_in((folder / name).parent, written)
            suffixes = others.union(product.drafts)
            for path in (folder / (name + suffix) for suffix in sorted(suffixes - {*SECRET})):
                if path.is_file() and not (is_same and path in drafts):
                    gone.append(path)
                    kept += [path] * (folder == self._release and path not in drafts)
        return gone, kept + [report] * (report in signs and not is_same)

    def _suffixes_in(self, folder: Path, written: float) -> set[str]:
        """An earlier release may be of any format. A large folder is not listed for each."""
        when, suffixes = self._listed.get(folder, (0, set()))
        if written > when - _SLACK and folder.is_dir():
            when, suffixes = time.time(), {path.suffix for path in folder.iterdir()} - {""}
            self._listed[folder] = when, suffixes
        return suffixes

    @contextmanager
    def turn(self) -> Iterator[None]:
        """For `put`, or two runs at once could each leave half of an input's files."""
        with ExitStack() as stack:
            with suppress(OSError):  # A file system may have no locks.
                stack.enter_context(locked(self._private.with_name(".writing")))
            yield

    def _make_private(self, place: Path, draft: Path) -> None:
        draft.chmod(0o600)
        if place.parent not in self._made:
            for folder in reversed(place.relative_to(self._private).parents):
                make_private_folder(self._private / folder)
            self._made.add(place.parent)

    def _keep(self, path: Path, scratch: Path) -> Path:
        """Where a copy of it now is."""
        make_private_folder(folder := self._private / "earlier")
        return keep_copy(path, folder, scratch)


class Beside:
    """As COMtext.SR's tool does: a release and its report side by side, named by the clock."""

    ending = len(time.strftime(_CLOCK) + REPORT)
    turn = nullcontext  # `put` claims a name of its own.

    def __init__(self, out: Path) -> None:
        self._out, self._started = out, int(time.time())

    def outputs(self, inputs: Sequence[Path]) -> list[Path]:
        """Nothing is overwritten, so the inputs may be in the folder."""
        inside = any(path.resolve().is_relative_to(self._out.resolve()) for path in inputs)
        return [self._out / "private" / "cases" if inside else self._out]

    def put(self, given: Input, product: Product) -> None:
        (self._out / product.name).parent.mkdir(parents=True, exist_ok=True)
        for second in count(self._started):
            stem = product.name + time.strftime(_CLOCK, time.localtime(second))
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
