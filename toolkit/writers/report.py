"""The report: one TSV row for each change."""

import csv
import io
import json
from collections.abc import Iterable
from typing import NamedTuple


class Change(NamedTuple):
    doc_id: str
    sentence_id: str
    start_token_num: str
    end_token_num: str
    original_text: str
    entity_group: str
    anonymized_text: str
    entity: str = ""
    kind: str = ""
    page: str = ""
    found_by: str = ""
    confidence: str = ""
    # A JSON array: the original verbatim, where one line loses some of its white space; then,
    # where the release lost that too, all the white space before it and all that after it.
    original_exact: str = ""
    released_doc_id: str = ""
    released_start: str = ""  # In characters that are not white space, from the document's start.
    anonymized_lemma: str = ""
    original_lemma: str = ""
    lang: str = ""
    clash: str = ""  # "yes" where the original is a surrogate that the case has released.


def to_tsv(changes: Iterable[Change]) -> str:
    out = io.StringIO()
    table = csv.writer(out, delimiter="\t", lineterminator="\n")
    table.writerow(Change._fields)
    for change in changes:
        original = change.original_text
        # A row stays on one line; the last column keeps the breaks that this loses.
        exact = "" if _one_line(original) == original else json.dumps([original])
        cells = Change(*(_as_text(_one_line(cell)) for cell in change))
        table.writerow(cells._replace(original_exact=exact))
    return out.getvalue()


def _one_line(cell: str) -> str:
    return " ".join(cell.split())


def _as_text(cell: str) -> str:
    """Stop a spreadsheet from running the cell. Taking off one leading apostrophe undoes it."""
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@", "'")) else cell
