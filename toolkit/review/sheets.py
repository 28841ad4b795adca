"""A paper in the pieces that are shown: its pages, and stretches of whatever is on none."""

import hashlib
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from toolkit.document import Replacement
from toolkit.jobs.in_place import revision_of
from toolkit.overlaps import overlapping_by_mention
from toolkit.placeholders import is_placeholder
from toolkit.readers import PAGED
from toolkit.review.pages import reviewed_job
from toolkit.review.paper import Paper
from toolkit.review.proofs import Proof
from toolkit.review.state import State
from toolkit.segment import Splice
from toolkit.text.regex import regex

PAGE, PICTURE, TEXT, OFF_PAGE, NAME = "page", "picture", "text", "off-page", "name"
_SHEET = 4000  # Characters.
# A paragraph; of a long one, some lines; of a long line, some words.
_ROW = regex(r"(?s)\S.{0,2000}?(?=\s*\n\s*\n|\s*\Z)|\S.{0,800}(?=\n)|\S.{0,2000}(?=\s)|\S{1,2000}")


class Row(NamedTuple):
    start: int
    end: int
    note: str = ""  # The language of a memory's side; or else where it belongs: "header".
    opens_segment: bool = False


class Sheet(NamedTuple):
    kind: str
    page: int = 0
    rows: Sequence[Row] = ()


class Sheets:
    def __init__(self, paper: Paper) -> None:
        self.paper, end = paper, paper.starts[-1]
        numbers = range(1, len(paper.read.sizes) + 1)
        if paper.read.job.format in PAGED:
            rest = self._in_sheets(OFF_PAGE, paper.anchors[-1].end if paper.anchors else 0, end)
            self.all = [*(Sheet(PAGE, number) for number in numbers), *rest]
        else:
            text = self._in_sheets(TEXT, 0, paper.anchors[0].start if paper.anchors else end)
            self.all = [*text, *(Sheet(PICTURE, number) for number in numbers)]
        self.all.append(Sheet(NAME, 0, [Row(it.start, it.end) for it in paper.titles]))
        self._of_page = {sheet.page: at for at, sheet in enumerate(self.all)}
        self._texts = [(it.rows[0].start, at) for at, it in enumerate(self.all) if it.rows]

    def _in_sheets(self, kind: str, start: int, end: int) -> Iterator[Sheet]:
        rows: list[Row] = []
        for row in self._rows(start, end):
            rows.append(row)
            if row.end - rows[0].start > _SHEET:
                yield Sheet(kind, 0, rows)
                rows = []
        if rows:
            yield Sheet(kind, 0, rows)

    def _rows(self, start: int, end: int) -> Iterator[Row]:
        paper = self.paper
        for first, stop, _ in paper.stretches:
            for number, row in enumerate(
                _ROW.finditer(paper.text, max(first, start), min(stop, end))
            ):
                at = row.start() if number or row.start() in paper.notes else first
                yield Row(*row.span(), paper.notes.get(at, ""), at in paper.segment_starts)

    def of_page(self, page: int) -> int:
        return self._of_page[page]

    def at(self, start: int, end: int) -> int:
        """The sheet that a mention starts on."""
        if anchors := self.paper.anchors_in(start, end):
            return self._of_page[anchors[0].page]
        return self._texts[max(bisect_right(self._texts, (start, len(self.all))) - 1, 0)][1]


def changes_between(paper: Paper, state: State, start: int, end: int) -> Sequence[Replacement]:
    return overlapping_by_mention(state.changes_in(paper), start, end)


def span_of(paper: Paper, page: int) -> tuple[int, int]:
    """It holds the page's words, and perhaps some of its neighbours'."""
    words = paper.by_page.get(page)
    return (words[0].start, words[-1].end) if words else (0, 0)


def _splices_for(paper: Paper, state: State, page: int) -> list[Splice]:
    """With those off the pages, which a form's fields show."""
    end = paper.anchors[-1].end if paper.anchors else 0
    own = changes_between(paper, state, *span_of(paper, page))
    off = changes_between(paper, state, end, paper.starts[-1])
    return _splices([*own, *off])


def _splices(changes: Sequence[Replacement]) -> list[Splice]:
    return [Splice(*it.mention[:2], it.text) for it in changes]


def version_of(paper: Paper, state: State, page: int) -> str:
    """It changes when the result's picture does."""
    about = paper.read.digest, page, _splices_for(paper, state, page), state.marks_on(paper, page)
    return hashlib.sha256(ascii(about).encode()).hexdigest()[:16]


def proof_of(paper: Paper, state: State | None, page: int, width: int, scratch: Path) -> Proof:
    """Without a state, of the original."""
    job, revision = paper.read.job, None
    if state:
        # The notice on each page goes by whether anything in the whole file is invented.
        changes = state.changes_in(paper)
        telling = next(([it] for it in changes if not is_placeholder(it.text)), changes[:1])
        whole = revision_of(reviewed_job(paper, state), paper.lang, _splices(telling))
        revision = replace(whole, splices=_splices_for(paper, state, page))
    size = paper.read.sizes[page - 1]
    return Proof(job.format, job.input.path, page, size, width, revision, scratch)
