"""The list of originals that a release has kept on purpose. It lies beside the report."""

import csv
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from toolkit.audit.search import Hit
from toolkit.errors import ToolkitError
from toolkit.readers.text import read_text

_ANY = "*"  # In place of a word.


class Entry(NamedTuple):
    report_line: str
    reason: str
    word_before: str
    letters: str
    word_after: str


class Kept:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self._letters = {entry.letters for entry in entries}
        self._before = {(entry.letters, entry.word_before) for entry in entries}
        self._after = {(entry.letters, entry.word_after) for entry in entries}

    def others(self, hits: list[Hit]) -> list[Hit]:
        return [hit for hit in hits if not (hit.in_law or self._covers(hit))]

    def _covers(self, hit: Hit) -> bool:
        """A page's layout may change either neighbour, so one is enough."""
        letters = hit.sought.key
        sides = ((self._before, hit.before), (self._after, hit.after))
        if not (hit.before or hit.after):
            return letters in self._letters
        return any(word and (letters, word) in side for side, word in sides) or (
            (letters, _ANY) in self._before
        )


def entry_for(hit: Hit, reason: str, anywhere: bool) -> Entry:
    """`anywhere` says that it is kept for what it is, and not for where it stands."""
    before, after = (_ANY, _ANY) if anywhere or not (hit.before or hit.after) else hit[5:7]
    return Entry(str(hit.line), reason, before, hit.sought.key, after)


def read_kept(path: Path) -> list[Entry]:
    rows = [row for row in csv.reader(read_text(path).splitlines(), delimiter="\t") if row]
    if any(len(row) != len(Entry._fields) for row in rows):
        raise ToolkitError(f"{path}: the list of what was kept is damaged; run again, or remove it")
    return [Entry(*row) for row in rows[1:]]
