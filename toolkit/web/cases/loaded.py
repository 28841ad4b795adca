"""A case in memory, with all that can be worked out before the reviewer asks."""

from collections.abc import Sequence

from toolkit.options import Options
from toolkit.review.decisions import Decisions
from toolkit.review.doubts import Left, still_left, suspects
from toolkit.review.draft import sound_draft
from toolkit.review.history import Review
from toolkit.review.reading import Read
from toolkit.review.searching import missed_in
from toolkit.review.sheets import Sheets
from toolkit.review.state import State
from toolkit.surrogates.ledger import Tables

_RELEASED = "released"


class Loaded:
    def __init__(self, review: Review) -> None:
        self.review, papers = review, review.draft.papers
        self.sheets = {paper.name: Sheets(paper) for paper in papers}
        self._suspects = suspects(papers)
        self._left: tuple[State, list[Left]] | None = None
        for paper in papers:  # The first search is the slow one.
            missed_in(paper, review.state, "Aa Bb", "PER")

    @property
    def left(self) -> list[Left]:
        """The suspects that nothing has replaced or settled."""
        state = self.review.state
        if not self._left or self._left[0] is not state:
            self._left = state, list(still_left(self._suspects, state))
        return self._left[1]


def load(
    reads: Sequence[Read], stored: Decisions, tables: Tables | None, options: Options
) -> Loaded:
    """`tables` is the ledger to go on from, if there are new files; None starts afresh.

    New files are drawn twice. The first drawing fills the ledger, and the second is what is shown:
    it starts from the full ledger, as the export will, and may find repeats that the first did not.
    """
    documents = {read.job.input.path.name: read.digest for read in reads}
    is_covered = documents.items() <= stored.documents.items()
    if not is_covered or (tables is None and documents != stored.documents):
        drawn = sound_draft(reads, stored.but(tables=tables or {}), options).tables
        drawn[_RELEASED] = (tables or {}).get(_RELEASED, {})  # The new ones have not gone out.
        earlier = {} if tables is None else stored.documents
        stored = stored.but(tables=drawn, documents=earlier | documents)
    return Loaded(Review(sound_draft(reads, stored, options), stored))
