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

if TYPE_CHECKING:
    from toolkit.readers.page import Page

REPORT = "_replacements.tsv"


@dataclass
class Job:
    input: Input
    format: Format
    options: Options
    scratch: Path  # The folder for drafts.
    secret: str = field(default="", repr=False)
    pages: Sequence["Page"] = ()


class Product(NamedTuple):
    name: str
    summary: Summary
    drafts: dict[str, Path]  # By what follows the name.
    layout: Layout = UD


Work = Callable[[Job], Product]
