"""The forms in which paths, lists and patterns are given."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import NamedTuple

StrPath = str | PathLike[str]
Paths = StrPath | Iterable[StrPath]
Terms = Iterable[str] | Mapping[str, str]  # A list's lines, or each string with its label.


def paths_of(given: Paths) -> list[Path]:
    return [Path(given)] if isinstance(given, str | PathLike) else [*map(Path, given)]


class Pattern(NamedTuple):
    """Each match of `regex`, or its group `value`, is a mention."""

    label: str
    regex: str
    name: str = ""  # For the report.
