"""The section that sets pseudokit beside its peers."""

from functools import partial

from . import raw, scans, tagged
from .bench import Section

SECTION = Section(
    "Beside the peers",
    "All tools run by turns, from process start: on one core, or on two for scans. A ratio is the "
    "peer's figure over ours, and a goal is for the CPU ratio and the net ratio. Net is without "
    "start-up, which is the cost of one sentence. Memory is that of the largest process. Accuracy "
    "is scored on the documents as they were labelled, and not on their copies.",
    {
        "tagged": tagged.row,
        "raw-en": partial(raw.many_documents, lang="en"),
        "raw-es": partial(raw.many_documents, lang="es"),
        "scan": partial(scans.row, pages=4, rivals=scans.WITH_GOALS),
        "scanned-page": partial(scans.row, pages=1, rivals=scans.WITH_GOALS + scans.OTHERS),
        "letter-en": partial(raw.one_letter, lang="en"),
        "letter-es": partial(raw.one_letter, lang="es"),
    },
)
