"""The reports' rows, document by document."""

import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from toolkit import labels
from toolkit.readers.report import Row
from toolkit.text.regex import regex
from toolkit.text.spacing import visible
from toolkit.text.spelling import key

_NUMBER = regex(r"\d+")


@dataclass(eq=False)
class Account:
    """What one report says of one document."""

    report: Path
    id: str
    released_id: str
    rows: list[Row] = field(default_factory=list)  # In the order of the text.
    titles: list[Row] = field(default_factory=list)  # Its id and its file's name.


def accounts_in(report: Path, rows: Iterable[Row]) -> Iterator[Account]:
    """An id that comes again may be a second document's, or the rows may have been sorted.

    Only the release can tell, so there is an account for each way to take them.
    """
    runs: dict[str, list[list[Row]]] = {}
    titles: dict[str, list[Row]] = {}
    previous = None
    for row in _with_one_spelling(rows):
        own = runs.setdefault(row.doc_id, [])
        if row.label == labels.FILE_NAME:
            titles.setdefault(row.doc_id, []).append(row)
            continue
        if not previous or not _follows(row, previous):
            own.append([])
        own[-1].append(previous := row)
    for doc_id, own in runs.items():
        named = titles.get(doc_id, [])
        whole = sorted((row for run in own for row in run), key=_place)
        renamed = next((title.surrogate for title in named if title.original == doc_id), doc_id)
        released_id = (whole or named)[0].released_id or renamed
        for run in [whole, *own] if len(own) > 1 else [whole]:
            yield Account(report, doc_id, released_id, run, named)


def _with_one_spelling(rows: Iterable[Row]) -> Iterator[Row]:
    """A spreadsheet may give an id a capital, and its row would be left out of the document."""
    ids: dict[tuple[str, str], str] = {}
    for row in rows:
        spelling = key(unicodedata.normalize("NFKC", row.doc_id)) if row.released_id else row.doc_id
        doc_id = ids.setdefault((row.released_id, spelling), row.doc_id)
        yield row if doc_id == row.doc_id else row._replace(doc_id=doc_id)


def _follows(row: Row, previous: Row) -> bool:
    if row.sentence_id == previous.sentence_id and row.first_token < previous.last_token:
        return False
    end = previous.start + (row.start >= 0) * len(visible(previous.surrogate))
    return row.doc_id == previous.doc_id and row.start >= end


def _place(row: Row) -> tuple[object, ...]:
    """What was removed stands before what starts at the same place."""
    if row.start >= 0:
        return row.start, bool(row.surrogate)
    # COMtext.SR's tool sorts its rows so that s10 comes before s2.
    return -1, _NUMBER.sub(lambda number: number[0].zfill(9), row.sentence_id), row.first_token
