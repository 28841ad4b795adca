"""One input's work, and what comes of it. Both cross between processes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from toolkit.columns import UD, Layout
from toolkit.inputs import Input
from toolkit.options import Options
from toolkit.readers import Format
from toolkit.summary import Summary
from toolkit.system.executor import Executor, InProcess

if TYPE_CHECKING:
    from toolkit.readers.page import Page
    from toolkit.readers.stretches import Stretch
    from toolkit.source import Source
    from toolkit.stages.iob import Tagging
    from toolkit.stages.language import Usual

REPORT, DROPPED = PRIVATE = "_replacements.tsv", "_dropped.tsv"
# A step is what the time limit is for. An input of several is long enough to be shared out.
BYTES_A_STEP, _PAGES_A_STEP = 200_000, 8


class Share(NamedTuple):
    """Some documents of a CoNLL-U file, with what depends on all of them."""

    stretch: "Stretch"
    usual: "Usual"
    tagging: "Tagging"


@dataclass
class Job:
    input: Input
    format: Format
    options: Options
    scratch: Path  # The folder for drafts.
    secret: str = field(default="", repr=False)
    pages: Sequence["Page"] = field(default=(), repr=False)
    source: "Source | None" = field(default=None, repr=False)  # Once a laid-out file is read.
    memory: str = ""  # Which kind of translation memory it is.
    pool: Executor = field(default_factory=InProcess)  # For the parts of a long input.
    share: Share | None = None  # If it is only for a part of the input.

    @property
    def length(self) -> float:
        """In steps."""
        return len(self.pages) / _PAGES_A_STEP or self.input.size / BYTES_A_STEP

    @property
    def steps(self) -> float:
        return max(self.length, 1) * self.options.ocr_steps


class Product(NamedTuple):
    name: str
    summary: Summary
    drafts: dict[str, Path]  # By what follows the name.
    layout: Layout = UD
    spared: str = ""  # What a reviewer has kept, as the lines of an allow list.


Work = Callable[[Job], Product]
Finish = Callable[[Product, Job], Product]  # What is left to do once the text is drafted.
