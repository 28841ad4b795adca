"""What a command tells its caller: how far it is, and what it did."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

Progress = Callable[[float, int], None]  # Inputs done, in part too; inputs in all.
COUNTS = ("documents", "pages", "ocr_pages", "segments", "dropped_segments")


class Message(NamedTuple):
    """About one input. It never quotes the document."""

    path: Path
    text: str

    def __str__(self) -> str:
        return f"{self.path}: {self.text}"


class Finding(NamedTuple):
    """Of the audit."""

    place: str  # Empty for the file as a whole.
    what: str
    label: str = ""
    report_line: int = 0
    text: str = ""  # Only in a listing without a report, and in a summary's `held`.
    blocks: bool = True

    def __str__(self) -> str:
        line = f"line {self.report_line} of the report" * bool(self.report_line)
        about = ", ".join(filter(None, (self.label, line)))
        what = f"{self.what} ({about})" if about else self.what
        return ": ".join(filter(None, (self.place, what, self.text)))


@dataclass
class Summary:
    documents: int = 0
    pages: int = 0
    ocr_pages: int = 0
    segments: int = 0  # Of translation memories, the dropped ones included.
    dropped_segments: int = 0
    replacements: Counter[str] = field(default_factory=Counter)  # By label.
    dropped_comments: set[str] = field(default_factory=set)
    written: list[Path] = field(default_factory=list)
    outputs: dict[Path, list[Path]] = field(default_factory=dict)  # Of each input that is done.
    skipped: list[Path] = field(default_factory=list)  # Done by an earlier run, and counted here.
    notices: list[Message] = field(default_factory=list)
    failures: list[Message] = field(default_factory=list)
    # Why each of the failures that the audit held back was. A finding's `text` is the original.
    held: dict[Path, list[Finding]] = field(default_factory=dict, repr=False)

    def add(self, other: "Summary") -> None:
        for count in COUNTS:
            setattr(self, count, getattr(self, count) + getattr(other, count))
        self.replacements += other.replacements
        self.dropped_comments |= other.dropped_comments
        self.written += other.written
        self.outputs |= other.outputs
        self.skipped += other.skipped
        self.notices += other.notices
        self.failures += other.failures
        self.held |= other.held

    def as_dict(self) -> dict[str, object]:
        """What `--json` prints. It names files, and quotes none."""
        states = dict.fromkeys(self.outputs, "done") | dict.fromkeys(self.skipped, "skipped")
        return {
            **{count: getattr(self, count) for count in COUNTS},
            "replacements": dict(self.replacements.most_common()),
            "dropped_comments": sorted(self.dropped_comments),
            "inputs": [
                {"path": str(path), "status": states[path], "outputs": [*map(str, outputs)]}
                for path, outputs in self.outputs.items()
            ],
            "failures": [
                {"path": str(path), "text": text, "held": path in self.held}
                for path, text in self.failures
            ],
            "notices": [{"path": str(path), "text": text} for path, text in self.notices],
        }
