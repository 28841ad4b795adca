"""A paper's pages with the reviewer's marks, as the writers get them."""

from dataclasses import replace

from toolkit.jobs.job import Job
from toolkit.readers.boxes import widened
from toolkit.readers.page import CHOSEN, Mark, Page
from toolkit.readers.stored_pages import Pages
from toolkit.review.paper import Paper
from toolkit.review.state import State
from toolkit.source import Box

_FRINGE = 1  # Points of ink round a word's box.


def reviewed_job(paper: Paper, state: State) -> Job:
    return replace(paper.read.job, pages=_Marked(paper, state))


class _Marked(Pages):
    def __init__(self, paper: Paper, state: State) -> None:
        self._pages = paper.read.job.pages
        self._marks = {page: own for (its, page), own in state.marks.items() if its is paper}
        self._cleared: dict[int, list[Box]] = {}
        for word in state.cleared_in(paper):
            self._cleared.setdefault(word.page, []).append(word.box)

    def __len__(self) -> int:
        return len(self._pages)

    def page_at(self, index: int) -> Page:
        page = self._pages[index]
        cleared = self._cleared.get(page.number, [])
        # A word may reach out of the area that takes it.
        words = tuple(Mark(CHOSEN, widened(box, _FRINGE), blank=True) for box in cleared)
        marks = self._marks.get(page.number, page.marks) + words
        return replace(page, marks=marks, cleared=frozenset(cleared))
