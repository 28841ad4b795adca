"""One input's work, and what comes of it. Both cross between processes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from toolkit.columns import UD, Layout
from toolkit.executor import Executor, InProcess
from toolkit.inputs import Input
from toolkit.options import Options
from toolkit.readers import Format
from toolkit.summary import Summary

if TYPE_CHECKING:
    from toolkit.readers.page import Page
    from toolkit.source import Source

REPORT, DROPPED = PRIVATE = "_replacements.tsv", "_dropped.tsv"


@dataclass
class Job:
    input: Input
    format: Format
    options: Options
    scratch: Path  # The folder for drafts.
    secret: str = field(default="", repr=False)
    pages: Sequence["Page"] = ()
    source: "Source | None" = None  # Of a laid-out format, once it is read.
    memory: str = ""  # Which kind of translation memory it is.
    pool: Executor = field(default_factory=InProcess)  # For the parts of a long input.


class Product(NamedTuple):
    name: str
    summary: Summary
    drafts: dict[str, Path]  # By what follows the name.
    layout: Layout = UD
    spared: str = ""  # What a reviewer has kept, as the lines of an allow list.


Work = Callable[[Job], Product]
Finish = Callable[[Product, Job], Product]  # What is left to do once the text is drafted.
