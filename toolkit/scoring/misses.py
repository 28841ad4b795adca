"""The mentions that were missed or wrongly found, as a table. It quotes the documents."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from toolkit.document import Mention
from toolkit.knowledge.spans import touching
from toolkit.labelled import Labelled
from toolkit.scoring.counting import HIDES, WORD, Pair, Standard, painted
from toolkit.writers.report import to_tsv

_AROUND = 40


class _Row(NamedTuple):
    doc_id: str
    error: str
    start: str
    end: str
    gold_label: str
    gold_text: str
    found_label: str
    found_text: str
    found_by: str
    confidence: str
    context: str


def table_of_misses(pairs: Sequence[Pair], types: Collection[str]) -> str:
    standard = Standard(pairs, types)
    rows = [
        row
        for pair in pairs
        for row in sorted(_rows(standard, *pair), key=lambda row: int(row.start))
    ]
    return to_tsv([_Row._fields, *rows])


def _rows(standard: Standard, document: Labelled, found: Sequence[Mention]) -> Iterator[_Row]:
    text = document.text
    gold, ours = painted(text, document.mentions), painted(text, found)
    for wanted in document.mentions:
        near = touching(found, wanted)
        words = [ours[word.start()] for word in WORD.finditer(text, wanted.start, wanted.end)]
        gone = [label in HIDES or (bool(label) and wanted.label not in HIDES) for label in words]
        same = [m for m in near if m[:2] == wanted[:2]]
        is_right = any(standard.name(m.label) == standard.name(wanted.label) for m in same)
        if standard.is_scored(wanted.label) and not is_right:
            error = "wrong label" if same else "wrong extent"
            error = error if all(gone) else "partly missed" if any(gone) else "missed"
            yield _row(document, error, wanted, near)
    for find in found:
        if standard.is_covered(find.label, document) and not any(gold[find.start : find.end]):
            yield _row(document, "false find", None, [find])


def _row(document: Labelled, error: str, wanted: Mention | None, found: Sequence[Mention]) -> _Row:
    text, (start, end) = document.text, (wanted or found[0])[:2]
    return _Row(
        document.id,
        error,
        str(start),
        str(end),
        wanted.label if wanted else "",
        text[start:end] if wanted else "",
        " | ".join(find.label for find in found),
        " | ".join(text[find.start : find.end] for find in found),
        " | ".join(find.found_by for find in found),
        " | ".join(f"{find.confidence:.2f}" for find in found),
        f"{text[max(start - _AROUND, 0) : start]}⟦{text[start:end]}⟧{text[end : end + _AROUND]}",
    )
