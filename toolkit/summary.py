"""What a command tells its caller: how far it is, and what it did."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from toolkit.audit import Finding

Progress = Callable[[float, int], None]  # Inputs done, in part too; inputs in all.


class Message(NamedTuple):
    """About one input. It never quotes the document."""

    path: Path
    text: str

    def __str__(self) -> str:
        return f"{self.path}: {self.text}"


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
    notices: list[Message] = field(default_factory=list)
    failures: list[Message] = field(default_factory=list)
    # Why each of the failures that the audit held back was. A finding's `text` is the original.
    held: dict[Path, list["Finding"]] = field(default_factory=dict, repr=False)

    def add(self, other: "Summary") -> None:
        self.documents += other.documents
        self.pages += other.pages
        self.ocr_pages += other.ocr_pages
        self.segments += other.segments
        self.dropped_segments += other.dropped_segments
        self.replacements += other.replacements
        self.dropped_comments |= other.dropped_comments
        self.written += other.written
        self.notices += other.notices
        self.failures += other.failures
        self.held |= other.held
